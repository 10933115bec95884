import numpy as np
import pytest

from playground.models.kernels import GaussianKernel
from playground.models.svm import fit_svm
from playground.models.svm.solver import dual
from tests.models.svm.oracles import assert_optimal


@pytest.fixture
def guesses(monkeypatch):
    """What the interior-point method has offered the solver."""
    offered, from_inside = [], dual.from_inside

    def spy(*arguments):
        offered.append(from_inside(*arguments))
        return offered[-1]

    monkeypatch.setattr(dual, "from_inside", spy)
    return offered


def crowd(noise):
    random = np.random.default_rng(0)
    points = random.uniform(size=(4000, 2)) * (1, 1.4)
    points[0] = 1e6, -1e6
    labels = np.where(points[:, 0] + noise * random.normal(size=4000) > 0.5, 1.0, -1.0)
    return points, labels


def test_overlapping_classes_start_almost_at_their_solution(guesses):
    fit = fit_svm(*crowd(0.5), GaussianKernel(0.09), 10)
    assert_optimal(fit)
    (guess,) = guesses
    assert np.mean((np.abs(guess.multipliers) == 10) != fit.bounded) < 0.05


def test_only_a_change_of_width_starts_from_inside_again(guesses):
    points, labels = crowd(0.5)
    first = fit_svm(points, labels, GaussianKernel(0.09), 10)
    fit_svm(points, labels, GaussianKernel(0.09), 11, first)
    assert len(guesses) == 1
    assert_optimal(fit_svm(points, labels, GaussianKernel(0.085), 10, first))
    assert guesses[1] is not None


def test_classes_that_hardly_overlap_do_without(guesses):
    assert fit_svm(*crowd(0.01), GaussianKernel(0.09), 10).status == "ok"
    assert not any(guesses)
