"""One captain sends a card, and the other confirms or disputes it."""

import pytest
from django.test import Client

from games.refusals import Conflict, Forbidden, Invalid
from tests.leagues import AWAY_WIN, HOME_WIN, Pubs, afresh, card
from tests.pages import form_with, press, text_of
from tournaments.leagues import captains
from tournaments.leagues.captains_cards import confirm_card, dispute_card, take_back_card
from tournaments.leagues.drafts import mark_of
from tournaments.leagues.rearranging import swap_home_and_away
from tournaments.leagues.rulings import clear_result
from tournaments.leagues.squads import add_to_squad
from tournaments.ranking.team_cards import Lineup, TeamCard

EIGHT_SEVEN = {"Anchor": 6, "Bell": 3.5}


def names_on(fixture, side):
    return sorted(
        afresh(fixture).result.appearances.filter(side=side).values_list("player__name", flat=True)
    )


def confirmed(pubs, sent=None):
    pubs.send("Anchor", sent)
    return pubs.send("Bell", sent)


def test_a_card_counts_when_sent_and_is_settled_by_the_same_score(pubs):
    assert pubs.send("Anchor", card(home=["Ada Pegg"])).status == "reported"
    assert pubs.points() == EIGHT_SEVEN

    assert pubs.send("Bell", TeamCard(legs=(8, 7))).status == "confirmed"
    assert (afresh(pubs.fixture()).settled.whole.tables, names_on(pubs.fixture(), 0)) == (
        HOME_WIN,
        ["Ada Pegg"],
    )


def test_what_the_second_captain_leaves_blank_stays_as_the_first_gave_it(pubs):
    legs = [(3, 2), (5, 0), (4, 1)]
    short = Lineup(frozenset({(0, "Bo Hart")}), missing=frozenset({1}))
    pubs.send("Anchor", card(legs, home=["Ada Pegg"]).with_lineup(1, short))
    home, away = (Lineup(frozenset({(2, name)})) for name in ("Di Pegg", "Cy Hart"))

    settled = pubs.send("Bell", TeamCard(tuple(legs), lineups=(home, away))).settled

    assert names_on(pubs.fixture(), 0) == ["Ada Pegg", "Di Pegg"]
    assert (names_on(pubs.fixture(), 1), settled.missing) == (["Bo Hart", "Cy Hart"], [[1, 1]])
    assert "Cy Hart (3)" in pubs.news("Anchor")[-1]


def test_two_cards_that_differ_count_for_nobody_until_one_gives_way(pubs):
    theirs = pubs.send("Anchor").claims[0]
    assert pubs.send("Bell", card(AWAY_WIN, away=["Bo Hart"])).status == "disputed"
    assert pubs.points() == {}
    assert "Bell disputed the card" in pubs.news("Anchor")[-1]

    confirm_card(fixture=pubs.fixture(), actor=pubs.captain("Bell"), card_id=theirs.id)

    assert (pubs.points(), names_on(pubs.fixture(), 1)) == (EIGHT_SEVEN, ["Bo Hart"])


def test_one_captain_cannot_change_what_both_accepted(pubs):
    confirmed(pubs)

    assert pubs.send("Bell", card(AWAY_WIN)).status == "disputed"
    assert pubs.points() == EIGHT_SEVEN
    with pytest.raises(Conflict, match="settled"):
        take_back_card(fixture=pubs.fixture(), actor=pubs.captain("Anchor"))

    assert pubs.send("Anchor", card(AWAY_WIN)).status == "confirmed"
    assert pubs.points() == {"Bell": 6.5, "Anchor": 3}


def test_even_both_captains_cannot_undo_a_ruling(pubs):
    pubs.enter()
    assert confirmed(pubs, card(AWAY_WIN)).status == "disputed"
    assert pubs.points() == EIGHT_SEVEN
    assert "You both ask for this change" in text_of(Client().get(pubs.link("Bell")))


