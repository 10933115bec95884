from collections import deque
from itertools import islice, takewhile

import numpy as np
import pytest
from scipy.spatial.distance import cdist
from sklearn.metrics import balanced_accuracy_score
from sklearn.model_selection import cross_val_predict
from sklearn.svm import SVC

from playground import ExponentialKernel, GaussianKernel, LinearKernel, PolynomialKernel
from playground.graphics.marks import Image
from playground.methods import CSvm, NuSvm
from playground.models.validation import folds
from playground.panels.parts.error_map import ErrorMap, SettingsGrid
from playground.panels.svm.selection import _previewed
from playground.scene import edits
from playground.solutions import validation
from tests.panels.svm.duals import MOONS, ORACLE, T, X, Z
from tests.scenes import labelled, sampled, sheet_of, svm
from tests.user import wait_until


def libsvm_error(points, **settings):
    x, classes = points.values, points.classes.astype(int)
    splits = [(np.flatnonzero(~test), np.flatnonzero(test)) for test in folds(classes)]
    guesses = cross_val_predict(SVC(tol=1e-9, **settings), x, classes, cv=splits)
    return 100 * np.mean(guesses != classes)


def cells(sheet):
    return next(mark for mark in sheet.figures[0].marks if isinstance(mark, Image)).values


def percent(sheet, name):
    return float(dict(sheet.values)[name].rstrip("%"))


def test_the_map_and_the_errors_are_libsvms():
    sheet = sheet_of(MOONS, "selection")
    plot = sheet.figures[0]
    for row, sigma in plot.y.ticks[2:6]:
        for column, C in plot.x.ticks[2::2]:
            expected = libsvm_error(MOONS.points, C=float(C), gamma=0.5 / float(sigma) ** 2)
            assert cells(sheet)[row, column] == pytest.approx(expected)
    assert percent(sheet, "CV error") == pytest.approx(libsvm_error(MOONS.points, C=5, gamma=0.5))
    assert percent(sheet, "training error") == pytest.approx(100 * np.mean(Z < 0))
    fresh = MOONS.sample.draw_more(500, 1)
    wrong = 1 - ORACLE.score(fresh.values, 2.0 * fresh.classes - 1)
    assert percent(sheet, "test error") == pytest.approx(100 * wrong)


@pytest.mark.parametrize(
    ("shape", "kernel", "said", "failing"),
    [
        ("moons", GaussianKernel(), "both fail", [True, True]),
        ("separable", LinearKernel(), "neither", [False, False]),
        ("circles", PolynomialKernel(), "Too stiff fails", [True, False]),
    ],
)
def test_the_caption_says_which_ends_of_the_map_fail(shape, kernel, said, failing):
    sheet = sheet_of(sampled(svm(method=CSvm(kernel)), shape, count=100), "selection")
    marks = sheet.figures[0].marks
    errors = marks[1].xy[:, 1] if kernel == LinearKernel() else cells(sheet).ravel()
    assert said in sheet.lesson
    assert (errors[[0, -1]] > errors.min() + 5).tolist() == failing


def test_held_out_points_are_tested_and_take_no_part_in_the_folds():
    scene = edits.toggle_held_out(MOONS.but(method=CSvm(LinearKernel(), 1)), np.arange(10))
    sheet, oracle = sheet_of(scene, "selection"), SVC(kernel="linear").fit(X[10:], T[10:])
    assert percent(sheet, "held-out error") == pytest.approx(
        100 - 100 * oracle.score(X[:10], T[:10])
    )
    expected = libsvm_error(scene.points.only(np.arange(10, 40)), kernel="linear")
    assert percent(sheet, "CV error") == pytest.approx(expected, abs=0.05)


def test_several_classes_are_cross_validated():
    scene = sampled(svm(method=CSvm(LinearKernel(), 1)), "several", count=30, noise=0.5)
    expected = libsvm_error(scene.points, kernel="linear", break_ties=True)
    assert percent(sheet_of(scene, "selection"), "CV error") == pytest.approx(expected, abs=0.05)


def rare_positives(method):
    random = np.random.default_rng(0)
    t = np.where(np.arange(200) < 6, 1, -1)
    return svm(0.6 * random.normal(size=(200, 2)) + 0.5 * t[:, None], t).but(method=method)


