"""What the lessons, the hints and the coach share."""
