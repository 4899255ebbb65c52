"""An event that takes sign-ups, built through the product's own services."""

from datetime import time, timedelta

from django.core import mail
from django.urls import reverse
from rest_framework.test import APIClient

from tests.nights import Night, api_as_director
from tournaments.background.models import Job
from tournaments.background.tasks import send_due_jobs
from tournaments.prizes.keeping import set_fees
from tournaments.signups import managing
from tournaments.signups.signing_up import Details, sign_up


class OpenDay(Night):
    @classmethod
    def of(cls, club, cap=2, days_ahead=14, fee=0, **options):
        day = cls.undrawn(club, 0, **options)
        date = club.today() + timedelta(days_ahead)
        day.change(name="Spring Open", date=date, starts_at=time(10), venue="The Legion")
        managing.set_terms(cap=cap, is_open=True, **day.by)
        if fee:
            set_fees(entry_fee=fee, **day.by)
        return day

    @property
    def by(self):
        return {"event": self.event, "actor": self.director}

    def sign_up(self, name, network="192.0.2.1", **details):
        return sign_up(event=self.event, details=Details(name, **details), network=network)

    def write(self, text):
        managing.write_to_everyone(text=text, **self.by)

    def patch(self, **body):
        return api_as_director(self.club).patch(self.url("api:event"), body, format="json")

    def statuses(self):
        return {each.label: each.status for each in self.event.signups.counted()}

    def entered(self):
        entries = self.event.entries.filter(entrants__stage__number=1)
        return sorted(" & ".join(sorted(p.name for p in each.players.all())) for each in entries)


def as_holder_of(signup):
    return APIClient(headers={"Authorization": f"Signup {signup.key}"})


def link_of(signup):
    return reverse("my-place", args=[signup.key])


def route_of(signup, name="api:signup"):
    return reverse(name, args=[signup.id])


def mail_sent():
    """Since this was last asked, as (address, body). One job finds the news, and others send it."""
    while Job.objects.filter(due_at__isnull=False, attempts=0).exists():
        send_due_jobs()
    sent = [(letter.to[0], letter.body) for letter in mail.outbox]
    mail.outbox.clear()
    return sent
