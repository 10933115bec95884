"""Probabilities from the y of a machine that has none (7.43)."""

import numpy as np
from numpy.typing import ArrayLike

from playground.models.arrays import Floats, finite
from playground.models.inputs import checked_labels
from playground.models.logistic.newton import AIM, MOST_STEPS, SHORT
from playground.models.runtime import numerical
from playground.models.sigmoid import logistic_error, sigmoid


@numerical
def fit_platt(values: ArrayLike, labels: ArrayLike) -> tuple[float, float]:
    """A and B of σ(Ay + B) (7.43), for values of y at points that the machine has not seen.

    As Platt proposed, the targets are drawn in from 0 and 1 by Laplace's rule of succession, so
    that there is an answer even where y parts the classes.
    """
    y = finite("values", values)
    labels = checked_labels(labels, len(y))
    sizes = np.where(labels > 0, np.count_nonzero(labels > 0), np.count_nonzero(labels < 0))
    targets = 0.5 + labels * sizes / (2 * sizes + 4)
    centre, spread = float(y.mean()), float(y.std()) or 1.0
    columns, best = np.c_[(y - centre) / spread, np.ones(len(y))], np.zeros(2)

    def error(unknowns: Floats) -> float:
        return logistic_error(columns @ unknowns) + float((1 - targets) @ columns @ unknowns)

    for _ in range(MOST_STEPS):
        p = sigmoid(columns @ best)
        step = np.linalg.lstsq((columns.T * (p * (1 - p))) @ columns, (targets - p) @ columns)[0]
        while np.abs(columns @ step).max() > SHORT and error(best + step) > error(best):
            step /= 2
        best += step
        if np.abs(step).max() <= AIM:
            break
    return float(best[0] / spread), float(best[1] - best[0] * centre / spread)
