"""Sharing a pool among places, in whole units, so that no lower place gets more."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import groupby
from math import ceil

PLAYOFF_WEIGHTS = {
    4: (4300, 2600, 1550),
    8: (3390, 2210, 1140, 530),
    16: (2520, 1750, 980, 470, 270),
    32: (1810, 1330, 785, 410, 250, 150),
}
"""Hundredths of a percent for 1st, 2nd, 3–4, 5–8 and so on, by the bracket's size. They are what
one open pays for 4, 8, 15 and 27 qualifiers, and are scaled for any other number."""
EACH_EARLIER_ROUND = Fraction(3, 5)

Weight = Fraction | int


def places_paid(field_size: int, one_in: int) -> int:
    return ceil(field_size / one_in)


def graduated(places: int) -> list[Weight]:
    return list(range(places, 0, -1))


def by_round_reached(places: int) -> list[Weight]:
    size = next((size for size in PLAYOFF_WEIGHTS if places <= size), max(PLAYOFF_WEIGHTS))
    weights: list[Weight] = list(PLAYOFF_WEIGHTS[size])
    while 2 ** (len(weights) - 1) < places:
        weights.append(weights[-1] * EACH_EARLIER_ROUND)
    return [weights[place.bit_length()] for place in range(places)]


def by_place(
    pool: int, weights: Sequence[Weight], unit: int, *, in_rounds: bool = False
) -> list[int]:
    """Each place's prize. They add up to the pool, less whatever is under one unit.

    ``in_rounds`` keeps places of equal weight equal, since they will be tied.

    >>> by_place(8500, graduated(3), unit=500)
    [4000, 3000, 1500]
    """
    units, total = pool // unit, sum(weights)
    if units <= 0 or not total:
        return [0] * len(weights)
    runs = [(weight, len(list(run))) for weight, run in groupby(weights)]
    bands = runs if in_rounds else [(weight, 1) for weight in weights]
    exact = [Fraction(units * weight, total) for weight, _ in bands]
    given = _rounded(exact, [size for _, size in bands], units)
    return [each * unit for each, (_, size) in zip(given, bands, strict=True) for _ in range(size)]


def graduated_above_the_fee(pool: int, places: int, unit: int, fee: int) -> list[int]:
    """Where the last place would not beat the fee, each gets the fee and the rest is graduated.

    A pool that cannot give each the fee is graduated as usual.

    >>> graduated_above_the_fee(20000, places=10, unit=100, fee=500)[::9]
    [3500, 500]
    """
    usual = by_place(pool, graduated(places), unit)
    least = ceil(fee / unit) * unit
    rest = pool - places * least
    if places < 2 or rest < 0:
        return usual
    if usual[-1] >= fee and pool > fee * sum(graduated(places)):
        return usual
    return [least + cents for cents in [*by_place(rest, graduated(places - 1), unit), 0]]


def shared_by_ties(prizes: Sequence[int], ranks: Sequence[int], unit: int) -> list[int]:
    """For each of those ranked, best first. Those who tie share their places' prizes equally."""
    shared: list[int] = []
    for _, tie in groupby(ranks):
        size = len(list(tie))
        together = sum(prizes[len(shared) : len(shared) + size])
        shared += [together // unit // size * unit] * size
    return shared


def _rounded(exact: Sequence[Fraction], sizes: Sequence[int], units: int) -> list[int]:
    """Down, and then up for the largest remainders, while that passes no higher place."""
    given = [int(share) for share in exact]
    spare = units - sum(each * size for each, size in zip(given, sizes, strict=True))
    while True:
        before = spare
        for band in sorted(range(len(exact)), key=lambda band: given[band] - exact[band]):
            if sizes[band] <= spare and (band == 0 or given[band] < given[band - 1]):
                given[band] += 1
                spare -= sizes[band]
        if spare == before:
            return given
