"""How well classes were assigned: the confusion matrix, and the ROC curve of a score."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from playground.models.arrays import Floats, Indices, Mask


def confusion(true: Indices, assigned: Indices, classes: int) -> Indices:
    """Counts, with a row for each true class and a column for each assigned one."""
    return np.bincount(true * classes + assigned, minlength=classes**2).reshape(classes, classes)


@dataclass(frozen=True, eq=False)
class Roc:
    """Each row of `rates`, false then true positive, is that of "score > threshold"."""

    rates: Floats
    thresholds: Floats
    area: float

    @classmethod
    def of(cls, scores: Floats, is_positive: Mask) -> Self | None:
        """None unless there are both positives and negatives. Equal scores move together."""
        if is_positive.all() or not is_positive.any():
            return None
        levels, level = np.unique(scores, return_inverse=True)
        counts = np.bincount(2 * level + is_positive, minlength=2 * len(levels)).reshape(-1, 2)
        passed = np.vstack([[0, 0], counts[::-1].cumsum(axis=0)])
        rates = passed / passed[-1]
        room = 0.05 * (np.abs(levels).max() or 1.0)
        ends = np.r_[levels[-1] + 2 * room, levels[::-1], levels[0] - 2 * room]
        above, below = ends[:-1], ends[1:]
        middles = (above + below) / 2
        # Between neighbouring floats, the middle may round to the upper one.
        thresholds = np.where(middles < above, middles, below)
        thresholds[np.argmax(np.r_[below[:-1] <= 0, True])] = 0
        area = np.diff(rates[:, 0]) @ (rates[1:, 1] + rates[:-1, 1]) / 2
        return cls(rates, thresholds, float(area))
