"""Private details are planted, and then looked for in everything that a stranger can get."""

import re
from datetime import time
from decimal import Decimal

import pytest
from django.contrib.auth.models import User
from django.core.management import CommandError
from django.test import Client
from django.urls import reverse

from tests.commands import run
from tests.leagues import AWAY_WIN, Pubs, card
from tests.nights import Night, api_as_director, found_club, signed_in_as
from tests.open_days import OpenDay, as_holder_of, link_of
from tests.pages import as_filled_in
from tests.pegboards import Pegboard
from tests.routes import address, routes
from tests.seasons import season_2026, written
from tests.stored import everything_stored
from tournaments.clubs.keys import personal_key
from tournaments.clubs.names import initials, player_labels
from tournaments.clubs.roster import add_player, edit_player
from tournaments.erasing import erase_player
from tournaments.leagues.drafts import keep_draft, mark_of
from tournaments.leagues.teams import deduct, edit_team
from tournaments.prizes.door import set_paid
from tournaments.prizes.keeping import add_expense, set_fees
from tournaments.publishing.bulletins import bulletin_of
from tournaments.ranking.team_cards import Lineup
from tournaments.web.leagues.paper import TITLES

CONTACT = {"email": "planted@example.org", "phone": "555-0199", "member_number": "PLANTED-7"}
SHY = "Zuleika Quarrington"


def everything_public(night, client, **instead):
    """Each address, and what it gives to a visit and to a poll."""
    polling = {"X-Poll": "1", "If-None-Match": '"old"'}
    for name, parameters in (route for route in routes() if route[0] != "schema"):
        url = address(name, parameters, night, **instead)
        for reply in (client.get(url), client.get(url, headers=polling)):
            yield url, reply.content.decode(errors="replace") + str(reply.headers)


def found_in(documents, planted):
    return [(where, each) for where, text in documents for each in planted if each in text]


def with_a_winning_score(documents):
    """As a whole word, since a random token may hold the same digits."""
    return {where for where, text in documents if re.search(r"\b121\b", text)}


@pytest.fixture
def secret_night(club):
    """Finished, with a player who is in nothing else."""
    night = Night.undrawn(club, 3, 1)
    night.arrive("Hidden Player")
    night.change(name="Hidden Cup", is_private=True, starts_at=time(19))
    night.draw()
    night.play_out()
    night.finish()
    return night


@pytest.mark.slow
def test_nothing_planted_is_in_a_public_page_reply_or_published_file(
    club, hosted, secret_night, tmp_path
):
    season, night = season_2026(club), Night.drawn(club, 4, 3, cut=2)
    by = {"event": night.event, "actor": night.director}
    shy = night.player(night.names_at(night.fixture())[0])
    Pegboard(night).move(0, "count", side=0, hand="5H 5D 5C JS", starter="5S", claimed=29)
    edit_player(player=shy, actor=night.director, name=SHY, by_initials=True, **CONTACT)
    add_player(club=club, actor=night.director, name="Never Played")
    set_fees(entry_fee=731_57, **by)
    set_paid(player_id=shy.id, has_paid=True, pool_id=None, **by)
    add_expense(name="Planted expense", cents=100, **by)
    User.objects.update(email="director@example.org")
    keys = [personal_key(player=shy, actor=night.director), night.event.room_key]
    planted = [*CONTACT.values(), *SHY.split(), *keys, "731.57", "73157", "Planted", "director@"]
    planted += ["Hidden", "Never Played"]

    documents = list(everything_public(night, Client()))
    night.play_out()
    night.finish()
    documents += everything_public(night, Client())
    documents += [
        (str(each), Client().get(f"/players/{each.id}/").text) for each in club.players.all()
    ]
    for subject in (season, night.event):
        run("publish", subject.slug, tmp_path / subject.slug)
        documents.append(("what a picture is drawn from", repr(bulletin_of(subject))))
    documents += [(file, str(file.read_bytes())) for file in tmp_path.rglob("*.*")]

    assert found_in(documents, planted) == []
    assert len(found_in(documents, ["Z.Q."])) > 50
    own_pages = everything_public(night, signed_in_as("director"))
    assert {each for _, each in found_in(own_pages, planted)} >= {*CONTACT.values(), "731.57"}


@pytest.mark.slow
def test_a_private_event_gives_a_stranger_nothing_even_once_others_have_read_it(
    desk, hosted, secret_night
):
    season_2026(secret_night.club)
    found_club("Other Club", "outsider")
    assert found_in(everything_public(secret_night, desk), ["Hidden Player"])
    api_as_director(secret_night.club).get(secret_night.url("api:standings"))

    for stranger in (Client(), signed_in_as("outsider")):
        documents = list(everything_public(secret_night, stranger))
        assert found_in(documents, ["Hidden"]) == []
        assert with_a_winning_score(documents) <= {"/learn/"}
    for name in ("event", "api:standings", "api:event", "tv"):
        assert Client().get(secret_night.url(name)).status_code == 403


@pytest.mark.slow
def test_nobody_who_has_signed_up_is_named_to_a_stranger_or_to_another_who_has(club, hosted):
    night = Night.drawn(club)
    planted = {"name": "Zuleika Planted", "email": CONTACT["email"], "phone": CONTACT["phone"]}
    day = OpenDay.of(club, cap=1)
    first, other = day.sign_up(**planted), day.sign_up("Someone Else")
    day.write("Bring a board")

    slug = day.event.slug
    documents = list(everything_public(night, Client(), slug=slug))
    documents += everything_public(night, as_holder_of(other), slug=slug)
    documents.append(("their own page", Client().get(link_of(other)).text))
    secrets = [*planted.values(), first.key]
    assert found_in(documents, secrets) == []
    own_pages = everything_public(night, signed_in_as("director"), slug=slug)
    assert {each for _, each in found_in(own_pages, secrets)} == set(secrets)


