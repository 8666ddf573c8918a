"""Bulwark's opponents, their searches, and the analysis behind review and hints."""
