"""What is common to the formats whose games are all drawn at once, and mended afterwards."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from random import Random

from tournaments.clubs.actors import Actor
from tournaments.draws import sections
from tournaments.draws.rotation import Round
from tournaments.draws.three_handed import three_handed_rounds
from tournaments.events.formats.on_cards import OnCards
from tournaments.events.models import Entrant, Entry, Slot, Stage
from tournaments.events.play.fixtures import Pairing, games_in, homes_in, seated, store_pairings
from tournaments.events.play.forethought import worked_out
from tournaments.events.play.mending import mend
from tournaments.events.play.stage_draws import (
    check_size,
)
from tournaments.events.setup.plans import StagePlan


@dataclass(frozen=True)
class _Room:
    """All that a draw goes by, besides chance."""

    entries: Sequence[int]
    matches_each: int
    sections: int
    homes: Mapping[int, int]
    kept_apart: Mapping[int, str]
    award_byes: bool
    is_three_handed: bool
    first_table: int


class DrawnAhead(OnCards):
    draws_whole_cards = True
    has_sit_outs = True

    def likely_rounds(self, plan: StagePlan, field_size: int) -> float:
        return field_size - 1 + field_size % 2

    def draw(self, stage: Stage, entries: Sequence[Entry], random: Random) -> None:
        matches = self.matches_each(stage, len(entries)) or 0
        check_size(len(entries), matches)
        room = _Room(
            entries=[entry.id for entry in entries],
            matches_each=matches,
            sections=stage.sections,
            homes=homes_in(stage),
            kept_apart=self.kept_apart(entries),
            award_byes=self.evens_up_with_byes(stage),
            is_three_handed=stage.rules.variant.sides == 3,
            first_table=stage.event.first_table,
        )
        size = len(entries) * matches // 2
        parts, pairings = worked_out(partial(_pair, random=random), room, games=size)
        for number, part in enumerate(parts, 1):
            stage.entrants.filter(entry__in=part).update(section=number)
        store_pairings(stage, pairings)

    def kept_apart(self, entries: Sequence[Entry]) -> dict[int, str]:
        """By entry, a label that it shares with those whom it should not meet."""
        return {}

    def evens_up_with_byes(self, stage: Stage) -> bool:
        return False

    def seat(
        self, stage: Stage, entry: Entry, actor: Actor, *, room_round: int, make_up: bool
    ) -> None:
        entrant = stage.entrants.filter(entry=entry)
        entrant.update(matches_waived=0 if make_up else _matches_missed(stage, entry, room_round))
        mend(stage, actor, room_round, restored=_games_to_restore(entrant.get(), room_round))

    def name_of_latest_draw(self, stage: Stage) -> str:
        return "the seats"


def _pair(room: _Room, random: Random) -> tuple[list[list[int]], list[Pairing]]:
    """Gives the sections too. Three to a table are never divided into any."""
    if room.is_three_handed:
        owed = dict.fromkeys(room.entries, room.matches_each)
        parts, rounds = [], three_handed_rounds(owed, Counter(), [], random)
    else:
        sizes = sections.section_sizes(len(room.entries), room.sections, room.matches_each)
        parts = sections.split(room.entries, sizes, room.kept_apart, random)
        rotated = sections.side_by_side([_rotate(room, part, random) for part in parts])
        rounds = [games_in(each) for each in rotated]
    return parts, list(seated(rounds, room.homes, room.first_table))


def _rotate(room: _Room, section: Sequence[int], random: Random) -> list[Round]:
    return sections.rotate_section(
        section,
        room.matches_each,
        homes=room.homes,
        groups=room.kept_apart,
        award_byes=room.award_byes,
        random=random,
    )


def _games_to_restore(entrant: Entrant, room_round: int) -> list[Pairing]:
    """The draw from before they left, unless the room has played on by the one made after."""
    given_up = [Pairing.from_data(each) for each in entrant.games_given_up or []]
    return given_up if all(pairing.round >= room_round for pairing in given_up) else []


def _matches_missed(stage: Stage, entry: Entry, room_round: int) -> int:
    """They miss the room's round too, unless someone is free and it has no result yet."""
    is_fresh = not stage.fixtures.filter(round=room_round).begun().exists()
    rounds_gone = room_round - (is_fresh and _has_a_sit_out(stage, room_round, entry))
    had = entry.slots.filter(fixture__stage=stage, fixture__round__lte=rounds_gone, counts=True)
    return max(0, rounds_gone - had.count())


def _has_a_sit_out(stage: Stage, round_number: int, latecomer: Entry) -> bool:
    seated = Slot.objects.filter(fixture__stage=stage, fixture__round=round_number)
    present = stage.entrants.filter(entry__withdrawn_at=None).exclude(entry=latecomer)
    return present.exclude(entry__in=seated.values("entry")).exists()
