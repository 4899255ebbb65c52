"""Events: who is in them, the draw, the cards and the standings."""
