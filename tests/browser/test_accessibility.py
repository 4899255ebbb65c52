"""Every page against WCAG 2.2 AA as axe-core checks it, in both themes, and at 320 pixels wide."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from django.contrib.auth.models import User
from django.urls import reverse

from tests.browser.actions import fill_in_result
from tests.browser.chromium import LAPTOP
from tests.nights import Night
from tests.pegboards import Pegboard
from tournaments.backups.shelf import Reason, add_backup
from tournaments.clubs.staff import invite
from tournaments.prizes.keeping import set_fees

SMALL_PHONE = {"viewport": {"width": 320, "height": 640}}
STANDARDS = {"runOnly": ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]}
CLUB_PAGES = [
    "club-office",
    "club-settings",
    "roster",
    "new-player",
    "new-event",
    "import",
    "staff",
]
PAPER_PAGES = ["door", "prizes", "fees", "new-pool", "new-pot", "print"]
SITE_PAGES = ["site", "backups", "account", "password", "forgotten-password"]
EVENT_PAGES = ["event", "seating", "desk", "check-in", "phones", "totals", "ties"]
MORE_EVENT_PAGES = ["event-history", "event-settings", "fixed-seats"]


def faults_on(page):
    found = Axe().run(page, options=STANDARDS).response["violations"]
    faults = [f"{page.url}: {each['id']} at {each['nodes'][0]['html']}" for each in found]
    if page.evaluate("document.documentElement.scrollWidth > innerWidth"):
        faults.append(f"{page.url}: scrolls sideways")
    return faults


@pytest.fixture
def busy_night(club):
    night = Night.drawn(club, 7, 3, cut=2)
    club.players.filter(name="Gus").update(name="Gustavus Featherstonehaugh-Cholmondeley")
    night.rule(night.fixture(1, 2), [121, 55])
    for name, loser in zip(night.names_at(night.fixture()), (100, 109), strict=True):
        night.report(night.fixture(), name, [121, loser])
    board = Pegboard(night, night.fixture(1, 3))
    board.move(None, "peg", side=0, points=12)
    board.move(None, "count", side=1, hand="5H 5D 5C JS", starter="5S", claimed=28)
    return night


@pytest.mark.parametrize(("device", "theme"), [(SMALL_PHONE, "light"), (LAPTOP, "dark")])
def test_every_page_is_accessible(screens, busy_night, device, theme):
    night, cup = busy_night, Night.seeded(busy_night.club, 6, plate=True, first_to=2)
    cup.beat("4", "5")
    User.objects.update(is_superuser=True)
    invitation = invite(club=night.club, actor=night.director, role="scorer")
    set_fees(event=night.event, actor=night.director, entry_fee=500)
    add_backup(Reason.ASKED_FOR)
    urls = [
        "/",
        *map(reverse, SITE_PAGES),
        reverse("invitation", args=[invitation.key]),
        *(reverse(name, args=[night.club.id]) for name in CLUB_PAGES),
        *(night.url(name) for name in EVENT_PAGES + MORE_EVENT_PAGES + PAPER_PAGES),
        reverse("player", args=[night.club.id, night.player("Al").id]),
        night.url("game", night.fixture().pk, 1),
        night.url("card", night.entry("Al").id),
        night.url("judge", night.fixture().pk, 1),
        night.url("board", night.fixture(1, 3).pk, 1),
        night.url("boards"),
        night.url("whole-card", night.entry("Al").id),
        night.url("ruling", night.fixture().pk, 1),
        night.url("printout", "cards"),
        "/friendly/",
        "/count/?cards=5H+5D+5C+JS+5S&claimed=28",
        *(cup.url(name) for name in ("bracket", "desk", "event", "check-in")),
        night.room_link,
        Night.undrawn(night.club).url("check-in"),
    ]
    page = screens.signed_in(device, color_scheme=theme)
    faults = []
    for url in urls:
        page.goto(url)
        faults += faults_on(page)
    phone = screens.joined(night, night.names_at(night.fixture())[0], device, color_scheme=theme)
    fill_in_result(phone, won=True, score=88)
    assert faults + faults_on(phone) == []


def test_the_tv_is_accessible(tv, busy_night):
    tv.goto(busy_night.url("tv"))
    assert faults_on(tv) == []
