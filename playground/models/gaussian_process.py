"""Gaussian process regression (§6.4.2), with C = θK + I/β (6.62).

Where k(x, xₙ) = φ(x)ᵀφ(xₙ) for fewer features than points, the work is done on their weights.
"""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cached_property, partial
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from playground.models.arrays import Floats, frozen
from playground.models.cholesky import Cholesky
from playground.models.inputs import checked_curve, curve_inputs
from playground.models.kernels import BaseKernel, GaussianKernel, RadialKernel, check_kernel
from playground.models.kernels.blocks import diagonal, gram_matrix
from playground.models.kernels.definitions import EPS, as_rows
from playground.models.kernels.lattice import Lattice
from playground.models.parameters import Number
from playground.models.regression import BETA_PARAMETER, Basis, PolynomialBasis
from playground.models.regression.design import checked_data
from playground.models.regression.evidence import Spectrum, evidence_maximum, filled_in
from playground.models.regression.factor import upper_factor
from playground.models.runtime import checkpoint, numerical
from playground.models.status import Status
from playground.text import translatable

_LEAST_AMPLITUDE = 1e-30
AMPLITUDE_PARAMETER = Number(
    translatable("Amplitude"),
    translatable("The kernel's factor: how far the curve is expected to stray from zero."),
    symbol="θ",
    slider=(1e-3, 1e4),
    limits=(_LEAST_AMPLITUDE, 1e30),
    scale="log",
    unit="power",
    start=1,
)
# Without fewer features than points, C is held whole and its eigenvalues take N³ operations.
MOST_POINTS = 2500
# Rounding in θK, beside the noise's variance. Past this the answer has fewer than four digits.
_MOST_BLUR = 1e-4
_BLOCK = 1024
# No lattice has half as many nodes.
_FEW_POINTS = 70
_JITTER = 1e-8
_WIDTHS, _REFINEMENTS = 21, 5


def reciprocal(value: float) -> float:
    """θ from α, or α from θ. They have the same limits, and 1/1e30 rounds to below 1e-30."""
    return max(1 / value, _LEAST_AMPLITUDE)


class BasisKernel(BaseKernel, frozen=True, tag="basis"):
    """φ(x)ᵀφ(x′), with which θ = 1/α gives Bayesian linear regression (6.54)."""

    formula = r"k(x,x')=\boldsymbol{\phi}(x)^\mathrm{T}\boldsymbol{\phi}(x')"

    basis: Basis = PolynomialBasis(3)

    def gram(self, a: ArrayLike, b: ArrayLike) -> Floats:
        return self.features(a) @ self.features(b).T

    def features(self, points: ArrayLike) -> Floats:
        return self.basis.design(as_rows(points)[:, 0])


# From the spectrum, if it is needed, to 1/θ and β.
_Choice = Callable[[Callable[[], Spectrum | Status]], tuple[float, float]]


class _Solved(NamedTuple):
    # φ(x) or k(xₙ, x), with a column for each place.
    columns: Callable[[Floats], Floats]
    # Of those rows, in the mean.
    weights: Floats
    # The posterior covariance of y is θk − lostᵀ lost + leftᵀ left. This gives the two, from the
    # columns. Where `lost` is None, the first two terms cancel.
    spread: Callable[[Floats], tuple[Floats | None, Floats]]
    log_determinant: float  # of βC
    misfit: float  # tᵀC⁻¹t


class _Features:
    """`are_whole` if they give k(x, x′) for any two places, not only beside the points."""

    def __init__(
        self, features: Callable[[Floats], Floats], are_whole: bool, points: Floats, t: Floats
    ) -> None:
        self._features, self._are_whole, self._count = features, are_whole, len(t)
        size = features(points[:0]).shape[1]
        # R of [Φ t] = QR.
        self._triangle = np.zeros((size + 1, size + 1))
        for first in range(0, len(t), _BLOCK):
            checkpoint()
            rows = np.c_[features(points[first : first + _BLOCK]), t[first : first + _BLOCK]]
            is_enough = not first and len(rows) > size
            self._triangle = upper_factor(rows if is_enough else np.r_[self._triangle, rows])
        trace = float(np.square(self._triangle[:, :-1]).sum())
        # True features are rounded themselves, and not in their products.
        self.rounding = EPS * trace * (EPS * 1e4 if are_whole else 1)

    def spectrum(self) -> tuple[Floats, Floats, float]:
        turn, values, _ = np.linalg.svd(self._triangle[:-1, :-1])
        return values**2, (self._triangle[:-1, -1] @ turn) ** 2, self._triangle[-1, -1] ** 2

    def solved(self, amplitude: float, beta: float) -> _Solved:
        size = len(self._triangle) - 1
        damping = 1 / math.sqrt(amplitude * beta)
        ridge = upper_factor(np.r_[self._triangle, damping * np.eye(size, size + 1)])
        root = np.linalg.inv(ridge[:-1, :-1])
        weights, root = root @ ridge[:-1, -1], root / math.sqrt(beta)

        def spread(columns: Floats) -> tuple[Floats | None, Floats]:
            return None if self._are_whole else math.sqrt(amplitude) * columns, root.T @ columns

        return _Solved(
            lambda places: self._features(places).T,
            weights,
            spread,
            2 * float(np.log(np.abs(ridge.diagonal()[:-1]) / damping).sum()),
            beta * ridge[-1, -1] ** 2,
        )


