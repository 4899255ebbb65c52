"""The REST API. It holds no rules."""
