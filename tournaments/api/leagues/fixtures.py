"""Fixtures and their cards."""

from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar

from drf_spectacular.utils import extend_schema, extend_schema_field
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from tournaments.api.access import actor_of, key_holder_of
from tournaments.api.base import PreviewQuery, Shape
from tournaments.api.leagues.base import (
    LeagueRoute,
    ReasonSerializer,
    find_fixture,
    find_league,
    id_field,
    no_content,
    pair_field,
)
from tournaments.api.leagues.card_shapes import (
    SentCardSerializer,
    StoredCardSerializer,
    card_from,
    card_to_data,
)
from tournaments.clubs.actors import Actor
from tournaments.clubs.models import LINE_LENGTH
from tournaments.leagues import captains_cards, rearranging, rulings
from tournaments.leagues.book import read_book
from tournaments.leagues.captains import own_team
from tournaments.leagues.models import LeagueFixture, Status

Method = TypeVar("Method", bound=Callable[..., Response])


class LeagueFixtureSerializer(Shape):
    id = serializers.IntegerField()
    date = serializers.DateField(allow_null=True, help_text="Null while postponed to no date.")
    home = serializers.IntegerField(source="home_id", allow_null=True)
    away = serializers.IntegerField(source="away_id", allow_null=True)
    status = serializers.ChoiceField(Status.values)
    drawn_for = serializers.DateField()
    legs = pair_field(source="score.legs", allow_null=True, help_text="Null if nothing counts.")
    tables = pair_field(source="score.tables", allow_null=True)


class FixtureWithCardsSerializer(LeagueFixtureSerializer):
    cards = serializers.SerializerMethodField(
        help_text="The one that counts. Its captains and the secretary also get any in dispute."
    )

    @extend_schema_field(StoredCardSerializer(many=True))
    def get_cards(self, fixture: LeagueFixture) -> list[dict[str, Any]]:
        actor = self.context["actor"]
        is_a_party = actor.team_ids & {fixture.home_id, fixture.away_id}
        sees_all = is_a_party or actor.directs(fixture.league.club_id)
        cards = fixture.cards.values()
        return [card_to_data(card) for card in cards if sees_all or card == fixture.result]


class NewFixtureSerializer(Shape):
    home = id_field()
    away = id_field()
    date = serializers.DateField()


class PostponementSerializer(ReasonSerializer):
    date = serializers.DateField(allow_null=True)


class SwapEndsSerializer(ReasonSerializer):
    with_return = serializers.BooleanField(default=False, help_text="Swap the return match too.")


class WalkoverSerializer(ReasonSerializer):
    to = id_field(help_text="The team that wins.")


class ConfirmationSerializer(Shape):
    card = id_field(help_text="The id of the card that was read. 409 if it has been replaced.")


class ObjectionSerializer(Shape):
    reason = serializers.CharField(max_length=LINE_LENGTH)


def _previewed(request: type[Shape] | None) -> Callable[[Method], Method]:
    return extend_schema(
        parameters=[PreviewQuery], request=request, responses=FixtureWithCardsSerializer
    )


class FixtureRoute(LeagueRoute):
    def reply(self, fixture: LeagueFixture, status: int = 200) -> Response:
        context = {"actor": actor_of(self.request)}
        return Response(FixtureWithCardsSerializer(fixture, context=context).data, status=status)

    def rule(
        self,
        fixture_id: int,
        service: Callable[..., LeagueFixture],
        shape: type[Shape],
        **named: str,
    ) -> Response:
        """As the secretary. ``named`` gives the service's name for any field that differs."""
        fixture = find_fixture(fixture_id)
        actor = self.secretary_of(fixture.league)
        body = {named.get(field, field): value for field, value in self.body(shape).items()}
        change = partial(service, fixture=fixture, actor=actor, **body)
        return self.carry_out(fixture.league, change, self.reply)

    def captain_of(self, fixture: LeagueFixture) -> Actor:
        """Asked before the body is read."""
        actor = key_holder_of(self.request)
        own_team(fixture, actor)
        return actor


class Fixtures(FixtureRoute):
    @extend_schema(responses=LeagueFixtureSerializer(many=True))
    def get(self, request: Request, league_slug: str) -> Response:
        """List a league's fixtures by date. Byes and cup ties are not listed."""
        return self.page(
            read_book(find_league(league_slug)).league_fixtures, LeagueFixtureSerializer
        )

    @extend_schema(
        parameters=[PreviewQuery],
        request=NewFixtureSerializer,
        responses={201: FixtureWithCardsSerializer},
    )
    def post(self, request: Request, league_slug: str) -> Response:
        """Add one fixture."""
        league = find_league(league_slug)
        actor, body = self.secretary_of(league), self.body(NewFixtureSerializer)
        match = {"home_id": body["home"], "away_id": body["away"], "day": body["date"]}
        change = partial(rearranging.add_fixture, league=league, actor=actor, **match)
        return self.carry_out(league, change, partial(self.reply, status=201))


