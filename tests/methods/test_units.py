"""With standardised inputs, formulas, weights and axes are true as they are read."""

import re

import numpy as np
import pytest
from msgspec.structs import replace

from playground import GaussianBasis, LinearKernel, PolynomialBasis, PolynomialKernel
from playground.files import exports
from playground.graphics.coordinates import Scaling
from playground.graphics.figures import Listing, Plot, Pointer
from playground.methods import Bayesian, CSvm, LeastSquares
from playground.models.regression import BASES
from playground.panels import panels_of
from playground.scene import edits
from playground.scene.points import Points
from playground.solutions import solve
from playground.solutions.readout import standardization
from playground.text import number
from playground.ui.drawing.text import text_size
from tests.methods.formulas import predicted, rows_of
from tests.scenes import frame_of, regression, sheet_of, svm

RNG = np.random.default_rng(0)
SPEEDS = np.sort(RNG.uniform(4, 25, 30))
DISTANCES = -17 + 4 * SPEEDS + RNG.normal(0, 5, 30)
CARS = edits.load_points(regression(), Points(np.c_[SPEEDS, DISTANCES]), ("speed", "dist"))
PEOPLE = RNG.normal((40, -7e4), (10, 2e4), (40, 2))
BUYERS = (PEOPLE @ (0.1, 5e-5) + RNG.normal(0, 0.5, 40) > 0.5).astype(int)
SHOP = edits.load_points(svm(), Points(PEOPLE, BUYERS), ("age", "debt"), ("no", "yes"))


def test_the_strip_and_the_formula_give_the_line_in_both_units(fit_command):
    workspace = CARS.but(method=LeastSquares(PolynomialBasis(1)))
    readout, line = frame_of(workspace).readout, np.polyfit(SPEEDS, DISTANCES, 1)[::-1]
    _, basis, change = (equation.latex for equation in readout.equations)
    assert basis == r"\phi_j(u) = u^j"
    shift, scale = map(float, re.fullmatch(r"u=\\dfrac\{x-(.*)\}\{(.*)\}", change).groups())
    rows = dict(zip(readout.weights.captions, readout.weights.values, strict=True))
    assert rows["× xʲ"] == pytest.approx(line)
    as_read = rows["× uʲ"] @ [np.ones(30), (SPEEDS - shift) / scale]
    assert as_read == pytest.approx(line[0] + line[1] * SPEEDS, abs=0.02)
    table = exports.points_csv(workspace)
    assert fit_command(table, "--degree", "1")["weights"] == pytest.approx(rows["× xʲ"])
    scaled = fit_command(table, "--degree", "1", "--standardize")
    assert scaled["weights"] == pytest.approx(rows["× uʲ"])
    assert (scaled["unscaled_weights"], scaled["unscaled_terms"]) == (
        pytest.approx(line),
        ["1", "x"],
    )


@pytest.mark.parametrize("degree", [1, 3, 5])
def test_weights_of_years_are_shown_with_the_digits_that_reproduce_the_curve(user, degree):
    years = np.linspace(1975, 2020, 90)
    points = Points(np.c_[years, 330 + 30 * np.exp((years - 1975) / 40)])
    loaded = edits.load_points(regression(), points, ("year", "ppm"))
    weights = user.start_from(
        loaded.but(method=LeastSquares(PolynomialBasis(degree)))
    ).readout.weights
    texts = [number(w, weights.digits[1]) for w in weights.values[1]]
    as_read = np.polyval([float(text.replace("−", "-")) for text in texts][::-1], years)
    assert as_read == pytest.approx(user.fit.values, abs=0.2)
    room = user.contents.weights.cells.cell(0).width()
    assert all(text_size(text, user.window.theme).width() < room for text in texts)


def test_the_window_shows_the_cars_line(user, public_data):
    user.keys("Ctrl+O")
    user.name_file(public_data / "cars.csv")
    user.type_into("method.basis.degree", "1")
    strip = user.contents.weights
    assert strip.cells.weights.values[1] == pytest.approx([-17.579, 3.9324], abs=1e-3)
    assert strip.cells.height() >= 3 * user.window.theme.px(17)
    assert user.contents.equations.equations[-1].latex == r"u=\dfrac{x-15.4}{5.235}"


@pytest.mark.parametrize(
    ("shift", "scale", "latex"),
    [
        (-2.5, 3, r"u=\dfrac{x+2.5}{3}"),
        (1e9 + 0.25, 1, r"u=\dfrac{x-1000000000.25}{1}"),
        (1.5e7, 2e-5 * 1e11, r"u=\dfrac{x-1.5\times 10^{7}}{2\times 10^{6}}"),
    ],
)
def test_the_transformation_has_the_digits_that_it_needs(shift, scale, latex):
    assert standardization(Scaling((shift, 0), (scale, 1)), 1)[0].latex == latex


