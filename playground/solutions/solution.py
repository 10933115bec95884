"""What the solutions of both tasks have in common."""

import math
import time
from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Self

import numpy as np

from playground.graphics.coordinates import Scaling
from playground.graphics.figures import Equation
from playground.graphics.layers import Layers
from playground.graphics.viewport import Viewport
from playground.methods import Method, method_choice
from playground.methods.base.verdict import Remedy, Verdict
from playground.models.arrays import Floats, Indices
from playground.models.fits import Evidenced, Fit, Sparse
from playground.models.status import Status
from playground.scene.notices import Notice, applying
from playground.scene.points import Points
from playground.scene.scene import Problem
from playground.solutions.readout import Readout, standardization
from playground.text import number, tr


@dataclass(frozen=True, eq=False)
class Solution(ABC):
    problem: Problem
    # Of every row, in the model's units: (N,) for regression, (N, 2) for classes.
    inputs: Floats
    # Made on the training rows alone.
    fit: Fit
    status: Status
    seconds: float

    @classmethod
    def of(cls, problem: Problem, start: "Solution | None" = None) -> Self:
        began = time.perf_counter()
        method, rows = problem.method, problem.points.training_rows
        inputs = problem.scaling.to_model(problem.points.values[:, : method.inputs])
        inputs = inputs[:, 0] if method.inputs == 1 else inputs
        refusal = Status.TOO_MANY_POINTS if len(rows) > method.most_points else None
        refusal = Status.UNDEFINED if method.fault(inputs) else refusal
        rows = rows[:0] if refusal else rows
        fit = cls._fitted(problem, inputs[rows], rows, start.fit if start else None)
        return cls(problem, inputs, fit, refusal or fit.status, time.perf_counter() - began)

    @classmethod
    @abstractmethod
    def _fitted(cls, problem: Problem, inputs: Floats, rows: Indices, start: object) -> Fit: ...

    @property
    def ok(self) -> bool:
        return self.status == Status.OK

    @property
    def rows(self) -> Indices:
        """The row of the points behind each of the fit's own rows."""
        return self.problem.points.training_rows

    @property
    def training(self) -> Points:
        return self.problem.points.only(self.rows)

    @property
    @abstractmethod
    def targets(self) -> Floats:
        """Of the training rows: values of t, or class numbers."""

    @property
    @abstractmethod
    def settings(self) -> Method[Any]:
        """The method, with whatever was left to the data filled in."""

    @abstractmethod
    def loss_on(self, points: Points) -> float:
        """Summed over any points in the user's units: the squared errors, or the mistakes."""

    def loss(self, rows: Indices) -> float:
        return self.loss_on(self.problem.points.only(rows))

    @abstractmethod
    def as_error(self, mean_loss: float) -> float:
        """As people read it: E_RMS, or a percentage of mistakes."""

    def error_on(self, points: Points | None) -> float:
        """NaN without any points."""
        return self.as_error(self.loss_on(points) / len(points)) if points else math.nan

    @property
    def machines(self) -> Sequence[Fit]:
        """The fit itself, unless it combines several classifiers."""
        return [self.fit]

    @property
    def pulls(self) -> Sparse | None:
        """Which training points count in any machine, if only some do."""
        return self.fit if isinstance(self.fit, Sparse) else None

    @property
    def all_weights(self) -> Floats | None:
        """Those of every machine, with a column for each output, if the method has weights."""
        method = self.settings
        if not method.weight_count:
            return None
        return np.vstack([method.weights(fit) for fit in self.machines])

    @property
    def log_evidence(self) -> float:
        return self.fit.log_evidence if isinstance(self.fit, Evidenced) else math.nan

    @abstractmethod
    def layers(self, viewport: Viewport, shown: Any) -> Layers: ...

    @abstractmethod
    def outline(self, viewport: Viewport, units: Scaling) -> Floats:
        """The bare curves or boundaries, on a canvas whose model's units may be other ones."""

    def readout(self) -> Readout:
        method, scaling = self.problem.method, self.problem.scaling
        own = [equation.under(scaling) for equation in method.equations()]
        equations = [*own, *standardization(scaling, method.inputs)]
        return self._readout(equations) if self.ok else Readout(equations)

    @abstractmethod
    def _readout(self, equations: list[Equation]) -> Readout: ...

    def _fit_facts(self, fit: Fit) -> list[str]:
        facts = []
        if isinstance(fit, Sparse):
            facts.append(self.problem.method.vectors.counted(len(fit.support)))
        if isinstance(fit, Evidenced):
            facts.append(tr("ln evidence = {value}", value=number(fit.log_evidence, 4)))
        return facts + self.problem.method.facts(fit, self.problem.scaling)

    @cached_property
    def verdict(self) -> Verdict | None:
        """Why there is no fit, and what to do about it."""
        method = self.problem.method
        match self.status:
            case Status.OK:
                return None
            case Status.UNDEFINED:
                return Verdict(method.fault(self.inputs) or "")
            case Status.EMPTY if len(self.problem.points):
                return Verdict(tr("Every point is held out, so there is nothing to fit."))
            case Status.EMPTY:
                invitation = tr("Click anywhere to add a point.")
                return Verdict(tr("There are no points."), invitation=invitation)
            case Status.ONE_CLASS:
                invitation = tr(
                    "Now add a point of another class: right-click, or choose the class above."
                )
                return Verdict(tr("All the points are of one class."), invitation=invitation)
            case Status.TOO_MANY_POINTS if len(self.rows) > method.most_points:
                first = method_choice(method.task).kinds[0]
                label = tr("Switch to “{method}”", method=tr(first.title))
                text = tr("This method takes at most {n} points.", n=f"{method.most_points:,}")
                return Verdict(text, [Remedy("switch_method", label, ("method",), first)])
        return self._own_verdict()

    def _own_verdict(self) -> Verdict:
        method = self.problem.method
        verdict = method.verdict(self.status, self.targets)
        is_numerical = self.status in (Status.BEYOND_PRECISION, Status.NOT_CONVERGED)
        if is_numerical and method.needs_standardizing(self.inputs.reshape(-1, method.inputs)):
            standardize = Remedy("standardize", tr("Standardise the inputs"), ("scaling",), True)
            return Verdict(verdict.text, [standardize, *verdict.remedies[:1]])
        return verdict

    @property
    def notice(self) -> Notice | None:
        """The verdict as the window gives it."""
        if (verdict := self.verdict) is None:
            return None
        buttons = [applying(remedy) for remedy in verdict.remedies]
        text = verdict.invitation or verdict.text
        return Notice(self.status, text, buttons, is_problem=not verdict.invitation)
