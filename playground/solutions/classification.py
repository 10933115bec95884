"""A fitted classifier of two or more classes, on the canvas and in words."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from msgspec.structs import replace

from playground.graphics.contours import Contours
from playground.graphics.coordinates import Scaling
from playground.graphics.figures import Equation
from playground.graphics.layers import Layers, point_size, support_rings
from playground.graphics.marks import Dots, Mark, series
from playground.graphics.thinning import uncrowded
from playground.graphics.viewport import Viewport
from playground.methods import ClassifierMethod
from playground.methods.base.features import in_data_units
from playground.methods.base.verdict import Verdict
from playground.models.arrays import Floats, Indices, Mask, position_among
from playground.models.fits import (
    Classifier,
    Probabilistic,
    Pulls,
    Sparse,
    decision_grid,
    witnesses_of,
)
from playground.models.multiclass import MulticlassFit, combine_classifiers
from playground.scene.points import Points
from playground.scene.scene import Problem
from playground.scene.shown import SvmShown
from playground.solutions.readout import Readout
from playground.solutions.regions import borders, election_marks, machine_marks
from playground.solutions.solution import Solution
from playground.text import counted, number, tr

ClassFit = Classifier | MulticlassFit[Any]


def _labels(classes: Indices) -> Floats:
    """−1 for the first of two classes. Alone, only class 0 is −1."""
    is_alone = not len(classes) or classes.min() == classes.max()
    return np.where(classes == (0 if is_alone else classes.min()), -1.0, 1.0)


def _pulls(fit: ClassFit) -> Sparse | None:
    if not isinstance(fit, MulticlassFit):
        return fit if isinstance(fit, Sparse) else None
    if not isinstance(fit.machines[0].fit, Sparse):
        return None
    multipliers, bounded = np.zeros(len(fit.points)), np.zeros(len(fit.points), bool)
    for machine in fit.machines:
        multipliers[machine.rows] = np.maximum(multipliers[machine.rows], machine.fit.multipliers)
        bounded[machine.rows] |= machine.fit.bounded
    return Pulls(fit.support, multipliers, bounded)


def in_sight(xy: Floats, viewport: Viewport, size: float) -> Floats:
    """The places at which to put a marker of this size, so that a crowd's do not pile up."""
    return xy[uncrowded(xy, viewport, 1.3 * size)]


def crosses(inputs: Floats, is_wrong: Mask, viewport: Viewport) -> Dots:
    size = max(point_size(len(inputs)) + 2, 8)
    xy = in_sight(inputs[is_wrong], viewport, size)
    return Dots(xy, "warn", "cross", size, label=tr("misclassified") if is_wrong.any() else "")


