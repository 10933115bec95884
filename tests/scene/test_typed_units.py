"""What a scene does for typed terms and typed curves."""

import numpy as np
import pytest

from playground import CustomBasis, PolynomialBasis
from playground.graphics.marks import Area
from playground.methods import LeastSquares
from playground.scene import edits
from playground.scene.points import Points
from playground.solutions import solve
from playground.ui.controls.sidebar import control_rows
from tests.scenes import frame_of, labelled, real_rows, regression, sampled, sheet_of

YEARS = np.linspace(1975, 2020, 98)
TABLE = edits.load_points(regression(), Points(np.c_[YEARS, 2 * YEARS + 5]), ("year", "t"))
BASIS = "method", "basis"


def typed(terms):
    return regression(method=LeastSquares(CustomBasis(terms)))


def test_typed_terms_always_see_the_datas_own_units():
    own = edits.choose(TABLE, BASIS, CustomBasis)
    reloaded = edits.load_points(own, TABLE.points, TABLE.columns, standardized=True)
    for workspace in (own, edits.standardize(own, True), reloaded):
        assert workspace.scaling is None
        assert solve(workspace.problem).fit.weights == pytest.approx([5, 2, 0], abs=1e-6)
    assert ("scaling",) not in [path for path, *_ in control_rows(own)["Model"]]
    assert edits.choose(own, BASIS, PolynomialBasis).scaling == TABLE.scaling is not None


def test_a_held_out_point_or_a_pin_without_a_value_is_named_too():
    workspace = edits.add_points(typed("sqrt x"), np.array([[-1.0, 0]]), 0)
    workspace = edits.toggle_held_out(workspace, np.array([20]))
    workspace = workspace.but(pins=(workspace.problem,))
    assert frame_of(workspace).notice.text == "“sqrt x” is undefined at x = −1 (point 21)."
    assert sheet_of(workspace.but(method=LeastSquares()), "locality").notice is None


def test_the_curve_and_its_band_are_not_joined_across_a_pole():
    marks = frame_of(typed("1/(x - 0.41)")).layers.under
    x, y = labelled(marks, "y(x)").xy.T
    assert x[np.isnan(y)] == pytest.approx([0.41], abs=0.004)
    (band,) = (mark.xy for mark in marks if isinstance(mark, Area))
    left, right = map(real_rows, np.split(band, np.flatnonzero(np.isnan(band[:, 0]))[:1]))
    assert left[:, 0].max() < 0.41 < right[:, 0].min()


def test_the_plot_against_size_sets_terms_aside_and_brings_them_back():
    workspace = typed("x; sin 2πx; x^2")
    fewer = sheet_of(workspace, "overfitting").figures[0].press(workspace, 1, 0)
    assert fewer.method.basis.terms == "x # sin 2πx; x^2"
    assert sheet_of(fewer, "overfitting").figures[0].press(fewer, 3, 0).method == workspace.method


def test_the_strip_has_the_digits_that_reproduce_the_curve():
    own = edits.choose(TABLE, BASIS, CustomBasis).but(
        points=Points(np.c_[YEARS, np.sin(YEARS / 9)])
    )
    frame = frame_of(own)
    (weights,), (digits,) = frame.readout.weights.values, frame.readout.weights.digits
    as_read = [float(f"{w:.{digits}g}") for w in weights[::-1]]
    assert np.polyval(as_read, YEARS) == pytest.approx(frame.solution.fit.values, abs=0.01)


def test_a_tall_typed_curve_is_brought_into_view():
    workspace = sampled(regression(), "custom", curve="100x")
    assert workspace.view.top > workspace.xy[:, 1].max() > 50
