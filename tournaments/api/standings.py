"""Standings, and the typed totals and settled ties that feed them."""

from typing import Any

from django.http import HttpResponse, HttpResponseBase
from django.utils.cache import get_conditional_response
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.negotiation import BaseContentNegotiation
from rest_framework.renderers import JSONRenderer
from rest_framework.request import Request
from rest_framework.response import Response

from tournaments.api.access import actor_of, director_of, scorer_of
from tournaments.api.base import Route, Shape, StageQuery, find_entry
from tournaments.events.lookup import find_event
from tournaments.events.models import Stage
from tournaments.events.standings.field import field_to_show
from tournaments.events.standings.table import Standings as Table
from tournaments.events.standings.table import StandingsRow, as_data, standings
from tournaments.events.standings.ties import settle_tie
from tournaments.live.copies import rendered_once
from tournaments.live.topics import EVENT_STREAM, Topic, stream_of
from tournaments.ranking.tie_breaks import DECISIONS
from tournaments.ranking.totals import Totals
from tournaments.results.totals import set_totals, spread_warning


class StandingsSerializer(Shape):
    results = serializers.SerializerMethodField()

    def get_results(self, table: Table) -> list[StandingsRow]:
        return as_data(table)


class TotalsSerializer(Shape):
    """`points`, `wins` and `spread` are needed, unless `pegged` is sent alone and alone ranks."""

    points = serializers.IntegerField(required=False)
    wins = serializers.IntegerField(required=False)
    spread = serializers.IntegerField(required=False)
    pegged = serializers.IntegerField(default=None, allow_null=True)
    skunks = serializers.IntegerField(default=None, allow_null=True)
    plus = serializers.IntegerField(default=None, allow_null=True)
    played = serializers.IntegerField(default=None, allow_null=True)
    force = serializers.BooleanField(default=False, help_text="Accept an impossible card.")


class WarningSerializer(Shape):
    warning = serializers.CharField(
        allow_null=True, help_text="Once every card is in: that the spreads do not cancel out."
    )


class TieSerializer(Shape):
    entries = serializers.ListField(
        child=serializers.IntegerField(), help_text="All who share the place, best first."
    )
    method = serializers.ChoiceField(list(DECISIONS))


class Standings(Route):
    throttle_classes = ()

    @extend_schema(parameters=[StageQuery], responses={200: StandingsSerializer, 304: None})
    def get(self, request: Request, slug: str) -> HttpResponseBase:
        """The whole table. Send the `ETag` back as `If-None-Match` to poll cheaply."""
        event = find_event(slug)
        stage = self.stage_asked_for(event)

        def body() -> str:
            table = standings(stage, field_to_show(stage))
            return bytes(JSONRenderer().render(StandingsSerializer(table).data)).decode()

        etag = f'W/"{event.state}"'
        response = get_conditional_response(request, etag=etag)
        response = response or HttpResponse(rendered_once(request, event, body), "application/json")
        response["ETag"], response["Cache-Control"] = etag, "no-cache"
        return response


class RefusalsAsJson(BaseContentNegotiation):
    """Whatever the request accepts, since a stream's reader asks only for events."""

    def select_renderer(self, request: Request, renderers: Any, format_suffix: Any = None) -> Any:
        return renderers[0], renderers[0].media_type


class Changes(Route):
    throttle_classes = ()
    content_negotiation_class = RefusalsAsJson

    @extend_schema(responses={(200, EVENT_STREAM): str})
    def get(self, request: Request, slug: str) -> HttpResponseBase:
        """Server-sent events: a `data:` line after the standings change. Fetch them then."""
        return stream_of(Topic.of_results(find_event(slug), is_public=True))


class CardTotals(Route):
    @extend_schema(parameters=[StageQuery], request=TotalsSerializer, responses=WarningSerializer)
    def put(self, request: Request, entry_id: int) -> Response:
        """Type in a paper card's totals. They stand in place of that entry's games."""
        event = find_entry(entry_id).event
        actor = scorer_of(request, event.club_id)
        stage, figures = self.stage_asked_for(event), self.body(TotalsSerializer)
        insist = figures.pop("force")
        set_totals(
            stage=stage, actor=actor, cards={entry_id: _totals(figures, stage)}, insist=insist
        )
        return Response({"warning": spread_warning(standings(stage))})

    @extend_schema(parameters=[StageQuery], responses={204: None})
    def delete(self, request: Request, entry_id: int) -> Response:
        """Clear the typed totals, so that the entry's games count again."""
        stage = self.stage_asked_for(find_entry(entry_id).event)
        set_totals(stage=stage, actor=actor_of(request), cards={entry_id: None})
        return Response(status=204)


class Ties(Route):
    @extend_schema(parameters=[StageQuery], request=TieSerializer, responses=StandingsSerializer)
    def post(self, request: Request, slug: str) -> Response:
        """Record the order that a deciding game or a draw of lots gave to level entries."""
        event = find_event(slug)
        actor = director_of(request, event.club_id)
        stage, body = self.stage_asked_for(event), self.body(TieSerializer)
        settle_tie(stage=stage, actor=actor, entry_ids=body["entries"], method=body["method"])
        return Response(StandingsSerializer(standings(stage)).data)


def _totals(figures: dict[str, Any], stage: Stage) -> Totals:
    given = {name for name, figure in figures.items() if figure is not None}
    if stage.ranks_by_pegged_alone and given == {"pegged"}:
        return Totals.of_pegs(figures["pegged"])
    if missing := [name for name in ("points", "wins", "spread") if name not in given]:
        raise serializers.ValidationError(dict.fromkeys(missing, "This field is required."))
    return Totals(**figures)
