"""Seasons, and each player's record across events."""
