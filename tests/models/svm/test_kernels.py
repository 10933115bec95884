import math
from fractions import Fraction

import numpy as np
import pytest
from sklearn.metrics.pairwise import pairwise_kernels

from playground.models.kernels import (
    ExponentialKernel,
    GaussianKernel,
    LinearKernel,
    PolynomialKernel,
    double_double,
)
from playground.models.kernels.blocks import sparse_triangle, summed
from playground.models.kernels.lattice import Lattice
from tests.models.svm.oracles import kernel_sums
from tests.models.svm.samples import every_kernel, libsvm_settings


@every_kernel
@pytest.mark.parametrize("dimensions", [1, 2])
def test_gram_matches_scikit_learn(kernel, dimensions):
    a, b = np.split(np.random.default_rng(0).normal(size=(12, dimensions)), [5])
    settings = libsvm_settings(kernel)
    metric = settings.pop("kernel")
    expected = metric(a, b) if callable(metric) else pairwise_kernels(a, b, metric, **settings)
    np.testing.assert_allclose(kernel.gram(a, b), expected, rtol=1e-11, atol=1e-60)


@pytest.mark.parametrize("dimensions", [1, 2])
@pytest.mark.parametrize(
    "kernel",
    [LinearKernel(), PolynomialKernel(1), PolynomialKernel(4, 0), PolynomialKernel(7, 2.5)],
)
def test_features_multiply_to_the_kernel(kernel, dimensions):
    points = np.random.default_rng(1).uniform(size=(6, dimensions))
    features = kernel.features(points)
    np.testing.assert_allclose(features @ features.T, kernel.gram(points, points))
    assert len(set(kernel.feature_names(dimensions))) == features.shape[1]


def test_quadratic_features_are_the_books():
    assert PolynomialKernel().feature_names(2) == ("1", "√2 x₁", "√2 x₂", "x₁²", "√2 x₁x₂", "x₂²")
    root = np.sqrt(2)
    np.testing.assert_allclose(
        PolynomialKernel().features([[2, 3]]), [[1, 2 * root, 3 * root, 4, 6 * root, 9]]
    )
    assert PolynomialKernel(3, 0).feature_names(1) == ("x³",)
    assert GaussianKernel().features([[2, 3]]) is None


@pytest.mark.parametrize(
    "make",
    [lambda: GaussianKernel(0), lambda: PolynomialKernel(2.5), lambda: PolynomialKernel(2, -1)],
)
def test_invalid_settings_are_refused(make):
    with pytest.raises(ValueError, match="must be"):
        make()


@pytest.mark.parametrize("dimensions", [1, 2])
@pytest.mark.parametrize(("sigma", "offset"), [(5, 0), (0.3, 0), (0.03, 0), (0.3, 1e9)])
def test_the_lattice_gives_gaussian_sums_to_rounding(sigma, offset, dimensions):
    random = np.random.default_rng(2)
    points = random.uniform(-1, 1, (200, dimensions)) + offset
    points[100:] += 5 * sigma * random.normal(size=(100, dimensions))  # targets outside the box
    weights = np.append(random.normal(size=100), np.zeros(100))
    lattice = Lattice.around(points[:100], sigma).plus(points[:100], weights[:100])
    expected = kernel_sums(GaussianKernel(sigma), points, weights)
    assert np.abs(lattice.at(points) - expected).max() < 2e-14
    assert np.abs(lattice.at(points[:100], own=True) - expected[:100]).max() < 2e-14


@pytest.mark.parametrize("dimensions", [1, 2])
@pytest.mark.parametrize("kernel", [GaussianKernel(0.02), ExponentialKernel(0.005)])
def test_skipping_the_terms_out_of_reach_changes_no_sum(kernel, dimensions):
    random = np.random.default_rng(3)
    points, weights = random.normal(size=(1100, dimensions)), random.normal(size=1100)
    expected = kernel_sums(kernel, points, weights).astype(float)
    assert summed(kernel, points, points, weights) == pytest.approx(expected, abs=1e-13)
    gram = np.triu(kernel.gram(points, points), 1)
    sparse = sparse_triangle(kernel, points, 1e-9).toarray()
    np.testing.assert_allclose(sparse, gram * (gram > 1e-9), rtol=1e-12)


def test_moments_that_cancel_keep_twenty_four_digits_of_their_terms():
    random = np.random.default_rng(4)
    points, origin = 1000 * random.normal(size=(700, 2)), np.array([0.1, -7.3])
    exponents = np.array([(0, 0), (1, 0), (3, 4), (0, 7)])
    for powers in exponents:
        terms = [
            math.prod(
                (Fraction(x) - Fraction(o)) ** int(p)
                for x, o, p in zip(row, origin, powers, strict=True)
            )
            for row in points
        ]
        weights = np.append(random.normal(size=698), [0, 0])
        gross = sum(abs(Fraction(w) * term) for w, term in zip(weights, terms, strict=True))
        for last in (-2, -1):
            weights[last] = (
                -sum(Fraction(w) * t for w, t in zip(weights, terms, strict=True)) / terms[last]
            )
        exact = sum(Fraction(w) * t for w, t in zip(weights, terms, strict=True))
        (found,) = double_double.moments(points, origin, exponents, weights)[
            (exponents == powers).all(axis=1)
        ]
        assert abs(found - exact) <= double_double.ERROR * gross < 1e-24 * gross
