import math

import numpy as np
import pytest

from playground import LinearKernel
from playground.graphics.coordinates import Box
from playground.graphics.figures import Pointer
from playground.graphics.marks import Arrow
from playground.methods import CSvm
from tests.scenes import frame_of, labelled, real_rows, sampled, sheet_of, svm, value_in

# w = (1, 1) and b = −3.
THREE = svm([(1, 1), (3, 1), (1, 3)], [-1, 1, 1], method=CSvm(LinearKernel(), math.inf))


@pytest.mark.parametrize("kappa", [0.5, 1, 4])
def test_kappa_moves_the_unit_lines_and_no_distance(kappa):
    sheet = sheet_of(THREE, "distance", Pointer((0, -1)), kappa=kappa)
    expected = {"|y(x)|/‖w‖": 8**0.5, "κy(x)": -4 * kappa, "‖κw‖": 2**0.5 * kappa, "κb": -3 * kappa}
    assert {name: value_in(sheet, name) for name in expected} == pytest.approx(expected, rel=5e-3)
    lines = real_rows(labelled(sheet.underlay, "κy(x) = ±1").xy)
    assert kappa * (lines.sum(axis=1) - 3) == pytest.approx([-1, -1, 1, 1])
    assert labelled(sheet.overlay, "|y(x)|/‖w‖").xy == pytest.approx(np.array([(0, -1), (2, 1)]))


def test_perpendiculars_and_w_stand_on_the_boundary():
    overlay = sheet_of(THREE, "distance").overlay
    assert real_rows(overlay[0].xy)[1::2].ravel() == pytest.approx([1.5, 1.5, 2.5, 0.5, 0.5, 2.5])
    ((tail, tip),) = (mark.xy for mark in overlay if isinstance(mark, Arrow))
    assert tail.sum() == pytest.approx(3)
    assert (tip - tail) / math.dist(tip, tail) == pytest.approx([0.5**0.5] * 2)


def test_with_another_kernel_the_distance_is_in_feature_space():
    moons = sampled(svm(), "moons", count=30)
    fit, sheet = frame_of(moons).solution.fit, sheet_of(moons, "distance", Pointer(row=3), kappa=2)
    signed, gram = fit.multipliers * fit.labels, fit.kernel.gram(fit.points, fit.points)
    distance = abs(gram[3] @ signed + fit.bias) / math.sqrt(signed @ gram @ signed)
    assert value_in(sheet, "|y(x)|/‖w‖") == pytest.approx(distance, rel=5e-3)
    assert np.abs(fit.decision(real_rows(sheet.underlay[0].xy))) == pytest.approx(0.5, abs=0.01)


def test_hovering_the_slider_and_the_arrows_tip(user):
    user.start_from(THREE.but(panel="distance", view=Box(-2, 5, -2, 5)))
    user.hover((1, 1))
    assert dict(user.sheet.values)["x is"] == "point 1"
    user.hover((-1, 0))
    assert value_in(user.sheet, "|y(x)|/‖w‖") == pytest.approx(8**0.5, abs=0.02)
    user.type_into("distance.kappa", 0.5)
    assert user.sees("accent", (-0.5, 1.5))
    tail = labelled(user.sheet.overlay, "direction of w").xy[0]
    tip = user.sheet.overlay[-1].at
    user.drag_handle("kappa", tuple(tail + 2.4 * (tip - tail)))
    assert user.workspace.options["distance"]["kappa"] == pytest.approx(1.2, abs=0.05)
    user.type_into("distance.kappa", 3)
    user.push("canonical")
    assert value_in(user.sheet, "κb") == -3


@pytest.mark.parametrize("side", np.geomspace(1, 40, 12).tolist())
def test_the_arrow_never_ends_on_the_margin(side):
    sheet = sheet_of(THREE.but(view=Box(0, side, 0, side)), "distance")
    tail, tip = labelled(sheet.overlay, "direction of w").xy[0], sheet.overlay[-1].at
    assert not 0.75 < math.dist(tail, tip) / 0.5**0.5 < 1.33


def test_a_linear_machine_is_read_out_as_w_and_b():
    assert {"w = (1, 1)", "b = −3"} <= set(frame_of(THREE).readout.facts)
