"""One match at one table. It knows sides by number, and nothing of clubs or events."""
