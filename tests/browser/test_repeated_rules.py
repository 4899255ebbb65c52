"""Wherever a script repeats a rule of the server's, both are run on one table of cases.

None stands for a refusal.
"""

import pytest
from django.core.exceptions import ValidationError

from games.refusals import Invalid
from scoring.errors import IllegalError
from scoring.notation import parse_cards
from scoring.results import judge
from scoring.rules import Rules
from scoring.variants import THREE_HANDED
from tests.browser.actions import turn
from tests.nights import Night
from tournaments.clubs import roster
from tournaments.clubs.names import initials, match_key, tidy
from tournaments.ranking.cards import signed
from tournaments.results.outcomes import clear_result
from tournaments.results.paper_cards import PaperLine, enter_card
from tournaments.web.forms import WrittenNumber
from tournaments.web.phone.typed_results import typed_result

WHOLE_NUMBERS = {
    **dict.fromkeys(["18", "+18", "+ 18", " 18 ", "018", "'18"], 18),
    **dict.fromkeys(["-7", "−7", "–7", "—7", "\N{NON-BREAKING HYPHEN}7", "- 7"], -7),
    **dict.fromkeys(["(7)", "( 7)", "7-", "7−", "'-7", "(7.0)"], -7),
    **dict.fromkeys(["12.0", "12,0", "12.00"], 12),
    **dict.fromkeys(["1,089", "1.089", "1 089", "1'089", "1’089"], 1089),
    **dict.fromkeys(["0", "-0", "(0)"], 0),
    **dict.fromkeys(["(7", "7)", "(7-", "-7-", "+7-", "-7)", "(-7)", "7+", "--7"]),
    **dict.fromkeys(["12.", "12.5", "12.000", "1,08", "1e2", "0x10", "1234567890"]),
    **dict.fromkeys(["", " ", "-", "()", "seven", "\N{ARABIC-INDIC DIGIT SEVEN}"]),
    "123456789": 123456789,
}
SIGNED = {74: "+74", 1: "+1", 0: "0", -7: "−7", -1089: "−1089"}
INITIALS = {"Mary-Ann O'Neil": "M.A.O.", "émile  zola": "É.Z.", "Al Lee, Jr.": "A.L.J.", "?": "?"}
TIDIED = {
    "  Al \t Lee\n": "Al Lee",
    "Al\N{NO-BREAK SPACE}Lee": "Al Lee",
    "Al\x07Lee": "Al Lee",
    "Zoe\N{COMBINING DIAERESIS}": "Zoë",
}
IS_SAME_NAME = {
    ("Al Lee", " al  LEE "): True,
    ("O’Neil", "o'neil"): True,
    ("Zoë", "ZOE\N{COMBINING DIAERESIS}"): True,
    ("Strauß", "STRAUSS"): True,
    ("Νίκος", "ΝΊΚΟΣ"): True,
    ("René", "Rene"): False,
    ("O'Neil", "ONeil"): False,
    ("Mary-Ann", "Mary Ann"): False,
}
IS_FOUND = {
    ("Zoë Hart", "zoe"): True,
    ("Zoe Hart", "ZOË"): True,
    ("Pat O’Neil", "oneil"): True,
    ("Pat ONeil", "o'neil"): True,
    ("Jo Strauß", "strauss"): True,
    ("Jo Strauss", "strauß"): True,
    ("So\N{LATIN SMALL LIGATURE FI}a", "sofia"): True,
    ("Margaret Featherstone-Haugh", " haugh  marg"): True,
    ("Margaret Featherly", ""): True,
    ("राम", "राम"): True,
    ("Margaret Featherly", "marg haugh"): False,
}
CARDS = {
    "5H 5D 5C JS": "5H,5D,5C,JS",
    "5h5d5cjs": "5H,5D,5C,JS",
    "10h, J♣ 1d5S": "TH,JC,AD,5S",
    "Five of Diamonds and deuce of club": "5D,2C",
    "knave spades; ace-hearts": "JS,AH",
    "H5 D10 SK": "5H,TD,KS",
    "5♥\ufe0f ♠\ufe0eQ": "5H,QS",
    "(5H) [6d] 7c/8s": "5H,6D,7C,8S",
    "5 H 6 D": "5H,6D",
    "AS 2S": "AS,2S",
    "": "",
}
OWN_RESULTS = {
    ("won", "score", "120"): "2 points, +1",
    ("won", "score", "91"): "2 points, +30",
    ("won", "score", "90"): "3 points, +31",
    ("won", "score", "0"): "3 points, +121",
    ("won", "score", "+95"): "2 points, +26",
    ("lost", "score", "90"): "0 points, −31",
    ("won", "spread", "+31"): "3 points, +31",
    ("won", "spread", "12.0"): "2 points, +12",
    ("won", "spread", "121"): "3 points, +121",
    **{("lost", "spread", typed): "0 points, −7" for typed in ["7", "-7", "(7)", "7-"]},
    **{("won", "score", typed): None for typed in ["121", "-5", "9x"]},
    **{("won", "spread", typed): None for typed in ["0", "122", "-7", "(7)", "(7"]},
}
THREE_SCORES = {
    ("", "100", "90"): (121, 100, 90),
    ("0", "", "120"): (0, 121, 120),
    ("+95", "95", "121"): (95, 95, 121),
    ("124", "100", "90"): (121, 100, 90),
    ("", "", "90"): None,
    ("100", "100", "90"): None,
    ("", "121", "90"): None,
    ("x", "100", "90"): None,
    ("-1", "100", "90"): None,
}
POINTS_FOR_A_LINE = {1: 2, 30: 2, 31: 3, 121: 3, -1: 0, -121: 0, 0: None, 122: None, -122: None}

