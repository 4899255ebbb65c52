from datetime import UTC, datetime

import pytest
from django.contrib.auth.models import User
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from tests.nights import PASSWORD, Night
from tests.pages import text_of
from tournaments.clubs import founding
from tournaments.clubs.models import Club
from tournaments.events.models import Event
from tournaments.sheets.packing import packed

FIRST_RUN = {
    "club_name": "Harbour Club",
    "scheme": "acc",
    "username": "pat",
    "password": PASSWORD,
    "time_zone": "America/Los_Angeles",
}
SHEET = b"Name,Points,Wins,Spread\nAl,12,6,-53\nBea,13,6,53\n"
IMPORT = {"name": "Open", "date": "2026-03-17", "scheme": "acc"}


@pytest.fixture
def link(db):
    return reverse("first-run", args=[founding.setup_key()])


def test_the_first_run_link_makes_the_club_and_works_once(client, link):
    assert "Start tonight's event" in text_of(client.post(link, FIRST_RUN, follow=True))
    club = Club.objects.get()
    assert (club.name, club.scheme, club.time_zone) == (
        "Harbour Club",
        "acc",
        "America/Los_Angeles",
    )
    client.logout()
    assert client.post(link, FIRST_RUN | {"username": "mallory"}).status_code == 409
    assert User.objects.count() == 1


def test_a_weak_password_is_refused_and_the_answers_are_kept(client, link):
    page = client.post(link, FIRST_RUN | {"password": "short"})
    assert "too short" in text_of(page)
    assert b'value="Harbour Club"' in page.content
    assert not Club.objects.exists()


def test_the_first_run_takes_over_a_club_that_a_command_made(client, link):
    club = founding.found_club(name="Cribbage Club")
    client.post(link, FIRST_RUN)
    assert Club.objects.get(memberships__user__username="pat", name="Harbour Club") == club


@pytest.mark.slow
def test_the_sample_club_is_offered_marked_as_sample_and_removable(client, link):
    desk = text_of(client.post(link, FIRST_RUN | {"with_sample": "on"}, follow=True))
    assert "Round 4, table 1: the reports differ" in desk
    assert "Sample data" in desk
    client.post(reverse("remove-sample", args=[Club.objects.get(is_sample=True).id]))
    assert (Club.objects.count(), Event.objects.count()) == (1, 0)


def test_a_real_club_cannot_be_removed(desk, night):
    assert desk.post(reverse("remove-sample", args=[night.club.id])).status_code == 409


def test_a_namesake_is_added_only_on_purpose(desk, club):
    url = reverse("new-player", args=[club.id])
    desk.post(url, {"name": "Ann Lee"})
    assert "already on the roster" in text_of(desk.post(url, {"name": "ann lee"}))
    desk.post(url, {"name": "Ann Lee", "member_number": "7", "is_namesake": "on"})
    assert "Ann Lee (no. 7)" in text_of(desk.get(reverse("roster", args=[club.id])))


def test_a_retired_player_stays_on_the_roster_but_off_the_check_in_list(desk, club):
    night = Night.undrawn(club, 0)
    ann = club.players.create(name="Ann Lee")
    desk.post(reverse("player", args=[club.id, ann.id]), {"name": "Ann Lee", "retired": "on"})
    assert "Ann Lee retired" in text_of(
        desk.get(reverse("roster", args=[club.id]), {"search": "lee"})
    )
    assert "Ann Lee" not in text_of(desk.get(night.url("check-in")))


def test_a_form_sent_twice_by_a_double_tap_counts_once(desk, club):
    form = {"name": "Ann Lee", "is_namesake": "on", "idempotency_key": "page-1"}
    url = reverse("new-player", args=[club.id])
    assert [desk.post(url, form).status_code for _ in range(2)] == [302, 302]
    desk.post(url, form | {"name": "Bo Park"})
    assert [player.name for player in club.players.all()] == ["Ann Lee", "Bo Park"]


def test_history_is_shown_in_the_clubs_own_time(desk, night):
    Club.objects.update(time_zone="America/Los_Angeles")
    night.club.history.update(at=datetime(2026, 1, 13, 3, tzinfo=UTC))
    assert "12 Jan, 7:00 p.m." in text_of(desk.get(night.url("event-history")))


def test_an_upload_is_previewed_before_anything_is_saved(desk, club):
    url = reverse("import", args=[club.id])
    preview = desk.post(url, IMPORT | {"file": SimpleUploadedFile("open.csv", SHEET)})
    assert "Players added: 2 Al; Bea" in text_of(preview)
    assert not club.players.exists()
    done = desk.post(
        url, IMPORT | {"kept_file": preview.context["kept_file"], "import": ""}, follow=True
    )
    assert "1 Bea 13 6 +53" in text_of(done)


def test_an_impossible_card_is_shown_and_needs_a_tick(desk, club):
    url = reverse("import", args=[club.id])
    form = IMPORT | {"kept_file": packed(SHEET.replace(b"13", b"21")), "import": ""}
    assert "Bea's card, 21/6 +53, is impossible" in text_of(desk.post(url, form))
    assert desk.post(url, form | {"force": "on"}).status_code == 302


def test_an_upload_that_is_not_a_sheet_says_so_and_keeps_the_form(desk, club):
    upload = SimpleUploadedFile("open.xlsx", b"PK\x03\x04")
    page = desk.post(reverse("import", args=[club.id]), IMPORT | {"file": upload})
    assert "That workbook cannot be read" in text_of(page)
    assert b'value="Open"' in page.content
