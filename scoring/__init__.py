"""The laws of cribbage, in plain Python. Only the names in ``__all__`` are public."""

__all__: list[str] = []
