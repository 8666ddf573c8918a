"""The self-play commands: match, balance and tune."""
