"""Signing in, joining a club by invitation, and looking after a password."""
