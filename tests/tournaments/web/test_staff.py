"""Clubs, invitations, scorers, tokens and the mail that goes with them."""

import re
from datetime import timedelta

import pytest
from django.contrib.auth.models import User
from django.test import Client
from django.urls import reverse
from django.utils import timezone
from rest_framework.test import APIClient

from games.refusals import Forbidden
from tests.nights import (
    PASSWORD,
    Night,
    add_scorer,
    api_as,
    api_as_director,
    game_now,
    signed_in_as,
)
from tests.pages import text_of
from tournaments.background.tasks import send_due_jobs
from tournaments.clubs.models import ApiToken, Club, Invitation
from tournaments.events.play.finishing import finish_event
from tournaments.results.scores import submit_score

NEW_ACCOUNT = {"username": "ruth", "password": PASSWORD}


def invite(desk, club, **answers):
    desk.post(reverse("staff", args=[club.id]), {"role": "scorer", **answers})
    return reverse("invitation", args=[Invitation.objects.last().key])


def link_in(message):
    return re.search(r"http://testserver(\S+)", message.body)[1]


def test_the_owner_adds_a_club_and_mails_its_director_who_sees_only_that_club(
    club, hosted, mailoutbox
):
    User.objects.update(is_superuser=True)
    owner, ruth = signed_in_as("director"), Client()
    details = {"name": "Harbor Peggers", "scheme": "acc", "time_zone": "America/Chicago"}

    assert "Now invite its director" in text_of(owner.post(reverse("site"), details, follow=True))
    added = Club.objects.get(name="Harbor Peggers")
    invite(owner, added, role="director", email="ruth@example.org")
    send_due_jobs()
    (message,) = mailoutbox
    welcome = ruth.post(link_in(message), NEW_ACCOUNT, follow=True)

    assert message.to == ["ruth@example.org"]
    assert "You are a director of this club" in text_of(welcome)
    assert User.objects.get(username="ruth").email == "ruth@example.org"
    assert ruth.get(reverse("roster", args=[added.id])).status_code == 200
    assert ruth.get(reverse("roster", args=[club.id])).status_code == 403
    assert "already has a club of that name" in text_of(owner.post(reverse("site"), details))


def test_a_laptop_offers_no_mail_and_shows_the_link_instead(desk, club):
    link = invite(desk, club)
    page = desk.get(reverse("staff", args=[club.id]))

    assert link.encode() in page.content
    assert "email" not in text_of(page).lower()
    assert "reset_password" in text_of(desk.get(reverse("forgotten-password")))


def test_an_invitation_works_once_and_not_when_cancelled_or_old(desk, club):
    used, cancelled, old = (invite(desk, club) for _ in range(3))
    _, second, third = Invitation.objects.all()

    Client().post(used, NEW_ACCOUNT)
    desk.post(reverse("cancel-invitation", args=[club.id]), {"invitation": second.id})
    Invitation.objects.filter(pk=third.pk).update(expires_at=timezone.now() - timedelta(seconds=1))

    another = NEW_ACCOUNT | {"username": "mallory"}
    assert [Client().post(link, another).status_code for link in (used, cancelled, old)] == [
        403
    ] * 3
    assert dict(club.memberships.values_list("user__username", "role")) == {
        "director": "director",
        "ruth": "scorer",
    }


def test_an_invitation_cannot_take_over_an_account_or_demote_a_director(desk, club):
    link = invite(desk, club)

    refused = Client().post(link, {"username": "Director", "password": "my-own-password"})
    desk.post(link)

    assert "already has that name" in text_of(refused)
    assert club.memberships.get().role == "director"


def test_a_removed_scorer_loses_the_desk_and_their_token_but_the_last_director_stays(desk, night):
    add_scorer(night.club)
    browser, program = signed_in_as("scorer"), api_as("scorer")
    remove = reverse("remove-member", args=[night.club.id])

    for membership in night.club.memberships.order_by("-id"):
        page = desk.post(remove, {"member": membership.id}, follow=True)

    assert "A club needs a director" in text_of(page)
    assert browser.get(night.url("desk")).status_code == 403
    assert program.get("/api/v1/events/").status_code == 401


