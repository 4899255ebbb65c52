"""The director's pages for the payments, the prizes and the pots."""
