"""The daily puzzle: its calendar, and what a player has done with it."""
