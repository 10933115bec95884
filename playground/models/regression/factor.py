"""R of the QR factorisation of [features | t], in bounded memory however many points there are."""

from collections.abc import Iterator
from functools import lru_cache

import numpy as np

from playground.models.arrays import Floats, frozen
from playground.models.regression.features import Features, blocks

# From this many points for each column, a sample of them makes a useful preconditioner.
_MANY = 200
_SAMPLE = 20
# A diagonal entry this small, relative to its column, may be a rounded zero.
_SUSPECT = 1e-10
_ROUNDING = 4e-15


@lru_cache(maxsize=256)
def _upper(rows: int, columns: int) -> Floats:
    return frozen(np.triu(np.ones((rows, columns))))


def upper_factor(matrix: Floats) -> Floats:
    """R of the QR factorisation. On small matrices numpy's own mode "r" takes twice as long."""
    packed = np.linalg.qr(matrix, mode="raw")[0].T[: matrix.shape[1]]
    return np.asarray(packed * _upper(*packed.shape))


def factorise(features: Features, x: Floats, t: Floats) -> Floats:
    """The factor, for t of shape (N, K)."""
    if len(x) >= _MANY * (features.size + t.shape[1]):
        factor = _by_whitening(features, x, t)
        if factor is not None:
            return factor
    return _by_reflection(features, x, t)


def factorise_independent(features: Features, x: Floats, t: Floats) -> tuple[Floats, int]:
    """The factor, and how many of its rows involve the features.

    Dependent columns leave rows of mere rounding, which a slight penalty would use to fit noise.
    Those rows are taken out.
    """
    factor, size = factorise(features, x, t), features.size
    rows = min(size, len(x))
    norms = np.linalg.norm(factor[:rows, :size], axis=0)
    scaled = factor[:rows, :size] / np.where(norms > 0, norms, 1)
    if not np.abs(scaled.diagonal()).min(initial=1) < _SUSPECT or not np.isfinite(factor).all():
        return factor, rows
    left, values, _ = np.linalg.svd(scaled, full_matrices=False)
    # The rounding of the factor grows with the length of its sums.
    rank = int(np.count_nonzero(values > _ROUNDING * max(len(x) / 200, 1) ** 0.5 * values[0]))
    factor[:rows] = left.T @ factor[:rows]
    factor[:rank] = upper_factor(factor[:rank])
    factor[rank:, :size] = 0
    return factor, rank


def _transposed_blocks(features: Features, x: Floats, t: Floats) -> Iterator[Floats]:
    for block in blocks(len(x), features.size):
        rows = np.empty((features.size + t.shape[1], block.stop - block.start))
        features.fill(x[block], rows[: features.size])
        rows[features.size :] = t[block].T
        yield rows


def _by_reflection(features: Features, x: Floats, t: Floats) -> Floats:
    factor = np.empty((0, features.size + t.shape[1]))
    for rows in _transposed_blocks(features, x, t):
        factor = upper_factor((np.hstack([rows, factor.T]) if len(factor) else rows).T)
    return factor


def _by_whitening(features: Features, x: Floats, t: Floats) -> Floats | None:
    """The factor by matrix products, which are twice as fast; None where that would cost digits.

    A sample's factor makes the columns nearly orthonormal, so squaring them loses nothing.
    """
    stride = len(x) // (_SAMPLE * (features.size + t.shape[1]))
    rough = _by_reflection(features, x[::stride], t[::stride])
    if not (np.isfinite(rough).all() and rough.diagonal().all()):
        return None
    whiten = np.linalg.inv(rough).T
    if not (np.abs(whiten) @ np.linalg.norm(rough, axis=0)).max() < 1e4:
        return None
    gram = np.zeros(rough.shape)
    for rows in _transposed_blocks(features, x, t):
        white = whiten @ rows
        gram += white @ white.T
    # The sample alone contributes the identity, so only a large eigenvalue can do harm.
    if not gram.trace() < 10 * stride * len(gram):
        return None
    return np.asarray(np.linalg.cholesky(gram).T @ rough)
