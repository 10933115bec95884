import numpy as np
import pytest
from sklearn.svm import SVR

from playground import GaussianKernel
from playground.graphics.marks import Dots
from playground.methods import SupportVectorRegression
from playground.scene import edits
from tests.scenes import labelled, real_rows, regression, sheet_of, value_in

TUBE = regression(method=SupportVectorRegression(GaussianKernel(0.2), 2, 0.1), panel="svr")


def in_order(plot):
    xy = np.vstack([mark.xy for mark in plot.marks if isinstance(mark, Dots)])
    return xy[np.lexsort((xy[:, 1], xy[:, 0].round(4)))]


def test_errors_multipliers_slacks_and_objectives_match_scikit_learn():
    x, t = TUBE.xy.T
    oracle = SVR(gamma=12.5, C=2, epsilon=0.1, tol=1e-9).fit(x[:, None], t)
    residuals, pulls = t - oracle.predict(x[:, None]), np.zeros(len(x))
    pulls[oracle.support_] = oracle.dual_coef_[0]
    slack = np.maximum(np.abs(residuals) - 0.1, 0)
    order = np.lexsort((pulls, residuals.round(4)))
    sheet = sheet_of(TUBE, "svr")
    for plot, heights in zip(sheet.figures, (slack, pulls), strict=True):
        assert in_order(plot) == pytest.approx(np.c_[residuals, heights][order], abs=1e-3)
    for name, side in (("slack above", 1), ("slack below", -1)):
        ends = real_rows(labelled(sheet.underlay, name).xy)[:, 1]
        expected = slack[side * residuals > 0.1001]
        assert side * (ends[1::2] - ends[::2]) == pytest.approx(expected, abs=1e-4)
    primal = 2 * slack.sum() + pulls @ np.exp(-12.5 * (x - x[:, None]) ** 2) @ pulls / 2
    for name in ("primal", "dual"):
        assert value_in(sheet, name) == pytest.approx(primal, rel=1e-4)


def test_the_grip_sets_epsilon_and_a_dot_names_its_point(user):
    user.start_from(edits.toggle_held_out(regression(panel="svr"), np.array([0])))
    user.push("switch_method")
    view = user.panel.views[0]
    user.drag_handle("epsilon", (0.25, 0.2), view)
    assert user.workspace.method.epsilon == pytest.approx(0.25, abs=0.01)
    residuals = user.fit.t - user.fit.values
    worst = np.abs(residuals).argmax()
    user.hover((residuals[worst], abs(residuals[worst]) - user.fit.epsilon), view)
    assert user.store.pointer.row == worst + 1
