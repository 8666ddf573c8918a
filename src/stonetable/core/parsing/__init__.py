"""Reads untrusted input within stated limits: JSON, its schema, and compressed codes."""
