import numpy as np
import pytest

from playground import LinearKernel
from playground.methods import CSvm
from tests.panels.svm.duals import GRAM, MOONS, ORACLE, THREE, A, T, columns_of
from tests.scenes import sheet_of, svm, value_in


def test_each_free_vector_gives_libsvms_bias():
    sheet, free = sheet_of(MOONS, "bias"), np.flatnonzero((A > 0) & (A < 5))
    rows, _, sums, estimates = columns_of(sheet).values()
    assert np.array_equal(rows, free + 1)
    assert sums == pytest.approx((GRAM @ (A * T))[free], abs=1e-4)
    assert estimates == pytest.approx(ORACLE.intercept_[0], abs=1e-4)
    assert value_in(sheet, "their mean") == pytest.approx(ORACLE.intercept_[0], abs=1e-4)
    assert sheet.equations[0].number == "7.37"


def test_without_a_free_vector_b_is_the_middle_of_an_interval():
    sheet = sheet_of(svm([(0, 0), (1, 0)], [-1, 1], method=CSvm(LinearKernel(), 0.1)), "bias")
    assert [value_in(sheet, name) for name in ("at least", "b", "at most")] == [-1, -0.05, 0.9]


def test_an_estimate_leads_to_its_point_and_follows_a_drag(user):
    user.start_from(THREE.but(panel="bias"))
    assert user.sheet.equations[0].number == "7.18"
    user.hover((2, -3), user.panel.views[0])
    assert user.store.pointer.row == 1
    user.drag((3, 1), (2, 1))
    assert value_in(user.sheet, "their mean") == pytest.approx(-4, abs=0.1)
