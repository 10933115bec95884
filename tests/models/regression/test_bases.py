import msgspec
import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy.interpolate import BSpline
from scipy.special import expit

from playground.models.regression import (
    Basis,
    GaussianBasis,
    IdentityBasis,
    PolynomialBasis,
    SigmoidBasis,
    SplineBasis,
    TanhBasis,
    fit_regression,
)
from tests.models.regression.samples import EVERY_BASIS, GRID, kind, sine


def test_formulas():
    a = (GRID[:, None] - [0, 0.5, 1]) / 0.2
    for basis, expected in [
        (IdentityBasis(), GRID[:, None]),
        (PolynomialBasis(3), GRID[:, None] ** [1, 2, 3]),
        (GaussianBasis(3, 0.2, (0, 1)), np.exp(-(a**2) / 2)),
        (SigmoidBasis(3, 0.2, (0, 1)), expit(a)),
        (TanhBasis(3, 0.2, (0, 1)), np.tanh(a)),
    ]:
        assert_allclose(basis.design(GRID), np.c_[np.ones(len(GRID)), expected], atol=1e-14)


@pytest.mark.parametrize("degree", range(6))
@pytest.mark.parametrize("count", [1, 2, 5, 12])
def test_splines_are_b_splines_that_follow_their_tangents_outside(count, degree):
    basis = SplineBasis(count, degree, (2, 5))
    order = basis.piece_degree
    splines = BSpline(np.pad(basis.landmarks(), order, "edge"), np.eye(count + 1), order)
    x = np.linspace(1.01, 6.02, 57)
    inside = x.clip(2, 5)
    expected = splines(inside) + (x - inside)[:, None] * splines(inside, nu=1)
    expected[:, 0] = 1
    assert_allclose(basis.design(x), expected, atol=1e-12)
    assert not fit_regression(np.linspace(2, 5, 50), np.zeros(50), basis).underdetermined


def test_tanh_of_twice_the_width_gives_the_curve_of_sigmoids():
    x, t = sine(30)
    expected = fit_regression(x, t, SigmoidBasis(6, 0.1)).predict(GRID)
    assert_allclose(fit_regression(x, t, TanhBasis(6, 0.2)).predict(GRID), expected, atol=1e-9)


def test_placing_fills_in_only_what_is_missing():
    assert GaussianBasis(5).placed([3, 11, 7]) == GaussianBasis(5, 2, (3, 11))
    assert GaussianBasis(5, 0.1).placed([3, 11]) == GaussianBasis(5, 0.1, (3, 11))
    assert GaussianBasis(5, span=(0, 4)).placed([3, 11]) == GaussianBasis(5, 1, (0, 4))
    assert_allclose(GaussianBasis(1).placed([3, 11]).landmarks(), [7])


@pytest.mark.parametrize("basis", EVERY_BASIS, ids=kind)
@pytest.mark.parametrize("x", [[], [0], [7, 7], [1e18, 1e18], [0, 1e-300], [-1e100, 1e100]])
def test_any_points_place_a_basis(basis, x):
    placed = basis.placed(x)
    assert placed.design(x).shape == (len(x), basis.size)
    assert np.isfinite(placed.design(x)).all()
    assert (np.diff(placed.landmarks()) > 0).all()
    assert msgspec.json.decode(msgspec.json.encode(placed), type=Basis) == placed


@pytest.mark.parametrize(
    "make",
    [
        lambda: PolynomialBasis(21),
        lambda: PolynomialBasis(2.5),
        lambda: GaussianBasis(0),
        lambda: GaussianBasis(101),
        lambda: TanhBasis(width=0),
        lambda: SplineBasis(span=(1, 1)),
    ],
)
def test_invalid_settings_are_refused(make):
    with pytest.raises(ValueError, match="must be"):
        make()


@pytest.mark.parametrize("span", [(0, 1e-300), (0, 1e308)])
def test_an_extreme_span_still_gives_a_width(span):
    fit = fit_regression([0, 1, 2], [1, 3, 2], GaussianBasis(5, span=span))
    assert fit.status == "ok" and 1e-300 <= fit.basis.width <= 1e300
