import numpy as np
import pytest
from scipy.stats import norm

from playground import CustomBasis, PolynomialBasis
from playground.graphics.figures import Pointer
from playground.graphics.marks import Area, Dots, Line
from playground.methods import Bayesian, LeastSquares, SupportVectorRegression
from playground.scene import edits
from tests.scenes import frame_of, labelled, regression, sampled, sheet_of, value_in

MONTHS = 1975 + np.arange(540) / 12
NOISE = np.random.default_rng(0).normal(0, 0.5, 540)
CYCLE = edits.fit_view(regression(MONTHS, 2 * MONTHS + 3 * np.sin(2 * np.pi * MONTHS) + NOISE))


def first(plot, kind):
    return next(mark for mark in plot.marks if isinstance(mark, kind))


@pytest.mark.parametrize("method", [LeastSquares(), Bayesian(), SupportVectorRegression()])
def test_the_dots_are_the_edited_outputs_residuals_with_held_out_ones_apart(method):
    three = sampled(regression(method=method), "sine", outputs=3).but(active=2)
    workspace = edits.standardize(edits.toggle_held_out(three, np.arange(5)), True)
    sheet, solution = sheet_of(workspace, "residuals"), frame_of(workspace).solution
    (x, t), marks = workspace.xy.T, sheet.figures[0].marks
    expected = np.c_[x, t - solution.curves(solution.inputs)[:, -1]]
    assert labelled(marks, "held out").xy == pytest.approx(expected[:5], abs=1e-9)
    assert labelled(marks, "training").xy == pytest.approx(expected[5:], abs=1e-9)
    for name, part in (("held-out E_RMS", expected[:5, 1]), ("E_RMS", expected[5:, 1])):
        assert value_in(sheet, name) == pytest.approx(np.sqrt(np.mean(part**2)), rel=5e-3)


@pytest.mark.parametrize(
    ("method", "name"),
    [
        (LeastSquares(), "N(0, 1/β)"),
        (Bayesian(beta=4), "N(0, 1/β)"),
        (SupportVectorRegression(), "N(0, E_RMS²)"),
    ],
)
def test_the_histogram_is_a_density_beside_the_methods_own_gaussian(method, name):
    workspace = sampled(regression(method=method), "sine", count=200)
    plot, fit = sheet_of(workspace, "residuals").figures[1], frame_of(workspace).solution.fit
    x, density = first(plot, Area).xy.T
    assert np.trapezoid(density, x) == pytest.approx(1)
    rms = np.sqrt(np.mean((workspace.xy[:, 1] - fit.values) ** 2))
    x, density = labelled(plot.marks, name).xy.T
    assert density == pytest.approx(norm.pdf(x, 0, 0.5 if isinstance(method, Bayesian) else rms))


def test_a_cycle_is_drawn_and_named_until_it_is_fitted():
    line = CYCLE.but(method=LeastSquares(CustomBasis("x")))
    sheet = sheet_of(line, "residuals")
    assert "missing a pattern" in sheet.lesson
    assert first(sheet.figures[0], Line).xy[:, 0] == pytest.approx(MONTHS)
    phase, residual = first(sheet_of(line, "residuals", period=1).figures[0], Dots).xy.T
    assert len(set(phase)) == 12
    assert residual == pytest.approx(3 * np.sin(2 * np.pi * phase) + NOISE, abs=0.2)
    whole = CYCLE.but(method=LeastSquares(CustomBasis("x; sin 2πx")))
    assert "do not clearly" in sheet_of(whole, "residuals").lesson


def test_noise_is_seldom_called_a_pattern_even_in_a_sorted_file():
    x, called = np.arange(20.0).repeat(5), 0
    for seed in range(40):
        t = np.sort(np.random.default_rng(seed).normal(size=(20, 5))).ravel()
        called += "missing" in sheet_of(regression(x, t), "residuals").lesson
    assert called <= 2


def test_rounding_is_not_shown_as_residuals():
    sheet = sheet_of(
        sampled(regression(method=LeastSquares(PolynomialBasis(9))), "bishop"), "residuals"
    )
    assert ("meets every" in sheet.lesson, value_in(sheet, "E_RMS")) == (True, 0)


def test_a_crowd_is_thinned_but_keeps_its_outlier():
    x, t = np.random.default_rng(0).random((2, 50_000))
    t[777] = 3
    plot = sheet_of(regression(x, t), "residuals").figures[0]
    assert len(first(plot, Dots).xy) < 3000
    assert plot.hover(x[777], 2.5) == Pointer(row=777)


def test_the_year_of_mauna_loa_is_found_and_fitted_in_the_window(user, public_data):
    user.keys("Ctrl+O")
    user.name_file(public_data / "mauna-loa.csv")
    user.pick("method.basis", "Your own terms")
    sheet = user.open_panel("residuals").sheet
    assert (sheet.figures[0].x.dates, value_in(sheet, "E_RMS")) == (True, 2.29)
    phase, residual = first(user.push("fold").sheet.figures[0], Dots).xy.T
    may, october = (residual[np.abs(phase - month / 12) < 0.02] for month in (4, 9))
    assert may.min() > 0 > october.max()
    sheet = user.type_into("method.basis.terms", "x; x^2; sin 2πx; cos 2πx").sheet
    assert value_in(sheet, "E_RMS") == pytest.approx(1, abs=0.01)


def test_hovering_links_both_ways(user):
    user.start_from(edits.toggle_held_out(regression(panel="residuals"), np.array([3])))
    view, (x, t) = user.panel.views[0], user.workspace.xy[3]
    y = user.fit.predict([x])[0]
    (stick,) = user.hover((x, t - y), view).sheet.overlay
    assert (user.store.pointer.row, stick.xy) == (3, pytest.approx(np.array([[x, t], [x, y]])))
    user.hover(user.workspace.xy[7])
    assert user.sees("accent", (user.workspace.xy[7, 0], user.fit.residuals[6]), view)
