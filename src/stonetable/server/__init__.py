"""The web server: the client's files, the HTTP API and the rooms' WebSockets."""
