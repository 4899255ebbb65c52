"""Reminding a league's captains, by mail, of a card that is late."""

from datetime import timedelta

from celery import shared_task
from django.conf import settings
from django.db import transaction
from django.urls import reverse
from django.utils import timezone

from tournaments.background.jobs import job_task, start
from tournaments.background.models import Job
from tournaments.leagues.attention import late_teams
from tournaments.leagues.models import LeagueFixture, Team
from tournaments.mail import send_letter

GIVEN_UP_AFTER = timedelta(weeks=3)
"""So that importing an old season writes to nobody."""


@shared_task
def remind_late_captains() -> None:
    """Once for a missing card, and once for a missing answer. A new date starts afresh."""
    if not settings.SENDS_MAIL:
        return
    today = timezone.localdate()
    recent = LeagueFixture.objects.filter(date__range=(today - GIVEN_UP_AFTER, today))
    with_captains = recent.select_related("league__club", "home__captain", "away__captain")
    for fixture in with_captains.prefetch_related("stored_cards"):
        if teams := _reachable_and_late(fixture):
            _remind_once(fixture, teams)


@job_task
def send_reminder(job: Job, fixture_id: int, team_id: int) -> None:
    """Unless the card has come in the meantime."""
    for fixture in LeagueFixture.objects.filter(pk=fixture_id):
        for team in _reachable_and_late(fixture):
            if team.id == team_id and team.captain:
                subject = f"The card for {fixture.title}"
                path = reverse("captain", args=[team.key])
                about = {"fixture": fixture, "team": team}
                send_letter(job, team.captain.email, subject, "late_card", path, **about)


@transaction.atomic
def _remind_once(fixture: LeagueFixture, teams: list[Team]) -> None:
    state = f"{fixture.date} {fixture.status}"
    unreminded = LeagueFixture.objects.filter(pk=fixture.pk).exclude(reminded_of=state)
    if unreminded.update(reminded_of=state):
        for team in teams:
            start(send_reminder, fixture_id=fixture.id, team_id=team.id)


def _reachable_and_late(fixture: LeagueFixture) -> list[Team]:
    late = late_teams(fixture, fixture.league.club.today())
    return [team for team in late if team.captain and team.captain.email]
