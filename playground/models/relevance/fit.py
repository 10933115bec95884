"""A kernel at each point, and a bias (7.78), of which the evidence keeps a few."""

import math
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Self, TypeVar

import numpy as np
from numpy.typing import ArrayLike

from playground.models.arrays import Floats, Indices, Mask, frozen
from playground.models.inputs import (
    checked_curve,
    checked_grid,
    checked_labels,
    checked_points,
    curve_inputs,
    lacking,
)
from playground.models.kernels import BaseKernel, check_kernel
from playground.models.kernels.blocks import gram_matrix, summed, summed_on_grid
from playground.models.relevance.likelihoods import GaussianNoise, Likelihood, Posterior, TwoClasses
from playground.models.relevance.sequential import Search, Step
from playground.models.runtime import checkpoint, numerical
from playground.models.sigmoid import sigmoid
from playground.models.status import Status

# Every function's value at every point is held, and for classes its square too: 256 MB.
MOST_POINTS = 4000
# Stands for the constant function where a row is expected.
BIAS = -1
_BLOCK = 1024


@dataclass(frozen=True, eq=False)
class _Path:
    """The search, on points in an order of its own."""

    likelihood: Likelihood
    points: Floats
    # The row behind each function, and the length of its values, which the search divided by.
    rows: Indices
    lengths: Floats
    steps: list[Step]


@dataclass(frozen=True, eq=False, kw_only=True)
class RelevanceFit:
    """A local maximum of the evidence. Unless the status is `ok`, its numbers are NaN."""

    status: Status
    points: Floats
    kernel: BaseKernel
    # The rows of the relevance vectors, rising, with their weights and the weights' precisions.
    relevant: Indices = field(default_factory=lambda: frozen(np.empty(0, np.intp)))
    coefficients: Floats = field(default_factory=lambda: frozen(np.empty(0)))
    alphas: Floats = field(default_factory=lambda: frozen(np.empty(0)))
    bias: float = math.nan
    # ∞ where the bias has been dropped.
    bias_alpha: float = math.nan
    # (7.85), or its Laplace approximation (7.114).
    log_evidence: float = math.nan
    _path: _Path | None = field(default=None, repr=False)
    _kept: Indices = field(default_factory=lambda: np.empty(0, np.intp), repr=False)
    _posterior: Posterior | None = field(default=None, repr=False)

    @cached_property
    def values(self) -> Floats:
        return frozen(self._at(self.points))

    @property
    def support(self) -> Indices:
        return self.relevant

    @cached_property
    def point_weights(self) -> Floats:
        """wₙ for every point."""
        weights = np.zeros(len(self.points))
        weights[self.relevant] = self.coefficients
        return frozen(weights)

    @property
    def multipliers(self) -> Floats:
        return np.abs(self.point_weights)

    @property
    def bounded(self) -> Mask:
        return np.zeros(len(self.points), bool)

    @property
    def steps(self) -> int:
        """How many the sequential algorithm took."""
        return len(self._path.steps) - 1 if self._path else 0

    @numerical
    def _at(self, points: Floats) -> Floats:
        sources = self.points[self.relevant]
        return summed(self.kernel, points, sources, self.coefficients) + self.bias

    def _functions(self, functions: Indices, points: Floats) -> Floats:
        """As the search saw them, with a row for each."""
        assert self._path
        rows = self._path.rows[functions]
        values = self.kernel.gram(self.points[rows], points)
        values[rows == BIAS] = 1
        return values / self._path.lengths[functions, None]

    @numerical
    def after(self, steps: int) -> Self:
        """The model as it stood after so many steps."""
        assert self._path
        step = self._path.steps[steps]
        kept, alphas = step.kept()
        design = self._functions(kept, self._path.points)
        posterior = self._path.likelihood.posterior(design, alphas, step.beta, np.zeros(len(kept)))
        return self._with(self._path, kept, posterior)

    def changed_by(self, step: int) -> tuple[int, int | None]:
        """The row, or `BIAS`, whose α that step sets, and any that is dropped to make way."""
        assert self._path
        taken, rows = self._path.steps[step], self._path.rows
        return int(rows[taken.changed]), None if taken.replaced < 0 else int(rows[taken.replaced])

    def keeps(self, row: int, steps: int) -> bool:
        """Whether the model has that row's function, or the bias, after so many steps."""
        assert self._path
        return row in self._path.rows[self._path.steps[steps].kept()[0]]

    @numerical
    def factors(self, row: int) -> tuple[float, float, float]:
        """The sparsity sᵢ (7.98), the quality qᵢ (7.99) and αᵢ of a row's function, or the bias."""
        path, posterior = self._path, self._posterior
        assert path and posterior
        # Points at one place share a function.
        same = (self.points[path.rows] == self.points[row]).all(axis=1) & (path.rows != BIAS)
        function = np.flatnonzero(path.rows == BIAS if row == BIAS else same)
        length, alpha = path.lengths[function[0]], math.inf
        if len(place := np.flatnonzero(self._kept == function[0])):
            variance, alpha = np.square(posterior.root[:, place]).sum(), posterior.alphas[place[0]]
            sparsity, quality = 1 / variance - alpha, posterior.mean[place[0]] / variance
        else:
            own = self._functions(function, path.points)[0]
            weighted = own * posterior.precisions
            explained = posterior.root @ (self._functions(self._kept, path.points) @ weighted)
            sparsity, quality = own @ weighted - explained @ explained, own @ posterior.slopes
        return max(sparsity, 0.0) * length**2, quality * length, alpha * length**2

    def _with(self, path: _Path, kept: Indices, posterior: Posterior) -> Self:
        rows, lengths = path.rows[kept], path.lengths[kept]
        weights, alphas = posterior.mean / lengths, posterior.alphas * lengths**2
        order = rows.argsort()
        bias, vectors = np.split(order, [np.count_nonzero(rows == BIAS)])
        return replace(
            self,
            status=Status.OK,
            relevant=frozen(rows[vectors]),
            coefficients=frozen(weights[vectors]),
            alphas=frozen(alphas[vectors]),
            bias=float(weights[bias].sum()),
            bias_alpha=float(alphas[bias].min(initial=math.inf)),
            log_evidence=float(posterior.log_evidence),
            _path=path,
            _kept=kept,
            _posterior=posterior,
        )


