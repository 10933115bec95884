"""Choosing an idea sets up what its panel needs."""

from functools import cache

import numpy as np
import pytest

from playground.files.opening import loaded, real_sample
from playground.frames.setting_up import set_up
from playground.methods import TASKS, Bayesian, CSvm
from playground.models.kernels import LinearKernel
from playground.panels import panels_of
from playground.scene import edits
from playground.scene.choices import whole_table
from tests.scenes import frame_of, regression, sampled, svm


def by_hand(workspace):
    return edits.move_points(workspace, np.array([0]), workspace.xy[:1] + 0.01)


@cache
def starts(task):
    if task == "regression":
        first, table = regression(), "mcycle"
        several = sampled(first, "sine", outputs=3)
    else:
        first, table = svm(), "penguins"
        several = sampled(first, "several")
    return {
        "first": first,
        "several": several,
        "empty": edits.clear(first),
        "table": loaded(first, real_sample(table)),
        "own": by_hand(first),
    }


EVERY_PANEL = [(task, key) for task in TASKS for key in panels_of(task)]


def applied(result):
    return [action.name for action in result.applied]


@pytest.mark.parametrize("start", ["first", "several", "empty"])
@pytest.mark.parametrize(("task", "key"), EVERY_PANEL)
def test_on_a_sample_or_no_points_every_idea_opens_with_a_picture(task, key, start):
    result = set_up(starts(task)[start], key)
    sheet = frame_of(result.workspace).sheet
    assert result.workspace.panel == key
    assert sheet.figures
    assert sheet.notice is None, sheet.notice.text
    assert set_up(result.workspace, key).applied == ()


@pytest.mark.parametrize("start", ["table", "own"])
@pytest.mark.parametrize(("task", "key"), EVERY_PANEL)
def test_own_points_stay_and_a_blank_panel_is_one_click_from_a_picture(task, key, start):
    before = starts(task)[start]
    result = set_up(before, key)
    kept = whole_table(result.workspace).named
    assert all(column.says_the_same(kept[column.name]) for column in whole_table(before).columns)
    if not result.sheet.figures:
        offer = result.sheet.notice.remedies[0]
        assert frame_of(offer.edit(result.workspace)).sheet.figures


def test_an_idea_that_lacks_nothing_changes_nothing_else():
    result = set_up(regression(), "bases")
    assert (result.workspace, result.applied) == (regression(panel="bases"), ())


def test_several_needs_are_met_in_turn():
    result = set_up(edits.clear(regression(method=Bayesian())), "penalty")
    assert applied(result) == ["switch_method", "first_sample", "penalise"]
    assert result.workspace.points == regression().points


def test_a_setting_is_changed_rather_than_the_points():
    before = svm(method=CSvm(LinearKernel(), np.inf))
    assert [
        action.name for action in frame_of(before.but(panel="distance")).sheet.notice.remedies
    ] == ["separable"]
    result = set_up(before, "distance")
    assert result.workspace.points is before.points
    assert result.solution.ok


def test_a_sample_is_replaced_but_not_once_a_point_has_been_moved():
    assert applied(set_up(svm(), "classes")) == ["several"]
    own = by_hand(svm())
    assert set_up(own, "classes").workspace == own.but(panel="classes")


def test_classes_that_were_set_aside_come_back():
    table = starts("svm")["table"]
    two = set_up(table, "multipliers").workspace
    assert len(two.class_names) == 2
    assert set_up(two, "classes").workspace.points == table.points


def test_nothing_is_changed_in_vain():
    one_class = svm([[0, 0], [1, 1]], [1, 1])
    result = set_up(one_class, "nu")
    assert (result.workspace, result.applied) == (one_class.but(panel="nu"), ())
