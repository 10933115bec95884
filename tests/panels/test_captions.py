"""A caption says only what its own plot shows."""

import math
import re

import numpy as np
import pytest
from pytest import approx

from playground import (
    GaussianBasis,
    IdentityBasis,
    LinearKernel,
    PolynomialBasis,
    SigmoidBasis,
    SplineBasis,
)
from playground.graphics.marks import Line
from playground.methods import Bayesian, CSvm, LeastSquares
from playground.scene import edits
from tests.scenes import labelled, regression, sampled, sheet_of, svm, value_in

BUMPS = GaussianBasis(9, span=(0, 1))


def numbers(text):
    return [float(found) for found in re.findall(r"-?\d+\.?\d*", text.replace("−", "-"))]


def visible(plot, label):
    xy = labelled(plot.marks, label).xy
    return xy[(plot.x.low <= xy[:, 0]) & (xy[:, 0] <= plot.x.high)][::-1].T


def test_variance_that_rises_with_lambda_is_said_to_rise():
    sheet = sheet_of(regression(), "bias_variance")
    logs, variance = visible(sheet.figures[0], "variance")
    factor, high, low = numbers(sheet.lesson)
    assert high > low
    assert factor > 3
    assert np.divide(*np.interp([high, low], logs, variance)) == approx(factor, rel=0.05)


def test_variance_is_said_to_fall_where_it_does():
    books = sampled(regression(method=LeastSquares(GaussianBasis(24, 0.1, (0, 1)))), "sine")
    sheet = sheet_of(sampled(books, "sine", count=25, noise=0.3), "bias_variance")
    assert "makes the fits agree" in sheet.lesson
    assert np.diff(visible(sheet.figures[0], "variance")[1]).max() < 0


def test_over_fitting_is_claimed_only_where_the_test_error_climbs():
    sheet = sheet_of(regression(), "overfitting")
    sizes, errors = labelled(sheet.figures[0].marks, "test (fresh points)").xy.T
    assert numbers(sheet.lesson) == [sizes[errors.argmin()]]
    assert errors[-1] > 2 * errors.min()
    sheet = sheet_of(sampled(regression(), "line", count=1000), "overfitting")
    errors = labelled(sheet.figures[0].marks, "test (fresh points)").xy[1:, 1]
    assert "no size here over-fits" in sheet.lesson
    assert errors.max() < 1.1 * errors.min()


@pytest.mark.parametrize(
    ("basis", "q", "ending"),
    [
        (BUMPS, 2, "drops no weight."),
        (BUMPS, 1, "some return."),
        (IdentityBasis(), 1, "stay there."),
    ],
)
def test_the_paths_caption_follows_the_zeros(basis, q, ending):
    sheet = sheet_of(regression(method=LeastSquares(basis, 0.1, q)), "paths")
    paths = [mark.xy for mark in sheet.figures[0].marks if isinstance(mark, Line)]
    zeros = np.array([xy[xy[:, 0].argsort(), 1] == 0 for xy in paths])
    assert sheet.lesson.endswith(ending)
    assert zeros.any() == (q == 1)
    assert (zeros[:, :-1] & ~zeros[:, 1:]).any() == (ending == "some return.")


def test_a_change_is_called_local_only_if_it_is():
    for basis, is_local in ((SplineBasis(7, 1, (0, 1)), True), (PolynomialBasis(7), False)):
        sheet = sheet_of(regression(method=LeastSquares(basis)), "locality")
        assert ("hardly changes" in sheet.lesson) == is_local
        assert (value_in(sheet, "|δₙ| far away") < 0.1 * value_in(sheet, "δₙ(xₙ)")) == is_local


def test_sigmoids_and_tanh_are_not_called_alike_where_the_points_leave_w_open():
    few = regression(
        [0.1, 0.5, 0.8], [0, 1, 0.5], method=LeastSquares(SigmoidBasis(6, span=(0, 1)))
    )
    sheet = sheet_of(few, "bases")
    assert value_in(sheet, "largest gap") > 0.01
    assert "different curves" in sheet.lesson


def test_a_straight_lines_kernel_is_not_called_local():
    x = np.linspace(0, 1, 20)
    line = regression(x, x, method=Bayesian(IdentityBasis(), 1e-9, 25))
    # At the mean x, every target has the same share.
    assert numbers(sheet_of(line, "equivalent_kernel").lesson) == [5, 20, 25]


def test_a_strip_is_not_said_to_have_corners():
    lasso = regression(method=LeastSquares(IdentityBasis(), math.e, 1, penalize_bias=False))
    assert "strip" in sheet_of(lasso, "penalty").lesson


def test_the_second_evidence_curve_is_explained():
    sheet = sheet_of(regression(method=Bayesian(PolynomialBasis(3), 0.005, 11.1)), "evidence")
    sizes, heights = labelled(sheet.figures[0].marks, "tuned for each size").xy.T
    assert numbers(sheet.lesson) == [sizes[np.nanargmax(heights)]]


def test_grey_is_spoken_of_only_while_it_is_drawn():
    three = sampled(svm(method=CSvm(LinearKernel(), strategy="one_vs_rest")), "several")
    assert "grey" in sheet_of(three, "classes").lesson
    unshaded = edits.set_value(three, ("shown", "regions"), False)
    assert "grey" not in sheet_of(unshaded, "classes").lesson
