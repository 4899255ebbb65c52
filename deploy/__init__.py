"""How the site is assembled and run."""
