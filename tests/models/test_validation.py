import numpy as np
import pytest

from playground.models.validation import folds


@pytest.mark.parametrize("sizes", [(3,), (23,), (7, 40), (5, 5, 11)])
def test_each_row_is_tested_once_and_classes_are_spread_evenly(sizes):
    strata = np.random.default_rng(1).permutation(np.repeat(np.arange(len(sizes)), sizes))
    masks = np.array(list(folds(strata)))
    assert (masks.sum(axis=0) == 1).all()
    for k in range(len(sizes)):
        assert np.ptp(masks[:, strata == k].sum(axis=1)) <= 1
