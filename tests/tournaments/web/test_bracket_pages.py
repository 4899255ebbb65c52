import re

import pytest
from django.urls import reverse

from scoring.rules import Rules
from scoring.variants import PARTNERSHIP, THREE_HANDED
from tests.nights import WINS, Night, game_now
from tests.pages import as_filled_in, confirm, text_of
from tournaments.events.entries.names import entry_names
from tournaments.events.models import Event, Fixture
from tournaments.events.setup.consolation import open_consolation
from tournaments.events.setup.plans import EventPlan, StagePlan
from tournaments.events.setup.presets import PRESETS
from tournaments.publishing.bracket_names import USUAL_WIDTH
from tournaments.publishing.bracket_picture import GAP
from tournaments.web.public.bracket import bracket_sheets

EVERY_PAGE = (
    "event seating bracket tv boards desk check-in fixed-seats phones totals ties draw "
    "event-settings"
)


@pytest.mark.parametrize("key", PRESETS)
def test_a_template_passes_through_the_form_unchanged(desk, club, key):
    url = reverse("new-event", args=[club.id], query={"from": key})
    desk.post(url, as_filled_in(desk.get(url).context["form"]))
    assert EventPlan.of(Event.objects.get()).stages == PRESETS[key].plan(club).stages


@pytest.mark.slow
@pytest.mark.parametrize(
    "stage",
    [
        {"format": "knockout", "plate": True, "third_place": True, "first_to": 2},
        {"format": "double_knockout", "boards": 1},
        {"format": "swiss", "rounds": 2, "games_per_match": 2},
        {"format": "rotation", "games": 2, "rules": Rules.of(THREE_HANDED)},
    ],
    ids=lambda stage: stage["format"],
)
def test_every_page_of_every_format_opens_before_and_after_play(desk, club, stage):
    night = Night.seeded(club, 5, **stage)
    phone = night.phone("1")
    for _ in range(2):
        urls = [night.url(name) for name in EVERY_PAGE.split()]
        urls += [
            night.url(name, each.pk, 1)
            for each in night.stage.fixtures.all()
            for name in ("game", "board")
        ]
        urls.append(night.url("card", night.entry("1").id))
        assert {desk.get(url, follow=True).status_code for url in urls} == {200}
        assert phone.get(night.url("play")).status_code == 200
        night.play_out()


@pytest.mark.parametrize(
    ("entrants", "kind"), [(2, "knockout"), (27, "knockout"), (70, "double_knockout")]
)
def test_every_match_is_on_exactly_one_sheet_that_fits_a_page(club, entrants, kind):
    night = Night.drawn(club, entrants, None, format=kind)
    sheets = bracket_sheets(night.stage, entry_names(night.event))
    drawn = sorted(box.match_id for sheet in sheets for box in sheet.boxes)
    assert drawn == sorted(night.stage.fixtures.filter(is_needed=True).values_list("pk", flat=True))
    assert all(sheet.width <= 4 * (USUAL_WIDTH + GAP) and sheet.height <= 590 for sheet in sheets)


def test_the_bracket_gives_seeds_unless_it_was_drawn_by_lot(client, club):
    seeded, by_lot = Night.seeded(club, 4), Night.drawn(club, 4, None, format="knockout")

    pages = [client.get(night.url("bracket")).text for night in (seeded, by_lot)]

    assert [re.findall(r"Seed (\d+)", page) for page in pages] == [["1", "4", "2", "3"], []]


def test_the_phone_shows_the_match_score_the_dealer_and_what_a_skunk_would_mean(club):
    night = Night.seeded(club, 2, rules=Rules(), first_to=3)
    night.beat("1", "2")
    text = text_of(night.phone("1").get(night.url("play")))
    assert "Final · game 2" in text
    assert "You lead 1–0, first to 3. 2 deals first." in text
    assert "A skunk would give you the match. A double skunk would give 2 the match." in text


def test_the_phone_takes_a_winner_without_pegs_and_then_waits_for_an_opponent(club):
    night = Night.seeded(club, 4)
    phone, semi = night.phone("1"), night.fixtures_of("1")[0]
    form = {"outcome": "won", "version": game_now(semi).version}
    text = text_of(phone.post(night.url("report", semi.pk, 1), form, follow=True))
    assert "Saved: you beat 4." in text
    assert "Your opponent is still to be decided. Winner of semi-final, match 2." in text


def test_a_correction_that_voids_the_final_is_previewed_first(desk, club):
    night = Night.seeded(club, 4)
    semi = night.beat("1", "4")
    night.play_out()
    form = {"score_0": "88", "reason": "Wrong way round", "version": game_now(semi).version}
    preview = desk.post(night.url("game", semi.pk, 1), form)
    assert "Voided the final. It was: 1" in text_of(preview)
    assert night.ready() == []
    confirm(desk, preview)
    assert night.ready()[0].startswith("4–")


