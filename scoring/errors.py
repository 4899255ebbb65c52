"""What the rules refuse. Each message is a sentence that can be shown to a player."""


class IllegalError(ValueError):
    """The input was understood, but it cannot happen in a game of cribbage."""


class UnreadableError(ValueError):
    """The text could not be understood as cards."""
