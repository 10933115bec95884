"""Proof that no hard margin exists: a point that lies in both classes' convex hulls."""

from dataclasses import dataclass

import numpy as np

from playground.models.arrays import Floats, Indices
from playground.models.kernels import BaseKernel, LinearKernel, PolynomialKernel
from playground.models.kernels.definitions import monomials
from playground.models.runtime import checkpoint

_TOUCHING = 2e-14  # the gap between hulls that rounding explains, where features are at most 1
_DEEP = 1e4 * _TOUCHING


@dataclass(frozen=True, eq=False)
class Overlap:
    rows: Indices
    weights: Floats  # positive, and adding up to one within each class


def overlap(
    points: Floats, labels: Floats, kernel: BaseKernel, suspects: Indices
) -> Overlap | None:
    """A few points whose hulls meet in feature space, if there are any. `suspects` go first."""
    if (pair := _contradiction(points, labels)) is not None:
        return Overlap(pair, np.ones(2))
    if not isinstance(kernel, LinearKernel | PolynomialKernel):
        return None  # no features to compare, and a radial kernel's hulls meet in no other way
    columns = _columns(points, labels, kernel, _extents(points))
    # Whether hulls that barely touch are found to meet must not depend on the suspects.
    rows, weights, gap = _nearest(columns, suspects)
    if len(suspects) and not (gap <= _TOUCHING and _depth(columns[:, rows], weights) > _DEEP):
        rows, _, gap = _nearest(columns, suspects[:0])
    # Seen at their own scale, points that were only crowded together come apart.
    return _among(rows, points, labels, kernel) if gap <= _TOUCHING else None


def _depth(columns: Floats, weights: Floats) -> float:
    """About how far the columns could move, and still have a positive combination like this."""
    strengths = np.linalg.svd(columns, compute_uv=False)
    return float(strengths[-1] * weights.min()) if len(weights) == len(columns) else 0.0


def _among(
    rows: Indices, points: Floats, labels: Floats, kernel: LinearKernel | PolynomialKernel
) -> Overlap | None:
    rows = np.sort(rows)
    columns = _columns(points[rows], labels[rows], kernel, _extents(points))
    kept, weights, gap = _nearest(columns, np.arange(len(rows)))
    if gap > _TOUCHING:
        return None
    needed = weights > 1e-15
    if np.count_nonzero(needed) < len(rows):
        return _among(rows[kept[needed]], points, labels, kernel)
    rows = rows[kept]
    for side in (labels[rows] > 0, labels[rows] < 0):
        weights[side] /= weights[side].sum()
    order = rows.argsort()
    return Overlap(rows[order], weights[order])


def _contradiction(points: Floats, labels: Floats) -> Indices | None:
    """Two rows with one position and both labels."""
    firsts = np.sort(points[:, 0])
    if (firsts[1:] != firsts[:-1]).all():
        return None
    order = np.lexsort(points.T)
    ranked = points[order]
    clashes = (ranked[1:] == ranked[:-1]).all(axis=1) & (np.diff(labels[order]) != 0)
    first = int(clashes.argmax())
    return np.sort(order[first : first + 2]) if clashes[first] else None


def _extents(points: Floats) -> Floats:
    return np.array([[np.ptp(axis)] for axis in points.T])


def _columns(
    points: Floats, labels: Floats, kernel: LinearKernel | PolynomialKernel, whole: Floats
) -> Floats:
    """A column (tφ, t, 1) for each point, for well-scaled features that span the same functions."""
    exponents = np.array([powers for powers in kernel.terms(points.shape[1]) if any(powers)])
    inputs = points.T.copy()
    if isinstance(kernel, LinearKernel) or kernel.offset or kernel.degree == 1:
        inputs -= (inputs.min(axis=1, keepdims=True) + inputs.max(axis=1, keepdims=True)) / 2
    extents = np.abs(inputs).max(axis=1, keepdims=True)
    # A spread that is only rounding beside the `whole` data's must not be magnified.
    inputs /= np.where(extents > _TOUCHING / 10 * whole, extents, np.inf)
    return np.vstack([monomials(inputs.T, exponents) * labels, labels, np.ones(len(labels))])


def _nearest(columns: Floats, rows: Indices) -> tuple[Indices, Floats, float]:
    """The positive combination of columns nearest to (0, …, 0, 1), and its distance from it.

    This is Lawson and Hanson's non-negative least squares, started from the given columns.
    """
    goal = np.zeros(len(columns))
    goal[-1] = 1
    rows = rows[: len(columns)]
    weights = np.full(len(rows), 1 / max(len(rows), 1))
    best = rows[:0], weights[:0], np.inf
    for _ in range(50 * len(columns)):
        checkpoint()
        chosen = columns[:, rows]
        trial = np.linalg.lstsq(chosen, goal, rcond=1e-15)[0]
        if (trial <= 0).any():
            blocking = (trial <= 0).nonzero()[0]
            ratios = weights[blocking] / np.maximum(weights[blocking] - trial[blocking], 1e-300)
            weights = np.maximum(weights + ratios.min() * (trial - weights), 0)
            kept = np.arange(len(rows)) != blocking[ratios.argmin()]
            rows, weights = rows[kept], weights[kept]
            continue
        residual = goal - chosen @ trial
        gap = float(np.linalg.norm(residual))
        if gap >= best[2]:
            break
        best = rows, trial, gap
        if gap <= _TOUCHING:
            break
        if gap < 1e-6:  # rounding in the residual's other directions would choose the next column
            residual -= chosen @ np.linalg.lstsq(chosen, residual, rcond=1e-15)[0]
        gains = residual @ columns
        gains[rows] = 0
        if gains.max() <= 0:
            break
        rows, weights = np.append(rows, gains.argmax()), np.append(trial, 0)
    return best
