"""Cholesky factors, and one that is kept while a few rows come and go."""

from functools import cache
from typing import Any

import numpy as np

from playground.models.arrays import Floats, Indices
from playground.models.runtime import checkpoint, one_blas_thread

_STRIP = 64
_PANEL = 256
_ONE_CALL = 1200  # scipy holds the GIL, so larger factorisations go in panels
_MOST_CHANGES = 250


@cache
def lapack() -> Any:
    from scipy.linalg import lapack as routines

    with one_blas_thread:  # scipy has brought a BLAS of its own
        return routines


def factorised(matrix: Floats) -> Floats:
    """L, in place of the lower triangle, which is all that is read. May raise LinAlgError."""
    if len(matrix) <= _ONE_CALL:
        factor, failed = lapack().dpotrf(matrix, lower=True, clean=False, overwrite_a=True)
        if failed:
            raise np.linalg.LinAlgError
        return np.asarray(factor)
    for first in range(0, len(matrix), _PANEL):
        checkpoint()
        panel = matrix[first:, first : first + _PANEL]
        panel -= (matrix[first : first + _PANEL, :first] @ matrix[first:, :first].T).T
        panel[:_PANEL] = top = factorised(panel[:_PANEL])
        if len(panel) > _PANEL:
            panel[_PANEL:] = divided(top, panel[_PANEL:].T).T
    return matrix


def divided(lower: Floats, right: Floats, transposed: bool = False) -> Floats:
    return np.asarray(lapack().dtrtrs(lower, right, lower=True, trans=transposed)[0])


class KeptFactor:
    """Solves with some rows and columns of a symmetric matrix, by the factor for a like `base`.

    Each row that has joined or left is one more unknown of a small Schur complement. One that has
    left is held at zero by a Lagrange multiplier.
    """

    def __init__(self, matrix: Floats, base: Indices, added: Floats) -> None:
        self._matrix, self._base = matrix, base
        self._added = np.zeros(len(matrix))
        self._added[base] = added
        self._in_base = np.zeros(len(matrix), bool)
        self._in_base[base] = True
        block = np.empty((len(base), len(base)))
        for top in range(0, len(base), _STRIP):
            rows = base[top : top + _STRIP]
            block[top : top + _STRIP, top:] = matrix.take(rows, axis=0).take(base[top:], axis=1)
        block.reshape(-1)[:: len(base) + 1] += added
        self._factor = factorised(block.T)
        # L⁻¹ times the column of each change so far, and where each row's is.
        self._columns = np.empty((min(len(base) // 4 + 2, _MOST_CHANGES), len(base)))
        self._slots = np.full(len(matrix), -1)
        self._used = 0

    def suits(self, rows: Indices, added: Floats) -> bool:
        """Whether this is quicker for these rows than a new factor."""
        fresh = int(np.count_nonzero(self._slots[self._changes(rows)] < 0))
        same = (added == self._added[rows]) | ~self._in_base[rows]
        return self._used + fresh <= len(self._columns) and bool(same.all())

    def solve(self, rows: Indices, added: Floats, right: Floats) -> Floats:
        """With these rows and columns alone, and `added` on their diagonal."""
        changes = self._changes(rows)
        self._admit(changes[self._slots[changes] < 0])
        spread = np.zeros((2, len(self._matrix)))
        spread[:, rows] = added, right
        columns = self._columns[self._slots[changes]]
        joined = ~self._in_base[changes]
        schur = self._matrix[changes[:, None], changes] * (joined[:, None] & joined)
        schur.reshape(-1)[:: len(changes) + 1] += spread[0, changes]
        schur -= columns @ columns.T
        half = divided(self._factor, spread[1, self._base])
        extra = np.linalg.solve(schur, spread[1, changes] - columns @ half)
        solved = np.empty(len(self._matrix))
        solved[changes] = extra
        solved[self._base] = divided(self._factor, half - extra @ columns, transposed=True)
        return solved[rows]

    def _changes(self, rows: Indices) -> Indices:
        changed = self._in_base.copy()
        changed[rows] ^= True
        return changed.nonzero()[0]

    def _admit(self, rows: Indices) -> None:
        if not len(rows):
            return
        columns = self._matrix.take(rows, axis=0).take(self._base, axis=1)
        left = self._in_base[rows]
        columns[left] = rows[left, None] == self._base
        slots = np.arange(self._used, self._used + len(rows))
        self._columns[slots] = divided(self._factor, columns.T).T
        self._slots[rows] = slots
        self._used += len(rows)
