"""Whether a change is the one that a preview's sentences promised.

It reads the sentences as a director would, and shares no code with whatever wrote them. Each
breach is a few words that say what kind it is, and then the particulars.
"""

import re

from tests.explorer.snapshots import discreet

PAIRINGS = re.compile(r"(?P<heading>[^:]+): (?P<matches>.*( v | has a bye).*)\.")
CUT_SHORT = re.compile(r"And \d+ more\.")
TABLE = re.compile(r" at table (\d+)")
REMARKS = re.compile(r" at table \d+| has a bye| \(an extra game\)|, (won by|not played|who ).*")
NO_RESULT = "No result"


def breaches(sentences, change):
    sentences = [discreet(sentence) for sentence in sentences]
    if change.is_nothing and sentences != ["No change."]:
        yield "it did nothing", sentences[0]
    yield from history_not_shown(sentences, change)
    yield from voided_without_warning(sentences, change)
    rest = [each for each in sentences if not any(tells(each, item) for item in change.written)]
    yield from pairings_that_differ(rest, change)


def departures(change, undisturbed):
    """From what confirming the very same page did when nobody had acted in between."""
    written = [in_words(item) for item in change.written]
    for words in map(in_words, undisturbed.written):
        if words not in written:
            yield "something shown was not done", words
    for _, number, heading in sorted(change.voided - undisturbed.voided):
        yield "a played game was voided unseen", f"{heading}, game {number}"


def history_not_shown(sentences, change):
    for item in change.written:
        if not any(tells(sentence, item) for sentence in sentences):
            yield "the history has something that was not shown", in_words(item)


def voided_without_warning(sentences, change):
    shown = " ".join(sentences).lower()
    for _, number, heading in sorted(change.voided):
        if not mentions(shown, heading):
            yield "a played game was voided unseen", f"{heading}, game {number}"


def pairings_that_differ(sentences, change):
    after = change.after
    shown = dict(pairings_in(sentences, after))
    stored = {(each.heading, after.names_in(each)): table for each, table in after.tables.items()}
    for pairing, table in shown.items():
        if pairing not in stored:
            yield "the pairings differ", f"{spelled(*pairing)} was shown, and not made"
        elif table not in (None, stored[pairing]):
            yield "the tables differ", f"{spelled(*pairing)} is not at table {table}"
    if any(map(CUT_SHORT.fullmatch, sentences)):
        return
    for pairing in [(each.heading, after.names_in(each)) for each in change.paired]:
        if pairing not in shown:
            yield "the pairings differ", f"{spelled(*pairing)} was made, and not shown"


def pairings_in(sentences, snapshot):
    """Each with its table, if that is given."""
    everyone = {discreet(name) for _, name, _ in snapshot.entries}
    for found in filter(None, map(PAIRINGS.fullmatch, sentences)):
        for match in found["matches"].split("; "):
            table = TABLE.search(match)
            if names := seated_in(match, everyone):
                yield (found["heading"].lower(), names), table and int(table[1])


def seated_in(match, everyone):
    """A side that is still to be decided is a description, though it may have a name in it."""
    sides = [set(side.split(" & ")) for side in REMARKS.sub("", match).split(" v ")]
    return frozenset(name for side in sides if side <= everyone for name in side)


def mentions(text, name):
    return re.search(rf"(?<!\w){re.escape(name)}(?!\w)", text)


def tells(sentence, item):
    return all(part in sentence for part in parts_of(item))


def parts_of(item):
    parts = (item.what, item.before, item.after)
    return [discreet(part) for part in parts if part and part != NO_RESULT]


def in_words(item):
    return " / ".join(parts_of(item))


def spelled(heading, names):
    return f"{heading}, {' with '.join(sorted(names))}"
