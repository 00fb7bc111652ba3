"""All that a server keeps: fights, campaigns, seats and sessions. One SQL serves SQLite and PostgreSQL."""
