"""A refresh is cheap, and is never told that a page which has changed has not."""

import re
from contextlib import suppress
from random import Random

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.refusals import Refusal
from tests.nights import Night, names
from tests.pegboards import Pegboard
from tournaments.events.entries.names import entry_names
from tournaments.events.standings.cards import every_card, full_card
from tournaments.results import outcomes

RANDOM_EACH_TIME = re.compile(
    r'name="server-time" content="[\d.]+"|'
    r'name="(csrfmiddlewaretoken|idempotency_key)" value="\w+"'
)


def poll(client, url, etag=""):
    return client.get(url, headers={"X-Poll": "1", "If-None-Match": etag})


def test_one_tables_result_refreshes_only_its_own_two_phones(night, django_assert_max_num_queries):
    phones = {name: night.phone(name) for name in names(6)}
    url = night.url("play")
    etags = {name: poll(phone, url)["ETag"] for name, phone in phones.items()}

    night.rule(night.fixture(), [121, 88])

    changed = [name for name in phones if poll(phones[name], url, etags[name]).status_code == 200]
    assert changed == sorted(night.names_at(night.fixture()))
    bystander = min(phones.keys() - changed)
    with django_assert_max_num_queries(4):
        assert poll(phones[bystander], url, etags[bystander]).status_code == 304


def something_happens(night, random):
    fixtures = list(night.stage.fixtures.without_byes().exclude(slots__entry=None))
    ready = list(night.stage.fixtures.ready()) or fixtures
    fixture, next_up = random.choice(fixtures), random.choice(ready[:3])
    reporter, number = random.choice(night.names_at(next_up)), next_up.match.next_number
    scores, grounds = random.sample([121, 80], 2), {"reason": "Checked", "void_later": True}
    happenings = [
        *[lambda: night.report(next_up, reporter, scores, number)] * 4,
        lambda: night.rule(fixture, scores, **grounds),
        lambda: outcomes.clear_result(fixture=fixture, actor=night.director, **grounds),
        lambda: outcomes.forfeit(fixture=next_up, actor=night.director, side=0, **grounds),
        lambda: Pegboard(night, next_up).move(None, "deal", side=random.randrange(2)),
        night.draw,
    ]
    with suppress(Refusal):
        random.choice(happenings)()


in_every_format = pytest.mark.parametrize(
    "stage",
    [
        {"format": "rotation", "games": 2, "award_byes": True, "boards": 1},
        {"format": "swiss", "rounds": 3},
        {"format": "knockout", "plate": True, "boards": 2},
        {"format": "double_knockout", "first_to": 2},
    ],
    ids=lambda stage: stage["format"],
)


@in_every_format
def test_whenever_a_players_page_changes_so_does_its_etag(club, stage):
    night, random = Night.seeded(club, 5, **stage), Random(5)
    phones, url, seen = [night.phone(name) for name in "12345"], night.url("play"), {}

    for _ in range(20):
        something_happens(night, random)
        for phone in phones:
            reply = poll(phone, url)
            page = RANDOM_EACH_TIME.sub("", reply.text)
            assert seen.setdefault(reply["ETag"], page) == page

    assert len(seen) > 2 * len(phones)


def as_shown(card):
    rows = [
        (row.number, row.table.sides, row.game.status, row.game.standing_reports, row.line)
        for row in card.rows
    ]
    return card.name, card.total, rows


@in_every_format
def test_one_card_read_alone_is_as_it_is_among_all_the_cards(club, stage):
    night, random = Night.seeded(club, 5, **stage), Random(6)

    for _ in range(15):
        something_happens(night, random)
        labels = entry_names(night.event)
        together = every_card(night.stage, labels)
        alone = [full_card(night.stage, card.total.entry, labels) for card in together]
        assert list(map(as_shown, alone)) == list(map(as_shown, together))

    assert any(card.total.wins for card in alone)


@pytest.mark.parametrize("page", ["api:standings", "event"])
def test_a_changed_table_is_ranked_once_for_all_who_ask(client, night, page):
    old = client.get(night.url(page))["ETag"]
    night.rule(night.fixture(), [121, 88])

    with CaptureQueriesContext(connection) as queries:
        first, second = (poll(client, night.url(page), old) for _ in range(2))

    assert (first.text, "33" in first.text) == (second.text, True)
    assert sum("SUM(" in query["sql"] for query in queries) == 1


def test_each_round_of_the_seating_has_its_own_copy(client, night):
    pages = [poll(client, f"{night.url('seating')}?round={number}").text for number in (1, 2, 1)]

    assert ["Round 2</p>" in page for page in pages] == [False, True, False]


def test_an_oddly_written_choice_is_never_shared_as_the_usual_one(client, night):
    poll(client, f"{night.url('seating')}?round=2&stage=second")

    assert "Round 1</p>" in poll(client, night.url("seating")).text
