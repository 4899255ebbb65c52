"""A director's pages for one event."""
