import numpy as np
import pytest

from playground import GaussianBasis, PolynomialBasis, SplineBasis
from playground.graphics.figures import Pointer
from playground.methods import LeastSquares
from playground.scene import edits
from tests.scenes import labelled, regression, sheet_of, value_in

X = np.array([0.9, 0.1, 0.6, 0.3, 0.75])
FIVE = regression(X, np.sin(6 * X), panel="design")


def matrix(sheet):
    return sheet.figures[0].marks[0].values


def test_the_matrix_its_rank_and_its_condition():
    design, sheet = np.vander(np.sort(X), 4, increasing=True), sheet_of(FIVE, "design")
    assert matrix(sheet) == pytest.approx(design)
    assert value_in(sheet, "rank") == 4
    assert value_in(sheet, "condition number") == pytest.approx(np.linalg.cond(design), rel=5e-3)
    marks = sheet_of(FIVE, "design", view="spectrum").figures[0].marks
    powers = labelled(marks, "counted in the rank").xy[:, 1]
    assert 10**powers == pytest.approx(np.linalg.svd(design, compute_uv=False))


@pytest.mark.parametrize(
    "basis", [PolynomialBasis(3), GaussianBasis(3, 0.3, (0, 1)), SplineBasis(8, 1, (0, 1))]
)
@pytest.mark.parametrize("x", [X, X[:2], X[[0, 1, 0, 0, 2]]])
@pytest.mark.parametrize("lam", [0, 1])
def test_the_pseudo_inverse_at_any_rank(basis, x, lam):
    workspace = regression(x, np.cos(x), method=LeastSquares(basis, lam))
    sheet = sheet_of(workspace, "design", view="inverse", by_x=False)
    assert matrix(sheet).T == pytest.approx(np.linalg.pinv(basis.design(x), 1e-12), abs=1e-9)
    assert bool(sheet.actions) == bool(lam)


def test_of_many_rows_some_are_shown_with_the_hovered_one():
    x = np.linspace(0, 1, 5000)
    sheet = sheet_of(regression(x, x), "design", Pointer(row=1234, weight=1))
    assert sheet.figures[0].title == "Φ: 200 of the rows"
    assert value_in(sheet, "φ₁(x₁₂₃₅)") == pytest.approx(x[1234], rel=1e-3)


def test_cells_and_points_are_linked_both_ways(user):
    user.start_from(edits.toggle_held_out(FIVE, np.array([1])))
    (cells,) = user.panel.views
    user.hover((2, 1), cells)
    assert user.store.pointer == Pointer(row=2, weight=2)
    assert value_in(user.sheet, "φ₂(x₃)") == 0.36
    assert not user.sees("ink", (0.25, 2.5), cells)
    user.hover(FIVE.xy[0])
    assert user.sees("ink", (0.25, 2.5), cells)