@pytest.mark.parametrize("scaled", [True, False])
@pytest.mark.parametrize("kind", [LeastSquares, Bayesian])
@pytest.mark.parametrize("basis", BASES)
def test_a_weights_file_is_enough_to_predict_with(basis, kind, scaled):
    workspace = edits.standardize(CARS.but(method=kind(basis())), scaled)
    solution, x = solve(workspace.problem), np.linspace(SPEEDS[0], SPEEDS[-1], 40)[1:-1]
    data = exports.weights_csv(workspace, solution)
    expected = solution.curves(workspace.units.to_model(x[:, None])[:, 0])[:, 0]
    assert predicted(data, x) == pytest.approx(expected, rel=1e-6)
    assert ("unscaled w" in rows_of(data)[0]) == (scaled and basis.is_powers)
    if scaled and basis.is_powers:
        assert predicted(data, x, "unscaled w", "unscaled phi") == pytest.approx(expected)


def test_each_output_has_its_own_weights_in_both_units():
    points = Points(np.c_[SPEEDS, 1 + 2 * SPEEDS, SPEEDS**2])
    workspace = edits.load_points(regression(), points, ("x", "a", "a"))
    workspace = workspace.but(method=LeastSquares(PolynomialBasis(2)))
    weights = frame_of(workspace).readout.weights
    assert weights.values[2:] == pytest.approx(np.array([[1, 2, 0], [0, 0, 1]]), abs=1e-9)
    data = exports.weights_csv(workspace, solve(workspace.problem))
    assert predicted(data, SPEEDS, "unscaled w (a) 2", "unscaled phi") == pytest.approx(SPEEDS**2)


@pytest.mark.parametrize("kernel", [LinearKernel(), PolynomialKernel(3, 2), PolynomialKernel(2, 0)])
def test_an_svms_weights_predict_in_both_units(kernel, fit_command):
    workspace = SHOP.but(method=CSvm(kernel))
    solution = solve(workspace.problem)
    data = exports.weights_csv(workspace, solution)
    assert not any("x" in row["feature"] for row in rows_of(data))
    for columns in (("w", "phi"), ("unscaled w", "unscaled phi")):
        assert predicted(data, PEOPLE, *columns) == pytest.approx(solution.fit.values, abs=1e-6)


def test_a_linear_svm_states_its_plane_in_the_datas_units(fit_command):
    frame = frame_of(SHOP.but(method=CSvm(LinearKernel())))
    (plane,) = (fact for fact in frame.readout.facts if fact.startswith("y ="))
    b, w1, w2 = fit_command(exports.points_csv(SHOP), "--kernel", "linear")["unscaled_weights"]
    assert PEOPLE @ (w1, w2) + b == pytest.approx(frame.solution.fit.values)
    arithmetic = plane[4:].replace("−", "-").replace(" x₁", "*x1").replace(" x₂", "*x2")
    as_read = eval(arithmetic, {"x1": PEOPLE[:, 0], "x2": PEOPLE[:, 1]})
    assert as_read == pytest.approx(frame.solution.fit.values, abs=0.01)
    assert [equation.latex[:3] for equation in frame.readout.equations[2:]] == ["u_1", "u_2"]


@pytest.mark.parametrize(
    "workspace",
    [
        CARS.but(method=LeastSquares(lam=0.1)),
        CARS.but(method=Bayesian(GaussianBasis())),
        SHOP.but(method=CSvm(PolynomialKernel())).with_options("duality", view="weights"),
    ],
)
def test_no_panel_calls_the_standardised_input_x(workspace):
    for key in panels_of(workspace.task):
        sheet = sheet_of(workspace, key, Pointer(weight=1))
        texts = [equation.latex for equation in sheet.equations]
        for figure in sheet.figures:
            if isinstance(figure, Plot):
                texts += [text for _, text in figure.x.ticks or ()]
                # An axis such as t − y(x) is true of either.
                texts += [axis.label for axis in (figure.x, figure.y) if axis.label[:1] == "x"]
            elif isinstance(figure, Listing):
                texts += [word for column in figure.columns for word in column.words]
        assert [t for t in texts if re.search(r"(?<![a-z\\(])x(?![a-zₙ])|\(x\)=", t)] == [], key


def test_unscaled_formulas_keep_their_x():
    equations = frame_of(replace(CARS, scaling=None)).readout.equations
    assert [equation.latex for equation in equations][1:] == [r"\phi_j(x) = x^j"]


def test_the_transformation_gets_a_row_of_its_own_where_room_is_short(new_user):
    user = new_user(size=(1024, 768))
    user.start_from(SHOP)
    view = user.contents.equations
    height = view.height()
    assert list(map(len, view.rows)) == [4]
    user.open_panel("multipliers")
    assert (list(map(len, view.rows)), view.height()) == ([1, 1, 2], 3 * height)