@pytest.mark.slow
def test_a_league_gives_nothing_planted_to_a_stranger_or_to_a_captain(night, hosted, tmp_path):
    pubs = Pubs.drawn(night.club)
    fixture = pubs.league.fixtures.order_by("id").first()
    home, away, by = fixture.home, fixture.away, {"actor": pubs.secretary}
    shy = add_player(club=night.club, name=SHY, by_initials=True, **CONTACT, **by)
    edit_team(team=home, captain=shy.id, **by)
    lineup = Lineup(frozenset({(0, shy.id)}), hands=((shy.id, 29),))
    pubs.enter(card().with_lineup(0, lineup), fixture)
    deduct(team=home, points=Decimal(1), reason=f"{SHY} was not signed", **by)
    pubs.send(away.name, card(AWAY_WIN), fixture, reason=f"{SHY} miscounted. Unkind words")
    pubs.draw_cup()
    planted = [*CONTACT.values(), *SHY.split(), home.key]

    documents = list(everything_public(night, Client(), team_id=home.id))
    documents += [(sheet, pubs.page("league-paper", sheet).text) for sheet in TITLES]
    run("publish", pubs.league.slug, tmp_path)
    documents += [(file, str(file.read_bytes())) for file in tmp_path.rglob("*.*")]
    captains = list(everything_public(night, pubs.api_as(away.name), key=away.key, team_id=away.id))

    assert found_in(documents, [*planted, away.key, "Unkind"]) == []
    assert found_in(captains, planted) == []
    assert len(found_in(documents, ["Z.Q."])) > 15
    assert found_in(captains, ["Z.Q. miscounted"])


def test_an_erased_player_is_nowhere_in_a_league_but_its_table_stands(club):
    pubs = Pubs.drawn(club)
    pubs.send("Anchor", card(home=[SHY]))
    pubs.send("Bell", card(AWAY_WIN), reason=f"{SHY} miscounted")
    deduct(
        team=pubs.team("Anchor"), actor=pubs.secretary, points=Decimal(1), reason=f"Played {SHY}"
    )
    other = pubs.fixture("Anchor", "Crown")
    mark = mark_of(other, other.home)
    keep_draft(fixture=other, actor=pubs.captain("Anchor"), answers={"reason": [SHY]}, mark=mark)
    before = pubs.book.every_row()

    erase_player(player=club.players.get(name=SHY), actor=pubs.secretary)

    assert "uleika" not in str(everything_stored())
    assert pubs.book.every_row() == before
    assert not pubs.team("Anchor").squad.filter(has_left=False).exists()


def test_its_players_and_the_room_can_see_a_private_event(club):
    night = Night.drawn(club)
    night.change(is_private=True)
    in_the_room = Client()
    in_the_room.get(night.room_link)

    assert in_the_room.get(night.url("tv")).status_code == 200
    assert night.phone("Al").get(night.url("event")).status_code == 200
    assert night.api_as("Al").get(night.url("api:standings")).status_code == 200
    club.players.create(name="Absent")
    assert night.api_as("Absent").get(night.url("api:standings")).status_code == 403


def test_making_an_event_private_stops_the_polls_of_those_who_had_it_open(client, desk, night):
    held = {"X-Poll": "1", "If-None-Match": client.get(night.url("event"))["ETag"]}
    form = desk.get(night.url("event-settings")).context["form"]

    desk.post(night.url("event-settings"), as_filled_in(form) | {"is_private": "on"})
    desk.get(night.url("event"))

    assert client.get(night.url("event"), headers=held).status_code == 403
    reply = api_as_director(night.club).patch(
        night.url("api:event"), {"private": False}, format="json"
    )
    assert (reply.json()["name"], client.get(night.url("event")).status_code) == (
        "Tuesday night",
        200,
    )


def test_a_private_event_is_not_published(secret_night, tmp_path):
    with pytest.raises(CommandError, match="private"):
        run("publish", secret_night.event.slug, tmp_path)


@pytest.mark.parametrize(
    ("name", "shown"), [("Mary-Ann O'Neil", "M.A.O."), ("élise du Pré", "É.D.P."), ("…", "?")]
)
def test_initials(name, shown):
    assert initials(name) == shown


def test_two_with_the_same_initials_are_told_apart_without_their_numbers(club):
    for number, name in enumerate(["Al Pegler", "Ann Pone"]):
        club.players.create(name=name, member_number=f"M{number}", by_initials=True)

    assert list(player_labels(club.id).values()) == ["A.P. (1)", "A.P. (2)"]


def test_an_erased_player_is_nowhere_in_the_database_but_their_results_stand(desk, club):
    season, night, api = season_2026(club, method="total"), Night.drawn(club), api_as_director(club)
    player, phone = night.player("Al"), night.phone("Al")
    key = personal_key(player=player, actor=night.director)
    details = {"name": SHY, **CONTACT}
    url = f"/api/v1/players/{player.id}/"
    api.patch(url, details, format="json", headers={"Idempotency-Key": "1"})
    night.rule(night.fixture(), [121, 88], reason=f"{SHY.lower()} rang from 555-0199")
    night.play_out()
    night.finish()
    before = written(season)

    desk.post(reverse("erase", args=[club.id, player.id]))

    stored = everything_stored()
    stored["Receipt"] = [bytes(row["body"]) for row in stored["Receipt"]]
    planted = [*CONTACT.values(), "uleika", key]
    assert found_in([("database", str(stored))], planted) == []
    assert written(season) == [row.replace(SHY, f"Former player {player.id}") for row in before]
    assert phone.get(night.url("play")).status_code == 302
