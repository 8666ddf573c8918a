"""Coterie's rules: the rule set, positions, moves, notation and deals."""
