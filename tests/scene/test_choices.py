"""The table that stays: its columns, its classes and its test set."""

from itertools import pairwise

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from playground import GaussianBasis
from playground.files import documents
from playground.files.opening import loaded, real_sample
from playground.methods import Bayesian, LeastSquares, SupportVectorRegression
from playground.scene import choices, edits, outputs, places
from playground.scene.history import History
from playground.scene.lesson import Lesson, Step
from playground.scene.losses import LossWatch, has_made_points
from playground.scene.split import Split
from playground.scene.table import Column
from playground.scene.tuning import suited
from playground.solutions import solve
from tests.files.tables.reading import load
from tests.scenes import regression, sampled, sheet_of, svm

BIRDS = """a,b,c,kind,sex,note
1,10,100,x,f,
2,20,,x,m,
3,30,300,y,f,
4,,400,y,m,
5,50,500,z,,
6,60,600,z,m,
"""
FIRST = edits.first_scene()


def rows(*numbers):
    return np.array(numbers)


def birds():
    return loaded(svm(), load(BIRDS, inputs=["a", "b"], targets=["kind"]))


def listed(workspace):
    points = workspace.points
    names = [workspace.series[k] for k in points.classes]
    return [(*xy, name) for xy, name in zip(points.values.tolist(), names, strict=True)]


def saved(workspace):
    return documents.decode(documents.encode(FIRST.showing(workspace))).workspace


def test_a_row_waits_while_it_lacks_a_chosen_value():
    workspace = birds()
    assert workspace.xy[:, 0].tolist() == [1, 2, 3, 5, 6]
    other = choices.choose_column(workspace, 1, "c")
    assert other.xy.tolist() == [[1, 100], [3, 300], [4, 400], [5, 500], [6, 600]]
    assert choices.choose_column(other, 1, "b") == workspace


def test_a_column_in_use_changes_places():
    assert choices.choose_column(birds(), 0, "b").columns == ("b", "a")


def test_only_columns_that_suit_are_offered():
    workspace = birds()
    assert choices.number_columns(workspace) == ["a", "b", "c"]
    assert choices.label_columns(workspace) == ["kind", "sex"]
    with pytest.raises(ValueError, match="“sex”"):
        choices.choose_column(workspace, 0, "sex")


@pytest.mark.parametrize("between", [lambda workspace: workspace, saved])
def test_every_kind_of_edit_outlasts_other_choices(between):
    edited = edits.move_points(birds(), rows(0), np.array([[1.5, 15]]))
    edited = edits.relabel(edited, rows(1), 2)
    edited = edits.toggle_held_out(edited, rows(3))
    edited = edits.remove_points(edited, rows(2))
    edited = edits.add_points(edits.add_class(edited), np.array([[7, 70]]), 3)

    other = between(choices.choose_column(between(edited), 1, "c"))
    assert listed(other) == [(1.5, 100, "x"), (4, 400, "y"), (5, 500, "z"), (6, 600, "z")]
    other = between(choices.choose_classes(other, ["x", "y"]))
    other = between(choices.choose_labels(other, "sex"))
    assert listed(other) == [(1.5, 100, "f"), (4, 400, "m"), (6, 600, "m")]

    back = choices.choose_column(choices.choose_labels(other, "kind"), 1, "b")
    assert listed(back) == listed(edited)
    assert back.points.held_out.tolist() == edited.points.held_out.tolist()


def test_a_column_of_numbers_can_be_the_classes_and_then_an_input():
    text = "a,b,year,kind\n" + "".join(
        f"{n},{n * n},{2007 + n % 3},{'uv'[n % 2]}\n" for n in range(9)
    )
    workspace = loaded(svm(), load(text, inputs=["a", "b"], targets=["kind"]))
    by_year = choices.choose_labels(workspace, "year")
    assert by_year.class_names == ("2007", "2008", "2009")
    by_kind = choices.choose_labels(edits.relabel(by_year, rows(0), 2), "kind")
    assert choices.choose_column(by_kind, 0, "year").xy[:3, 0].tolist() == [2009, 2008, 2009]


