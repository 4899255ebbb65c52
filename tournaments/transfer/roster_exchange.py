"""A laptop and its site tell each other of changes to the players that both know."""

from math import inf
from time import monotonic

from tournaments.clubs.actors import operator
from tournaments.transfer import calling, meeting, people
from tournaments.transfer.models import SiteLink
from tournaments.transfer.parcels import Row, refusing_damage, unpacked

SECONDS_BETWEEN_EXCHANGES = 60


class RosterExchange:
    """It is made at once after a change here, and each minute for the site's."""

    def __init__(self) -> None:
        self.version_here = self.version_there = ""
        self.sent: dict[int, Row] = {}
        self.made_at = -inf

    def step(self, link: SiteLink) -> bool:
        """Says whether it was due."""
        has_changed = link.club.version != self.version_here
        if not has_changed and monotonic() - self.made_at < SECONDS_BETWEEN_EXCHANGES:
            return False
        players = people.all_who_have_travelled(link.club) if has_changed else self.sent
        changed = [row for key, row in players.items() if self.sent.get(key) != row]
        asking = calling.message(players=changed, roster=self.version_there)
        news = unpacked(calling.fetch(link, "players/", asking))
        with refusing_damage():
            if news["players"]:
                meeting.hear_of(link.club, news["players"], operator(link.club))
            self.version_here, self.version_there = link.club.version, news["roster"]
        self.sent, self.made_at = players, monotonic()
        return True
