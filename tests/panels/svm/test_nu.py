import numpy as np
import pytest
from sklearn.svm import NuSVC

from playground import GaussianKernel, LinearKernel
from playground.graphics.marks import Area, Label
from playground.methods import NuSvm
from playground.scene import edits
from tests.panels.svm.duals import MOONS, T, X
from tests.scenes import frame_of, labelled, real_rows, sheet_of, svm, value_in

NU = MOONS.but(method=NuSvm(GaussianKernel(1.0), 0.43))


def test_the_fractions_are_libsvms():
    oracle, sheet = NuSVC(nu=0.43, gamma=0.5, tol=1e-10).fit(X, T), sheet_of(NU, "nu")
    assert value_in(sheet, "support vectors") == len(oracle.support_) / 40
    assert value_in(sheet, "margin errors") == np.mean(T * oracle.decision_function(X) < 0.9999)


def test_nu_lies_between_the_fractions_all_along_the_sweep():
    marks = sheet_of(NU, "nu").figures[0].marks
    nus, support = real_rows(labelled(marks, "support vectors").xy).T
    errors = real_rows(labelled(marks, "margin errors").xy)[:, 1]
    assert len(nus) > 20
    assert (errors <= nus + 1e-12).all()
    assert (nus <= support + 1e-12).all()


def test_overlapping_classes_have_no_margin_at_small_nu():
    sheet = sheet_of(MOONS.but(method=NuSvm(LinearKernel(), 0.02)), "nu")
    assert [m.text for m in sheet.figures[0].marks if isinstance(m, Label)] == ["no margin"]
    assert "w shrinks to zero" in sheet.lesson


def test_a_click_sets_nu_and_an_infeasible_one_is_explained(user):
    lopsided = edits.remove_points(MOONS, np.flatnonzero(T > 0)[5:])
    user.start_from(lopsided.but(panel="nu"))
    user.push("switch_method")
    plot = user.panel.views[0]
    band = next(mark for mark in plot.figure.marks if isinstance(mark, Area))
    assert band.xy[:, 0].min() == value_in(user.sheet, "largest ν") == pytest.approx(0.4)
    user.click((0.2, 0.5), plot)
    assert (user.workspace.method.nu, user.fit.status) == (0.2, "ok")
    user.click((0.7, 0.5), plot)
    assert user.fit.status == "infeasible_nu"
    assert "too few" in user.sheet.lesson


def test_the_legend_does_not_name_a_bound_that_the_formulas_lack():
    frame = frame_of(svm(method=NuSvm(), panel="nu"))
    assert len(labelled(frame.layers.over, "support vector at its bound").xy)
