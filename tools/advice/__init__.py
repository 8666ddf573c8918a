"""Checks the advice that the lessons give, by playing a simple bot with it against one without."""
