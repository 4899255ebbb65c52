"""A knockout's fed slots and walkovers. Drawing, saving and correcting all derive them here."""

from collections import defaultdict
from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass

from django.db.models import Q, QuerySet

from games.models import Game, Match, new_version
from games.refusals import Conflict
from tournaments.clubs.actors import Actor
from tournaments.clubs.history import Note
from tournaments.draws.brackets import Bracket, Feed, Node, Takes
from tournaments.draws.progression import NOBODY, WITHOUT_PLAY, State, progress
from tournaments.events.changes import mark_matches_changed, record
from tournaments.events.entries.notices import FORFEIT_LIFTED, FORFEITED, tell, tell_the_table
from tournaments.events.models import Fixture, Notice, Slot, Stage
from tournaments.events.play.fixtures import new_match
from tournaments.events.standings.lines import rewrite_lines
from tournaments.events.wording import outcome

UNCONFIRMED = (Game.Status.REPORTED, Game.Status.DISPUTED)


def store_bracket(stage: Stage, nodes: Sequence[Node], by_seed: Sequence[int]) -> None:
    entry_of = dict(enumerate(by_seed, 1))
    feeds = {
        at: [_with_entry(feed, entry_of) for feed in node.feeds] for at, node in enumerate(nodes)
    }
    states = list(progress(feeds, {}, {}).values())
    drawn = list(zip(nodes, states, strict=True))
    matches = Match.objects.bulk_create(_match(stage, node, state) for node, state in drawn)
    ids = [match.id for match in matches]
    Fixture.objects.bulk_create(
        _fixture(stage, match_id, node, state)
        for match_id, (node, state) in zip(ids, drawn, strict=True)
    )
    Slot.objects.bulk_create(
        Slot(
            fixture_id=match_id,
            side=side,
            takes=feed.takes,
            source_id=None if feed.takes == Takes.SEED else ids[feed.source],
            **_occupancy(state, side),
        )
        for match_id, (node, state) in zip(ids, drawn, strict=True)
        for side, feed in enumerate(node.feeds)
    )


def advance(
    stage: Stage, actor: Actor, *, void_later: bool = False, after: Fixture | None = None
) -> None:
    """Bring the bracket in line with its results. Voiding games takes ``void_later``.

    ``after`` says that only this match has changed, which spares a look at all the others.
    """
    is_local = after is not None and not _plate_follows_a_forfeit(stage)
    stored, states = _downstream(stage, after.pk) if after and is_local else _derive(stage)
    changed = [match for match, state in states.items() if state != stored.states[match]]
    reseated = [match for match in changed if states[match].sides != stored.states[match].sides]
    begun = list(Fixture.objects.filter(pk__in=reseated).begun())
    _void(stage, begun, actor, allowed=void_later)
    _note_those_called_back(stage, reseated, actor)
    _tell_those_unseated(stage, {match: stored.states[match] for match in reseated}, states, begun)
    mark_matches_changed(reseated)
    for match in reseated:
        reseat(match, states[match])
    for match in changed:
        state = states[match]
        Match.objects.filter(pk=match).update(
            outcome=state.outcome, winning_side=state.winning_side
        )
        Fixture.objects.filter(pk=match).update(**_standing(stored.feeds[match], state))
    rewrite_lines(Fixture.objects.filter(pk__in=changed))
    _tell_of_walkovers(stage, changed, stored.states, states)
    mark_matches_changed(changed)


def reseat(match_id: int, state: State) -> None:
    Game.objects.filter(match=match_id).delete()
    Match.objects.filter(pk=match_id).update(seating=new_version())
    Fixture.objects.filter(pk=match_id).update(table=None)
    for side in range(len(state.sides)):
        Slot.objects.filter(fixture=match_id, side=side).update(**_occupancy(state, side))


@dataclass(frozen=True)
class _Stored:
    feeds: Mapping[int, Sequence[Feed]]
    states: Mapping[int, State]
    settled: Mapping[int, State]


