"""The director's pages for the door, the prizes and the pots."""
