"""A view that plans before it stores takes no lock meanwhile, and still counts once."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from threading import Barrier

import pytest
from django.db import connection
from django.http import JsonResponse
from django.test import Client
from django.urls import include, path
from rest_framework.response import Response
from rest_framework.views import APIView

from games.refusals import Conflict
from tests.nights import found_club
from tournaments.clubs.models import Club, Player, Receipt
from tournaments.clubs.receipts import storing
from tournaments.idempotency import plans_before_storing

pytestmark = pytest.mark.urls(__name__)
while_planning = []


def add_player(asked):
    planned_in_a_transaction = connection.in_atomic_block
    for step in while_planning:
        step()
    if "preview" in asked:
        return {"in_a_transaction": planned_in_a_transaction}
    if "stale" in asked:
        with suppress(Conflict), storing():
            Player.objects.create(club=Club.objects.get(), name="Stale")
            raise Conflict("The plan is out of date.")
        assert not connection.in_atomic_block
    with storing():
        player = Player.objects.create(club=Club.objects.get(), name="Al")
    if "crash" in asked:
        raise RuntimeError
    return {"id": player.id, "in_a_transaction": planned_in_a_transaction}


@plans_before_storing
def page(request):
    return JsonResponse(add_player(request.POST))


class Route(APIView):
    authentication_classes = permission_classes = throttle_classes = ()

    @plans_before_storing
    def post(self, request):
        return Response(add_player(request.data))


urlpatterns = [
    path("page/", page),
    path("route/", Route.as_view()),
    path("", include("deploy.urls")),
]


@pytest.fixture(params=["page", "route"])
def send(request, transactional_db):
    found_club()
    while_planning.clear()

    def post(**asked):
        client = Client(raise_request_exception=False, headers={"Authorization": "Bearer a"})
        if request.param == "page":
            return client.post("/page/", {"idempotency_key": "once", **asked})
        key = {"Idempotency-Key": "once"}
        return client.post("/route/", asked, content_type="application/json", headers=key)

    return post


@pytest.mark.parametrize("asked", [{}, {"stale": "at first"}])
def test_a_repeat_gets_the_first_reply(send, asked):
    replies = [send(**asked).json(), send(**asked).json()]
    assert replies == [{"id": Player.objects.get().id, "in_a_transaction": False}] * 2


def test_copies_that_all_plan_at_once_store_once(send):
    while_planning.append(Barrier(3, timeout=30).wait)

    def on_a_thread(_):
        try:
            return send().json()["id"]
        finally:
            connection.close()

    with ThreadPoolExecutor(3) as pool:
        ids = list(pool.map(on_a_thread, range(3)))
    assert ids == [Player.objects.get().id] * 3


def test_a_failure_before_the_reply_leaves_neither_the_change_nor_its_receipt(send):
    assert send(crash="yes").status_code == 500
    assert (Player.objects.count(), Receipt.objects.count()) == (0, 0)


def test_only_a_programs_preview_leaves_a_receipt(send):
    reply = send(preview="yes")
    assert reply.json() == {"in_a_transaction": False}
    assert Receipt.objects.count() == (reply.request["PATH_INFO"] == "/route/")
