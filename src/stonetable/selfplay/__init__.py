"""Tallies and confidence intervals. The browser can load them: they need no other package."""
