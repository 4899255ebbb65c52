"""A dealt game, driven through the API."""

from rest_framework.test import APIClient

from games.models import Friendly, Match, Move
from scoring import count_hand, parse_cards, score_play
from scoring.variants import VARIANTS

NAMES = ["Al", "Bea", "Cy", "Dot"]


class DealtGame:
    def __init__(self, variant="standard", **settings):
        self.variant, self.number = VARIANTS[variant], 1
        body = {"names": NAMES[: self.variant.seats], "variant": variant, "dealt": True, **settings}
        started = APIClient().post("/api/v1/friendlies/", body, format="json").json()
        self.friendly = Friendly.objects.get(match=started["match"])
        self.keys = {seat: each["key"] for seat, each in enumerate(started["sides"]) if each["key"]}
        self.clients = {
            seat: APIClient(headers={"Authorization": f"Player {key}"})
            for seat, key in self.keys.items()
        }

    @property
    def url(self):
        return f"/api/v1/matches/{self.friendly.match_id}/games/{self.number}/"

    @property
    def game(self):
        return Match.objects.get(friendly=self.friendly).game(self.number)

    def view(self, seat):
        return self.clients[seat].get(f"{self.url}turns/").json()

    def turn(self, seat, kind, **fields):
        moves = Move.objects.filter(game__match=self.friendly.match_id, game__number=self.number)
        body = {"seq": moves.count(), "kind": kind, **fields}
        return self.clients[seat].post(f"{self.url}turns/", body, format="json")

    def step(self, short_by=0, seen=None):
        """Some person does the obvious thing. Gives the game as they then see it."""
        seen = seen or self.view(min(self.clients))
        seat = next(seat for seat in seen["waiting_for"] if seat in self.clients)
        seen = seen if seen["seat"] == seat else self.view(seat)
        kind, fields = obvious_turn(seen, self.variant, short_by)
        reply = self.turn(seat, kind, **fields)
        assert reply.status_code == 200, reply.json()
        return reply.json()

    def play_until(self, phase):
        seen = self.view(min(self.clients))
        while seen["phase"] != phase:
            seen = self.step(seen=seen)


def obvious_turn(view, variant, short_by=0):
    if "discard" in view["due"]:
        return "discard", {"cards": " ".join(view["hand"][: variant.discarded])}
    if "play" in view["due"]:
        card = view["playable"][0]
        points = score_play(parse_cards(" ".join([*view["pile"], card]))).total
        return "play", {"cards": card, "points": points}
    if "count" in view["due"]:
        *hand, starter = parse_cards(" ".join(view["to_count"]))
        points = count_hand(hand, starter, crib=view["phase"] == "crib").total
        return "count", {"points": max(0, points - short_by)}
    return view["due"][0], {}
