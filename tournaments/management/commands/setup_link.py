from typing import Any

from django.conf import settings
from django.core.management import CommandError
from django.urls import reverse

from tournaments.clubs.founding import setup_key
from tournaments.management.base import SiteCommand


class Command(SiteCommand):
    help = "Print the one-time link that makes a hosted site's owner."

    def handle(self, **options: Any) -> str:
        key = setup_key()
        if key is None:
            raise CommandError("This site has its owner. If need be, run reset_password.")
        return settings.SITE_URL + reverse("first-run", args=[key])
