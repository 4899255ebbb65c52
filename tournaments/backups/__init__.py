"""The whole site as one SQLite file: made, kept, checked and restored."""
