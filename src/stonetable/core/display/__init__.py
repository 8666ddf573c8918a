"""How a game is put into words, text diagrams and pictures."""
