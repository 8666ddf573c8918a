"""Explains moves, chooses what a review opens on, and serves endgames. It knows no one game."""
