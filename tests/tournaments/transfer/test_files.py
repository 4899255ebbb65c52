"""An event as a file: who is who, which copy is later, and what is refused."""

import gzip
import json
from contextlib import suppress
from datetime import date
from pathlib import Path
from random import Random

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import CommandError
from django.test import Client
from django.urls import reverse

from games.refusals import Conflict, Refusal
from tests.commands import run
from tests.formats import in_the_playoffs
from tests.journeys import all_about, bring_in, file_of
from tests.nights import PASSWORD, Night, found_club, signed_in_as
from tests.open_days import OpenDay, link_of
from tests.pages import press, text_of
from tests.pegboards import Pegboard
from tests.stored import everything_stored
from tests.tournaments.test_every_route import rolled_back
from tournaments.clubs.actors import Actor
from tournaments.clubs.keys import issue_token, personal_key
from tournaments.clubs.roster import edit_player
from tournaments.erasing import erase_player, erase_sign_up
from tournaments.events.entries.entering import enter
from tournaments.events.entries.merging import merge_players
from tournaments.events.models import Event, Phone
from tournaments.events.setup.consolation import open_consolation
from tournaments.prizes import pots
from tournaments.prizes.balances import pot_sheets
from tournaments.transfer import parcels

VERSION_1 = Path(__file__).parents[2] / "releases" / "event-1.skunkline"


@pytest.fixture
def other(club):
    return found_club("Other Club", "other")


def edited(content, change):
    data = json.loads(gzip.decompress(content))
    change(data)
    return gzip.compress(json.dumps(data).encode())


def set_cell(table, column, value):
    def change(data):
        grid = data["tables"][table]
        grid["rows"][0][1 + grid["columns"].index(column)] = value

    return change


def upload(browser, club, content):
    file = SimpleUploadedFile("night.skunkline", content)
    return browser.post(reverse("upload-event", args=[club.id]), {"file": file}, follow=True)


def test_the_commands_send_an_event_and_later_update_it(night, other, tmp_path):
    file = tmp_path / "night.skunkline"
    run("export_event", night.event.slug, file)
    slug = run("import_event", file, "--club", "Other Club")
    night.play_out()
    night.finish()
    run("export_event", night.event.slug, file)
    for _ in range(2):
        assert run("import_event", file, "--club", "Other Club") == slug
    assert all_about(Night(other.events.get().id, other)) == all_about(night)
    assert other.players.count() == 6


def test_an_older_file_never_rolls_back_a_newer_one(night, other, tmp_path):
    before_the_score = file_of(night)
    night.rule(night.fixture(), [121, 88])
    before_the_peg = file_of(night)
    Pegboard(night, night.fixture(1, 2)).peg(0, 2)
    bring_in(other, file_of(night))
    stored = everything_stored()
    for content in (before_the_score, before_the_peg):
        with pytest.raises(Conflict, match="gone further here"):
            bring_in(other, content, replaces=True)
    assert everything_stored() == stored


def test_two_copies_that_were_both_changed_are_shown_and_the_choice_can_be_taken_back(night, other):
    there, browser = bring_in(other, file_of(night)), signed_in_as("other")
    night.rule(night.fixture(), [121, 88])
    there.rule(there.fixture(1, 2), [121, 99])
    cards = there.cards()
    page = upload(browser, other, file_of(night))
    only_there, only_here = text_of(page).split("Only in the copy here")
    assert ("round 1, table 1" in only_there, "round 1, table 2" in only_here) == (True, True)

    press(browser, page, "Use this version")
    assert there.cards() == night.cards()
    replaced = reverse("waiting-file", args=[other.id, other.waiting_files.get().id])
    press(browser, browser.get(replaced), "Use this version")
    assert there.cards() == cards


def test_a_preview_that_no_longer_holds_imports_nothing(night, other):
    there, browser = bring_in(other, file_of(night)), signed_in_as("other")
    night.rule(night.fixture(), [121, 88])
    page = upload(browser, other, file_of(night))
    there.rule(there.fixture(1, 2), [121, 99])
    assert "Both copies have been changed" in text_of(press(browser, page, "Update the event"))
    assert not there.fixture().match.is_done


