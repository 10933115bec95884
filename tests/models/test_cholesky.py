import numpy as np
import pytest

from playground.models.cholesky import Band, Cholesky, KeptFactor


def definite(size, random):
    factor = random.normal(size=(size, 40))
    return factor @ factor.T + np.eye(size)


def blocks(matrix):
    return lambda rows, columns: matrix[np.ix_(rows, columns)]


@pytest.mark.parametrize("size", [3, 700])
def test_the_factor_is_numpys(size):
    matrix = definite(size, np.random.default_rng(size))
    factor = Cholesky.of(matrix, np.ones(size))
    expected = np.linalg.cholesky(matrix + np.eye(size))
    np.testing.assert_allclose(factor.forward(expected), np.eye(size), atol=1e-10)


@pytest.mark.parametrize("reach", [0.001, 0.07, 2])
def test_a_band_solves_as_the_whole_matrix_does_and_reads_little_else(reach):
    random = np.random.default_rng(0)
    points, right = random.uniform(size=(900, 2)) * (0.1, 1), random.normal(size=900)
    matrix = np.maximum(1 - np.abs(points[:, 1:] - points[:, 1]) / reach, 0)
    order, ends = Band(points, reach).of(np.arange(900))
    read = []

    def block(rows, columns):
        read.append(len(rows) * len(columns))
        return blocks(matrix)(rows, columns)

    solved = Cholesky(block, order, np.ones(900), ends).solve(right[order])
    np.testing.assert_allclose(solved, np.linalg.solve(matrix + np.eye(900), right)[order])
    assert sum(read) < 900 * (900 * reach + 100)


def test_an_indefinite_matrix_has_no_factor():
    with pytest.raises(np.linalg.LinAlgError):
        Cholesky.of(np.array([[1.0, 2.0], [2.0, 1.0]]), np.zeros(2))


def test_a_kept_factor_solves_as_rows_come_and_go_until_too_many_have():
    random = np.random.default_rng(0)
    matrix, added = definite(300, random), random.uniform(0.1, 1, 300)
    chosen = np.arange(300) % 3 > 0
    rows = chosen.nonzero()[0]
    kept = KeptFactor(blocks(matrix), rows, added, None)
    assert kept.solve(rows, 2 * added, np.ones(len(rows))) is None
    for _ in range(8):
        chosen[random.choice(40, 6)] ^= True
        rows, right = chosen.nonzero()[0], random.normal(size=chosen.sum())
        expected = np.linalg.solve((matrix + np.diag(added))[np.ix_(rows, rows)], right)
        np.testing.assert_allclose(kept.solve(rows, added, right), expected, atol=1e-9)
    assert kept.solve(np.arange(300), added, np.ones(300)) is None
