"""Open play: nothing is drawn, and the players say whom they played."""

from collections import Counter
from collections.abc import Mapping, Sequence
from random import Random

from django.utils.formats import date_format

from games.refusals import Invalid
from tournaments.clubs.actors import Actor
from tournaments.events.formats.base import MOST_GAMES
from tournaments.events.formats.on_cards import OnCards
from tournaments.events.models import Entry, Fixture, FixtureQuerySet, Slot, Stage
from tournaments.events.play.open_games import count_again, take_off
from tournaments.events.setup.plans import StagePlan
from tournaments.events.standings.field import Field
from tournaments.ranking.cards import Card
from tournaments.ranking.order import Placing
from tournaments.ranking.tie_breaks import BY_WIN_RATE, USUAL_ORDER
from tournaments.ranking.totals import MOST_GAMES as HIGHEST_MINIMUM


class OpenPlay(OnCards):
    in_plain_words = "Nothing is drawn: find an opponent, play, and enter the score."
    settings = frozenset({"games", "minimum_games"})
    has_long_matches = False
    has_only_single_games = True
    plays_in_rounds = False
    draws_opponents = False
    numbers_its_seats = False
    keeps_a_leavers_place = True

    def check_settings(self, plan: StagePlan) -> None:
        if plan.games is not None and not 1 <= plan.games <= MOST_GAMES:
            raise Invalid(f"Set 1 to {MOST_GAMES} games each, or no number.", field="games")
        most = plan.games or HIGHEST_MINIMUM
        if plan.minimum_games is not None and not 1 <= plan.minimum_games <= most:
            raise Invalid(f"The least number of games is 1 to {most}.", field="minimum_games")

    def usual_tie_breaks(self, games: int | None) -> tuple[str, ...]:
        return USUAL_ORDER if games else BY_WIN_RATE

    def likely_rounds(self, plan: StagePlan, field_size: int) -> float:
        return plan.games or 0

    def matches_each(self, stage: Stage, field_size: int) -> int | None:
        return stage.games

    def games_to_come(self, stage: Stage, played: Mapping[int, int]) -> Counter[int]:
        wanted = stage.games or stage.minimum_games or 0
        return Counter({entry: max(0, wanted - games) for entry, games in played.items()})

    def fit_new_length(self, stage: Stage, actor: Actor, room_round: int) -> None:
        count_again(stage, Slot.objects.filter(fixture__stage=stage))

    def draw(self, stage: Stage, entries: Sequence[Entry], random: Random) -> None:
        """It only opens play."""

    def fit_in(
        self, stage: Stage, entry: Entry, actor: Actor, *, room_round: int, make_up: bool
    ) -> None:
        """Anyone who is entered can be played."""

    def seat(
        self, stage: Stage, entry: Entry, actor: Actor, *, room_round: int, make_up: bool
    ) -> None:
        """They find their own games."""

    def play_on_without(
        self, stage: Stage, entry: Entry, actor: Actor, *, room_round: int, plays_this_round: bool
    ) -> None:
        theirs = stage.fixtures.filter(slots__entry=entry, match__outcome="")
        for fixture in theirs.exclude(pk__in=theirs.begun().values("pk")):
            take_off(fixture, actor)

    def advance(
        self, stage: Stage, actor: Actor, *, void_later: bool = False, after: Fixture | None = None
    ) -> None:
        if stage.games and after:
            count_again(stage, after.slots.all())

    def matches_after(self, fixture: Fixture) -> FixtureQuerySet:
        theirs = Slot.objects.filter(entry__in=fixture.slots.values("entry"))
        return super().matches_after(fixture).filter(pk__in=theirs.values("fixture"))

    def rank(
        self, stage: Stage, cards: Sequence[Card], field: Field, out: dict[int, float]
    ) -> list[Placing]:
        """Without a set number of games, it takes at least one to have a win rate."""
        least = stage.minimum_games or (0 if stage.games else 1)
        short = {card.entry for card in cards if card.played is not None and card.played < least}
        placings = super().rank(stage, cards, field, out)
        if not short:
            return placings
        enough = [each.card for each in placings if each.card.entry not in short]
        ranked = self.in_order(stage, enough, field)
        unranked = [each.card for each in placings if each.card.entry in short]
        unranked.sort(key=lambda card: -(card.played or 0))
        last = len(ranked) + 1
        return ranked + [Placing(card, last, False, None, is_ranked=False) for card in unranked]

    def title_of_round(self, fixture: Fixture) -> str:
        return f"Game on {date_format(fixture.played_on or fixture.stage.event.date, 'j F')}"

    def name_of_latest_draw(self, stage: Stage) -> str:
        return "open play"

    def words_for_latest_draw(self, stage: Stage) -> str:
        return "Opened play"


FORMAT = OpenPlay()
