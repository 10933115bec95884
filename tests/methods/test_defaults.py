"""No default gives a picture that misleads."""

import numpy as np
import pytest
from scipy.optimize import minimize_scalar
from sklearn.datasets import load_iris
from sklearn.linear_model import BayesianRidge, Ridge

from playground import PolynomialBasis, PolynomialKernel, fit_bayesian, maximize_evidence
from playground.files import documents, exports
from playground.methods import Bayesian, LeastSquares
from playground.scene import edits
from playground.scene.points import Points
from playground.solutions import solve
from tests.scenes import frame_of, regression, sampled, sheet_of, svm

YEARS = np.arange(1975, 2020, 0.25)
CO2 = 330 + 1.2 * (YEARS - 1975) + 0.012 * (YEARS - 1975) ** 2 + 3 * np.sin(2 * np.pi * YEARS + 1)
READINGS = edits.load_points(regression(), Points(np.c_[YEARS, CO2]), ("year", "ppm"))
POWERS = np.vander((YEARS - YEARS.mean()) / YEARS.std(), 4, increasing=True)


def labels_of(workspace):
    return {mark.label for mark in frame_of(workspace).layers.under}


def has_test_points(workspace):
    return "test E_RMS" in dict(sheet_of(workspace, "overfitting").values)


def test_a_line_clicked_in_place_of_a_sample_is_not_tested_against_it(user):
    user.keys("Ctrl+A", "Del")
    for x in np.linspace(0.1, 0.9, 6):
        user.click((x, x - 0.5))
    assert user.field("sample.shape").box.currentText() == "Your own points"
    assert labels_of(user.workspace) == {"y(x)", "± 1/√β"}
    user.open_panel("overfitting")
    assert "validation E_RMS" in dict(user.sheet.values)


def test_the_sample_is_true_only_of_points_that_it_made():
    whole = regression()
    fewer = edits.remove_points(whole, np.arange(5))
    nudged = edits.move_points(whole, np.array([3]), whole.xy[[3]] + (0, 1e-3))
    swamped = edits.add_points(fewer, np.c_[np.linspace(0, 1, 15), np.zeros(15)], 0)
    # As on a machine whose sine differs in the last bit.
    elsewhere = whole.but(points=Points(np.nextafter(whole.points.values, 9)))
    for workspace, curves in (
        (whole, {"true curve"}),
        (fewer, {"true curve"}),
        (elsewhere, {"true curve"}),
        (nudged, {"the sample's curve"}),
        (swamped, set()),
    ):
        assert labels_of(workspace) - {"y(x)", "± 1/√β"} == curves
        assert has_test_points(workspace) == (curves == {"true curve"})
    assert sheet_of(swamped, "bias_variance").notice.name == "no_generator"


def test_relabelled_points_are_not_tested_against_their_sample():
    moons = sampled(svm(), "moons", count=20)
    for workspace, is_tested in ((moons, True), (edits.relabel(moons, np.array([0]), 1), False)):
        tested = dict(sheet_of(workspace, "selection", paused=True).values)["test error"]
        assert (tested != "–") == is_tested


def test_a_table_starts_with_its_bias_free_whichever_way_it_came_to_least_squares():
    by_way_of_bayesian = edits.set_value(READINGS, ("method",), Bayesian)
    oracle = Ridge(100).fit(POWERS[:, 1:], CO2).predict(POWERS[:, 1:])
    for workspace in (READINGS, edits.set_value(by_way_of_bayesian, ("method",), LeastSquares)):
        fit = solve(edits.set_value(workspace, ("method", "lam"), 100).problem).fit
        assert fit.values == pytest.approx(oracle)
    assert sampled(READINGS, "sine").method.penalize_bias


def test_the_lambda_flag_keeps_the_books_meaning(fit_command):
    book = Ridge(100, fit_intercept=False).fit(POWERS, CO2).coef_
    table, scene = exports.points_csv(READINGS), edits.first_scene().showing(READINGS)
    assert fit_command(table, "--lambda", "100")["weights"] == pytest.approx(book)
    free = fit_command(table, "--lambda", "100", "--no-penalize-bias")["weights"]
    assert free[0] > book[0] + 100
    assert fit_command(documents.encode(scene), "--lambda", "100")["weights"] == pytest.approx(free)


def test_the_bayesian_band_starts_from_the_evidence(user, fit_command):
    user.start_from(READINGS)
    user.pick("method", "Bayesian")
    flat = dict.fromkeys(("alpha_1", "alpha_2", "lambda_1", "lambda_2"), 0)
    oracle = BayesianRidge(fit_intercept=False, tol=1e-12, **flat).fit(POWERS, CO2)
    expected = pytest.approx([oracle.lambda_, oracle.alpha_], rel=1e-4)
    assert [user.fit.alpha, user.fit.beta] == expected
    settings = fit_command(exports.points_csv(READINGS), "--method", "bayesian")["settings"]
    assert [settings["alpha"], settings["beta"]] == expected
    assert "β = 0.21" in user.contents.status.facts
    # The slider stands at the value that was found, and a step from it sets β alone.
    found = user.fit.beta
    user.field("method.beta").slider.triggerAction(
        user.field("method.beta").slider.SliderAction.SliderSingleStepAdd
    )
    assert 1 < user.fit.beta / found < 1.4
    assert user.workspace.method.alpha is None


