import networkx
import numpy as np
import pytest

from imagespamd.context.ranks import DAMPING, anti_trust_rank, link_matrix, trust_rank

NODES = 300


@pytest.mark.parametrize("rank, reverse", [(trust_rank, False), (anti_trust_rank, True)])
def test_ranks_agree_with_networkx(rank, reverse):
    rng = np.random.default_rng(0)
    graph = networkx.gnm_random_graph(NODES, 2 * NODES, seed=0, directed=True)  # with dead ends and islands
    sources, targets = np.array(graph.edges).T
    weights, seeds = rng.uniform(0.1, 1, len(sources)), rng.random(NODES) * (rng.random(NODES) < 0.05)
    networkx.set_edge_attributes(graph, dict(zip(graph.edges, weights, strict=True)), "weight")
    expected = networkx.pagerank(
        graph.reverse() if reverse else graph, DAMPING, dict(enumerate(seeds)), max_iter=500, tol=1e-12
    )
    ours = rank(link_matrix(sources, targets, weights, NODES), seeds)
    assert ours / ours.sum() == pytest.approx([expected[node] for node in range(NODES)], abs=1e-6)


def test_repeating_a_link_buys_no_rank():
    links = link_matrix(np.zeros(100, int), np.array([1] * 99 + [2]), np.ones(100), 3)
    assert trust_rank(links, np.array([1, 0, 0])) == pytest.approx([1, DAMPING / 2, DAMPING / 2])
