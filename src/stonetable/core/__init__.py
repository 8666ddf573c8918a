"""The model and utilities that all games share. It uses only the standard library."""