@dataclass(frozen=True, eq=False, kw_only=True)
class RvmFit(RelevanceFit):
    t: Floats

    @property
    def beta(self) -> float:
        return float(self._posterior.beta) if self._posterior else math.nan

    def predict(self, x: ArrayLike) -> Floats:
        """The predictive mean (7.90)."""
        return self._at(curve_inputs(x))

    @numerical
    def variance(self, x: ArrayLike) -> Floats:
        """The predictive variance (7.91), noise included."""
        places = curve_inputs(x)
        variance = np.full(len(places), 1 / self.beta)
        for first in range(0, len(places), _BLOCK):
            checkpoint()
            if self._posterior:
                functions = self._functions(self._kept, places[first : first + _BLOCK])
                spread = self._posterior.root @ functions
                variance[first : first + _BLOCK] += np.square(spread).sum(axis=0)
        return variance


@dataclass(frozen=True, eq=False, kw_only=True)
class RvmClassifierFit(RelevanceFit):
    labels: Floats

    def decision(self, points: ArrayLike) -> Floats:
        """y(x) at the mode of the posterior."""
        return self._at(checked_points(points, self.points.shape[1]))

    @numerical
    def decision_grid(self, xs: ArrayLike, ys: ArrayLike) -> Floats:
        grid, sources = checked_grid(self.points, xs, ys), self.points[self.relevant]
        return summed_on_grid(self.kernel, *grid, sources, self.coefficients, self.bias)

    def probability(self, points: ArrayLike) -> Floats:
        """p(t = +1 | x) (7.108)."""
        return sigmoid(self.decision(points))


F = TypeVar("F", bound=RelevanceFit)


@numerical
def _searched(blank: F, targets: Floats, kind: type[Likelihood]) -> F:
    """`blank` has the points and the kernel."""
    if len(targets) > MOST_POINTS:
        return replace(blank, status=Status.TOO_MANY_POINTS)
    # The optimum is local, so nothing may depend on the order in which the points came.
    order = np.lexsort([targets, *blank.points.T])
    points = blank.points[order]
    design = np.ones((len(points) + 1, len(points)))
    gram_matrix(blank.kernel, points, design[1:])
    is_first = np.r_[True, True, (points[1:] != points[:-1]).any(axis=1)]
    design = design if is_first.all() else design[is_first]
    lengths = np.sqrt(np.einsum("ij,ij->i", design, design))
    lengths[lengths == 0] = 1
    likelihood = kind(targets[order])
    if not (np.isfinite(lengths**2).all() and likelihood.is_in_range):
        return blank
    design /= lengths[:, None]
    search = Search(design, likelihood)
    if (status := search.run()) is not Status.OK:
        return replace(blank, status=status)
    path = _Path(likelihood, points, np.r_[BIAS, order][is_first], lengths, search.steps)
    return blank._with(path, search.steps[-1].kept()[0], search.posterior)


def fit_rvm(x: ArrayLike, t: ArrayLike, kernel: BaseKernel) -> RvmFit:
    """Regression (§7.2.1), with β from the evidence too."""
    points, t = checked_curve(x, t)
    check_kernel(kernel)
    status = Status.BEYOND_PRECISION if len(t) else Status.EMPTY
    blank = RvmFit(status=status, points=points, kernel=kernel, t=t)
    return _searched(blank, t, GaussianNoise) if len(t) else blank


def fit_rvm_classifier(
    points: ArrayLike, labels: ArrayLike, kernel: BaseKernel
) -> RvmClassifierFit:
    """Two classes (§7.2.3), for labels ±1."""
    points = checked_points(points)
    labels = checked_labels(labels, len(points))
    check_kernel(kernel)
    status = lacking(labels)
    blank = RvmClassifierFit(
        status=status or Status.BEYOND_PRECISION, points=points, kernel=kernel, labels=labels
    )
    return blank if status else _searched(blank, labels, TwoClasses)
