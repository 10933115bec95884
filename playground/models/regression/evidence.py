"""Choosing α and β by the evidence (§3.5)."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from playground.models.arrays import Floats
from playground.models.parameters import Number
from playground.models.regression.bases import Basis
from playground.models.regression.declarations import ALPHA_PARAMETER, BETA_PARAMETER
from playground.models.regression.design import Design, checked_data
from playground.models.runtime import checkpoint, numerical
from playground.models.status import Status
from playground.text import tr

# Each term of the evidence turns over about one unit of ln λ, so this grid sees every peak.
_GRID_STEP = 0.25
_TIE = 1e-9
_RESOLUTION = 1e-12


@dataclass(frozen=True)
class EvidenceMaximum:
    """α and β lie within their limits, so they can be given to `fit_bayesian`.

    With `beyond_precision` they are NaN, or else the best that float64 can resolve.
    """

    status: Status
    alpha: float = math.nan
    beta: float = math.nan
    log_evidence: float = math.nan
    # The evidence is highest as α → ∞: the targets look like noise alone, and w = 0.
    alpha_at_infinity: bool = False
    # The evidence is highest as β → ∞: the curve passes through every point.
    beta_at_infinity: bool = False

    @property
    def at_infinity(self) -> bool:
        return self.alpha_at_infinity or self.beta_at_infinity


def _range(parameter: Number, name: str, fixed: float | None) -> tuple[float, float]:
    if fixed is None:
        return parameter.limits or parameter.slider
    parameter.checked(name, fixed)
    return fixed, fixed


class Spectrum(NamedTuple):
    """All that the evidence needs to know of ΦΦᵀ, or of a Gram matrix, and of the targets."""

    # Falling.
    log_eigenvalues: Floats
    # The targets' squared length along each eigenvector, and across them all.
    powers: Floats
    unexplained: float
    # The shape of the targets: (N, K).
    shape: tuple[int, int]
    # Below this ln λ the smaller eigenvalues are not known well enough.
    resolved: float = -math.inf


def _spectrum(x: ArrayLike, t: ArrayLike, basis: Basis) -> Spectrum | Status:
    design = Design(*checked_data(x, t, basis))
    if not len(design.x):
        return Status.EMPTY
    if not design.columns_in_range:
        return Status.BEYOND_PRECISION
    log_eigenvalues = 2 * np.log(design.spectrum.values)
    unexplained = float(design.unexplained.sum())
    # Only a stand-in has a spectrum that is exact below the rounding of its largest value.
    resolved = log_eigenvalues[0] + 2 * math.log(_RESOLUTION)
    return Spectrum(
        log_eigenvalues,
        np.square(design.spectrum.targets).sum(axis=1),
        unexplained * (not design.negligible(unexplained)),
        (len(design.x), design.targets.shape[1]),
        resolved if not design.stand_in and log_eigenvalues[-1] < resolved else -math.inf,
    )


@numerical
def maximize_evidence(
    x: ArrayLike, t: ArrayLike, basis: Basis, alpha: float | None = None, beta: float | None = None
) -> EvidenceMaximum:
    """The global maximum of ln p(t | α, β) (3.86). One of `alpha` and `beta` may be held fixed."""
    return evidence_maximum(_spectrum(x, t, basis), alpha, beta)


def evidence_maximum(
    spectrum: Spectrum | Status, alpha: float | None, beta: float | None
) -> EvidenceMaximum:
    """Iterating (3.92) and (3.95) finds only the nearest peak.

    For a given λ = α/β the best β has a closed form, which leaves a search along one line.
    """
    if alpha is not None and beta is not None:
        raise ValueError(tr("Leave at least one of alpha and beta to the evidence."))
    least_alpha, most_alpha = _range(ALPHA_PARAMETER, "alpha", alpha)
    least_beta, most_beta = _range(BETA_PARAMETER, "beta", beta)
    if isinstance(spectrum, Status):
        return EvidenceMaximum(spectrum)
    log_eigenvalues, powers, unexplained, (points, outputs), resolved = spectrum
    count = points * outputs

    def profile(log_lams: Floats) -> tuple[Floats, Floats]:
        """The evidence at the best β for each ln λ, and that β."""
        checkpoint()
        log_ratios = np.logaddexp(0, log_eigenvalues - log_lams[:, None])
        misfit, lams = unexplained + np.exp(-log_ratios) @ powers, np.exp(log_lams)
        lowest, highest = least_alpha / lams, most_alpha / lams
        betas = np.clip(np.clip(count / misfit, lowest, highest), least_beta, most_beta)
        twice = count * np.log(betas / (2 * math.pi)) - betas * misfit
        return (twice - outputs * log_ratios.sum(axis=1)) / 2, betas

    ends = max(math.log(least_alpha / most_beta), resolved), math.log(most_alpha / least_beta)
    if ends[1] - ends[0] < 1:
        return EvidenceMaximum(Status.BEYOND_PRECISION)
    grid = np.linspace(*ends, round((ends[1] - ends[0]) / _GRID_STEP))
    heights = profile(grid)[0]
    padded = np.r_[-np.inf, heights, -np.inf]
    peaks = np.flatnonzero((heights > padded[:-2]) & (heights >= padded[2:]))
    places = grid[peaks[np.argsort(-heights[peaks])[:4]]]
    for reach in _GRID_STEP / 8.0 ** np.arange(8):
        near = np.clip(places[:, None] + np.linspace(-reach, reach, 17), *ends)
        highest = profile(near.ravel())[0].reshape(near.shape).argmax(axis=1)
        places = near[np.arange(len(near)), highest]
    # A maximum at infinity is a plateau. Its edges, where α or β meets its limit, win a tie.
    noise_only = np.clip(count / (powers.sum() + unexplained), least_beta, most_beta)
    prior_only = count / (np.exp(-log_eigenvalues) @ powers)
    exact = np.clip(np.nan_to_num(prior_only), least_alpha, most_alpha)
    places = np.r_[np.log([most_alpha / noise_only, exact / most_beta]).clip(*ends), places]
    heights, betas = profile(places)
    if not np.isfinite(heights.max()):
        return EvidenceMaximum(Status.BEYOND_PRECISION)
    best = np.argmax(heights >= heights.max() - _TIE)
    beta = float(betas[best])
    alpha = min(max(math.exp(places[best]) * beta, least_alpha), most_alpha)
    alpha_at_infinity = alpha > 0.99 * most_alpha > least_alpha
    beta_at_infinity = beta > 0.99 * most_beta > least_beta
    status = Status.BEYOND_PRECISION if places[best] < resolved + 0.01 else Status.OK
    return EvidenceMaximum(
        status, alpha, beta, float(heights[best]), alpha_at_infinity, beta_at_infinity
    )


@numerical
def usable_precisions(
    x: Floats, t: Floats, basis: Basis, alpha: float | None, beta: float | None
) -> tuple[float, float]:
    return filled_in(lambda: _spectrum(x, t, basis), t, alpha, beta)


def _is_redundant(spectrum: Spectrum | Status) -> bool:
    """Whether there are far more points than a curve could meet by chance."""
    if isinstance(spectrum, Status):
        return False
    rank = int(np.count_nonzero(spectrum.log_eigenvalues > spectrum.resolved))
    return spectrum.shape[0] > 2 * rank


def filled_in(
    spectrum: Callable[[], Spectrum | Status], t: Floats, alpha: float | None, beta: float | None
) -> tuple[float, float]:
    """α and β, with each that is None taken from the evidence.

    A few points can have their best evidence as noise around zero, or as a curve with no noise at
    all. The prior is then broad, and failing that too the noise is a tenth of the range of t.
    """
    size = float(np.abs(t).max(initial=0)) or 1.0
    spread = float(np.ptp(t, axis=0).max()) if len(t) else 0.0
    broad, rough = np.clip([0.02, 100] / np.square([size, spread or size]), 1e-30, 1e30).tolist()
    spectrum = cache(spectrum)
    for held in dict.fromkeys([alpha, alpha or broad]):
        if spread and None in (held, beta):
            best = evidence_maximum(spectrum(), held, beta)
            # Noise of half the range would leave nothing for the curve to explain.
            is_noise = beta is None and best.beta * spread**2 < 4
            is_exact = best.beta * spread**2 > 1e6 and _is_redundant(spectrum())
            is_usable = best.status is Status.OK or is_exact
            if is_usable and not (best.at_infinity or is_noise):
                return best.alpha, best.beta
    return alpha or broad, beta or rough
