"""The manual's examples are run, and its links followed. Doctest runs those in Python."""

import json
import re
import shlex

import pytest

from tests.commands import run
from tests.nights import api_as_director, found_club
from tests.processes import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def examples(language):
    text = "".join(page.read_text() for page in PAGES)
    found = re.findall(rf"^```{language}\n(.*?)^```", text, flags=re.DOTALL | re.MULTILINE)
    assert found
    return found


@pytest.mark.django_db(transaction=True, reset_sequences=True)
def test_the_requests_succeed_in_the_order_given():
    api, replies = api_as_director(found_club()), {}

    for line in "".join(examples("http")).splitlines():
        method, path, *body = line.split(maxsplit=2)
        reply = api.generic(method, f"/api/v1/{path}", "".join(body), "application/json")
        assert reply.status_code in (200, 201), (line, reply.text)
        replies[path] = json.loads(reply.text)

    assert replies["events/tuesday/standings/"]["results"][0]["spread"] == 33
    assert replies["seasons/winter/standings/?quarter=1"]["events"] == ["tuesday"]


@pytest.mark.django_db
def test_the_commands_print_what_is_shown():
    for example in examples("console"):
        command, output = example.split("\n", 1)

        assert run(*shlex.split(command.removeprefix("$ skunkline"))) == output.strip()


def anchors_in(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(), flags=re.MULTILINE)
    return {re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    for name, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text()):
        target = page.parent / (name or page.name)

        assert target.exists(), name
        assert not anchor or anchor in anchors_in(target), f"{name}#{anchor}"
