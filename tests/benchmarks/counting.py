"""count_hand against PyPI's cribbage-scorer, on the same random hands, from an empty cache."""

from random import Random
from time import process_time

from cribbage_scorer.cribbage_scorer import show_calc_score

from scoring import count_hand
from scoring.cards import DECK

HANDS = 1_000_000


def timed(count, deals):
    started = process_time()
    total = sum(count(hand, starter) for hand, starter in deals)
    return total, (process_time() - started) / len(deals) * 1e6


def measure():
    random = Random(1)
    deals = [(cards[:4], cards[4]) for cards in (random.sample(DECK, 5) for _ in range(HANDS))]
    as_pairs = {card: (card.rank, card.suit) for card in DECK}
    their_deals = [
        ([as_pairs[card] for card in hand], as_pairs[starter]) for hand, starter in deals
    ]
    our_total, ours = timed(lambda hand, starter: count_hand(hand, starter).total, deals)
    their_total, theirs = timed(
        lambda hand, starter: show_calc_score(starter, hand)[0], their_deals
    )
    print(f"count_hand: {ours:.2f} µs a hand; cribbage-scorer: {theirs:.2f} µs")
    print(f"{theirs / ours:.1f} times as fast (target: 10)")
    print(f"Points in all: {our_total:,} and {their_total:,}")
