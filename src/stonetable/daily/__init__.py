"""The daily puzzle: its calendar, and a player's results and streaks."""