def test_classes_after_the_sixth_wait():
    text = "a,b,digit,kind\n" + "".join(f"{n},{n * n},{n % 10},{'uv'[n % 2]}\n" for n in range(30))
    workspace = loaded(svm(), load(text, inputs=["a", "b"], targets=["kind"]))
    digits = choices.choose_labels(workspace, "digit")
    assert (digits.class_names, len(digits.points)) == (tuple("012345"), 18)
    assert choices.choose_classes(digits, "38").xy[:, 0].tolist() == [3, 8, 13, 18, 23, 28]
    for names in ("3", "0123456"):
        with pytest.raises(ValueError, match="classes"):
            choices.choose_classes(digits, names)


@pytest.mark.parametrize(
    "workspace",
    [
        sampled(svm(), "several", classes=4),
        svm([[0, 0], [1, 0], [2, 1], [3, 3]], [0, 1, 2, 3]),
        svm([[0, 0], [1, 0], [2, 1], [3, 3]], [0, 1, 2, 3], columns=("class", "class")),
    ],
)
def test_a_two_class_panel_offers_any_pair_and_deletes_nothing(workspace):
    remedies = sheet_of(workspace, "multipliers").notice.remedies
    pairs = [remedy.edit(workspace) for remedy in remedies]
    assert ["".join(pair.class_names) for pair in pairs] == ["AB", "AC", "AD", "BC", "BD", "CD"]
    for pair in pairs:
        assert listed(pair) == [row for row in listed(workspace) if row[2] in pair.class_names]
        assert pair.view == workspace.view
        assert listed(choices.choose_classes(saved(pair), "ABCD")) == listed(workspace)


def test_an_added_class_is_not_one_that_was_set_aside():
    pair = choices.choose_classes(sampled(svm(), "several"), "AC")
    assert edits.add_class(pair).class_names == ("A", "C", "D")


def test_outputs_come_and_go_without_harm_to_the_table():
    workspace = loaded(
        regression(), load(BIRDS, task="regression", inputs=["a"], targets=["b", "c"])
    )
    assert len(workspace.points) == 4
    moved = edits.move_points(workspace.but(active=1), rows(0), np.array([[1, 111]]))
    alone = outputs.remove_output(moved)
    assert (alone.columns, len(alone.points)) == (("a", "b"), 5)
    assert choices.choose_column(alone, 1, "c").xy[0].tolist() == [1, 111]
    more = saved(outputs.add_output(alone))
    assert choices.number_columns(more) == ["a", "b", "c", "t₂"]


def test_a_drag_shares_the_table_and_the_rows():
    workspace = birds()
    moved = edits.move_points(workspace, rows(0), np.array([[0.0, 0.0]]))
    assert moved.table is workspace.table
    assert np.shares_memory(moved.points.origins, workspace.points.origins)
    other = choices.choose_column(moved, 1, "c").table
    assert other.named["c"] is workspace.table.named["c"]


def test_undo_forgets_old_tables_as_it_forgets_old_points(monkeypatch):
    monkeypatch.setattr("playground.scene.history._BUDGET_BYTES", 1_000_000)
    history = History(FIRST)
    for n in range(5):
        column = Column("x", np.full(50_000, n))
        history.record(FIRST.showing(places.set_places(regression(), [column])))
    steps = 0
    while history.can_undo:
        history.undo()
        steps += 1
    assert steps == 2


def test_the_steps_of_a_lesson_share_their_table():
    workspace = loaded(svm(), real_sample("penguins"))
    spaces = [choices.choose_column(workspace, 0, n) for n in choices.number_columns(workspace)]
    lesson = Lesson("A", tuple(Step(title="a", scene=FIRST.showing(each)) for each in spaces))
    data = documents.encode(lesson)
    assert data.count(b"Torgersen") == 1
    assert documents.decode(data) == lesson


def test_the_sign_of_a_zero_and_a_gap_are_saved():
    values = [-0.0, 0.0, np.nan, -10.0, 1e22, 5e-324]
    (column,) = saved(places.set_places(regression(), [Column("x", values)])).places
    assert column.values.tobytes() == np.array(values).tobytes()


