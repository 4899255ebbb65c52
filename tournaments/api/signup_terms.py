"""An event's ``signups``, as the API takes and gives it."""

from datetime import datetime
from typing import Any

from django.utils import timezone
from rest_framework import serializers

from tournaments.api.base import Shape
from tournaments.clubs.actors import Actor
from tournaments.events.entries.entering import MOST_ENTRIES
from tournaments.events.models import Event
from tournaments.signups.managing import CLOSING_YEARS, set_terms
from tournaments.signups.models import SignUpList
from tournaments.signups.places import list_of


class SignUpTermsSerializer(Shape):
    """Validate it in the club's time zone."""

    cap = serializers.IntegerField(
        required=False,
        allow_null=True,
        min_value=1,
        max_value=MOST_ENTRIES,
        help_text="In entries: players or, in a partnership event, pairs.",
    )
    closes_at = serializers.DateTimeField(
        required=False, allow_null=True, help_text="Without an offset, by the club's clock."
    )
    open = serializers.BooleanField(
        source="is_open", required=False, help_text="False: only the director adds to the list."
    )
    accepting = serializers.BooleanField(
        source="takes_sign_ups", read_only=True, help_text="Whether anyone can sign up now."
    )
    places_left = serializers.IntegerField(read_only=True, allow_null=True)
    waiting = serializers.IntegerField(read_only=True)

    def validate_closes_at(self, moment: datetime | None) -> datetime | None:
        if moment and moment.year not in CLOSING_YEARS:
            raise serializers.ValidationError("That year is too far off.")
        return moment

    def to_representation(self, the_list: SignUpList) -> dict[str, Any]:
        with timezone.override(the_list.event.club.zone):
            return super().to_representation(the_list)


def apply_terms(event: Event, actor: Actor, body: dict[str, Any]) -> None:
    if body.get("signups") is not None:
        set_terms(event=event, actor=actor, **{"is_open": True, **body["signups"]})
    elif "signups" in body and list_of(event):
        set_terms(event=event, actor=actor, is_open=False)
