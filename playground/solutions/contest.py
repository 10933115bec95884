"""One class against the rest, with a threshold that can be moved, for any classifier."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Self

import numpy as np

from playground.models.arrays import Floats, Indices
from playground.models.fits import decision_grid
from playground.models.multiclass import MulticlassFit
from playground.solutions.classification import ClassSolution

# The lead of a class that wins only on a tie-break.
_NARROWLY = 1e-9


def _leads(fit: MulticlassFit[Any], fields: Sequence[Floats], absent: int = -1) -> Floats:
    """For each class, how far it is ahead of its closest rival, with one class out of the race."""
    leads = np.full((len(fit.classes), *fields[0].shape), np.inf)
    for machine, y in zip(fit.machines, fields, strict=True):
        one, other = machine.positive, machine.negative
        if other is None:
            rivals = (field for k, field in enumerate(fields) if k not in (one, absent))
            leads[one] = y - np.maximum.reduce(list(rivals))
        elif absent not in (one, other):
            leads[one], leads[other] = np.minimum(leads[one], y), np.minimum(leads[other], -y)
    if absent >= 0:
        leads[absent] = -np.inf
    return leads


@dataclass(frozen=True, eq=False)
class Contest:
    """At some places. The score is above zero exactly where the fit itself assigns the class."""

    positive: int
    scores: Floats
    # The class that each place gets if it is not the positive one.
    others: Indices

    def assigned(self, threshold: float) -> Indices:
        return np.where(self.scores > threshold, self.positive, self.others)

    @classmethod
    def _of(
        cls, solution: ClassSolution, positive: int, fields: Sequence[Floats], winners: Indices
    ) -> Self:
        fit, classes = solution.fit, solution.classes
        index, wins = int(classes.searchsorted(positive)), winners == positive
        if isinstance(fit, MulticlassFit):
            scores, next_best = _leads(fit, fields)[index], _leads(fit, fields, index).argmax(0)
        else:
            scores, next_best = fields[0] * (2 * index - 1), np.array(1 - index)
        scores = np.where(wins == (scores > 0), scores, _NARROWLY * wins)
        return cls(positive, scores, np.where(wins, classes[next_best], winners))

    @classmethod
    def at_points(cls, solution: ClassSolution, positive: int) -> Self:
        """For every row of the points."""
        return cls._of(solution, positive, solution.decisions, solution.assigned)

    @classmethod
    def at(cls, solution: ClassSolution, positive: int, inputs: Floats) -> Self:
        fields = [machine.decision(inputs) for machine in solution.machines]
        return cls._of(solution, positive, fields, solution.classify(inputs))

    @classmethod
    def on_grid(cls, solution: ClassSolution, positive: int, xs: Floats, ys: Floats) -> Self:
        if isinstance(solution.fit, MulticlassFit):
            regions = solution.fit.regions(xs, ys)
            return cls._of(solution, positive, regions.fields, solution.classes[regions.winner])
        field = decision_grid(solution.fit, xs, ys)
        return cls._of(solution, positive, [field], solution.class_at(field))
