"""An import is stored in many short steps, and is still seen whole or not at all."""

from datetime import timedelta
from io import StringIO
from types import SimpleNamespace

import pytest
from django.core.management import CommandError, call_command
from django.db import connection
from django.db.models import F
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils import timezone

from games.models import Match
from games.refusals import Conflict
from tests import sheets
from tests.nights import ACC, api_as_director, director_of, found_club
from tests.pages import form_with, text_of
from tests.seasons import season_2026
from tests.stored import everything_stored
from tournaments.background.models import Job
from tournaments.background.tasks import send_due_jobs
from tournaments.backups import tasks as backup_tasks
from tournaments.backups.storage import Reason
from tournaments.clubs import likeness
from tournaments.clubs.keys import personal_key
from tournaments.clubs.models import Club, Player
from tournaments.clubs.roster import add_player, edit_player
from tournaments.events.entries.merging import merge_players
from tournaments.events.models import Entry, Event, Finish
from tournaments.events.standings.final_places import store_final_places
from tournaments.housekeeping import forget_what_has_expired
from tournaments.sheets import annexes, results, rosters
from tournaments.sheets.grid import MOST_BYTES
from tournaments.sheets.importing import store_results
from tournaments.sheets.layout import Choices
from tournaments.sheets.packing import packed, unpacked
from tournaments.sheets.requests import Request
from tournaments.sheets.results import preview_results

GAMES = """Date,Round,Winner,Loser,Loser score,Outcome
2026-03-03,1,Newcomer,,,bye
2026-03-03,1,Al,Bea,91,
2026-03-03,1,Cy,Dot,,forfeit
2026-03-03,2,Newcomer,Al,60,
2026-03-03,2,Bea,Cy,100,
2026-03-10,1,Bea,Al,90,
"""
ROSTER = "Name,Email\nAl,al@example.org\nNewcomer,\nCy,\nDot,\n"
PAGES = {
    "import": {"pasted": GAMES, "name": "Open", "scheme": "acc"},
    "import-roster": {"pasted": ROSTER},
}


class Killed(BaseException):
    """Nothing catches it, so nothing tidies up."""


@pytest.fixture(autouse=True)
def _tiny_steps(monkeypatch):
    monkeypatch.setattr(annexes, "ROWS_IN_A_STEP", 1)


@pytest.fixture
def _every_sheet_is_long(monkeypatch):
    for module in (results, rosters):
        monkeypatch.setattr(module, "MOST_ROWS_IN_A_SHORT_IMPORT", 0)


@pytest.fixture
def al(club):
    return club.players.create(name="Al")


def load(club, meanwhile=None, at=0.0):
    """``meanwhile`` happens once, between two steps, when that share has been stored."""
    waiting, actor = [meanwhile] if meanwhile else [], director_of(club)

    def show(share_done):
        if waiting and share_done >= at:
            waiting.pop()()

    request = Request(GAMES, ACC, "Open", by_date=True)
    preview = preview_results(club=club, actor=actor, request=request)
    return store_results(club=club, actor=actor, preview=preview, show_progress=show)


def die():
    raise Killed


def test_the_size_of_a_step_changes_nothing(club, monkeypatch):
    def figures(events):
        columns = ("place", "points", "wins", "spread", "played", "skunks_taken")
        finishes = Finish.objects.filter(event__in=events)
        return sorted(finishes.values_list("event__date", "entry__players__name", *columns))

    in_tiny_steps = figures(load(club))
    monkeypatch.setattr(annexes, "ROWS_IN_A_STEP", 100)
    events = load(club)
    assert figures(events) == in_tiny_steps
    for event in Event.objects.all():
        store_final_places(event)
    assert figures(events) == in_tiny_steps