# The test set.


@given(st.lists(st.integers(0, 5), min_size=1), st.floats(0, 100), st.integers(0, 2**31))
def test_each_class_gives_its_share_and_keeps_a_point(classes, percent, seed):
    classes = np.array(classes)
    held = Split(percent, seed).held_out(classes)
    for k in np.unique(classes):
        count, taken = np.sum(classes == k), np.sum(held[classes == k])
        assert taken < count
        assert abs(taken - count * percent / 100) <= 0.5 + 1e-9 or taken == count - 1
    assert not (Split(percent / 2, seed).held_out(classes) & ~held).any()


def test_the_order_of_choosing_classes_and_holding_out_does_not_matter():
    workspace, pair = loaded(svm(), real_sample("penguins")), ["Adelie", "Gentoo"]
    one = choices.hold_out(choices.choose_classes(workspace, pair), Split(30))
    other = choices.choose_classes(choices.hold_out(workspace, Split(30)), pair)
    assert one.problem == other.problem
    assert np.bincount(one.points.classes[one.points.held_out]).tolist() == [45, 37]
    every = choices.choose_classes(one, choices.all_classes(one)).points
    assert np.bincount(every.classes[every.held_out]).tolist() == [45, 20, 37]
    assert choices.split_again(one).points != one.points


def test_a_sample_that_is_drawn_again_keeps_its_share():
    larger = edits.set_value(choices.hold_out(svm(), Split(30)), ("sample", "count"), 100)
    assert larger.points.held_out.sum() == 30


def _table(values, kinds):
    rows = zip(values.tolist(), kinds, strict=True)
    return "a,b,kind\n" + "".join(f"{a!r},{b!r},{kind}\n" for (a, b), kind in rows)


@pytest.mark.parametrize("by_hand", [False, True])
@pytest.mark.parametrize("size", [1, 100])
@pytest.mark.parametrize(
    "method",
    [
        LeastSquares(GaussianBasis(5), 0.1),
        Bayesian(GaussianBasis(5)),
        SupportVectorRegression(),
        None,
    ],
)
def test_nothing_that_is_fitted_or_tuned_sees_a_held_out_point(method, size, by_hand):
    values, kinds = size * np.random.default_rng(0).normal(size=(40, 2)), "uv" * 20

    def problem(values):
        choice = {"targets": ["b"], "task": "regression"} if method else {"targets": ["kind"]}
        start = regression(method=method) if method else svm()
        workspace = loaded(start, load(_table(values, kinds), **choice))
        if by_hand:
            return edits.toggle_held_out(workspace, np.arange(0, 40, 4))
        return choices.hold_out(workspace, Split(25))

    plain = problem(values)
    values[plain.points.held_out] *= (5000, -70)
    wild = problem(values)
    assert (wild.scaling, wild.method, wild.extent) == (plain.scaling, plain.method, plain.extent)
    assert np.array_equal(solve(wild.problem).fit.values, solve(plain.problem).fit.values)
    for other in (plain, wild):
        assert edits.begun(other).problem == other.problem


def _nudged(workspace):
    row = workspace.xy[:, 0].argmax(keepdims=True)
    return edits.move_points(workspace, row, workspace.xy[row] + 30)


@pytest.mark.parametrize(
    "between",
    [
        _nudged,
        lambda w: saved(edits.remove_points(w, w.xy[:, 0].argsort()[-30:])),
        lambda w: edits.add_points(w, np.array([[90.0, 300.0]]), 0),
        lambda w: edits.standardize(edits.standardize(_nudged(w), False), True),
        lambda w: _nudged(choices.hold_out(_nudged(w), Split(10))),
        lambda w: _nudged(edits.set_value(_nudged(w), ("method",), SupportVectorRegression)),
    ],
)
@pytest.mark.parametrize("method", [LeastSquares(GaussianBasis(5)), SupportVectorRegression()])
def test_what_the_points_gave_is_measured_again_though_they_were_edited(method, between):
    edited = between(loaded(regression(method=method), real_sample("mcycle")))
    split = edits.toggle_held_out(edited, edited.xy[:, 0].argsort()[-40:])
    assert split.method == suited(split.method, split.extent) != edited.method


