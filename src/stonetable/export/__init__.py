"""Writes the games as a static site, which runs this package's own Python in the browser."""
