"""The nonnegative sparsity induced similarity of Gao, Choudhary and Hua.

Each picture is rebuilt as a nonnegative sum of a few others, and their shares are its similarities to them.
Only its nearest neighbours are offered, which keeps the work for a picture constant.
"""

from collections.abc import Iterator

import numpy as np
from scipy import sparse
from scipy.optimize import nnls

from imagespamd.model.exchange import Array

NEIGHBOURS = 24
_SPARSITY = 0.05  # the L1 penalty
_RIDGE = 0.1  # shares a weight out between near twins, of which L1 alone would pick one
_ROWS_AT_ONCE = 512


def sparse_similarity(vectors: Array, least_cosine: float) -> sparse.csr_array:
    """Symmetric, for unit vectors. A picture with no neighbour as near as `least_cosine` has an empty row."""
    rows, columns, weights = [], [], []
    for row, neighbours in enumerate(_neighbours(vectors, least_cosine)):
        if len(neighbours):
            shares = _reconstruct(vectors[row], vectors[neighbours])
            used = shares > 0
            rows += [row] * int(used.sum())
            columns += neighbours[used].tolist()
            weights += (shares[used] / shares.sum()).tolist()
    one_way = sparse.csr_array((weights, (rows, columns)), shape=(len(vectors),) * 2, dtype=np.float64)
    return (one_way + one_way.T) / 2


def _neighbours(vectors: Array, least_cosine: float) -> Iterator[Array]:
    for start in range(0, len(vectors), _ROWS_AT_ONCE):
        for row, cosines in enumerate(vectors[start : start + _ROWS_AT_ONCE] @ vectors.T, start):
            cosines[row] = -1
            near = np.flatnonzero(cosines >= least_cosine)
            if len(near) > NEIGHBOURS:
                near = near[np.argpartition(-cosines[near], NEIGHBOURS)[:NEIGHBOURS]]
            yield near


def _reconstruct(target: Array, others: Array) -> Array:
    """The c >= 0 that minimises |target - c @ others|² / 2 + _SPARSITY * sum(c) + _RIDGE * |c|² / 2."""
    root = np.linalg.cholesky(others @ others.T + _RIDGE * np.eye(len(others)))
    shares, _ = nnls(root.T, np.linalg.solve(root, others @ target - _SPARSITY), maxiter=30 * NEIGHBOURS)
    return np.asarray(shares)
