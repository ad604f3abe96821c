"""The players and their attempts, kept in one SQLite file."""