def test_a_doubt_is_asked_once_and_remembered(club, other, tmp_path):
    night = Night.undrawn(club, 2)
    night.arrive("Margaret Featherly")
    hers = other.players.create(name="Margaret Featherley", email="own@example.org")
    browser = signed_in_as("other")
    page = upload(browser, other, file_of(night))
    assert "“Margaret Featherly” is new, but may be Margaret Featherley" in text_of(page)
    page = press(browser, page, "Use these answers", **{"answer:margaret featherly": hers.id})
    assert "Added to the roster: Al and Bea." in text_of(page)
    press(browser, page, "Import it")

    next_week = Night.undrawn(club, 2)
    next_week.arrive("Margaret Featherly")
    assert bring_in(other, file_of(next_week)).entry("Margaret Featherley")
    assert other.players.count() == 3
    assert other.players.get(pk=hers.pk).email == "own@example.org"


def test_a_command_stops_at_a_doubt_and_says_how_to_answer(night, other, tmp_path):
    _, second = [other.players.create(name="Al") for _ in range(2)]
    run("export_event", night.event.slug, tmp_path / "file")
    command = ["import_event", tmp_path / "file", "--club", "Other Club"]
    with pytest.raises(CommandError, match=f'--answer "al={second.id}"'):
        run(*command)
    run(*command, "--answer", f"al={second.id}")
    assert second.entries.count() == 1


def test_namesakes_stay_two_and_neither_is_taken_for_the_other_unasked(club, other):
    first, second = [club.players.create(name="Al Lee") for _ in range(2)]
    nights = [Night.undrawn(club, 0) for _ in range(2)]
    for night, player in zip(nights, (first, second), strict=True):
        enter(event=night.event, actor=night.director, player_ids=[player.id])
    bring_in(other, file_of(nights[0]))
    with pytest.raises(Refusal, match="Say who"):
        bring_in(other, file_of(nights[1]))

    enter(event=nights[0].event, actor=nights[0].director, player_ids=[second.id])
    third = found_club("Third Club", "third")
    assert bring_in(third, file_of(nights[0])).event.entries.count() == 2


def test_a_mended_name_follows_unless_it_was_mended_at_both_ends(night, other):
    there = bring_in(other, file_of(night))
    edit_player(player=there.player("Bea"), actor=there.director, name="Beatrice")
    for name, mended in (("Al", "Alan"), ("Bea", "Bee")):
        edit_player(player=night.player(name), actor=night.director, name=mended)
    bring_in(other, file_of(night))
    assert {"Alan", "Beatrice"} < there.cards().keys()


def test_a_merged_player_does_not_come_back(night, other):
    there = bring_in(other, file_of(night))
    kept = other.players.create(name="Albert Pegler")
    merge_players(kept=kept, duplicate=there.player("Al"), actor=there.director)
    night.play_out()
    assert bring_in(other, file_of(night)).cards()["Albert Pegler"] == night.cards()["Al"]


@pytest.mark.parametrize("end", ["sender", "receiver"])
def test_an_erased_player_stays_erased_and_initials_stay_initials(night, other, end):
    edit_player(player=night.player("Al"), actor=night.director, name="Zuleika Quill")
    there = bring_in(other, file_of(night))
    night.rule(night.fixture(), [121, 88], reason="Zuleika Quill said so")
    at = night if end == "sender" else there
    erase_player(player=at.player("Zuleika Quill"), actor=at.director)
    edit_player(player=at.player("Bea"), actor=at.director, by_initials=True)

    bring_in(other, file_of(night))
    assert "Zuleika" not in str(all_about(there)) + str(other.players.values())
    assert "B." in there.cards()


def test_an_erased_sign_up_stays_erased_and_the_others_keep_their_links(club, other):
    day = OpenDay.of(club, cap=5)
    gone, staying = day.sign_up("Zuleika", email="z@example.org"), day.sign_up("Bea")
    there = bring_in(other, file_of(day))
    erase_sign_up(signup=gone, actor=Actor(signup_id=gone.id))
    there.arrive("Cy")
    bring_in(club, file_of(there), replaces=True)
    assert day.statuses() == {"Bea": "in"}
    assert "You have a place" in Client().get(link_of(staying)).text


def test_no_key_token_or_password_travels(club):
    day = OpenDay.of(club)
    signup = day.sign_up("Al")
    day.arrive("Bea")
    day.phone("Bea")
    user = club.memberships.get().user
    secrets = [signup.key, day.event.room_key, Phone.objects.get().digest, PASSWORD, user.password]
    secrets += [personal_key(player=day.player("Bea"), actor=day.director)]
    secrets += [issue_token(club=club, user=user)]
    text = gzip.decompress(file_of(day)).decode()
    assert "Bea" in text
    assert [each for each in secrets if each in text] == []


