"""A name that holds markup, quotes or line breaks stays text wherever it goes."""

from html.parser import HTMLParser

import pytest
from django.contrib.auth.models import User
from django.urls import reverse
from icalendar import Calendar

from games.friendlies import start_friendly
from scoring.rules import Rules
from tests.leagues import league_with_everything
from tests.nights import Night, api_as_director, signed_in_as
from tests.routes import address, routes
from tests.seasons import imported_night, season_2026
from tournaments import mail
from tournaments.background.tasks import send_due_jobs
from tournaments.clubs.models import Club, Player
from tournaments.events.models import Event
from tournaments.leagues.models import Cup, Deduction, Division, League, Team
from tournaments.prizes.keeping import set_fees
from tournaments.publishing.static_sites import site_files
from tournaments.seasons.models import Season
from tournaments.web.paper.printouts import PRINTOUTS

HOSTILE = "'\" onx=1><onx>&lt;\r\nBcc: x@y.z"


class Markup(HTMLParser):
    def __init__(self, page):
        super().__init__()
        self.names, self.text = set(), ""
        self.feed(page)

    def handle_starttag(self, tag, attributes):
        self.names |= {tag, *dict(attributes)}

    def handle_data(self, text):
        self.text += text


def rename_everything():
    """Past the services, which would tidy the line break away."""
    Club.objects.update(name=HOSTILE)
    Event.objects.update(name=HOSTILE)
    for model in (Season, League, Division, Cup):
        model.objects.update(name=HOSTILE)
    Team.objects.update(name=HOSTILE, venue=HOSTILE)
    Deduction.objects.update(reason=HOSTILE)
    for player in Player.objects.all():
        Player.objects.filter(pk=player.pk).update(name=f"{player.id}{HOSTILE}")


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["rotation", "knockout"])
def test_on_every_page_and_in_its_svg(club, hosted, kind):
    season_2026(club)
    for day in ("2026-01-06", "2026-01-07"):
        imported_night(club, day, Al="12/6 +9", Bea="6/3 -9")
    night = Night.drawn(club) if kind == "rotation" else Night.seeded(club, 4, plate=True)
    start_friendly(names=[f"1{HOSTILE}", f"2{HOSTILE}"], rules=Rules(), address="")
    User.objects.update(is_superuser=True)
    browsers = [signed_in_as("director"), night.phone(night.names_at(night.fixture())[0])]
    night.rule(night.fixture(1, 2), [121, 88], reason=HOSTILE)
    set_fees(event=night.event, actor=night.director, entry_fee=500)
    pubs = league_with_everything(club)
    captains_pages = [pubs.link("Anchor"), pubs.link("Anchor", pubs.fixture())]
    rename_everything()
    urls = [address(*route, night) for route in routes() if not route[0].startswith(("api", "sch"))]

    urls += [night.url("printout", kind) for kind in PRINTOUTS] + captains_pages

    replies = [browser.get(url) for url in urls for browser in browsers]
    pages = [Markup(reply.text) for reply in replies if "html" in reply["Content-Type"]]

    assert not any("onx" in page.names for page in pages)
    assert sum(HOSTILE in page.text for page in pages) > 30
    assert any("svg" in page.names for page in pages)
    assert not any("Bcc" in str(reply.headers) for reply in replies)


def test_in_a_static_site(club):
    season_2026(club)
    imported_night(club, "2026-01-06", Al="12/6 +9", Bea="6/3 -9")
    rename_everything()

    files = {name: contents for name, contents, _ in site_files(Season.objects.get())}

    pages = [Markup(files[name].decode()) for name in files if name.endswith(".html")]
    assert all("<onx>" in page.text and "onx" not in page.names for page in pages)
    assert not any("onx" in name for name in files)


def test_in_a_calendar(client, night, hosted):
    rename_everything()
    Event.objects.update(date=night.club.today())

    feed = client.get(reverse("calendar", args=[night.club.id])).content

    (entry,) = Calendar.from_ical(feed).events
    assert entry["summary"].startswith(HOSTILE.replace("\r\n", " "))
    assert b"\nBcc" not in feed


def test_in_mail(night, hosted, mailoutbox):
    player = night.player("Al")
    rename_everything()
    Player.objects.update(email="al@example.org")
    player.refresh_from_db()

    mail.mail_personal_link(player=player, actor=night.director)
    mail.invite_by_mail(club=night.club, actor=night.director, role="scorer", email="s@example.org")
    send_due_jobs()

    assert [message.recipients() for message in mailoutbox] == [
        ["al@example.org"],
        ["s@example.org"],
    ]
    for message in mailoutbox:
        assert HOSTILE in message.body
        assert message.message()["Bcc"] is None
        assert message.message().get_content_type() == "text/plain"


def test_a_line_break_in_a_name_becomes_a_space(club):
    reply = api_as_director(club).post("/api/v1/players/", {"name": "Al\r\nPegler"}, format="json")

    assert reply.json()["name"] == "Al Pegler"
