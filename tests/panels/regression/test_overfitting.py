import math

import numpy as np
import pytest

from playground import GaussianBasis, IdentityBasis, PolynomialBasis
from playground.graphics.marks import Line
from playground.methods import LeastSquares
from playground.models.validation import folds
from playground.scene import edits
from tests.scenes import labelled, regression, sheet_of, value_in

SAMPLE = regression(method=LeastSquares(PolynomialBasis(6), 1e-3), panel="overfitting")
XY = SAMPLE.xy
OWN = regression(*XY.T, method=SAMPLE.method)


def misses(training, test, degree, lam):
    design = np.vstack([np.vander(training[:, 0], degree + 1), lam**0.5 * np.eye(degree + 1)])
    weights = np.linalg.lstsq(design, np.r_[training[:, 1], np.zeros(degree + 1)])[0]
    return np.polyval(weights, test[:, 0]) - test[:, 1]


def rms(values):
    return np.sqrt(np.mean(np.square(values)))


def validation(degree, lam):
    outs = folds(np.zeros(len(XY), int))
    return rms(np.concatenate([misses(XY[~out], XY[out], degree, lam) for out in outs]))


SOURCES = {
    "test (fresh points)": (
        SAMPLE,
        XY,
        lambda *model: rms(misses(XY, SAMPLE.sample.draw_more(500, 1).values, *model)),
    ),
    "test (held-out points)": (
        edits.toggle_held_out(SAMPLE, np.arange(4)),
        XY[4:],
        lambda *model: rms(misses(XY[4:], XY[:4], *model)),
    ),
    "cross-validation": (OWN, XY, validation),
}


@pytest.mark.parametrize("source", SOURCES)
def test_both_plots_match_direct_fits(source):
    workspace, training, unseen = SOURCES[source]
    sheet = sheet_of(workspace, "overfitting")
    by_size, by_lambda = sheet.figures
    assert labelled(by_size.marks, source).xy[:, 1] == pytest.approx(
        [unseen(degree, 1e-3) for degree in range(21)]
    )
    assert labelled(by_size.marks, "training").xy[:, 1] == pytest.approx(
        [rms(misses(training, training, degree, 1e-3)) for degree in range(21)]
    )
    fitted, tested = [mark.xy for mark in by_lambda.marks if isinstance(mark, Line)][:2]
    for (log, error), (_, test_error) in zip(fitted[1:40], tested[1:40], strict=True):
        assert error == pytest.approx(rms(misses(training, training, 6, math.exp(log))))
        assert test_error == pytest.approx(unseen(6, math.exp(log)))
    name = "validation E_RMS" if workspace is OWN else "test E_RMS"
    assert value_in(sheet, name) == pytest.approx(unseen(6, 1e-3), rel=5e-3)


def test_the_button_cross_validates_even_where_there_are_test_points(user):
    user.start_from(SAMPLE)
    user.push("cross_validate")
    least = min(validation(6, math.exp(log)) for log in np.arange(-30, 5, 0.25))
    assert validation(6, user.workspace.method.lam) == pytest.approx(least, rel=2e-3)


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (IdentityBasis(), PolynomialBasis(12)),
        (GaussianBasis(5, span=(0, 1)), GaussianBasis(12, span=(0, 1))),
    ],
)
def test_clicks_set_the_size_and_lambda(user, before, after):
    user.start_from(SAMPLE.but(method=LeastSquares(before)))
    user.click((12.2, 0.1), user.panel.views[0])
    user.click((-2, 0.1), user.panel.views[1])
    assert user.workspace.method.basis == after
    assert math.log(user.workspace.method.lam) == pytest.approx(-2, abs=0.15)


def test_one_point_cannot_be_cross_validated():
    assert sheet_of(regression([0.5], [1]), "overfitting").notice.name == "too_few"


@pytest.mark.parametrize("degree", [3, 9, 15, 19])
def test_the_fits_own_test_error_is_always_on_the_scale(degree):
    sheet = sheet_of(regression(method=LeastSquares(PolynomialBasis(degree))), "overfitting")
    plot, error = sheet.figures[0], value_in(sheet, "test E_RMS")
    height = labelled(plot.marks, "test (fresh points)").xy[degree, 1]
    assert (10**height if plot.y.log else height) == pytest.approx(error, rel=5e-3)
    assert 0 < (height - plot.y.low) / (plot.y.high - plot.y.low) < 0.85
    assert plot.y.log == (error > 5)
