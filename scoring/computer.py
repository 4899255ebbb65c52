"""The computer's choices. It is given a ``Sight``, and so knows only what a player would."""

from collections import Counter
from collections.abc import Sequence
from enum import StrEnum
from math import comb
from random import Random

from scoring.cards import Card
from scoring.discards import Option, rank_discards
from scoring.game import Cards
from scoring.play import LIMIT, count_of, score_play
from scoring.show import count_hand
from scoring.sight import Sight

EASY_CHOOSES_AMONG = 6
"""Of the best discards."""
EASY_MISCOUNTS_ONE_IN = 5
BEST_HAND_WITHOUT_THE_STARTER = 20
LAST_FEW_HOLES = 4


class Level(StrEnum):
    EASY = "easy"
    STRONG = "strong"


def choose_discard(sight: Sight, level: Level, random: Random) -> Cards:
    options = rank_discards(sight.hand, sight.has_the_crib, variant=sight.variant.name)
    if level == Level.EASY:
        return random.choice(options[:EASY_CHOOSES_AMONG]).discard
    sure_to_go_out = (option for option in options if _is_sure_to_go_out(option, sight))
    return next(sure_to_go_out, options[0]).discard


def choose_card(sight: Sight, level: Level, random: Random) -> Card:
    if level == Level.EASY:
        return random.choice(sight.playable)
    best = max if sight.variant.first_out_wins else min
    return best(sight.playable, key=lambda card: (_worth(card, sight), card.value))


def choose_claim(actual: int, level: Level, random: Random) -> int:
    """The easy level now and then overlooks two points, which gives a learner a call to make."""
    overlooks = level == Level.EASY and random.randrange(EASY_MISCOUNTS_ONE_IN) == 0
    return actual - 2 if overlooks and 4 <= actual <= 18 else actual


def _is_sure_to_go_out(option: Option, sight: Sight) -> bool:
    holes_left = sight.board.holes_left(sight.side)
    if holes_left > BEST_HAND_WITHOUT_THE_STARTER or not sight.variant.first_out_wins:
        return False
    return all(count_hand(option.keep, card).total >= holes_left for card in sight.unseen)


def _worth(card: Card, sight: Sight) -> float:
    """What it pegs, less what the next player is likely to gain by their reply."""
    pile = (*sight.pile, card)
    points, holes_left = score_play(pile).total, sight.board.holes_left(sight.side)
    if points >= holes_left or (points and holes_left <= LAST_FEW_HOLES):
        return LIMIT + points
    return points - _likely_reply(pile, sight)


def _likely_reply(pile: Cards, sight: Sight) -> float:
    """They play the best that they hold. If they can play nothing, the go is lost to them."""
    unseen, next_seat = sight.unseen, (sight.turn + 1) % sight.variant.seats
    held, left = sight.held[next_seat], Counter(card.rank for card in unseen)
    if count_of(pile) == LIMIT:
        return 0
    own = [card for card in sight.hand if card not in pile]
    one_of_each = {card.rank: card for card in _that_fit(unseen, pile)}
    gains = {rank: _gain((*pile, card), own) for rank, card in one_of_each.items()}
    expected, others, chance_of_none = 0.0, len(unseen), 1.0
    for rank in sorted(gains, key=gains.__getitem__, reverse=True):
        others -= left[rank]
        still_none = comb(others, held) / comb(len(unseen), held)
        expected += gains[rank] * (chance_of_none - still_none)
        chance_of_none = still_none
    return expected - chance_of_none


def _gain(pile: Cards, own: Sequence[Card]) -> int:
    """What the last card pegs, less the best that can be pegged back."""
    answers = (score_play((*pile, card)).total for card in _that_fit(own, pile))
    return score_play(pile).total - max(answers, default=0)


def _that_fit(cards: Sequence[Card], pile: Cards) -> list[Card]:
    room = LIMIT - count_of(pile)
    return [card for card in cards if card.value <= room]
