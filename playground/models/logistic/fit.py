"""Logistic regression in a kernel's feature space (§7.1.2)."""

import math
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial

import numpy as np
from numpy.typing import ArrayLike

from playground.models.arrays import Floats, frozen
from playground.models.cholesky import Cholesky
from playground.models.inputs import checked_grid, checked_labels, checked_points, lacking
from playground.models.kernels import BaseKernel, check_kernel
from playground.models.kernels.blocks import diagonal, pivoted_cholesky, summed, summed_on_grid
from playground.models.kernels.definitions import EPS
from playground.models.kernels.polynomials import Polynomial
from playground.models.kernels.sums import KernelSums
from playground.models.logistic.newton import (
    HESSIAN_ERROR,
    TOLERANCE,
    Separable,
    minimum,
    on_features,
    thin_newton,
    whole_newton,
)
from playground.models.parameters import Number
from playground.models.runtime import numerical
from playground.models.sigmoid import logistic_error, sigmoid
from playground.models.status import Status
from playground.text import translatable

LAMBDA_PARAMETER = Number(
    translatable("Regularisation"),
    translatable("How much a large w costs. Off gives maximum likelihood."),
    symbol="λ",
    slider=(5e-5, 50),
    limits=(1e-30, 1e30),
    scale="log",
    beyond=0,
)
# Without explicit features, a narrow kernel's Newton step takes N³ operations.
MOST_POINTS = 4000


@dataclass(frozen=True, eq=False, kw_only=True)
class LogisticFit:
    """Unless the status is `ok`, the numbers are NaN."""

    status: Status
    points: Floats
    labels: Floats
    kernel: BaseKernel
    lam: float
    values: Floats  # y(xₙ)
    weights: Floats | None  # w, where the features are explicit
    bias: float = math.nan
    objective: float = math.nan  # (7.47)
    _at: Callable[[Floats], Floats] | None = field(default=None, repr=False)
    _grid: Callable[[Floats, Floats, float], Floats] | None = field(default=None, repr=False)

    @property
    def pulls(self) -> Floats:
        """σ(−tₙyₙ), which is each point's multiplier aₙ as a share of C = 1/2λ."""
        return sigmoid(-self.labels * self.values)

    @numerical
    def decision(self, points: ArrayLike) -> Floats:
        rows = checked_points(points, self.points.shape[1])
        return self._at(rows) + self.bias if self._at else np.full(len(rows), np.nan)

    @numerical
    def decision_grid(self, xs: ArrayLike, ys: ArrayLike) -> Floats:
        xs, ys = checked_grid(self.points, xs, ys)
        return self._grid(xs, ys, self.bias) if self._grid else np.full((len(ys), len(xs)), np.nan)

    def probability(self, points: ArrayLike) -> Floats:
        """p(t = +1 | x)."""
        return sigmoid(self.decision(points))


def _solved(blank: LogisticFit, y: Floats, squared_norm: float, **parts: object) -> LogisticFit:
    """`y` is what Newton's method reached. The fit's own function has to agree with it."""
    fit = replace(blank, status=Status.OK, **parts)  # type: ignore[arg-type]
    values = fit.decision(fit.points)
    if not (np.abs(values - y) <= TOLERANCE * np.maximum(np.abs(y), 1)).all():
        return blank
    objective = logistic_error(fit.labels * values) + fit.lam * squared_norm
    return replace(fit, values=frozen(values), objective=objective)


def _explicit(blank: LogisticFit, features: Floats, guess: Floats) -> LogisticFit:
    weights, bias, y = on_features(features, blank.labels, blank.lam, guess)
    terms = blank.kernel.terms(blank.points.shape[1])
    origin, factors = np.zeros(blank.points.shape[1]), np.sqrt(list(terms.values()))
    function = Polynomial(origin, np.array(list(terms)), weights * factors, weights, y)
    parts = {"weights": frozen(weights), "bias": bias, "_at": function.at, "_grid": function.grid}
    return _solved(blank, y, float(weights @ weights), **parts)