def test_a_width_set_by_hand_stays_though_the_points_were_edited():
    workspace = loaded(regression(method=SupportVectorRegression()), real_sample("mcycle"))
    tuned = _nudged(edits.set_value(workspace, ("method", "kernel", "sigma"), 0.3))
    method = choices.hold_out(saved(tuned), Split(80)).method
    assert method.kernel.sigma == 0.3
    assert method.epsilon != workspace.method.epsilon


def test_what_was_set_by_hand_stays_when_points_are_held_out():
    workspace = loaded(regression(method=LeastSquares(GaussianBasis(5))), real_sample("mcycle"))
    span = tuple(workspace.units.to_model((end, 0))[0] for end in (10, 40))
    tuned = edits.set_value(workspace, ("method", "basis", "span"), span)
    split = choices.hold_out(edits.set_value(tuned, ("method", "basis", "width"), 0.4), Split(50))
    assert split.scaling != workspace.scaling
    ends = [split.units.to_user((end, 0))[0] for end in split.method.basis.span]
    assert (ends, split.method.basis.width) == (pytest.approx([10, 40]), 0.4)


# What counts as lost.


def lost(*workspaces):
    watch, scenes = LossWatch(FIRST), [FIRST.showing(each) for each in workspaces]
    found = (watch.edit(*pair, is_drag=False) for pair in pairwise(scenes))
    return [loss.document.workspace for losses in found for loss in losses]


def test_choices_and_their_undoing_lose_nothing():
    steps = [edits.add_points(birds(), np.array([[7, 70]]), 0)]
    steps.append(choices.choose_column(steps[-1], 1, "c"))
    steps.append(choices.choose_classes(steps[-1], "xy"))
    steps.append(choices.hold_out(steps[-1], Split(50)))
    steps.append(choices.split_again(steps[-1]))
    assert lost(*steps, *reversed(steps)) == []
    clicked = svm(np.arange(24), [0, 1, 2] * 4)
    pair, split = choices.choose_classes(clicked, "AB"), choices.hold_out(clicked, Split(50))
    assert lost(clicked, pair, clicked, split, clicked) == []


def test_a_share_that_replaces_a_choice_by_hand_loses_it():
    for workspace in (birds(), svm(np.arange(24), [0, 1] * 6)):
        picked = edits.toggle_held_out(workspace, np.arange(5))
        assert lost(picked, choices.hold_out(picked, Split(1))) == [picked]


def test_rows_that_only_wait_can_be_lost():
    workspace = birds()
    erased = edits.remove_points(workspace, np.arange(5))
    assert lost(erased, sampled(erased, "moons")) == [erased]
    assert lost(workspace, edits.clear(workspace)) == [workspace]


def test_places_can_be_lost():
    typed = places.set_places(regression(), [Column("x", [1, 2, np.nan, 4])])
    assert lost(typed, places.type_place(typed, 4, 0, 5), places.type_place(typed, 0, 0, 5)) == []
    assert lost(typed, places.set_places(typed, ())) == [typed]
    assert lost(typed, loaded(typed, real_sample("cars"))) == [typed]


def test_a_sample_is_the_users_own_only_once_it_is_edited():
    iris = choices.choose_column(loaded(svm(), real_sample("iris")), 0, "Sepal.Width")
    iris = choices.hold_out(choices.choose_classes(iris, ["setosa", "virginica"]), Split(30))
    for workspace in (iris, choices.hold_out(svm(), Split(30))):
        assert not has_made_points(workspace, FIRST)
        assert has_made_points(edits.remove_points(workspace, rows(0)), FIRST)
        assert has_made_points(edits.toggle_held_out(workspace, rows(0)), FIRST)
    erased = choices.choose_column(edits.remove_points(iris, rows(0)), 0, "Sepal.Length")
    assert has_made_points(saved(erased), FIRST)
