"""Weighted matching: as many pairs as can be made, and of those the cheapest."""

from collections.abc import Sequence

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
