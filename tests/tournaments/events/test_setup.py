from dataclasses import replace

import pytest

from games.models import Match
from games.refusals import Conflict, Invalid
from scoring.rules import Rules
from tests.formats import change_stage
from tests.nights import Night
from tournaments.events.entries import entering
from tournaments.events.entries.fixed_seats import set_fixed_seats
from tournaments.events.models import Event
from tournaments.events.setup import editing
from tournaments.events.setup.plans import EventPlan


def match_ids(night):
    return set(night.stage.fixtures.values_list("pk", flat=True))


def test_events_with_one_name_get_slugs_of_their_own(club):
    slugs = [Night.undrawn(club, 0).event.slug for _ in range(3)]
    assert slugs == ["tuesday-night", "tuesday-night-2026-01-13", "tuesday-night-2026-01-13-2"]


def test_a_renamed_event_keeps_its_slug(night):
    plan = replace(EventPlan.of(night.event), name="Wednesday night")
    editing.change_event(event=night.event, actor=night.director, plan=plan)
    assert (night.event.name, night.event.slug) == ("Wednesday night", "tuesday-night")


@pytest.mark.parametrize("size", [2, 3, 7, 8])
def test_in_a_round_robin_everyone_meets_everyone_once(club, size):
    night = Night.drawn(club, size, None, format="round_robin", award_byes=True)
    meetings = [frozenset(night.names_at(fixture)) for fixture in night.stage.fixtures.all()]
    assert len(meetings) == len(set(meetings)) == size * (size - 1) // 2


def test_one_player_cannot_be_drawn(club):
    with pytest.raises(Conflict, match="at least two players"):
        Night.drawn(club, 1)


def test_the_draw_can_be_redone_until_the_first_result(night):
    first = match_ids(night)
    with pytest.raises(Conflict, match="no score yet"):
        night.draw()
    night.draw(redo=True)
    assert not first & match_ids(night)
    assert Match.objects.count() == 9
    night.rule(night.fixture(), [121, 100])
    with pytest.raises(Conflict, match="Results are in"):
        night.draw(redo=True)


def test_an_unconfirmed_report_already_protects_the_draw(club):
    night = Night.drawn(club, reporting="confirm")
    night.report(night.fixtures_of("Al")[0], "Al", [121, 100])
    with pytest.raises(Conflict, match="Results are in"):
        night.draw(redo=True)


def test_a_change_of_field_before_anyone_has_seen_the_draw_seats_exactly_those_here(night):
    night.leave("Al")
    night.arrive("Yan")
    night.arrive("Zed")
    seated = {name for fixture in night.stage.fixtures.all() for name in night.names_at(fixture)}
    assert seated == set(night.rows()) == {"Bea", "Cy", "Dot", "Ed", "Flo", "Yan", "Zed"}


def test_someone_taken_out_can_be_checked_in_again(club):
    night = Night.undrawn(club)
    al = night.player("Al").id
    entering.check_in(event=night.event, actor=night.director, absent=[al])
    entering.check_in(event=night.event, actor=night.director, here=[al])
    night.draw()
    assert len(night.fixtures_of("Al")) == 3


def test_a_refused_check_in_leaves_nobody_on_the_roster(night):
    with pytest.raises(Invalid):
        entering.check_in(event=night.event, actor=night.director, walk_ins=["Zed", "x" * 99])
    assert night.club.players.count() == 6


def test_a_fixed_seat_is_kept_all_night_in_an_odd_field(club):
    night = Night.undrawn(club, 11, 9)
    seats = {night.entry("Cy").id: 8}
    set_fixed_seats(event=night.event, actor=night.director, seats=seats)
    night.draw()
    places = {(each.table, night.names_at(each).index("Cy")) for each in night.fixtures_of("Cy")}
    assert places == {(4, 1)}


def test_a_player_who_always_keeps_a_seat_is_the_anchor(club):
    club.players.create(name="Ed", keeps_seat=True)
    night = Night.drawn(club)
    assert {night.names_at(night.fixture(number, 1))[0] for number in (1, 2, 3)} == {"Ed"}


def test_the_format_can_change_only_before_play(night):
    change_stage(night, games=5)
    assert night.stage.fixtures.count() == 15
    night.rule(night.fixture(), [121, 100])
    with pytest.raises(Conflict, match="can no longer change"):
        change_stage(night, format="round_robin", games=None)


def test_a_wrong_scheme_can_be_put_right_after_play_has_begun(night):
    winner, _ = night.names_at(night.fixture())
    night.rule(night.fixture(), [121, 100])
    change_stage(night, rules=Rules())
    assert night.cards()[winner] == "1/1 +21"
    assert night.history()[-1].after == "game points 1, 2 and 3"


def test_changed_club_defaults_never_rewrite_an_event(night):
    night.club.scheme = "wins"
    night.club.save()
    assert night.rule(night.fixture(), [121, 80]).result.credits == (3, 0)


def test_only_an_event_without_results_can_be_deleted(club):
    played, unplayed = Night.drawn(club), Night.drawn(club)
    played.rule(played.fixture(), [121, 100])
    editing.delete_event(event=unplayed.event, actor=unplayed.director)
    with pytest.raises(Conflict, match="has results"):
        editing.delete_event(event=played.event, actor=played.director)
    assert (Event.objects.count(), Match.objects.count()) == (1, 9)
