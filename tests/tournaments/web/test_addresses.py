"""The address in the room's code."""

import psutil
import pytest
from django.core.cache import cache
from django.test import Client

from tests.adapters import plug_in
from tests.nights import sign_in
from tests.pages import press, text_of
from tournaments.web import networks

TWO_NETWORKS = {"Wi-Fi": "192.168.1.20", "Ethernet": "10.0.0.7"}


@pytest.fixture
def laptop(club):
    return sign_in(Client(headers={"host": "localhost:8000"}), club)


def code_on(laptop, night, page):
    return laptop.get(night.url(page)).context["url"].removesuffix(night.room_link)


def test_the_likeliest_comes_first_and_what_no_phone_reaches_is_left_out(monkeypatch):
    adapters = {
        "lo": "127.0.0.1",
        "en5": "192.0.0.2",
        "Ethernet": "169.254.3.4",
        "Ethernet 2": "192.168.56.1",
        "Ethernet 3": "192.168.0.9",
        "vEthernet (WSL)": "172.20.0.5",
        "Wi-Fi": "10.0.0.7",
    }
    plug_in(monkeypatch, adapters, unplugged=["Ethernet 3"])
    assert networks.network_addresses() == ["10.0.0.7", "192.168.56.1", "172.20.0.5"]


def test_the_directors_choice_is_on_every_code_and_comes_back_with_its_network(
    laptop, night, monkeypatch
):
    plug_in(monkeypatch, TWO_NETWORKS)
    before = laptop.get(night.url("tv"))["ETag"]

    press(laptop, laptop.get(night.url("phones")), "Use 10.0.0.7")

    assert (
        code_on(laptop, night, "phones") == code_on(laptop, night, "tv") == "http://10.0.0.7:8000"
    )
    assert laptop.get(night.url("tv"))["ETag"] != before
    plug_in(monkeypatch, {"Wi-Fi": "192.168.1.20"})
    assert code_on(laptop, night, "tv") == "http://192.168.1.20:8000"
    plug_in(monkeypatch, TWO_NETWORKS)
    assert code_on(laptop, night, "tv") == "http://10.0.0.7:8000"


@pytest.mark.parametrize(
    ("device", "first"), [("10.0.0.31", "10.0.0.7"), ("10.0.0.7", "192.168.1.20")]
)
def test_one_that_another_device_came_by_is_remembered(night, monkeypatch, device, first):
    plug_in(monkeypatch, TWO_NETWORKS)
    Client(headers={"host": "10.0.0.7:8000"}, REMOTE_ADDR=device).get(night.room_link)
    cache.clear()
    assert networks.network_addresses()[0] == first


def test_if_adapters_cannot_be_listed_the_pages_work_and_the_address_can_be_typed(
    laptop, night, monkeypatch
):
    def refuse():
        raise PermissionError

    monkeypatch.setattr(psutil, "net_if_addrs", refuse)
    # The only address that every machine has, standing in for one on its Wi-Fi.
    monkeypatch.setattr(networks, "OUT_OF_REACH", ())
    assert laptop.get(night.url("tv")).status_code == 200
    page = laptop.get(night.url("phones"))

    refused = press(laptop, page, "Use this address", address="the laptop")
    press(laptop, refused, "Use this address", address=" 127.0.0.1 ")

    assert "“the laptop” is not an address at which" in text_of(refused)
    assert code_on(laptop, night, "tv") == "http://127.0.0.1:8000"


def test_it_cannot_be_chosen_from_another_computer(desk, night, monkeypatch):
    plug_in(monkeypatch, TWO_NETWORKS)
    assert desk.post(night.url("choose-address"), {"address": "10.0.0.7"}).status_code == 409
