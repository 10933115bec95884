"""Cross-validated error over a grid of settings, filled in cell by cell."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, product

import numpy as np

from playground.graphics.coordinates import Scaling
from playground.methods import CSvm, NuSvm
from playground.models.arrays import Mask
from playground.models.class_weights import balanced
from playground.models.kernels import Kernel, PolynomialKernel, RadialKernel
from playground.scene.points import Points
from playground.scene.scene import Problem
from playground.solutions import ClassSolution
from playground.solutions.validation import CrossValidation

# Each runs from the simplest machine to the most flexible.
_CS = (0.01, 0.1, 1.0, 10.0, 100.0, 1e3, 1e4)
_NUS = (0.8, 0.6, 0.4, 0.3, 0.2, 0.1, 0.05)
_OCTAVES = range(1, -7, -1)
_DEGREES = range(1, 8)
_LOPSIDED = 3  # the largest class over the smallest, past which ignoring that one looks good


def strength_of(method: CSvm | NuSvm) -> float:
    return method.C if isinstance(method, CSvm) else method.nu


@dataclass(frozen=True)
class SettingsGrid:
    """A row for each kernel, and a column for each C or ν."""

    kind: type[CSvm | NuSvm]
    strategy: str
    kernels: tuple[Kernel, ...]
    strengths: tuple[float, ...]
    class_weight: str = "none"

    @staticmethod
    def around(method: CSvm | NuSvm, unit: float) -> "SettingsGrid":
        """For data about `unit` across. It is the same whichever cell `method` is in."""
        kernels: tuple[Kernel, ...] = (method.kernel,)
        if isinstance(method.kernel, RadialKernel):
            unit = min(max(unit, 1e-97), 1e99)
            kernels = tuple(type(method.kernel)(unit * 2.0**octave) for octave in _OCTAVES)
        elif isinstance(method.kernel, PolynomialKernel):
            kernels = tuple(PolynomialKernel(degree, method.kernel.offset) for degree in _DEGREES)
        if isinstance(method, NuSvm):
            return SettingsGrid(NuSvm, method.strategy, kernels, _NUS)
        return SettingsGrid(CSvm, method.strategy, kernels, _CS, method.class_weight)

    def method(self, row: int, column: int) -> CSvm | NuSvm:
        kernel, strength = self.kernels[row], self.strengths[column]
        if self.kind is NuSvm:
            return NuSvm(kernel, strength, strategy=self.strategy)
        return CSvm(kernel, strength, self.class_weight, strategy=self.strategy)


class ErrorMap:
    """It outlives a cancelled run, so that the next run goes on from the same cell."""

    def __init__(self, points: Points, scaling: Scaling, grid: SettingsGrid) -> None:
        self.points, self.scaling, self.grid = points, scaling, grid
        self._classes = points.classes[points.training_rows]
        sizes = np.unique(self._classes, return_counts=True)[1]
        # Whether an error is the mean of the classes' own, so that a rare class cannot be ignored.
        self.is_balanced = grid.class_weight != "none" or bool(
            sizes.max() > _LOPSIDED * sizes.min()
        )
        # The share of points that are wrong: NaN until known, and ∞ where a fold has no fit.
        self.errors = np.full((len(grid.kernels), len(grid.strengths)), np.nan)
        # The share of points that are support vectors, over the folds.
        self.supports = np.ones(self.errors.shape)

    def rivals(self) -> Mask:
        """The cells whose errors only chance may have put behind the least."""
        known = np.where(np.isfinite(self.errors), self.errors, np.nan)
        least = known[~np.isnan(known)].min(initial=1)
        # Within two standard errors of a difference between two binomial shares.
        variances = (least * (1 - least) + known * (1 - known)) / len(self._classes)
        if self.is_balanced:
            variances *= np.mean(balanced(self._classes) ** 2)
        return np.asarray(known - least <= 2 * np.sqrt(np.maximum(variances, 0)))

    def best(self) -> tuple[int, int] | None:
        """The (row, column) of a stable machine among the rivals.

        Where nearly every point is a support vector, the balance of the classes alone sets b, and
        one more point can tip it. Cells nearer to that than to the sparsest are passed over.
        """
        if not (alike := self.rivals()).any():
            return None
        stable = alike & (self.supports <= (self.supports[alike].min() + 1) / 2)
        # Of equal errors, the first is the simplest machine's.
        column, row = divmod(int(np.where(stable, self.errors, np.inf).T.argmin()), len(stable))
        return row, column

    def filling(self) -> Iterator["ErrorMap"]:
        problem = Problem(self.points, self.grid.method(0, 0), self.scaling)
        validation = CrossValidation(problem, self.is_balanced)
        rows, columns = (range(count) for count in self.errors.shape)
        # A few cells give a coarse picture. Then each fit starts from its neighbour's in the row:
        # that is quicker than from the neighbour in the column, or from the fit of all the points.
        coarse = list(product(rows[1::3], columns[1::2]))
        starts = {}
        for cell in chain(coarse, product(rows, columns)):
            if np.isnan(self.errors[cell]):
                self._fill(validation, *cell)
                if cell in coarse:
                    starts[cell] = dict(validation.solutions)
                yield self
            elif cell in starts:
                validation.solutions = starts.pop(cell)
        yield self

    def _fill(self, validation: CrossValidation, row: int, column: int) -> None:
        method, last = self.grid.method(row, column), column
        error = validation.error(method)
        if np.isfinite(error):
            folds = (
                each for each in validation.solutions.values() if isinstance(each, ClassSolution)
            )
            pulls = [each for fold in folds if (each := fold.pulls)]
            # Once no multiplier reaches C, a larger C gives the same machines.
            if isinstance(method, CSvm) and not any(each.bounded.any() for each in pulls):
                last = len(self.grid.strengths)
            share = np.mean([len(each.support) / len(each.bounded) for each in pulls])
            self.supports[row, column : last + 1] = share
        self.errors[row, column : last + 1] = error
