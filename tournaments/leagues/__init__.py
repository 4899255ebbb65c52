"""Team leagues: pubs that play each other home and away, over a winter."""
