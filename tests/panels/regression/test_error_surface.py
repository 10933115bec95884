import numpy as np
import pytest

from playground import GaussianBasis, PolynomialBasis, fit_regression
from playground.graphics.coordinates import Box
from playground.models.regression.surface import error_surface
from playground.panels.context import Unavailable
from playground.panels.parts.error_surface import TwoWeights, contours, even_rises
from tests.scenes import real_rows


def brute_error(fit, pair, place, minimise, decay):
    design = np.vstack([fit.basis.design(fit.x), np.sqrt(decay) * np.eye(fit.basis.size)])
    misses = np.r_[fit.t, np.zeros(fit.basis.size)] - design[:, pair] @ place
    rest = np.delete(design, pair, axis=1)
    others = np.linalg.lstsq(rest, misses)[0] if minimise else np.delete(fit.weights, pair)
    return np.sum((misses - rest @ others) ** 2) / 2


@pytest.mark.parametrize("basis", [PolynomialBasis(1), PolynomialBasis(3), GaussianBasis(4)])
@pytest.mark.parametrize("count", [1, 3, 4, 12])
@pytest.mark.parametrize("minimise", [False, True])
@pytest.mark.parametrize("decay", [0, 0.3])
def test_the_error_is_constant_along_each_contour(basis, count, minimise, decay):
    x, t = np.random.default_rng(count).random((2, count))
    fit, pair, place = fit_regression(x, t, basis, lam=0.1, q=1), [1, 0], np.array([0.7, -0.4])
    surface = error_surface(fit, pair, minimise, decay)
    level = brute_error(fit, pair, place, minimise, decay)
    assert surface.floor + surface.rise(place) == pytest.approx(level, abs=1e-12)
    xy = real_rows(contours(surface, even_rises(surface, place, 1), Box(-2, 2, -1, 1)))
    assert bool(len(xy)) == (not minimise or decay > 0 or count > basis.size - 2)
    for point in xy[::8]:
        assert brute_error(fit, pair, point, minimise, decay) == pytest.approx(level, abs=1e-9)


def test_the_bowl_of_a_high_degree_is_centred_on_its_fit():
    x = np.linspace(0, 1, 40)
    fit = fit_regression(x, np.cos(40 * x), PolynomialBasis(20))
    surface = error_surface(fit, (3, 17), True)
    assert surface.centre == pytest.approx(fit.weights[[3, 17]])
    assert surface.floor == pytest.approx(fit.error)


def test_the_two_weights_always_exist_and_differ():
    assert TwoWeights(2, 0).pair(4) == (2, 0)
    assert TwoWeights(1, 1).pair(4) == (1, 2)
    assert TwoWeights(7, 9).pair(4) == (2, 3)
    with pytest.raises(Unavailable):
        TwoWeights().pair(1)
