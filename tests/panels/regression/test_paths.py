import math

import numpy as np
import pytest
from sklearn.linear_model import LassoLars

from playground import GaussianBasis
from playground.graphics.marks import Area, Line
from playground.methods import LeastSquares
from tests.scenes import real_rows, regression, sheet_of

BASIS = GaussianBasis(5, 0.15, (0, 1))
LASSO = regression(method=LeastSquares(BASIS, 0.5, 1), panel="paths")
X, T = LASSO.xy.T
DESIGN = BASIS.design(X)


def paths(sheet):
    lines = [mark.xy for mark in sheet.figures[0].marks if isinstance(mark, Line)]
    return lines[0][:, 0], np.column_stack([xy[:, 1] for xy in lines])


def test_ridge_paths_follow_the_closed_form_and_the_axis_holds_all_their_movement():
    sheet = sheet_of(LASSO.but(method=LeastSquares(BASIS, 0.5)), "paths", compress=False)

    def ridge(log):
        return np.linalg.solve(math.exp(log) * np.eye(6) + DESIGN.T @ DESIGN, DESIGN.T @ T)

    logs, weights = paths(sheet)
    assert weights == pytest.approx(np.array([ridge(log) for log in logs]), abs=1e-8)
    axis = sheet.figures[0].x
    assert ridge(axis.low) == pytest.approx(ridge(-40), abs=0.03 * np.abs(weights).max())
    assert np.abs(ridge(axis.high)).max() < 0.02


def test_lasso_paths_and_their_zeros_match_scikit_learn():
    sheet = sheet_of(LASSO, "paths", compress=False)
    areas = [mark.xy for mark in sheet.figures[1].marks if isinstance(mark, Area)]
    bars = real_rows(np.vstack(areas)).reshape(-1, 5, 2)
    for log, weights in zip(*(part[4:-4:5] for part in paths(sheet)), strict=True):
        oracle = LassoLars(math.exp(log) / (2 * len(X)), fit_intercept=False).fit(DESIGN, T).coef_
        assert weights == pytest.approx(oracle, abs=1e-3)
        marked = [round(b[:, 1].mean()) for b in bars if b[:, 0].min() < log < b[:, 0].max()]
        assert marked == np.flatnonzero(np.abs(oracle) < 1e-12).tolist()


def test_the_compressed_axis_labels_the_weights_themselves():
    plain, compressed = (sheet_of(LASSO, "paths", compress=on) for on in (False, True))
    weights, heights = (np.sort(paths(sheet)[1].ravel()) for sheet in (plain, compressed))
    inside = [tick for tick in compressed.figures[0].y.ticks if heights[0] < tick[0] < heights[-1]]
    assert len(inside) > 1
    for height, text in inside:
        assert np.interp(height, heights, weights) == pytest.approx(
            float(text.replace("−", "-")), abs=0.01
        )


def test_dragging_the_marker_sets_lambda_in_one_step(user):
    user.start_from(LASSO)
    user.drag_handle("lambda", (1.5, 0), user.panel.views[0])
    assert math.log(user.workspace.method.lam) == pytest.approx(1.5, abs=0.1)
    assert dict(user.sheet.values)["exact zeros"] == f"{(user.fit.weights == 0).sum()} of 6"
    user.keys("Ctrl+Z")
    assert user.workspace.method.lam == 0.5
    user.push("other_q")
    assert dict(user.sheet.values)["exact zeros"] == "0 of 6"
    user.hover((0, 4), user.panel.views[1])
    assert user.store.pointer.weight == 4


def test_every_path_is_named_and_has_its_zeros_in_its_own_colour():
    lines, zeros = (figure.marks for figure in sheet_of(LASSO, "paths").figures)
    named = [mark for mark in lines if getattr(mark, "label", "")]
    assert [mark.label for mark in named] == ["w₀", "w₁", "w₂", "w₃", "w₄", "w₅"]
    assert [m.colour for m in zeros if isinstance(m, Area)] == [m.colour for m in named]
