"""Makes the pictures in the docs from the sample club.

Not collected with the tests. Run it with:
python3 deploy/start.py test -m browser tests/browser/pictures.py
"""

from base64 import b64encode
from dataclasses import replace

from tests.browser.actions import fill_in_result, turn
from tests.browser.chromium import PHONE
from tests.dealt import DealtGame
from tests.nights import ACC, WINS, Night
from tests.pegboards import Pegboard
from tests.processes import ROOT
from tournaments.results.match_scores import submit_match_score
from tournaments.sample import PLAYERS, add_sample_club

PICTURES = ROOT / "docs" / "pictures"
DESK = {"viewport": {"width": 1100, "height": 830}}
TALL_PHONE = PHONE | {"viewport": {"width": 390, "height": 830}}


def test_make_pictures(screens, club, tv):
    event = add_sample_club()
    event.club.memberships.create(user=club.memberships.get().user)
    night = Night(event.id, event.club)

    desk = screens.signed_in(DESK)
    desk.goto(night.url("desk"))
    waiting = night.stage.fixtures.outstanding().filter(round=4).last()
    phone = screens.joined(night, night.names_at(waiting)[0], TALL_PHONE)
    agree = phone.get_by_role("button", name="That is right")
    for _ in range(agree.count()):
        agree.first.click()
    fill_in_result(phone, won=True, score=88)
    turn(phone).evaluate("section => section.scrollIntoView()")
    save_side_by_side(screens, "desk-and-phone.png", desk, phone)

    season, record = screens.open(DESK), screens.open(TALL_PHONE)
    season.goto("/seasons/sample-season/")
    record.goto(season.locator(".standings a").first.get_attribute("href"))
    save_side_by_side(screens, "season.png", season, record)

    tv.set_viewport_size({"width": 1280, "height": 720})
    tv.goto(night.url("tv"))
    tv.screenshot(path=PICTURES / "tv.png")
    assert (PICTURES / "tv.png").stat().st_size


def test_make_league_picture(screens, club):
    league = add_sample_club().club.leagues.get()
    tonight = league.fixtures.filter(date=league.club.today()).first()
    table, phone = screens.open(DESK), screens.open(TALL_PHONE)
    table.goto(f"/leagues/{league.slug}/")
    phone.goto(f"/captain/{tonight.home.key}/{tonight.id}/")
    for chip in (0, 1, 5, 7, 12):
        phone.locator(".chip input").nth(chip).tap()
    phone.evaluate("scrollTo(0, 100)")
    save_side_by_side(screens, "league.png", table, phone)
    assert (PICTURES / "league.png").stat().st_size


def test_make_pegboard_picture(screens, club):
    club.name, club.is_sample = "Sample Cribbage Club", True
    club.save()
    night = Night.drawn(club, 2, 1, rules=replace(ACC, muggins=True))
    board = Pegboard(night)
    board.move(0, "deal", side=1)
    for side, points in ((0, 64), (1, 58), (1, 14)):
        board.peg(side, points)
    board.count_twelve(0, 8)
    phones = [screens.joined(night, name) for name in night.names_at(board.fixture)]
    for phone in phones:
        phone.goto(night.url("board", board.fixture.pk, 1))
        phone.locator("#plates").evaluate("plates => plates.scrollIntoView()")
    save_side_by_side(screens, "pegboard.png", *phones)
    assert (PICTURES / "pegboard.png").stat().st_size


def test_make_dealt_game_picture(screens, transactional_db):
    dealt = DealtGame(names=["Sample player", "Computer"], computers=[None, "strong"])
    dealt.play_until("play")
    dealt.step()
    table, coach = screens.open(PHONE), screens.open(PHONE)
    table.goto(f"/friendly/join/{dealt.keys[0]}/")
    coach.goto("/learn/discards/?cards=5H+5D+6C+7S+KD+9C&crib=own")

    save_side_by_side(screens, "dealt.png", table, coach)

    assert (PICTURES / "dealt.png").stat().st_size


def test_make_bracket_picture(screens, club):
    night = Night.undrawn(club, 0, None, format="knockout", first_to=2, rules=WINS)
    for name in PLAYERS[:13]:
        night.arrive(name)
    night.draw()
    for fixture in list(night.stage.fixtures.ready().filter(round=1))[:4]:
        submit_match_score(fixture=fixture, actor=night.director, score=[2, fixture.pk % 2])
    page = screens.open(DESK)
    page.goto(night.url("bracket"))
    page.locator("#sheet-1").screenshot(path=PICTURES / "bracket.png")
    assert (PICTURES / "bracket.png").stat().st_size


def save_side_by_side(screens, name, *pages):
    frame = "border: 1px solid #8a7c66; border-radius: 14px"
    images = "".join(
        f'<img style="{frame}" src="data:image/png;base64,{b64encode(page.screenshot()).decode()}">'
        for page in pages
    )
    canvas = screens.open({"viewport": {"width": 2000, "height": 900}})
    canvas.set_content(f'<div style="display: inline-flex; gap: 20px">{images}</div>')
    canvas.locator("div").screenshot(path=PICTURES / name, omit_background=True)
