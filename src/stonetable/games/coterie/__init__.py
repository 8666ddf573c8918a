"""Coterie: glazed tiles on a 4x4 board. Match a notch exactly, and the tile you take fires too."""
