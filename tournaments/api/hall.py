"""The room: announcements, the round clock, the timetable and calls for the director."""

from types import SimpleNamespace
from typing import Any

from django.utils import timezone
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from games.refusals import Conflict
from tournaments.api.access import director_of, key_holder_of, scorer_of
from tournaments.api.base import Route, Shape
from tournaments.clubs.models import LINE_LENGTH, NAME_LENGTH
from tournaments.clubs.names import with_initials
from tournaments.events.lookup import find_event
from tournaments.events.models import Event
from tournaments.events.models.event import LONGEST_ROUND
from tournaments.hall import announcements, breaks, calls, clock
from tournaments.hall.timetable import timetable_of


def _round(**options: Any) -> serializers.IntegerField:
    return serializers.IntegerField(min_value=1, max_value=10_000, **options)


class AnnouncementSerializer(Shape):
    text = serializers.CharField(max_length=LINE_LENGTH)
    minutes = serializers.IntegerField(
        default=announcements.USUAL_MINUTES,
        min_value=1,
        max_value=announcements.MOST_MINUTES,
        write_only=True,
    )
    ends_at = serializers.DateTimeField(read_only=True)


class ClockSerializer(Shape):
    round = serializers.IntegerField(allow_null=True, help_text="Null until it is started.")
    seconds_left = serializers.FloatField(allow_null=True)
    paused = serializers.BooleanField()


class ClockActionSerializer(Shape):
    action = serializers.ChoiceField(["add", *clock.PLAIN_ACTIONS])
    round = _round(required=False, help_text="Default: the next to start, or the one on the clock.")
    minutes = serializers.IntegerField(
        default=1, min_value=-LONGEST_ROUND, max_value=LONGEST_ROUND, help_text="To add."
    )


class BreakSerializer(Shape):
    after_round = _round()
    minutes = serializers.IntegerField(
        min_value=0, max_value=breaks.LONGEST_BREAK, help_text="0 removes it."
    )
    name = serializers.CharField(default="", allow_blank=True, max_length=NAME_LENGTH)


class TimetableItemSerializer(Shape):
    name = serializers.CharField()
    starts_at = serializers.DateTimeField()
    is_a_break = serializers.BooleanField()


class TimetableSerializer(Shape):
    breaks = BreakSerializer(many=True)
    items = TimetableItemSerializer(many=True, help_text="What is still to come.")
    ends_at = serializers.DateTimeField(allow_null=True, help_text="At the pace so far.")


class CallSerializer(Shape):
    id = serializers.IntegerField(read_only=True)
    entry = serializers.IntegerField(source="entry_id", read_only=True)
    match = serializers.IntegerField(source="match_id", read_only=True, allow_null=True)
    table = serializers.IntegerField(read_only=True, allow_null=True)
    about_a_count = serializers.BooleanField(source="is_about_a_count", default=False)


class Announcements(Route):
    @extend_schema(responses=AnnouncementSerializer(many=True))
    def get(self, request: Request, slug: str) -> Response:
        """List what is being announced, which is one thing or nothing."""
        return self.page(_announced(slug), AnnouncementSerializer)

    @extend_schema(request=AnnouncementSerializer, responses={201: AnnouncementSerializer})
    def post(self, request: Request, slug: str) -> Response:
        """Put an announcement on the TV and every phone, in place of any other."""
        event = find_event(slug)
        actor = director_of(request, event.club_id)
        announcements.announce(event=event, actor=actor, **self.body(AnnouncementSerializer))
        return Response(AnnouncementSerializer(_announced(slug)[0]).data, status=201)

    @extend_schema(responses={204: None})
    def delete(self, request: Request, slug: str) -> Response:
        """Take the announcement down."""
        announcements.take_down(event=find_event(slug), actor=key_holder_of(request))
        return Response(status=204)


class Clock(Route):
    serializer_class = ClockSerializer

    def get(self, request: Request, slug: str) -> Response:
        """Read the round clock."""
        return _clock_reply(slug)

    @extend_schema(request=ClockActionSerializer)
    def post(self, request: Request, slug: str) -> Response:
        """Start a round, pause or resume it, add time, put the clock away or take back a start."""
        event = find_event(slug)
        actor = scorer_of(request, event.club_id)
        body = self.body(ClockActionSerializer)
        number = body.get("round") or _usual_round(event, body["action"])
        clock.act(
            event=event, actor=actor, action=body["action"], number=number, minutes=body["minutes"]
        )
        return _clock_reply(slug)


class Timetable(Route):
    serializer_class = TimetableSerializer

    def get(self, request: Request, slug: str) -> Response:
        """Read the rounds and breaks still to come, and the expected finish."""
        return _timetable_reply(slug)

    @extend_schema(request=BreakSerializer)
    def post(self, request: Request, slug: str) -> Response:
        """Set or remove the break after one round."""
        event = find_event(slug)
        actor = director_of(request, event.club_id)
        body = self.body(BreakSerializer)
        if body["minutes"]:
            breaks.set_break(event=event, actor=actor, **body)
        else:
            breaks.remove_break(event=event, actor=actor, after_round=body["after_round"])
        return _timetable_reply(slug)


class Calls(Route):
    @extend_schema(responses=CallSerializer(many=True))
    def get(self, request: Request, slug: str) -> Response:
        """List the calls that are waiting, oldest first. Directors and scorers only."""
        event = find_event(slug)
        scorer_of(request, event.club_id)
        return self.page([each.call for each in calls.calls_waiting(event)], CallSerializer)

    @extend_schema(request=CallSerializer, responses={201: CallSerializer})
    def post(self, request: Request, slug: str) -> Response:
        """Call the director, with a player's key."""
        event, body = find_event(slug), self.body(CallSerializer)
        call = calls.call_the_director(event=event, actor=key_holder_of(request), **body)
        return Response(CallSerializer(call).data, status=201)


class OneCall(Route):
    @extend_schema(responses={204: None})
    def delete(self, request: Request, slug: str, call_id: int) -> Response:
        """Answer a call. The player is told that someone is on the way."""
        calls.answer_call(event=find_event(slug), actor=key_holder_of(request), call_id=call_id)
        return Response(status=204)


def _announced(slug: str) -> list[dict[str, Any]]:
    event = find_event(slug)
    text = announcements.announcement_in(event)
    said = {"text": with_initials(text, event.club_id), "ends_at": event.announcement_ends_at}
    return [said] if text else []


def _usual_round(event: Event, action: str) -> int:
    stage = event.current_stage
    running = clock.clock_of(stage)
    number = clock.next_round_to_time(stage) if action == "start" else running and running.number
    if not number:
        raise Conflict("There is no round to do that to.", code="no_round")
    return number


def _clock_reply(slug: str) -> Response:
    running = clock.clock_of(find_event(slug).current_stage)
    if running is None or running.is_put_away:
        return Response({"round": None, "seconds_left": None, "paused": False})
    left = running.left_at(timezone.now()).total_seconds()
    return Response(
        {"round": running.number, "seconds_left": left, "paused": bool(running.paused_at)}
    )


def _timetable_reply(slug: str) -> Response:
    event = find_event(slug)
    timetable = timetable_of(event)
    known = {"items": timetable.items, "ends_at": timetable.ends_at} if timetable else {}
    shown = {"breaks": event.breaks.all(), "items": [], "ends_at": None, **known}
    return Response(TimetableSerializer(SimpleNamespace(**shown)).data)
