"""Input is never accepted and then ignored."""

import pytest
from django.urls import reverse

from games.judgements import Dispute
from games.refusals import Conflict
from scoring.showing import Showing
from tests.formats import play_rounds, swiss
from tests.nights import Night, api_as_director
from tests.pages import as_filled_in, form_with, text_of
from tournaments.events.entries.swapping import swap
from tournaments.results.moves import judge_count


def patch(night, body):
    return api_as_director(night.club).patch(night.url("api:event"), body, "json")


@pytest.mark.parametrize(
    ("body", "field"),
    [
        ({"variant": "lowball"}, "variant"),
        ({"finished": True}, "finished"),
        ({"nmae": "Wednesday"}, "nmae"),
        ({"stages": [{"format": "swiss"}]}, "stages.0.format"),
        ({"stages": [{"games": 4}, {"format": "knockout"}]}, "stages"),
        ({"stages": [{"rounds": 4}]}, "rounds"),
    ],
)
def test_a_field_that_cannot_be_changed_is_refused(night, body, field):
    reply = patch(night, {"name": "Wednesday", **body})
    assert (reply.status_code, list(reply.json()["fields"])) == (400, [field])
    assert night.event.name == "Tuesday night"


def test_an_event_can_be_sent_back_as_it_was_read(night):
    read = api_as_director(night.club).get(night.url("api:event")).json()
    assert patch(night, read | {"name": "Wednesday"}).json() == read | {"name": "Wednesday"}


def test_a_swiss_cannot_lose_a_round_that_is_drawn(club):
    night = swiss(club, 4, 3)
    play_rounds(night, 1)
    night.draw()
    assert patch(night, {"stages": [{"rounds": 1}]}).status_code == 409
    assert patch(night, {"stages": [{"rounds": 2}]}).json()["stages"][0]["rounds"] == 2


def test_sections_that_the_field_cannot_fill_are_spoken_of(desk, club):
    night = Night.undrawn(club, 12, 9, sections=2)
    warning = "This field makes one section, not 2"
    assert warning in text_of(desk.get(night.url("check-in")))
    assert warning in text_of(desk.post(night.url("check-in"), {"step": "draw"}, follow=True))
    assert night.history()[-1].what.startswith(warning)


def test_going_back_from_check_in_changes_the_same_event(desk, club):
    blank = desk.get(reverse("new-event", args=[club.id]))
    own_address = blank.wsgi_request.path + form_with(blank, "Next")[0]
    desk.post(own_address, as_filled_in(blank.context["form"]) | {"name": "Tusday"})

    again = desk.get(own_address).context["form"]
    desk.post(own_address, as_filled_in(again) | {"name": "Tuesday"})

    assert again["name"].value() == "Tusday"
    assert [event.name for event in club.events.all()] == ["Tuesday"]


def test_a_swap_cannot_move_a_verdict_to_another_player(night):
    dispute = Dispute(0, Showing.read("hand", "5H 5D 5C JS 5S"), 29, [0, 0])
    judge_count(fixture=night.fixture(), number=1, actor=night.director, dispute=dispute)
    one, other = (night.fixture(1, table).slots.first().entry_id for table in (1, 2))
    with pytest.raises(Conflict, match="or a verdict, so it stands"):
        swap(event=night.event, actor=night.director, one=one, other=other)


def test_an_old_page_of_fixed_seats_undoes_nothing_done_since(desk, club):
    night = Night.undrawn(club)
    url, al, bea = night.url("fixed-seats"), night.entry("Al").id, night.entry("Bea").id
    _, as_first_shown = form_with(desk.get(url), "Save")
    desk.post(url, as_first_shown | {f"{al}-seat": 1})
    desk.post(url, as_first_shown | {f"{bea}-seat": 3})
    assert (night.entry("Al").seat, night.entry("Bea").seat) == (1, 3)


def test_an_old_page_of_settings_undoes_nothing_changed_since(desk, club):
    night = Night.undrawn(club)
    url, as_first_shown = form_with(desk.get(night.url("event-settings")), "Save")
    desk.post(url, as_first_shown | {"games": 5, "muggins": "on", "reporting": "confirm"})
    desk.post(url, as_first_shown | {"name": "Wednesday"})
    assert (night.event.name, night.stage.games, night.stage.rules.muggins) == (
        "Wednesday",
        5,
        True,
    )
    assert night.event.reporting == "confirm"


def test_two_seats_at_one_table_cannot_both_be_kept_and_the_page_says_so(desk, club):
    night = Night.undrawn(club)
    form = {f"{night.entry('Al').id}-seat": 3, f"{night.entry('Bea').id}-seat": 4}
    assert "Seats 3 and 4 are at one table" in text_of(
        desk.post(night.url("fixed-seats"), form, follow=True)
    )
