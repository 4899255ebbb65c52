"""Every route of the site, and an address for each."""

from django.db.models import Min
from django.urls import URLResolver, get_resolver, reverse

from games.models import Friendly, Judgement
from tournaments.backups import storage
from tournaments.hall.models import Call
from tournaments.leagues.models import Cup, Deduction, League, LeagueFixture, Team
from tournaments.prizes.models import Award, Pool, Pot
from tournaments.seasons.models import ExtraPoints, RecordedHonour, Season
from tournaments.signups.models import SignUp
from tournaments.transfer.models import WaitingFile


def routes(patterns=None, namespace="", parameters=()):
    """Each route's name, and the names of its parameters."""
    for pattern in get_resolver().url_patterns if patterns is None else patterns:
        all_parameters = (*parameters, *pattern.pattern.converters)
        if isinstance(pattern, URLResolver):
            prefix = f"{pattern.namespace}:" if pattern.namespace else namespace
            yield from routes(pattern.url_patterns, prefix, all_parameters)
        else:
            yield f"{namespace}{pattern.name}", all_parameters


def address(name, parameters, night, **instead):
    seated, _ = night.names_at(night.fixture())
    values = {
        "slug": night.event.slug,
        "club_id": night.club.id,
        "player_id": night.player(seated).id,
        "entry_id": night.entry(seated).id,
        "match_id": night.fixture().pk,
        "number": 1,
        "judgement_id": first_id(Judgement),
        "match_slug": Friendly.objects.values_list("slug", flat=True).first() or "none",
        "key": "a-guess",
        "name": next((backup.name for backup in storage.backups()), "a-guess"),
        "kind": "standings",
        "ending": "csv",
        "pool_id": first_id(Pool),
        "award_id": first_id(Award),
        "points_id": first_id(ExtraPoints),
        "pot_id": first_id(Pot),
        "season_slug": Season.objects.values_list("slug", flat=True).first() or "none",
        "honour_id": first_id(RecordedHonour),
        "signup_id": first_id(SignUp),
        "call_id": first_id(Call),
        "file_id": first_id(WaitingFile),
        "league_slug": League.objects.values_list("slug", flat=True).first() or "none",
        "team_id": first_id(Team),
        "fixture_id": LeagueFixture.objects.aggregate(first=Min("id"))["first"] or 1,
        "cup_id": first_id(Cup),
        "deduction_id": first_id(Deduction),
        "sheet": "fixtures",
        "uidb64": "MQ",
        "token": "a-guess",
    }
    return reverse(name, kwargs={each: (values | instead)[each] for each in parameters})


def first_id(model):
    return model.objects.values_list("id", flat=True).first() or 1
