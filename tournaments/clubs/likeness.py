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
KEYS_AT_A_TIME = 80_000
"""A name has about one for each letter, and a huge roster's would not all fit in memory."""


def likely_duplicates(players: Sequence[Player]) -> list[tuple[Player, Player]]:
    """Each pair in the order given. Two different member numbers are two people."""
    words = [re.findall(r"\w+", sort_key(player.name)) for player in players]
    pairs = {
        (one, other)
        for kind, group in _groups(words)
        if len(group) <= LARGEST_GROUP
        for one, other in combinations(group, 2)
        if kind != "initial" or _is_short_for(words[one][0], words[other][0])
    }
    found = ((players[one], players[other]) for one, other in sorted(pairs))
    return [(one, other) for one, other in found if not (one.member_number and other.member_number)]


def _groups(names: Sequence[Sequence[str]]) -> Iterator[tuple[str, list[int]]]:
    """The positions of the names under each key, with that key's kind."""
    passes = 1 + sum(len(word) for words in names for word in words) // KEYS_AT_A_TIME
    for this_pass in range(passes):
        groups = defaultdict(list)
        for position, words in enumerate(names):
            for key in {key for key in _keys(words) if hash(key) % passes == this_pass}:
                groups[key].append(position)
        yield from ((kind, group) for (kind, _), group in groups.items())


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
