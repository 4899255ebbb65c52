"""How each entry ended an event. Seasons and players' records are made of these."""

from collections import Counter

from tournaments.events.models import Event, Finish, Stage
from tournaments.events.play.highlights import highlights
from tournaments.events.standings.sums import skunks_taken
from tournaments.events.standings.table import Standing, Standings, standings
from tournaments.ranking import rating

FEWEST_GAMES_IN_A_SLAM = 5


def store_final_places(event: Event) -> None:
    """Only a finished event has any."""
    event.finishes.all().delete()
    if event.is_finished:
        finishes = {each.entry_id: each for each in final_places_from(standings(event.first_stage))}
        _add_verified_counts(event, finishes)
        Finish.objects.bulk_create(finishes.values(), batch_size=500)


def final_places_from(cards: Standings) -> list[Finish]:
    """As things stand, given the first stage's standings. They are unsaved, and in that order."""
    event = cards.stage.event
    places, rated = _final_places(cards), _rating_points(cards)
    skunked, full_card = skunks_taken(cards.stage.lines.all()), games_on_a_card(cards)

    def finish(row: Standing) -> Finish:
        card = row.card
        is_known = card.played is not None or card.has_only_pegged
        played = card.played if is_known else _games_drawn(cards)
        return Finish(
            entry_id=card.entry,
            event=event,
            place=places[card.entry],
            field_size=len(cards.rows),
            points=card.points,
            wins=card.wins,
            spread=card.spread,
            played=played,
            skunks_given=card.skunks,
            skunks_taken=None if row.typed else skunked.get(card.entry, 0),
            is_grand_slam=card.wins == played == full_card >= FEWEST_GAMES_IN_A_SLAM,
            rating_points=rated[card.entry],
        )

    return [finish(row) for row in cards.rows]


def games_on_a_card(cards: Standings) -> int:
    """On a full one. A knockout has no such thing, nor has open-ended play, and gives 0."""
    played_as = cards.stage.played_as
    if not (played_as.ranks_by_cards and (played_as.draws_opponents or cards.stage.games)):
        return 0
    return _games_drawn(cards) or max((row.card.played or 0 for row in cards.rows), default=0)


def rating_schedule(event: Event) -> rating.Schedule:
    return event.rating or (rating.CONSOLATION if event.consolation_of_id else rating.MAIN)


def rating_base(cards: Standings) -> int | None:
    """None if this event cannot be rated."""
    bases = rating_schedule(cards.stage.event)["bases"]
    return bases.get(str(games_on_a_card(cards))) if cards.places else None


def _add_verified_counts(event: Event, finishes: dict[int, Finish]) -> None:
    """Not for pairs: which of two partners held a hand is not known."""
    if event.first_stage.rules.variant.is_in_pairs:
        return
    for each in highlights(event).counts:
        if each.counter.partner:
            continue
        finish = finishes[each.counter.entry or 0]
        finish.counts_checked += 1
        finish.counts_right += not each.counted.error
        finish.twenty_eights += each.counted.actual == 28
        finish.twenty_nines += each.counted.actual == 29


def _games_drawn(cards: Standings) -> int | None:
    return cards.stage.games_each(len(cards.rows))


def _final_places(cards: Standings) -> dict[int, int]:
    """Those who reached a later stage come first, by how they did in it."""
    later = cards.stage.event.stages.filter(number__gt=1).exclude(drawn_at=None)
    places: dict[int, int] = {}
    for table in [*map(standings, later.reverse()), cards]:
        rest = [row for row in table.rows if row.card.entry not in places]
        first_position: dict[int, int] = {}
        for position, row in enumerate(rest, len(places) + 1):
            places[row.card.entry] = first_position.setdefault(row.rank, position)
    return places


def _rating_points(cards: Standings) -> Counter[int]:
    event, base = cards.stage.event, rating_base(cards)
    schedule, points = rating_schedule(event), Counter[int]()
    if base is None:
        return points
    for row in (row for row in cards.rows if row.qualifies):
        points[row.card.entry] = rating.for_qualifying(
            rank=row.rank,
            qualifiers=cards.places,
            game_points=row.card.points,
            step=schedule["step"],
            base=base,
        )
    for entry, number in _rounds_lost_in(event.current_stage).items():
        points[entry] += rating.for_playoffs(round_lost_in=number, step=schedule["playoff_step"])
    return points


def _rounds_lost_in(playoffs: Stage) -> dict[int, int]:
    """The schedule covers only a single knockout."""
    if not playoffs.played_as.has_rated_playoffs:
        return {}
    out = playoffs.played_as.knocked_out(playoffs)
    lost_in = {entry: int(reached) for entry, reached in out.items()}
    if champion := standings(playoffs).champion:
        lost_in[champion.card.entry] = max(lost_in.values(), default=0) + 1
    return lost_in
