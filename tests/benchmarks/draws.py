"""Big draws. The comparison needs Node, with npm's tournament-pairings where it can import it."""

import json
import shutil
import subprocess
from collections import Counter
from datetime import date
from random import Random
from statistics import median
from time import perf_counter

from tests.nights import ACC, director_of, found_club
from tournaments.clubs.models import Club, Player
from tournaments.draws.swiss import Contender, pair_round
from tournaments.events.drawing import draw
from tournaments.events.entries import check_in
from tournaments.events.plans import EventPlan, StagePlan
from tournaments.events.setup import create_event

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
    club = found_club(username=f"director {Club.objects.count()}")
    actor = director_of(club)
    plan = EventPlan("Big", date(2026, 1, 13), (StagePlan(rules=ACC, **stage),))
    event = create_event(club=club, actor=actor, plan=plan)
    players = Player.objects.bulk_create(Player(club=club, name=f"P{n}") for n in range(size))
    check_in(event=event, actor=actor, here=[player.id for player in players])
    started = perf_counter()
    draw(event=event, actor=actor)
    return perf_counter() - started


def measure():
    bracket = median(stored_draw(1024, format="double_knockout") for _ in range(3))
    print(f"Double knockout of 1,024, drawn and stored: {bracket:.2f} s (target: 1)")
    print(f"Swiss of 5,000, slowest of nine rounds: {max(swiss_rounds(5000, 9)):.2f} s (target: 2)")
    ours, theirs = sum(swiss_rounds(255, 9)), their_swiss()
    print(f"Nine Swiss rounds of 255: {ours:.3f} s")
    if theirs is None:
        print("Not compared: run `npm install tournament-pairings` here first.")
    else:
        print(f"tournament-pairings: {theirs:.2f} s, {theirs / ours:.0f} times as long (target: 5)")
