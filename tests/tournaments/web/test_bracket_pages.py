import pytest
from django.urls import reverse

from scoring.rules import Rules
from scoring.variants import PARTNERSHIP, THREE_HANDED
from tests.nights import Night
from tests.pages import as_filled_in, text_of
from tournaments.events.models import Event
from tournaments.events.names import entry_names
from tournaments.events.plans import EventPlan
from tournaments.events.templates import TEMPLATES
from tournaments.publishing.bracket_picture import COLUMN
from tournaments.web.public.bracket import bracket_sheets

EVERY_PAGE = (
    "event seating bracket tv boards desk check-in fixed-seats phones totals ties draw "
    "event-settings"
)


def confirm(desk, preview):
    return desk.post(
        preview.request["PATH_INFO"], preview.context["answers"] | {"confirmed": ""}, follow=True
    )


@pytest.mark.parametrize("key", TEMPLATES)
def test_a_template_passes_through_the_form_unchanged(desk, club, key):
    url = reverse("new-event", args=[club.id], query={"from": key})
    desk.post(url, as_filled_in(desk.get(url).context["form"]))
    assert EventPlan.of(Event.objects.get()).stages == TEMPLATES[key].plan(club).stages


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
    drawn = sorted(box.table.match.id for sheet in sheets for box in sheet.boxes)
    assert drawn == sorted(night.stage.fixtures.filter(is_needed=True).values_list("pk", flat=True))
    assert all(sheet.width <= 4 * COLUMN and sheet.height <= 590 for sheet in sheets)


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
    form = {"outcome": "won", "version": semi.match.game(1).version}
    text = text_of(phone.post(night.url("report", semi.pk, 1), form, follow=True))
    assert "Saved: you beat 4." in text
    assert "Your opponent is still to be decided. Winner of semi-final, match 2." in text


def test_a_correction_that_voids_the_final_is_previewed_first(desk, club):
    night = Night.seeded(club, 4)
    semi = night.beat("1", "4")
    night.play_out()
    form = {"score_0": "88", "reason": "Wrong way round", "version": semi.match.game(1).version}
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
        "version": match.match.game(1).version,
    }
    preview = desk.post(night.url("game", match.pk, 1), form)
    assert "Void games that have been played?" in text_of(preview)
    confirm(desk, preview)
    assert night.cards() == {"1": "2/1 +31", "2": "0/0 −31"}


def test_a_final_played_after_the_preview_is_not_voided_unseen(desk, club):
    night = Night.seeded(club, 4)
    semi = night.beat("1", "4")
    form = {"score_0": "88", "reason": "Wrong way round", "version": semi.match.game(1).version}
    preview = desk.post(night.url("game", semi.pk, 1), form)
    night.play_out()
    assert "would void what was played" in text_of(confirm(desk, preview))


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
    desk.post(night.url("check-in"), {"take-out": night.entry("Al").id})
    desk.post(night.url("check-in"), {"step": "draw"})
    assert (len(night.rows()), night.stage.is_drawn) == (2, True)
