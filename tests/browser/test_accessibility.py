"""Every page against WCAG 2.2 AA as axe-core checks it, by keyboard, and at three sizes.

The pages are found from the site's routes, so a new one is checked without being listed here.
"""

from functools import partial

import pytest
from axe_playwright_python.sync_playwright import Axe
from django.contrib.auth.models import User
from django.contrib.auth.tokens import default_token_generator
from django.urls import reverse
from django.utils.http import urlsafe_base64_encode

from games.friendlies import start_friendly
from games.judgements import Dispute
from scoring.rules import Rules
from scoring.showing import Showing
from tests.browser.actions import fill_in_result
from tests.browser.chromium import LAPTOP
from tests.dealt import DealtGame
from tests.leagues import card, league_with_everything
from tests.nights import LONG_NAMES, Night, add_scorer
from tests.open_days import OpenDay, link_of
from tests.pegboards import Pegboard
from tests.routes import address, routes
from tests.seasons import imported_night, season_2026
from tournaments.backups.storage import Reason, add_backup
from tournaments.clubs import founding, keys
from tournaments.clubs.actors import Actor
from tournaments.clubs.staff import invite
from tournaments.hall.announcements import announce
from tournaments.hall.calls import call_the_director
from tournaments.hall.clock import start_round
from tournaments.prizes.keeping import set_fees
from tournaments.prizes.pots import add_pot
from tournaments.publishing.static_sites import write_site
from tournaments.results.moves import judge_count
from tournaments.web.paper.printouts import PRINTOUTS

SMALL_PHONE = {"viewport": {"width": 320, "height": 640}}
ZOOMED_TO_200 = {"width": 640, "height": 400}
"""What a laptop's 1280 × 800 becomes."""
STANDARDS = {
    "runOnly": ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"],
    "resultTypes": ["violations"],
}
NOT_OUR_PAGES = ("api", "schema")
OUT_OF_A_KEYBOARDS_REACH = """() => {
    const kinds = "a[href], button, input, select, textarea, summary";
    const controls = [...document.querySelectorAll(kinds)];
    const inUse = controls.filter((control) => control.checkVisibility() && !control.disabled);
    const cannotBeReached = (control) => {
        control.focus();
        return control.tabIndex !== 0 || document.activeElement !== control;
    };
    return inUse.filter(cannotBeReached).map((control) => control.outerHTML);
}"""


def faults_on(page):
    found = Axe().run(page, options=STANDARDS).response["violations"]
    faults = [f"{each['id']} at {each['nodes'][0]['html']}" for each in found]
    faults += [f"no keyboard at {each}" for each in page.evaluate(OUT_OF_A_KEYBOARDS_REACH)]
    usual = page.viewport_size
    for size in (ZOOMED_TO_200, usual):
        page.set_viewport_size(size)
        if page.evaluate("document.documentElement.scrollWidth > innerWidth"):
            faults.append(f"scrolls sideways at {size['width']} px")
    return [f"{page.url}: {fault}" for fault in faults]


def is_a_page(reply):
    return reply.status_code == 200 and "html" in reply["Content-Type"]


def faults_at(page, urls):
    faults = []
    for url in urls:
        page.goto(url)
        faults += faults_on(page)
    return faults


@pytest.fixture(params=[(SMALL_PHONE, "light"), (LAPTOP, "dark")], ids=["small", "dark"])
def look(request):
    device, theme = request.param
    return {"device": device, "color_scheme": theme}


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


def furnish(night):
    """With one of everything that has a page. Gives the ids that addresses need."""
    by = {"event": night.event, "actor": night.director}
    User.objects.update(is_superuser=True)
    set_fees(entry_fee=500, **by)
    add_pot(name="Skunk bank", **by)
    add_backup(Reason.ASKED_FOR)
    season_2026(night.club)
    for day in ("2026-01-06", "2026-01-07"):
        imported_night(night.club, day, Al="12/6 +9", Bea="6/3 -9")
    start_friendly(names=["Yan", "Zed"], rules=Rules(), address="")
    dispute = Dispute(0, Showing.read("hand", "5H 5D 5C JS 5S"), 28, [10, 20])
    found = judge_count(fixture=night.fixture(), number=1, actor=night.director, dispute=dispute)
    return {"judgement_id": found.id, "player_id": night.player("Al").id}


def pages_of_a_tournament(club):
    """Before its day, and under its clock."""
    day = OpenDay.of(club, fee=500)
    *_, last = [day.sign_up(name, email="someone@example.org") for name in LONG_NAMES * 2]
    day.write("Bring a board")
    timed = Night.drawn(club)
    timed.change(round_minutes=20)
    by = {"event": timed.event, "actor": timed.director}
    start_round(number=1, **by)
    announce(text="Tea is served", **by)
    caller = Actor(player_id=timed.player("Al").id)
    call_the_director(event=timed.event, actor=caller, is_about_a_count=True)
    before = [day.url(name) for name in ("event", "sign-up", "sign-ups", "check-in")]
    before += [link_of(last), day.url("one-sign-up", last.id)]
    return [*before, *(timed.url(name) for name in ("desk", "room", "tv"))]


