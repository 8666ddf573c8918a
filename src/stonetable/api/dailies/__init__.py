"""What the daily, home and the calendar share."""