def _unpenalised(blank: LogisticFit) -> LogisticFit:
    """Such a kernel can give each place any y, so every place must hold both classes."""
    kernel, labels = blank.kernel, blank.labels
    places, which = np.unique(blank.points, axis=0, return_inverse=True)
    which = which.ravel()
    if (np.abs(np.bincount(which, labels)) == np.bincount(which)).any():
        raise Separable
    odds = np.log(np.bincount(which, labels > 0) / np.bincount(which, labels < 0))
    factor = Cholesky.of(kernel.gram(places, places), np.zeros(len(places)))
    for_bias = factor.solve(np.ones(len(places)))
    bias = float(for_bias @ odds / for_bias.sum())
    heights = factor.solve(odds - bias)
    at = partial(summed, kernel, sources=places, weights=heights)

    def grid(xs: Floats, ys: Floats, bias: float) -> Floats:
        return summed_on_grid(kernel, xs, ys, places, heights, bias)

    return _solved(blank, odds[which], 0, bias=bias, _at=at, _grid=grid)


def _implicit(blank: LogisticFit, guess: Floats) -> LogisticFit:
    kernel, points, lam, count = blank.kernel, blank.points, blank.lam, len(guess)
    if not lam:
        return _unpenalised(blank)
    sums = KernelSums(kernel, points)
    # No curvature exceeds ¼. A few hundred points are quicker whole.
    most = count // 4 * (count > 300)
    factor, is_close = pivoted_cholesky(kernel, points, most, np.sum, 8 * lam * HESSIAN_ERROR)
    if not is_close:
        newton = whole_newton(kernel, points, lam)
    else:
        newton = thin_newton(factor, lambda step: sums.evaluate(step, 0)[0].values, lam)
    best = minimum(newton, count + 1, blank.labels, guess, False)
    coefficients, bias = best.unknowns[:-1], float(best.unknowns[-1])
    if EPS * np.abs(coefficients) @ diagonal(kernel, points) > TOLERANCE:
        return blank
    function = sums.evaluate(coefficients, 0)[0]
    squared_norm = float(coefficients @ function.values)
    return _solved(blank, best.y, squared_norm, bias=bias, _at=function.at, _grid=function.grid)


@numerical
def fit_logistic(
    points: ArrayLike, labels: ArrayLike, kernel: BaseKernel, lam: float, start: object = None
) -> LogisticFit:
    """For labels ±1. With λ = 0, classes that can be parted have no solution: `separable`.

    `start` is any earlier fit. It changes the time taken, never the answer.
    """
    points = checked_points(points)
    labels = checked_labels(labels, len(points))
    check_kernel(kernel)
    lam = LAMBDA_PARAMETER.checked("lam", lam) or 0.0
    features = kernel.features(points) if kernel.terms(points.shape[1]) else None
    blank = LogisticFit(
        status=Status.BEYOND_PRECISION,
        points=points,
        labels=labels,
        kernel=kernel,
        lam=lam,
        values=frozen(np.full(len(points), np.nan)),
        weights=None if features is None else frozen(np.full(features.shape[1], np.nan)),
    )
    if status := lacking(labels):
        return replace(blank, status=status)
    if features is None and len(points) > MOST_POINTS:
        return replace(blank, status=Status.TOO_MANY_POINTS)
    guesses = [np.zeros(len(points))]
    # Without a penalty, a start must not decide the verdict.
    if lam and isinstance(start, LogisticFit) and start.points.shape[1] == points.shape[1]:
        guesses[:0] = [start.decision(points)] if start.status is Status.OK else []
    for guess in guesses:
        try:
            fit = _implicit(blank, guess) if features is None else _explicit(blank, features, guess)
        except Separable:
            return replace(blank, status=Status.SEPARABLE)
        except np.linalg.LinAlgError:
            continue
        if fit.status is Status.OK:
            return fit
    return blank
