"""Showing what a change would do, and then doing exactly that."""
