"""A director's pages for the club as a whole."""
