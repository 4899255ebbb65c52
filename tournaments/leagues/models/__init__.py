from tournaments.leagues.models.cards import Appearance, BigHand, DraftCard, StoredCard
from tournaments.leagues.models.fixture import Cup, LeagueFixture, Status
from tournaments.leagues.models.league import Division, League
from tournaments.leagues.models.team import Deduction, SquadPlace, Team, TeamNotice

__all__ = [
    "Appearance",
    "BigHand",
    "Cup",
    "Deduction",
    "Division",
    "DraftCard",
    "League",
    "LeagueFixture",
    "SquadPlace",
    "Status",
    "StoredCard",
    "Team",
    "TeamNotice",
]
