"""Newton's method for Σ ln(1 + exp(−tₙy(xₙ))) + λ‖w‖² (7.47), with b free.

It works on w where the features are explicit, and otherwise on the βₙ of y = Σ βₙk(x, xₙ) + b.
"""

import math
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from playground.models.arrays import Floats
from playground.models.cholesky import Cholesky
from playground.models.kernels import BaseKernel
from playground.models.kernels.blocks import gram_matrix
from playground.models.runtime import checkpoint
from playground.models.sigmoid import logistic_error, sigmoid

# A fit is `ok` once Newton's step would move no y(xₙ) by more than this, relative where |y| > 1.
TOLERANCE = 1e-6
AIM = 1e-9
MOST_STEPS = 200
# The error is so nearly quadratic over a step this short in y that it needs no line search.
SHORT = 0.1
# A low-rank Hessian that is out by this share still gains more than a digit each step.
HESSIAN_ERROR = 0.1
# Of the largest singular value: below the first lies rounding, and up to the second, doubt.
_NULL, _DOUBTFUL = 1e-14, 1e-10


class _Point(NamedTuple):
    """A value of the unknowns, or a step in them, with y at the points."""

    unknowns: Floats
    y: Floats
    # Its product with the unknowns of another is the inner product of their w, times 2λ.
    dual: Floats

    def plus(self, step: "_Point", length: float) -> "_Point":
        return _Point(*(own + length * other for own, other in zip(self, step, strict=True)))


# From a point, and the likelihood's slope and curvature there, Newton's step.
_Newton = Callable[[_Point, Floats, Floats], _Point]


class Separable(Exception):
    """The error has no minimum."""


def minimum(newton: _Newton, size: int, labels: Floats, guess: Floats, is_free: bool) -> _Point:
    """The first step takes the error as quadratic about y = `guess`. May raise LinAlgError."""

    def error(point: _Point) -> float:
        return logistic_error(labels * point.y) + float(point.unknowns @ point.dual) / 2

    point, last = _Point(np.zeros(size), np.zeros(len(labels)), np.zeros(size)), math.inf
    for _ in range(MOST_STEPS):
        checkpoint()
        pulls = sigmoid(-labels * guess)
        curvatures = pulls * sigmoid(labels * guess)
        step = newton(point, labels * pulls + curvatures * (guess - point.y), curvatures)
        reach, length = float(np.abs(step.y).max()), 1.0
        # Along such a step no point's error ever rises.
        if is_free and reach > SHORT and (labels * step.y).min() >= -AIM * reach:
            raise Separable
        if reach > SHORT:
            now = error(point)
            while length * reach > AIM and not error(point.plus(step, length)) <= now:
                length /= 2
        change = float(np.max(np.abs(step.y) / np.maximum(np.abs(point.y), 1)))
        is_newton = guess is point.y
        point = point.plus(step, length)
        guess = point.y
        if is_newton and (change <= AIM or TOLERANCE >= change > last / 2):
            return point
        if not math.isfinite(change):
            break
        last = change
    raise np.linalg.LinAlgError


def on_features(
    features: Floats, labels: Floats, lam: float, guess: Floats
) -> tuple[Floats, float, Floats]:
    """w, b and y. The unknowns are w in coordinates that make the features orthonormal."""
    centre = features.mean(axis=0)
    varies = (features != features[0]).any(axis=0)
    stack = np.r_[(features - centre) * varies, math.sqrt(2 * lam) * np.eye(len(centre))]
    lengths = np.linalg.norm(stack, axis=0)
    lengths[lengths == 0] = 1
    _, values, turn = np.linalg.svd(np.linalg.qr(stack / lengths, "r"))
    kept = values > _DOUBTFUL * values[0]
    if not np.isfinite(lengths).all() or (values[~kept] > (not lam) * _NULL * values[0]).any():
        raise np.linalg.LinAlgError
    to_weights = turn[kept].T / values[kept] / lengths[:, None]
    columns = np.c_[stack[: len(labels)] @ to_weights, np.ones(len(labels))]
    penalty = np.pad(2 * lam * to_weights.T @ to_weights, (0, 1))

    def newton(point: _Point, slopes: Floats, curvatures: Floats) -> _Point:
        hessian = (columns.T * curvatures) @ columns + penalty
        # Afresh, as the rounding that earlier steps have left in `dual` could pass for the truth.
        decay = 2 * lam * to_weights @ point.unknowns[:-1] @ to_weights
        step = np.linalg.solve(hessian, slopes @ columns - np.append(decay, 0))
        return _Point(step, columns @ step, penalty @ step)

    best = minimum(newton, len(penalty), labels, guess, not lam)
    weights = to_weights @ best.unknowns[:-1] * varies
    return weights, float(best.unknowns[-1] - centre @ weights), best.y


def thin_newton(factor: Floats, times: Callable[[Floats], Floats], lam: float) -> _Newton:
    """With K ≈ factorᵀ factor in the Hessian alone. `times` multiplies by the true K."""
    rows = np.r_[factor, np.ones((1, factor.shape[1]))]
    penalty = np.r_[np.full(len(factor), 2 * lam), 0]

    def newton(point: _Point, slopes: Floats, curvatures: Floats) -> _Point:
        coefficients, scaled = point.unknowns[:-1], rows * np.sqrt(curvatures)
        residuals = slopes - 2 * lam * coefficients
        right = np.r_[factor @ residuals, slopes.sum()]
        rough = np.linalg.solve(scaled @ scaled.T + np.diag(penalty), right)
        step = (residuals - curvatures * (rough @ rows)) / (2 * lam)
        return _dual_point(step, rough[-1], times(step), lam)

    return newton


def whole_newton(kernel: BaseKernel, points: Floats, lam: float) -> _Newton:
    gram, everyone = np.empty((len(points), len(points))), np.arange(len(points))
    gram_matrix(kernel, points, gram)

    def newton(point: _Point, slopes: Floats, curvatures: Floats) -> _Point:
        roots, residuals = np.sqrt(curvatures), slopes / (2 * lam) - point.unknowns[:-1]
        factor = Cholesky(
            lambda a, b: gram[a[0] : a[-1] + 1, b[0] :] * roots[a, None] * roots[b],
            everyone,
            np.full(len(points), 2 * lam),
        )
        step = residuals - roots * factor.solve(roots * (gram @ residuals))
        for_bias = roots * factor.solve(roots)
        # As b is free, Σ βₙ = 0.
        bias = (point.unknowns[:-1] + step).sum() / for_bias.sum()
        step -= bias * for_bias
        return _dual_point(step, bias, gram @ step, lam)

    return newton


def _dual_point(coefficients: Floats, bias: float, sums: Floats, lam: float) -> _Point:
    return _Point(np.r_[coefficients, bias], sums + bias, np.r_[2 * lam * sums, 0])
