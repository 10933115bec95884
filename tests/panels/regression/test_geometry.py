import numpy as np
import pytest
from PySide6.QtCore import QPointF

from playground import GaussianBasis, PolynomialBasis, fit_regression
from playground.graphics.marks import Arrow
from playground.methods import LeastSquares
from playground.models.regression.columns import project
from tests.scenes import labelled, regression, sheet_of, value_in


@pytest.mark.parametrize("count", [1, 2, 3, 4, 30])
@pytest.mark.parametrize("basis", [*map(PolynomialBasis, (0, 1, 2)), GaussianBasis(3, 0.3, (0, 1))])
@pytest.mark.parametrize("kind", ["any", "flat", "one place", "level fit"])
def test_the_picture_keeps_lengths_and_angles(count, basis, kind):
    x, t = np.random.default_rng(count).random((2, count))
    x = np.full(count, 0.4) if kind == "one place" else x
    design = basis.design(x)
    hat = design @ np.linalg.pinv(design, 1e-12)
    t = {"flat": np.ones(count), "level fit": 1 + t - hat @ t}.get(kind, t)
    fit = fit_regression(x, t, basis)
    seen, whole = project(fit), basis.size if fit.rank <= 2 else 1
    true = np.vstack([t, hat @ t, design.T[:whole], np.eye(count)[: len(seen.axes)]])
    drawn = np.vstack([seen.t, seen.y, seen.columns[:whole], seen.axes])
    assert drawn @ drawn.T == pytest.approx(true @ true.T, abs=1e-9)
    assert [seen.y[2], *seen.columns[:whole, 2]] == pytest.approx([0] * (1 + whole), abs=1e-9)
    assert seen.with_targets == pytest.approx(design.T @ t)
    assert seen.with_residuals == pytest.approx(0, abs=1e-9)


def test_a_penalty_does_not_bend_the_right_angle():
    workspace = regression(method=LeastSquares(lam=1.0))
    sheet = sheet_of(workspace, "geometry")
    squares = np.polyfit(*workspace.xy.T, 3, full=True)[1][0]
    assert value_in(sheet, "E_D") == pytest.approx(squares / 2, rel=1e-3)
    assert "penalty_off" in [action.name for action in sheet.actions]


def test_one_click_sets_up_the_books_figure_and_it_follows_a_drag(user):
    user.start_from(regression(panel="geometry"))
    before = user.workspace
    user.push("three_points")
    assert (len(user.fit.x), user.fit.basis.size) == (3, 2)
    assert labelled(user.sheet.figures[0].marks, "t − y").xy[1, 2] > 0
    user.drag(user.workspace.xy[1], (0.5, -1.2))
    marks = user.sheet.figures[0].marks
    y, t = labelled(marks, "t − y").xy
    assert t[2] < 0
    assert (t - y) @ y == pytest.approx(0, abs=1e-12)
    axes = np.array([mark.xy[1] for mark in marks if isinstance(mark, Arrow)][:3])
    targets = user.workspace.xy[:, 1]
    assert axes @ t / np.linalg.norm(axes[0]) == pytest.approx(targets / np.linalg.norm(targets))
    user.keys("Ctrl+Z", "Ctrl+Z")
    assert user.workspace == before


def test_the_picture_turns(user):
    user.start_from(regression(panel="geometry"))
    space = user.panel.views[0]
    before = user.pixels(space)
    user.drag(QPointF(100, 100), QPointF(160, 120), space)
    assert (user.pixels(space) != before).any()
