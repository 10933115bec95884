"""A Cholesky factor that skips the zeros of a band, and one kept while a few rows come and go."""

from collections.abc import Callable
from functools import cache, partial
from typing import Any

import numpy as np

from playground.models.arrays import Floats, Indices
from playground.models.runtime import checkpoint, one_blas_thread

# A symmetric matrix's entries in some rows and columns.
Block = Callable[[Indices, Indices], Floats]

_STRIP = 128  # rows: scipy holds the GIL, so no call may be large
_MOST_CHANGES, _BATCH = 250, 32
_LONG = 20_000  # entries on the right of a solve that needs checkpoints


@cache
def _linalg() -> Any:
    """Loaded late: it takes as long as a thousand small fits."""
    import scipy.linalg

    with one_blas_thread:  # scipy has brought a BLAS of its own
        return scipy.linalg


class Band:
    """Sorted along an axis, points whose kernel has a short reach have a banded Gram matrix."""

    STRIP = 80  # rows: a strip spans the reach of them all, so a tall one holds many zeros

    def __init__(self, points: Floats, reach: float) -> None:
        sample = np.sort(points[:: len(points) // 100 + 1], axis=0)
        spreads = sample[-1 - len(sample) // 20] - sample[len(sample) // 20]
        self._places, self._reach = points[:, spreads.argmax()], reach

    def of(self, rows: Indices) -> tuple[Indices, Indices]:
        """These rows in order, and where each one's entries end."""
        rows = rows[self._places[rows].argsort()]
        places = self._places[rows]
        return rows, places.searchsorted(places + self._reach, side="right")


class Cholesky:
    """A = LLᵀ, where A is the block of `rows` with `added` on its diagonal. May raise LinAlgError.

    Row n of A is zero from column `ends[n]` on, and so is row n of Lᵀ. That is held in strips of
    rows, each a triangle and the rectangle to its right. The precision is that of `added`.
    """

    def __init__(
        self, block: Block, rows: Indices, added: Floats, ends: Indices | None = None
    ) -> None:
        count = -(-len(rows) // (_STRIP if ends is None else Band.STRIP))
        height = -(-len(rows) // count)
        potrf = _linalg().get_lapack_funcs("potrf", dtype=added.dtype)
        self._trsm, self._trsv = _linalg().get_blas_funcs(("trsm", "trsv"), dtype=added.dtype)
        self._strips: list[tuple[slice, slice, Floats, Floats]] = []
        for top in range(0, len(rows), height):
            checkpoint()
            own = slice(top, min(top + height, len(rows)))
            after = slice(own.stop, len(rows) if ends is None else ends[own.stop - 1])
            strip = block(rows[own], rows[top : after.stop])
            size = len(strip)
            strip.flat[:: strip.shape[1] + 1] += added[own]
            for _, reached, _, above in reversed(self._strips):
                if reached.stop <= top:
                    break
                shared = above[:, top - reached.start :]
                strip[: shared.shape[1], : shared.shape[1]] -= shared[:, :size].T @ shared
            triangle, failed = potrf(strip[:, :size].T, lower=True, clean=False)
            if failed:
                raise np.linalg.LinAlgError
            rectangle = self._trsm(1.0, triangle, strip[:, size:].T, side=1, lower=1, trans_a=1)
            self._strips.append((own, after, triangle, rectangle.T))
        self.least_pivot = min(each[2].diagonal().min() for each in self._strips) ** 2
        self.mean_width = sum(after.stop - own.start for own, after, *_ in self._strips) // count

    @property
    def log_determinant(self) -> float:
        return 2 * sum(float(np.log(each[2].diagonal()).sum()) for each in self._strips)

    @staticmethod
    def of(matrix: Floats, added: Floats) -> "Cholesky":
        return Cholesky(lambda a, b: matrix[a].take(b, axis=1), np.arange(len(matrix)), added)

    def solve(self, right: Floats) -> Floats:
        return self.backward(self.forward(right.copy()))

    def forward(self, right: Floats) -> Floats:
        """L⁻¹ right, in place."""
        divide = self._trsv if right.ndim == 1 else partial(self._trsm, 1.0)
        for own, after, triangle, rectangle in self._strips:
            if right.size > _LONG:
                checkpoint()
            right[own] = solved = divide(triangle, right[own], lower=1)
            right[after] -= rectangle.T.dot(solved)
        return right

    def backward(self, right: Floats) -> Floats:
        """L⁻ᵀ times a vector, in place."""
        for own, after, triangle, rectangle in reversed(self._strips):
            rest = right[own] - rectangle.dot(right[after])
            right[own] = self._trsv(triangle, rest, lower=1, trans=1)
        return right


class KeptFactor:
    """Solves with some rows and columns of a symmetric matrix, by the factor for a like `base`.

    Each row that has joined or left is one more unknown of a small Schur complement. One that has
    left is held at zero by a Lagrange multiplier. Only the base need be positive definite.
    """

    def __init__(self, block: Block, base: Indices, added: Floats, ends: Indices | None) -> None:
        """`added` is for every row of the matrix; `ends` is as for `Cholesky`."""
        self._block, self._base, self._added = block, base, added
        self._in_base = np.zeros(len(added), bool)
        self._in_base[base] = True
        self._factor = Cholesky(block, base, added[base], ends)
        # L⁻¹ times the column of each change so far. More of them would cost as much as a factor.
        self._columns = np.empty((min(self._factor.mean_width // 3 + 2, _MOST_CHANGES), len(base)))
        self._products = np.empty((len(self._columns),) * 2)  # of those with one another
        self._slots = np.full(len(added), -1)
        self._used = 0
        self.least_pivot = self._factor.least_pivot

    def solve(self, rows: Indices, added: Floats, right: Floats) -> Floats | None:
        """With these rows and columns, and `added` on their diagonal; None if they are unlike."""
        changed = self._in_base.copy()
        changed[rows] ^= True
        changes = changed.nonzero()[0]
        fresh = changes[self._slots[changes] < 0]
        is_same = ((added == self._added) | ~self._in_base).all()
        if not is_same or self._used + len(fresh) > len(self._columns):
            return None
        for first in range(0, len(fresh), _BATCH):
            self._admit(fresh[first : first + _BATCH])
        solved = np.zeros(len(added))
        solved[rows] = right
        columns, slots = self._columns[: self._used], self._slots[changes]
        joined = ~self._in_base[changes]
        schur = self._block(changes, changes) * (joined[:, None] & joined)
        schur.reshape(-1)[:: len(changes) + 1] += added[changes] * joined
        schur -= self._products.take(slots, axis=0).take(slots, axis=1)
        half = self._factor.forward(solved[self._base])
        extra = np.zeros(len(columns))
        extra[slots] = np.linalg.solve(schur, solved[changes] - columns.dot(half)[slots])
        solved[changes] = extra[slots]
        solved[self._base] = self._factor.backward(half - extra.dot(columns))
        return solved[rows]

    def _admit(self, rows: Indices) -> None:
        checkpoint()
        new = slice(self._used, self._used + len(rows))
        columns, left = self._columns[new], self._in_base[rows]
        columns[left] = rows[left, None] == self._base
        columns[~left] = self._block(rows[~left], self._base)
        self._factor.forward(columns.T)
        self._slots[rows], self._used = np.arange(new.start, new.stop), new.stop
        self._products[new, : new.stop] = products = columns @ self._columns[: new.stop].T
        self._products[: new.stop, new] = products.T