def test_names_are_added_later_but_only_ones_own_are_changed(pubs):
    confirmed(pubs, TeamCard(legs=(8, 7)))

    pubs.send("Anchor", card(home=["Ada Pegg"], away=["Bo Hart"]))
    assert pubs.send("Bell", card(away=["Cy Hart"])).status == "confirmed"
    assert pubs.send("Bell", card(home=["Not Ada"])).status == "disputed"

    assert (names_on(pubs.fixture(), 0), names_on(pubs.fixture(), 1)) == (["Ada Pegg"], ["Cy Hart"])


def test_only_the_card_that_was_seen_is_confirmed(pubs):
    seen = pubs.send("Anchor").claims[0]
    pubs.send("Anchor", card([(5, 0)] * 3))

    with pytest.raises(Conflict, match="changed since"):
        confirm_card(fixture=pubs.fixture(), actor=pubs.captain("Bell"), card_id=seen.id)


def test_a_card_sent_twice_is_on_the_record_once(pubs):
    pubs.send("Anchor", card(home=["Ada Pegg"]))
    before = pubs.club.history.count()
    pubs.send("Anchor", card(home=["ada  pegg"]))
    assert (pubs.club.history.count(), pubs.club.players.count()) == (before, 1)


def test_a_card_for_the_wrong_match_is_disputed_in_words_and_taken_back(pubs):
    pubs.send("Anchor")
    dispute_card(fixture=pubs.fixture(), actor=pubs.captain("Bell"), reason="Not played yet")
    assert pubs.points() == {}

    assert take_back_card(fixture=pubs.fixture(), actor=pubs.captain("Anchor")).status == "open"


def test_a_card_that_was_held_up_does_not_undo_what_its_sender_never_saw(pubs):
    mark = mark_of(pubs.fixture(), pubs.team("Anchor"))
    pubs.send("Anchor", mark=mark)
    assert pubs.send("Anchor", mark=mark).status == "reported"
    clear_result(fixture=pubs.fixture(), actor=pubs.secretary)

    with pytest.raises(Conflict, match="changed since"):
        pubs.send("Anchor", mark=mark)


def test_a_captain_touches_only_their_own_fixtures(pubs):
    with pytest.raises(Forbidden):
        pubs.send("Crown")
    url = f"/api/v1/fixtures/{pubs.fixture().id}/card/"
    assert pubs.api_as("Crown").put(url, {"legs": [8, 7]}, format="json").status_code == 403
    assert (
        pubs.api_as("Bell").put(url, {"legs": [8, 7]}, format="json").json()["status"] == "reported"
    )


SHORT = Lineup(missing=frozenset({0}))


@pytest.mark.parametrize(
    ("preset", "sent", "says"),
    [
        ("every-leg", TeamCard(), "no score yet"),
        ("every-leg", TeamCard(legs=(8, 8)), "a match has 15 legs"),
        ("every-leg", card([(3, 2), (3, 3), (3, 2)]), "Table 2 is 5 legs, so 3–3"),
        ("every-leg", card([(3, 2)]), "has 3 tables, not 1"),
        ("every-leg", card(legs=(9, 6)), "add up to 8–7, not 9–6"),
        ("every-leg", card(home=["Al", "Bo", "Al"]), "Al is at both table 1 and table 2"),
        ("every-leg", card(home=["Al"], away=["Al"]), "Al plays for Anchor"),
        ("every-leg", card().with_lineup(0, SHORT), "a player missing, so it is 0–5"),
        ("every-leg", card((), home=["Al"], legs=(8, 7)), "need the legs at each table"),
        ("every-leg", card(decider=0), "Only a cup tie"),
        ("every-table", TeamCard(legs=(8, 7)), "Tables count"),
        ("seven-legs", card([(1, 0)] * 7, home=["Al", "Bo"]), "Table 1 is singles"),
        ("best-of-three", card([(1, 0)] * 3 + [(3, 0)] * 9), "Table 4 is best of 3"),
    ],
)
def test_a_card_that_cannot_be_right_says_why_and_signs_nobody(club, preset, sent, says):
    pubs = Pubs.drawn(club, 3, preset)
    with pytest.raises((Invalid, Conflict), match=says):
        pubs.send("Anchor", sent)
    assert (club.players.count(), pubs.fixture().status) == (0, "open")


