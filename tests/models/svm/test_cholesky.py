import numpy as np
import pytest

from playground.models.svm.solver.cholesky import KeptFactor, factorised


def definite(size, random):
    factor = random.normal(size=(size, 40))
    return factor @ factor.T + np.eye(size)


@pytest.mark.parametrize("size", [3, 1300])
def test_the_factor_is_numpys_and_needs_only_the_lower_triangle(size):
    matrix = definite(size, np.random.default_rng(size))
    factor = factorised(np.asfortranarray(np.tril(matrix)))
    np.testing.assert_allclose(np.tril(factor), np.linalg.cholesky(matrix), atol=1e-10)


def test_an_indefinite_matrix_has_no_factor():
    with pytest.raises(np.linalg.LinAlgError):
        factorised(np.array([[1.0, 2.0], [2.0, 1.0]]))


def test_a_kept_factor_solves_as_rows_come_and_go_until_too_many_have():
    random = np.random.default_rng(0)
    matrix, added = definite(300, random), random.uniform(0.1, 1, 300)
    chosen = np.arange(300) % 3 > 0
    rows = chosen.nonzero()[0]
    kept = KeptFactor(matrix, rows, added[rows])
    assert not kept.suits(rows, 2 * added[rows])
    for _ in range(8):
        chosen[random.choice(40, 6)] ^= True
        rows, right = chosen.nonzero()[0], random.normal(size=chosen.sum())
        assert kept.suits(rows, added[rows])
        expected = np.linalg.solve((matrix + np.diag(added))[np.ix_(rows, rows)], right)
        np.testing.assert_allclose(kept.solve(rows, added[rows], right), expected, atol=1e-9)
    assert not kept.suits(np.arange(300), added)
