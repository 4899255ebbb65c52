"""From matches to cards, and from cards to places."""