def test_a_player_who_was_transferred_can_still_be_on_a_late_card(pubs):
    for name in ("Anchor", "Crown"):
        add_to_squad(team=pubs.team(name), actor=pubs.secretary, who="Ada Pegg")

    pubs.send("Anchor", card(home=["Ada Pegg"]))

    assert names_on(pubs.fixture(), 0) == ["Ada Pegg"]
    assert "Transferred Ada Pegg from Anchor to Crown." in pubs.news("Anchor")


def test_the_route_takes_players_hands_and_a_missing_player(pubs):
    ada = pubs.club.players.create(name="Ada Pegg").id
    tables = [
        {"legs": [3, 2], "home": [ada]},
        {"legs": [5, 0], "missing": ["away"]},
        {"legs": [0, 5]},
    ]
    body = {"tables": tables, "hands": [{"side": "home", "player": ada, "points": 29}]}
    url = f"/api/v1/fixtures/{pubs.fixture().id}/"

    (stored,) = pubs.api_as("Anchor").put(f"{url}card/", body, format="json").json()["cards"]
    reply = pubs.api_as("Bell").post(f"{url}confirm/", {"card": stored["id"]}, format="json").json()

    assert (stored["hands"], stored["tables"][1]["missing"]) == (body["hands"], ["away"])
    assert (reply["status"], reply["legs"], reply["tables"]) == ("confirmed", [8, 7], [2, 1])


