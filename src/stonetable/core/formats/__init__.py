"""The files that all games share: records, rules files and ratings."""
