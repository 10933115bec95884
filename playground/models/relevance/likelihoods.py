"""The posterior of the weights that are kept, for Gaussian noise (§7.2.1) or two classes (§7.2.3).

`rows` holds each kept function's values at the points.
"""

import math
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from playground.models.arrays import Floats
from playground.models.regression.factor import upper_factor
from playground.models.runtime import checkpoint
from playground.models.sigmoid import logistic_error, sigmoid

# Of the targets' variance. Points on an exact curve would drive β to infinity.
_LEAST_NOISE = 1e-6
_FIRST_NOISE = 1e-2
_MODE_TOLERANCE = 1e-13  # of ln p(w | t), relative


class Posterior(NamedTuple):
    alphas: Floats
    beta: float  # NaN for classes
    mean: Floats
    root: Floats  # Σ = rootᵀ root
    log_evidence: float
    # At each point, the precision of its noise and the slope of its log likelihood.
    precisions: Floats
    slopes: Floats


def _root(rows: Floats, precisions: Floats, alphas: Floats) -> tuple[Floats, float]:
    """The root of Σ (7.83, 7.113), and ½ ln |AΣ|. May raise LinAlgError.

    Neighbours' kernels are nearly parallel, so their products are never formed.
    """
    stack = np.concatenate([rows * np.sqrt(precisions), np.diag(np.sqrt(alphas))], axis=1)
    root = np.asarray(np.linalg.inv(upper_factor(stack.T)).T, float)
    return root, float(np.log(root.diagonal() ** 2 * alphas).sum()) / 2


@dataclass(frozen=True, eq=False)
class GaussianNoise:
    t: Floats

    @cached_property
    def spread(self) -> float:
        """The targets' variance, unless an offset hides it. It scales the first and largest β."""
        if not self.t.any():
            return 1.0
        return max(float(self.t.var()), _LEAST_NOISE * float(self.t @ self.t) / len(self.t))

    @property
    def is_in_range(self) -> bool:
        return 1e-250 < self.spread < 1e250

    @property
    def first_beta(self) -> float:
        return 1 / (_FIRST_NOISE * self.spread)

    @property
    def largest_beta(self) -> float:
        return 1 / (_LEAST_NOISE * self.spread)

    def posterior(self, rows: Floats, alphas: Floats, beta: float, near: Floats) -> Posterior:
        precisions = np.full(len(self.t), beta)
        root, occam = _root(rows, precisions, alphas)
        # A step from a good guess loses fewer digits than (7.82) itself.
        mean = near + root @ (rows @ (beta * (self.t - near @ rows)) - alphas * near) @ root
        residuals = self.t - mean @ rows
        misfit = float(beta * (residuals @ residuals) + alphas @ (mean * mean))
        evidence = occam + (len(self.t) * math.log(beta / (2 * math.pi)) - misfit) / 2
        return Posterior(alphas, beta, mean, root, evidence, precisions, beta * residuals)

    def with_best_noise(self, posterior: Posterior) -> Posterior:
        """Scaling α and β together leaves the mean as it is. At the best scale, (7.88) holds."""
        alphas, beta, mean, root, evidence, precisions, slopes = posterior
        misfit, count = float(slopes @ slopes / beta + alphas @ (mean * mean)), len(self.t)
        scale = count / max(misfit, count * beta / self.largest_beta)
        evidence += (count * math.log(scale) - (scale - 1) * misfit) / 2
        return Posterior(
            alphas * scale,
            beta * scale,
            mean,
            root / math.sqrt(scale),
            evidence,
            precisions * scale,
            slopes * scale,
        )


@dataclass(frozen=True, eq=False)
class TwoClasses:
    """By the Laplace approximation, which is Gaussian noise of precision B about the mode."""

    t: Floats
    first_beta = math.nan
    is_in_range = True

    def posterior(self, rows: Floats, alphas: Floats, beta: float, near: Floats) -> Posterior:
        """Newton's method from `near` finds the mode (7.112)."""
        signed, mean = rows * self.t, near
        heights = mean @ signed
        error = logistic_error(heights) + float(alphas @ (mean * mean)) / 2
        while True:
            checkpoint()
            pulls = sigmoid(-heights)
            precisions = pulls * (1 - pulls)
            root, occam = _root(rows, precisions, alphas)
            half = root @ (signed @ pulls - alphas * mean)
            step, promise = half @ root, half @ half
            while promise > _MODE_TOLERANCE * max(1, error):
                trial = mean + step
                heights = trial @ signed
                lower = logistic_error(heights) + float(alphas @ (trial * trial)) / 2
                if lower < error:
                    mean, error = trial, lower
                    break
                step, promise = step / 2, promise / 2
            else:
                slopes = self.t * pulls
                return Posterior(alphas, beta, mean, root, occam - error, precisions, slopes)

    def with_best_noise(self, posterior: Posterior) -> Posterior:
        return posterior


Likelihood = GaussianNoise | TwoClasses
