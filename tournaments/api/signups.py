"""Sign-ups: open to all, and managed by the director."""

from functools import partial
from typing import Any

from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from tournaments.api.access import actor_of, director_of, key_holder_of
from tournaments.api.base import PreviewQuery, Route, Shape, room_round_field
from tournaments.api.entries import LARGEST_ID, EntrySerializer, entry_reply
from tournaments.clubs.actors import Actor
from tournaments.clubs.models import NAME_LENGTH, PHONE_LENGTH
from tournaments.erasing import erase_sign_up
from tournaments.events.lookup import find_event
from tournaments.events.privacy import check_may_see
from tournaments.idempotency import HEADER, plans_before_storing
from tournaments.rate_limits import client_address
from tournaments.signups import managing, signing_up
from tournaments.signups.arriving import arrive
from tournaments.signups.models import SignUp
from tournaments.signups.overview import Row, rows_of
from tournaments.signups.places import changing
from tournaments.signups.signing_up import Details

DETAILS = ("name", "partner", "email", "phone")


class DetailsSerializer(Shape):
    name = serializers.CharField(max_length=NAME_LENGTH)
    partner = serializers.CharField(
        default="",
        allow_blank=True,
        allow_null=True,
        max_length=NAME_LENGTH,
        help_text="In a partnership event. Without one, they want a partner.",
    )
    email = serializers.EmailField(default="", allow_blank=True, allow_null=True, max_length=254)
    phone = serializers.CharField(
        default="", allow_blank=True, allow_null=True, max_length=PHONE_LENGTH
    )


class SignUpSerializer(DetailsSerializer):
    id = serializers.IntegerField()
    status = serializers.ChoiceField(SignUp.Status.values)
    key = serializers.CharField(help_text="For `Authorization: Signup <key>`.")
    position = serializers.IntegerField(allow_null=True, help_text="On the waiting list, from 1.")
    event = serializers.SlugField(source="event.slug")


class ListedSerializer(SignUpSerializer):
    paid = serializers.IntegerField(help_text="In cents.")
    arrived = serializers.BooleanField()

    def to_representation(self, row: Row) -> dict[str, Any]:
        own = {
            name: getattr(row.signup, name) for name in (*DETAILS, "id", "status", "key", "event")
        }
        more = {"position": row.position, "paid": row.paid, "arrived": row.is_here}
        return super().to_representation(own | more)


class SignUpChangeSerializer(DetailsSerializer):
    status = serializers.ChoiceField(["in"], help_text="Give them a place, even past the cap.")
    ahead_of = serializers.IntegerField(
        min_value=1, max_value=LARGEST_ID, help_text="Another sign-up on the waiting list."
    )
    paid_ahead = serializers.BooleanField()


class ArrivalSerializer(Shape):
    players = serializers.ListField(
        child=serializers.IntegerField(min_value=0, max_value=LARGEST_ID, allow_null=True),
        default=list,
        max_length=2,
        help_text="After a 409 `who_is_it`: for each name, a player's id or 0 for someone new.",
    )
    partner = serializers.CharField(
        default="", allow_blank=True, max_length=NAME_LENGTH, help_text="For one who wanted one."
    )
    room_round = room_round_field()


class MessageSerializer(Shape):
    text = serializers.CharField(max_length=managing.LONGEST_MESSAGE)


class SignUps(Route):
    permission_classes = ()

    @extend_schema(responses=ListedSerializer(many=True))
    def get(self, request: Request, slug: str) -> Response:
        """List the sign-ups, in the order that they came. Directors only."""
        event = find_event(slug)
        director_of(request, event.club_id)
        return self.page(rows_of(event), ListedSerializer)

    @extend_schema(request=DetailsSerializer, responses={201: SignUpSerializer})
    def post(self, request: Request, slug: str) -> Response:
        """Sign up, with no key. 409 once sign-ups have closed, except for a director."""
        event, actor = find_event(slug), actor_of(request)
        check_may_see(event, actor)
        details = _details(self.body(DetailsSerializer))
        if actor.directs(event.club_id):
            signup = signing_up.add_to_the_list(event=event, actor=actor, details=details)
        else:
            signup = signing_up.sign_up(
                event=event,
                details=details,
                network=client_address(request),
                browser=request.headers.get(HEADER, ""),
            )
        return Response(SignUpSerializer(signup).data, status=201)


class OneSignUp(Route):
    serializer_class = SignUpSerializer

    def get(self, request: Request, signup_id: int) -> Response:
        """Read a sign-up, with its own key or a director's token."""
        return Response(SignUpSerializer(_own(request, signup_id)).data)

    @extend_schema(request=SignUpChangeSerializer)
    def patch(self, request: Request, signup_id: int) -> Response:
        """Change a sign-up's details, its turn or whether it has paid. Directors only."""
        signup = _own(request, signup_id)
        actor = director_of(request, signup.event.club_id)
        _change(signup, actor, self.body(SignUpChangeSerializer, partial=True))
        return Response(SignUpSerializer(_own(request, signup_id)).data)

    def delete(self, request: Request, signup_id: int) -> Response:
        """Cancel a sign-up. Its place goes to the next who is waiting."""
        signing_up.cancel(signup=_own(request, signup_id), actor=actor_of(request))
        return Response(status=204)


class Erase(Route):
    @extend_schema(request=None, responses={204: None})
    def post(self, request: Request, signup_id: int) -> Response:
        """Cancel a sign-up and erase its details, with its own key or a director's token."""
        erase_sign_up(signup=_own(request, signup_id), actor=actor_of(request))
        return Response(status=204)


class Arrive(Route):
    @extend_schema(parameters=[PreviewQuery], request=ArrivalSerializer, responses=EntrySerializer)
    @plans_before_storing
    def post(self, request: Request, signup_id: int) -> Response:
        """Check a sign-up in: match it to the roster, and enter it."""
        event = _own(request, signup_id).event
        actor = director_of(request, event.club_id)
        body = self.body(ArrivalSerializer) if self.has_json() else {}
        change = partial(arrive, event=event, actor=actor, signup_id=signup_id, **body)
        return self.do(event, change, lambda entry: entry_reply(entry.id))


class Messages(Route):
    @extend_schema(request=MessageSerializer, responses={204: None})
    def post(self, request: Request, slug: str) -> Response:
        """Write to everyone who has signed up."""
        event = find_event(slug)
        actor = director_of(request, event.club_id)
        managing.write_to_everyone(event=event, actor=actor, **self.body(MessageSerializer))
        return Response(status=204)


def _own(request: Request, signup_id: int) -> SignUp:
    actor = key_holder_of(request)
    signup = get_object_or_404(SignUp, pk=signup_id)
    signing_up.check_is_theirs(signup, actor)
    return signup


def _details(given: dict[str, Any]) -> Details:
    return Details(**{name: given[name] or "" for name in DETAILS})


def _change(signup: SignUp, actor: Actor, body: dict[str, Any]) -> None:
    with changing(signup) as signup:
        stands = {name: getattr(signup, name) for name in DETAILS}
        managing.edit(signup=signup, actor=actor, details=_details(stands | body))
        if "ahead_of" in body:
            managing.move_ahead(signup=signup, actor=actor, of_id=body["ahead_of"])
        if "status" in body:
            managing.give_a_place(signup=signup, actor=actor)
        if "paid_ahead" in body:
            managing.set_paid_ahead(signup=signup, actor=actor, has_paid=body["paid_ahead"])
