"""TrustRank and Anti-TrustRank: PageRank whose walk starts only from seeds, over a sparse graph.

Nodes are numbers from 0. Trust follows links, and is split among them.
Distrust runs against them, to whatever points at spam.
"""

import numpy as np
from scipy.sparse import csr_matrix

from imagespamd.model.exchange import Array

DAMPING = 0.85
_TOLERANCE = 1e-6  # of the seeds' total


def link_matrix(sources: Array, targets: Array, weights: Array, nodes: int) -> csr_matrix:
    """A link that is given again is no stronger for it, or bulk alone would buy rank."""
    order = np.argsort(-weights, kind="stable")
    _, first = np.unique((sources.astype(np.int64) * nodes + targets)[order], return_index=True)
    kept = order[first]
    return csr_matrix((weights[kept], (sources[kept], targets[kept])), (nodes, nodes))


def trust_rank(links: csr_matrix, seeds: Array) -> Array:
    """Each node keeps its seed, and gets a damped share of the rank of every node that links to it.

    Divided by its sum, this is PageRank personalised by the seeds. Undivided, a seed is worth as much in a
    large graph as in a small one.
    """
    outgoing = np.asarray(links.sum(axis=1)).ravel()
    shares = np.divide(DAMPING, outgoing, out=np.zeros(len(seeds)), where=outgoing > 0)
    incoming = links.T.tocsr()
    rank, flowing = seeds.astype(float), seeds.astype(float)
    while flowing.sum() > _TOLERANCE * seeds.sum():
        flowing = incoming @ (flowing * shares)
        rank += flowing
    return rank


def anti_trust_rank(links: csr_matrix, seeds: Array) -> Array:
    return trust_rank(links.T.tocsr(), seeds)


def suspicion(ties: csr_matrix, known: Array) -> Array:
    """From 0 to 1: Anti-TrustRank per tie, where each tie links both ways. `known` marks spam.

    Per tie, a node gets the damped mean of its neighbours. So a campaign's hundredth domain is as suspect as
    its first, and a domain that is tied to much else is little hurt by one spam.
    """
    degree = np.asarray(ties.sum(axis=1)).ravel()
    rank = anti_trust_rank(ties, known * degree)
    # Scaled so that a seed's only neighbour would reach DAMPING; less with under one whole tie.
    per_tie = rank * (1 - DAMPING**2) / np.maximum(degree, 1)
    return np.asarray(np.maximum(known, per_tie.clip(max=1)))