@pytest.mark.parametrize(("held", "free"), [("alpha", "beta"), ("beta", "alpha")])
def test_the_evidence_sets_the_precision_that_is_left_empty(held, free):
    x, t = regression().xy.T
    best = maximize_evidence(x, t, PolynomialBasis(3), **{held: 2.0})

    def deficit(log):
        return -fit_bayesian(
            x, t, PolynomialBasis(3), **{held: 2.0, free: np.exp(log)}
        ).log_evidence

    grid = np.linspace(-12, 12, 97)
    near = grid[np.argmin([*map(deficit, grid)])]
    oracle = minimize_scalar(deficit, bounds=(near - 0.3, near + 0.3))
    assert (getattr(best, held), best.at_infinity) == (pytest.approx(2), False)
    assert np.log(getattr(best, free)) == pytest.approx(oracle.x, abs=1e-3)


@pytest.mark.parametrize("count", range(6))
def test_points_that_the_curve_can_meet_leave_a_band(count):
    x = np.linspace(0, 1, count)
    fit = solve(regression(x, 1 + x, method=Bayesian()).problem).fit
    assert (fit.status, 0.05 < fit.variance([0.5])[0] ** 0.5 < 20) == ("ok", True)


@pytest.mark.parametrize("count", [3, 5, 8])
@pytest.mark.parametrize("offset", [0, 350])
def test_a_few_points_are_never_dismissed_as_noise_around_zero(count, offset):
    for seed in range(30):
        x, t = sampled(regression(), "sine", count=count, seed=seed).xy.T
        fit = solve(regression(x, t + offset, method=Bayesian()).problem).fit
        assert fit.alpha < 1e6
        assert max(fit.rms, fit.beta**-0.5) <= np.ptp(t) / 2 * 1.001


def test_the_best_cell_on_iris_petals_survives_one_more_setosa():
    iris = load_iris()
    points = Points(iris.data[:, 2:], iris.target)
    workspace = edits.load_points(svm(), points, ("length", "width"), tuple("abc"))
    chosen = sheet_of(workspace, "selection").actions[0].edit(workspace)
    before = solve(chosen.problem)
    after = solve(edits.add_points(chosen, np.array([[1.5, 0.3]]), 0).problem)
    assert len(before.fit.support) < 100
    assert before.mistakes == after.mistakes <= 7


BILLS = np.random.default_rng(0).normal((44, 17), (5, 2), (120, 2))
SEXES = (BILLS @ (0.1, 0.4) + np.random.default_rng(1).normal(0, 1, 120) > 11.2).astype(int)
BIRDS = edits.load_points(svm(), Points(BILLS, SEXES), ("length", "depth"), ("f", "m"))


def test_a_cubic_kernel_fits_offset_inputs_by_default(user, fit_command):
    assert user.start_from(BIRDS).request.workspace.scaling is None
    user.pick("method.kernel", "Polynomial")
    user.type_into("method.kernel.degree", "3")
    assert (user.fit.status, user.field("scaling").box.isChecked()) == ("ok", True)
    result = fit_command(exports.points_csv(BIRDS), "--kernel", "polynomial", "--degree", "3")
    assert result["weights"] == pytest.approx(user.fit.weights, abs=1e-5)
    user.keys("Ctrl+Z", "Ctrl+Z")
    assert user.workspace == BIRDS


def test_a_sample_stays_in_its_own_units_with_a_polynomial_kernel():
    assert edits.choose(svm(), ("method", "kernel"), PolynomialKernel).scaling is None


def test_the_penguins_sexes_have_a_cubic_fit(fit_command, public_data):
    flags = "--inputs bill_length_mm,bill_depth_mm --targets sex --kernel polynomial --degree 3"
    assert (
        fit_command((public_data / "penguins.csv").read_bytes(), *flags.split())["status"] == "ok"
    )


XOR = "a,b,label\n0,0,-1\n1,1,-1\n0,1,1\n1,0,1\n"


@pytest.mark.parametrize(
    ("table", "flags", "advice"),
    [
        (
            exports.points_csv(BIRDS),
            "--kernel polynomial --degree 5 --no-standardize",
            "--standardize",
        ),
        (XOR, "--kernel linear --C inf", "--C 10"),
        (XOR + "2,2,-1\n", "--nu 0.9", "--nu 0.8"),
        (exports.points_csv(regression()), "--eta 50", "--eta 0."),
        (exports.points_csv(sampled(svm(), "xor")), "--kernel linear --nu 0.01", "--nu "),
    ],
    ids=["precision", "not separable", "infeasible", "diverged", "no margin"],
)
def test_a_refusal_names_a_flag_that_gives_a_fit(fit_command, table, flags, advice):
    message = fit_command(table, *flags.split())["message"]
    assert advice in message
    first = message[message.index(advice) :].removesuffix(".").split(" or ")[0]
    assert fit_command(table, *flags.split(), *first.split())["status"] == "ok"


def test_the_command_line_does_not_speak_of_the_mouse(fit_command):
    message = fit_command("x1,x2,label\n1,1,1\n2,3,1\n")["message"]
    assert message == "All the points are of one class."
