"""Cross-validation (§1.3)."""

from collections.abc import Iterator

import numpy as np

from playground.models.arrays import Indices, Mask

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
