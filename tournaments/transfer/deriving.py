"""What is worked out again once a parcel's rows are in. To do so also shows them to be sound."""

from collections.abc import Mapping, Sequence

from games.judgements import findings_in
from games.log import Counted, read_log
from games.models import Game, Match, Report
from games.refusals import Invalid
from scoring.rules import Rules
from tournaments.events.changes import mark_event_changed
from tournaments.events.models import Event, Fixture
from tournaments.events.rows import in_batches
from tournaments.events.setup.plans import EventPlan
from tournaments.events.standings.final_places import store_final_places
from tournaments.events.standings.lines import rewrite_lines
from tournaments.events.standings.table import standings
from tournaments.prizes.book import prize_book
from tournaments.prizes.payouts import payouts
from tournaments.signups.overview import rows_of
from tournaments.transfer.parcels import Row

Touched = Mapping[str, Sequence[Row]]
MONEY = ("purses", "pools", "awards")


def derive(main: Event, touched: Touched) -> None:
    events = list(Event.objects.in_the_room_of(main))
    _rewrite_cards(events, touched)
    _read_the_games(touched)
    for event in events:
        _read_the_event(event, touched)
        store_final_places(event)
        mark_event_changed(event)


def _rewrite_cards(events: list[Event], touched: Touched) -> None:
    """A bye goes on a card with its round's first result, so any result may concern one."""
    fixtures = Fixture.objects.filter(stage__event__in=events).order_by()
    games = [row["game_id"] for row in touched["rulings"]]
    changed = {
        *(row["id"] for row in touched["matches"] if "id" in row),
        *(row["match_id"] for table in ("fixtures", "games") for row in touched[table]),
        *(row["fixture_id"] for row in touched["slots"]),
        *(game.match_id for game in Game.objects.in_bulk(games).values()),
        *fixtures.filter(match__outcome=Match.Outcome.BYE).values_list("pk", flat=True),
    }
    for some in in_batches(sorted(changed)):
        rewrite_lines(fixtures.filter(pk__in=some))


def _read_the_games(touched: Touched) -> None:
    for rules in {
        repr(row["rules_data"]): row["rules_data"] for row in touched["matches"]
    }.values():
        Rules.from_data(rules)
    reported = {row["game_id"] for row in touched["reports"]}
    for some in in_batches(sorted(reported)):
        for report in Report.objects.filter(game__in=some).select_related("game__match"):
            report.result_under(report.game.match.rules)
    pegged = {row["game_id"] for table in ("moves", "verdicts") for row in touched[table]}
    for game in Game.objects.select_related("match").in_bulk(pegged).values():
        read_log(game)
        for found in findings_in(game):
            _check_its_sides(found.counted, game.match.rules)


def _check_its_sides(counted: Counted, rules: Rules) -> None:
    sides = range(rules.variant.sides)
    if counted.side not in sides or counted.caller not in (None, *sides):
        raise ValueError("A verdict names a side that its game lacks")


def _read_the_event(event: Event, touched: Touched) -> None:
    """Rules that could not be read would break the pages that list every club's events."""
    try:
        plan = EventPlan.of(event)
    except Invalid as refusal:
        raise ValueError(refusal.detail) from refusal
    plan.settings_in_words()
    for stage in event.reached_stages:
        standings(stage)
    if any(touched[table] for table in MONEY):
        payouts(prize_book(event))
    if touched["signups"]:
        rows_of(event)
