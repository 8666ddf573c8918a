"""Options, output and file handling that several commands share."""
