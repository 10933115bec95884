import numpy as np
import pytest

from playground import GaussianKernel, LinearKernel, PolynomialKernel
from playground.graphics.marks import Dots
from playground.methods import CSvm
from playground.panels.svm.feature_space import feature_map
from tests.scenes import frame_of, labelled, real_rows, sampled, sheet_of, svm, value_in

KERNELS = [
    *(PolynomialKernel(2, offset) for offset in (0, 1, 2.5)),
    PolynomialKernel(3, 1),
    GaussianKernel(0.8),
    LinearKernel(),
]


def scene(kernel, shape="moons"):
    return sampled(svm(), shape, count=30).but(method=CSvm(kernel))


@pytest.mark.parametrize("kernel", KERNELS)
def test_y_is_linear_in_the_three_coordinates(kernel):
    fit = frame_of(scene(kernel)).solution.fit
    mapped, x = feature_map(fit), np.random.default_rng(0).normal(size=(20, 2))
    y = kernel.gram(x, fit.points) @ (fit.multipliers * fit.labels) + fit.bias
    assert mapped(x) @ mapped.slopes + mapped.bias == pytest.approx(y)


@pytest.mark.parametrize("kernel", KERNELS)
def test_heights_over_the_drawn_plane_are_in_proportion_to_y(kernel):
    fit = frame_of(scene(kernel)).solution.fit
    marks = sheet_of(scene(kernel), "feature_space").figures[0].marks
    plane = labelled(marks, "the plane y = 0").xy
    _, spreads, (*_, normal) = np.linalg.svd(plane - plane[0])
    assert spreads[2] < 1e-9
    dots = {mark.colour: mark.xy for mark in marks if isinstance(mark, Dots)}
    heights = (np.vstack([dots["series0"], dots["series1"]]) - plane[0]) @ normal
    ratios = heights / fit.values[np.argsort(fit.labels, kind="stable")]
    assert ratios == pytest.approx(ratios[0])
    cut = real_rows(labelled(marks, "boundary").xy)
    assert (cut - plane[0]) @ normal == pytest.approx(0, abs=0.01)


def test_contours_lie_at_whole_steps():
    moons = scene(GaussianKernel(0.8))
    sheet, fit = sheet_of(moons, "feature_space"), frame_of(moons).solution.fit
    above = real_rows(labelled(sheet.underlay, "y(x) > 0").xy)
    steps = fit.decision(above) / value_in(sheet, "contour step")
    assert steps == pytest.approx(steps.round(), abs=0.03)
    assert {1, 2, 3} <= set(steps.round())


def test_one_click_lifts_circles_onto_a_bowl_that_turns_and_flattens(user):
    user.start_from(svm([], [], panel="feature_space"))
    user.push("circles")
    assert (user.fit.values * user.fit.labels > 0).all()
    assert feature_map(user.fit).direction == pytest.approx([0.71, 0, 0.71], abs=0.2)
    (view,) = user.panel.views
    before, middle = user.pixels(view), view.rect().center().toPointF()
    user.drag(middle, middle * 1.3, view)
    assert (user.pixels(view) != before).any()
    user.slide("feature_space.lift", 0)
    assert not any(mark.xy[:, 2].any() for mark in view.figure.marks if isinstance(mark, Dots))
