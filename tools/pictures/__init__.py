"""Takes the pictures in docs/ from the real game."""
