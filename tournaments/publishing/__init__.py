"""Standings as followers get them: charts, a picture, a write-up, a calendar, a static site."""
