"""Template tags for cards and pegs."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Self

from django import template
from django.forms import CheckboxInput
from django.utils.datastructures import MultiValueDict

from games.judgements import findings_in
from games.log import Counted, Log, Step
from games.models import Game
from scoring.board import Award, Reason
from scoring.cards import DECK, RANK_LETTERS, Card
from scoring.notation import RANKS, SEPARATORS, SUITS, SYMBOLS
from scoring.play import count_of
from tournaments.events.models import Event
from tournaments.events.play import schedule
from tournaments.publishing.kept_rows import kept_row
from tournaments.web.board.forms import PARTS

register = template.Library()

VISITOR = "You"
"""The name of someone who plays the computer without giving one."""
REASONS = {
    Reason.HEAD_START: " for not having the first crib",
    Reason.HEELS: " for his heels",
    Reason.GO: " for the last card",
    Reason.MUGGINS: " for muggins",
    Reason.WRONG_CALL: " for the wrong call",
    Reason.OVERCOUNT: " for the overcount",
    Reason.FALSE_CLAIM: " for a false claim of game",
    Reason.PENALTY: " as a penalty",
}
# For the picker, so that it reads what is typed just as the server will.
SPELLINGS = json.dumps(
    {
        "ranks": {spelling: RANK_LETTERS[rank - 1] for spelling, rank in RANKS.items()},
        "suits": SUITS,
        "separator": SEPARATORS.pattern,
    }
)


@dataclass(frozen=True)
class ListedStep:
    """A step without its board, which holds the whole game so far."""

    seq: int
    kind: str
    side: int | None
    seat: int | None
    points: int | None
    reason: str
    counted: Counted | None
    undone: bool
    awards: tuple[Award, ...]

    @classmethod
    def of(cls, step: Step) -> Self:
        who = (step.seq, step.kind, step.side, step.seat)
        return cls(*who, step.points, step.reason, step.counted, step.undone, tuple(step.awards))


@register.filter
def rank_mark(card: Card) -> str:
    return "10" if card.rank == 10 else RANK_LETTERS[card.rank - 1]


@register.filter
def suit_mark(card: Card) -> str:
    # The selector asks for the plain symbol, which takes the card's colour, and not an emoji.
    return SYMBOLS[card.suit][0] + "\ufe0e"


@register.filter
def card_name(card: Card) -> str:
    return card.name


register.filter("running_count", count_of)


@register.filter
def does(name: str, verb: str) -> str:
    """Al pegs, and You peg."""
    if name == VISITOR:
        return f"{name} {verb}"
    return f"{name} {verb}es" if verb == "go" else f"{name} {verb}s"


@register.filter
def possessive(name: str) -> str:
    return "Your" if name == VISITOR else f"{name}'s"


@register.filter
def award_in_words(award: Award, names: Sequence[str]) -> str:
    name = names[award.side]
    deed = does(name, "peg") if award.points > 0 else f"{does(name, 'go')} back"
    return f"{deed} {abs(award.points)}{REASONS.get(award.reason, '')}."


@register.simple_tag
def move_rows(log: Log, names: Sequence[str], seat_names: Sequence[str]) -> list[str]:
    """Newest first."""
    players = {"names": tuple(names), "seat_names": tuple(seat_names)}
    return [
        kept_row(
            "board/move_row.html", step=ListedStep.of(step), scores=step.board.scores, **players
        )
        for step in reversed(log.steps)
    ]


@register.inclusion_tag("board/picker.html")
def card_picker(form: Any = None, hand_size: int = 4, deal_sizes: str = "") -> dict[str, Any]:
    """``form`` holds what was chosen before. With ``deal_sizes``, it takes a whole deal."""
    given = form.data if form else {}
    return {
        "suits": [DECK[first : first + 13] for first in range(0, len(DECK), 13)],
        "parts": PARTS,
        "part": given.get("part") or PARTS[0][0],
        "cards": given.get("cards", ""),
        # A hidden field sends an unticked box as "False", which the widget knows how to read.
        "go": CheckboxInput().value_from_datadict(given, MultiValueDict(), "go"),
        "spellings": SPELLINGS,
        "hand_size": hand_size,
        "deal_sizes": deal_sizes,
    }


@register.inclusion_tag("board/verdicts.html")
def verdicts(event: Event, game: Game, directs: bool) -> dict[str, Any]:
    """A game's verdicts. Whoever directs the event can take each one back."""
    findings = findings_in(game)
    sides = schedule.table(game.match.fixture).sides if findings else []
    names = [side.name for side in sides]
    return {"event": event, "findings": findings, "names": names, "directs": directs}
