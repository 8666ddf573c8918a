"""Games between two people at different screens. The server holds the record, and is the judge."""
