import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client, RequestFactory
from django.urls import reverse

from games.models import Side
from tests.commands import run
from tests.nights import PASSWORD, add_scorer
from tests.pages import text_of
from tournaments import rate_limits

HAND = {"hand": "5H 5D 5C JS", "starter": "5S"}


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    """Stopped, so that no test straddles two windows."""
    now = [0]
    monkeypatch.setattr(rate_limits, "time", lambda: now[0])
    return now


def sign_in(browser, password, username="director", address="10.0.0.1"):
    answers = {"username": username, "password": password}
    return browser.post(reverse("sign-in"), answers, REMOTE_ADDR=address)


def guess(times, **details):
    return [sign_in(Client(), "a-guess", **details).status_code for _ in range(times)]


def test_after_ten_wrong_passwords_even_the_right_one_must_wait(club, clock):
    assert guess(11) == [200] * 10 + [429]

    refused = sign_in(Client(), PASSWORD)
    assert (refused.status_code, refused["Retry-After"]) == (429, "900")
    assert "try again in 15 minutes" in text_of(refused)
    clock[0] += 900
    assert sign_in(Client(), PASSWORD).status_code == 302


def test_a_guesser_in_the_hall_locks_out_neither_the_directors_laptop_nor_anyone_else(night):
    add_scorer(night.club)
    laptop = Client()
    sign_in(laptop, PASSWORD)
    laptop.post(reverse("sign-out"))

    assert guess(300)[-1] == 429

    assert sign_in(laptop, PASSWORD).status_code == 302
    assert sign_in(Client(), PASSWORD, username="scorer").status_code == 302
    assert sign_in(Client(), PASSWORD, address="10.0.0.2").status_code == 302
    assert night.phone("Al").get(night.url("play"), REMOTE_ADDR="10.0.0.1").status_code == 200


def test_guesses_at_one_name_from_many_places_or_at_many_names_from_one_are_limited(club):
    scattered = [guess(1, address=f"10.1.0.{number}")[0] for number in range(101)]
    sprayed = [guess(1, username=f"name{number}")[0] for number in range(201)]

    assert (scattered[-2:], sprayed[-2:]) == ([200, 429], [200, 429])


def test_signing_in_rightly_is_never_limited(club):
    assert {sign_in(Client(), PASSWORD).status_code for _ in range(15)} == {302}


def test_a_locked_out_director_gets_back_in_from_the_command_line(club):
    guess(11)

    assert sign_in(Client(), run("reset_password")).status_code == 302


def test_open_routes_are_limited_but_standings_and_key_holders_are_not(client, night):
    for _ in range(rate_limits.OPEN_REQUESTS.most):
        rate_limits.OPEN_REQUESTS.count("127.0.0.1")

    refused = client.post("/api/v1/count/", HAND, content_type="application/json")

    assert (refused.status_code, refused.json()["code"]) == (429, "too_many")
    assert refused["Retry-After"] == "60"
    assert client.get("/count/").status_code == 429
    assert client.get("/count/", REMOTE_ADDR="10.0.0.2").status_code == 200
    assert client.get(night.url("api:standings")).status_code == 200
    assert night.api_as("Al").post("/api/v1/count/", HAND, format="json").status_code == 200


def test_nobodys_mailbox_can_be_flooded_with_resets(client, club, hosted):
    asked = [client.post(reverse("forgotten-password"), {"email": "a@b.org"}) for _ in range(4)]

    assert [reply.status_code for reply in asked] == [302, 302, 302, 400]


@pytest.mark.parametrize(
    ("is_behind_proxy", "forwarded", "address"),
    [
        (False, "10.9.9.9", "127.0.0.1"),
        (True, "10.9.9.9, 10.0.0.7", "10.0.0.7"),
        (True, "2001:db8::1234", "2001:db8::/64"),
        (True, "::ffff:10.0.0.7", "10.0.0.7"),
    ],
)
def test_only_the_proxy_is_believed_about_an_address(settings, is_behind_proxy, forwarded, address):
    settings.IS_BEHIND_PROXY = is_behind_proxy
    request = RequestFactory().get("/", headers={"X-Forwarded-For": forwarded})

    assert rate_limits.client_address(request) == address


def test_a_large_upload_is_refused_before_it_is_stored(desk, club):
    file = SimpleUploadedFile("big.csv", bytes(17 * 1024 * 1024))

    refused = desk.post(reverse("import", args=[club.id]), {"file": file})

    assert refused.status_code == 413
    assert "the most is 16 MB" in text_of(refused)


def test_whoever_started_a_friendly_can_shut_out_a_phone_that_joined_it(db):
    starter, other = Client(), Client()
    answers = {"name_0": "Al", "name_1": "Bea", "phones": "each", "variant": "standard"}
    page = starter.post(reverse("new-friendly"), answers | {"scheme": "acc"}).url
    invitation = reverse("friendly-invitation", args=[Side.objects.get(number=1).key])
    other.get(invitation)

    assert other.post(f"{page}new-links/").status_code == 403
    starter.post(f"{page}new-links/")

    assert other.get(invitation).status_code == 403
    assert other.post(f"{page}1/").status_code == 403
