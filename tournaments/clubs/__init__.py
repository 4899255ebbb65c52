"""Clubs, their players and directors, their keys and their history."""
