"""An event in two places: as a file, and over the link between a laptop and its club's site."""
