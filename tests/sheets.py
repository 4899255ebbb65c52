"""Big sheets, as CSV."""

from datetime import date, timedelta
from random import Random

SYLLABLES = [consonant + vowel for consonant in "bdfghklmnprstvw" for vowel in "aeiou"]


def people(count):
    """Made-up names, about as long as real ones, and all different."""
    random, names = Random(1), {}
    while len(names) < count:
        words = ("".join(random.choices(SYLLABLES, k=length)) for length in (3, 5))
        names[" ".join(words).title()] = None
    return list(names)


def night_of(row, rows, nights):
    return date(2020, 1, 1) + timedelta(days=row * nights // rows)


def games(rows, players, nights=1):
    random, names = Random(1), people(players)
    lines = ["Date,Winner,Loser,Loser score"]
    for row in range(rows):
        winner, loser = random.sample(names, 2)
        lines.append(f"{night_of(row, rows, nights)},{winner},{loser},{random.randint(60, 120)}")
    return "\n".join(lines)


def cards(rows, nights):
    """Everyone plays on only one night."""
    lines = ["Date,Name,Game points,Wins,Spread"]
    for row, name in enumerate(people(rows)):
        lines.append(f"{night_of(row, rows, nights)},{name},8,4,{(-1) ** row * 20}")
    return "\n".join(lines)


def roster(rows, domain="example.org"):
    lines = ["Name,Member number,Email,Phone"]
    for row, name in enumerate(people(rows)):
        lines.append(f"{name},M-{row},{name.replace(' ', '.')}@{domain},555-{row:07}")
    return "\n".join(lines)
