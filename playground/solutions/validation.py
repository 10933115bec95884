"""Cross-validation (§1.3) of any method, for either task."""

import math
from collections.abc import Iterator
from typing import Any

import numpy as np
from msgspec.structs import replace

from playground.methods import Method
from playground.models.arrays import Mask
from playground.models.class_weights import balanced
from playground.models.validation import cross_validate
from playground.scene.points import Points
from playground.scene.scene import Problem
from playground.solutions import ClassSolution, Solution, solve


class CrossValidation:
    """Of one problem's training points. Each fold starts from the last method's fit of it.

    If `is_balanced`, every class counts alike: the error is the mean of the classes' own.
    """

    def __init__(self, problem: Problem, is_balanced: bool = False) -> None:
        self._problem = problem
        self._training = problem.points.only(problem.points.training_rows)
        self._weights = balanced(self._training.classes) if is_balanced else None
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
            rows = np.flatnonzero(left_out)
            if self._weights is None or not isinstance(solution, ClassSolution):
                return solution.loss(rows)
            wrong = solution.classify(solution.inputs[rows]) != classes[rows]
            return float(self._weights[rows] @ wrong)

        return float(cross_validate(classes.astype(np.intp), loss))


def validating(problem: Problem, is_balanced: bool = False) -> Iterator[float]:
    """The problem's own cross-validated error, as a study."""
    yield CrossValidation(problem, is_balanced).error(problem.method)
