"""The coach's speed, and the computer's strength."""

import subprocess
import sys
from itertools import combinations
from random import Random
from statistics import median
from time import perf_counter

from scoring import count_hand, rank_discards, score_play
from scoring.cards import DECK
from scoring.computer import Level, choose_card, choose_discard
from scoring.game import Cut, Deal, Discard, Game, Phase, Play, Show
from scoring.rules import Rules
from scoring.sight import Sight
from tests.processes import ROOT

GAMES = 1_000
FIRST_CALL = """
from scoring import parse_cards
from tests.benchmarks.coach import milliseconds
print(milliseconds(parse_cards("2H 5D 6C 7S KD 9C")))
"""


def computer(level):
    def player(sight, random):
        choose = choose_discard if sight.phase == Phase.DISCARD else choose_card
        return choose(sight, level, random)

    return player


def at_random(sight, random):
    if sight.phase == Phase.DISCARD:
        return tuple(random.sample(sight.hand, 2))
    return random.choice(sight.playable)


def greedy(sight, random):
    """Keeps the four that count most over all starters, and pegs the most that it can."""
    if sight.phase == Phase.PLAY:
        shuffled = random.sample(sight.playable, len(sight.playable))
        return max(shuffled, key=lambda card: score_play((*sight.pile, card)).total)
    starters = sight.unseen
    keep = max(
        combinations(sight.hand, 4),
        key=lambda four: sum(count_hand(four, starter).total for starter in starters),
    )
    return tuple(card for card in sight.hand if card not in keep)


def next_move(game, players, random):
    seat = game.turn
    if game.phase == Phase.DEAL:
        return Deal(seat, tuple(random.sample(DECK, 52)))
    if game.phase in (Phase.DISCARD, Phase.PLAY):
        move = Discard if game.phase == Phase.DISCARD else Play
        return move(seat, players[seat](Sight.of(game, seat), random))
    return Cut(seat) if game.phase == Phase.CUT else Show(seat)


def percent_won(player, opponent):
    won = 0
    for seed in range(GAMES):
        random, game = Random(seed), Game.new(Rules(), dealer=seed % 2)
        while game.phase != Phase.OVER:
            game = game.after(next_move(game, (player, opponent), random))
        won += game.board.holes_left(0) == 0
    return 100 * won / GAMES


def milliseconds(cards):
    started = perf_counter()
    rank_discards(cards, own_crib=True)
    return (perf_counter() - started) * 1000


def measure():
    random = Random(1)
    in_a_new_process = [sys.executable, "-c", FIRST_CALL]
    first = median(float(subprocess.check_output(in_a_new_process, cwd=ROOT)) for _ in range(5))
    times = [milliseconds(random.sample(DECK, 6)) for _ in range(200)][1:]
    yield "`rank_discards`: a process's first call", f"{first:.0f} ms", "100 ms", first < 100
    slowest, usual = max(times), median(times)
    measured = f"{usual:.0f} ms; the slowest {slowest:.0f} ms"
    yield "`rank_discards`: the next 199", measured, "100 ms", slowest < 100
    for name, opponent, target in (("random play", at_random, 97), ("greedy play", greedy, 60)):
        won = percent_won(computer(Level.STRONG), opponent)
        yield f"The strong level, against {name}", f"Wins {won}%", f"{target}%", won >= target
    won = percent_won(computer(Level.EASY), greedy)
    yield "The easy level, against greedy play", f"Wins {won}%", "", None