def test_a_consolation_goes_with_its_main_event(club, other):
    main = in_the_playoffs(club, 8, 4)
    bring_in(other, file_of(main))
    consolation = Night(open_consolation(event=main.event, actor=main.director).id, club)
    consolation.draw()
    there = bring_in(other, file_of(consolation))
    assert all_about(there) == all_about(consolation)
    assert (other.events.count(), there.event.consolation_of.club) == (2, other)


def test_a_pot_holds_the_same_whichever_of_its_nights_comes_first(club, other):
    nights = [Night.drawn(club) for _ in range(2)]
    nights[1].change(date=date(2026, 1, 20))
    by = [{"event": night.event, "actor": night.director} for night in nights]
    pot = pots.add_pot(name="Bank", opening_balance=1000, **by[0])
    for each in by:
        pots.set_stake(pot_id=pot.id, from_each_entry=100, for_each_skunk=0, **each)
    later = bring_in(other, file_of(nights[1]))
    assert pot_sheets(later.event)[0].carried_forward == 2200
    bring_in(other, file_of(nights[0]))
    assert (pot_sheets(later.event)[0].carried_forward, other.pots.count()) == (2200, 1)


@pytest.mark.parametrize(
    ("spoil", "reason"),
    [
        (lambda content: b"name,points\n", "not a Skunkline event"),
        (lambda content: b"", "not a Skunkline event"),
        (lambda content: gzip.compress(b"[1]"), "not a Skunkline event"),
        (lambda content: content[:-20], "damaged"),
        (lambda content: content[:300] + bytes(9) + content[309:], "damaged"),
        (lambda content: content + bytes(parcels.MOST_BYTES), "at most 15 MB"),
        (lambda content: gzip.compress(bytes(parcels.MOST_BYTES_UNPACKED + 1), 1), "at most 15 MB"),
        (lambda content: edited(content, lambda data: data.update(version=2)), "newer version"),
        (lambda content: edited(content, lambda data: data.update(players=[])), "damaged"),
        (lambda content: edited(content, set_cell("stages", "rules_data", {})), "damaged"),
        (lambda content: edited(content, set_cell("stages", "format", "os")), "damaged"),
        (lambda content: edited(content, set_cell("games", "scores", [121, 121])), "damaged"),
        (lambda content: edited(content, set_cell("slots", "fixture", "another's")), "damaged"),
        (lambda content: edited(content, set_cell("history", "at", "yesterday")), "damaged"),
    ],
)
def test_a_bad_file_is_refused_plainly_and_changes_nothing(night, other, spoil, reason):
    night.rule(night.fixture(), [121, 88])
    content = spoil(file_of(night))
    stored = everything_stored()
    with pytest.raises(Refusal, match=reason):
        bring_in(other, content)
    assert everything_stored() == stored


@pytest.mark.parametrize("column", ["side", "caller"])
def test_a_verdict_on_a_side_that_is_not_there_is_refused(other, column):
    with pytest.raises(Refusal, match="damaged"):
        bring_in(other, edited(VERSION_1.read_bytes(), set_cell("verdicts", column, 2)))


def test_it_touches_no_other_event(night, other):
    own = Night.drawn(other)
    own.play_out()
    before = all_about(own)
    bring_in(other, file_of(night))
    night.draw(redo=True)
    bring_in(other, file_of(night))
    assert (all_about(own), other.players.count(), Event.objects.count()) == (before, 6, 3)


def test_a_file_of_the_first_version_is_still_read(other):
    """Never change that file."""
    night = bring_in(other, VERSION_1.read_bytes())
    expected = json.loads(VERSION_1.with_suffix(".json").read_text())
    assert night.cards() == expected["cards"]
    assert [item.what for item in night.history()] == expected["history"]
    assert all_about(night)["payouts"] == list(map(tuple, expected["payouts"]))


@pytest.mark.slow
@pytest.mark.both_databases
def test_a_wrong_value_in_any_column_is_refused_or_leaves_the_sites_own_pages_working(other):
    content, random, broken = VERSION_1.read_bytes(), Random(1), []
    wrong = [None, -1, 10**12, "wrong", "\0", [], [[1]], {"a": 1}]
    for table, grid in json.loads(gzip.decompress(content))["tables"].items():
        for column in grid["columns"]:
            value = random.choice(wrong)
            with rolled_back(), suppress(Refusal):
                bring_in(other, edited(content, set_cell(table, column, value)))
                visitor = Client(raise_request_exception=False)
                if any(visitor.get(url).status_code != 200 for url in ("/", "/api/v1/events/")):
                    broken.append((table, column, value))
    assert broken == []