def test_a_correction_that_ends_a_match_sooner_can_be_agreed_to(desk, club):
    night = Night.seeded(club, 2, "round_robin", rules=Rules(), first_to=2)
    match = night.beat("1", "2")
    night.beat("2", "1")
    winner_box = night.names_at(match).index("1")
    form = {
        f"score_{1 - winner_box}": "90",
        "reason": "A skunk",
        "version": game_now(match).version,
    }
    preview = desk.post(night.url("game", match.pk, 1), form)
    assert "Void games that have been played?" in text_of(preview)
    confirm(desk, preview)
    assert night.cards() == {"1": "2/1 +31", "2": "0/0 −31"}


def test_a_final_played_after_the_preview_is_not_voided_unseen(desk, club):
    night = Night.seeded(club, 4)
    semi = night.beat("1", "4")
    form = {"score_0": "88", "reason": "Wrong way round", "version": game_now(semi).version}
    preview = desk.post(night.url("game", semi.pk, 1), form)
    night.play_out()

    again = confirm(desk, preview)

    assert (again.status_code, night.ready()) == (409, [])
    assert "Not done." in text_of(again)
    assert "Voided the final. It was: 1" in text_of(again)


@pytest.mark.parametrize(
    ("action", "foretold"),
    [
        ("late-arrival", "Entered Zed."),
        ("withdraw", "Withdrew Al."),
        ("substitute", "Zed took over"),
        ("swap", "Swapped Al and Bea in round 3"),
    ],
)
def test_each_mishap_is_previewed_and_then_done(desk, night, action, foretold):
    night.rule(night.fixture(), [121, 100])
    al, bea = night.entry("Al").id, night.entry("Bea").id
    form = {
        "name": "Zed",
        "entry": al,
        "player": night.player("Al").id,
        "one": al,
        "other": bea,
        "round": 3,
    }
    changes = night.club.history.count()
    preview = desk.post(night.url(action), form)
    assert foretold in text_of(preview)
    assert night.club.history.count() == changes
    confirm(desk, preview)
    assert any(foretold.rstrip(".") in item.what for item in night.history())


def test_pairs_are_checked_in_as_they_came_or_by_lot(desk, club):
    night = Night.undrawn(club, 0, rules=Rules.of(PARTNERSHIP))
    desk.post(night.url("check-in"), {"name": "Al\nBea"})
    desk.post(night.url("check-in"), {"name": "Cy\nDot\nEd\nFlo"})
    assert {"Al & Bea", "Bea & Al"} & set(night.rows())
    desk.post(night.url("door-tap"), {"player": night.player("Al").id, "tap": "here:off"})
    desk.post(night.url("check-in"), {"step": "draw"})
    assert (len(night.rows()), night.stage.is_drawn) == (2, True)


def test_a_running_score_at_the_desk_adds_one_game(desk, club):
    cup = Night.seeded(club, 2, first_to=2)
    match_id = cup.fixture().pk

    for number, (one, other) in enumerate([(1, 0), (1, 1), (1, 2)], 1):
        version = cup.stage.fixtures.get().match.game(number).version
        boxes = {"score_0": one, "score_1": other, "version": version}
        desk.post(cup.url("enter-score", match_id, number), boxes)

    assert [game.winning_side for game in cup.stage.fixtures.get().match.stored_games] == [0, 1, 1]
    assert cup.places() == {"2": 1, "1": 2}


@pytest.fixture
def qualified(club):
    night = Night.undrawn(club, 12, 3, cut=4, sections=2)
    night.change(stages=(*EventPlan.of(night.event).stages, StagePlan("knockout", WINS)))
    night.draw()
    night.play_out()
    return night


def test_who_qualifies_lists_them_and_the_seats_name_each_section(desk, qualified):
    page = text_of(desk.get(qualified.url("draw")))

    assert all(name in page for name in qualified.rows())
    assert "Qualifying line: top 4" in page
    assert text_of(desk.get(qualified.url("seating"))).count("section 2") == 6
    assert text_of(desk.get(qualified.url("printout", "cards"))).count("Section 2") == 6


def test_the_report_gives_no_place_to_those_still_in(desk, qualified):
    qualified.draw()

    assert text_of(desk.get(qualified.url("printout", "report"))).count("still in") == 4


def test_a_consolation_keeps_clear_of_the_playoffs_tables_even_when_paired_again(qualified):
    qualified.draw()
    opened = open_consolation(event=qualified.event, actor=qualified.director)
    consolation = Night(opened.id, qualified.club)

    def tables(after_round=0):
        fixtures = Fixture.objects.filter(stage__event=opened, round__gt=after_round)
        return set(fixtures.values_list("table", flat=True))

    consolation.draw()
    assert tables() == {3, 4, 5, 6}
    consolation.rule(consolation.fixture(1, 3), [121, 88])
    consolation.leave(consolation.names_at(consolation.fixture(1, 4))[0])
    assert min(tables()) == 3
    consolation.change(first_table=20)
    assert (min(tables(after_round=1)), consolation.fixture(1, 3).table) == (20, 3)


def test_the_tv_lists_a_knockouts_matches_by_name(client, club):
    cup = Night.seeded(club, 8, boards=3)

    assert "Who plays where 1 table 1 seat 1 v 8 2 in the queue v 7 3 table 3" in text_of(
        client.get(cup.url("tv"))
    )
