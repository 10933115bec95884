"""Typed terms, against 120-digit arithmetic."""

import mpmath
import numpy as np
import pytest
from numpy.testing import assert_allclose

from playground import (
    CustomBasis,
    PolynomialBasis,
    fit_bayesian,
    fit_regression,
    maximize_evidence,
    run_lms,
)
from playground.models.regression.columns import pseudo_inverse
from playground.models.regression.presets import fourier_series, with_cycle
from tests.models.regression.samples import GRID, sine

MONTHS = 1975 + np.arange(0, 540, 7) / 12
PPM = 330 + 30 * np.exp((MONTHS - 1975) / 40) + 3 * np.sin(2 * np.pi * MONTHS) + sine(78)[1]
CYCLE = "sin(2*pi*x); cos(2*pi*x)"


def exact(terms, x, t, lam=0):
    """The weights, and the curve at the points and half a month after them."""
    names = {name: getattr(mpmath, name) for name in ("sin", "cos", "pi", "log", "exp")}
    with mpmath.workdps(120):

        def design(places):
            row = f"[1, {terms.replace(';', ',').replace('^', '**')}]"
            return mpmath.matrix([eval(row, names | {"x": mpmath.mpf(a)}) for a in places])

        phi = design(x)
        w = mpmath.lu_solve(phi.T * phi + lam * mpmath.eye(phi.cols), phi.T * mpmath.matrix(t))
        return np.array(list(w), float), np.array(list(design(x + 1 / 24) * w), float)


@pytest.mark.parametrize("lam", [0, 1e-20, 1e-3])
@pytest.mark.parametrize(
    "terms",
    [
        f"x; x^2; {CYCLE}",
        "x; x^2; x^3; x^4",
        f"x^4; {CYCLE}; -x*x/3; 2*x; x^3",
        f"x; x^2; x^3; x^4; x^5; x^6; x^7; x^8; {CYCLE}",
        "x^2; x^4; 1e-40*sin(2*pi*x); 1e40*cos(2*pi*x)",
        "log(x); exp(x/40); x*sin(2*pi*x)",
    ],
)
def test_raw_years_cost_no_rank_and_few_digits(terms, lam):
    fit = fit_regression(MONTHS, PPM, CustomBasis(terms), lam)
    weights, curve = exact(terms, MONTHS, PPM, lam)
    assert (fit.status, fit.rank) == ("ok", len(weights))
    # A penalty ties the weights together, so its digits are those of the largest.
    assert_allclose(fit.weights, weights, rtol=1e-7, atol=1e-8 * np.abs(weights).max() * (lam > 0))
    assert_allclose(fit.predict(MONTHS + 1 / 24), curve, rtol=1e-10)


@pytest.mark.parametrize("q", [0.5, 1, 1.5, 2, 3])
def test_powers_in_any_order_are_the_polynomial_basis(q):
    own = fit_regression(MONTHS, PPM, CustomBasis("x^3; x; x^4; x^2"), 1e-6, q)
    usual = fit_regression(MONTHS, PPM, PolynomialBasis(4), 1e-6, q)
    assert own.status == usual.status == "ok"
    assert_allclose(own.weights, usual.weights[[0, 3, 1, 4, 2]], rtol=1e-6)


@pytest.mark.parametrize(
    ("terms", "rank"),
    [
        ("1; x", 2),
        ("x; 2x; x - 1", 2),
        ("sin(x)^2; cos(x)^2; x", 3),
        ("0; x - x; cos x; 1e-300*sin x", 2),
        ("x; sin x; exp x; 1000*sin x", 4),
        ("x^2; sin x; x; (x + 1)^2; exp x", 5),
    ],
)
@pytest.mark.parametrize("count", [1, 3, 40])
def test_terms_that_repeat_each_other_get_the_least_weights(terms, rank, count):
    (x, t), basis = sine(count), CustomBasis(terms)
    fit, inverse = fit_regression(x, t, basis), np.linalg.pinv(basis.design(x), 1e-11)
    assert (fit.rank, fit.underdetermined) == (min(rank, count), True)
    assert_allclose(fit.weights, inverse @ t, rtol=1e-7, atol=1e-9)
    assert_allclose(fit.predict(GRID), basis.design(GRID) @ inverse @ t, rtol=1e-7, atol=1e-9)
    assert_allclose(pseudo_inverse(fit, np.arange(count)), inverse, rtol=1e-6, atol=1e-8)


@pytest.mark.parametrize("lam", [0, 1e-30])
def test_a_term_that_is_only_rounding_at_the_points_fits_nothing(lam):
    years = np.arange(1975.0, 2053)
    fit = fit_regression(years, PPM, CustomBasis("x; sin(2*pi*x); x^2; x^3; x^4"), lam)
    assert (fit.rank, fit.weights[2]) == (5, 0)
    usual = fit_regression(years, PPM, PolynomialBasis(4), lam)
    assert_allclose(fit.predict(years + 0.25), usual.predict(years + 0.25), rtol=1e-9)


def test_a_step_counts_though_points_lie_on_it():
    x = np.arange(2000.0, 2010)
    assert_allclose(
        fit_regression(x, x >= 2005, CustomBasis("step(x-2005)")).weights, [0, 1], 0, 1e-12
    )


def test_the_posterior_the_evidence_and_lms_use_the_terms():
    (x, t), basis = sine(30), CustomBasis(f"{CYCLE}; x^2; 3x; 2sin(2*pi*x)")
    phi, fit = basis.design(x), fit_bayesian(x, t, basis, 2, 25)
    assert_allclose(fit.covariance, np.linalg.inv(2 * np.eye(6) + 25 * phi.T @ phi), atol=1e-12)
    spread = np.einsum("nj,jk,nk->n", basis.design(GRID), fit.covariance, basis.design(GRID))
    assert_allclose(fit.variance(GRID), 1 / 25 + spread)
    best = maximize_evidence(x, t, basis)
    marginal = np.eye(30) / best.beta + phi @ phi.T / best.alpha
    twice = np.linalg.slogdet(2 * np.pi * marginal)[1] + t @ np.linalg.solve(marginal, t)
    assert best.log_evidence == pytest.approx(-twice / 2)
    assert_allclose(run_lms(x, t, basis, 0.01, 1).weights, 0.01 * t[0] * phi[0])


def test_undefined_at_a_point_is_refused_and_elsewhere_is_a_gap():
    basis = CustomBasis("x; log(x)")
    with pytest.raises(ValueError, match=r"“log\(x\)” is undefined at x = −1 \(point 2\)"):
        fit_regression([1, -1, 2], [1, 2, 3], basis)
    curve = fit_regression([1, 2, 3], [1, 2, 3], basis).predict([-1, 0, 4])
    assert_allclose(curve, [np.nan, np.nan, 4])


def test_terms_that_are_set_aside_come_back():
    basis = CustomBasis("x, x², sin x")
    assert [basis.first(1).terms, basis.first(0).size] == ["x # x²; sin x", 1]
    assert basis.first(0).first(3) == CustomBasis("x; x²; sin x")


def test_presets():
    series = CustomBasis(fourier_series("x", 1975.2, 2020.9)).design([12.5])[0]
    assert_allclose(series, [1, 1, 0, 0, -1, -1, 0], atol=1e-15)
    assert fourier_series("x", 0.03, 0.98).startswith(f"{CYCLE}; sin(4*pi*x)")
    assert with_cycle("x; x^2;", 0, 1) == f"x; x^2; {CYCLE}"
    assert with_cycle("sin 2πx # x", 0, 1) == "sin 2πx; sin(4*pi*x); cos(4*pi*x) # x"
