"""Weighted matching: as many pairs as can be made, and of those the cheapest."""

from collections.abc import Iterator, Sequence
from heapq import heappop, heappush

import rustworkx

Edge = tuple[int, int, int]
"""Two positions, and the cost of pairing them."""


def cheapest_pairs(count: int, edges: Sequence[Edge]) -> list[tuple[int, int]]:
    """Pairs of positions below ``count``, in order, with the lower of each first."""
    ceiling = 1 + max((cost for _, _, cost in edges), default=0)
    graph: rustworkx.PyGraph[int, int] = rustworkx.PyGraph()
    graph.add_nodes_from(range(count))
    graph.add_edges_from([(one, other, ceiling - cost) for one, other, cost in edges])
    matched = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)
    return sorted((min(pair), max(pair)) for pair in matched)


def pairings_by_cost(count: int, edges: Sequence[Edge]) -> Iterator[list[tuple[int, int]]]:
    """Every way to pair all the positions, cheapest first. Each edge has its lower position first.

    This is Murty's method. Any other pairing first differs from the cheapest at one of its pairs,
    so for each of those, the cheapest is sought that keeps the pairs before it and avoids it.
    """
    costs = {(one, other): cost for one, other, cost in edges}
    waiting: list[tuple[int, list[tuple[int, int]], Sequence[Edge]]] = []

    def seek_among(allowed: Sequence[Edge]) -> None:
        pairs = cheapest_pairs(count, allowed)
        if 2 * len(pairs) == count:
            heappush(waiting, (sum(costs[pair] for pair in pairs), pairs, allowed))

    seek_among(edges)
    while waiting:
        _, pairs, allowed = heappop(waiting)
        yield pairs
        for pair in pairs:
            seek_among([edge for edge in allowed if edge[:2] != pair])
            allowed = [edge for edge in allowed if edge[:2] == pair or not {*edge[:2]} & {*pair}]
