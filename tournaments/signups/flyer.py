"""What someone needs to know before they come."""

from collections.abc import Iterator
from dataclasses import dataclass

from scoring.rules import Rules
from scoring.variants import STANDARD
from tournaments.events.models import Event, Stage
from tournaments.prizes.accounts import accounts_in
from tournaments.prizes.changes import purse_of
from tournaments.ranking.cut import QUARTER
from tournaments.signups.models import SignUpList
from tournaments.signups.places import list_of


@dataclass(frozen=True)
class Flyer:
    venue: str
    contact: str
    fees: list[str]
    format: list[str]
    house_rules: list[str]
    signups: SignUpList | None


def is_advertised(event: Event) -> bool:
    """A club night that is simply set up and played is not, and its fee stays the club's affair."""
    has_details = event.venue or event.about or event.contact or event.doors_at is not None
    return bool(has_details or event.is_coming_up or list_of(event))


def is_still_a_flyer(event: Event) -> bool:
    return is_advertised(event) and not (event.is_finished or event.first_stage.has_begun)


def flyer_of(event: Event) -> Flyer:
    stages = event.read_stages()
    return Flyer(
        venue=event.venue or event.club.address,
        contact=event.contact or event.club.contact,
        fees=list(_fees(event)) if is_advertised(event) else [],
        format=[*_kind_of_game(stages[0].rules), *_stages(stages)],
        house_rules=list(_house_rules(stages[0].rules, event.round_minutes)),
        signups=list_of(event),
    )


def _fees(event: Event) -> Iterator[str]:
    if purse := purse_of(event):
        entry, *side_pools = accounts_in(purse).charges
        each = " a pair" if event.first_stage.rules.variant.is_in_pairs else ""
        if entry.cents:
            yield f"{purse.show(entry.cents)}{each} to play."
        for pool in side_pools:
            yield f"{pool.name}, if you like: {purse.show(pool.cents)}."


def _kind_of_game(rules: Rules) -> Iterator[str]:
    kind = "Singles" if rules.variant == STANDARD else f"{rules.variant.label} cribbage"
    yield f"{kind}, to {rules.target}."


def _stages(stages: list[Stage]) -> Iterator[str]:
    for stage in stages:
        yield stage.played_as.in_plain_words.format(games=stage.games, rounds=stage.rounds)
        if stage.first_to and stage.first_to > 1:
            unit = "games" if stage.rules.scheme.name == "wins" else "game points"
            yield f"A match goes to the first to win {stage.first_to} {unit}."
        elif stage.games_per_match > 1:
            yield f"A match is {stage.games_per_match} games."
        if stage.plate:
            yield "Those who lose their first match play on, for a plate."
        if stage.cut and stage != stages[-1]:
            yield f"The top {'quarter' if stage.cut == QUARTER else stage.cut} then go on."


def _house_rules(rules: Rules, round_minutes: int | None) -> Iterator[str]:
    if rules.allows_calls:
        yield "Muggins is played: points that you miss can be taken by your opponent."
    else:
        yield "Muggins is not played."
    yield _game_points(rules)
    unusual = {
        "A count that is too low stands.": rules.undercount_stands and not rules.muggins,
        "A count that is too high gives the excess to your opponent.": (
            rules.overcount_penalty and rules.variant.first_out_wins
        ),
        "A false claim of game sends you back 15.": rules.false_claim_penalty,
        f"His heels does not count from hole {rules.no_heels_from}.": rules.no_heels_from,
        f"A round lasts {round_minutes} minutes. At time, whoever is ahead wins.": round_minutes,
    }
    yield from (words for words, applies in unusual.items() if applies)


def _game_points(rules: Rules) -> str:
    scheme = rules.scheme
    if scheme.win == scheme.skunk == scheme.double_skunk:
        return "A skunk counts as a plain win."
    words = f"A win earns {scheme.win}, and a skunk (under {rules.lines.skunk}) {scheme.skunk}."
    if rules.lines.double_skunk and scheme.double_skunk != scheme.skunk:
        words += f" A double skunk (under {rules.lines.double_skunk}) earns {scheme.double_skunk}."
    return words
