"""A prepared query gives what the queryset would, whatever was asked before and by whom."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection
from django.db.models import Count, Q

from games.prepared import prepared
from tournaments.clubs.models import Player

AWKWARD = "Ann %s O'Neil; --"


@pytest.fixture
def players(club):
    numbers = {"Al": "Bea", "Bea": "7", AWKWARD: "9"}
    return Player.objects.bulk_create(
        Player(club=club, name=name, member_number=number) for name, number in numbers.items()
    )


def called(name, club_id):
    either = Q(name=name) | Q(member_number=name)
    return Player.objects.filter(either, club=club_id, guest=False).select_related("club")


@pytest.mark.parametrize(
    "build",
    [
        called,
        lambda name, club_id: called(name, club_id).values_list("name", flat=True),
        lambda name, club_id: called(name, club_id).values("guest").annotate(Count("id")),
    ],
    ids=["models", "values", "totals"],
)
def test_each_call_gives_what_its_own_arguments_ask_for(build, club, players):
    rows = prepared(build)
    asked = [("Al", club.id), ("Bea", club.id), ("Al", club.id + 1), (AWKWARD, club.id)]

    found = [rows(*arguments) for arguments in asked]

    assert found == [list(build(*arguments)) for arguments in asked]
    assert [bool(each) for each in found] == [True, True, False, True]


def test_it_is_built_once_but_read_afresh(club, players, django_assert_num_queries):
    builds = []

    @prepared
    def rows(name, club_id):
        builds.append(name)
        return called(name, club_id)

    (before,) = rows("Al", club.id)
    Player.objects.filter(name="Al").update(member_number="12")
    with django_assert_num_queries(1):
        (after,) = rows("Al", club.id)
        assert after.club.name == club.name

    assert (before.member_number, after.member_number, len(builds)) == ("Bea", "12", 1)


@pytest.mark.django_db(transaction=True)
def test_threads_use_their_own_connections_and_arguments(club, players):
    rows = prepared(called)

    def names_found(name):
        try:
            return {player.name for _ in range(50) for player in rows(name, club.id)}
        finally:
            connection.close()

    with ThreadPoolExecutor(3) as threads:
        found = list(threads.map(names_found, ["Al", "Bea", AWKWARD]))

    assert found == [{"Al"}, {"Al", "Bea"}, {AWKWARD}]


@pytest.mark.parametrize(
    "call",
    [
        lambda rows: rows("Al", club_id=1),
        lambda rows: rows(name="Al", club_id=1),
        lambda rows: rows("Al"),
        lambda rows: rows("Al", None),
        lambda rows: rows(["Al"], 1),
    ],
    ids=["a keyword", "all keywords", "too few", "none", "a list"],
)
def test_arguments_that_would_need_other_sql_are_refused(call):
    with pytest.raises(TypeError, match="called takes"):
        call(prepared(called))


@pytest.mark.parametrize(
    "build",
    [
        lambda name: called(name, 1) if name else Player.objects.all(),
        lambda name: Player.objects.all() if name is None else called(name, 1),
        lambda name: called(name or "Al", 1),
    ],
    ids=["if", "is none", "or"],
)
def test_a_function_that_branches_is_refused_as_it_is_declared(build):
    with pytest.raises(TypeError, match="cannot branch"):
        prepared(build)


@pytest.mark.parametrize(
    "helper",
    [
        lambda name: "Al" if name else "Bea",
        lambda name: "Bea" if name == "Al" else name,
        lambda name: f"{name} Jr",
    ],
    ids=["if", "equals", "text"],
)
def test_a_helper_cannot_look_at_an_argument_either(helper):
    rows = prepared(lambda name: called(helper(name), 1))

    with pytest.raises(TypeError, match="only pass its arguments to lookups"):
        rows("Al")
