"""Each format's draw: load what it needs, pair with plain objects, and store the matches."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from random import Random

from games.models import Match
from games.refusals import Conflict
from tournaments.draws import sections
from tournaments.draws.rotation import Round
from tournaments.draws.swiss import Contender, pair_round
from tournaments.draws.three_handed import three_handed_rounds
from tournaments.events.models import Entry, Slot, Stage
from tournaments.events.play.advancing import store_bracket
from tournaments.events.play.finishing import last_round
from tournaments.events.play.fixtures import games_in, homes_in, seated, store_pairings
from tournaments.events.standings.table import standings

MOST_MATCHES = 60_000


def draw_format(stage: Stage, entries: Sequence[Entry], random: Random) -> None:
    if stage.is_bracket:
        store_bracket(stage, in_seed_order(stage, entries, random))
    elif stage.format == Stage.Format.SWISS:
        draw_swiss_round(stage, entries, random)
    else:
        _draw_rotation(stage, entries, random)


def check_size(field_size: int, matches_each: int) -> None:
    if field_size * matches_each // 2 > MOST_MATCHES:
        raise Conflict(
            f"{field_size} players with {matches_each} opponents each is more than the "
            f"{MOST_MATCHES:,} matches that one draw can hold.",
            code="too_many_games",
        )


def why_fewer_sections(stage: Stage) -> str | None:
    """If this field is, or would be, drawn in fewer sections than were asked for."""
    if stage.sections == 1:
        return None
    if stage.is_drawn:
        count = len(set(stage.entrants.values_list("section", flat=True)))
    else:
        size = stage.entrants.count()
        count = len(sections.section_sizes(size, stage.sections, stage.matches_each(size) or 0))
    if count >= stage.sections:
        return None
    made = "one section" if count == 1 else f"{count} sections"
    return (
        f"This field makes {made}, not {stage.sections}: "
        f"each needs more players than the {stage.matches_each(0)} opponents on a card"
    )


def in_seed_order(stage: Stage, entries: Sequence[Entry], random: Random) -> list[int]:
    """The seeded first, and everyone else, like those with one seed, by lot."""
    seeds = dict(stage.entrants.exclude(seed=None).values_list("entry_id", "seed"))
    by_lot = random.sample([entry.id for entry in entries], len(entries))
    return sorted(by_lot, key=lambda entry: (entry not in seeds, seeds.get(entry) or 0))


def draw_swiss_round(stage: Stage, entries: Sequence[Entry], random: Random) -> None:
    number = last_round(stage) + 1
    field = (
        _swiss_standings(stage, entries, random)
        if number > 1
        else _swiss_start(stage, entries, random)
    )
    games = games_in(pair_round(field, rounds_after=(stage.rounds or 0) - number))
    store_pairings(stage, list(seated(stage, [games], homes_in(stage), number)))


def _swiss_start(stage: Stage, entries: Sequence[Entry], random: Random) -> list[Contender]:
    """Neighbours are paired, so the top half is dealt in among the bottom half."""
    order = in_seed_order(stage, entries, random)
    half = len(order) // 2
    dealt = [entry for pair in zip(order[:half], order[half:], strict=False) for entry in pair]
    return [Contender(entry, 0, Counter()) for entry in dealt + order[2 * half :]]


def _swiss_standings(stage: Stage, entries: Sequence[Entry], random: Random) -> list[Contender]:
    sides = defaultdict(list)
    slots = Slot.objects.filter(fixture__stage=stage).exclude(
        fixture__match__outcome=Match.Outcome.VOID
    )
    for fixture, entry in slots.values_list("fixture_id", "entry_id"):
        sides[fixture].append(entry)
    met: defaultdict[int, Counter[int]] = defaultdict(Counter)
    byes = Counter(pair[0] for pair in sides.values() if len(pair) == 1)
    for one, other in (pair for pair in sides.values() if len(pair) == 2):
        met[one][other] += 1
        met[other][one] += 1
    present = {entry.id for entry in entries}
    rows = sorted(standings(stage).rows, key=lambda row: (row.rank, random.random()))
    cards = [row.card for row in rows if row.card.entry in present]
    return [Contender(card.entry, card.points, met[card.entry], byes[card.entry]) for card in cards]


def _draw_rotation(stage: Stage, entries: Sequence[Entry], random: Random) -> None:
    matches = stage.matches_each(len(entries)) or 0
    check_size(len(entries), matches)
    homes = homes_in(stage)
    if stage.rules.variant.sides == 3:
        rounds = three_handed_rounds(
            {entry.id: matches for entry in entries}, Counter(), [], random
        )
    else:
        rounds = [games_in(each) for each in _rotate(stage, entries, matches, homes, random)]
    store_pairings(stage, list(seated(stage, rounds, homes)))


def _rotate(
    stage: Stage, entries: Sequence[Entry], matches: int, homes: dict[int, int], random: Random
) -> list[Round]:
    is_rotation = stage.format == Stage.Format.ROTATION
    groups = {
        entry.id: entry.keep_apart.casefold()
        for entry in entries
        if entry.keep_apart and is_rotation
    }
    sizes = sections.section_sizes(len(entries), stage.sections, matches)
    parts = sections.split([entry.id for entry in entries], sizes, groups, random)
    for number, part in enumerate(parts, 1):
        stage.entrants.filter(entry__in=part).update(section=number)
    # In a round robin everyone sits out once, so there is nothing for a bye to even up.
    byes = stage.award_byes and is_rotation
    return sections.side_by_side(
        [
            sections.rotate_section(
                part, matches, homes=homes, groups=groups, award_byes=byes, random=random
            )
            for part in parts
        ]
    )
