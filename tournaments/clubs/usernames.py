"""A name to sign in with is the same name in capitals or without."""

from django.contrib.auth.models import User


def as_registered(typed: str) -> str:
    """Compared here, since SQLite ignores case only in plain English letters.

    Two accounts that differ only in their capitals must each be typed exactly.
    """
    every = User.objects.values_list("username", flat=True)
    alike = [name for name in every if name.casefold() == typed.casefold()]
    return alike[0] if len(alike) == 1 else typed
