"""The database that holds rooms: SQLite or PostgreSQL."""
