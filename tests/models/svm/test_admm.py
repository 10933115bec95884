"""A poor start costs only time, so no test of a fit would notice one."""

import numpy as np
import pytest

from playground import ExponentialKernel, GaussianKernel, fit_svm, fit_svr
from playground.models.svm.solver.admm import admm_start
from tests.models.svm.samples import moons, wave


@pytest.mark.parametrize(
    "kernel", [GaussianKernel(0.02), GaussianKernel(0.4), ExponentialKernel(0.5)], ids=repr
)
@pytest.mark.parametrize("offset", [0, 1e7])
def test_the_start_finds_nearly_all_the_multipliers_at_their_bounds(kernel, offset):
    (points, labels), (x, t) = moons(600), wave(300)
    classifier = fit_svm(points + offset, labels, kernel, 3, class_weight={1: 2})
    for fit in (classifier, fit_svr(x + offset, t, kernel, 1, 0.1)):
        problem, exact = fit._solution.problem, fit._solution.multipliers
        guess = admm_start(problem).multipliers
        for bound in (problem.lower, problem.upper):
            assert np.mean((guess == bound) == (exact == bound)) > 0.93
