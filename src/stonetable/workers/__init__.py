"""The process pool that the server and the lab both use."""
