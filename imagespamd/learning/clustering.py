"""Spectral clustering of the sparse similarity, without being told how many campaigns there are.

The graph is cut in two along its Fiedler vector (Shi and Malik's normalised cut) for as long as the halves
look different. Pieces that look alike are then joined, since a knot of twins rebuilds itself and so has no
edge to the rest of its campaign. The result depends on nothing but the vectors and their order.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from scipy import sparse
from scipy.sparse.csgraph import connected_components
from scipy.sparse.linalg import eigsh

from imagespamd.learning.similarity import sparse_similarity
from imagespamd.learning.vectors import campaign_vectors, unit
from imagespamd.model.exchange import Array

_WHOLE = 0.82  # the cosine of two halves that stay together; strict, since a needless cut is mended later
_DENSE_BELOW = 150


@dataclass(frozen=True)
class Nearness:
    """Cosines, chosen on the corpus's val split."""

    neighbour: float  # of a picture that may help to rebuild another
    same: float  # of the centres of two parts of one campaign
    straggler: float  # of a picture or two and a campaign's centre: obfuscation moves a few copies far


BY_APPEARANCE = Nearness(0.55, 0.72, 0.5)
WITH_LOOKS = Nearness(0.45, 0.73, 0.5)


def cluster_pictures(appearances: Sequence[bytes], looks: Sequence[bytes] | None) -> Array:
    if not appearances:
        return np.zeros(0, np.int64)
    return cluster(campaign_vectors(appearances, looks), WITH_LOOKS if looks else BY_APPEARANCE)


def cluster(vectors: Array, nearness: Nearness) -> Array:
    """A cluster number for each unit vector. A picture like no other is a cluster of one."""
    graph = sparse_similarity(vectors, nearness.neighbour)
    pieces = []
    pending = list(_components(graph, np.arange(len(vectors))))
    while pending:
        members = pending.pop()
        if len(members) > 1:
            first = _normalised_cut(graph[members][:, members])
            halves = members[first], members[~first]
            if _centre(vectors[halves[0]]) @ _centre(vectors[halves[1]]) < _WHOLE:
                pending += [part for half in halves for part in _components(graph, half)]
                continue
        pieces.append(members)
    return _join(vectors, pieces, nearness)


def _centre(vectors: Array) -> Array:
    return unit(vectors.sum(0))


def _components(graph: sparse.csr_array, members: Array) -> Iterator[Array]:
    if len(members):
        _, numbers = connected_components(graph[members][:, members], directed=False)
        yield from np.split(members[np.argsort(numbers, stable=True)], np.bincount(numbers).cumsum()[:-1])


def _normalised_cut(graph: sparse.csr_array) -> Array:
    """Which nodes of a connected graph are on one side of the cheapest cut along the Fiedler vector."""
    degrees = graph.sum(axis=1)
    scale = sparse.diags_array(degrees**-0.5)
    normalised = scale @ graph @ scale
    if len(degrees) < _DENSE_BELOW:
        _, eigenvectors = np.linalg.eigh(normalised.toarray())
    else:
        start = np.random.default_rng(0).random(len(degrees))
        _, eigenvectors = eigsh(normalised, 2, which="LA", v0=start, tol=1e-4, ncv=40)
    order = np.argsort(scale @ eigenvectors[:, -2])
    volumes = degrees[order].cumsum()[:-1]
    inside = 2 * sparse.tril(graph[order][:, order]).sum(axis=1).cumsum()[:-1]
    cost = (volumes - inside) * (1 / volumes + 1 / (degrees.sum() - volumes))
    return np.isin(np.arange(len(degrees)), order[: cost.argmin() + 1])


def _join(vectors: Array, pieces: list[Array], nearness: Nearness) -> Array:
    """Largest first, each piece joins the nearest cluster or founds one."""
    numbers, sizes = np.zeros(len(vectors), np.int64), np.zeros(len(pieces), np.int64)
    sums, centres = np.zeros((2, len(pieces), vectors.shape[1]), np.float32)
    count = 0
    for piece in sorted(pieces, key=len, reverse=True):
        cosines = centres[: count + 1] @ _centre(vectors[piece])
        nearest = int(cosines.argmax())
        straggles = len(piece) <= 2 and sizes[nearest] >= 4 * len(piece)
        if cosines[nearest] < (nearness.straggler if straggles else nearness.same):
            nearest, count = count, count + 1
        numbers[piece] = nearest
        sizes[nearest] += len(piece)
        sums[nearest] += vectors[piece].sum(0)
        centres[nearest] = unit(sums[nearest])
    return numbers