@pytest.mark.parametrize("at", [0, 0.5, 1])
def test_nobody_sees_an_import_that_is_under_way(club, al, desk, client, at):
    season, api = season_2026(club), api_as_director(club)
    key = personal_key(player=al, actor=director_of(club))
    client.get(reverse("personal-link", args=[key]))
    of_the_club = ("club-office", "club-home", "past-results", "roster", "club-history")
    pages = [
        *(reverse(name, args=[club.id]) for name in of_the_club),
        *(reverse(name) for name in ("home", "site", "my-events")),
        reverse("season", args=[season.slug]),
    ]
    routes = ["events/", "events/open/", "players/", f"players/{al.id}/record/"]

    def seen():
        read = [text_of(each.get(page, follow=True)) for page in pages for each in (desk, client)]
        return read + [
            each.get(f"/api/v1/{path}").text for path in routes for each in (api, client)
        ]

    def look():
        assert seen() == before
        for match in Match.objects.all():
            url = f"/api/v1/matches/{match.id}/"
            assert api.get(url).status_code == 403
            assert client.get(url, headers={"Authorization": f"Player {key}"}).status_code == 403
        looked.append(at)

    before, looked = seen(), []
    load(club, look, at)
    assert looked
    assert seen() != before


@pytest.mark.parametrize("at", [0, 0.5, 1])
def test_what_a_killed_import_left_is_cleared_away_once_it_is_old(club, al, at):
    before = everything_stored()
    with pytest.raises(Killed):
        load(club, die, at)
    forget_what_has_expired()
    assert Club.with_annexes.count() == 2

    Club.with_annexes.update(annexe_used_at=F("annexe_used_at") - timedelta(minutes=11))
    forget_what_has_expired()
    assert everything_stored() == before
    assert (Club.with_annexes.count(), Entry.objects.count()) == (1, 0)


def test_an_import_asks_for_one_backup_and_only_once_it_is_whole(club, settings, monkeypatch):
    settings.BACKS_UP_WHEN_AN_EVENT_ENDS, reasons = True, []
    just_made = SimpleNamespace(made_at=timezone.now())
    monkeypatch.setattr(backup_tasks, "backups", lambda: [just_made])
    load(club, lambda: reasons.append(backup_tasks.reason_to_back_up()), at=1)
    assert [*reasons, backup_tasks.reason_to_back_up()] == [None, Reason.EVENT_ENDED]


def test_a_kept_sheet_that_is_cut_short_or_too_big_is_not_read():
    assert unpacked(packed(GAMES.encode())) == GAMES.encode()
    for text in (packed(GAMES.encode())[:-8], packed(bytes(2 * MOST_BYTES)), "é", "AAAA"):
        assert unpacked(text) == b""


def test_a_killed_import_does_not_spoil_the_next(club):
    with pytest.raises(Killed):
        load(club, die, at=1)
    assert [event.slug for event in load(club)] == ["open", "open-2026-03-10"]
    assert club.players.count() == 5


def test_an_import_stops_if_a_restore_has_put_back_less_of_it(club):
    def restore():
        Club.with_annexes.filter(annexe_of=club).update(version="earlier")

    with pytest.raises(Conflict, match="interrupted"):
        load(club, restore, at=1)
    assert not Event.objects.exists()


CHANGES = {
    "renamed": lambda al, actor: edit_player(player=al, actor=actor, name="Alan"),
    "a namesake": lambda al, actor: add_player(club=al.club, actor=actor, name="al"),
    "a newcomer": lambda al, actor: add_player(club=al.club, actor=actor, name="Newcomer"),
    "merged away": lambda al, actor: merge_players(
        kept=add_player(club=al.club, actor=actor, name="Alan"), duplicate=al, actor=actor
    ),
}


@pytest.mark.parametrize("change", CHANGES)
@pytest.mark.parametrize("at", [0, 1])
def test_an_import_is_refused_if_someone_in_it_changes_meanwhile(transactional_db, change, at):
    club = found_club()
    al = club.players.create(name="Al")
    with pytest.raises(Conflict, match="nothing was imported"):
        load(club, lambda: CHANGES[change](al, director_of(club)), at)
    assert (Club.with_annexes.count(), Event.objects.count(), Match.objects.count()) == (1, 0, 0)
    assert not Player.objects.filter(name="Bea").exists()


def test_someone_else_can_join_the_roster_meanwhile(club):
    load(club, lambda: add_player(club=club, actor=director_of(club), name="Walk-in"))
    assert (club.events.count(), club.players.count()) == (2, 6)


def test_a_roster_does_not_overwrite_what_was_typed_meanwhile(club, al):
    actor = director_of(club)
    preview = rosters.preview_roster(club=club, actor=actor, source=ROSTER, choices=Choices())
    edit_player(player=al, actor=actor, phone="555-0100")
    with pytest.raises(Conflict):
        rosters.store_roster(club=club, actor=actor, preview=preview)
    assert list(Player.objects.values_list("email", "phone")) == [("", "555-0100")]


