"""Storage of fights, campaigns, seats and sessions. The same SQL runs on SQLite and PostgreSQL."""