class _Gram:
    def __init__(self, kernel: BaseKernel, points: Floats, t: Floats) -> None:
        self._kernel, self._points, self._t = kernel, points, t
        self._gram = np.empty((len(t), len(t)))
        gram_matrix(kernel, points, self._gram)
        self.rounding = EPS * float(self._gram.trace())

    def spectrum(self) -> tuple[Floats, Floats, float]:
        values, vectors = np.linalg.eigh(self._gram)
        return values[::-1].clip(0), (self._t @ vectors)[::-1] ** 2, 0.0

    def solved(self, amplitude: float, beta: float) -> _Solved:
        kernel, points, ridge = self._kernel, self._points, 1 / (amplitude * beta)
        factor = Cholesky.of(self._gram, np.full(len(points), ridge))
        half = factor.forward(self._t.copy())

        def spread(columns: Floats) -> tuple[Floats | None, Floats]:
            return factor.forward(math.sqrt(amplitude) * columns), columns[:0]

        return _Solved(
            lambda places: kernel.gram(places, points).T,
            factor.backward(half.copy()),
            spread,
            factor.log_determinant - len(points) * math.log(ridge),
            float(half @ half) / amplitude,
        )


def _form(kernel: BaseKernel, points: Floats, t: Floats) -> _Features | _Gram | None:
    if kernel.features(points[:0]) is not None:
        return _Features(partial(_explicit, kernel), True, points, t)
    if isinstance(kernel, GaussianKernel) and len(t) > _FEW_POINTS:
        lattice = Lattice.around(points, kernel.sigma)
        if lattice and 2 * len(lattice.table) < len(t):
            return _Features(lattice.features, False, points, t)
    if not len(t):
        return _Features(lambda places: places[:, :0], False, points, t)
    return _Gram(kernel, points, t) if len(t) <= MOST_POINTS else None


def _explicit(kernel: BaseKernel, places: Floats) -> Floats:
    features = kernel.features(places)
    assert features is not None
    return features


@dataclass(frozen=True, eq=False)
class GpFit:
    """Unless the status is `ok`, its numbers are NaN. With no points it is the prior."""

    status: Status
    x: Floats
    t: Floats
    kernel: BaseKernel
    amplitude: float
    beta: float
    # ln p(t) (6.69).
    log_evidence: float = math.nan
    _solved: _Solved | None = field(default=None, repr=False)
    _last: list[tuple[Floats, Floats] | None] = field(default_factory=lambda: [None], repr=False)

    @cached_property
    def values(self) -> Floats:
        return frozen(self.predict(self.x))

    def _blocks(self, places: Floats) -> Iterator[tuple[_Solved, slice, Floats]]:
        """The last block's columns are kept, as a curve and its band are asked for in turn."""
        for first in range(0, len(places), _BLOCK):
            checkpoint()
            block, last = slice(first, first + _BLOCK), self._last[0]
            if self._solved:
                if last is None or not np.array_equal(last[0], places[block]):
                    last = self._last[0] = places[block], self._solved.columns(places[block])
                yield self._solved, block, last[1]

    @numerical
    def predict(self, x: ArrayLike) -> Floats:
        """The mean kᵀC⁻¹t (6.66)."""
        places = curve_inputs(x)
        mean = np.full(len(places), np.nan)
        for solved, block, columns in self._blocks(places):
            mean[block] = solved.weights @ columns
        return mean

    @numerical
    def variance(self, x: ArrayLike) -> Floats:
        """c − kᵀC⁻¹k (6.67), noise included."""
        places = curve_inputs(x)
        variance = np.full(len(places), np.nan)
        for solved, block, columns in self._blocks(places):
            lost, left = solved.spread(columns)
            variance[block] = np.einsum("ij,ij->j", left, left) + 1 / self.beta
            if lost is not None:
                prior = self.amplitude * diagonal(self.kernel, places[block])
                variance[block] += np.maximum(prior - np.einsum("ij,ij->j", lost, lost), 0)
        return variance

    @numerical
    def covariance(self, x: ArrayLike) -> Floats:
        """Of y at these places, without the noise."""
        places = curve_inputs(x)
        if self._solved is None:
            return np.full((len(places), len(places)), np.nan)
        lost, left = self._solved.spread(self._solved.columns(places))
        if lost is None:
            return left.T @ left
        return self.amplitude * self.kernel.gram(places, places) - lost.T @ lost + left.T @ left

    @numerical
    def draw(self, x: ArrayLike, normals: Floats) -> Floats:
        """A curve at x for each column of standard normals. NaN where the kernel is undefined."""
        places = curve_inputs(x)
        prior = self.amplitude * diagonal(self.kernel, places)
        known, curves = (
            np.isfinite(prior) & (self._solved is not None),
            np.full(normals.shape, np.nan),
        )
        covariance = self.covariance(places[known, 0])
        # Enough to outweigh rounding, and too little to be seen.
        jitter = _JITTER * covariance.diagonal().clip(0) + 1e3 * EPS * prior[known] + 1e-300
        root = np.linalg.cholesky(covariance + np.diag(jitter))
        curves[known] = self.predict(places[known, 0])[:, None] + root @ normals[known]
        return curves


