"""What the rest of the program may ask of a fit.

Every fit is a `Regressor` or a two-class `Classifier`. The other protocols are optional: a fit that
has one gets whatever is built on it, with nothing to declare.
"""

from typing import NamedTuple, Protocol, runtime_checkable

import numpy as np
from numpy.typing import ArrayLike

from playground.models.arrays import Floats, Indices, Mask
from playground.models.status import Status


class Fit(Protocol):
    @property
    def status(self) -> Status: ...


class _Function(Fit, Protocol):
    @property
    def values(self) -> Floats:
        """y(xₙ) at the training points."""


class Regressor(_Function, Protocol):
    def predict(self, x: ArrayLike, /) -> Floats: ...


class Classifier(_Function, Protocol):
    def decision(self, points: ArrayLike, /) -> Floats:
        """y(x), which is positive for t = +1."""


@runtime_checkable
class Weighted(Protocol):
    @property
    def weights(self) -> Floats | None:
        """None where the features are not explicit."""


@runtime_checkable
class Biased(Protocol):
    @property
    def bias(self) -> float: ...


@runtime_checkable
class Sparse(Protocol):
    """Only some of the training points count."""

    @property
    def support(self) -> Indices: ...

    @property
    def multipliers(self) -> Floats:
        """How hard each training point pulls, from 0."""

    @property
    def bounded(self) -> Mask:
        """Which points pull as hard as they may."""


class Pulls(NamedTuple):
    """`Sparse`, for multipliers that are not those of one fit."""

    support: Indices
    multipliers: Floats
    bounded: Mask


@runtime_checkable
class Probabilistic(Protocol):
    def probability(self, points: ArrayLike, /) -> Floats:
        """p(t = +1 | x), which is σ(y(x))."""


@runtime_checkable
class Uncertain(Protocol):
    def variance(self, x: ArrayLike, /) -> Floats:
        """The predictive variance, noise included."""


@runtime_checkable
class Evidenced(Protocol):
    @property
    def log_evidence(self) -> float: ...


@runtime_checkable
class Witnessed(Protocol):
    @property
    def witnesses(self) -> Indices:
        """The rows that prove that there is no solution."""


@runtime_checkable
class Gridded(Protocol):
    def decision_grid(self, xs: ArrayLike, ys: ArrayLike, /) -> Floats:
        """`decision` on a grid, by a quicker way than point by point."""


def decision_grid(fit: Classifier, xs: Floats, ys: Floats) -> Floats:
    """y(x) with the shape (len(ys), len(xs))."""
    if isinstance(fit, Gridded):
        return fit.decision_grid(xs, ys)
    places = np.stack(np.meshgrid(xs, ys), axis=2)
    return fit.decision(places.reshape(-1, 2)).reshape(len(ys), len(xs))


def witnesses_of(fit: object) -> Indices:
    return fit.witnesses if isinstance(fit, Witnessed) else np.empty(0, np.intp)
