"""Prizes outside the pools: a board for the champion, or a few dollars for the most skunks."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

from games.models import Judgement, Move
from scoring.showing import Part
from tournaments.events.play.highlights import Highlight, highlights
from tournaments.events.standings.final_places import final_places_from, games_on_a_card
from tournaments.events.standings.sums import skunks_taken
from tournaments.events.standings.table import Standing, Standings, standings
from tournaments.prizes.models import Award
from tournaments.ranking.totals import skunks_behind

A_24_HAND = 24


class Verdict(NamedTuple):
    entries: Sequence[int] = ()
    why_nobody: str = ""


@dataclass(frozen=True)
class AwardSheet:
    award: Award
    winners: Sequence[Standing]
    each: int
    """The cents for each winner."""
    why_nobody: str

    @property
    def left_over(self) -> int:
        return self.award.cents - self.each * len(self.winners)

    @property
    def needs_a_choice(self) -> bool:
        """Money can be shared, but a board cannot."""
        return bool(self.award.words and self.winners[1:])

    @property
    def words_won(self) -> str:
        return "" if self.needs_a_choice else self.award.words


def award_sheet(award: Award, cards: Standings) -> AwardSheet:
    rows = {row.card.entry: row for row in cards.rows}
    if award.winner_id in rows:
        verdict = Verdict([award.winner_id])
    elif cards.started:
        verdict = JUDGES[award.basis](award, cards)
    else:
        verdict = Verdict(why_nobody="No results yet")
    winners = [rows[entry] for entry in verdict.entries]
    each = award.cents // len(winners) if winners else 0
    return AwardSheet(award, winners, each, verdict.why_nobody)


def _final_place(award: Award, cards: Standings) -> Verdict:
    """All who are tied across that place."""
    last = cards.stage.event.read_stages()[-1]
    if last.played_as.knocks_out and not (last.event.is_finished or standings(last).champion):
        return Verdict(why_nobody="Not decided yet")
    places = sorted((finish.place, finish.entry_id) for finish in final_places_from(cards))
    if award.place > len(places):
        return Verdict(why_nobody="Too few are playing")
    its_place, _ = places[award.place - 1]
    return Verdict([entry for place, entry in places if place == its_place])


def _most_skunks(award: Award, cards: Standings) -> Verdict:
    skunks = {row.card.entry: _skunks_given(row, cards) for row in cards.rows}
    known = {entry: count for entry, count in skunks.items() if count is not None}
    if len(known) < len(skunks):
        return Verdict(why_nobody="The typed totals do not show it, so name the winner")
    return _most(known, why_nobody="Nobody has a skunk")


def _skunks_given(row: Standing, cards: Standings) -> int | None:
    card = row.card
    return skunks_behind(card.points, card.wins, cards.stage.rules) if row.typed else card.skunks


def _most_skunked(award: Award, cards: Standings) -> Verdict:
    if any(row.typed for row in cards.rows):
        return Verdict(why_nobody="The typed totals do not show it, so name the winner")
    return _most(skunks_taken(cards.stage.lines.all()), why_nobody="Nobody was skunked")


def _most(counts: Mapping[int, int], why_nobody: str) -> Verdict:
    most = max(counts.values(), default=0)
    leaders = [entry for entry, count in counts.items() if count == most]
    return Verdict(leaders) if most else Verdict(why_nobody=why_nobody)


def _fewest_wins(award: Award, cards: Standings) -> Verdict:
    """Of those with a full card, since a latecomer or a leaver had fewer chances."""
    most_played = max(row.card.played or 0 for row in cards.rows)
    full_card = min(most_played, games_on_a_card(cards))
    stayed = [row for row in cards.rows if not row.withdrawn]
    full = [row.card for row in stayed if row.typed or (row.card.played or 0) >= max(1, full_card)]
    if not full:
        return Verdict(why_nobody="Nobody has a full card")
    fewest = min(card.wins for card in full)
    return Verdict([card.entry for card in full if card.wins == fewest])


def _last_24_hand(award: Award, cards: Standings) -> Verdict:
    hands = [
        each
        for each in highlights(cards.stage.event, at_least=A_24_HAND).counts
        if each.counted.actual == A_24_HAND and each.counted.showing.part != Part.PLAY
    ]
    if not hands:
        return Verdict(why_nobody="The site has checked no 24 hand, so name the winner")
    return Verdict(max(hands, key=_counted_at).counter.entries)


def _counted_at(hand: Highlight) -> datetime:
    moves = [move for move in hand.game.moves.all() if not move.undone]
    counts: list[Move | Judgement] = [*moves, *hand.game.judgements.all()]
    side = hand.counted.side
    return max(each.made_at for each in counts if (each.side, each.actual) == (side, A_24_HAND))


JUDGES: Mapping[str, Callable[[Award, Standings], Verdict]] = {
    Award.Basis.PLACE: _final_place,
    Award.Basis.MOST_SKUNKS: _most_skunks,
    Award.Basis.MOST_SKUNKED: _most_skunked,
    Award.Basis.FEWEST_WINS: _fewest_wins,
    Award.Basis.LAST_24: _last_24_hand,
    Award.Basis.OTHER: lambda award, cards: Verdict(why_nobody="Name the winner"),
}