@dataclass(frozen=True, eq=False)
class ClassSolution(Solution):
    fit: ClassFit

    @classmethod
    def _fitted(cls, problem: Problem, inputs: Floats, rows: Indices, start: object) -> ClassFit:
        method, classes = problem.method, problem.points.classes[rows].astype(np.intp)
        assert isinstance(method, ClassifierMethod)
        if np.count_nonzero(np.bincount(classes)) > 2:
            return combine_classifiers(
                inputs, classes, method.fit, method.strategy, start, class_weight=method.weighting
            )
        fit: Classifier = method.fit(inputs, _labels(classes), start)
        return fit

    @cached_property
    def classes(self) -> Indices:
        """Those among the training points; of two, the first is t = −1."""
        return np.flatnonzero(np.bincount(self.problem.points.classes[self.rows]))

    @property
    def colours(self) -> list[str]:
        """Of the `classes`."""
        return [series(k) for k in self.classes.tolist()]

    @property
    def targets(self) -> Floats:
        return self.problem.points.classes[self.rows].astype(float)

    @cached_property
    def labels(self) -> Floats:
        """The training points' ±1, where there are at most two classes."""
        return _labels(self.problem.points.classes[self.rows].astype(np.intp))

    @property
    def settings(self) -> ClassifierMethod[Any]:
        method = self.problem.method
        assert isinstance(method, ClassifierMethod)
        return method if isinstance(self.fit, MulticlassFit) else method.settled(self.fit)

    @property
    def machines(self) -> list[Classifier]:
        fit = self.fit
        return [each.fit for each in fit.machines] if isinstance(fit, MulticlassFit) else [fit]

    @property
    def pulls(self) -> Sparse | None:
        return _pulls(self.fit)

    def class_at(self, y: Floats) -> Indices:
        return self.classes.take((y > 0).astype(np.intp))

    def classify(self, inputs: Floats) -> Indices:
        if isinstance(self.fit, MulticlassFit):
            return np.asarray(self.fit.predict(inputs))
        return self.class_at(self.fit.decision(inputs))

    @property
    def predictions(self) -> Indices:
        """Of the training points."""
        if isinstance(self.fit, MulticlassFit):
            return np.asarray(self.fit.predictions)
        return self.class_at(self.fit.values)

    @cached_property
    def decisions(self) -> list[Floats]:
        """Each machine's y(x) at every row."""
        if isinstance(self.fit, MulticlassFit):
            return [machine.decision(self.inputs) for machine in self.machines]
        y, held_out = np.empty(len(self.inputs)), self.problem.points.held_out
        y[self.rows] = self.fit.values
        if held_out.any():
            y[held_out] = self.fit.decision(self.inputs[held_out])
        return [y]

    @cached_property
    def assigned(self) -> Indices:
        """The class that the fit gives to every row."""
        if not isinstance(self.fit, MulticlassFit):
            return self.class_at(self.decisions[0])
        classes, held_out = np.empty(len(self.inputs), np.intp), self.problem.points.held_out
        classes[self.rows] = self.predictions
        if held_out.any():
            classes[held_out] = self.classify(self.inputs[held_out])
        return classes

    @property
    def is_wrong(self) -> Mask:
        return np.asarray(self.assigned != self.problem.points.classes)

    @property
    def mistakes(self) -> int:
        return int(np.count_nonzero(self.predictions != self.targets))

    def loss_on(self, points: Points) -> float:
        given = self.classify(self.problem.scaling.to_model(points.values))
        return float(np.count_nonzero(given != points.classes))

    def as_error(self, mean_loss: float) -> float:
        return 100 * mean_loss

    def applicable(self, shown: SvmShown) -> SvmShown:
        """Only a method that has margins draws y = ±1."""
        return replace(shown, margins=shown.margins and "margins" in self.problem.method.switches)

    def layers(self, viewport: Viewport, shown: SvmShown) -> Layers:
        fit, inputs, shown = self.fit, self.inputs[self.rows], self.applicable(shown)
        if not self.ok:
            size = point_size(len(inputs)) + 16
            proof = Dots(
                inputs[witnesses_of(fit)], "warn", "circle", size, False, tr("in conflict")
            )
            return Layers(over=[proof])
        under: list[Mark]
        if isinstance(fit, MulticlassFit):
            under = election_marks(fit, viewport, shown)
        else:
            under = machine_marks(fit, self.colours, viewport, shown)
            under += self.settings.marks(fit, viewport)
        pulls = self.pulls if shown.support else None
        name = tr(self.problem.method.vectors.name)
        over = support_rings(inputs, pulls, name=name) if pulls else []
        if shown.mistakes and self.is_wrong.any():
            over.append(crosses(self.inputs, self.is_wrong, viewport))
        return Layers(under, over)

    def outline(self, viewport: Viewport, units: Scaling) -> Floats:
        grid, to_own = viewport.grid(), self.problem.scaling.to_model
        xs, ys = (to_own(units.to_user(np.c_[v, v]))[:, axis] for axis, v in enumerate(grid))
        fields = [decision_grid(machine, xs, ys) for machine in self.machines]
        if isinstance(self.fit, MulticlassFit):
            return borders(self.fit, *grid, fields)
        return Contours(*grid, fields[0]).lines([0])

    def _plane(self, fit: Classifier) -> list[str]:
        """A standardised linear fit, in the data's units."""
        method = self.settings
        if method.weight_count != 3:
            return []
        expanded = in_data_units(method.features(), method.weights(fit), self.problem.scaling)
        if not expanded:
            return []
        b, w1, w2 = (number(value, 4) for value in expanded[1][:, 0])
        return [f"y = {w1} x₁ + {w2} x₂ + {b}".replace("+ −", "− ")]

    def _readout(self, equations: list[Equation]) -> Readout:
        fit, held_out = self.fit, np.flatnonzero(self.problem.points.held_out)
        if isinstance(fit, MulticlassFit):
            count = len(fit.support)
            facts = [self.problem.method.vectors.counted(count)] if count else []
        else:
            facts = self._fit_facts(fit) + self._plane(fit)
        facts.append(counted("{n} mistake", "{n} mistakes", self.mistakes))
        if len(held_out):
            wrong = np.count_nonzero(self.is_wrong[held_out])
            facts.append(tr("{wrong} of {n} held out wrong", wrong=wrong, n=len(held_out)))

        def details(row: int) -> list[str]:
            n = position_among(self.rows, row)
            if n is None or isinstance(fit, MulticlassFit):
                return []
            lines = [f"y(x) = {number(fit.values[n])}"]
            if isinstance(fit, Probabilistic):
                lines.append(f"p(t = +1 | x) = {number(fit.probability(self.inputs[[row]])[0])}")
            return lines + self.problem.method.details(fit, n)

        return Readout(equations, facts, None, details)

    def _own_verdict(self) -> Verdict:
        verdict, rows = super()._own_verdict(), self.rows[witnesses_of(self.fit)]
        if len(rows) == 2 and np.array_equal(*self.inputs[rows]):
            first, second = sorted(rows + 1)
            text = tr("Points {a} and {b} share a place but not a class.", a=first, b=second)
            return Verdict(text, verdict.remedies)
        return verdict
