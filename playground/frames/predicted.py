"""Predictions as marks on the canvas and in words."""

import math
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import numpy as np

from playground.dates import date_text
from playground.graphics.layers import point_size
from playground.graphics.marks import Dots, Line, Mark, curve, segments, series
from playground.graphics.viewport import Viewport
from playground.limits import MAX_MAGNITUDE
from playground.models.arrays import Floats
from playground.scene.scene import Workspace
from playground.solutions import ClassSolution, CurveSolution, Solution
from playground.solutions.predictions import Predictions
from playground.text import measured, number, shortened, subscript, tr

# Past this, error bars would only be a second band, and outlines a second crowd.
_FEW = 150


class Result(NamedTuple):
    """One thing that is said of every place."""

    name: str
    text: Callable[[int], str]
    # How it reads in a line, where {} is its text.
    phrase: str


def positions(predictions: Predictions) -> Floats:
    """Where the places lie on the canvas, in the user's units; with several outputs, each one's."""
    inputs, values = predictions.inputs, predictions.values
    if predictions.classes is None:
        inputs = np.column_stack([np.repeat(inputs[:, 0], values.shape[1]), values.ravel()])
    return inputs[(np.abs(inputs) <= MAX_MAGNITUDE).all(axis=1)]


def place_marks(solution: Solution, predictions: Predictions, viewport: Viewport) -> list[Mark]:
    """Stars, which no class or output has, in the colour of what is predicted."""
    xy, known = solution.problem.scaling.to_model(predictions.inputs), predictions.known
    size, label = 1.7 * point_size(len(xy)), tr("predicted")
    if predictions.classes is not None:
        placed = np.isfinite(xy).all(axis=1)
        marks: list[Mark] = [
            Dots(xy[placed & (predictions.classes == k)], series(k), "star", size, label=label)
            for k in np.unique(predictions.classes[known]).tolist()
        ]
        if 0 < known.sum() <= _FEW:
            marks.append(Dots(xy[known], "ink", "star", size, filled=False))
        if (placed & ~known).any():
            marks.append(Dots(xy[placed & ~known], "muted", "star", size))
        return marks
    x, marks = xy[known, 0], []
    for y in predictions.values[known].T if known.any() else ():
        if predictions.deviations is not None and len(x) <= _FEW:
            ends = (viewport.tamed(y + side * predictions.deviations[known]) for side in (-1, 1))
            marks.append(Line(segments(*(curve(x, end) for end in ends)), "ink", 1.6))
        marks.append(Dots(curve(x, y), "ink", "star", size, label=label))
    return marks


def _shown(values: Floats, write: Callable[[float], str]) -> Callable[[int], str]:
    return lambda row: "–" if math.isnan(values[row]) else write(float(values[row]))


def _value(name: str, values: Floats, write: Callable[[float], str]) -> Result:
    return Result(name, _shown(values, write), f"  ·  {name} = {{}}")


def results(workspace: Workspace, solution: Solution, predictions: Predictions) -> list[Result]:
    found = []
    if (classes := predictions.classes) is not None:
        names = [*workspace.series, "–"]
        found.append(Result(tr("Class"), lambda row: shortened(names[classes[row]]), "  ·  {}"))
        found += [_value("y(x)", y, number) for y in predictions.values.T]
        if predictions.probabilities is not None:
            found.append(_value("p(+1)", predictions.probabilities, number))
        return found
    assert isinstance(solution, CurveSolution)
    height = workspace.view.height
    for k, y in zip(solution.outputs, predictions.values.T, strict=True):
        name = f"y{subscript(k + 1)}(x)" if len(workspace.series) > 1 else "y(x)"
        write = date_text if workspace.is_date(1 + k) else measured
        found.append(_value(name, y, partial(write, extent=height)))
    if predictions.deviations is not None:
        text = _shown(predictions.deviations, number)
        noise = Result(tr("± noise"), text, f" ± {{}} ({tr('noise only')})")
        found.append(noise if predictions.spread == "noise" else Result("± σ(x)", text, " ± {}"))
    return found


def in_a_line(workspace: Workspace, solution: Solution, predictions: Predictions) -> str:
    """The first place and its prediction."""
    view, parts = workspace.view, []
    for column, value in enumerate(predictions.inputs[0].tolist()):
        write = date_text if workspace.is_date(column) else measured
        name = "x" if workspace.inputs == 1 else f"x{subscript(column + 1)}"
        parts.append(f"{name} = {write(value, view.height if column else view.width)}")
    said = results(workspace, solution, predictions) if predictions.known[0] else []
    return ", ".join(parts) + "".join(result.phrase.format(result.text(0)) for result in said)


def explanation(workspace: Workspace, solution: Solution, predictions: Predictions) -> str:
    """What the results mean, and what they leave out."""
    if not solution.ok:
        return tr("There is no fit to predict with.")
    if isinstance(solution, ClassSolution):
        if len(solution.classes) > 2:
            return tr("Each place gets the class that wins the vote. Places are never fitted.")
        positive = shortened(workspace.series[solution.classes[-1]])
        return tr(
            "A positive y(x) means {name}, or t = +1. Places are never fitted.", name=positive
        )
    if predictions.spread == "predictive":
        return tr(
            "σ(x) is one standard deviation of the predictive distribution: the noise and the "
            "uncertainty of the curve, if the model is right."
        )
    if predictions.spread == "noise":
        return tr(
            "± is 1/√β, the scatter of the points around the curve. It leaves out the uncertainty "
            "of the curve itself, which grows away from the data. The Bayesian method adds it."
        )
    return tr("This fit gives no uncertainty. The Bayesian method does.")
