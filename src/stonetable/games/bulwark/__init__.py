"""Bulwark: crystals on a 5x5 board. Each strikes once, friend or foe, from a hidden hand."""
