import secrets
from argparse import ArgumentParser
from typing import Any

from django.contrib.auth.models import User
from django.core.management import CommandError

from tournaments.clubs.names import listed
from tournaments.clubs.usernames import as_registered
from tournaments.management.base import SiteCommand

UNMISTAKABLE = "abcdefghjkmnpqrstuvwxyz23456789"


class Command(SiteCommand):
    help = "Give a director a new password, and print it."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("username", nargs="?", help="needed only if the site has several")

    def handle(self, *, username: str | None, **options: Any) -> str:
        user = _choose_user(username and as_registered(username))
        groups = ("".join(secrets.choice(UNMISTAKABLE) for _ in range(4)) for _ in range(4))
        password = "-".join(groups)
        user.set_password(password)
        user.save()
        self.say(f"Sign in as {user.username} with this password, then change it under Account.")
        return password


def _choose_user(username: str | None) -> User:
    users = list(User.objects.order_by("-is_superuser", "username"))
    if not users:
        raise CommandError("This site has no director yet. Start it, and open the link it prints.")
    fitting = [user for user in users if username in (None, user.username)]
    if len(fitting) != 1:
        raise CommandError(
            f"Give one of these names: {listed([each.username for each in users], 20)}."
        )
    return fitting[0]
