"""A game on the pegboard, driven through the API."""

from tests.nights import api_as_director

TWELVE = {"hand": "7C 8D 8H KS", "starter": "6C"}


class Pegboard:
    def __init__(self, night, fixture=None, number=1):
        self.night = night
        self.fixture = fixture or night.fixture()
        self.url = f"/api/v1/matches/{self.fixture.pk}/games/{number}/"
        self.clients = {None: api_as_director(night.club)}
        self.clients |= dict(enumerate(map(night.api_as, night.names_at(self.fixture))))

    @property
    def game(self):
        return self.clients[None].get(self.url).json()

    @property
    def scores(self):
        return self.game["scores"]

    def move(self, by, kind, **fields):
        """``by`` is the side that moves, or None for the judge."""
        body = {"seq": self.game["next_seq"], "kind": kind, "side": by or 0, **fields}
        return self.clients[by].post(f"{self.url}moves/", body, format="json")

    def peg(self, by, points, **fields):
        return self.move(by, "peg", points=points, **fields)

    def count_twelve(self, by, claimed, **fields):
        """Announce a count for a hand that holds 12."""
        return self.move(by, "count", claimed=claimed, **TWELVE | fields)

    def share(self, by, agreed=True):
        url = f"/api/v1/matches/{self.fixture.pk}/sharing/"
        return self.clients[by].put(url, {"agreed": agreed}, format="json")
