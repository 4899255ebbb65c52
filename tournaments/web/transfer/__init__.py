"""The pages for moving an event, and for linking a laptop to its site."""
