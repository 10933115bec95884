"""A problem with its fit. The window and the command line both solve through here."""

import time
from dataclasses import dataclass
from typing import Any

import numpy as np

from playground.models.arrays import Floats, Indices
from playground.models.status import Status
from playground.models.svm import SvmFit
from playground.scene.methods import SupportVectorRegression, SvmMethod
from playground.scene.scene import Problem


@dataclass(frozen=True, eq=False)
class Solution:
    problem: Problem
    # Of every row, in the model's units: (N,) for regression, (N, 2) for an SVM.
    inputs: Floats
    # One of the fits in `scene.methods`, made on the training rows alone.
    fit: Any
    seconds: float

    @property
    def ok(self) -> bool:
        return bool(self.fit.status == Status.OK)

    @property
    def rows(self) -> Indices:
        """The row of the points behind each of the fit's own rows."""
        return self.problem.points.training_rows

    @property
    def outputs(self) -> list[int]:
        """Which outputs a regression has fitted."""
        return _outputs(self.problem)

    @property
    def classes(self) -> Indices:
        """The classes that an SVM has seen; of two, the first is t = −1."""
        return np.flatnonzero(np.bincount(self.problem.points.classes[self.rows]))

    def curves(self, x: Floats) -> Floats:
        """A regression's predictions, with one column for each of `outputs`."""
        return np.reshape(self.fit.predict(x), (len(x), len(self.outputs)))

    def class_at(self, y: Floats) -> Indices:
        """The class that each value of a two-class machine's y(x) stands for."""
        return self.classes.take((y > 0).astype(np.intp))

    def classify(self, inputs: Floats) -> Indices:
        if isinstance(self.fit, SvmFit):
            return self.class_at(self.fit.decision(inputs))
        return np.asarray(self.fit.predict(inputs))


def _outputs(problem: Problem) -> list[int]:
    if isinstance(problem.method, SupportVectorRegression):
        return [problem.output]
    return list(range(problem.points.values.shape[1] - 1))


def solve(problem: Problem, start: Solution | None = None) -> Solution:
    began = time.perf_counter()
    points, method, rows = problem.points, problem.method, problem.points.training_rows
    earlier = start.fit if start else None
    fit: Any
    if isinstance(method, SvmMethod):
        inputs = problem.scaling.to_model(points.values)
        fit = method.fit(inputs[rows], points.classes[rows].astype(np.intp), earlier)
    else:
        inputs = problem.scaling.to_model(points.values[:, :1])[:, 0]
        targets = points.values[rows, 1:][:, _outputs(problem)]
        fit = method.fit(inputs[rows], targets[:, 0] if targets.shape[1] == 1 else targets, earlier)
    return Solution(problem, inputs, fit, time.perf_counter() - began)
