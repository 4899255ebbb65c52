"""Big draws. The comparison needs Node, with npm's tournament-pairings where it can import it."""

import json
import shutil
import subprocess
from collections import Counter
from math import comb
from random import Random
from statistics import median
from time import perf_counter

from tests.benchmarks.fields import checked_in
from tournaments.draws import partners
from tournaments.draws.swiss import Contender, pair_round

THEIR_SWISS = """
import { Swiss } from "tournament-pairings";
const players = Array.from({ length: 255 }, (_, at) => ({ id: at + 1, score: 0, avoid: [] }));
let spent = 0;
for (let round = 1; round <= 9; round++) {
  const started = performance.now();
  const matches = Swiss(players.map((player) => ({ ...player })), round);
  spent += performance.now() - started;
  for (const { player1, player2 } of matches) {
    const [one, other] = [players[player1 - 1], players[player2 - 1]];
    if (other) {
      one.avoid.push(other.id);
      other.avoid.push(one.id);
    }
    one.receivedBye ||= !other;
    (other && Math.random() < 0.5 ? other : one).score += 1;
  }
}
console.log(spent / 1000);
"""


def swiss_rounds(size, rounds):
    """The seconds that each round took to pair, with results at random."""
    random, points, byes = Random(1), Counter(), Counter()
    met = {entry: Counter() for entry in range(1, size + 1)}
    for _ in range(rounds):
        started = perf_counter()
        field = [Contender(entry, points[entry], met[entry], byes[entry]) for entry in met]
        paired = pair_round(sorted(field, key=lambda each: -each.points))
        yield perf_counter() - started
        byes[paired.bye] += 1
        points[paired.bye] += 1
        for one, other in paired.pairs:
            met[one][other] += 1
            met[other][one] += 1
            points[random.choice((one, other))] += 1


def their_swiss():
    if not shutil.which("node"):
        return None
    command = ["node", "--input-type=module", "--eval", THEIR_SWISS]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    return None if done.returncode else json.loads(done.stdout)


def stored_draw(size, **stage):
    """The seconds that the service takes to draw and store, on SQLite."""
    night = checked_in(size, **stage)
    started = perf_counter()
    night.draw()
    return perf_counter() - started


def repeated_opponents(size, games=7):
    """In each of ten draws, and the fewest that there could be by counting the pairs."""
    draws = (partners.draw_rounds(range(size), games, [], Random(seed)) for seed in range(10))
    repeats = [
        partners.repeats(
            pair for tables in rounds for table in tables for pair in partners.opponents_at(table)
        )
        for rounds in draws
    ]
    return repeats, max(0, size * games - comb(size, 2))


def measure():
    for size in (16, 24, 48):
        repeats, least = repeated_opponents(size)
        measured = f"{median(repeats):g} repeated, at worst {max(repeats)}"
        work = f"Opponents, with changing partners for {size} over seven games"
        yield work, measured, f"At least {least}", None
    social = median(stored_draw(200, format="changing_partners", games=7) for _ in range(3))
    yield "Changing partners for 200, drawn and stored", f"{social:.2f} s", "2 s", social < 2

    bracket = median(stored_draw(1024, format="double_knockout") for _ in range(3))
    yield "A double knockout of 1,024, drawn and stored", f"{bracket:.2f} s", "1 s", bracket < 1

    slowest = max(swiss_rounds(5000, 9))
    yield "A Swiss round of 5,000, paired", f"{slowest:.2f} s", "2 s", slowest < 2

    work = "Nine Swiss rounds of 255, against `tournament-pairings`"
    ours, theirs = sum(swiss_rounds(255, 9)), their_swiss()
    if theirs is None:
        yield work, f"{ours:.3f} s; the other is not installed", "5 times", None
    else:
        measured = f"{theirs / ours:.0f} times as fast: {ours:.3f} s, against {theirs:.2f}"
        yield work, measured, "5 times", theirs / ours >= 5