CALL = """async ([file, name, cases]) => {
  const script = await import(`/static/skunkline/js/${file}`);
  return cases.map((given) => script[name](...given));
}"""


@pytest.fixture
def page(phone):
    phone.goto("/count/")
    return phone


def by_script(page, file, name, cases):
    given = [list(case) if isinstance(case, tuple) else [case] for case in cases]
    return dict(zip(cases, page.evaluate(CALL, [file, name, given]), strict=True))


def by_python(rule, cases):
    def answer(case):
        try:
            return rule(*case) if isinstance(case, tuple) else rule(case)
        except (Invalid, IllegalError, ValidationError):
            return None

    return {case: answer(case) for case in cases}


def test_whole_numbers(page):
    assert by_python(WrittenNumber().to_python, WHOLE_NUMBERS) == WHOLE_NUMBERS
    assert by_script(page, "written.js", "readWholeNumber", WHOLE_NUMBERS) == WHOLE_NUMBERS


def test_signed_spreads(page):
    assert by_python(signed, SIGNED) == SIGNED
    assert by_script(page, "written.js", "signed", SIGNED) == SIGNED


def test_tidied_names(page):
    assert by_python(tidy, TIDIED) == TIDIED
    assert by_script(page, "names.js", "tidy", TIDIED) == TIDIED


def test_initials(page):
    assert by_python(initials, INITIALS) == INITIALS
    assert by_script(page, "names.js", "initials", INITIALS) == INITIALS


def test_two_typings_of_one_name(page):
    def is_same_name(one, other):
        return match_key(one) == match_key(other)

    assert by_python(is_same_name, IS_SAME_NAME) == IS_SAME_NAME
    assert by_script(page, "names.js", "isSameName", IS_SAME_NAME) == IS_SAME_NAME


def test_finding_a_name(page, club):
    def is_found(name, typed):
        return club.players.create(name=name) in roster.search(club, typed)

    assert by_python(is_found, IS_FOUND) == IS_FOUND
    assert by_script(page, "names.js", "isFoundBy", IS_FOUND) == IS_FOUND


def test_typed_cards(page):
    def parsed(text):
        return ",".join(map(str, parse_cards(text)))

    def picked(text):
        page.get_by_label("Or type them").fill(text)
        return page.locator(".chosen").get_attribute("data-cards")

    assert by_python(parsed, CARDS) == CARDS
    assert {text: picked(text) for text in CARDS} == CARDS


def test_the_preview_of_a_players_own_result(screens, club):
    night = Night.drawn(club, 2, 1)
    fixture, form = night.fixture(), turn(screens.joined(night, "Al"))

    def judged(outcome, box, typed):
        scores = typed_result({"outcome": outcome, box: typed}, fixture).for_side(1)
        result = judge(scores, fixture.match.rules)
        return f"{result.credits[1]} points, {signed(result.spreads[1])}"

    def previewed(outcome, box, typed):
        form.get_by_text(f"I {outcome}").click()
        form.locator(f"[name={box}]").fill(typed)
        credit = form.locator(".preview strong").text_content()
        return credit.rpartition("! ")[2] or None

    assert by_python(judged, OWN_RESULTS) == OWN_RESULTS
    assert {case: previewed(*case) for case in OWN_RESULTS} == OWN_RESULTS


def test_the_preview_of_a_table_of_three(screens, club):
    night = Night.drawn(club, 3, 1, rules=Rules.of(THREE_HANDED))
    fixture, form = night.fixture(), turn(screens.joined(night, "Al"))

    def story(scores):
        if scores is None:
            return None
        winner = night.names_at(fixture)[scores.index(121)]
        return f"{winner} won {'–'.join(map(str, sorted(scores, reverse=True)))}."

    def judged(*boxes):
        typed = {f"score_{side}": text for side, text in enumerate(boxes)}
        return judge(typed_result(typed, fixture), fixture.match.rules).scores

    def previewed(boxes):
        for side, text in enumerate(boxes):
            form.locator(f"[name=score_{side}]").fill(text)
        credit = form.locator(".preview strong").text_content()
        return form.locator(".preview").text_content().removeprefix(credit) if credit else None

    assert by_python(judged, THREE_SCORES) == THREE_SCORES
    assert list(map(previewed, THREE_SCORES)) == list(map(story, THREE_SCORES.values()))


def test_the_points_for_a_line_of_a_paper_card(laptop, club):
    night = Night.drawn(club, 2, 1)
    entry = night.entry("Al")
    laptop.goto(night.url("whole-card", entry.id))

    def stored(spread):
        clear_result(fixture=night.fixture(), actor=night.director, reason="The next case")
        line = PaperLine(night.fixture().pk, 1, spread)
        enter_card(stage=night.stage, entry_id=entry.id, actor=night.director, lines=[line])
        return entry.lines.get().points

    def shown(spread):
        laptop.get_by_label("Spread against").fill(str(spread))
        points = laptop.locator("td.points").text_content()
        return int(points) if points else None

    assert {spread: shown(spread) for spread in POINTS_FOR_A_LINE} == POINTS_FOR_A_LINE
    assert by_python(stored, POINTS_FOR_A_LINE) == POINTS_FOR_A_LINE
