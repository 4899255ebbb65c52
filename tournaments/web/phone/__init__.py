"""Pages for a player at the table."""
