"""Coterie as a player sees it: the scene, sentences and lessons."""
