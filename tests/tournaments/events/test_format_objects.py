"""Each format is one object, and nothing else asks which format a stage is."""

import re
from pathlib import Path

import pytest

from tournaments.events.formats import format_named
from tournaments.events.formats.base import OPTIONAL_SETTINGS, Format
from tournaments.events.models import Stage

ROOT = Path(__file__).parents[3]
A_FORMAT = r"""(?:\.format\b(?!\()|(?<!options)\["format"\]|\bFormat\.[A-Z_]+)"""
COMPARED = r" (?:==|!=|in|not in|is|is not) "
ASKING = re.compile(
    "|".join(
        [
            A_FORMAT + COMPARED,
            rf"{COMPARED}[(\[{{]?[\w.]*{A_FORMAT}",
            rf"\b(?:match|case) [\w.]*{A_FORMAT}",
            r"\bFormat\.[A-Z_]+:",
            r"(?:__|filter\(|exclude\()format=",
            r"\b(?:if|not|and|or|bool)[ (]+[\w.]*stage\.rounds\b",
            r"\bevents\.formats\.(?!base\b)\w+ import",
        ]
    )
)


def lines_outside_formats():
    code = (ROOT / "tournaments").rglob("*.py")
    pages = (ROOT / "templates").rglob("*.html")
    for path in [*code, *pages]:
        if {"formats", "migrations"}.isdisjoint(path.relative_to(ROOT).parts):
            yield from ((path.name, line) for line in path.read_text("utf-8").splitlines())


def test_nothing_else_asks_which_format_a_stage_is():
    asking = [(name, line) for name, line in lines_outside_formats() if ASKING.search(line)]
    assert asking == []


@pytest.mark.parametrize(
    "line",
    [
        "if stage.format == Stage.Format.SWISS:",
        '{% if stage.format != "rotation" %}',
        'if answers["format"] in BRACKETS:',
        "if chosen in (Stage.Format.KNOCKOUT, other):",
        "match stage.format:",
        "Format.SWISS: self.rounds,",
        'events.exclude(stages__format="recorded")',
        "if not (stage.rounds and is_done):",
        "from tournaments.events.formats.swiss import Swiss",
    ],
)
def test_each_way_of_asking_would_be_found(line):
    assert ASKING.search(line)


@pytest.mark.parametrize("name", Stage.Format.values)
def test_each_format_has_an_object_with_every_trait(name):
    played_as = format_named(name)
    assert isinstance(played_as, Format)
    assert [trait for trait in Format.__annotations__ if not hasattr(played_as, trait)] == []
    assert played_as.usual_settings.keys() <= played_as.settings <= OPTIONAL_SETTINGS.keys()
