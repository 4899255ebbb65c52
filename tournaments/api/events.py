"""Events, from setting one up to finishing it."""

from functools import partial
from typing import Any

from django.db import transaction
from django.utils import timezone
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from tournaments.api.access import actor_of, club_of, director_of
from tournaments.api.base import PreviewQuery, Route, Shape
from tournaments.api.counting import CountedSerializer
from tournaments.api.plan_changes import EventChangeSerializer, check_only_changeable
from tournaments.api.plans import EventSerializer, NewEventSerializer, event_plan
from tournaments.api.signup_terms import apply_terms
from tournaments.clubs import history
from tournaments.clubs.actors import Actor
from tournaments.events.lookup import find_event
from tournaments.events.models import Event
from tournaments.events.play import drawing, finishing
from tournaments.events.play.highlights import highlights
from tournaments.events.setup import editing
from tournaments.events.setup.consolation import open_consolation
from tournaments.events.setup.plans import EVENT_FIELDS
from tournaments.idempotency import plans_before_storing
from tournaments.seasons.series import named_series
from tournaments.signups.event_changes import delete_event
from tournaments.signups.places import keeping_the_list


class DrawSerializer(Shape):
    redo = serializers.BooleanField(
        default=False, help_text="Replace a draw that has no results yet."
    )


class HistorySerializer(Shape):
    id = serializers.IntegerField()
    at = serializers.DateTimeField()
    who = serializers.CharField()
    what = serializers.CharField()
    before = serializers.CharField()
    after = serializers.CharField()
    why = serializers.CharField()


class HighlightSerializer(Shape):
    match = serializers.IntegerField(source="game.match_id")
    game = serializers.IntegerField(source="game.number")
    entry = serializers.IntegerField(source="counter.entry")
    name = serializers.CharField(source="counter.name")
    count = CountedSerializer(source="counted")


class Events(Route):
    @extend_schema(responses=EventSerializer(many=True))
    def get(self, request: Request) -> Response:
        """List events, newest first: a director's own club's, or else all public ones."""
        events = Event.objects.select_related("club", "signup_list").prefetch_related("stages")
        clubs = actor_of(request).clubs
        return self.page(
            events.filter(club__in=clubs) if clubs else events.public(), EventSerializer
        )

    @extend_schema(request=NewEventSerializer, responses={201: EventSerializer})
    def post(self, request: Request) -> Response:
        """Set up an event."""
        club = club_of(request)
        with timezone.override(club.zone):
            body = self.body(NewEventSerializer)
        with transaction.atomic():
            plan = event_plan(body, club)
            event = editing.create_event(club=club, actor=actor_of(request), plan=plan)
            apply_terms(event, actor_of(request), body)
        return Response(EventSerializer(find_event(event.slug)).data, status=201)


class OneEvent(Route):
    serializer_class = EventSerializer

    def get(self, request: Request, slug: str) -> Response:
        """Read an event and its rules."""
        return _reply(slug)

    @extend_schema(parameters=[PreviewQuery], request=EventChangeSerializer)
    @plans_before_storing
    def patch(self, request: Request, slug: str) -> Response:
        """Change an event's listing, or the number of games or rounds still to come.

        Any other field is 400, unless it is sent as it stands.
        """
        event = find_event(slug)
        actor = director_of(request, event.club_id)
        with timezone.override(event.club.zone):
            body = self.body(EventChangeSerializer, partial=True)
        check_only_changeable(request.data, event)
        change = partial(_change, event, actor, body)
        return self.do(event, change, lambda _: _reply(slug))

    def delete(self, request: Request, slug: str) -> Response:
        """Delete an event that has no results, or one that was imported."""
        delete_event(event=find_event(slug), actor=actor_of(request))
        return Response(status=204)


class Draw(Route):
    @extend_schema(parameters=[PreviewQuery], request=DrawSerializer, responses=EventSerializer)
    @plans_before_storing
    def post(self, request: Request, slug: str) -> Response:
        """Draw the first stage, the next Swiss round or the next stage.

        409 while results are missing, or a tie across the cut is unsettled. Only with its `plan`
        are a preview's lots drawn again.
        """
        event = find_event(slug)
        actor = director_of(request, event.club_id)
        change = partial(drawing.draw, event=event, actor=actor, **self.body(DrawSerializer))
        return self.do(event, change, lambda _: _reply(slug))

    @extend_schema(parameters=[PreviewQuery], responses=EventSerializer)
    def delete(self, request: Request, slug: str) -> Response:
        """Undo the latest draw, if nothing in it has been played."""
        event = find_event(slug)
        change = partial(drawing.undo_draw, event=event, actor=director_of(request, event.club_id))
        return self.do(event, change, lambda _: _reply(slug))


class Consolation(Route):
    @extend_schema(request=None, responses={201: EventSerializer})
    def post(self, request: Request, slug: str) -> Response:
        """Open a second event, undrawn, for those who are out of this one."""
        consolation = open_consolation(event=find_event(slug), actor=actor_of(request))
        return Response(EventSerializer(consolation).data, status=201)


class Finish(Route):
    @extend_schema(parameters=[PreviewQuery], request=None, responses=EventSerializer)
    def post(self, request: Request, slug: str) -> Response:
        """Make the standings final. 409, naming them, while tables are still out."""
        event = find_event(slug)
        change = partial(
            finishing.finish_event, event=event, actor=director_of(request, event.club_id)
        )
        return self.do(event, change, lambda _: _reply(slug))


class Reopen(Route):
    @extend_schema(parameters=[PreviewQuery], request=None, responses=EventSerializer)
    def post(self, request: Request, slug: str) -> Response:
        """Reopen a finished event."""
        event = find_event(slug)
        change = partial(
            finishing.reopen_event, event=event, actor=director_of(request, event.club_id)
        )
        return self.do(event, change, lambda _: _reply(slug))


class Counts(Route):
    @extend_schema(responses=HighlightSerializer(many=True))
    def get(self, request: Request, slug: str) -> Response:
        """List the counts that were verified on the pegboard or by the judge."""
        return self.page(highlights(find_event(slug)).counts, HighlightSerializer)


class EventHistory(Route):
    @extend_schema(responses=HistorySerializer(many=True))
    def get(self, request: Request, slug: str) -> Response:
        """List every change, newest first. Directors only."""
        event = find_event(slug)
        director_of(request, event.club_id)
        rows = event.club.history.filter(event_id=event.id).select_related("user")
        return self.page(
            rows, HistorySerializer, prepare=lambda page: history.read(page, event.club_id)
        )


def _reply(slug: str) -> Response:
    return Response(EventSerializer(find_event(slug)).data)


def _change(event: Event, actor: Actor, body: dict[str, Any]) -> None:
    if body.get("series", event.series) != event.series:
        body = body | {"series": named_series(event.club, body["series"])}
    with keeping_the_list(event):
        editing.amend_event(
            event=event,
            actor=actor,
            own_fields={name: body[name] for name in EVENT_FIELDS if name in body},
            stage_fields=body.get("stages"),
            room_round=body.get("room_round"),
        )
        apply_terms(event, actor, body)
