import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

from playground.models.regression import (
    GaussianBasis,
    IdentityBasis,
    PolynomialBasis,
    fit_regression,
    run_lms,
)
from playground.models.status import Status
from tests.models.regression.samples import EVERY_BASIS, GRID, kind, sine, years

ORDERS = ["given", "sorted", "shuffled", "random"]


def plain_loop(design, t, rows, eta, lam=0.0, penalize_bias=True):
    decay = np.full(design.shape[1], eta * lam / len(t))
    decay[0] *= penalize_bias
    path = [np.zeros(design.shape[1])]
    for row in rows:
        w = path[-1]
        path.append(w + eta * (t[row] - w @ design[row]) * design[row] - decay * w)
    return np.array(path)


def rows_used(x, order, steps, seed=0):
    run, rows = None, []
    for step in range(steps + 1):
        upcoming = run and run.next_row
        run = run_lms(x, x, IdentityBasis(), 0.1, step, order=order, seed=seed, start=run)
        assert run.row == upcoming
        rows.append(run.row)
    return rows[1:]


@pytest.mark.parametrize("basis", EVERY_BASIS, ids=kind)
@pytest.mark.parametrize(("lam", "penalize_bias"), [(0, True), (2, True), (2, False), (170, False)])
def test_a_run_equals_the_plain_loop(basis, lam, penalize_bias):
    x, t = sine(17)
    design = basis.design(x)
    run = run_lms(x, t, basis, 0.1, 2501, lam, penalize_bias)
    path = plain_loop(design, t, np.arange(2501) % 17, 0.1, lam, penalize_bias)
    errors = np.sqrt(np.mean((t - path @ design.T) ** 2, axis=1))
    assert (run.status, run.steps) == (Status.OK, 2501)
    assert_allclose(run.history_weights, path[run.history_steps], atol=1e-10)
    assert_allclose(run.history_rms, errors[run.history_steps], atol=1e-10)
    assert_allclose(run.predict(GRID), run.basis.design(GRID) @ path[-1], atol=1e-10)


@pytest.mark.parametrize("order", ORDERS)
def test_the_rows_reported_are_the_rows_used(order):
    x, t = sine(7)
    rows = rows_used(x, order, 70)
    path = plain_loop(GaussianBasis().design(x), t, rows, 0.2)
    assert_allclose(run_lms(x, t, GaussianBasis(), 0.2, 70, order=order).history_weights, path)
    passes = np.reshape(rows, (10, 7))
    assert (np.sort(passes) == np.arange(7)).all() == (order != "random")
    assert (passes == passes[0]).all() == (order in ("given", "sorted"))
    assert (np.diff(x[passes]) > 0).all() == (order == "sorted")
    assert (rows_used(x, order, 14, seed=1) == rows[:14]) == (order in ("given", "sorted"))


@pytest.mark.parametrize("order", ORDERS)
def test_continuing_equals_replaying(order):
    x, t = sine(30)
    arguments = x, np.c_[t, x], GaussianBasis(), 0.1
    run = run_lms(x, -t, GaussianBasis(), 0.1, 1, 0.5, order=order)
    for steps in 0, 1, 63, 64, 65, 1024, 1025, 2049, 2050, 5000, 4999, 9001:
        run = run_lms(*arguments, steps, 0.5, order=order, start=run)
        replay = run_lms(*arguments, steps, 0.5, order=order)
        for name in "weights", "row", "history_steps", "history_weights":
            assert_array_equal(getattr(run, name), getattr(replay, name))
        assert_allclose(run.history_rms, replay.history_rms, rtol=1e-14)
        assert (run.history_steps[0], run.history_steps[-1]) == (0, steps)
        assert min(steps, 512) <= len(run.history_steps) <= 1025
    alone = run_lms(x, t, GaussianBasis(), 0.1, 9001, 0.5, order=order)
    assert_allclose(run.weights[:, 0], alone.weights)


def test_a_long_run_approaches_the_batch_solution():
    x, t = sine(20)
    run = run_lms(x, t, GaussianBasis(5), 0.002, 100_000, lam=0.5, order="shuffled")
    assert_allclose(run.weights, fit_regression(x, t, GaussianBasis(5), 0.5).weights, atol=0.005)


def test_many_points():
    x, t = sine(9000)
    path = plain_loop(GaussianBasis().design(x), t, range(200), 0.1)
    assert_allclose(run_lms(x, t, GaussianBasis(), 0.1, 200).weights, path[-1])


@pytest.mark.parametrize(
    ("points", "basis", "eta", "lam"),
    [
        (sine(10), GaussianBasis(), 0.9, 0),
        (sine(10), GaussianBasis(), 1e30, 0),
        (sine(10), GaussianBasis(), 1, 1e9),
        (years(), PolynomialBasis(20), 0.1, 0),
    ],
)
def test_divergence_stops_the_run_and_offers_a_stable_rate(points, basis, eta, lam):
    x, t = points
    run = run_lms(x, t, basis, eta, 5000, lam)
    assert run.status is Status.DIVERGED
    assert run.history_steps[-1] == run.steps < 5000
    path = plain_loop(basis.design(x), t, np.arange(run.steps + 1) % len(x), eta, lam)
    assert_allclose(run.weights, path[-2], rtol=1e-8)
    assert run.history_rms.max() < 1e6 and np.abs(basis.design(x) @ path[-1]).max() > 1e5
    assert run_lms(x, t, basis, eta, 6000, lam, start=run).steps == run.steps
    stable = run_lms(x, t, basis, run.stable_eta, 5000, lam)
    assert stable.status is Status.OK
    assert stable.history_rms.max() < 3


def test_no_points():
    run = run_lms([], [], GaussianBasis(), 0.1, 10)
    assert (run.status, run.steps, run.row, run.next_row) == (Status.EMPTY, 0, None, None)
    assert not run.predict(GRID).any()


@pytest.mark.parametrize(
    "wrong", [{"eta": 0}, {"steps": 1_000_001}, {"steps": -1}, {"order": "any"}, {"seed": -1}]
)
def test_invalid_arguments_are_named(wrong):
    with pytest.raises(ValueError, match=f"^{next(iter(wrong))} must"):
        run_lms([0], [1], IdentityBasis(), **{"eta": 0.1, "steps": 1} | wrong)
