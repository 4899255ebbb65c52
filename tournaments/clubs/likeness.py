"""Players who may be one person, entered twice."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations

from tournaments.clubs.models import Player
from tournaments.clubs.names import sort_key

SHORTEST_WITH_A_SLIP = 7
"""Among shorter names, one letter is as likely to be the whole difference: Jan Lee, Jon Lee."""
LARGEST_GROUP = 20
"""More than this under one key is a common name, and no sign of anything."""
TALLIES_FOR_A_LETTER = 16


def likely_duplicates(players: Sequence[Player]) -> list[tuple[Player, Player]]:
    """Each pair in the order given. Two different member numbers are two people."""
    words = [re.findall(r"\w+", sort_key(player.name)) for player in players]
    pairs = {
        (one, other)
        for (kind, _), group in _groups(words).items()
        if len(group) <= LARGEST_GROUP
        for one, other in combinations(group, 2)
        if kind != "initial" or _is_short_for(words[one][0], words[other][0])
    }
    found = ((players[one], players[other]) for one, other in sorted(pairs))
    return [(one, other) for one, other in found if not (one.member_number and other.member_number)]


def _groups(names: Sequence[Sequence[str]]) -> dict[tuple[str, str], list[int]]:
    """The positions of the names under each key that may be shared.

    A name has a key for each letter, and a huge roster's would not fit in memory. So they are first
    only tallied, by their hashes.
    """
    letters = sum(len(word) for words in names for word in words)
    tallies = bytearray(1 + TALLIES_FOR_A_LETTER * letters)
    for words in names:
        for key in set(_keys(words)):
            place = hash(key) % len(tallies)
            tallies[place] = 2 if tallies[place] else 1
    groups = defaultdict(list)
    for position, words in enumerate(names):
        for key in set(_keys(words)):
            if tallies[hash(key) % len(tallies)] > 1:
                groups[key].append(position)
    return groups


def _keys(words: Sequence[str]) -> Iterator[tuple[str, str]]:
    """Two names share a key if they differ in order, in a middle name, or by one slip."""
    yield "words", " ".join(sorted(words))
    joined = "".join(words)
    if not joined.isalpha():
        return
    if len(words) > 1:
        yield "initial", f"{words[0][0]} {words[-1]}"
    if len(joined) >= SHORTEST_WITH_A_SLIP:
        yield "slip", joined
        yield from (("slip", joined[:at] + joined[at + 1 :]) for at in range(1, len(joined)))


def _is_short_for(one: str, other: str) -> bool:
    return one.startswith(other) or other.startswith(one)