def test_a_token_is_shown_once_and_can_be_revoked(desk, club):
    shown = desk.post(reverse("new-token", args=[club.id])).content.decode()
    token = re.search(r'value="([0-9a-f]{32})"', shown)[1]
    program = APIClient(headers={"Authorization": f"Token {token}"})

    assert program.get("/api/v1/players/").status_code == 200
    assert token.encode() not in desk.get(reverse("staff", args=[club.id])).content
    desk.post(reverse("revoke-token", args=[club.id]), {"token": ApiToken.objects.get().id})
    assert program.get("/api/v1/players/").status_code == 401


def test_a_scorer_enters_and_corrects_results_and_the_history_says_who(night):
    add_scorer(night.club)
    scorer, table = signed_in_as("scorer"), night.fixture()
    version = game_now(table).version

    scorer.post(night.url("enter-score", table.pk, 1), {"score_1": 88, "version": version})
    correction = {"score_1": 98, "version": game_now(table).version, "reason": "Misread"}
    scorer.post(night.url("game", table.pk, 1), correction)

    assert game_now(table).scores == [121, 98]
    assert [item.who for item in night.history()[-2:]] == ["scorer (scorer)"] * 2


def test_a_scorer_is_offered_and_allowed_no_ruling(night):
    add_scorer(night.club)
    scorer, table = signed_in_as("scorer"), night.fixture()
    url, version = night.url("game", table.pk, 1), game_now(table).version

    for ruling in ("forfeit:0", "call-off", "clear", "let-stand"):
        answers = {"ruling": ruling, "version": version, "confirmed": "yes"}
        assert scorer.post(url, answers).status_code == 403

    assert "did not show" not in text_of(scorer.get(url))
    assert "Draw again" not in text_of(scorer.get(night.url("desk")))


def test_a_scorer_voids_no_later_game_and_changes_no_finished_event(club):
    scorer, cup = add_scorer(club), Night.seeded(club, 4)
    semi_final = cup.beat("1", "4")
    cup.play_out()
    correction = {"fixture": semi_final, "number": 1, "actor": scorer, "reason": "Misread"}

    with pytest.raises(Forbidden, match="Ask the director"):
        submit_score(scores=[100, 121], void_later=True, **correction)
    finish_event(event=cup.event, actor=cup.director)
    with pytest.raises(Forbidden, match="finished"):
        submit_score(scores=[121, 99], **correction)


def test_a_player_is_mailed_a_link_that_opens_their_own_page(night, hosted, mailoutbox):
    api, url = api_as_director(night.club), reverse("api:link", args=[night.player("Al").id])
    assert "no email address" in api.post(url).json()["detail"]
    night.club.players.filter(name="Al").update(email="al@example.org")

    assert [api.post(url).status_code for _ in range(2)] == [202, 202]
    send_due_jobs()

    (message,) = mailoutbox
    assert "Game 1 of 3" in text_of(Client().get(link_in(message), follow=True))


def test_a_forgotten_password_is_replaced_by_a_link_that_works_once(club, hosted, mailoutbox):
    User.objects.update(email="director@example.org")
    browser, forgotten = Client(), reverse("forgotten-password")

    replies = [
        text_of(browser.post(forgotten, {"email": email}, follow=True))
        for email in ("Director@example.org", "stranger@example.org")
    ]
    send_due_jobs()
    (message,) = mailoutbox
    form = browser.get(link_in(message)).url
    browser.post(form, dict.fromkeys(["new_password1", "new_password2"], "and-one-for-his-nob"))

    assert replies[0] == replies[1]
    assert User.objects.get().check_password("and-one-for-his-nob")
    assert "has been used" in text_of(Client().get(link_in(message), follow=True))
