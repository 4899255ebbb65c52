"""Asking which round the room is playing, before any step that could change a draw."""

from typing import Any

from django import forms
from django.http import HttpRequest

from tournaments.events.models import Stage
from tournaments.events.play.room import (
    NOT_BEGUN,
    best_guess,
    can_draw_again,
    rounds_it_could_be_in,
)
from tournaments.web.forms import cleaned


class RoomForm(forms.Form):
    room_round = forms.IntegerField(
        label="Which round is the room playing?",
        help_text="Unless you draw again, nobody else's game changes in that round or before it.",
        min_value=NOT_BEGUN,
        widget=forms.Select,
    )
    plays_this_round = forms.BooleanField(
        label="They play that round before they go", required=False
    )

    def __init__(
        self, request: HttpRequest, stage: Stage, *, is_for_a_leaver: bool = False
    ) -> None:
        is_answered = "room_round" in request.POST
        super().__init__(request.POST if is_answered else {"room_round": best_guess(stage)})
        has_a_draw = stage.is_drawn and stage.played_as.draws_opponents
        choices = _choices(stage, is_for_a_leaver) if has_a_draw else []
        self.fields["room_round"].widget.choices = choices
        if not stage.played_as.plays_in_rounds:
            self.fields["room_round"].label = "Does the draw stand?"
            self.fields["room_round"].help_text = ""
        if not (stage.played_as.plays_in_rounds and is_for_a_leaver):
            del self.fields["plays_this_round"]
        if len(choices) < 2:
            self.fields.clear()

    def answers(self) -> dict[str, Any]:
        return cleaned(self)


def _choices(stage: Stage, is_for_a_leaver: bool) -> list[tuple[int, str]]:
    may_draw_again = can_draw_again(stage) and stage.number == 1
    if not stage.played_as.plays_in_rounds:
        again = [(NOT_BEGUN, "No: it may be drawn again")] if may_draw_again else []
        return [] if is_for_a_leaver else [(1, "Yes: the room has seen it"), *again]
    numbers = rounds_it_could_be_in(stage)
    last = numbers.stop - 1
    rounds = [(number, f"Round {number}") for number in numbers]
    again = [(NOT_BEGUN, "None yet: draw everyone again")] if may_draw_again else []
    return [*again, *rounds, (last + 1, f"Round {last} is over")]
