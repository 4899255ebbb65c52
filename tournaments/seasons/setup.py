"""Starting a season, changing it and deleting it. None of these touches a result."""

from collections.abc import Iterator
from datetime import date, time, timedelta
from itertools import count
from typing import TypedDict, Unpack

from dateutil.relativedelta import relativedelta
from django.db import transaction
from django.db.models import QuerySet
from django.utils.text import slugify

from games.refusals import Conflict, Invalid
from tournaments.clubs.actors import Actor
from tournaments.clubs.changes import directing_club, record_in_club
from tournaments.clubs.history import Note
from tournaments.clubs.models import NAME_LENGTH, Club
from tournaments.clubs.names import checked_name, match_key, tidy
from tournaments.events.models import Event
from tournaments.ranking.season import Method
from tournaments.seasons.models import Season
from tournaments.seasons.series import move_to_series

LONGEST = timedelta(days=2 * 366)
YEARS = range(1900, 2200)
MOST_PLACES = 100
MOST_FOR_A_PLACE = 10_000


class Terms(TypedDict, total=False):
    name: str
    starts_on: date
    ends_on: date
    method: str
    threshold: int
    place_points: list[int]
    best_of: int | None
    meets_on: int | None
    meets_at: time | None
    series: str
    nights_in_a_quarter: int | None
    games_on_a_card: int | None


@transaction.atomic
def add_season(
    *, club: Club, actor: Actor, takes_its_nights: bool = False, **terms: Unpack[Terms]
) -> Season:
    """With ``takes_its_nights``, events already on its usual night move into its series."""
    with directing_club(club.id, actor) as club:
        season = Season(club=club, **terms)
        season.slug = next(slug for slug in _slugs(season) if _is_free(slug))
        _check_and_save(season)
        record_in_club(club, actor, Note(["Started a season"], after=[_summary(season)]))
    if takes_its_nights:
        _take_usual_nights(season, actor)
    return season


@transaction.atomic
def change_season(
    *, season: Season, actor: Actor, takes_its_nights: bool = False, **terms: Unpack[Terms]
) -> Season:
    """If its series is renamed, its events go with it."""
    with directing_club(season.club_id, actor) as club:
        season.refresh_from_db()
        before = _summary(season)
        its_events = _events_during(season).filter(series=season.series)
        vars(season).update(terms)
        _check_and_save(season)
        record_in_club(club, actor, Note(["Changed a season"], [before], [_summary(season)]))
    move_to_series(its_events, season.series, actor)
    if takes_its_nights:
        _take_usual_nights(season, actor)
    return season


def delete_season(*, season: Season, actor: Actor) -> None:
    with directing_club(season.club_id, actor) as club:
        record_in_club(club, actor, Note(["Deleted a season"], [_summary(season)]))
        season.delete()


def suggested_season(club: Club) -> Season:
    """Unsaved: a year from the first event that is in no season, scored as the latest one is."""
    waiting = first_event_in_no_season(club)
    in_its_series = club.seasons.filter(series=waiting.series) if waiting else club.seasons.all()
    latest = in_its_series.first()
    season = Season(method=Method.THRESHOLD if club.scheme == "acc" else Method.TOTAL)
    if latest:
        season = Season(**{name: getattr(latest, name) for name in Terms.__annotations__})
    season.starts_on = latest.ends_on + timedelta(1) if latest else club.today()
    if waiting:
        season.starts_on, season.series = waiting.date, waiting.series
    later = club.seasons.filter(series=season.series, starts_on__gt=season.starts_on)
    next_starts = later.values_list("starts_on", flat=True)
    season.ends_on = min([season.starts_on + relativedelta(years=1), *next_starts]) - timedelta(1)
    first_year, last_year = season.starts_on.year, season.ends_on.year
    years = str(first_year) if first_year == last_year else f"{first_year}–{last_year % 100:02}"
    season.name = (
        f"{season.series} {years}"[-NAME_LENGTH:] if season.series else f"The {years} season"
    )
    return season


def first_event_in_no_season(club: Club) -> Event | None:
    events = club.events.public().filter(
        in_season=True, date__year__range=(YEARS[0], YEARS[-1] - 1)
    )
    for series, *span in club.seasons.values_list("series", "starts_on", "ends_on"):
        events = events.exclude(series=series, date__range=span)
    return events.last()


def _events_during(season: Season) -> QuerySet[Event]:
    return season.club.events.filter(date__range=(season.starts_on, season.ends_on))


def _take_usual_nights(season: Season, actor: Actor) -> None:
    if season.meets_on is None:
        raise Invalid("Choose its usual night, so that its events can be found.", field="meets_on")
    on_that_night = _events_during(season).filter(date__iso_week_day=season.meets_on + 1)
    move_to_series(on_that_night, season.series, actor)


def _check_and_save(season: Season) -> None:
    season.name = checked_name(season.name)
    season.series = _as_already_spelt(season)
    _check_dates(season)
    awards = season.place_points
    is_sound = 0 < len(awards) <= MOST_PLACES and awards == sorted(awards, reverse=True)
    if not (is_sound and awards[0] <= MOST_FOR_A_PLACE and awards[-1] >= 0):
        raise Invalid(
            "Give the points from first place down, such as 10 8 6 4 2.", field="place_points"
        )
    season.save()


def _as_already_spelt(season: Season) -> str:
    series = tidy(season.series)
    if series and not any(map(str.isalnum, series)):
        raise Invalid("Give the series a name, such as Thursdays.", field="series")
    known = season.club.seasons.exclude(pk=season.pk).values_list("series", flat=True)
    return next((each for each in known if match_key(each) == match_key(series)), series)


def _check_dates(season: Season) -> None:
    if season.starts_on.year not in YEARS:
        raise Invalid(f"A season starts between {YEARS[0]} and {YEARS[-1]}.", field="starts_on")
    if not timedelta(0) <= season.ends_on - season.starts_on <= LONGEST:
        raise Invalid("A season ends after it starts, and within two years.", field="ends_on")
    others = season.club.seasons.exclude(pk=season.pk).filter(series=season.series)
    if other := others.filter(starts_on__lte=season.ends_on, ends_on__gte=season.starts_on).first():
        raise Conflict(
            f"{other.name} runs from {other.starts_on:%d %B %Y} to {other.ends_on:%d %B %Y}, "
            "and two seasons cannot overlap. To run both at once, give this one its own series.",
            code="seasons_overlap",
        )


def _slugs(season: Season) -> Iterator[str]:
    stem = slugify(season.name.replace("–", "-"))[:60].strip("-") or "season"
    yield stem
    yield from (f"{stem}-{season.club_id}-{number}" for number in count(1))


def _is_free(slug: str) -> bool:
    """The ``publish`` command takes either kind."""
    return not any(model.objects.filter(slug=slug).exists() for model in (Season, Event))


def _summary(season: Season) -> str:
    meets = "" if season.meets_on is None else f" Meets on {season.get_meets_on_display()}s."
    span = f"{season.starts_on} to {season.ends_on}"
    series = f" In the series {season.series}." if season.series else ""
    nights = season.nights_in_a_quarter
    quarters = f" A quarter is {nights} nights." if nights else ""
    return f"{season.name}, {span}. {season.scoring_in_words()}{meets}{series}{quarters}"
