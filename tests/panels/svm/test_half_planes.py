import math

import numpy as np
import pytest
from pytest import approx
from scipy.optimize import linprog

from playground import LinearKernel, fit_svm
from playground.graphics.coordinates import Box
from playground.graphics.figures import Pointer
from playground.graphics.marks import Area
from playground.models.svm.teaching.lagrange import conflict, lowest_corner
from playground.scene import edits
from tests.scenes import arrows, labelled, real_rows, sampled, sheet_of, svm, value_in

# On x₁ alone: w = 1, b = −1, and a = (0, ½, ½, 0).
FOUR = svm([(-1, 0), (0, 1), (2, 0), (3, 1)], [-1, -1, 1, 1], view=Box(-2, 4, -2, 3))


def is_feasible(x, t):
    rows = -t[:, None] * np.column_stack([x, np.ones(len(x))])
    return linprog([0, 0], rows, -np.ones(len(x)), bounds=(None, None)).success


@pytest.mark.parametrize("seed", range(40))
def test_the_corner_is_the_solvers_or_else_a_few_points_prove_that_there_is_none(seed):
    rng = np.random.default_rng(seed)
    t = np.array([-1.0, 1, *rng.choice([-1, 1], rng.integers(6))])
    # Whole numbers, so that points often tie.
    x = (rng.normal(0, 2, len(t)) + rng.uniform(-4, 4) * t).round()
    corner = lowest_corner(x, t)
    assert (corner is not None) == is_feasible(x, t)
    if corner is None:
        rows = conflict(x, t)
        assert len(rows) in (2, 3)
        assert not is_feasible(x[rows], t[rows])
        return
    fit = fit_svm(np.column_stack([x, 0 * x]), t, LinearKernel(), math.inf)
    assert (corner.w, corner.b) == approx((fit.weights[0], fit.bias), abs=1e-6)
    assert corner.multipliers == approx(fit.multipliers, abs=1e-6)


@pytest.mark.parametrize("row", range(4))
def test_a_hovered_points_half_plane_is_where_its_constraint_holds(row):
    sheet = sheet_of(FOUR, "half_planes", Pointer(row=row))
    (area,) = (m for m in sheet.figures[0].marks if isinstance(m, Area) and m.colour == "accent")
    x, t = FOUR.xy[row, 0], (-1, -1, 1, 1)[row]
    assert t * (area.xy.mean(axis=0) @ (x, 1)) > 1
    assert np.isclose(area.xy @ (x, 1), t).sum() >= 2
    assert (value_in(sheet, "gₙ"), value_in(sheet, "aₙ")) == ((0, 0.5) if row in (1, 2) else (1, 0))


def test_the_active_constraints_gradients_add_up_to_the_objectives():
    plot = sheet_of(FOUR, "half_planes").figures[0]
    (negative,), (positive,), (total,) = (
        arrows(plot.marks, colour) for colour in ("series0", "series1", "ink")
    )
    assert plot.equal
    assert np.array([negative, positive, total]) / total[0] == approx(
        np.array([(0, -0.5), (1, 0.5), (1, 0)])
    )


def test_far_from_zero_the_plane_is_sheared_to_stay_readable():
    far = edits.fit_view(edits.move_points(FOUR, np.arange(4), FOUR.xy + np.array([1999, 0])))
    sheet = sheet_of(far, "half_planes")
    assert (value_in(sheet, "w"), value_in(sheet, "b")) == (1, -2000)
    assert sheet.figures[0].y.label == "b + 2000 w"
    assert labelled(sheet.figures[0].marks, "optimum").xy[0] == approx((1, 0))


def test_without_a_feasible_place_it_names_the_points_and_draws_no_machine():
    sheet = sheet_of(FOUR, "half_planes", input="second")
    assert sheet.notice.name == "infeasible"
    assert "points 3 and 1 have the same input" in sheet.notice.text
    between = svm([(0, 0), (1, 5), (2, 1)], [-1, 1, -1])
    sheet = sheet_of(between, "half_planes")
    assert "point 2 lies between 1 and 3" in sheet.notice.text
    assert (dict(sheet.values)["w"], sheet.underlay) == ("–", [])
    assert value_in(sheet_of(sheet.notice.remedies[0].edit(between), "half_planes"), "w") == 0.5


def test_hovering_links_both_ways_and_the_grip_moves_the_boundary(user):
    user.start_from(FOUR.but(panel="half_planes"))
    view = user.panel.views[0]
    user.hover((0.7, 1 - 0.7 * 3), view)
    assert user.store.pointer.row == 3
    user.hover((-1, 0))
    assert user.sees("accent", (0.3, -0.7), view)
    user.drag_handle("trial", (0.7, -1), view)
    assert real_rows(labelled(user.sheet.underlay, "w x + b = 0").xy)[:, 0] == approx(
        1.43, abs=0.05
    )
    assert labelled(user.sheet.overlay, "constraint broken").xy.tolist() == [[2, 0]]
    user.drag_handle("trial", (1.01, -1.01), view)
    assert user.workspace.options["half_planes"]["trial"] is None
    axes = view.figure.x, view.figure.y
    user.press((2, 0))
    user.move((1, 0))
    user.settle()
    assert value_in(user.sheet, "w") == approx(2, abs=0.05)
    assert (view.figure.x, view.figure.y) == axes
    user.release((1, 0))


def test_overlapping_classes_are_offered_points_that_work(user):
    user.start_from(sampled(svm(), "moons").but(panel="half_planes"))
    user.push("six_points")
    assert user.sheet.notice is None
    assert len(labelled(user.sheet.overlay, "support vector").xy) == 2
