"""Nearly the Gaussian Gram matrix of all the points, in a form that is quick to solve with.

The features are bells on a lattice like that of `lattice`, but coarser. The product of two bells is
a bell about their midpoint, and vanishes if they are far apart. So for any weights of the points,
Φᵀ diag(weights) Φ is a band matrix, whose entries come from one table of sums at the midpoints.
All lengths are in units of σ.
"""

import math
from dataclasses import dataclass

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from playground.models.arrays import Floats
from playground.models.kernels.definitions import bells
from playground.models.runtime import checkpoint
from playground.models.svm.solver.cholesky import lapack

_BORDER = 1.5  # past the points
_APART = 6.0  # nodes further apart than this have no points in common
_REACH = 4.8  # of a bell, which has then fallen to exp(−reach²)
_BATCH = 700


@dataclass(frozen=True, eq=False)
class Nodes:
    spacing: float
    counts: Floats  # along each axis

    @staticmethod
    def covering(extents: Floats, error: float) -> "Nodes":
        """For points between 0 and `extents`, and about this error in the kernel."""
        spacing = math.pi / math.sqrt(2 * math.log(2 / error))
        return Nodes(spacing, np.ceil((extents + 2 * _BORDER) / spacing) + 1)

    @property
    def band(self) -> float:
        """How many of the following nodes each one shares points with."""
        return float(math.ceil(_APART / self.spacing) * (self.counts[1] + 1))

    @property
    def work(self) -> float:
        """The multiplications in one factorisation."""
        return float(self.counts.prod() * self.band * self.band)


class _Bells:
    """The features or, at the midpoints too, their squares. A batch has only the nodes near it."""

    def __init__(self, places: Floats, nodes: Nodes, power: int) -> None:
        across, up = (
            np.arange(power * (count - 1) + 1) * nodes.spacing / power - _BORDER
            for count in nodes.counts
        )
        self._shape = len(across), len(up)
        height = (nodes.spacing * math.sqrt(2 / math.pi)) ** power
        reach = _REACH / math.sqrt(power)
        self._batches = []
        for first in range(0, len(places), _BATCH):
            checkpoint()
            rows = slice(first, first + _BATCH)
            xs, ys = places[rows, :1], places[rows, 1:]
            near = slice(*across.searchsorted([xs.min() - reach, xs.max() + reach]))
            tables = bells(across[near, None], xs, 1 / power), bells(up[:, None], ys, 1 / power)
            self._batches.append((rows, near, height * tables[0], tables[1]))

    def at_nodes(self, weights: Floats) -> Floats:
        checkpoint()
        table = np.zeros(self._shape)
        for rows, near, across, up in self._batches:
            table[near] += (across * weights[rows]) @ up.T
        return table

    def at_points(self, table: Floats) -> Floats:
        parts = [
            np.einsum("ij,ij->j", table[near] @ up, across) for _, near, across, up in self._batches
        ]
        return np.concatenate(parts)


class Banded:
    """K ≈ ΦΦᵀ. It is quickest if the first input has the wider range, and is sorted."""

    def __init__(self, places: Floats, nodes: Nodes) -> None:
        self._features, self._squares = _Bells(places, nodes, 1), _Bells(places, nodes, 2)
        # For a node and each later one in its band: their midpoint, and their bells' overlap.
        side = int(nodes.counts[1])
        own = np.arange(side)[:, None]
        ahead, other = np.divmod(own + np.arange(int(nodes.band) + 1), side)
        self._midpoints = ahead * (2 * side - 1) + own + other
        self._overlaps = np.exp(-(ahead**2 + (other - own) ** 2) * nodes.spacing**2 / 2)
        self._overlaps[self._overlaps < 1e-20] = 0  # underflow is slow
        self._weights = self._factor = np.empty(0)

    def times(self, vector: Floats) -> Floats:
        return self._features.at_points(self._features.at_nodes(vector))

    def factorise(self, added: Floats) -> None:
        """Prepare to solve with K + diag(added). Rounding can make this raise LinAlgError."""
        self._weights = 1 / added
        sums = self._squares.at_nodes(self._weights)
        span = int(self._midpoints.max()) + 1
        windows = sliding_window_view(np.append(sums, np.zeros(span)), span)
        band = windows[: sums.size : 2 * sums.shape[1]].take(self._midpoints, axis=1)
        band *= self._overlaps
        band[:, :, 0] += 1
        checkpoint()
        self._factor, failed = lapack().dpbtrf(
            band.reshape(-1, band.shape[2]).T, lower=True, overwrite_ab=True
        )
        if failed:
            raise np.linalg.LinAlgError

    def solve(self, right: Floats) -> Floats:
        """By the Woodbury identity (C.7)."""
        moments = self._features.at_nodes(self._weights * right)
        primal = lapack().dpbtrs(self._factor, moments.ravel(), lower=True)[0]
        return self._weights * (right - self._features.at_points(primal.reshape(moments.shape)))
