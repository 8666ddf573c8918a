"""Takes the pictures in docs/, and the stills on the home screen, from the real game."""
