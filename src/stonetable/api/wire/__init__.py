"""The shapes in which times, files, links, text and frames travel to and from the browser."""
