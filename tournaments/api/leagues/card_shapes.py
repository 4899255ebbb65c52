"""A team match's card, as it is sent and as it is read."""

from typing import Any

from rest_framework import serializers

from games.refusals import Invalid
from tournaments.api.base import Shape
from tournaments.api.leagues.base import ReasonSerializer, id_field, pair_field
from tournaments.leagues.models import StoredCard
from tournaments.leagues.models.league import as_pair
from tournaments.leagues.setup import MOST_TABLES
from tournaments.ranking.league_rules import AWAY, HOME
from tournaments.ranking.team_cards import BIG_HANDS, MOST_BIG_HANDS, Lineup, TeamCard

SIDE_NAMES = ("home", "away")


class CardTableSerializer(Shape):
    legs = pair_field(help_text="Home first.")
    home = serializers.ListField(child=id_field(), default=list, max_length=2)
    away = serializers.ListField(child=id_field(), default=list, max_length=2)
    missing = serializers.ListField(
        child=serializers.ChoiceField(SIDE_NAMES),
        default=list,
        max_length=2,
        help_text="Any side that was a player short, and so lost every leg.",
    )


class BigHandSerializer(Shape):
    side = serializers.ChoiceField(SIDE_NAMES)
    player = id_field()
    points = serializers.ChoiceField(BIG_HANDS)


class TeamCardSerializer(Shape):
    tables = serializers.ListField(
        child=CardTableSerializer(), default=list, max_length=MOST_TABLES
    )
    legs = pair_field(default=None, allow_null=True, help_text="Enough where tables earn nothing.")
    hands = serializers.ListField(
        child=BigHandSerializer(), default=list, max_length=MOST_BIG_HANDS
    )
    decider = serializers.ChoiceField(
        SIDE_NAMES, default=None, allow_null=True, help_text="Who won it, in a level cup tie."
    )


class SentCardSerializer(TeamCardSerializer, ReasonSerializer):
    pass


class StoredCardSerializer(TeamCardSerializer):
    id = serializers.IntegerField()
    team = serializers.IntegerField(allow_null=True, help_text="Whose word. Null once settled.")
    walkover = serializers.ChoiceField(SIDE_NAMES, allow_null=True)


def card_from(body: dict[str, Any]) -> TeamCard:
    return TeamCard(
        tables=tuple((table["legs"][HOME], table["legs"][AWAY]) for table in body["tables"]),
        legs=as_pair(body["legs"]),
        lineups=(_lineup_from(body, "home"), _lineup_from(body, "away")),
        decider=SIDE_NAMES.index(body["decider"]) if body["decider"] else None,
    )


def card_to_data(stored: StoredCard) -> dict[str, Any]:
    card = stored.whole
    sides = list(zip(SIDE_NAMES, card.lineups, strict=True))
    tables = [
        {
            "legs": legs,
            **{name: lineup.at(position) for name, lineup in sides},
            "missing": [name for name, lineup in sides if position in lineup.missing],
        }
        for position, legs in enumerate(card.tables)
    ]
    return {
        "id": stored.id,
        "team": stored.team_id,
        "tables": tables,
        "legs": card.total if card.tables else card.legs,
        "hands": [
            {"side": name, "player": player, "points": points}
            for name, lineup in sides
            for player, points in lineup.hands
        ],
        "decider": None if card.decider is None else SIDE_NAMES[card.decider],
        "walkover": None if card.walkover is None else SIDE_NAMES[card.walkover],
    }


def _lineup_from(body: dict[str, Any], side: str) -> Lineup:
    tables = list(enumerate(body["tables"]))
    seats = [(position, player) for position, table in tables for player in table[side]]
    if len(set(seats)) < len(seats):
        raise Invalid("Nobody can be their own partner.", code="impossible_card", field="tables")
    return Lineup(
        seats=frozenset(seats),
        missing=frozenset(position for position, table in tables if side in table["missing"]),
        hands=tuple(
            (each["player"], each["points"]) for each in body["hands"] if each["side"] == side
        ),
    )
