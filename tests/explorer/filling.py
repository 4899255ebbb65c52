"""Plausible ways to fill in a form, judged from its fields alone.

A filling maps each field's name to its values. A question is a list of alternative answers, each
of which is a part of a filling.
"""

import re
from collections import defaultdict
from itertools import cycle, islice, product, zip_longest

MOST_FILLINGS = 200
LOSING_SCORES = (55, 60, 61, 90, 91, 104, 120)
"""On each side of both skunk lines."""
NEWCOMERS = ("Quentin", "Rosalind", "Silas", "Tamsin", "Ursula", "Vince", "Wilf", "Yvonne")
ALWAYS_ANSWERED = re.compile(r"reason|score|cards")
"""The HTML cannot say that these are needed, since they are not always."""
TYPED = {
    r"reason|why": ["Checked with both"],
    r"score": [str(score) for score in LOSING_SCORES],
    r"cards": ["5H 5D 6C 7S 9C"],
    r"(.*-)?spread(_\d)?": ["+12", "-35"],
    r".*keep_apart": ["A"],
    r"shares": ["50 30 20"],
    r"break-after_round": ["1"],
}
TYPED_BY_KIND = {
    "date": ["2026-01-20"],
    "time": ["19:30"],
    "datetime-local": ["2099-01-20T19:30"],
    "email": ["someone@example.org"],
}


def fillings(button, random, leavers=()):
    """One that changes something optional comes first, since an untouched form proves little."""
    needed, optional = questions_in(button.fields, random, leavers)
    plain = [merged(untouched(button), *answers) for answers in product(*needed)]
    changes = [answer for question in optional for answer in question]
    random.shuffle(plain)
    random.shuffle(changes)
    most = max(len(plain), len(changes))
    changed = map(merged, cycle(plain), islice(cycle(changes), most))
    in_turn = [each for pair in zip_longest(changed, plain) for each in pair if each is not None]
    return iter(in_turn[:MOST_FILLINGS])


def untouched(button):
    """What a browser would send if nothing were typed or ticked."""
    filling = defaultdict(list)
    for field in button.fields:
        filling[field["name"]] += values_of(field)
    return dict(filling)


def values_of(field):
    if field.name == "select":
        chosen = field.find_all("option", selected=True) or field.find_all("option")[:1]
        return [value_of(option) for option in chosen]
    if field.name == "textarea":
        return [field.get_text().strip()]
    if field.get("type") in ("checkbox", "radio"):
        return [field.get("value", "on")] if field.has_attr("checked") else []
    return [field.get("value", "")]


def questions_in(fields, random, leavers):
    """Those that must be answered, and those that may be."""
    by_name = defaultdict(list)
    for field in fields:
        if field.get("type") not in ("hidden", "file"):
            by_name[field["name"]].append(field)
    needed, optional = score_questions(by_name, random), card_questions(by_name, random)
    for name, group in by_name.items():
        question = [{name: values} for values in answers_to(group, random, leavers)]
        if question:
            (needed if is_needed(group) else optional).append(question)
    return needed, optional


def score_questions(by_name, random):
    """A game's boxes make sense only together, so they are taken out of ``by_name``."""
    names = [name for name in by_name if re.fullmatch(r"score_\d", name)]
    if not names:
        return []
    boxes = [by_name.pop(name)[0] for name in names]
    if boxes[0].get("maxlength") == "2":
        results = [[won, lost] for won in (1, 2, 3) for lost in range(won)]
    else:
        results = [[121, *random.sample(LOSING_SCORES, len(names) - 1)]]
    orders = [order for result in results for order in (result, result[::-1])]
    return [[typed_into(names, scores) for scores in orders + small_corrections(boxes)]]


def small_corrections(boxes):
    """By one peg, which seldom changes anything that rests on the game."""
    shown = [int(box["value"]) for box in boxes if box.get("value", "").isdigit()]
    if len(shown) < len(boxes):
        return []
    return [[score - 1 if score == min(shown) else score for score in shown]]


def card_questions(by_name, random):
    """So do the totals of a paper card."""
    questions = []
    for card in [name.removesuffix("wins") for name in by_name if name.endswith("-wins")]:
        names = [card + figure for figure in ("points", "wins", "spread")]
        for name in [*names, f"{card}plus"]:
            by_name.pop(name, None)
        questions.append([typed_into(names, [2, 1, random.randint(-20, 5)])])
    return questions


def is_needed(group):
    field = group[0]
    if field.name == "select":
        # With nothing chosen for it, the first option is no more likely than any other.
        is_blank = not any(values_of(field))
        is_chosen = field.find("option", selected=True)
        return field.has_attr("required") if is_blank else not is_chosen
    if any(value for each in group for value in values_of(each)):
        return False
    is_radio = field.get("type") == "radio"
    return is_radio or field.has_attr("required") or bool(ALWAYS_ANSWERED.fullmatch(field["name"]))


def answers_to(group, random, leavers):
    field = group[0]
    if field.get("type") == "checkbox":
        return ticks_for(group, random)
    if field.get("type") == "radio":
        return [[each["value"]] for each in group]
    if field.name == "select":
        return [[value] for value in map(value_of, field.find_all("option")) if value]
    return [[text] for text in texts_for(field, random, leavers)]


def ticks_for(boxes, random):
    ticked = [value for box in boxes for value in values_of(box)]
    clear = [box.get("value", "on") for box in boxes if not box.has_attr("checked")]
    more = [ticked + clear[:count] for count in (1, 2) if len(clear) >= count]
    fewer = [random.sample(ticked, len(ticked) - 1)] if ticked else []
    return more + fewer


def texts_for(field, random, leavers):
    name, initial = field["name"], field.get("value", "")
    newcomers = random.sample(NEWCOMERS, 2)
    if field.has_attr("list"):
        return [*suggestions_for(field)[:2], *leavers, *newcomers]
    if name == "name":
        return [*newcomers, "\n".join(newcomers)] if field.name == "textarea" else newcomers
    for pattern, texts in TYPED.items():
        if re.fullmatch(pattern, name):
            return texts
    if initial.isdigit():
        return [str(int(initial) + 1), str(max(1, int(initial) - 1))]
    return TYPED_BY_KIND.get(field.get("type"), ["2"])


def suggestions_for(field):
    *_, document = field.parents
    return [value_of(option) for option in document.select(f"datalist#{field['list']} option")]


def value_of(option):
    return option.get("value", option.get_text())


def typed_into(names, numbers):
    return {name: [str(number)] for name, number in zip(names, numbers, strict=True)}


def merged(*parts):
    return {name: values for part in parts for name, values in part.items()}
