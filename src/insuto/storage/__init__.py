"""Tables in a database, SQLite or PostgreSQL, with its migrations and backups."""
