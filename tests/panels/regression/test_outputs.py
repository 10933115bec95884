import numpy as np
import pytest

from playground.graphics.marks import Label
from playground.scene import edits
from playground.scene.outputs import add_output, remove_output
from tests.scenes import regression, sampled, sheet_of

THREE = sampled(regression(), "sine", outputs=3).but(panel="outputs")


def table_of(sheet):
    return np.column_stack([column.values for column in sheet.figures[0].columns[1:]])


def moved(sheet):
    return [float(mark.text) for mark in sheet.figures[1].marks if isinstance(mark, Label)]


def test_the_table_is_the_pseudo_inverse_times_the_targets():
    values = THREE.points.values
    expected = np.linalg.pinv(np.vander(values[:, 0], 4, increasing=True)) @ values[:, 1:]
    assert table_of(sheet_of(THREE, "outputs")) == pytest.approx(expected)


@pytest.mark.parametrize("is_sample", [True, False])
def test_editing_one_output_leaves_the_others_alone(user, is_sample):
    workspace = THREE if is_sample else edits.set_value(THREE, ("sample", "shape"), "own")
    user.start_from(workspace.but(active=1))
    if not is_sample:
        user.push("pin_outputs")
    before, curves = table_of(user.sheet), user.fit.values
    x, t = user.workspace.xy[0]
    user.drag((x, t), (x, t + 0.8))
    assert table_of(user.sheet)[:, [0, 2]] == pytest.approx(before[:, [0, 2]])
    distance = np.sqrt(np.mean(np.square(user.fit.values - curves)[:, 1]))
    assert distance > 0.01
    assert moved(user.sheet) == [0, pytest.approx(distance, rel=0.05), 0]


def test_the_buttons_go_up_to_four_outputs_and_back(user):
    start = regression(panel="outputs")
    user.start_from(start)
    for _ in range(3):
        user.push("add_output")
    assert user.workspace == sampled(start, "sine", outputs=4).but(active=3)
    assert [action.enabled for action in user.sheet.actions] == [False, True]
    for _ in range(3):
        user.push("remove_output")
    assert user.workspace == start
    assert [action.enabled for action in user.sheet.actions] == [True, False]


@pytest.mark.parametrize("shape", ["sine", "bishop", "own"])
def test_adding_an_output_keeps_every_edit(shape):
    edited = edits.add_points(sampled(regression(), shape), np.array([[0.5, 1.4]]), 0)
    edited = edits.toggle_held_out(edited, np.array([2]))
    wider = add_output(edited)
    assert np.array_equal(wider.points.values[:, :2], edited.points.values)
    assert remove_output(wider).points == edited.points
    assert wider.sample.shape == "own" or wider.sample.draw().values.shape[1] == 3


def test_removing_an_earlier_output_keeps_the_names_of_a_table_and_drops_the_true_curves():
    narrower = remove_output(THREE.but(columns=("year", "rain", "t₃", "sun"), active=0))
    assert narrower.columns == ("year", "t₃", "sun")
    assert np.array_equal(narrower.points.values, THREE.points.values[:, [0, 2, 3]])
    assert narrower.sample.shape == "own"
    assert add_output(narrower).series[-1] == "t₄"
