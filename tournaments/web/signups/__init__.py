"""The pages for signing up, and the director's list."""
