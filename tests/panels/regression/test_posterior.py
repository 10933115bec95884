import numpy as np
import pytest

from playground import GaussianBasis, IdentityBasis
from playground.methods import Bayesian, LeastSquares
from playground.scene import edits
from tests.scenes import labelled, real_rows, regression, sampled, sheet_of
from tests.user import wait_until

BUMPS = regression(method=Bayesian(GaussianBasis(5, 0.2, (0, 1)), 2, 25), panel="posterior")
LINE = sampled(BUMPS.but(method=Bayesian(IdentityBasis(), 2, 25)), "line", count=3)


def posterior(workspace, count):
    x, t = workspace.xy[:count].T
    design = workspace.method.basis.design(x)
    covariance = np.linalg.inv(2 * np.eye(design.shape[1]) + 25 * design.T @ design)
    return 25 * covariance @ design.T @ t, covariance


@pytest.mark.parametrize("seen", [0, 1, 7, 20])
def test_the_ellipse_and_the_curve_are_those_of_the_first_points(seen):
    sheet = sheet_of(BUMPS, "posterior", across=4, up=2, arriving=True, seen=seen)
    mean, covariance = posterior(BUMPS, seen)
    offsets = labelled(sheet.figures[0].marks, "posterior, 2σ").xy - mean[[4, 2]]
    precision = np.linalg.inv(covariance[np.ix_([4, 2], [4, 2])])
    assert ((offsets @ precision) * offsets).sum(axis=1) == pytest.approx(4)
    x, y = labelled(sheet.underlay, "y(x)").xy.T
    assert y == pytest.approx(BUMPS.method.basis.design(x) @ mean)
    assert len(labelled(sheet.overlay, "still to come").xy) == 20 - seen


def test_each_dot_is_a_curve_and_the_band_is_the_newest_likelihood():
    sheet = sheet_of(LINE, "posterior", arriving=True, seen=2)
    marks = sheet.figures[0].marks
    curves = real_rows(labelled(sheet.underlay, "draws").xy).reshape(6, -1, 2)
    for (w0, w1), xy in zip(labelled(marks, "draws").xy, curves, strict=True):
        assert xy[:, 1] == pytest.approx(w0 + w1 * xy[:, 0])
    x, t = LINE.xy[1]
    assert np.abs(labelled(marks, "likelihood").xy @ [1, x] - t) == pytest.approx(2 / 5)


def test_the_curves_move_smoothly_with_a_point():
    def draws(step):
        nudged = edits.move_points(BUMPS, np.array([0]), BUMPS.xy[:1] + step)
        return real_rows(labelled(sheet_of(nudged, "posterior").underlay, "draws").xy)

    assert 0 < np.abs(draws(1e-3) - draws(0)).max() < 1e-2


def test_the_points_arrive_by_stepping_and_playing(user):
    user.start_from(LINE)
    user.push(user.field("posterior.arriving").box)
    assert dict(user.sheet.values)["points"] == "0 of 3"
    user.push(user.panel.player.forward)
    user.push(user.panel.player.forward)
    mean = labelled(user.sheet.figures[0].marks, "m_N").xy[0]
    assert mean == pytest.approx(posterior(LINE, 2)[0])
    user.push(user.panel.player.play)
    wait_until(lambda: not user.panel.player.is_playing)
    assert dict(user.sheet.values)["points"] == "3 of 3"


def test_ridge_is_the_mode_in_both_directions(user):
    user.start_from(BUMPS)
    mean = posterior(BUMPS, 20)[0]
    user.push("ridge")
    assert user.workspace.method == LeastSquares(BUMPS.method.basis, 2 / 25)
    assert user.fit.weights == pytest.approx(mean)
    user.push("switch_method")
    assert isinstance(user.workspace.method, Bayesian)
    assert user.fit.weights == pytest.approx(mean)


@pytest.mark.parametrize(("alpha", "plots"), [(0.5, 2), (1e4, 1)])
def test_a_close_up_is_shown_only_if_it_is_closer_and_keeps_the_prior_round(alpha, plots):
    figures = sheet_of(regression(method=Bayesian(IdentityBasis(), alpha, 25)), "posterior").figures
    assert [figure.equal for figure in figures] == [True] * plots
    heights = [figure.y.high - figure.y.low for figure in figures]
    assert plots == 1 or heights[0] > 2.5 * heights[1]
