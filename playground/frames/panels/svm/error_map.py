"""Cross-validated error over a grid of settings, filled in cell by cell."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from playground.frames.solution import Solution, solve
from playground.models.svm import GaussianKernel, Kernel, PolynomialKernel, SvmFit
from playground.models.validation import folds
from playground.scene.methods import CSvm, NuSvm, SvmMethod
from playground.scene.points import Points
from playground.scene.scene import Problem
from playground.scene.view import Scaling

# Each runs from the simplest machine to the most flexible.
_CS = (0.01, 0.1, 1.0, 10.0, 100.0, 1e3, 1e4)
_NUS = (0.8, 0.6, 0.4, 0.3, 0.2, 0.1, 0.05)
_OCTAVES = range(1, -7, -1)
_DEGREES = range(1, 8)


def strength_of(method: SvmMethod) -> float:
    return method.C if isinstance(method, CSvm) else method.nu


@dataclass(frozen=True)
class Grid:
    """A row for each kernel, and a column for each C or ν."""

    kind: type[CSvm | NuSvm]
    strategy: str
    kernels: tuple[Kernel, ...]
    strengths: tuple[float, ...]

    @staticmethod
    def around(method: SvmMethod, unit: float) -> "Grid":
        """For data about `unit` across. It is the same whichever cell `method` is in."""
        kernels: tuple[Kernel, ...] = (method.kernel,)
        if isinstance(method.kernel, GaussianKernel):
            unit = min(max(unit, 1e-97), 1e99)
            kernels = tuple(GaussianKernel(unit * 2.0**octave) for octave in _OCTAVES)
        elif isinstance(method.kernel, PolynomialKernel):
            kernels = tuple(PolynomialKernel(degree, method.kernel.offset) for degree in _DEGREES)
        return Grid(type(method), method.strategy, kernels, _CS if type(method) is CSvm else _NUS)

    @staticmethod
    def only(method: SvmMethod) -> "Grid":
        return Grid(type(method), method.strategy, (method.kernel,), (strength_of(method),))

    def method(self, row: int, column: int) -> SvmMethod:
        return self.kind(self.kernels[row], self.strengths[column], self.strategy)


class ErrorMap:
    """It outlives a cancelled run, so that the next run goes on from the same cell."""

    def __init__(self, points: Points, scaling: Scaling, grid: Grid) -> None:
        self.points, self.scaling, self.grid = points, scaling, grid
        # The share of points that are wrong: NaN until known, and ∞ where a fold has no fit.
        self.errors = np.full((len(grid.kernels), len(grid.strengths)), np.nan)

    def best(self) -> tuple[int, int] | None:
        """The (row, column) of least error; among equals, that of the simplest machine."""
        known = np.where(np.isfinite(self.errors), self.errors, np.inf)
        column, row = divmod(int(known.T.argmin()), len(known))
        return (row, column) if np.isfinite(known[row, column]) else None

    def filling(self) -> Iterator["ErrorMap"]:
        training = self.points.only(self.points.training_rows)
        tests = folds(training.classes.astype(np.intp))
        splits = [Points(training.values, training.classes, test) for test in tests]
        starts: list[Solution | None] = [None] * len(splits)
        # Once no multiplier reaches C, a larger C gives the same machine and the same mistakes.
        settled: dict[tuple[int, int], int] = {}
        rows = range(len(self.grid.kernels))
        for column in range(len(self.grid.strengths)):
            # To and fro, so that each fit starts from its neighbour's.
            for row in rows[:: -1 if column % 2 else 1]:
                if not np.isnan(self.errors[row, column]):
                    continue
                wrong, method = 0.0, self.grid.method(row, column)
                for fold, split in enumerate(splits):
                    if (row, fold) in settled:
                        wrong += settled[row, fold]
                        continue
                    solution = solve(Problem(split, method, self.scaling), starts[fold])
                    if not solution.ok:
                        wrong = np.inf
                        break
                    starts[fold], mistakes = solution, _mistakes(solution)
                    wrong += mistakes
                    if isinstance(method, CSvm) and not _reaches_bound(solution):
                        settled[row, fold] = mistakes
                self.errors[row, column] = wrong / len(training)
                yield self
        yield self


def _mistakes(solution: Solution) -> int:
    points = solution.problem.points
    guesses = solution.classify(solution.inputs[points.held_out])
    return int(np.count_nonzero(guesses != points.classes[points.held_out]))


def _reaches_bound(solution: Solution) -> bool:
    fit = solution.fit
    fits = [fit] if isinstance(fit, SvmFit) else [machine.fit for machine in fit.machines]
    return any(each.bounded.any() for each in fits)
