"""Whether saving a result grows with the field. The two sizes take turns, through the API."""

from statistics import median
from time import perf_counter

from django.db import connection

from tests.benchmarks.fields import checked_in, rotation
from tests.nights import api_as_director

RESULTS = 30


def drawn(size, **stage):
    night = checked_in(size, **stage)
    night.draw()
    return night


def saves(night):
    """The seconds and the number of queries that each takes."""
    client = api_as_director(night.club)
    for fixture in list(night.stage.fixtures.ready()[:RESULTS]):
        queries = []

        def count(execute, *arguments, queries=queries):
            queries.append(arguments[0])
            return execute(*arguments)

        with connection.execute_wrapper(count):
            started = perf_counter()
            url = f"/api/v1/matches/{fixture.pk}/games/1/"
            reply = client.put(url, {"scores": [121, 100]}, format="json")
            seconds = perf_counter() - started
        assert reply.status_code == 200
        yield seconds, len(queries)


def compare(name, small, large):
    pairs = list(zip(saves(small), saves(large), strict=True))
    times = [median(pair[size][0] for pair in pairs) * 1000 for size in (0, 1)]
    queries = [max(pair[size][1] for pair in pairs) for size in (0, 1)]
    ratio = times[1] / times[0]
    return (
        f"Saving a result with 1,000 entrants, against 100: {name}",
        f"At most {queries[1]} queries, against {queries[0]}; "
        f"{ratio:.2f} times as long ({times[1]:.0f} ms)",
        "The same; 1.5 times",
        queries[0] == queries[1] and ratio <= 1.5,
    )


def measure():
    yield compare("rotation", *(rotation(size, 22, played=11) for size in (100, 1000)))
    yield compare("Swiss", *(drawn(size, format="swiss", rounds=9) for size in (100, 1000)))
    for name in ("knockout", "double_knockout"):
        yield compare(name.replace("_", " "), *(drawn(size, format=name) for size in (100, 1000)))
    with_plates = (drawn(size, format="knockout", plate=True) for size in (100, 1000))
    yield compare("knockout with a plate", *with_plates)
