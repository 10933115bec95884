import dataclasses

import pytest

from playground.models.kernels import GaussianKernel
from playground.models.svm import fit_svm
from tests.models.svm.oracles import assert_optimal
from tests.models.svm.samples import moons
from tests.stress.svm_problems import check

# Tiny kernels, margins that close, witnesses at mixed scales, and factors under little damping.
TROUBLESOME = [191, 194, 258, 294, 463, 609, 709, 843, 1627, 1725, 4362, 4422, 5052, 6742, 22096]
# Where the start once decided the verdict, or a w that is nearly zero.
TROUBLESOME += [275, 1683, 1830, 2646, 2981, 2987, 3945, 4083, 5274, 5327, 7163, 8914, 19594]


@pytest.mark.parametrize("seed", [*range(80), *TROUBLESOME])
def test_hard_problem(seed):
    assert check(seed) != "not_converged"


def test_the_checker_notices_multipliers_that_are_slightly_off():
    fit = fit_svm(*moons(30), GaussianKernel(), 10)
    free = fit.support[~fit.bounded[fit.support]]
    multipliers = fit.multipliers.copy()
    multipliers[free[:2]] += 1e-4 * fit.labels[free[:2]] * (1, -1)
    with pytest.raises(AssertionError, match="KKT"):
        assert_optimal(dataclasses.replace(fit, multipliers=multipliers))