@pytest.mark.parametrize("page", PAGES)
def test_a_preview_only_reads(club, desk, page):
    with CaptureQueriesContext(connection) as queries:
        shown = desk.post(reverse(page, args=[club.id]), PAGES[page] | {"idempotency_key": "k"})
    assert "What was read" in text_of(shown)
    assert {query["sql"].split()[0] for query in queries} == {"SELECT"}


def previewed(desk, club, page):
    url = reverse(page, args=[club.id])
    return url, form_with(desk.post(url, PAGES[page]), "Import th")[1]


@pytest.mark.parametrize("page", PAGES)
def test_a_preview_that_no_longer_holds_is_shown_again(club, desk, page):
    url, fields = previewed(desk, club, page)
    club.players.create(name="Newcomer")

    again = desk.post(url, fields)
    assert "Things have changed since the last preview" in text_of(again)
    assert (again.status_code, club.players.count()) == (409, 1)

    desk.post(url, form_with(again, "Import th")[1])
    assert club.players.filter(name="Dot").exists()


@pytest.mark.usefixtures("_every_sheet_is_long")
@pytest.mark.parametrize(
    ("page", "said"), [("import", "Events: 2 added."), ("import-roster", "3 added, 1 updated")]
)
def test_a_long_import_shows_its_progress_and_counts_once(club, al, desk, page, said):
    url, fields = previewed(desk, club, page)
    progress, _ = (desk.post(url, fields)["Location"] for _ in range(2))
    assert "Reading the sheet" in text_of(desk.get(progress))
    assert "A sheet is being imported" in text_of(desk.get(url))

    send_due_jobs()
    assert said in text_of(desk.get(progress))
    job, stored = Job.objects.get(), everything_stored()
    assert job.attachment is None

    Job.objects.update(due_at=job.made_at)
    send_due_jobs()
    assert everything_stored() == stored
    assert said in text_of(desk.get(progress))


@pytest.mark.usefixtures("_every_sheet_is_long")
def test_a_long_import_says_why_it_did_not_go_in(club, desk):
    url, fields = previewed(desk, club, "import")
    progress = desk.post(url, fields).url
    club.players.create(name="Newcomer")
    send_due_jobs()
    assert "Things have changed since the sheet was read" in text_of(desk.get(progress))
    assert "did not go in" in text_of(desk.get(url))
    assert not Event.objects.exists()


def test_the_api_imports_once_for_one_key(club):
    body, key = {"sheet": GAMES, "name": "Open"}, {"Idempotency-Key": "once"}
    api = api_as_director(club)
    replies = [api.post("/api/v1/imports/", body, format="json", headers=key) for _ in range(2)]
    assert [(each.status_code, each.json()["slug"]) for each in replies] == [(201, "open")] * 2
    assert Event.objects.count() == 1


def test_the_command_prints_progress_only_for_a_long_sheet(club, tmp_path, monkeypatch):
    def said():
        errors = StringIO()
        call_command("import_results", file, event="Open", stdout=StringIO(), stderr=errors)
        return [line for line in errors.getvalue().splitlines() if line.startswith("Importing")]

    (file := tmp_path / "games.csv").write_text(GAMES)
    assert said() == []
    Event.objects.update(name="Last week's")
    monkeypatch.setattr(results, "MOST_ROWS_IN_A_SHORT_IMPORT", 0)
    assert said() == [f"Importing: {percent}%" for percent in range(10, 101, 10)]


def test_a_refused_command_leaves_no_club_behind(db, tmp_path):
    (file := tmp_path / "roster.csv").write_text("Name\nAl\nAl\n")
    with pytest.raises(CommandError):
        call_command("import_players", file)
    assert not Club.with_annexes.exists()


def test_every_likeness_is_found_among_many_names_and_no_other():
    names = sheets.people(300)
    players = [Player(name=name) for name in [*names, *(name[:-1] for name in names)]]
    found = [(one.name, other.name) for one, other in likeness.likely_duplicates(players)]
    assert found == [(name, name[:-1]) for name in names]
