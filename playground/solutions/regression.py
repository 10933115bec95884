"""A fitted curve, on the canvas and in words."""

import math
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from playground.graphics.coordinates import Scaling
from playground.graphics.figures import Equation
from playground.graphics.layers import Layers, support_rings
from playground.graphics.marks import Area, Line, Mark, between, curve, segments, series
from playground.graphics.viewport import Viewport
from playground.methods import BasisMethod, RegressionMethod
from playground.methods.base.features import in_data_units
from playground.models.arrays import Floats, Indices, position_among
from playground.models.fits import Regressor
from playground.scene.points import Points
from playground.scene.scene import Problem
from playground.scene.shown import RegressionShown
from playground.solutions.readout import Readout, Weights, weight_captions
from playground.solutions.solution import Solution
from playground.text import measured, number, tr


def _outputs(problem: Problem) -> list[int]:
    assert isinstance(problem.method, RegressionMethod)
    every = list(range(problem.points.values.shape[1] - 1))
    return every if problem.method.shares_outputs else [problem.output]


def _targets(problem: Problem, rows: Indices) -> Floats:
    return problem.points.values[rows, 1:][:, _outputs(problem)]


@np.errstate(all="ignore")
def _digits_needed(scaled: Floats, unscaled: Floats, scaling: Scaling) -> list[int]:
    """Far from zero the terms wⱼxʲ are much larger than the curve that they add up to."""
    reach = (abs(scaling.shift[0]) + 2 * scaling.scale[0]) ** np.arange(len(unscaled), dtype=float)
    cancelled = np.log10(reach @ np.abs(unscaled) / np.abs(scaled[1:]).sum(axis=0))
    digits: list[int] = (3 + np.ceil(np.nan_to_num(cancelled)).clip(1, 14)).astype(int).tolist()
    return digits


def _height(y: float, extent: float) -> str:
    """Three digits, or more on a curve that lies far from zero."""
    return max(number(y), measured(y, 10 * extent) if 0 < extent < np.inf else "", key=len)


def rms_of(residuals: Floats) -> float:
    return float(np.sqrt(np.mean(np.square(residuals))))


@dataclass(frozen=True, eq=False)
class CurveSolution(Solution):
    fit: Regressor

    @classmethod
    def _fitted(cls, problem: Problem, inputs: Floats, rows: Indices, start: object) -> Regressor:
        t = _targets(problem, rows)
        fit: Regressor = problem.method.fit(inputs, t[:, 0] if t.shape[1] == 1 else t, start)
        return fit

    @property
    def outputs(self) -> list[int]:
        """Which of the outputs were fitted."""
        return _outputs(self.problem)

    @property
    def targets(self) -> Floats:
        return _targets(self.problem, self.rows)

    @property
    def settings(self) -> RegressionMethod[Any]:
        assert isinstance(self.problem.method, RegressionMethod)
        return self.problem.method.settled(self.fit)

    def curves(self, x: Floats) -> Floats:
        """The predictions, with one column for each of `outputs`."""
        return np.reshape(self.fit.predict(x), (len(x), len(self.outputs)))

    @cached_property
    def fitted(self) -> Floats:
        """The `curves` at every row of the points, held out or not."""
        held_out = self.problem.points.held_out
        y = np.empty((len(held_out), len(self.outputs)))
        y[self.rows] = np.reshape(self.fit.values, (-1, y.shape[1]))
        if held_out.any():
            y[held_out] = self.curves(self.inputs[held_out])
        return y

    @np.errstate(over="ignore")
    def loss_on(self, points: Points) -> float:
        x = self.problem.scaling.to_model(points.values[:, :1])[:, 0]
        return float(np.square(self.curves(x) - points.values[:, 1:][:, self.outputs]).sum())

    @property
    def _colours(self) -> list[str]:
        has_several = self.problem.points.values.shape[1] > 2
        return [series(k) if has_several else "fit" for k in self.outputs]

    def as_error(self, mean_loss: float) -> float:
        return math.sqrt(mean_loss / self.targets.shape[1])

    def layers(self, viewport: Viewport, shown: RegressionShown) -> Layers:
        if not self.ok:
            return Layers()
        fit, method, xs = self.fit, self.settings, viewport.xs
        x, targets = self.inputs[self.rows], self.targets
        fitted = np.reshape(fit.values, targets.shape)
        band = method.band(fit, xs) if shown.band else None
        bands: list[Mark] = []
        lines: list[Mark] = []
        curves = self.curves(xs)
        curves[:-1][method.poles_between(xs)] = np.nan
        for k, (colour, y) in enumerate(zip(self._colours, curves.T, strict=True)):
            if band:
                reach, name = band
                edges = between(xs, viewport.tamed(y - reach), viewport.tamed(y + reach))
                bands.append(Area(edges, colour, 0.13, name))
            if shown.residuals:
                gaps = segments(curve(x, targets[:, k]), curve(x, fitted[:, k]))
                lines.append(Line(gaps, "muted", 1.2, label=tr("residual")))
            lines.append(Line(curve(xs, y), colour, 2.8, label="y(x)" if colour == "fit" else ""))
        xy, name = curve(x, targets[:, 0]), tr(method.vectors.name)
        rings = support_rings(xy, pulls, name=name) if (pulls := self.pulls) else []
        return Layers([*bands, *lines, *method.marks(fit, viewport)], rings)

    def outline(self, viewport: Viewport, units: Scaling) -> Floats:
        own = self.problem.scaling.to_model(units.to_user(viewport.xs[:, None]))
        return curve(viewport.xs, self.curves(own[:, 0]))

    def _weights(self) -> Weights | None:
        method, scaling = self.settings, self.problem.scaling
        if not (captions := weight_captions(method, scaling)):
            return None
        values = method.weights(self.fit)
        digits = [0] * values.shape[1]
        if len(captions) > 1 and (expanded := in_data_units(method.features(), values, scaling)):
            digits += _digits_needed(values, expanded[1], scaling)
            values = np.hstack([values, expanded[1]])
        elif isinstance(method, BasisMethod):
            digits = method.digits_needed(self.fit)
        each = [caption for caption in captions for _ in self.outputs]
        return Weights(values.T, self._colours * len(captions), each, digits)

    def _readout(self, equations: list[Equation]) -> Readout:
        held_out, y = self.problem.points.held_out, self.fitted
        residuals = self.problem.points.values[:, 1:][:, self.outputs] - y

        def details(row: int) -> list[str]:
            n = position_among(self.rows, row)
            return [
                "y(x) = " + ", ".join(map(_height, y[row], np.ptp(y, axis=0))),
                "t − y(x) = " + ", ".join(map(number, residuals[row])),
                *(() if n is None else self.problem.method.details(self.fit, n)),
            ]

        facts = [f"E_RMS = {number(rms_of(residuals[~held_out]))}"] if len(self.rows) else []
        if held_out.any():
            facts.append(tr("held-out E_RMS = {value}", value=number(rms_of(residuals[held_out]))))
        facts += self._fit_facts(self.fit)
        fitted = dict(zip(self.outputs, y.T, strict=True))
        return Readout(equations, facts, self._weights(), details, fitted)
