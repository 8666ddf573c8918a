"""Self-play tallies and confidence intervals. They use only the standard library."""
