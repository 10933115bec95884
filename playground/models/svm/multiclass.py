"""Several classes from two-class machines (§7.1.3)."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from playground.models.arrays import Floats, Indices, Mask, frozen
from playground.models.runtime import checkpoint, one_blas_thread
from playground.models.status import Status
from playground.models.svm.classifier import SvmFit, fit_nu_svm, fit_svm
from playground.models.svm.inputs import check_one_each, checked_grid, checked_points
from playground.models.svm.kernels import Kernel
from playground.models.svm.settings import (
    C_PARAMETER,
    KERNEL_PARAMETER,
    NU_PARAMETER,
    STRATEGY_PARAMETER,
)
from playground.text import tr

MOST_CLASSES = 6


@dataclass(frozen=True, eq=False)
class Machine:
    """`positive` and `negative` index the classes; a negative of None is all the rest."""

    positive: int
    negative: int | None
    rows: Indices  # of the points that it was fitted to
    fit: SvmFit


@dataclass(frozen=True, eq=False)
class Regions:
    winner: Indices  # the index of a class, or −1 without a solution
    ambiguous: Mask  # the votes tie, or none or several of the classes claim the place
    fields: tuple[Floats, ...]  # each machine's y(x)


@dataclass(frozen=True, eq=False, kw_only=True)
class MulticlassFit:
    status: Status
    points: Floats
    classes: NDArray[Any]  # sorted
    strategy: str
    machines: tuple[Machine, ...]
    support: Indices  # the rows that support any machine
    witnesses: Indices  # of the machine that gave the status

    @cached_property
    def predictions(self) -> NDArray[Any]:
        """The class predicted for each training point."""
        return frozen(self.predict(self.points))

    @one_blas_thread
    def predict(self, points: ArrayLike) -> NDArray[Any]:
        """A class for each point; None for each unless the status is `ok`."""
        rows = checked_points(points, self.points.shape[1])
        if self.status is not Status.OK:
            return np.full(len(rows), None)
        winner, _ = self._election([machine.fit.decision(rows) for machine in self.machines])
        return self.classes[winner]

    @one_blas_thread
    def regions(self, xs: ArrayLike, ys: ArrayLike) -> Regions:
        """Which class holds each place of a grid with the shape (len(ys), len(xs))."""
        across, up = checked_grid(self.points, xs, ys)
        fields = tuple(frozen(machine.fit.decision_grid(across, up)) for machine in self.machines)
        if self.status is Status.OK:
            winner, ambiguous = self._election(fields)
        else:
            winner = np.full((len(up), len(across)), -1)
            ambiguous = np.zeros(winner.shape, bool)
        return Regions(frozen(winner), frozen(ambiguous), fields)

    def _election(self, fields: Sequence[Floats]) -> tuple[Indices, Mask]:
        """Most votes win. Among equals, the largest sum of y in a class's favour does."""
        votes = np.zeros((len(self.classes), *fields[0].shape), np.int8)
        for machine, values in zip(self.machines, fields, strict=True):
            checkpoint()
            claimed = values > 0
            votes[machine.positive] += claimed
            if machine.negative is not None:
                votes[machine.negative] += ~claimed
        leading = votes == votes.max(axis=0)
        ambiguous = leading.sum(axis=0, dtype=np.int8) > 1
        winner = np.zeros(ambiguous.shape, np.intp)
        for index in range(1, len(votes)):
            winner[leading[index]] = index
        favour = np.zeros((len(votes), np.count_nonzero(ambiguous)))
        for machine, values in zip(self.machines, fields, strict=True):
            favour[machine.positive] += values[ambiguous]
            if machine.negative is not None:
                favour[machine.negative] -= values[ambiguous]
        winner[ambiguous] = np.where(leading[:, ambiguous], favour, -np.inf).argmax(axis=0)
        return winner, ambiguous


@one_blas_thread
def fit_multiclass(
    points: ArrayLike,
    labels: ArrayLike,
    kernel: Kernel,
    C: float = 1.0,
    nu: float | None = None,
    strategy: str = "one_vs_one",
    start: object = None,
) -> MulticlassFit:
    """Machines for up to six classes: ν-SVMs if `nu` is given, and otherwise with the bound C.

    One against one, the class that sorts first in each pair is t = −1.
    """
    points = checked_points(points)
    classes, indices = _classes(labels, len(points))
    KERNEL_PARAMETER.checked("kernel", kernel)
    C_PARAMETER.checked("C", C)
    STRATEGY_PARAMETER.checked("strategy", strategy)
    if nu is not None:
        NU_PARAMETER.checked("nu", nu)

    earlier = _fits_by_classes(start)
    machines = []
    for positive, negative in _contests(len(classes), strategy):
        checkpoint()
        rows = np.arange(len(points))
        if negative is not None:
            rows = rows[(indices == positive) | (indices == negative)]
        own, signs = points.take(rows, axis=0), 2.0 * (indices[rows] == positive) - 1
        fit = earlier.get(_names(classes, positive, negative))
        if fit is None or not _answers(fit, own, signs, kernel, C, nu):
            if nu is None:
                fit = fit_svm(own, signs, kernel, C, fit)
            else:
                fit = fit_nu_svm(own, signs, kernel, nu, fit)
        machines.append(Machine(positive, negative, frozen(rows), fit))

    status = Status.OK if machines else Status.ONE_CLASS if len(points) else Status.EMPTY
    supports = np.zeros(len(points), bool)
    witnesses = np.empty(0, np.intp)
    if failed := next((each for each in machines if each.fit.status is not Status.OK), None):
        status, witnesses = failed.fit.status, failed.rows[failed.fit.witnesses]
    else:
        for machine in machines:
            supports[machine.rows[machine.fit.support]] = True
    return MulticlassFit(
        status=status,
        points=points,
        classes=frozen(classes),
        strategy=strategy,
        machines=tuple(machines),
        support=frozen(supports.nonzero()[0]),
        witnesses=frozen(witnesses),
    )


def _classes(labels: ArrayLike, count: int) -> tuple[NDArray[Any], Indices]:
    array = np.asarray(labels)
    check_one_each("labels", array.shape, count)
    try:
        classes = np.unique(array)
    except TypeError:
        raise ValueError(tr("labels must be values that can be sorted.")) from None
    if (classes != classes).any():
        raise ValueError(tr("labels must not hold NaN."))
    if len(classes) > MOST_CLASSES:
        raise ValueError(
            tr(
                "There are {count} classes, and at most {most} are allowed.",
                count=len(classes),
                most=MOST_CLASSES,
            )
        )
    return classes, classes.searchsorted(array)


def _contests(count: int, strategy: str) -> list[tuple[int, int | None]]:
    if strategy == "one_vs_rest" and count > 1:
        return [(index, None) for index in range(count)]
    return [(second, first) for first, second in combinations(range(count), 2)]


def _names(classes: NDArray[Any], positive: int, negative: int | None) -> tuple[str, ...]:
    return tuple(str(classes[index]) for index in (positive, negative) if index is not None)


def _fits_by_classes(start: object) -> dict[tuple[str, ...], SvmFit]:
    if not isinstance(start, MulticlassFit):
        return {}
    return {
        _names(start.classes, each.positive, each.negative): each.fit for each in start.machines
    }


def _answers(
    fit: SvmFit, points: Floats, labels: Floats, kernel: Kernel, C: float, nu: float | None
) -> bool:
    """Whether an earlier fit is of exactly this problem."""
    return (
        (fit.kernel, fit.nu) == (kernel, nu)
        and (nu is not None or fit.C == C)
        and np.array_equal(fit.points, points)
        and np.array_equal(fit.labels, labels)
    )