def _plate_follows_a_forfeit(stage: Stage) -> bool:
    """A place in the plate may then rest on a match of any round."""
    if not stage.plate:
        return False
    forfeits = [Match.Outcome.FORFEIT, Match.Outcome.DOUBLE_FORFEIT]
    leavers = stage.entrants.exclude(entry__withdrawn_at=None)
    return stage.fixtures.filter(match__outcome__in=forfeits).exists() or leavers.exists()


def _note_those_called_back(stage: Stage, reseated: Sequence[int], actor: Actor) -> None:
    """Most games are pegged on wood, so the site cannot tell whether these have begun."""
    at_tables = Fixture.objects.filter(pk__in=reseated, match__outcome="").exclude(table=None)
    for fixture in at_tables:
        deed = f"Stopped the {fixture.place} at table {fixture.table}, which may have begun"
        record(stage.event, actor, Note([deed]), wide=False)


def _tell_those_unseated(
    stage: Stage, before: Mapping[int, State], after: Mapping[int, State], voided: Sequence[Fixture]
) -> None:
    for match, state in before.items():
        seated = [entry for entry in state.sides if entry]
        if len(seated) > 1:
            Notice.objects.filter(entry__in=seated, match_id=match).delete()
        if back_in := set(after[match].sides) - set(state.sides) - {None}:
            Notice.objects.filter(entry__in=back_in, moved_matches=[match]).delete()
        stays = {entry: entry in after[match].sides for entry in seated}
        if not all(stays.values()) and stage.has_results:
            fixture = Fixture.objects.get(pk=match)
            words = {
                entry: _reseating(fixture, stays[entry], fixture in voided) for entry in seated
            }
            tell(stage.event, words, moved_matches=[match])


def _reseating(fixture: Fixture, stays: bool, is_voided: bool) -> str:
    """In the past tense, since the bracket may change again before this is read."""
    change = "took your opponent" if stays else "took you"
    voided = " What was played in it does not count." if is_voided else ""
    return (
        f"A change {change} out of the {fixture.place}.{voided} Your card shows how things stand."
    )


def _tell_of_walkovers(
    stage: Stage, changed: Sequence[int], before: Mapping[int, State], after: Mapping[int, State]
) -> None:
    for match in changed:
        was, now = before[match], after[match]
        if now.automatic and now.outcome == Match.Outcome.FORFEIT:
            tell_the_table(stage.event, [match], FORFEITED)
        elif was.automatic and not now.outcome and was.sides == now.sides:
            tell_the_table(stage.event, [match], FORFEIT_LIFTED)


def _downstream(stage: Stage, match_id: int) -> tuple[_Stored, dict[int, State]]:
    """A match and those it feeds, and onward only from any of them that has or had an outcome."""
    passing_on = {match_id}
    while True:
        fed = _fed_by(passing_on, has_plate=stage.plate)
        concerned = passing_on | fed
        stored, states = _derive(stage, concerned | _second_chances(stage, concerned))
        decided = {match for match in fed if states[match].outcome or stored.states[match].outcome}
        if decided <= passing_on:
            return stored, states
        passing_on |= decided


def _fed_by(matches: Set[int], *, has_plate: bool) -> set[int]:
    """A second-round match feeds the plate too, when its loser came to it through a bye."""
    is_fed = Q(source__in=matches)
    if has_plate:
        earlier = Slot.objects.filter(fixture__in=matches).values("source")
        is_fed |= Q(takes=Takes.FIRST_LOSER, source__in=earlier)
    return set(Slot.objects.filter(is_fed).values_list("fixture_id", flat=True))


def _second_chances(stage: Stage, matches: Set[int]) -> set[int]:
    """The second-round matches on which the plate's sides, among these, may rest."""
    if not stage.plate:
        return set()
    first_round = Slot.objects.filter(fixture__in=matches, takes=Takes.FIRST_LOSER).values("source")
    onward = Slot.objects.filter(takes=Takes.WINNER, source__in=first_round)
    return set(onward.values_list("fixture_id", flat=True))


