from typing import Any

from django.urls import reverse

from tournaments.management.base import SiteCommand
from tournaments.sample import add_sample_club


class Command(SiteCommand):
    help = "Add a sample club with a night in progress, and print that night's slug."

    def handle(self, **options: Any) -> str:
        tonight = add_sample_club()
        self.say(f"The sample club is ready. See it at {reverse('event', args=[tonight.slug])}")
        return tonight.slug
