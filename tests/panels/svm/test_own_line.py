import math

import numpy as np
import pytest
from scipy.optimize import minimize_scalar
from sklearn.svm import SVC

from playground import LinearKernel
from playground.methods import CSvm
from playground.panels import check_panels
from playground.panels.svm.own_line import least_cost
from playground.scene import edits
from tests.scenes import frame_of, labelled, real_rows, sampled, sheet_of, svm, value_in

THREE = svm([(1, 1), (3, 1), (1, 3)], [-1, 1, 1])


@pytest.mark.parametrize("order", [1, -1])
def test_a_line_is_scored_by_its_margin_whichever_way_it_runs(order):
    sheet = sheet_of(THREE, "own_line", ends=[(3.5, 0), (0, 3.5)][::order], revealed=True)
    assert value_in(sheet, "your margin") == pytest.approx(0.5 / math.sqrt(2), abs=1e-3)
    assert value_in(sheet, "best") == pytest.approx(1 / math.sqrt(2), abs=1e-3)
    assert (dict(sheet.values)["score"], value_in(sheet, "mistakes")) == ("50%", 0)
    assert real_rows(labelled(sheet.underlay, "best line").xy).sum(axis=1) == pytest.approx(3)


def test_mistakes_are_ringed_and_score_nothing():
    sheet = sheet_of(THREE, "own_line", ends=[(2.5, 0), (2.5, 1)])
    assert labelled(sheet.overlay, "mistake").xy.tolist() == [[1, 3]]
    assert labelled(sheet.overlay, "nearest point").xy.tolist() == [[3, 1]]
    assert dict(sheet.values)["score"] == "0%"


def test_nothing_gives_the_optimum_away():
    frame = frame_of(THREE.but(method=CSvm(LinearKernel(), math.inf), panel="own_line"))
    labels = {getattr(mark, "label", "") for mark in (*frame.layers.under, *frame.layers.over)}
    assert not labels & {"best line", "y(x) = 0", "support vector"}
    assert dict(frame.sheet.values)["best"] == "?"
    assert not frame.readout.facts


@pytest.mark.parametrize("seed", range(20))
def test_a_lines_cost_is_the_least_over_the_scale_of_w(seed):
    rng = np.random.default_rng(seed)
    right, C = (
        rng.normal(rng.uniform(-0.3, 2), 1, 12),
        10 ** rng.uniform(-2, 2) * rng.uniform(0.2, 2, 12),
    )

    def cost(norm):
        return norm**2 / 2 + C @ np.maximum(1 - norm * right, 0)

    found = minimize_scalar(cost, bounds=(0, 100), options={"xatol": 1e-10})
    assert least_cost(right, C)[0] == pytest.approx(found.fun, rel=1e-6)


def test_inseparable_points_are_scored_by_the_soft_margin(user):
    moons = sampled(svm(), "moons", count=30).but(panel="own_line")
    user.start_from(moons)
    user.push("reveal")
    x, t = moons.points.values, 2.0 * moons.points.classes - 1
    peer = SVC(kernel="linear", C=10, tol=1e-9).fit(x, t)
    cost = (peer.coef_**2).sum() / 2 + 10 * np.maximum(1 - t * peer.decision_function(x), 0).sum()
    assert value_in(user.sheet, "best") == pytest.approx(cost, rel=5e-3)
    user.push("snap")
    assert dict(user.sheet.values)["score"] == "100%"
    user.push("separable")
    assert user.sheet.notice is None


def test_the_soft_margin_has_the_canvas_class_weights():
    moons = sampled(svm(method=CSvm(C=1.0, class_weight="balanced")), "overlapping", count=80)
    rare = edits.remove_points(moons, np.flatnonzero(moons.points.classes)[10:])
    x, t = rare.points.values, 2 * rare.points.classes.astype(int) - 1
    peer = SVC(kernel="linear", class_weight="balanced", tol=1e-9).fit(x, t)
    slack = np.maximum(1 - t * peer.decision_function(x), 0)
    cost = (peer.coef_**2).sum() / 2 + np.where(t > 0, 2.5, 0.625) @ slack
    (a, b), c = peer.coef_[0], peer.intercept_[0]
    sheet = sheet_of(rare, "own_line", ends=[(0, -c / b), (1, -(a + c) / b)], revealed=True)
    assert value_in(sheet, "best") == value_in(sheet, "your cost") == pytest.approx(cost, rel=5e-3)
    assert "C_n" in sheet.equations[0].latex


def test_dragging_revealing_and_undoing(user):
    user.start_from(edits.standardize(edits.fit_view(THREE), True).but(panel="own_line"))
    for handle, place in zip(user.sheet.overlay[-2:], [(2, 1), (1, 2)], strict=True):
        user.drag(user.workspace.units.to_user(handle.at), place)
    assert user.workspace.points == THREE.points
    assert int(dict(user.sheet.values)["score"][:-1]) >= 97
    assert user.sees("accent", (1.75, 1.25))
    user.keys("Ctrl+Z")
    assert int(dict(user.sheet.values)["score"][:-1]) < 50
    user.push("reveal")
    assert user.sees("ink", (1.25, 1.75))
    user.push("snap")
    assert np.sum(user.workspace.options["own_line"]["ends"], axis=1) == pytest.approx(3)


@pytest.mark.parametrize("ends", [[(1, 1), (1, 1)], [(0, 0), (1e300, 0)], [(0, 0)]])
def test_a_file_cannot_hold_ends_that_make_no_line(ends):
    with pytest.raises(ValueError, match=r"ends|length"):
        check_panels(THREE.with_options("own_line", ends=ends))