class OneFixture(FixtureRoute):
    @extend_schema(responses=FixtureWithCardsSerializer)
    def get(self, request: Request, fixture_id: int) -> Response:
        """Read a fixture or a cup tie, with its card."""
        return self.reply(find_fixture(fixture_id))

    @_previewed(PostponementSerializer)
    def patch(self, request: Request, fixture_id: int) -> Response:
        """Move it to another date or, with null, postpone it."""
        return self.rule(fixture_id, rearranging.move_fixture, PostponementSerializer, date="day")

    @extend_schema(parameters=[PreviewQuery], responses={204: None})
    def delete(self, request: Request, fixture_id: int) -> Response:
        """Remove a fixture that has no card."""
        fixture = find_fixture(fixture_id)
        actor = self.secretary_of(fixture.league)
        change = partial(rearranging.remove_fixture, fixture=fixture, actor=actor)
        return self.carry_out(fixture.league, change, no_content)


class SwapEnds(FixtureRoute):
    @_previewed(SwapEndsSerializer)
    def post(self, request: Request, fixture_id: int) -> Response:
        """Swap home and away. Each team keeps its own legs."""
        return self.rule(fixture_id, rearranging.swap_home_and_away, SwapEndsSerializer)


class Walkover(FixtureRoute):
    @_previewed(WalkoverSerializer)
    def post(self, request: Request, fixture_id: int) -> Response:
        """Give the match to one team, by the league's walkover score."""
        return self.rule(fixture_id, rulings.give_walkover, WalkoverSerializer, to="team_id")


class Void(FixtureRoute):
    @_previewed(ReasonSerializer)
    def post(self, request: Request, fixture_id: int) -> Response:
        """Declare it void. Its cards are kept."""
        return self.rule(fixture_id, partial(rulings.set_void, is_void=True), ReasonSerializer)

    @_previewed(None)
    def delete(self, request: Request, fixture_id: int) -> Response:
        """Restore it."""
        return self.rule(fixture_id, partial(rulings.set_void, is_void=False), ReasonSerializer)


class Card(FixtureRoute):
    @_previewed(SentCardSerializer)
    def put(self, request: Request, fixture_id: int) -> Response:
        """Send a card. The secretary's settles it; a captain's is weighed against the other's.

        Players who are in no squad of the league are signed.
        """
        fixture, actor = find_fixture(fixture_id), key_holder_of(request)
        is_secretary = actor.directs(fixture.league.club_id)
        if not is_secretary:
            self.captain_of(fixture)
        body = self.body(SentCardSerializer)
        service = rulings.enter_card if is_secretary else captains_cards.send_card
        change = partial(
            service, fixture=fixture, actor=actor, card=card_from(body), reason=body["reason"]
        )
        return self.carry_out(fixture.league, change, self.reply)

    @_previewed(None)
    def delete(self, request: Request, fixture_id: int) -> Response:
        """The secretary clears the result. A captain takes back what nobody has agreed to."""
        fixture, actor = find_fixture(fixture_id), key_holder_of(request)
        if actor.directs(fixture.league.club_id):
            return self.rule(fixture_id, rulings.clear_result, ReasonSerializer)
        change = partial(captains_cards.take_back_card, fixture=fixture, actor=actor)
        return self.carry_out(fixture.league, change, self.reply)


class Confirm(FixtureRoute):
    @extend_schema(request=ConfirmationSerializer, responses=FixtureWithCardsSerializer)
    def post(self, request: Request, fixture_id: int) -> Response:
        """As a captain, accept the other's card. Sending the same score does so too."""
        fixture = find_fixture(fixture_id)
        actor, card_id = self.captain_of(fixture), self.body(ConfirmationSerializer)["card"]
        return self.reply(
            captains_cards.confirm_card(fixture=fixture, actor=actor, card_id=card_id)
        )


class Dispute(FixtureRoute):
    @extend_schema(request=ObjectionSerializer, responses=FixtureWithCardsSerializer)
    def post(self, request: Request, fixture_id: int) -> Response:
        """As a captain, dispute a card in words. Sending a different score does so too."""
        fixture = find_fixture(fixture_id)
        actor, body = self.captain_of(fixture), self.body(ObjectionSerializer)
        return self.reply(captains_cards.dispute_card(fixture=fixture, actor=actor, **body))
