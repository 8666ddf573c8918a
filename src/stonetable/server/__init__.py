"""The web server: it serves the client, and carries its wishes to the table."""
