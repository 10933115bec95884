import numpy as np
import pytest

from playground import GaussianBasis
from playground.graphics.figures import Pointer
from playground.methods import Bayesian
from tests.scenes import labelled, regression, sampled, sheet_of, value_in

BASIS = GaussianBasis(9, 0.12, (0, 1))
BUMPS = regression(method=Bayesian(BASIS, 2, 25), panel="equivalent_kernel")
X, T = BUMPS.xy.T


def kernel(x, other):
    precision = 2 * np.eye(10) + 25 * BASIS.design(X).T @ BASIS.design(X)
    return 25 * BASIS.design(x) @ np.linalg.solve(precision, BASIS.design(other).T)


def test_the_dots_the_map_and_the_sums_are_the_books_kernel():
    sheet = sheet_of(BUMPS, "equivalent_kernel", Pointer((0.3, 0)))
    shares = kernel(0.3, X)[0]
    assert labelled(sheet.figures[1].marks, "k(x, xₙ)").xy[:, 1] == pytest.approx(shares)
    for name in ("y(x)", "Σ k(x, xₙ) tₙ"):
        assert value_in(sheet, name) == pytest.approx(shares @ T, rel=1e-3)
    assert value_in(sheet, "Σ k(x, xₙ)") == pytest.approx(shares.sum(), rel=1e-3)
    image = sheet.figures[0].marks[0]
    middles = np.linspace(image.box.left, image.box.right, 2 * len(image.values) + 1)[1::2]
    assert image.values == pytest.approx(kernel(middles, middles))


def test_the_sums_cover_every_point_when_only_some_are_drawn():
    sheet = sheet_of(sampled(BUMPS, "sine", count=2000), "equivalent_kernel", Pointer((0.3, 0)))
    assert len(labelled(sheet.figures[1].marks, "k(x, xₙ)").xy) == 400
    assert sheet.figures[1].title == "400 of 2,000 points drawn"
    assert value_in(sheet, "Σ k(x, xₙ) tₙ") == value_in(sheet, "y(x)")


def test_x_follows_the_cursor_and_rests_where_a_plot_was_clicked(user):
    user.start_from(BUMPS)
    user.click((0.2, 0), user.panel.views[1])
    assert value_in(user.sheet, "x") == pytest.approx(0.2, abs=0.01)
    user.click((0.2, 0.6), user.panel.views[0])
    assert value_in(user.sheet, "x") == pytest.approx(0.6, abs=0.01)
    user.hover((0.85, 1.2))
    assert value_in(user.sheet, "x") == pytest.approx(0.85, abs=0.01)


def test_the_map_is_square(user):
    user.start_from(regression(method=Bayesian(), panel="equivalent_kernel"))
    frame = user.panel.views[0].mapping.rect
    assert frame.width() == pytest.approx(frame.height(), abs=1)
    assert frame.height() > 150
