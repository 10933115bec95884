"""Cross-validation (§1.3)."""

from collections.abc import Callable, Iterator

import numpy as np

from playground.models.arrays import Floats, Indices, Mask

FOLDS = 5


def folds(strata: Indices) -> Iterator[Mask]:
    """The test rows of each fold, with every stratum (class) spread evenly over them.

    The split depends on no coordinate, so it stays put while a point is dragged.
    """
    shuffled = np.random.default_rng(0).permutation(len(strata))
    order = shuffled[np.argsort(strata[shuffled], kind="stable")]
    fold = np.empty(len(strata), np.intp)
    fold[order] = np.arange(len(strata)) % FOLDS
    for k in range(min(FOLDS, len(strata))):
        yield fold == k


def cross_validate(strata: Indices, loss: Callable[[int, Mask], Floats | float]) -> Floats:
    """The mean loss of a point that is left out, for one model or for many at once.

    `loss(fold, rows)` fits without those rows, and sums over them.
    """
    total = np.zeros(())
    for fold, left_out in enumerate(folds(strata)):
        total = total + loss(fold, left_out)
        # The other folds cannot mend a fit that failed.
        if not np.isfinite(total).any():
            break
    return total / len(strata)
