"""What a fit says at places that it was not given: for hovering, the places' table and exports."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, Protocol, runtime_checkable

import numpy as np

from playground.limits import MAX_MAGNITUDE
from playground.models.arrays import Floats, Indices, Mask
from playground.models.fits import Probabilistic, Uncertain
from playground.models.multiclass import MulticlassFit
from playground.models.runtime import checkpoint
from playground.solutions.classification import ClassSolution
from playground.solutions.regression import CurveSolution
from playground.solutions.solution import Solution

# "predictive" counts the noise and the uncertainty of the curve; "noise" only the first.
Spread = Literal["predictive", "noise"]
_BLOCK = 4096


@runtime_checkable
class _Noisy(Protocol):
    @property
    def beta(self) -> float:
        """The precision of the noise."""


@dataclass(frozen=True, eq=False)
class Predictions:
    """A row for each place. One that lacks an input, or has no fit, holds NaN and the class −1."""

    # In the user's units.
    inputs: Floats
    # y(x), with a column for each fitted output. Three classes or more have no single y.
    values: Floats
    # One standard deviation of t around y(x).
    deviations: Floats | None = None
    spread: Spread | None = None
    classes: Indices | None = None
    # Of t = +1.
    probabilities: Floats | None = None

    @property
    def known(self) -> Mask:
        if self.classes is not None:
            return self.classes >= 0
        return np.asarray(np.isfinite(self.values).all(axis=1))


def _blocks(solution: Solution, places: Floats) -> Sequence[tuple[Indices, Floats]]:
    """The rows that can be predicted, with their inputs in the model's units."""
    inputs = solution.problem.scaling.to_model(places)
    rows = np.flatnonzero((np.abs(inputs) <= MAX_MAGNITUDE).all(axis=1) & solution.ok)
    parts = (rows[first : first + _BLOCK] for first in range(0, len(rows), _BLOCK))
    return [(part, inputs[part]) for part in parts]


def _spread(solution: Solution) -> Spread | None:
    if not solution.ok:
        return None
    if isinstance(fit := solution.fit, Uncertain):
        return "predictive"
    # A curve through every point leaves no scatter to measure, which is not the same as no noise.
    return "noise" if isinstance(fit, _Noisy) and 0 < fit.beta < math.inf else None


def _of_curve(solution: CurveSolution, places: Floats) -> Predictions:
    fit, spread = solution.fit, _spread(solution)
    values = np.full((len(places), len(solution.outputs)), np.nan)
    deviations = np.full(len(places), np.nan)
    for rows, inputs in _blocks(solution, places):
        checkpoint()
        values[rows] = solution.curves(inputs[:, 0])
        if isinstance(fit, Uncertain):
            deviations[rows] = np.sqrt(fit.variance(inputs[:, 0]))
        elif spread and isinstance(fit, _Noisy):
            deviations[rows] = fit.beta**-0.5
    undefined = ~np.isfinite(values).all(axis=1)
    values[undefined] = deviations[undefined] = np.nan
    return Predictions(places, values, deviations if spread else None, spread)


def _of_classes(solution: ClassSolution, places: Floats) -> Predictions:
    fit, count = solution.fit, len(places)
    classes = np.full(count, -1, np.intp)
    values = np.full((count, 0 if isinstance(fit, MulticlassFit) else 1), np.nan)
    probabilities = np.full(count, np.nan)
    for rows, inputs in _blocks(solution, places):
        checkpoint()
        if isinstance(fit, MulticlassFit):
            classes[rows] = solution.classify(inputs)
            continue
        y = values[rows, 0] = fit.decision(inputs)
        classes[rows] = np.where(np.isnan(y), -1, solution.class_at(y))
        if isinstance(fit, Probabilistic):
            probabilities[rows] = fit.probability(inputs)
    has_odds = solution.ok and isinstance(fit, Probabilistic)
    return Predictions(places, values, None, None, classes, probabilities if has_odds else None)


# Far from the data a curve may overflow; it then has no value there.
@np.errstate(all="ignore")
def predict(solution: Solution, places: Floats) -> Predictions:
    """`places` has a column for each input, in the user's units."""
    if isinstance(solution, ClassSolution):
        return _of_classes(solution, places)
    assert isinstance(solution, CurveSolution)
    return _of_curve(solution, places)
