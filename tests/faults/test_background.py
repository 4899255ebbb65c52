"""Mail and backups through a real Redis, worker and beat, and the site without them."""

from zipfile import ZipFile

import pytest

from tests.services import eventually


@pytest.fixture
def site(site, redis, mail_server):
    site.settings.update(REDIS_URL=redis.url, EMAIL_URL=mail_server.url, SKUNKLINE_URL=site.address)
    with site.web(), site.service("beat"):
        yield site


@pytest.fixture
def worker(site):
    with site.service("worker") as process:
        eventually(lambda: site.health()["status"] == "ok")
        yield process


def ask_for_mail(site, name):
    player = site.api("POST", "players/", {"name": name, "email": f"{name}@example.org"}).data
    assert site.api("POST", f"players/{player['id']}/link/").status == 202


def recipients(mail_server):
    return sorted(message["To"].partition("@")[0] for message in mail_server.received)


def a_score_is_saved_and_shown(site):
    slug = site.drawn_event(2, format="round_robin")
    path = f"/api/v1/events/{slug}/standings/"
    held = {"If-None-Match": site.request("GET", path).headers["ETag"]}
    (match,) = site.matches(slug)
    saved = site.api("PUT", f"matches/{match['id']}/games/1/", {"scores": [121, 88]})
    leader, _ = site.request("GET", path, headers=held).data["results"]
    page = site.request("GET", f"/events/{slug}/")
    return saved.status == 200 and leader["spread"] == 33 and "+33" in page.text


ASK_FOR_A_DOWNLOAD = """
from tournaments.clubs.actors import operator
from tournaments.events.models import Event
from tournaments.publishing.downloads import ask_for_download
event = Event.objects.get()
ask_for_download(subject=event, actor=operator(event.club))
"""


def test_the_worker_makes_a_static_site(site, worker):
    slug = site.drawn_event(2, format="knockout")

    site.run("shell", "--command", ASK_FOR_A_DOWNLOAD)

    (download,) = eventually(lambda: list(site.home.glob("published/*.zip")))
    assert f"{slug} 2" in ZipFile(download).read("index.html").decode()


def test_the_worker_sends_mail_retries_it_and_makes_the_scheduled_backup(site, worker, mail_server):
    ask_for_mail(site, "al")
    (message,) = eventually(lambda: mail_server.received)
    assert f"{site.address}/me/{site.player_key('al')}/" in message.get_content()

    mail_server.stop()
    ask_for_mail(site, "bea")
    eventually(lambda: "Attempt 1 at tournaments.mail.send_personal_link failed" in worker.output)
    mail_server.start()

    eventually(lambda: recipients(mail_server) == ["al", "bea"])
    eventually(lambda: list(site.home.glob("backups/*-interval.sqlite3")))


def test_without_redis_scores_carry_on_and_mail_waits_for_it(site, worker, redis, mail_server):
    redis.kill()

    assert a_score_is_saved_and_shown(site)
    ask_for_mail(site, "al")
    health = site.request("GET", "/healthz")
    assert (health.status, health.data["status"]) == (200, "degraded")
    assert health.data["checks"]["redis"] == "Redis does not answer."

    redis.start()
    eventually(lambda: site.health()["status"] == "ok", seconds=120)
    eventually(lambda: recipients(mail_server) == ["al"])


def test_without_a_worker_scores_carry_on_and_mail_goes_once_when_one_is_back(
    site, worker, mail_server
):
    worker.kill()

    assert a_score_is_saved_and_shown(site)
    ask_for_mail(site, "al")
    eventually(lambda: "Background work has stopped" in site.health()["checks"]["worker"])

    worker.start()
    eventually(lambda: site.health()["status"] == "ok")
    ask_for_mail(site, "bea")
    eventually(lambda: "bea" in recipients(mail_server))
    assert recipients(mail_server) == ["al", "bea"]


def test_the_worker_mails_a_sign_ups_link_a_promotion_and_a_new_date(site, worker, mail_server):
    def letters_with(words):
        return sorted(each["To"] for each in mail_server.received if words in each.get_content())

    event = {"name": "Open", "date": "2099-03-07", "stages": [{"format": "rotation"}]}
    site.api("POST", "events/", event | {"signups": {"cap": 1}})
    al, bea = (
        site.api(
            "POST",
            "events/open/signups/",
            {"name": name, "email": f"{name}@example.org"},
            Authorization="",
        ).data
        for name in ("al", "bea")
    )
    eventually(lambda: recipients(mail_server) == ["al", "bea"])
    assert letters_with(f"{site.address}/signed-up/{bea['key']}/") == ["bea@example.org"]

    site.api("DELETE", f"signups/{al['id']}/", Authorization=f"Signup {al['key']}")
    assert eventually(lambda: letters_with("A place has come free")) == ["bea@example.org"]
    site.api("PATCH", "events/open/", {"date": "2099-03-14"})
    assert eventually(lambda: letters_with("it is now Saturday 14 March")) == ["bea@example.org"]
