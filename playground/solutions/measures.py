"""The numbers that a goal can ask for."""

import math
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from playground.methods import TASKS, Task
from playground.models.arrays import Floats, Mask
from playground.models.evaluation import Roc
from playground.models.svm import SvmFit
from playground.scene.points import Points
from playground.scene.samples import Kinship
from playground.scene.scene import Workspace
from playground.solutions import ClassSolution, Solution
from playground.solutions.contest import Contest
from playground.solutions.validation import CrossValidation
from playground.text import translatable

FRESH_TEST_POINTS = 500


@dataclass(frozen=True, eq=False)
class Attempt:
    """A student's fit, and the workspace that it began from. NaN is "this fit has none"."""

    given: Workspace
    solution: Solution

    @cached_property
    def test(self) -> Points | None:
        """The lesson's, never the student's: those held out, or else more from the sample."""
        points = self.given.points
        if points.held_out.any():
            return points.only(points.held_out)
        if self.given.kinship is Kinship.ALL:
            return self.given.sample.draw_more(FRESH_TEST_POINTS, 1)
        return None

    def training_error(self) -> float:
        return self.solution.error_on(self.solution.training)

    def test_error(self) -> float:
        return self.solution.error_on(self.test)

    def validated_error(self) -> float:
        problem = self.solution.problem
        error = self.solution.as_error(CrossValidation(problem).error(problem.method))
        return error if error < math.inf else math.nan

    def changed_points(self) -> float:
        """The fewest additions, removals and moves that lead from the given points to these."""
        old, new = (
            Counter(map(tuple, np.column_stack([points.values, points.classes]).tolist()))
            for points in (self.given.points, self.solution.problem.points)
        )
        return max((old - new).total(), (new - old).total())

    def vectors(self, only_bounded: bool = False) -> float:
        if (sparse := self.solution.pulls) is None:
            return math.nan
        return float(sparse.bounded.sum()) if only_bounded else len(sparse.support)

    def of_weights(self, summary: Callable[[Floats], float | np.number]) -> float:
        weights = self.solution.all_weights
        return math.nan if weights is None else float(summary(weights))

    def margin(self) -> float:
        fit = self.solution.fit
        return fit.margin if isinstance(fit, SvmFit) else math.nan

    def _contest(self, name: str) -> tuple[Contest, Mask] | None:
        """One class against the rest on the test points, or without any on the training points."""
        solution, points = self.solution, self.test or self.solution.training
        assert isinstance(solution, ClassSolution)
        names = self.given.series
        if name not in names or (positive := names.index(name)) not in solution.classes:
            return None
        inputs = solution.problem.scaling.to_model(points.values)
        return Contest.at(solution, positive, inputs), points.classes == positive

    def share_right(self, name: str, among_assigned: bool) -> float:
        if (found := self._contest(name)) is None:
            return math.nan
        is_assigned, is_true = found[0].scores > 0, found[1]
        among = np.count_nonzero(is_assigned if among_assigned else is_true)
        return 100 * np.count_nonzero(is_assigned & is_true) / among if among else math.nan

    def roc_area(self, name: str) -> float:
        found = self._contest(name)
        roc = found and Roc.of(found[0].scores, found[1])
        return roc.area if roc else math.nan


class Measure(NamedTuple):
    # Translatable. That of a measure of one class has the field {name}.
    label: str
    # From the attempt and the condition's class.
    value: Callable[[Attempt, str], float]
    tasks: tuple[Task, ...] = TASKS
    unit: str = ""

    @property
    def is_of_a_class(self) -> bool:
        return "{name}" in self.label


_CURVES: tuple[Task, ...] = ("regression",)
_CLASSES: tuple[Task, ...] = ("svm",)
# fmt: off
MEASURES = {
    "training_rms": Measure(
        translatable("Training E_RMS"), lambda a, _: a.training_error(), _CURVES),
    "test_rms": Measure(translatable("Test E_RMS"), lambda a, _: a.test_error(), _CURVES),
    "validated_rms": Measure(
        translatable("Cross-validated E_RMS"), lambda a, _: a.validated_error(), _CURVES),
    "mistakes": Measure(
        translatable("Training mistakes"), lambda a, _: a.solution.loss(a.solution.rows), _CLASSES),
    "training_error": Measure(
        translatable("Training error"), lambda a, _: a.training_error(), _CLASSES, "%"),
    "test_error": Measure(
        translatable("Test error"), lambda a, _: a.test_error(), _CLASSES, "%"),
    "validated_error": Measure(
        translatable("Cross-validated error"), lambda a, _: a.validated_error(), _CLASSES, "%"),
    "recall": Measure(
        translatable("Recall of {name}"), lambda a, of: a.share_right(of, False), _CLASSES, "%"),
    "precision": Measure(
        translatable("Precision of {name}"), lambda a, of: a.share_right(of, True), _CLASSES, "%"),
    "roc_area": Measure(translatable("ROC area of {name}"), Attempt.roc_area, _CLASSES),
    "margin": Measure(translatable("Margin"), lambda a, _: a.margin(), _CLASSES),
    "support_vectors": Measure(translatable("Support vectors"), lambda a, _: a.vectors()),
    "kept_vectors": Measure(translatable("Vectors kept"), lambda a, _: a.vectors()),
    "bounded_vectors": Measure(
        translatable("Multipliers at their bound"), lambda a, _: a.vectors(only_bounded=True)),
    "weights": Measure(translatable("Number of weights"), lambda a, _: a.of_weights(np.size)),
    "nonzero_weights": Measure(
        translatable("Non-zero weights"), lambda a, _: a.of_weights(np.count_nonzero)),
    "largest_weight": Measure(
        translatable("Largest |wⱼ|"), lambda a, _: a.of_weights(lambda w: np.abs(w).max())),
    "log_evidence": Measure(translatable("ln evidence"), lambda a, _: a.solution.log_evidence),
    "points": Measure(translatable("Training points"), lambda a, _: len(a.solution.rows)),
    "changed_points": Measure(translatable("Points changed"), lambda a, _: a.changed_points()),
}
# fmt: on
