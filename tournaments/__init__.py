"""Clubs, their events, and every page, route and command."""
