"""What every game is made of. Like the games, it uses the standard library alone."""
