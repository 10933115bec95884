"""Branch and bound over all lines, for the least error under a Parzen density.

A line is (angle, bias), and the points lie in the unit disc. Moving a line within a box of those
two numbers changes a point's distance by a known amount at most, which bounds the box's error.
"""

from dataclasses import dataclass
from functools import cache

import numpy as np

from playground.models.arrays import Floats, Indices
from playground.models.runtime import checkpoint

_TAIL = 8.5  # in σ: beyond it a point's error is 0 or 1 to the last digit
_STEPS = 512  # of the table of errors, to each σ
_FINEST = 1e-13  # the smallest box
_MOST_BOXES = 3000
_BATCH_ENTRIES = 30_000
_CHILDREN = np.array([[0, 0], [0, 1], [1, 0], [1, 1]])


@cache
def _error_table() -> Floats:
    from scipy.special import ndtr

    return np.asarray(ndtr(_TAIL - (np.arange(int(2 * _TAIL * _STEPS) + 1) + 0.5) / _STEPS))


@dataclass(frozen=True, eq=False)
class Cloud:
    """Distinct points in the unit disc, each with a label and the count that it stands for."""

    points: Floats
    labels: Floats
    counts: Floats
    sigma: float

    def distances(self, angle: float, bias: float) -> Floats:
        """tₙy(xₙ)."""
        along: Floats = self.points @ np.array([np.cos(angle), np.sin(angle)])
        return self.labels * (along + bias)

    @property
    def error_without_line(self) -> float:
        """Of calling everything the larger class."""
        return float(self.counts.sum() - abs(self.counts @ self.labels)) / 2


def promising_lines(cloud: Cloud) -> list[tuple[float, float]]:
    """Lines from which descent reaches the least error, the likeliest first."""
    reach = 1 + _TAIL * cloud.sigma / 2
    size = np.array([2 * np.pi / 16, 2 * reach / 8])
    boxes = np.indices((16, 8)).reshape(2, -1).T
    terms = np.vstack(
        [*(cloud.points.T * cloud.labels), cloud.labels, np.hypot(*cloud.points.T), cloud.labels**2]
    )
    counts, settled = cloud.counts, 0.0
    least, best = cloud.error_without_line, []
    while True:
        lines = (boxes + 0.5) * size - (0, reach)
        # A row times `terms` gives the points' distances, in steps of the table.
        rows = np.zeros((len(lines), 5))
        rows[:, 0], rows[:, 1], rows[:, 2] = np.cos(lines[:, 0]), np.sin(lines[:, 0]), lines[:, 1]
        rows *= _STEPS / cloud.sigma
        rows[:, 4] = _TAIL * _STEPS
        slack = np.array([0, 0, 0, *(size / 2 * _STEPS / cloud.sigma)])
        if last := size.max() <= max(1.2 * cloud.sigma, _FINEST):
            bounds = np.full(len(rows), -np.inf)
        else:
            bounds = settled + _errors(rows + slack, terms, counts)
        alive = (bounds < least - 1e-9).nonzero()[0]
        errors = settled + _errors(rows[alive], terms, counts)
        if len(alive) and errors.min() < least:
            least, best = errors.min(), [tuple(lines[alive[errors.argmin()]])]
        # Below one half every point is on its own side, and there the problem is convex.
        if least < 0.45:
            return best
        if last:
            lowest = _local_minima(boxes, errors, round(2 * np.pi / size[0]))
            # How far the error can fall between the centres of boxes, from its curvature.
            near = _errors(rows[lowest] - slack, terms, counts) + _errors(
                rows[lowest] + slack, terms, counts
            )
            depth = np.abs(near - 2 * (errors[lowest] - settled)) + 0.05 * np.sqrt(errors[lowest])
            found = [tuple(line) for line in lines[lowest[errors[lowest] - depth <= least]][:6]]
            return found if errors.min() <= least else best + found
        kept = bounds[alive] < least - 1e-9
        alive = alive[kept][np.argsort((bounds[alive] + errors)[kept])[:_MOST_BOXES]]
        if not len(alive):
            return best
        if len(counts) > 500:
            wrong, open_ = _decided(rows[alive], slack, terms)
            settled += float(counts @ wrong)
            terms, counts = terms[:, open_], counts[open_]
        boxes = (2 * boxes[alive, None] + _CHILDREN).reshape(-1, 2)
        size = size / 2


def _batches(rows: Floats, terms: Floats) -> list[slice]:
    height = max(1, _BATCH_ENTRIES // max(terms.shape[1], 1))
    return [slice(first, first + height) for first in range(0, len(rows), height)]


def _errors(rows: Floats, terms: Floats, counts: Floats) -> Floats:
    table = _error_table()
    errors = np.empty(len(rows))
    for batch in _batches(rows, terms):
        checkpoint()
        steps = rows[batch] @ terms
        errors[batch] = (
            table.take(steps.clip(0, len(table) - 1, out=steps).astype(np.intp)) @ counts
        )
    return errors


def _decided(rows: Floats, slack: Floats, terms: Floats) -> tuple[Floats, Indices]:
    """Which points all these boxes get wrong, and which are neither that nor always right."""
    low, high = np.full(terms.shape[1], np.inf), np.full(terms.shape[1], -np.inf)
    for batch in _batches(rows, terms):
        checkpoint()
        steps = rows[batch] @ terms
        low, high = np.minimum(low, steps.min(axis=0)), np.maximum(high, steps.max(axis=0))
    wrong = high + slack @ terms < 0
    return 1.0 * wrong, (~wrong & (low - slack @ terms < 2 * _TAIL * _STEPS)).nonzero()[0]


def _local_minima(boxes: Indices, errors: Floats, angles: int) -> Indices:
    """The best few boxes that have no better neighbour, the best first."""
    order: Indices = errors.argsort()[:96]
    turns, shifts = (np.abs(axis[:, None] - axis) for axis in boxes[order].T)
    touching = (np.minimum(turns, angles - turns) <= 1) & (shifts <= 1)
    return order.compress(touching.argmax(axis=1) == np.arange(len(order)))
