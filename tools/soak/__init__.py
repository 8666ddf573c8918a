"""Plays many online rooms at once on loopback, and kills the server during play."""
