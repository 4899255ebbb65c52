"""count_hand against PyPI's cribbage-scorer, on the same random hands, from an empty cache."""

from random import Random
from time import process_time

from cribbage_scorer.cribbage_scorer import show_calc_score

from scoring import count_hand
from scoring.cards import DECK

BATCHES, BATCH = 100, 10_000
AS_PAIR = {card: (card.rank, card.suit) for card in DECK}


def time_ours(deals):
    hands = [(cards[:4], cards[4]) for cards in deals]
    started = process_time()
    points = sum(count_hand(hand, starter).total for hand, starter in hands)
    return process_time() - started, points


def time_theirs(deals):
    hands = [([AS_PAIR[card] for card in cards[:4]], AS_PAIR[cards[4]]) for cards in deals]
    started = process_time()
    points = sum(show_calc_score(starter, hand)[0] for hand, starter in hands)
    return process_time() - started, points


def measure():
    """The two take turns on each batch, so that a busy moment on the machine slows both alike."""
    random = Random(1)
    ours = theirs = 0
    for _ in range(BATCHES):
        deals = [random.sample(DECK, 5) for _ in range(BATCH)]
        our_time, our_points = time_ours(deals)
        their_time, their_points = time_theirs(deals)
        assert our_points == their_points
        ours, theirs = ours + our_time, theirs + their_time
    microseconds = 1e6 / (BATCHES * BATCH)
    each = f"{ours * microseconds:.1f} µs a hand, against {theirs * microseconds:.0f}"
    measured = f"{theirs / ours:.0f} times as fast: {each}"
    yield "`count_hand`, against `cribbage-scorer`", measured, "10 times", theirs / ours >= 10
