"""Each thing that goes wrong in a winter is one previewed step."""

from datetime import timedelta

import pytest
from django.test import Client

from tests.leagues import AWAY_WIN, Pubs, afresh, card
from tests.nights import api_as_director
from tests.pages import confirm, press, text_of
from tests.stored import everything_stored
from tournaments.background.tasks import send_due_jobs
from tournaments.leagues.attention import attention
from tournaments.leagues.clashes import clashes
from tournaments.leagues.rearranging import move_fixture
from tournaments.leagues.teams import edit_team
from tournaments.leagues.withdrawals import reinstate_team, withdraw_team
from tournaments.reminders import remind_late_captains


def preview(desk, url, title, **answers):
    """Answers are given without their step's prefix."""
    page = desk.get(url)
    (step,) = (each for each in page.context["steps"] if each.title.startswith(title))
    prefixed = {f"{step.name}-{name}": value for name, value in answers.items()}
    return press(desk, page, f"Preview: {step.title}", **prefixed)


def of_fixture(pubs):
    return pubs.url("secretarys-fixture", pubs.fixture().id)


def of_team(pubs, name):
    return pubs.url("secretarys-team", pubs.team(name).id)


def test_a_walkover_is_shown_then_done_and_both_captains_are_told(desk, pubs):
    before = everything_stored()
    shown = preview(desk, of_fixture(pubs), "Give a walkover", team_id=pubs.team("Bell").id)

    assert "Bell: points go from 0 to 9½." in text_of(shown)
    assert everything_stored() | {"Receipt": []} == before
    confirm(desk, shown)
    assert pubs.points() == {"Bell": 9.5, "Anchor": 0}
    assert all("a walkover to Bell" in pubs.news(name)[-1] for name in ("Anchor", "Bell"))


def test_a_card_that_comes_in_meanwhile_gets_a_new_preview(desk, pubs):
    shown = preview(desk, of_fixture(pubs), "Give a walkover", team_id=pubs.team("Bell").id)
    pubs.send("Anchor")

    again = confirm(desk, shown)

    assert (again.status_code, pubs.fixture().status) == (409, "reported")
    assert "It was: Anchor's card: Anchor 8, Bell 7" in text_of(again)


def test_a_first_card_is_saved_at_once_unless_a_captain_got_there_first(desk, pubs):
    page, totals = (
        desk.get(of_fixture(pubs)),
        {f"total-{team.id}": 0 for team in pubs.fixture().teams},
    )
    totals[f"total-{pubs.team('Bell').id}"] = 15
    pubs.send("Anchor")

    shown = press(desk, page, "Save, and type the next", **totals)
    assert pubs.points()["Anchor"] == 6
    confirm(desk, shown)
    assert pubs.points() == {"Bell": 9.5, "Anchor": 0}


def test_a_dispute_is_settled_on_either_card(desk, pubs):
    pubs.send("Anchor")
    theirs = pubs.send("Bell", card(AWAY_WIN)).cards[pubs.team("Bell").id]
    confirm(desk, preview(desk, of_fixture(pubs), "Settle", card_id=theirs.id))
    assert (pubs.fixture().status, pubs.points()) == ("confirmed", {"Bell": 6.5, "Anchor": 3})


def test_a_postponement_warns_of_a_clash_and_leaves_the_calendar_until_it_has_a_date(desk, pubs):
    other = pubs.fixture("Anchor", "Crown")
    shown = preview(desk, of_fixture(pubs), "Postpone", day=other.date.isoformat())
    assert "Take care: Anchor has 2 matches on" in text_of(shown)

    confirm(desk, preview(desk, of_fixture(pubs), "Postpone", reason="Snow"))

    assert attention(pubs.book, pubs.club.today()).postponed == [pubs.fixture()]
    assert pubs.page("team-calendar", pubs.team("Anchor").id).text.count("BEGIN:VEVENT") == 5
    assert "Reason: Snow" in text_of(Client().get(pubs.link("Bell")))


def test_a_whole_night_moves_but_for_what_was_played(desk, pubs):
    played, unplayed = pubs.league.fixtures.filter(date=pubs.club.today())
    pubs.enter(fixture=played)
    confirm(desk, preview(desk, pubs.url("league-office"), "Postpone a whole", day="2099-01-06"))
    assert [afresh(each).date.year for each in (played, unplayed)] == [played.date.year, 2099]


def test_a_swap_turns_the_card_round_and_can_take_the_return_match_with_it(desk, pubs):
    first, back = pubs.enter(card(home=["Ada Pegg"])), pubs.fixture("Bell", "Anchor")
    confirm(desk, preview(desk, of_fixture(pubs), "Swap"))

    assert [afresh(each).title for each in (first, back)] == ["Bell v Anchor", "Anchor v Bell"]
    assert pubs.points() == {"Anchor": 6, "Bell": 3.5}
    assert afresh(first).settled.appearances.get().side == 1


