"""Coterie for the learning environments and the lab."""
