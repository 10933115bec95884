"""The line with the least error under a Parzen density (Tong and Koller, 2000)."""

import math
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import ArrayLike

from playground.models.arrays import Floats, frozen
from playground.models.inputs import checked_labels, checked_points, lacking
from playground.models.kernels import GaussianKernel, LinearKernel
from playground.models.parameters import declared
from playground.models.runtime import checkpoint, one_blas_thread
from playground.models.status import Status
from playground.models.svm.classifier import SvmFit, fit_svm
from playground.models.svm.teaching.lines import Cloud, promising_lines

Line = tuple[float, float]  # the angle of w, and the bias


@dataclass(frozen=True, eq=False, kw_only=True)
class ParzenFit:
    """Unless the status is `ok`, the weights and the bias are NaN."""

    status: Status
    sigma: float
    weights: Floats = field(default_factory=lambda: frozen(np.full(2, np.nan)))  # of length one
    bias: float = math.nan
    log_error: float = math.nan  # ln of the mean of NormalCDF(−tₙy(xₙ)/σ)
    _widest: SvmFit | None = field(default=None, repr=False)


@one_blas_thread
def fit_parzen(
    points: ArrayLike, labels: ArrayLike, sigma: float, start: object = None
) -> ParzenFit:
    """The best line when each point is a Gaussian of width σ.

    The status is `no_boundary` where no line does better than calling everything one class.
    """
    points = checked_points(points, 2)
    labels = checked_labels(labels, len(points))
    sigma = declared(GaussianKernel)["sigma"].checked("sigma", sigma)
    if status := lacking(labels):
        return ParzenFit(status=status, sigma=sigma)

    places, owners = np.unique(points.view(np.complex128)[:, 0], return_inverse=True)
    net = np.bincount(owners, labels)
    # Opposite labels at one place make one error between them, wherever the line is.
    unavoidable = (len(labels) - float(np.abs(net).sum())) / 2
    distinct = places[net != 0].view(np.float64).reshape(-1, 2)
    net = net[net != 0]
    without_line = math.log((len(labels) - abs(labels.sum())) / 2 / len(labels))
    if lacking(np.sign(net)):
        return ParzenFit(status=Status.NO_BOUNDARY, sigma=sigma, log_error=without_line)
    centre = distinct.min(axis=0) / 2 + distinct.max(axis=0) / 2
    radius = float(np.hypot(*(distinct - centre).T).max())
    width = min(max(sigma / radius, 1e-140), 1e140)
    cloud = Cloud((distinct - centre) / radius, np.sign(net), np.abs(net), width)

    widest = start._widest if isinstance(start, ParzenFit) else None
    found = []
    for line in promising_lines(cloud):
        distances = cloud.distances(*line)
        if width < 0.01 and np.abs(distances).min() > 4 * width:
            # The error is too flat here for descent. Its limit is the widest margin.
            right = distances > 0
            widest = fit_svm(
                cloud.points[right], cloud.labels[right], LinearKernel(), math.inf, widest
            )
            line = _better(cloud, line, widest)
        found.append(_descended(cloud, line))
    log_error, (angle, bias) = min(found, default=(math.inf, (0.0, 0.0)))
    if not log_error < math.log(cloud.error_without_line) - 1e-12:
        return ParzenFit(status=Status.NO_BOUNDARY, sigma=sigma, log_error=without_line)
    if unavoidable:
        log_error = float(np.logaddexp(log_error, math.log(unavoidable)))
    weights = np.array([math.cos(angle), math.sin(angle)])
    return ParzenFit(
        status=Status.OK,
        sigma=sigma,
        weights=frozen(weights),
        bias=bias * radius - float(weights @ centre),
        log_error=log_error - math.log(len(labels)),
        _widest=widest,
    )


def _better(cloud: Cloud, line: Line, widest: SvmFit) -> Line:
    if widest.status is not Status.OK or widest.weights is None:
        return line
    other = math.atan2(widest.weights[1], widest.weights[0]), widest.bias * widest.margin
    return other if _log_error(cloud, other)[0] <= _log_error(cloud, line)[0] + 1e-14 else line


def _log_error(cloud: Cloud, line: Line) -> tuple[float, Floats, Floats]:
    """ln Σ NormalCDF(−z), each point's share of that sum, and z = tₙy(xₙ)/σ."""
    from scipy.special import log_ndtr

    z = cloud.distances(*line) / cloud.sigma
    logs = log_ndtr(-z)
    largest = logs.max()
    terms = cloud.counts * np.exp(np.maximum(logs - largest, -600))
    total = terms.sum()
    return float(largest + math.log(total)), terms / total, z


def _descended(cloud: Cloud, line: Line) -> tuple[float, Line]:
    """The nearest minimum, by Newton's method on the logarithm of the error."""
    from scipy.special import erfcx

    value, shares, z = _log_error(cloud, line)
    if np.abs(z).min() > 1e5:  # the minimum is within σ²/margin of the widest margin
        return value, line
    slopes = np.empty((2, len(z)))  # of tₙy(xₙ), against the angle and the bias
    slopes[1] = cloud.labels
    for _ in range(100):
        checkpoint()
        angle, bias = line
        slopes[0] = cloud.distances(angle + math.pi / 2, 0)
        pulls = shares * math.sqrt(2 / math.pi) / erfcx(np.maximum(z, -30) / math.sqrt(2))
        # Derivatives for steps in units of σ.
        gradient = -slopes @ pulls
        hessian = (slopes * (pulls * z)) @ slopes.T - gradient[:, None] * gradient
        hessian[0, 0] += cloud.sigma * pulls @ (cloud.sigma * z - cloud.labels * bias)
        curvatures, axes = np.linalg.eigh(hessian)
        along = gradient @ axes
        longest = max(1.0, float(z.min()))
        step = -axes @ (along / np.maximum(np.abs(curvatures), np.abs(along) / longest + 1e-300))
        gain = -float(gradient @ step)
        resolution = 1e-15 * max(1.0, abs(value))
        while True:
            trial = angle + cloud.sigma * float(step[0]), bias + cloud.sigma * float(step[1])
            outcome = _log_error(cloud, trial)
            if outcome[0] < value or gain < resolution:
                break
            step, gain = step / 3, gain / 3
        if outcome[0] <= value + resolution:
            line, (value, shares, z) = trial, outcome
        if gain < 1e3 * resolution:
            break
    return value, line
