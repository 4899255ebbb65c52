"""The commands. They hold no rules."""
