"""Matches, and the rulings that end one without a score."""

from collections.abc import Callable
from functools import partial
from typing import Any

from drf_spectacular.utils import extend_schema, extend_schema_field
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from games.models import Game, Match
from tournaments.api.access import actor_of, director_of, scorer_of
from tournaments.api.base import PreviewQuery, Route, Shape, find_fixture
from tournaments.api.games import ChangeSerializer, GameSerializer
from tournaments.events.entries.names import entry_names
from tournaments.events.lookup import find_event
from tournaments.events.models import Fixture
from tournaments.events.play import schedule
from tournaments.results import open_play, outcomes
from tournaments.results.match_scores import submit_match_score

STATUSES = ("waiting", "ready", "done")


class SideSerializer(Shape):
    entry = serializers.IntegerField(allow_null=True)
    entries = serializers.ListField(
        child=serializers.IntegerField(),
        help_text="Two where partners change. `entry` is the first.",
    )
    name = serializers.CharField()
    counts = serializers.BooleanField(help_text="False in a player's extra game.")
    seat = serializers.IntegerField(allow_null=True)


class MatchSerializer(Shape):
    id = serializers.IntegerField(source="match.id")
    stage = serializers.IntegerField(source="fixture.stage.number")
    bracket = serializers.CharField(source="fixture.bracket")
    round = serializers.IntegerField(source="fixture.round")
    table = serializers.IntegerField(source="fixture.table", allow_null=True)
    place = serializers.CharField(source="fixture.place")
    date = serializers.DateField(
        source="fixture.played_on", allow_null=True, help_text="In open play."
    )
    first_to = serializers.IntegerField(source="match.first_to", allow_null=True)
    score = serializers.ListField(
        child=serializers.IntegerField(), source="match.score", help_text="Credits so far."
    )
    status = serializers.SerializerMethodField()
    outcome = serializers.SerializerMethodField()
    sides = SideSerializer(many=True)
    games = serializers.SerializerMethodField()
    winner = serializers.IntegerField(source="winner.entry", allow_null=True)
    winning_side = serializers.IntegerField(source="match.winning_side", allow_null=True)

    @extend_schema_field(serializers.ChoiceField(STATUSES))
    def get_status(self, table: schedule.Table) -> str:
        return "done" if table.match.is_done else "waiting" if table.is_waiting else "ready"

    @extend_schema_field(serializers.ChoiceField(Match.Outcome.values, allow_null=True))
    def get_outcome(self, table: schedule.Table) -> str | None:
        return table.match.outcome or None

    @extend_schema_field(GameSerializer(many=True))
    def get_games(self, table: schedule.Table) -> Any:
        begun = [game for game in table.match.stored_games if _has_begun(game)]
        return GameSerializer(begun, many=True).data


class MatchQuery(Shape):
    status = serializers.ChoiceField(STATUSES, required=False)
    stage = serializers.IntegerField(required=False, min_value=1, max_value=1_000)
    round = serializers.IntegerField(required=False, min_value=1, max_value=1_000_000)


class ForfeitSerializer(ChangeSerializer):
    side = serializers.IntegerField(allow_null=True, help_text="Who did not show; null for both.")


class MatchScoreSerializer(ChangeSerializer):
    score = serializers.ListField(
        child=serializers.IntegerField(), max_length=2, help_text="Games won by each side."
    )


class NewMatchSerializer(Shape):
    entries = serializers.ListField(
        child=serializers.IntegerField(min_value=1, max_value=2**63 - 1), min_length=2, max_length=2
    )
    date = serializers.DateField(default=None, allow_null=True, help_text="Default: today.")
    rematch = serializers.BooleanField(
        default=False, help_text="It is a new game, even if the other side has just entered one."
    )


class MatchDateSerializer(Shape):
    date = serializers.DateField()