def _derive(stage: Stage, only: Set[int] | None = None) -> tuple[_Stored, dict[int, State]]:
    """What is stored, and what should be."""
    if only is None:
        stored = _load(stage.fixtures.all())
    else:
        sources = Slot.objects.filter(fixture__in=only).exclude(source=None)
        stored = _load(
            Fixture.objects.filter(pk__in={*only, *sources.values_list("source", flat=True)})
        )
    feeds = {match: its for match, its in stored.feeds.items() if only is None or match in only}
    unplayed = ("bye",) if stage.is_first_edition else WITHOUT_PLAY
    return stored, progress(feeds, stored.settled, _leavers(stage), stored.states, unplayed)


def _load(fixtures: QuerySet[Fixture]) -> _Stored:
    feeds, sides = defaultdict(list), defaultdict(list)
    slots = Slot.objects.filter(fixture__in=fixtures.values("pk")).order_by("fixture_id", "side")
    for match, takes, source, entry, is_vacant in slots.values_list(
        "fixture_id", "takes", "source_id", "entry_id", "is_vacant"
    ):
        feeds[match].append(Feed(Takes(takes), source or entry or NOBODY))
        sides[match].append(NOBODY if is_vacant else entry)

    states = {}
    for match, result, winning_side, is_automatic in fixtures.values_list(
        "pk", "match__outcome", "match__winning_side", "is_automatic"
    ):
        is_automatic = is_automatic and result not in ("", Match.Outcome.PLAYED)
        states[match] = State(tuple(sides[match]), result, winning_side, is_automatic)

    # A score that is still being agreed is not overtaken by a walkover.
    being_agreed = set(
        fixtures.filter(match__games__status__in=UNCONFIRMED).values_list("pk", flat=True)
    )
    settled = {
        match: state
        for match, state in states.items()
        if (state.outcome and not state.automatic) or match in being_agreed
    }
    return _Stored(feeds, states, settled)


def _leavers(stage: Stage) -> dict[int, float]:
    gone = stage.entrants.exclude(entry__withdrawn_at=None).values_list(
        "entry_id", "entry__withdrawn_at"
    )
    played = stage.lines.filter(is_awarded=False, entry__in=[entry for entry, _ in gone])
    have_played = set(played.values_list("entry_id", flat=True))
    return {
        entry: moment.timestamp() if moment and entry in have_played else 0
        for entry, moment in gone
    }


def _void(stage: Stage, fixtures: Sequence[Fixture], actor: Actor, *, allowed: bool) -> None:
    if fixtures and not allowed:
        raise Conflict(
            f"That would void what was played in: {'; '.join(each.place for each in fixtures)}.",
            code="voids_later",
            matches=[fixture.pk for fixture in fixtures],
        )
    for fixture in fixtures:
        played = outcome(fixture.players_by_side, fixture.match)
        record(stage.event, actor, Note([f"Voided the {fixture.place}"], played, ["No result"]))


def _with_entry(feed: Feed, entry_of: Mapping[int, int]) -> Feed:
    return Feed(Takes.SEED, entry_of.get(feed.source, NOBODY)) if feed.takes == Takes.SEED else feed


def _occupancy(state: State, side: int) -> dict[str, int | bool | None]:
    return {"entry_id": state.sides[side] or None, "is_vacant": state.sides[side] == NOBODY}


def _standing(feeds: Sequence[Feed], state: State) -> dict[str, bool]:
    is_second_final = feeds[0].takes == Takes.SAME_AGAIN
    is_needed = all(state.sides) if is_second_final else set(state.sides) != {NOBODY}
    return {"is_automatic": state.automatic, "is_needed": is_needed}


def _match(stage: Stage, node: Node, state: State) -> Match:
    match = new_match(stage)
    match.outcome, match.winning_side = state.outcome, state.winning_side
    if stage.final_length and (node.bracket == Bracket.FINAL or node.label == "final"):
        if stage.games_per_match > 1:
            match.fixed_games = stage.final_length
        else:
            match.first_to = stage.final_length
    return match


def _fixture(stage: Stage, match_id: int, node: Node, state: State) -> Fixture:
    place = {"bracket": node.bracket, "round": node.round, "label": node.label}
    return Fixture(match_id=match_id, stage_id=stage.id, **place, **_standing(node.feeds, state))