@numerical
def fit_gp(
    x: ArrayLike,
    t: ArrayLike,
    kernel: BaseKernel,
    amplitude: float | None = None,
    beta: float | None = None,
) -> GpFit:
    """The posterior for the covariance θk, where θ is `amplitude`, and noise of precision β.

    Whichever of the two is None is set by the evidence.
    """
    points, t = checked_curve(x, t)
    check_kernel(kernel)
    if amplitude is not None:
        amplitude = AMPLITUDE_PARAMETER.checked("amplitude", amplitude)
    if beta is not None:
        beta = BETA_PARAMETER.checked("beta", beta)
    if isinstance(kernel, BasisKernel):
        kernel = BasisKernel(checked_data(x, t, kernel.basis)[2])
    given = partial(filled_in, t=t, alpha=amplitude and reciprocal(amplitude), beta=beta)
    return _fit(points, t, kernel, given, amplitude)


def _fit(
    points: Floats, t: Floats, kernel: BaseKernel, choose: _Choice, amplitude: float | None = None
) -> GpFit:
    form = _form(kernel, points, t)

    def spectrum() -> Spectrum | Status:
        if form is None or not 0 < form.rounding < math.inf:
            return Status.BEYOND_PRECISION
        eigenvalues, powers, unexplained = form.spectrum()
        resolved = math.log(2 * form.rounding / _MOST_BLUR)
        return Spectrum(np.log(eigenvalues), powers, unexplained, (len(t), 1), resolved)

    alpha, beta = choose(spectrum)
    amplitude = amplitude or reciprocal(alpha)
    result = partial(GpFit, x=points[:, 0], t=t, kernel=kernel, amplitude=amplitude, beta=beta)
    if form is None:
        return result(Status.TOO_MANY_POINTS)
    if not amplitude * beta * form.rounding <= _MOST_BLUR:
        return result(Status.BEYOND_PRECISION)
    solved = form.solved(amplitude, beta)
    twice = len(t) * math.log(beta / (2 * math.pi)) - solved.log_determinant - solved.misfit
    if not math.isfinite(twice):
        return result(Status.BEYOND_PRECISION)
    return result(Status.OK, log_evidence=float(twice / 2), _solved=solved)


def _at_the_maximum(spectrum: Callable[[], Spectrum | Status]) -> tuple[float, float]:
    """Unlike `filled_in`, this also takes a curve with no noise, or noise with no curve."""
    best = evidence_maximum(spectrum(), None, None)
    return best.alpha, best.beta


@numerical
def evidence_by_width(
    x: Floats, t: Floats, kind: type[RadialKernel], low: float, high: float
) -> tuple[Floats, GpFit | None]:
    """Rows of σ and ln p(t), with the best θ and β for each, and the best of these fits."""
    points, t = checked_curve(x, t)

    def fit(log: float) -> GpFit:
        return _fit(points, t, kind(float(f"{math.exp(log):.3g}")), _at_the_maximum)

    def height(fit: GpFit) -> float:
        return fit.log_evidence if fit.status is Status.OK else -math.inf

    logs = np.log(np.geomspace(max(low, 1e-99), min(high, 1e99), _WIDTHS))
    heights = np.array([height(fit(log)) for log in logs])
    peak = logs[heights.argmax()]
    best = fit(peak)
    for reach in (logs[1] - logs[0]) / 2.0 ** np.arange(1, _REFINEMENTS + 1):
        for log in np.clip([peak - reach, peak + reach], logs[0], logs[-1]):
            if height(other := fit(log)) > height(best):
                best, peak = other, log
    trace = np.c_[np.exp(logs), np.where(np.isfinite(heights), heights, np.nan)]
    return trace, best if best.status is Status.OK else None
