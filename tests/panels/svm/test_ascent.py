import math

import numpy as np
import pytest

from playground import GaussianKernel, LinearKernel, PolynomialKernel, fit_svm
from playground.models.svm.teaching.ascent import ascend
from tests.panels.svm.duals import GRAM, HARD_LINE, MOONS, OPTIMUM, THREE, A, T, X
from tests.scenes import labelled, real_rows, sampled, sheet_of, svm, value_in
from tests.user import wait_until


def test_each_step_moves_one_pair_uphill_and_the_last_is_the_optimum():
    run = ascend(X, T, GaussianKernel(1.0), 5)
    for change, pair in zip(np.diff(run.multipliers, axis=0), run.pairs, strict=True):
        assert set(np.flatnonzero(change)) == set(pair)
    assert run.multipliers @ T == pytest.approx(0, abs=1e-12)
    assert 0 <= run.multipliers.min() <= run.multipliers.max() <= 5
    assert np.diff(run.dual).min() > -1e-12
    assert run.dual.max() - 1e-4 <= OPTIMUM <= run.primal.min() + 1e-4
    assert run.ending == "optimum"
    assert run.multipliers[-1] == pytest.approx(A, abs=1e-2)
    assert run.primal[-1] == pytest.approx(OPTIMUM, rel=1e-5)


def test_the_primal_uses_the_best_bias():
    run = ascend(X, T, GaussianKernel(1.0), 5)
    signed = run.multipliers[7] * T
    sums = GRAM @ signed
    slack = min(np.maximum(1 - T * (sums + b), 0).sum() for b in T - sums)
    assert run.primal[7] == pytest.approx(signed @ sums / 2 + 5 * slack)


@pytest.mark.parametrize("kernel", [LinearKernel(), PolynomialKernel(3, 1), GaussianKernel(0.7)])
def test_a_hard_primal_is_never_below_the_optimum_and_the_boundary_settles(kernel):
    points = sampled(svm(), "separable", count=14, noise=0.5).points
    labels = 2.0 * points.classes - 1
    run = ascend(points.values, labels, kernel, math.inf)
    fit, xs = fit_svm(points.values, labels, kernel, math.inf), np.linspace(-2, 2, 5)
    assert run.primal[0] == math.inf
    assert run.primal.min() == pytest.approx(fit.primal, rel=1e-4)
    assert run.primal.min() >= fit.primal * (1 - 1e-7)
    assert run.decision_grid(run.last, xs, xs) == pytest.approx(fit.decision_grid(xs, xs), abs=1e-3)


def test_the_gap_closes_however_dear_slack_is():
    run = ascend(X[:12], T[:12], GaussianKernel(1.0), 1e100)
    assert run.primal[-1] == pytest.approx(run.dual[-1], rel=1e-5)


def test_an_offset_costs_a_line_no_accuracy():
    run = ascend(np.array([(1, 1e9), (2, 1e9)]), np.array([-1.0, 1]), LinearKernel(), math.inf)
    assert run.decision_grid(run.last, np.array([1, 1.5]), np.array([1e9])).tolist() == [[-1, 0]]


def test_inseparable_points_never_get_a_primal_value():
    xor = svm([(0, 0), (1, 1), (0, 1), (1, 0)], [-1, -1, 1, 1], method=HARD_LINE)
    sheet = sheet_of(xor, "ascent", step=2000)
    assert dict(sheet.values)["primal"] == "none yet"
    assert value_in(sheet, "dual") > 100
    assert sheet.notice.name == "unbounded"


def test_stepping_playing_and_clicking_the_plot(user):
    user.start_from(THREE.but(panel="ascent").with_options("ascent", speed=200))
    assert labelled(user.sheet.overlay, "next pair").xy.tolist() == [[3, 1], [1, 1]]
    user.push(user.panel.player.forward)
    assert value_in(user.sheet, "dual") == 0.5
    assert real_rows(labelled(user.sheet.underlay, "y(x) = 0").xy)[:, 0].std() < 1e-9
    user.push(user.panel.player.play)
    wait_until(lambda: not user.panel.player.is_playing)
    assert (value_in(user.sheet, "dual"), value_in(user.sheet, "primal")) == (1, 1)
    boundary = real_rows(labelled(user.sheet.underlay, "y(x) = 0").xy)
    assert boundary.sum(axis=1) == pytest.approx(3, abs=1e-4)
    user.click((math.log10(2), user.sheet.figures[0].y.low + 0.1), user.panel.views[0])
    assert user.workspace.options["ascent"]["step"] == 1


def test_too_many_points_can_be_thinned(user):
    user.start_from(sampled(MOONS, "moons", count=300).but(panel="ascent"))
    user.push("keep_few")
    assert np.bincount(user.workspace.points.classes).tolist() == [20, 20]
    assert user.sheet.playback.last > 10
