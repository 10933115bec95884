import numpy as np
import pytest

from playground import GaussianBasis, IdentityBasis
from playground.graphics.marks import Line
from playground.methods import LeastSquares
from tests.scenes import frame_of, labelled, real_rows, regression, sampled, sheet_of, value_in

LINE = sampled(regression(method=LeastSquares(IdentityBasis(), 2.0)), "line")


def outlines(sheet):
    lines = [mark for mark in sheet.figures[0].marks if isinstance(mark, Line)]
    return labelled(lines, "penalty").xy, real_rows(labelled(lines, "E_D").xy)


@pytest.mark.parametrize("close_up", [False, True])
@pytest.mark.parametrize("q", [0.3, 0.5, 1, 1.5, 2, 4])
def test_the_two_contours_pass_through_the_fit_and_do_not_cross(q, close_up):
    workspace = regression(method=LeastSquares(GaussianBasis(4, 0.3, (0, 1)), 0.3, q))
    sheet = sheet_of(workspace, "penalty", across=2, up=4, close_up=close_up)
    weights, (x, t) = frame_of(workspace).solution.fit.weights, workspace.xy.T
    design = workspace.method.basis.design(x)

    def error(pairs):
        every = np.tile(weights, (len(pairs), 1))
        every[:, [2, 4]] = pairs
        return np.square(every @ design.T - t).sum(axis=1) / 2

    def penalty(pairs):
        return (np.abs(pairs) ** q).sum(axis=1)

    region, ellipse = outlines(sheet)
    fit = weights[None, [2, 4]]
    assert penalty(region) == pytest.approx(penalty(fit)[0])
    assert error(ellipse) == pytest.approx(error(fit)[0])
    assert error(region).min() == pytest.approx(error(fit)[0])
    assert value_in(sheet, "penalty") == pytest.approx(0.15 * penalty(weights[None])[0], rel=1e-3)


def test_an_exempt_bias_makes_the_region_a_strip():
    sheet = sheet_of(LINE.but(method=LeastSquares(IdentityBasis(), 2, 2, False)), "penalty")
    region, ellipse = outlines(sheet)
    assert np.abs(region[:, 1]) == pytest.approx(value_in(sheet, "w₁"), rel=1e-3)
    assert np.ptp(region[:, 0]) > sheet.figures[0].x.high - sheet.figures[0].x.low
    assert ellipse[:, 1].min() == pytest.approx(region[:, 1].max(), rel=1e-2)


def test_the_penalty_is_turned_on_and_a_shape_with_corners_gives_a_zero(user):
    user.start_from(LINE.but(method=LeastSquares(IdentityBasis()), panel="penalty"))
    user.push("penalise")
    user.type_into("method.lam", 1.5)
    assert user.fit.weights.all()
    user.click((0, 0), user.panel.views[1])
    assert user.workspace.method.q == 0.5
    assert not user.fit.weights.all()
    assert "exactly zero" in user.sheet.lesson


def test_the_weights_are_chosen(user):
    user.start_from(regression(method=LeastSquares(lam=0.1), panel="penalty"))
    user.type_into("penalty.up", 3)
    assert user.sheet.figures[0].y.label == "w₃"
    assert user.sees("ink", user.fit.weights[[0, 3]], user.panel.views[0])
