"""Several classes from any two-class method (§7.1.3)."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import combinations
from typing import Any, Generic, TypeVar

import numpy as np
from numpy.typing import ArrayLike, NDArray

from playground.limits import MAX_CLASSES
from playground.models.arrays import Floats, Indices, Mask, frozen
from playground.models.class_weights import ClassWeight, point_weights
from playground.models.fits import Classifier, Sparse, decision_grid, witnesses_of
from playground.models.inputs import check_one_each, checked_grid, checked_points
from playground.models.parameters import Choice
from playground.models.runtime import checkpoint, one_blas_thread
from playground.models.status import Status
from playground.text import tr, translatable

C = TypeVar("C", bound=Classifier)

_TIE = 1e-9  # of the largest y at a machine's points: what a solver's start may change

STRATEGY_PARAMETER = Choice(
    translatable("Several classes"),
    translatable("How two-class machines are combined."),
    {
        "one_vs_one": translatable("One against one"),
        "one_vs_rest": translatable("One against the rest"),
    },
)


@dataclass(frozen=True, eq=False)
class Machine(Generic[C]):
    """`positive` and `negative` index the classes; a negative of None is all the rest."""

    positive: int
    negative: int | None
    rows: Indices  # of the points that it was fitted to
    labels: Floats  # theirs, ±1
    fit: C
    weights: Floats | None = None  # theirs, if the classes have any

    @cached_property
    def tie(self) -> float:
        """The size of a y that is zero but for rounding."""
        return _TIE * float(np.abs(self.fit.values).max())

    def vote(self, y: float) -> int:
        """+1 for the positive class, −1 against it, and 0 for an abstention."""
        return int(y > self.tie) - int(y < -self.tie)


@dataclass(frozen=True, eq=False)
class Regions:
    winner: Indices  # the index of a class, or −1 without a solution
    ambiguous: Mask  # the votes tie, or none or several of the classes claim the place
    fields: tuple[Floats, ...]  # each machine's y(x)


@dataclass(frozen=True, eq=False, kw_only=True)
class MulticlassFit(Generic[C]):
    status: Status
    points: Floats
    classes: NDArray[Any]  # sorted
    strategy: str
    machines: tuple[Machine[C], ...]
    support: Indices  # the rows that support any machine
    witnesses: Indices  # of the machine that gave the status
    _fit_two: object = field(repr=False)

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
        fields = tuple(frozen(decision_grid(machine.fit, across, up)) for machine in self.machines)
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
            votes[machine.positive] += values > machine.tie
            if machine.negative is not None:
                votes[machine.negative] += values < -machine.tie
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
        favour[~leading[:, ambiguous]] = -np.inf
        tie = max(machine.tie for machine in self.machines)
        winner[ambiguous] = (favour >= favour.max(axis=0) - tie).argmax(axis=0)
        return winner, ambiguous


@one_blas_thread
def combine_classifiers(
    points: ArrayLike,
    labels: ArrayLike,
    fit_two: Callable[..., C],
    strategy: str = "one_vs_one",
    start: object = None,
    *,
    class_weight: ClassWeight = None,
) -> MulticlassFit[C]:
    """Machines for up to six classes, each made by `fit_two(points, labels ±1, start)`.

    One against one, the class that sorts first in each pair is t = −1. With a `class_weight`,
    `fit_two` also gets its points' weights, which are reckoned from all the classes.
    """
    points = checked_points(points)
    classes, indices = _classes(labels, len(points))
    STRATEGY_PARAMETER.checked("strategy", strategy)
    weights = point_weights(classes[indices], class_weight)
    earlier = _machines_by_classes(start)
    machines = []
    for positive, negative in _contests(len(classes), strategy):
        checkpoint()
        rows = np.arange(len(points))
        if negative is not None:
            rows = rows[(indices == positive) | (indices == negative)]
        own, signs = points.take(rows, axis=0), 2.0 * (indices[rows] == positive) - 1
        weighted = [] if weights is None else [frozen(weights[rows])]
        old = earlier.get(_names(classes, positive, negative))
        is_unchanged = (
            old is not None
            and isinstance(start, MulticlassFit)
            and start._fit_two == fit_two
            and np.array_equal(old.labels, signs)
            and np.array_equal([] if old.weights is None else [old.weights], weighted)
            and np.array_equal(start.points.take(old.rows, axis=0), own)
        )
        fit = old.fit if old and is_unchanged else fit_two(own, signs, old and old.fit, *weighted)
        machines.append(Machine(positive, negative, frozen(rows), frozen(signs), fit, *weighted))

    status = Status.OK if machines else Status.ONE_CLASS if len(points) else Status.EMPTY
    supports = np.zeros(len(points), bool)
    witnesses = np.empty(0, np.intp)
    if failed := next((each for each in machines if each.fit.status is not Status.OK), None):
        status, witnesses = failed.fit.status, failed.rows[witnesses_of(failed.fit)]
    else:
        for machine in machines:
            if isinstance(machine.fit, Sparse):
                supports[machine.rows[machine.fit.support]] = True
    return MulticlassFit(
        status=status,
        points=points,
        classes=frozen(classes),
        strategy=strategy,
        machines=tuple(machines),
        support=frozen(supports.nonzero()[0]),
        witnesses=frozen(witnesses),
        _fit_two=fit_two,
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
    if len(classes) > MAX_CLASSES:
        raise ValueError(
            tr(
                "There are {count} classes, and at most {most} are allowed.",
                count=len(classes),
                most=MAX_CLASSES,
            )
        )
    return classes, classes.searchsorted(array)


def _contests(count: int, strategy: str) -> list[tuple[int, int | None]]:
    if strategy == "one_vs_rest" and count > 1:
        return [(index, None) for index in range(count)]
    return [(second, first) for first, second in combinations(range(count), 2)]


def _names(classes: NDArray[Any], positive: int, negative: int | None) -> tuple[str, ...]:
    return tuple(str(classes[index]) for index in (positive, negative) if index is not None)


def _machines_by_classes(start: object) -> dict[tuple[str, ...], Machine[Any]]:
    if not isinstance(start, MulticlassFit):
        return {}
    return {_names(start.classes, each.positive, each.negative): each for each in start.machines}