class Matches(Route):
    @extend_schema(parameters=[MatchQuery], responses=MatchSerializer(many=True))
    def get(self, request: Request, slug: str) -> Response:
        """List an event's matches, by stage and round."""
        event = find_event(slug)
        query = self.query(MatchQuery)
        fixtures = Fixture.objects.filter(is_needed=True).order_by("stage_id", "round", "match_id")
        if "status" in query:
            fixtures = getattr(fixtures, query["status"])()
        if "stage" in query:
            fixtures = fixtures.filter(stage__number=query["stage"])
        if "round" in query:
            fixtures = fixtures.filter(round=query["round"])
        names, listed = entry_names(event), fixtures.filter(stage__event=event).in_full()
        return self.page(
            listed.prefetch_related("match__game_rows__moves"),  # type: ignore[misc]
            MatchSerializer,
            prepare=lambda page: schedule.tables(page, names),
        )

    @extend_schema(
        request=NewMatchSerializer, responses={200: MatchSerializer, 201: MatchSerializer}
    )
    def post(self, request: Request, slug: str) -> Response:
        """In open play, say who plays whom. If the other side has done so, it is that game: 200."""
        event, actor, body = find_event(slug), actor_of(request), self.body(NewMatchSerializer)
        fixture, is_new = open_play.find_or_add_game(
            event=event,
            actor=actor,
            entry_ids=body["entries"],
            played_on=body["date"],
            rematch=body["rematch"],
        )
        return Response(_reply(fixture.pk).data, status=201 if is_new else 200)


class OneMatch(Route):
    @extend_schema(responses=MatchSerializer)
    def get(self, request: Request, match_id: int) -> Response:
        """Read a match."""
        return _reply(match_id)

    @extend_schema(request=MatchDateSerializer, responses=MatchSerializer)
    def patch(self, request: Request, match_id: int) -> Response:
        """In open play, correct a game's date."""
        fixture = find_fixture(match_id)
        actor = scorer_of(request, fixture.stage.event.club_id)
        day = self.body(MatchDateSerializer)["date"]
        open_play.change_day(fixture=fixture, actor=actor, played_on=day)
        return _reply(match_id)

    @extend_schema(responses={204: None})
    def delete(self, request: Request, match_id: int) -> Response:
        """In open play, take off a game that has no score."""
        open_play.take_off_game(fixture=find_fixture(match_id), actor=actor_of(request))
        return Response(status=204)


class MatchScore(Route):
    @extend_schema(
        parameters=[PreviewQuery], request=MatchScoreSerializer, responses=MatchSerializer
    )
    def put(self, request: Request, match_id: int) -> Response:
        """Report a whole match as its score in games, where spread does not rank."""
        body = self.body(MatchScoreSerializer)
        fixture = find_fixture(match_id)
        change = partial(submit_match_score, fixture=fixture, actor=actor_of(request), **body)
        return self.do(fixture.stage.event, change, lambda _: _reply(match_id))


class Ruling(Route):
    def rule(self, match_id: int, service: Callable[..., None], shape: type[Shape]) -> Response:
        fixture = find_fixture(match_id)
        actor = director_of(self.request, fixture.stage.event.club_id)
        change = partial(service, fixture=fixture, actor=actor, **self.body(shape))
        return self.do(fixture.stage.event, change, lambda _: _reply(match_id))


class Forfeit(Ruling):
    @extend_schema(parameters=[PreviewQuery], request=ForfeitSerializer, responses=MatchSerializer)
    def post(self, request: Request, match_id: int) -> Response:
        """Record a no-show, or two."""
        return self.rule(match_id, outcomes.forfeit, ForfeitSerializer)


class CallOff(Ruling):
    @extend_schema(parameters=[PreviewQuery], request=ChangeSerializer, responses=MatchSerializer)
    def post(self, request: Request, match_id: int) -> Response:
        """Call a match off. It counts for nobody, and the event can finish without it."""
        return self.rule(match_id, outcomes.call_off, ChangeSerializer)


class Clear(Ruling):
    @extend_schema(parameters=[PreviewQuery], request=ChangeSerializer, responses=MatchSerializer)
    def post(self, request: Request, match_id: int) -> Response:
        """Take a result back, so that the match waits to be played."""
        return self.rule(match_id, outcomes.clear_result, ChangeSerializer)


def _has_begun(game: Game) -> bool:
    return bool(game.has_result or game.standing_reports or game.moves.all())


def _reply(match_id: int) -> Response:
    return Response(MatchSerializer(schedule.table(find_fixture(match_id))).data)
