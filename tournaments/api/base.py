"""What every route does with its body, its query and its lists."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict
from typing import Any, TypeVar

from django.db.models import QuerySet
from django.http import Http404
from django.shortcuts import get_object_or_404
from rest_framework import serializers
from rest_framework.generics import GenericAPIView
from rest_framework.response import Response

from games.prepared import prepared
from tournaments.api.access import director_of
from tournaments.events.models import Entry, Event, Fixture, Stage
from tournaments.events.play.forethought import plan_and_store
from tournaments.events.previews.consequences import confirm, preview

Shape = serializers.Serializer[Any]
Outcome = TypeVar("Outcome")


class StageQuery(Shape):
    stage = serializers.IntegerField(
        required=False,
        min_value=1,
        max_value=1_000,
        help_text="Default: the latest stage that has been drawn.",
    )


class PreviewQuery(Shape):
    preview = serializers.BooleanField(
        default=False,
        help_text="Change nothing, and reply with `{consequences: [sentence], plan}`.",
    )
    plan = serializers.CharField(
        required=False,
        max_length=100,
        help_text="From a preview. Do exactly that, or reply 409 with the new `consequences`.",
    )


def room_round_field() -> serializers.IntegerField:
    return serializers.IntegerField(
        default=None,
        allow_null=True,
        min_value=0,
        max_value=1_000_000,
        help_text="The round that the room is playing: nobody else's pairing up to it changes. "
        "0 lets an unplayed draw be made again. Default: a guess.",
    )


class Route(GenericAPIView[Any]):
    def body(self, shape: type[Shape], *, partial: bool = False) -> Any:
        return _validated(shape(data=self.request.data, partial=partial))

    def has_json(self) -> bool:
        return self.request.content_type.startswith("application/json")

    def query(self, shape: type[Shape]) -> Any:
        given = {name: value for name, value in self.request.query_params.items() if value}
        return _validated(shape(data=given))

    def page(
        self,
        items: QuerySet[Any] | Sequence[Any],
        shape: type[Shape],
        *,
        prepare: Callable[[Any], Sequence[Any]] = list,
        context: Mapping[str, Any] | None = None,
    ) -> Response:
        """One page of a list. ``prepare`` turns just that page's rows into what is shown."""
        shown = prepare(self.paginate_queryset(items))  # type: ignore[arg-type]
        return self.get_paginated_response(
            shape(shown, many=True, context=dict(context or {})).data
        )

    def do(
        self, event: Event, change: Callable[[], Outcome], reply: Callable[[Outcome], Response]
    ) -> Response:
        """Make a change, or only say what it would do if the query asks for a preview."""
        query = self.query(PreviewQuery)
        if not (query["preview"] or "plan" in query):
            return reply(plan_and_store(change) if self._plans_before_storing() else change())
        actor = director_of(self.request, event.club_id)
        if query["preview"]:
            return Response(asdict(preview(event, actor, change)))
        return reply(confirm(event, actor, change, query["plan"]))

    def _plans_before_storing(self) -> bool:
        return hasattr(getattr(self, str(self.request.method).lower()), "plans_before_storing")

    def stage_asked_for(self, event: Event) -> Stage:
        number = self.query(StageQuery).get("stage")
        return get_object_or_404(event.stages, number=number) if number else event.current_stage


def find_entry(entry_id: int) -> Entry:
    return get_object_or_404(Entry.objects.select_related("event"), pk=entry_id)


def find_fixture(match_id: int) -> Fixture:
    for fixture in _with_its_event(match_id):
        return fixture
    raise Http404


@prepared
def _with_its_event(match_id: int) -> QuerySet[Fixture]:
    return Fixture.objects.select_related("stage__event").filter(pk=match_id).order_by()


def _validated(serializer: Shape) -> Any:
    serializer.is_valid(raise_exception=True)
    return serializer.validated_data
