"""Paper cards, entered as their totals."""

from collections.abc import Mapping
from dataclasses import asdict

from django.db.models import Sum

from games.refusals import Conflict, Invalid
from tournaments.clubs.actors import Actor
from tournaments.clubs.history import Note
from tournaments.events.changes import check_not_finished, locked, record
from tournaments.events.entries.names import entry_names
from tournaments.events.entries.notices import tell
from tournaments.events.models import Entry, Event, Slot, Stage
from tournaments.events.standings.sums import cards_from_lines
from tournaments.events.standings.table import Standings
from tournaments.ranking.cards import Card
from tournaments.ranking.totals import Totals, imbalance_warning, why_impossible, why_not_a_card
from tournaments.results.parties import check_may_set_results


def set_totals(
    *, stage: Stage, actor: Actor, cards: Mapping[int, Totals | None], insist: bool = False
) -> None:
    """Set, or with None clear, the totals of some entries: all of them or none."""
    with locked(stage.event_id) as event:
        check_may_set_results(event, actor)
        if not stage.played_as.ranks_by_cards:
            raise Conflict("A knockout has no cards to total. Enter each match's score instead.")
        entries = event.entries.filter(entrants__stage=stage).prefetch_related("players").in_bulk()
        if not cards.keys() <= entries.keys():
            raise Invalid("Only those who are playing in this event have a card.")
        stored = {total.entry_id: total.figures for total in stage.totals.all()}
        changed = {entry: card for entry, card in cards.items() if card != stored.get(entry)}
        _check_cards(stage, changed, len(entries), insist=insist)
        for entry, card in changed.items():
            _store(event, stage, entries[entry], card)
            record(event, actor, _note(entries[entry], stored.get(entry), card))
        tell(event, {entry: _news(card) for entry, card in changed.items()})


def spread_warning(table: Standings) -> str | None:
    """Once every card is complete, whether the spreads cancel out as they should."""
    stage = table.stage
    if not any(row.typed for row in table.rows) or stage.fixtures.outstanding().exists():
        return None
    if any(row.card.has_only_pegged for row in table.rows):
        return None
    spreads = [row.card.spread for row in table.rows]
    if stage.is_drawn:
        return _warning_for_drawn(stage, spreads)
    return _warning_for_undrawn(stage, spreads) if all(row.typed for row in table.rows) else None


def _warning_for_drawn(stage: Stage, spreads: list[int]) -> str | None:
    byes = stage.fixtures.filter(match__outcome="bye").count() * stage.games_per_match
    left_off_cards = stage.lines.filter(counts=False).aggregate(total=Sum("spread"))["total"] or 0
    ruled = stage.lines.filter(is_ruled=True).aggregate(total=Sum("spread"))["total"] or 0
    unknown_extras = Slot.objects.filter(
        fixture__stage=stage, counts=False, fixture__match__outcome=""
    )
    return imbalance_warning(
        spreads,
        expected=byes * stage.rules.forfeit_spread - left_off_cards + ruled,
        leeway=unknown_extras.count() * stage.games_per_match * stage.rules.target,
    )


def _warning_for_undrawn(stage: Stage, spreads: list[int]) -> str | None:
    """Seats came from a deck, so only the size of the field tells of byes or an extra game."""
    games = stage.games or 0
    if len(spreads) % 2 == 0:
        return imbalance_warning(spreads)
    if stage.award_byes:
        return imbalance_warning(spreads, expected=games * stage.rules.forfeit_spread)
    return imbalance_warning(spreads, leeway=stage.rules.target * (games % 2))


def _check_cards(
    stage: Stage, cards: Mapping[int, Totals | None], field_size: int, *, insist: bool
) -> None:
    names = entry_names(stage.event)
    # Until a round robin is drawn, more cards may yet be added to its field.
    games = stage.games_each(field_size) if stage.is_drawn else stage.games or None
    impossible, entered = [], cards_from_lines(stage.id)
    for entry, card in cards.items():
        if card and (fault := why_not_a_card(card)):
            raise Invalid(f"{names[entry]}: {fault}.")
        if card is None or insist:
            continue
        fault = why_impossible(card, stage.rules, games)
        if fault := fault or _why_not_as_pegged(card, entered.get(entry), stage, games):
            impossible.append(f"{names[entry]}'s card, {card}, is impossible: {fault}.")
    if impossible:
        raise Invalid(" ".join(impossible), code="impossible_card")


def _why_not_as_pegged(
    card: Totals, so_far: Card | None, stage: Stage, games: int | None
) -> str | None:
    """One number has nothing else to be checked against but the games that are in."""
    if card.pegged is None or so_far is None or games is None:
        return None
    least = so_far.pegged or 0
    most = least + max(0, games - (so_far.played or 0)) * stage.rules.target
    if least <= card.pegged <= most:
        return None
    return f"{least} is already in, from {so_far.played} of {games} games"


def _store(event: Event, stage: Stage, entry: Entry, card: Totals | None) -> None:
    if card is None:
        check_not_finished(event)
        stage.totals.filter(entry=entry).delete()
    else:
        stage.totals.update_or_create(entry=entry, defaults=asdict(card))


def _note(entry: Entry, before: Totals | None, after: Totals | None) -> Note:
    deed = "Cleared" if after is None else "Corrected" if before else "Typed in"
    return Note(
        [f"{deed} the card of ", entry.player_ids],
        before=[str(before)] if before else [],
        after=[str(after)] if after else [],
    )


def _news(card: Totals | None) -> str:
    if card is None:
        return "Your card's typed totals were cleared, so its games count again."
    return f"Your paper card's totals were typed in as {card}."
