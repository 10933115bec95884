"""Cross-validation (§1.3) of any method, for either task."""

import math
from collections.abc import Iterator
from typing import Any

import numpy as np
from msgspec.structs import replace

from playground.methods import Method
from playground.models.arrays import Mask
from playground.models.validation import cross_validate
from playground.scene.points import Points
from playground.scene.scene import Problem
from playground.solutions import Solution, solve


class CrossValidation:
    """Of one problem's training points. Each fold starts from the last method's fit of it."""

    def __init__(self, problem: Problem) -> None:
        self._problem = problem
        self._training = problem.points.only(problem.points.training_rows)
        # Each fold's latest fit.
        self.solutions: dict[int, Solution] = {}

    def error(self, method: Method[Any]) -> float:
        """The mean loss of a point that was left out; ∞ if a fold has no fit."""
        values, classes = self._training.values, self._training.classes

        def loss(fold: int, left_out: Mask) -> float:
            points = Points(values, classes, left_out)
            problem = replace(self._problem, points=points, method=method)
            solution = solve(problem, self.solutions.get(fold))
            if not solution.ok:
                return math.inf
            self.solutions[fold] = solution
            return solution.loss(np.flatnonzero(left_out))

        return float(cross_validate(classes.astype(np.intp), loss))


def validating(problem: Problem) -> Iterator[float]:
    """The problem's own cross-validated error, as a study."""
    yield CrossValidation(problem).error(problem.method)
