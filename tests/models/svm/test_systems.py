import numpy as np
import pytest

from playground.models.svm.solver.systems import Factored, Whole


@pytest.mark.parametrize("size", [5, 150, 1000])
@pytest.mark.parametrize("groups", [1, 2])
@pytest.mark.parametrize("factored", [False, True])
def test_every_way_of_solving_satisfies_the_bordered_equations(size, groups, factored):
    random = np.random.default_rng(size)
    factor = random.normal(size=(size + 10, 90))
    members = np.eye(groups)[:, np.arange(size + 10) % groups]
    system = Factored(factor, members) if factored else Whole.of_features(factor, members)
    edge = system.scale * members
    matrix = np.block([[factor @ factor.T, edge.T], [edge, np.zeros((groups, groups))]])
    rows = np.arange(10, size + 10 + groups)
    added = np.append(0.01 * system.diagonal, np.zeros(groups))
    right = random.normal(size=len(rows))
    step = np.append(np.zeros(10), system.solve(rows, added, right))
    np.testing.assert_allclose((matrix @ step)[rows] + added[rows] * step[rows], right, atol=1e-8)
    np.testing.assert_allclose(system.times(step), matrix @ step, atol=1e-8)