@pytest.mark.parametrize("class_weight", ["none", "balanced"])
def test_a_rare_class_counts_as_much_as_a_common_one(class_weight):
    scene = rare_positives(CSvm(GaussianKernel(1), 0.1, class_weight))
    sheet = sheet_of(scene, "selection")
    x, classes = scene.points.values, scene.points.classes.astype(int)
    splits = [(np.flatnonzero(~test), np.flatnonzero(test)) for test in folds(classes)]
    weights = None if class_weight == "none" else class_weight

    def peer(method):
        gamma = 0.5 / method.kernel.sigma**2
        return SVC(C=method.C, gamma=gamma, class_weight=weights, tol=1e-9)

    def error(guesses):
        return pytest.approx(100 - 100 * balanced_accuracy_score(classes, guesses), abs=0.05)

    assert sheet.figures[0].title.startswith("Balanced error")
    own = peer(scene.method)
    assert percent(sheet, "CV error") == error(cross_val_predict(own, x, classes, cv=splits))
    assert percent(sheet, "training error") == error(own.fit(x, classes).predict(x))
    best = sheet.actions[0].edit(scene).method
    guesses = cross_val_predict(peer(best), x, classes, cv=splits)
    assert best.class_weight == class_weight
    assert percent(sheet, "best CV error") == error(guesses)
    assert guesses[classes == 1].mean() >= (0.8 if weights else 0.3)


def test_lopsided_classes_can_be_balanced_from_the_map(user):
    user.start_from(rare_positives(CSvm(LinearKernel(), 0.1)).but(panel="selection"))
    assert percent(user.sheet, "CV error") == 50
    user.push("balance")
    assert user.workspace.method.class_weight == "balanced"
    assert percent(user.sheet, "CV error") < 25
    assert len(user.sheet.actions) == 2


def test_a_cell_without_a_fit_is_crossed_out_and_is_no_error_rate():
    lopsided = edits.remove_points(MOONS, np.flatnonzero(T > 0)[5:])
    sheet = sheet_of(lopsided.but(method=NuSvm(PolynomialKernel(2, 1))), "selection")
    crossed = labelled(sheet.figures[0].marks, "no fit").xy
    # ν = 0.8 and 0.6 exceed twice the smaller class's share.
    assert np.isnan(cells(sheet)[:, :2]).all()
    assert sorted(crossed[:, ::-1].tolist()) == np.argwhere(np.isnan(cells(sheet))).tolist()
    assert np.isfinite(cells(sheet)).any()


def test_an_interrupted_map_goes_on_where_it_stopped(monkeypatch):
    grid = SettingsGrid(CSvm, "one_vs_one", (GaussianKernel(2), GaussianKernel(1)), (0.1, 1))
    partial = ErrorMap(MOONS.points, MOONS.units, grid)
    deque(islice(partial.filling(), 3))
    assert np.isnan(partial.errors).sum() == 1
    solved, solve = [], validation.solve
    monkeypatch.setattr(validation, "solve", lambda *args: solved.append(1) or solve(*args))
    deque(partial.filling())
    assert len(solved) == 5
    assert np.isfinite(partial.errors).all()


def test_the_first_cells_are_spread_over_the_map_and_colour_the_others():
    grid = SettingsGrid.around(CSvm(), 4.0)
    begun = ErrorMap(MOONS.points, MOONS.units, grid)
    steps = [1 for _ in takewhile(lambda each: np.isnan(each.errors[7, 5]), begun.filling())]
    assert len(steps) < 9
    known = np.argwhere(~np.isnan(begun.errors))
    assert all(np.abs(known - cell).max(axis=1).min() <= 1 for cell in np.ndindex(8, 7))
    preview = _previewed(begun.errors)
    assert np.array_equal(np.isnan(preview), ~np.isnan(begun.errors))
    assert preview[0, 0] == begun.errors[1, 1]


def test_the_map_of_an_exponential_kernel_is_over_its_own_width():
    sheet = sheet_of(MOONS.but(method=CSvm(ExponentialKernel(1))), "selection")
    plot = sheet.figures[0]
    (row, sigma), (column, C) = plot.y.ticks[3], plot.x.ticks[3]
    kernel = ExponentialKernel(float(sigma))
    assert plot.press(MOONS, column, row).method == CSvm(kernel, float(C))
    expected = libsvm_error(
        MOONS.points, C=float(C), kernel=lambda a, b: np.exp(-cdist(a, b) / kernel.sigma)
    )
    assert cells(sheet)[row, column] == pytest.approx(expected)


def test_resuming_clicking_and_taking_the_best(user):
    user.start_from(MOONS.but(panel="selection").with_options("selection", paused=True))
    assert np.isnan(cells(user.sheet)).all()
    assert not user.sheet.actions[0].enabled
    user.push("pause")
    errors = cells(user.sheet)
    user.click((4, 5), user.panel.views[0])
    assert user.workspace.method == CSvm(GaussianKernel(0.25), 100)
    assert percent(user.sheet, "CV error") == errors[5, 4]
    user.push("use_best")
    assert percent(user.sheet, "CV error") == percent(user.sheet, "best CV error") == errors.min()


def test_stopping_leaves_the_map_unfinished(user):
    large = sampled(MOONS, "moons", count=2000).but(panel="selection")
    user.store.open(user.store.scene.showing(large))
    wait_until(lambda: user.panel.sheet.figures and np.isfinite(cells(user.panel.sheet)).any())
    user.push("pause")
    assert user.sheet.figures[0].title.startswith("Stopped")
    assert 0 < np.isfinite(cells(user.sheet)).sum() < 56
