"""The linear system of a Newton step: a positive definite block with a border of constraints."""

from functools import cache
from typing import Any

import numpy as np

from playground.models.arrays import Floats
from playground.models.runtime import checkpoint, one_blas_thread

_SMALL = 72  # up to here, numpy's general solver is as quick, and scipy need not be loaded
_PANEL = 256
_ONE_CALL = 900  # scipy holds the GIL, so larger factorisations go in panels


@cache
def _lapack() -> Any:
    from scipy.linalg import lapack

    with one_blas_thread:  # scipy has brought a BLAS of its own
        return lapack


def solve_bordered(matrix: Floats, right: Floats, border: int) -> Floats:
    """Solve, overwriting `matrix`. Raises LinAlgError if rounding has made it singular."""
    size = len(right) - border
    if size <= _SMALL:
        return np.linalg.solve(matrix, right)
    edge = matrix[size:, :size]
    solved = _solve_definite(matrix[:size, :size], np.vstack([edge, right[:size]]).T)
    reduced = edge @ solved
    tail = np.linalg.solve(reduced[:, :-1] - matrix[size:, size:], reduced[:, -1] - right[size:])
    return np.concatenate([solved[:, -1] - solved[:, :-1] @ tail, tail])


def _solve_definite(matrix: Floats, right: Floats) -> Floats:
    if len(matrix) <= _ONE_CALL:
        _, solved, failed = _lapack().dposv(matrix.T, right, lower=True)
        if failed:
            raise np.linalg.LinAlgError
        return np.asarray(solved)
    panels = [slice(first, first + _PANEL) for first in range(0, len(matrix), _PANEL)]
    solved = right.copy()
    factors = []
    for index, panel in enumerate(panels):  # Cholesky, in the lower triangle
        done = slice(panel.start)
        for below in panels[index:]:
            checkpoint()
            matrix[below, panel] -= matrix[below, done] @ matrix[panel, done].T
            if below is panel:
                factors.append(np.linalg.cholesky(matrix[panel, panel]))
            else:
                matrix[below, panel] = _divided(factors[-1], matrix[below, panel].T).T
        solved[panel] = _divided(factors[-1], solved[panel] - matrix[panel, done] @ solved[done])
    for panel, factor in zip(panels[::-1], factors[::-1], strict=True):
        rest = slice(panel.stop, None)
        solved[panel] -= matrix[rest, panel].T @ solved[rest]
        solved[panel] = _divided(factor, solved[panel], transposed=True)
    return solved


def _divided(lower: Floats, right: Floats, transposed: bool = False) -> Floats:
    return np.asarray(_lapack().dtrtrs(lower, right, lower=True, trans=transposed)[0])