def test_a_deduction_is_shown_with_its_reason_and_can_be_given_back(desk, pubs):
    pubs.enter()
    confirm(
        desk, preview(desk, of_team(pubs, "Anchor"), "Take points", points=3, reason="A ringer")
    )
    assert list(pubs.points().items()) == [("Bell", 3.5), ("Anchor", 3)]
    assert "Anchor, −3: A ringer" in text_of(pubs.page("league"))

    made = pubs.team("Anchor").deductions.get()
    confirm(desk, preview(desk, of_team(pubs, "Anchor"), "Give points", deduction=made.id))
    assert pubs.points()["Anchor"] == 6


@pytest.mark.parametrize(("weeks_played", "stand"), [(2, 0), (3, 3), (5, 3)])
def test_a_withdrawal_voids_everything_before_halfway_and_then_the_second_half(
    pubs, weeks_played, stand
):
    for fixture in pubs.league.fixtures.all()[: 2 * weeks_played]:
        pubs.enter(fixture=fixture)
    before = pubs.book.every_row()

    withdraw_team(team=pubs.team("Anchor"), actor=pubs.secretary)
    statuses = [each.status for each in pubs.book.fixtures_of(pubs.team("Anchor"))]
    assert statuses == ["confirmed"] * stand + ["void"] * (6 - stand)
    last = pubs.book.fixtures_of(pubs.team("Anchor"))[-1]
    assert last.title in pubs.news(last.opponent_of(pubs.team("Anchor")).name)[-1]

    reinstate_team(team=pubs.team("Anchor"), actor=pubs.secretary)
    assert pubs.book.every_row() == before


def test_a_first_half_match_that_a_leaver_never_played_waits_for_a_walkover(pubs):
    unplayed, *others = pubs.book.fixtures_of(pubs.team("Anchor"))
    for fixture in others[:3]:
        pubs.enter(fixture=fixture)
    withdraw_team(team=pubs.team("Anchor"), actor=pubs.secretary)
    assert attention(pubs.book, pubs.club.today()).need_a_walkover == [unplayed]


def test_a_late_team_takes_the_byes_and_nothing_else_moves(desk, club):
    pubs = Pubs.drawn(club, 5)
    before = list(pubs.league.fixtures.values())
    pubs.add("Fox")

    confirm(desk, preview(desk, of_team(pubs, "Fox"), "Give it the fixtures"))

    assert list(pubs.league.fixtures.order_by("id").values()[:20]) == before
    new = pubs.book.fixtures_of(pubs.team("Fox"))
    assert (len({each.date for each in new}), sum(each.home.name == "Fox" for each in new)) == (
        10,
        5,
    )
    assert not any("matches on" in clash for clash in clashes(pubs.book))


def test_a_new_captain_is_not_given_the_old_ones_address(desk, pubs):
    url = of_team(pubs, "Anchor")
    press(desk, desk.get(url), "Save", captain="Ada Pegg", email="ada@example.org")
    press(desk, desk.get(url), "Save", captain="Bert Knave")
    assert dict(pubs.club.players.values_list("name", "email")) == {
        "Ada Pegg": "ada@example.org",
        "Bert Knave": "",
    }


def test_a_transfer_says_if_it_leaves_a_team_without_its_captain(desk, pubs):
    edit_team(team=pubs.team("Anchor"), actor=pubs.secretary, captain="Ada Pegg")
    shown = preview(desk, of_team(pubs, "Bell"), "Sign or transfer", who="ada pegg")
    assert "Anchor has no captain now" in text_of(shown)


def test_the_routes_preview_and_hold_to_their_plan(pubs):
    api, url = api_as_director(pubs.club), f"/api/v1/teams/{pubs.team('Anchor').id}/withdraw/"
    plan = api.post(f"{url}?preview=true").json()["plan"]
    pubs.enter()

    changed = api.post(f"{url}?plan={plan}").json()
    assert "Bell: points go from 3½ to 0." in changed["consequences"]
    assert api.post(f"{url}?plan={changed['plan']}").json()["withdrawn"]


def test_a_late_captain_is_reminded_once_of_a_card_and_once_of_an_answer(pubs, hosted, mailoutbox):
    def recipients():
        mailoutbox.clear()
        remind_late_captains()
        send_due_jobs()
        return sorted(letter.to[0] for letter in mailoutbox)

    def played(days_ago):
        day = pubs.club.today() - timedelta(days=days_ago)
        move_fixture(fixture=pubs.fixture(), actor=pubs.secretary, day=day)

    for name in ("Anchor", "Bell"):
        captain = pubs.club.players.create(name=f"{name} Captain", email=f"{name}@example.org")
        edit_team(team=pubs.team(name), actor=pubs.secretary, captain=captain.id)
    for days_ago in (1, 40):
        played(days_ago)
        assert recipients() == []
    played(2)
    assert recipients() == ["Anchor@example.org", "Bell@example.org"]
    assert recipients() == []
    pubs.send("Anchor")
    assert recipients() == ["Bell@example.org"]
    assert pubs.link("Bell") in mailoutbox[0].body


def test_a_captains_link_can_be_mailed(desk, pubs, hosted, mailoutbox):
    page = press(
        desk, desk.get(of_team(pubs, "Anchor")), "Save", captain="Ada", email="ada@example.org"
    )
    press(desk, page, "Email it")
    send_due_jobs()
    assert pubs.link("Anchor") in mailoutbox[0].body
