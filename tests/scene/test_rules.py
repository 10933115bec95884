"""What a goal lets change."""

import numpy as np
import pytest
from msgspec.structs import replace

from playground.files.opening import loaded, real_sample
from playground.methods import NuSvm
from playground.models.kernels import LinearKernel
from playground.scene import choices, edits, pins
from playground.scene.points import Points
from playground.scene.rules import breach, free_controls, freedom_names, freedoms
from playground.scene.split import Split
from tests.exercises import CLOUD, CURVE

SAMPLE = CLOUD.workspace
SPLIT = choices.hold_out(SAMPLE, Split(30))
IRIS = choices.hold_out(loaded(SAMPLE, real_sample("iris")), Split(30))
SPARE = [name for name in choices.number_columns(IRIS) if name not in IRIS.columns]
EVERYTHING = ["method", "points", "scaling", "sample", "columns", "split"]


def setting(path, value):
    return lambda w: edits.choose(w, tuple(path.split(".")), value)


def trained(w):
    return w.points.training_rows[2:4]


def held(w):
    return np.flatnonzero(w.points.held_out)[:1]


CHANGES = {
    "method.C": (SPLIT, setting("method.C", 3.0)),
    "method.kernel.sigma": (SPLIT, setting("method.kernel.sigma", 0.3)),
    "method.kernel": (SPLIT, setting("method.kernel", LinearKernel)),
    "method": (SPLIT, setting("method", NuSvm)),
    "scaling": (SPLIT, setting("scaling", True)),
    "points.add": (SPLIT, lambda w: edits.add_points(w, np.ones((2, 2)), 1)),
    "points.move": (SPLIT, lambda w: edits.move_points(w, trained(w), np.ones((2, 2)))),
    "points.remove": (SPLIT, lambda w: edits.remove_points(w, trained(w))),
    "points.relabel": (SAMPLE, lambda w: edits.relabel(w, trained(w), 1)),
    "sample.count": (SAMPLE, setting("sample.count", 12)),
    "columns": (IRIS, lambda w: choices.choose_column(w, 0, SPARE[0])),
}
ALSO_FREES = {
    "method": ("method.C", "method.kernel", "method.kernel.sigma", "scaling"),
    "method.kernel": ("method.kernel.sigma", "scaling"),
}


@pytest.mark.parametrize("free", CHANGES)
def test_each_freedom_allows_its_own_change_and_no_other(free):
    allowed = {
        name for name, (start, edit) in CHANGES.items() if not breach(start, edit(start), [free])
    }
    assert allowed == {free, *ALSO_FREES.get(free, ())}
    assert free in freedoms(CHANGES[free][0])


@pytest.mark.parametrize(
    ("edit", "reason"),
    [
        (edits.draw_again, "drawn again"),
        (setting("sample.noise", 0.0), "drawn again"),
        (setting("sample.shape", "separable"), "drawn again"),
        (setting("sample.count", 12), "drawn again"),
        (choices.split_again, "held-out"),
        (lambda w: edits.remove_points(w, held(w)), "held-out"),
        (lambda w: edits.move_points(w, held(w), np.ones((1, 2))), "held-out"),
        (lambda w: edits.toggle_held_out(w, held(w)), "held-out"),
        (lambda w: edits.toggle_held_out(w, trained(w)), "held-out"),
        (edits.add_class, "classes"),
        (lambda w: edits.add_points(w, np.ones((5000, 2)), 0), "5,000"),
    ],
)
def test_some_things_are_never_free(edit, reason):
    assert reason in breach(SPLIT, edit(SPLIT), EVERYTHING)


def test_what_leaves_the_fit_alone_is_always_free():
    looked = edits.fit_view(pins.toggle_pin(SPLIT)).but(panel="selection", active=1)
    assert breach(SPLIT, looked, []) is None


def test_points_cannot_be_swapped_or_shuffled_behind_a_freedom():
    erased = edits.remove_points(SAMPLE, trained(SAMPLE))
    swapped = edits.add_points(erased, np.ones((2, 2)), 0)
    shuffled = SAMPLE.but(points=SAMPLE.points.only(np.roll(np.arange(60), 2)))
    for free in ("points.add", "points.remove"):
        assert breach(SAMPLE, swapped, [free])
        assert breach(SAMPLE, shuffled, [free])
    fewer = setting("sample.count", 12)(SAMPLE)
    assert breach(SAMPLE, fewer.but(points=SAMPLE.points.only(np.arange(20, 32))), ["sample.count"])


def test_whoever_may_add_points_may_move_and_erase_their_own():
    added = edits.add_points(SAMPLE, np.ones((2, 2)), 0)
    moved = edits.move_points(added, np.array([61]), np.zeros((1, 2)))
    assert breach(SAMPLE, edits.remove_points(moved, np.array([60])), ["points.add"]) is None
    anew = edits.add_points(edits.clear(SAMPLE), np.ones((1, 2)), 0)
    assert breach(SAMPLE, anew, ["points.add", "points.remove"]) is None


def test_another_machines_sample_is_the_same_sample():
    fewer = setting("sample.count", 12)(SAMPLE)
    theirs = Points(np.nextafter(fewer.points.values, 9), fewer.points.classes)
    assert breach(SAMPLE, fewer.but(points=theirs), ["sample.count"]) is None


def test_the_units_cannot_be_made_up():
    standard = edits.standardize(SPLIT, True)
    shrunk = standard.but(scaling=replace(standard.scaling, scale=(0.01, 0.01)))
    assert "Standardise" in breach(SPLIT, shrunk, ["scaling", "method"])


def test_columns_can_be_chosen_in_any_order_and_back():
    now = start = setting("method.kernel.sigma", 0.77)(IRIS)
    first, second = start.columns
    for place, name in ((0, SPARE[0]), (1, first), (0, SPARE[1]), (0, first), (1, second)):
        now = setting("method.C", 2.0)(choices.choose_column(now, place, name))
        assert breach(start, now, ["columns", "method.C"]) is None
    assert breach(start, setting("method.kernel.sigma", 0.2)(now), ["columns", "method.C"])


def test_a_setting_that_comes_into_effect_is_still_fixed():
    ridge = setting("method.lam", 0.1)(CURVE.workspace)
    assert breach(CURVE.workspace, ridge, ["method.lam"]) is None
    assert breach(CURVE.workspace, setting("method.q", 1.0)(ridge), ["method.lam"])


def test_a_freedom_brings_every_control_below_it_and_is_named_once():
    assert free_controls("svm", ["method.kernel"]) >= {"method.kernel", "method.kernel.degree"}
    assert "method.C" not in free_controls("svm", ["method.kernel"])
    assert freedom_names(SAMPLE, ["method.kernel", "points.add"]) == [
        "change “Kernel”",
        "add points",
    ]