class TestWithNoScript:
    def test_a_card_is_kept_finished_later_and_confirmed(self, pubs):
        phone, anchor = Client(), pubs.team("Anchor").id
        page = phone.get(pubs.link("Anchor", pubs.fixture()))
        press(phone, page, "Keep it", **{"legs-0": "3-2", f"new-0-{anchor}": "Ada Pegg"})
        assert (pubs.fixture().status, pubs.club.players.count()) == ("open", 0)

        page = Client().get(pubs.link("Anchor", pubs.fixture()))
        refused = press(phone, page, "Send the card", **{"legs-1": "2-3"})
        assert "Table 3 has no legs yet" in text_of(refused)
        press(phone, refused, "Send the card", **{"legs-2": "3-2"})
        press(phone, phone.get(pubs.link("Bell")), "Yes, that is right")

        assert (pubs.fixture().status, pubs.points()) == ("confirmed", EIGHT_SEVEN)
        assert (names_on(pubs.fixture(), 0), pubs.fixture().drafts.count()) == (["Ada Pegg"], 0)

    def test_two_phones_of_one_team_each_fill_in_their_own_tables(self, pubs):
        one, other = (Client().get(pubs.link("Anchor", pubs.fixture())) for _ in range(2))
        press(Client(), one, "Keep it", **{"legs-0": "3-2"})
        press(Client(), other, "Keep it", **{"legs-1": "2-3"})

        together = press(Client(), one, "Send the card", **{"legs-0": "3-2", "legs-2": "3-2"})
        assert "Another of your team's phones" in text_of(together)
        press(Client(), together, "Send the card")
        assert pubs.points() == EIGHT_SEVEN

    def test_two_phones_can_each_tick_half_of_a_pair(self, pubs):
        anchor = pubs.team("Anchor")
        pair = [add_to_squad(team=anchor, actor=pubs.secretary, who=name) for name in ("Al", "Bo")]
        pages = [Client().get(pubs.link("Anchor", pubs.fixture())) for _ in pair]
        for page, player in zip(pages, pair, strict=True):
            press(Client(), page, "Keep it", **{f"players-0-{anchor.id}": player.id})
        assert len(pubs.fixture().drafts.get().answers[f"players-0-{anchor.id}"]) == 2

    def test_what_one_phone_threw_away_is_not_put_back_by_another(self, pubs):
        link = pubs.link("Anchor", pubs.fixture())
        press(Client(), Client().get(link), "Keep it", **{"legs-0": "3-2"})
        other = Client().get(link)
        press(Client(), Client().get(link), "Start again")
        press(Client(), other, "Keep it", **{"legs-2": "5-0"})
        assert pubs.fixture().drafts.get().answers == {"legs-2": ["5-0"]}

    def test_a_transfer_takes_nobody_off_a_card_that_is_half_filled(self, pubs):
        ada = add_to_squad(team=pubs.team("Anchor"), actor=pubs.secretary, who="Ada Pegg")
        link, legs = pubs.link("Anchor", pubs.fixture()), {f"legs-{at}": "3-2" for at in range(3)}
        ticked = {f"players-0-{pubs.team('Anchor').id}": ada.id}
        press(Client(), Client().get(link), "Keep it", **ticked | legs)
        add_to_squad(team=pubs.team("Crown"), actor=pubs.secretary, who=ada.id)

        press(Client(), Client().get(link), "Send the card")
        assert names_on(pubs.fixture(), 0) == ["Ada Pegg"]

    def test_a_card_that_is_taken_back_need_not_be_tapped_again(self, pubs):
        pubs.send("Anchor", card(home=["Ada Pegg"]))
        press(Client(), Client().get(pubs.link("Anchor")), "Take back")
        assert pubs.points() == {}

        press(Client(), Client().get(pubs.link("Anchor", pubs.fixture())), "Send the card")
        assert (pubs.points(), names_on(pubs.fixture(), 0)) == (EIGHT_SEVEN, ["Ada Pegg"])

    def test_news_of_a_correction_gives_only_what_changed(self, pubs):
        pubs.enter(card(home=["Ada Pegg"]))
        pubs.enter(card(AWAY_WIN, home=["Ada Pegg"]))
        assert pubs.news("Bell")[-1].endswith("Now: Anchor 6, Bell 9; tables 1–4, 2–3, 3–2.")

    def test_the_public_pages_lead_a_captain_back(self, pubs):
        phone = Client()
        phone.get(pubs.link("Anchor"))
        assert pubs.link("Anchor") in phone.get(pubs.url("league")).text

    def test_a_card_begun_before_a_swap_gives_each_team_its_own_legs(self, pubs):
        fixture, phone = pubs.fixture(), Client()
        page = phone.get(pubs.link("Anchor", fixture))
        swap_home_and_away(fixture=fixture, actor=pubs.secretary)

        press(phone, page, "Send the card", **{"legs-0": "3-2", "legs-1": "2-3", "legs-2": "3-2"})

        assert (afresh(fixture).score.legs, pubs.points()) == ((7, 8), EIGHT_SEVEN)

    def test_a_draft_that_arrives_after_its_card_is_not_kept(self, pubs):
        page = Client().get(pubs.link("Anchor", pubs.fixture()))
        address, fields = form_with(page, "Keep it")
        pubs.send("Anchor")

        assert Client().post(address, fields | {"legs-0": "5-0"}).status_code == 400
        assert not pubs.fixture().drafts.exists()

    def test_ok_clears_only_the_news_that_was_shown(self, pubs):
        page = Client().get(pubs.link("Anchor"))
        pubs.enter()
        press(Client(), page, "OK")
        assert [news.split(": ")[1][:25] for news in pubs.news("Anchor")] == [
            "the secretary settled the"
        ]

    def test_a_cancelled_link_says_whom_to_ask(self, pubs):
        link = pubs.link("Anchor")
        captains.replace_key(team=pubs.team("Anchor"), actor=pubs.secretary)
        assert "Ask the league's secretary" in text_of(Client().get(link))
