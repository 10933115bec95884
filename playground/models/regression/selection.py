"""Errors across many values of λ: on test points (§1.1), by cross-validation (§1.3), and split
into bias and variance (§3.2). A fit that fails leaves NaN in its place."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

import numpy as np

from playground.models.arrays import Floats, Mask
from playground.models.regression.bases import Basis
from playground.models.regression.curve import predict_path
from playground.models.regression.features import blocks
from playground.models.regression.fit import RegressionFit, penalty_path
from playground.models.validation import cross_validate

Data = tuple[Floats, Floats]

# From nearly the largest λ that is allowed, down to the end of the slider.
_COARSE = np.arange(66.0, -31, -3)
# A fit this close to its limit, relative to the whole way, has stopped moving.
_SETTLED = 0.02


@dataclass(frozen=True)
class Family:
    """The fits of (3.29) that differ only in λ."""

    basis: Basis
    q: float = 2.0
    penalize_bias: bool = True

    def fits(self, data: Data, lams: Iterable[float]) -> list[RegressionFit]:
        return list(penalty_path(*data, self.basis, lams, self.q, self.penalize_bias))


@dataclass(frozen=True, eq=False)
class LambdaGrid:
    """Falling values of ln λ: close together from `high` to `low`, where the fit moves."""

    logs: Floats
    low: float
    high: float

    @classmethod
    def across(cls, low: float, high: float, steps: int) -> "LambdaGrid":
        """At least `steps` steps from `low` to `high`, and fewer than twice as many."""
        step = 2.0 ** math.floor(math.log2((high - low) / steps))
        near = _COARSE[(low - 6 <= _COARSE) & (high + 6 >= _COARSE)]
        every = np.concatenate([np.arange(low, high + step / 2, step), near, _COARSE[[0, -1]]])
        return cls(np.unique(every)[::-1], low, high)

    @property
    def lams(self) -> Floats:
        return np.exp(self.logs)


def _moved(rows: Floats) -> Floats:
    """How far each row is from the first, as a share of the farthest."""
    distances = np.abs(rows - rows[0]).max(axis=1)
    return np.asarray(distances / (distances.max() or 1.0))


def lambda_grid(family: Family, data: Data, steps: int) -> LambdaGrid:
    """From where the weights have all but stopped growing, to where the curve is all but flat."""
    fits = family.fits(data, np.exp(_COARSE))
    curves = predict_path(fits, data[0][:: 1 + len(data[0]) // 200])
    solved = np.isfinite(curves).all(axis=1)
    low, high = -12.0, 6.0
    if solved.any():
        logs, weights = _COARSE[solved], np.array([fit.weights for fit in fits])[solved]
        fitting = logs[_moved(curves[solved]) > _SETTLED]
        shrunk = logs[::-1][_moved(weights[::-1]) > _SETTLED]
        if len(fitting) and len(shrunk):
            high = min(max(fitting[0], shrunk[0]) + 3, _COARSE[0])
            low = max(min(fitting[0], shrunk[0]) - 3, _COARSE[-1])
    return LambdaGrid.across(float(low), float(high), steps)


def _squared_errors(fits: list[RegressionFit], data: Data) -> Floats:
    x, t = data
    total = np.zeros(len(fits))
    for block in blocks(len(x), len(fits) + fits[0].basis.size):
        total += np.square(predict_path(fits, x[block]) - t[block]).sum(axis=1)
    return total


def rms_errors(fits: list[RegressionFit], data: Data) -> Floats:
    """E_RMS (1.3) of each fit on these points."""
    return np.sqrt(_squared_errors(fits, data) / len(data[0]))


def cross_validated(family: Family, data: Data, lams: Floats) -> Floats:
    """E_RMS for each λ, with every point predicted by the fit that its fold was left out of."""
    x, t = data

    def loss(_: int, out: Mask) -> Floats:
        return _squared_errors(family.fits((x[~out], t[~out]), lams), (x[out], t[out]))

    return np.sqrt(cross_validate(np.zeros(len(x), np.intp), loss))


@dataclass(frozen=True, eq=False)
class Decomposition:
    """Means over the test inputs, with one entry for each λ, from `sets` data sets."""

    sets: int
    bias_squared: Floats  # (3.46)
    variance: Floats  # (3.47)
    test_error: Floats
    noise: float


def decompose(
    paths: Iterable[list[RegressionFit]], test: Data, truth: Floats
) -> Iterator[Decomposition]:
    """The result so far after each data set's fits. `truth` is h(x) at the test inputs."""
    x, t = test
    noise = float(np.mean(np.square(t - truth)))
    mean, scatter = np.zeros((2, 1, 1))
    for sets, fits in enumerate(paths, 1):
        # Welford's update keeps a small variance exact beside a large bias.
        step = predict_path(fits, x) - mean
        mean = mean + step / sets
        scatter = scatter.ravel() + np.square(step).mean(axis=1) * (1 - 1 / sets)
        variance = scatter / sets
        test_error = np.square(mean - t).mean(axis=1) + variance
        yield Decomposition(sets, np.square(mean - truth).mean(axis=1), variance, test_error, noise)
