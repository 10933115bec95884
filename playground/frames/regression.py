"""The Regression canvas."""

from typing import Any

import numpy as np

from playground.frames.figures import Equation, Weights
from playground.frames.layers import Layers, Readout, support_rings
from playground.frames.marks import Area, Line, Mark, between, curve, segments, series
from playground.frames.solution import Solution
from playground.frames.viewport import Viewport
from playground.models.arrays import Floats
from playground.models.regression import BayesianFit, RegressionFit
from playground.models.svm import SvrFit
from playground.scene.samples import OWN, CurveSample
from playground.scene.scene import RegressionShown
from playground.text import counted, number, tr

_LINEAR_MODEL = Equation(r"y(x,\mathbf{w})=\sum_{j=0}^{M-1}w_j\,\phi_j(x)", "3.3")
_KERNEL_MODEL = Equation(r"y(x)=\sum_n(a_n-\hat{a}_n)\,k(x,x_n)+b", "7.64")


def curve_colour(solution: Solution, output: int) -> str:
    return series(output) if solution.problem.points.values.shape[1] > 2 else "fit"


def _band(fit: Any, xs: Floats) -> tuple[Floats | float, str]:
    """Its half-width and its name."""
    if isinstance(fit, SvrFit):
        return fit.epsilon, tr("ε-tube")
    if isinstance(fit, BayesianFit):
        return np.sqrt(fit.variance(xs)), "± σ(x)"
    return (fit.beta**-0.5 if fit.beta > 0 else np.inf), "± 1/√β"


def layers(
    solution: Solution, viewport: Viewport, shown: RegressionShown, sample: CurveSample
) -> Layers:
    xs = viewport.xs
    bands: list[Mark] = []
    lines: list[Mark] = []
    over: list[Mark] = []
    if shown.truth and sample.shape != OWN:
        truth = sample.truth(solution.problem.scaling.to_user(xs[:, None])[:, 0])
        # The usual green is also the third output's colour.
        colour, width = ("truth", 1.8) if truth.shape[1] == 1 else ("muted", 1.2)
        lines.append(Line(curve(xs, truth), colour, width, label=tr("true curve")))
    if not solution.ok:
        return Layers(lines)
    fit, targets = solution.fit, solution.problem.points.values[solution.rows, 1:]
    x = solution.inputs[solution.rows]
    reach, band_name = _band(fit, xs)
    fitted = np.reshape(fit.values, (len(x), len(solution.outputs)))
    for k, y, at_points in zip(solution.outputs, solution.curves(xs).T, fitted.T, strict=True):
        colour = curve_colour(solution, k)
        alone = colour == "fit"
        if shown.band:
            edges = between(xs, viewport.tamed(y - reach), viewport.tamed(y + reach))
            bands.append(Area(edges, colour, 0.13, band_name))
        if shown.residuals:
            gaps = segments(curve(x, targets[:, k]), curve(x, at_points))
            lines.append(Line(gaps, "muted", 1.2, label=tr("residual")))
        lines.append(Line(curve(xs, y), colour, 2.8, label="y(x)" if alone else ""))
    if isinstance(fit, SvrFit):
        support = fit.support
        xy = curve(x[support], targets[support, solution.problem.output])
        bounded = np.flatnonzero(fit.bounded[support])
        over = support_rings(xy, np.abs(fit.coefficients[support]), bounded, len(x))
    return Layers(bands + lines, over)


def ghost(solution: Solution, viewport: Viewport, units_x: Floats) -> list[Mark]:
    """A pinned fit; `units_x` are the viewport's xs in that fit's own units."""
    xy = curve(viewport.xs, solution.curves(units_x))
    return [Line(xy, "accent", 2.2, "dashed", label=tr("pinned"))]


def _rms(residuals: Floats) -> str:
    return number(float(np.sqrt(np.mean(np.square(residuals)))))


def _facts(solution: Solution, residuals: Floats) -> list[str]:
    fit, held_out = solution.fit, solution.problem.points.held_out
    facts = [f"E_RMS = {_rms(residuals[~held_out])}"] if len(solution.rows) else []
    if held_out.any():
        facts.append(tr("held-out E_RMS = {value}", value=_rms(residuals[held_out])))
    if isinstance(fit, SvrFit):
        facts.append(counted("{n} support vector", "{n} support vectors", len(fit.support)))
    if isinstance(fit, BayesianFit):
        facts.append(tr("ln evidence = {value}", value=number(fit.log_evidence, 4)))
    if isinstance(fit, RegressionFit):
        facts.append(f"β_ML = {number(fit.beta)}")
        if fit.underdetermined and not fit.lam:
            sizes = {"rank": fit.rank, "size": fit.basis.size}
            facts.append(tr("underdetermined (rank {rank} of {size}): smallest w shown", **sizes))
        if not fit.proved_global:
            facts.append(tr("a local optimum"))
    return facts


def readout(solution: Solution) -> Readout:
    fit, points = solution.fit, solution.problem.points
    if isinstance(fit, SvrFit):
        equations = [_KERNEL_MODEL, Equation(fit.kernel.formula)]
    else:
        equations = [_LINEAR_MODEL, Equation(fit.basis.formula, fit.basis.equation)]
    if not solution.ok:
        return Readout(equations)
    y = np.empty((len(points), len(solution.outputs)))
    y[solution.rows] = np.reshape(fit.values, (-1, y.shape[1]))
    if points.held_out.any():
        y[points.held_out] = solution.curves(solution.inputs[points.held_out])
    residuals = points.values[:, 1:][:, solution.outputs] - y

    def details(row: int) -> list[str]:
        return [
            "y(x) = " + ", ".join(map(number, y[row])),
            "t − y(x) = " + ", ".join(map(number, residuals[row])),
        ]

    weights = None
    if not isinstance(fit, SvrFit):
        colours = [curve_colour(solution, k) for k in solution.outputs]
        weights = Weights(np.reshape(fit.weights, (-1, len(colours))).T, colours)
    return Readout(equations, _facts(solution, residuals), weights, details)
