from argparse import ArgumentParser
from typing import Any

from django.contrib.auth.hashers import make_password
from django.contrib.auth.models import User
from django.core.exceptions import ValidationError
from django.core.management import CommandError
from django.db import transaction

from tournaments.clubs.keys import issue_token
from tournaments.management.base import SiteCommand, add_club_argument, choose_club


class Command(SiteCommand):
    help = "Print a new API token for a director, making the director and the club if need be."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("username")
        add_club_argument(parser)

    @transaction.atomic
    def handle(self, *, username: str, club: str | None, **options: Any) -> str:
        try:
            User._meta.get_field("username").clean(username, None)
        except ValidationError as error:
            raise CommandError(" ".join(error.messages)) from error
        no_password = {"password": make_password(None)}
        user, _ = User.objects.get_or_create(username=username, defaults=no_password)
        return issue_token(club=choose_club(club, make_new=True), user=user)
