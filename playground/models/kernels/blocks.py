"""Any kernel's Gram matrix and sums, a small block at a time."""

import math
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING

import numpy as np

from playground.models.arrays import Floats, Indices
from playground.models.kernels.definitions import (
    EPS,
    BaseKernel,
    GaussianKernel,
    RadialKernel,
    bells,
    squared_distances,
)
from playground.models.runtime import checkpoint

if TYPE_CHECKING:
    from scipy.sparse import coo_array

_BLOCK = 16_000  # entries, so that temporary arrays stay in the cache
_TILE = 64  # neighbouring targets, which share one search for the sources in reach
_GRID_SOURCES = 512
NEGLIGIBLE = EPS / 8  # a kernel value whose terms are lost in a sum's rounding


def gram_matrix(kernel: BaseKernel, points: Floats, out: Floats) -> None:
    height = max(8, _BLOCK // len(points))
    for top in range(0, len(points), height):
        checkpoint()
        rows = slice(top, top + height)
        out[rows, top:] = kernel.gram(points[rows], points[top:])
        out[rows, :top] = out[:top, rows].T


def diagonal(kernel: BaseKernel, points: Floats) -> Floats:
    """k(xₙ, xₙ)."""
    if isinstance(kernel, RadialKernel):
        return np.ones(len(points))
    parts = np.array_split(points, 1 + len(points) // _TILE)
    return np.concatenate([kernel.gram(part, part).diagonal() for part in parts])


def pivoted_cholesky(
    kernel: BaseKernel, points: Floats, most: int, norm: Callable[[Floats], float], level: float
) -> tuple[Floats, bool]:
    """At most so many rows R with K ≈ RᵀR, and whether the diagonal's error is under `level`."""
    points = np.asfortranarray(points)
    rows, remaining = np.empty((min(len(points), most), len(points))), diagonal(kernel, points)
    for done, row in enumerate(rows):
        checkpoint()
        if norm(remaining) < level:
            return rows[:done], True
        pivot = remaining.argmax()
        row[:] = kernel.gram(points[pivot, None], points)[0]
        row -= rows[:done, pivot] @ rows[:done]
        row /= math.sqrt(remaining[pivot])
        remaining -= row * row
    return rows, False


def share_within(distance: float, points: Floats) -> float:
    """About what share of the pairs of points are this near, by a sample."""
    places = (np.arange(288) * 0.6180339887498949 % 1 * len(points)).astype(np.intp)
    with np.errstate(over="ignore"):
        gaps = np.sqrt(squared_distances(points[places[:32]], points[places[32:]]))
    return float(np.mean(gaps <= distance))


def cells_of(points: Floats, side: float) -> Indices:
    """A number for each point's square of a grid, counting only the squares that hold any."""
    corners = np.floor((points - points[0]) / side)
    keys = corners[:, 0] + 1e4 * math.pi * corners[:, 1:].sum(axis=1)
    cells: Indices = np.unique(keys, return_inverse=True)[1]
    return cells


def sparse_triangle(kernel: RadialKernel, points: Floats, level: float) -> "coo_array":
    """The Gram matrix above its diagonal, without the entries below `level`."""
    from scipy.sparse import coo_array
    from scipy.spatial import KDTree

    pairs = KDTree(points).query_pairs(kernel.reach(level), output_type="ndarray")
    rows, columns = pairs.T.astype(np.int32, order="C")
    entries = np.empty(len(rows))
    for first in range(0, len(rows), _BLOCK):
        checkpoint()
        part = slice(first, first + _BLOCK)
        gaps = points.take(rows[part], axis=0) - points.take(columns[part], axis=0)
        entries[part] = np.exp(kernel.exponent(np.einsum("ij,ij->i", gaps, gaps)))
    return coo_array((entries, (rows, columns)), shape=(len(points), len(points)))


def summed(kernel: BaseKernel, targets: Floats, sources: Floats, weights: Floats) -> Floats:
    """Σ weightₙ k(x, sourceₙ) at each target x."""
    reach = kernel.reach(NEGLIGIBLE)
    if len(targets) * len(sources) < 16 * _BLOCK or share_within(2 * reach, targets) > 0.8:
        return _every_term(kernel, targets, sources, weights)
    values = np.empty(len(targets))
    size = max(_TILE, 4 * _BLOCK // len(sources))
    strips = _runs(np.arange(len(targets)), targets[:, 0], math.isqrt(size * len(targets)))
    for strip in strips:
        beside = _near(sources[:, 0], targets[strip, 0], reach)
        heights = sources[beside, -1]
        for tile in _runs(strip, targets[strip, -1], size):
            near = beside[_near(heights, targets[tile, -1], reach)]
            values[tile] = _every_term(kernel, targets[tile], sources[near], weights[near])
    return values


def _runs(rows: Indices, places: Floats, size: int) -> Iterator[Indices]:
    yield from np.array_split(rows[places.argsort()], max(1, len(rows) // size))


def _near(places: Floats, others: Floats, reach: float) -> Indices:
    return np.flatnonzero((places >= others.min() - reach) & (places <= others.max() + reach))


def _every_term(kernel: BaseKernel, targets: Floats, sources: Floats, weights: Floats) -> Floats:
    values = np.zeros(len(targets))
    width = max(1, min(len(targets), 2048))
    height = _BLOCK // width
    for left in range(0, len(targets), width):
        batch = np.asfortranarray(targets[left : left + width])
        for top in range(0, len(sources), height):
            checkpoint()
            terms = kernel.gram(sources[top : top + height], batch)
            values[left : left + width] += weights[top : top + height] @ terms
    return values


def summed_on_grid(
    kernel: BaseKernel, xs: Floats, ys: Floats, sources: Floats, weights: Floats, bias: float
) -> Floats:
    """The sum plus a bias, with the shape (len(ys), len(xs))."""
    if not isinstance(kernel, GaussianKernel):
        places = np.stack(np.meshgrid(xs, ys), axis=2).reshape(-1, 2)
        return summed(kernel, places, sources, weights).reshape(len(ys), len(xs)) + bias

    def part(first: int, constant: float) -> Floats:
        """The Gaussian is a product over the axes, so this is one matrix product."""
        checkpoint()
        rows = slice(first, first + _GRID_SOURCES)
        places = np.concatenate([sources[rows], [(0, 0)]])  # the last term becomes the constant
        across = bells(places[:, :1], xs[:, None], 2 * kernel.sigma**2)
        up = bells(places[:, 1:], ys[:, None], 2 * kernel.sigma**2)
        up[:-1] *= weights[rows, None]
        across[-1], up[-1] = 1, constant
        return up.T @ across

    field = part(0, bias)
    for first in range(_GRID_SOURCES, len(sources), _GRID_SOURCES):
        field += part(first, 0.0)
    return field
