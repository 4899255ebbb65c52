"""What a PATCH may change about an event. Nothing that it sends is passed over."""

from collections.abc import Mapping
from typing import Any

from rest_framework import serializers

from games.refusals import Invalid
from tournaments.api.base import Shape, room_round_field
from tournaments.api.plans import EventSerializer, ListingSerializer
from tournaments.api.signup_terms import SignUpTermsSerializer
from tournaments.events.models import Event


class StageChangeSerializer(Shape):
    games = serializers.IntegerField(required=False, allow_null=True, help_text="For each.")
    minimum_games = serializers.IntegerField(required=False, allow_null=True)
    rounds = serializers.IntegerField(required=False, allow_null=True, help_text="In a Swiss.")


class EventChangeSerializer(ListingSerializer):
    stages = serializers.ListField(
        child=StageChangeSerializer(), required=False, help_text="One for each stage, in order."
    )
    room_round = room_round_field()


def check_only_changeable(sent: Mapping[str, Any], event: Event) -> None:
    stands = EventSerializer(event).data
    _check_as_it_stands(sent, stands, EventChangeSerializer())
    if isinstance(terms := sent.get("signups"), Mapping):
        _check_as_it_stands(terms, {}, SignUpTermsSerializer(), "signups.")

    stages = sent.get("stages", stands["stages"])
    if len(stages) != len(stands["stages"]):
        detail = f"Send one item for each of this event's {len(stands['stages'])} stages."
        raise Invalid(detail, field="stages")
    cuts = [None, *(stage["cut"] for stage in stands["stages"])]
    for position, (stage, as_stored) in enumerate(zip(stages, stands["stages"], strict=True)):
        as_stored = {**as_stored, "qualifiers": cuts[position]}
        _check_as_it_stands(stage, as_stored, StageChangeSerializer(), f"stages.{position}.")


def _check_as_it_stands(
    sent: Mapping[str, Any], stands: Mapping[str, Any], changeable: Shape, prefix: str = ""
) -> None:
    for name in sent.keys() - changeable.fields.keys():
        if name not in stands or sent[name] != stands[name]:
            field = prefix + name
            raise Invalid(f"{field} cannot be changed here. Leave it out.", field=field)