def test_every_page_that_a_director_can_open(screens, desk, busy_night, hosted, look):
    night, ids = busy_night, furnish(busy_night)
    cup = Night.seeded(night.club, 6, plate=True, first_to=2)
    cup.beat("4", "5")
    urls = [
        address(*route, night, **ids)
        for route in routes()
        if not route[0].startswith(NOT_OUR_PAGES)
    ]
    urls += [night.url("printout", kind) for kind in PRINTOUTS.keys() - {"standings"}]
    urls += [cup.url(name) for name in ("bracket", "bracket-to-print", "desk", "event", "check-in")]
    urls += [
        night.url("board", night.fixture(1, 3).pk, 1),
        Night.undrawn(night.club).url("check-in"),
    ]
    urls += [
        "/count/?cards=5H+5D+5C+JS+5S&claimed=28",
        "/learn/counting/?cards=5H+5D+5C+JS+5S&claimed=28",
    ]
    urls += ["/learn/discards/?cards=5H+5D+6C+7S+KD+9C&crib=own"]
    urls += pages_of_a_tournament(night.club)
    pages = [url for url in urls if is_a_page(desk.get(url))]

    assert len(pages) > 70
    assert faults_at(screens.signed_in(**look), [*pages, "/nowhere/"]) == []


def test_a_leagues_pages(screens, club, desk, hosted, look):
    pubs = league_with_everything(club)
    pubs.add(
        "The Featherstonehaugh Arms Working Men's Club", division="Division 2", squad=LONG_NAMES
    )
    fixture = pubs.fixture("Bell", "Anchor") if pubs.fixture().cards else pubs.fixture()
    pubs.send("Bell", card(home=[f"{name} Jr" for name in LONG_NAMES]), fixture)
    night = Night.drawn(club)
    of_a_league = [route for route in routes() if "league_slug" in route[1]]
    urls = [address(*route, night) for route in of_a_league if not route[0].startswith("api")]
    urls += [pubs.link("Anchor"), pubs.link("Anchor", fixture), pubs.url("league-paper", "cards")]
    urls += [reverse("new-league", args=[club.id]) + "?from=best-of-three"]
    pages = [url for url in urls if is_a_page(desk.get(url))]

    assert len(pages) > 25
    assert faults_at(screens.signed_in(**look), pages) == []


def test_the_pages_that_a_key_opens(screens, busy_night, look):
    night, page = busy_night, screens.open(**look)
    invitation = invite(club=night.club, actor=night.director, role="scorer")
    user = User.objects.get()
    who = urlsafe_base64_encode(str(user.id).encode())
    newcomer = night.club.players.create(name="Newcomer")
    urls = [
        reverse("first-run", args=[founding.setup_key()]),
        reverse("invitation", args=[invitation.key]),
        reverse("new-password", args=[who, default_token_generator.make_token(user)]),
        reverse("personal-link", args=[keys.personal_key(player=newcomer, actor=night.director)]),
        night.room_link,
    ]
    faults = faults_at(page, urls)

    add_scorer(night.club)
    faults += faults_on(screens.signed_in(username="scorer", **look))
    phone = screens.joined(night, night.names_at(night.fixture())[0], **look)
    fill_in_result(phone, won=True, score=88)
    assert faults + faults_on(phone) == []


def test_the_pages_that_follow_a_button(screens, busy_night, look):
    page, club_id = screens.signed_in(**look), busy_night.club.id

    def faults_after(url, button, fill_in=lambda: None):
        page.goto(url)
        fill_in()
        with page.expect_navigation():
            page.get_by_role("button", name=button).press("Enter")
        return faults_on(page)

    def paste(sheet):
        page.get_by_label("paste them here").fill(sheet)
        for box in page.get_by_label("The event's name").all():
            box.fill("Last week")

    results, roster = (
        "Name,Points,Wins,Spread\nAl,12,6,9\nZoe,6,3,-9",
        "Name,Email\nZoe,z@example.org",
    )
    faults = faults_after(reverse("import", args=[club_id]), "Preview", partial(paste, results))
    faults += faults_after(
        reverse("import-roster", args=[club_id]), "Preview", partial(paste, roster)
    )
    faults += faults_after(Night.drawn(busy_night.club).url("desk"), "Undo the draw")
    assert faults == []


@pytest.mark.parametrize("muggins", [False, True])
def test_a_dealt_game_at_each_point(screens, transactional_db, look, muggins):
    dealt = DealtGame("five_card", computers=[None, "strong"], muggins=muggins)
    page, faults = screens.open(**look), []
    board = reverse("friendly-invitation", args=[dealt.keys[0]])

    for phase in ("discard", "play", "show" if muggins else "deal", "over"):
        dealt.play_until(phase)
        faults += faults_at(page, [board])

    assert faults + faults_at(page, [reverse("review", args=[dealt.friendly.slug, 1])]) == []


def test_a_static_site_opened_from_its_folder(screens, club, look, tmp_path):
    night = Night.drawn(club, 2, 1)
    night.play_out()
    night.finish()
    write_site(season_2026(club), tmp_path)
    names = ["index.html", f"event-{night.event.slug}.html", f"player-{night.player('Al').id}.html"]

    assert faults_at(screens.open(**look), [(tmp_path / name).as_uri() for name in names]) == []
