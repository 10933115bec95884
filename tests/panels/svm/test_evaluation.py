import numpy as np
import pytest
from msgspec.structs import replace
from sklearn import metrics
from sklearn.dummy import DummyClassifier

from playground import LinearKernel
from playground.graphics.marks import Label
from playground.methods import CSvm
from playground.models.evaluation import Roc
from playground.scene import edits
from playground.solutions import solve
from playground.solutions.contest import Contest
from tests.scenes import frame_of, labelled, real_rows, sampled, sheet_of, svm


def with_test_set(workspace):
    chosen = np.random.default_rng(0).random(len(workspace.points)) < 0.4
    return edits.toggle_held_out(workspace, np.flatnonzero(chosen))


def several(count, strategy):
    workspace = svm(method=CSvm(LinearKernel(), strategy=strategy))
    return with_test_set(sampled(workspace, "several", classes=count, count=150, noise=0.6))


TWO = with_test_set(sampled(svm(), "overlapping", count=100))
SCENES = [TWO, *(several(k, s) for k in (3, 6) for s in ("one_vs_one", "one_vs_rest"))]


def texts(plot):
    return {mark.at: mark.text for mark in plot.marks if isinstance(mark, Label)}


def matrix_in(sheet, size):
    written = texts(sheet.figures[0])
    return [[int(written[j + 0.5, i + 0.5]) for j in range(size)] for i in range(size)]


def share(text):
    return float(text[:-1]) / 100


@pytest.mark.parametrize("digits", [0, 1, 9])
def test_the_roc_curve_is_scikit_learns_and_each_threshold_gives_its_corner(digits):
    random = np.random.default_rng(digits)
    is_positive = random.random(300) < 0.2
    scores = (is_positive + random.normal(size=300)).round(digits)
    scores[:2] = 0.5, np.nextafter(0.5, 0)
    roc = Roc.of(scores, is_positive)
    false, true, _ = metrics.roc_curve(is_positive, scores, drop_intermediate=False)
    assert roc.rates == pytest.approx(np.c_[false, true])
    assert roc.area == pytest.approx(metrics.roc_auc_score(is_positive, scores))
    passes = scores > roc.thresholds[:, None]
    assert passes[:, is_positive].mean(axis=1) == pytest.approx(true)
    assert passes[:, ~is_positive].mean(axis=1) == pytest.approx(false)
    assert 0 in roc.thresholds


@pytest.mark.parametrize("points", ["held_out", "training"])
@pytest.mark.parametrize("workspace", SCENES)
def test_the_numbers_are_scikit_learns(workspace, points):
    solution, sheet = solve(workspace.problem), sheet_of(workspace, "evaluation", points=points)
    rows, size = workspace.points.held_out == (points == "held_out"), len(workspace.series)
    true, assigned = workspace.points.classes[rows], solution.classify(solution.inputs[rows])
    assert matrix_in(sheet, size) == metrics.confusion_matrix(true, assigned).tolist()
    assert sheet.figures[0].title == f"{rows.sum()} {points.replace('_', '-')} points"
    recalls = [share(text) for text in texts(sheet.figures[0]).values() if text.endswith("%")]
    assert recalls == pytest.approx(metrics.recall_score(true, assigned, average=None), abs=6e-4)
    dummy = DummyClassifier().fit(solution.targets, solution.targets)
    errors = [metrics.zero_one_loss(true, assigned), 1 - dummy.score(true, true)]
    assert [share(text) for _, text in sheet.values[:2]] == pytest.approx(errors, abs=6e-4)


@pytest.mark.parametrize("positive", [0, 1])
def test_two_classes_are_scored_by_y(positive):
    solution, rows = solve(TWO.problem), TWO.points.held_out
    true, y = TWO.points.classes[rows], solution.fit.decision(solution.inputs[rows])
    sheet = sheet_of(TWO, "evaluation", positive=positive, threshold=0.6)
    assigned = y > 0.6 if positive else y >= -0.6
    assert matrix_in(sheet, 2) == metrics.confusion_matrix(true, assigned).tolist()
    assert f"ROC area {metrics.roc_auc_score(true, y):.3f}" in texts(sheet.figures[1]).values()
    boundary = real_rows(labelled(sheet.underlay, "boundary at θ").xy)
    assert solution.fit.decision(boundary) == pytest.approx(0.6 if positive else -0.6, abs=0.02)


@pytest.mark.parametrize("workspace", SCENES[1:])
def test_a_class_that_is_never_given_leaves_its_points_to_the_others(workspace):
    solution = solve(workspace.problem)
    for positive in solution.classes.tolist():
        contest = Contest.at_points(solution, positive)
        assert np.array_equal(contest.assigned(0), solution.classify(solution.inputs))
        assert positive not in contest.assigned(np.inf)
    if len(workspace.series) == 3 and workspace.method.strategy == "one_vs_one":
        rest = solve(
            workspace.but(points=workspace.points.only(workspace.points.classes < 2)).problem
        )
        won = contest.scores > 0
        assert np.array_equal(contest.others[won], rest.classify(solution.inputs[won]))


def test_a_class_that_is_only_held_out_or_never_is_said_so():
    workspace = sampled(svm(), "several", count=30)
    workspace = edits.toggle_held_out(workspace, np.flatnonzero(workspace.points.classes == 1))
    sheet = sheet_of(workspace, "evaluation")
    assert np.sum(matrix_in(sheet, 3), axis=1).tolist() == [0, 10, 0]
    assert (len(sheet.figures), sheet.lesson[:18]) == (1, "An ROC curve needs")


@pytest.mark.parametrize(
    ("names", "headings"),
    [
        (("Adelie", "Chinstrap", "Gentoo"), ["Adelie", "Chins…", "Gentoo"]),
        (("Iris setosa", "Iris versicolor", "Iris virginica"), []),
    ],
)
def test_columns_are_named_where_there_is_room_to_tell_them_apart(names, headings):
    written = texts(sheet_of(SCENES[1].but(class_names=names), "evaluation").figures[0])
    assert [text for (x, y), text in written.items() if y < 0 < x < 3] == headings


def test_long_names_are_whole():
    names = tuple(f"Pygoscelis adeliae of island {k}" for k in range(6))
    marks = sheet_of(SCENES[-1].but(class_names=names), "evaluation").figures[0].marks
    assert all(labelled(marks, name) for name in names)


@pytest.mark.parametrize("workspace", SCENES[:2])
def test_mistakes_are_crossed_on_the_canvas_unless_switched_off(workspace):
    frame, points = frame_of(edits.fit_view(workspace)), workspace.points
    wrong = frame.solution.classify(points.values) != points.classes
    assert wrong[points.held_out].any() and wrong[~points.held_out].any()
    assert np.array_equal(labelled(frame.layers.over, "misclassified").xy, points.values[wrong])
    plain = frame_of(workspace.but(shown=replace(workspace.shown, mistakes=False)))
    assert "misclassified" not in [mark.label for mark in plain.layers.over]


def test_a_crowd_of_mistakes_is_thinned():
    crowd = sampled(svm(method=CSvm(LinearKernel())), "overlapping", count=20_000, noise=0.4)
    frame = frame_of(edits.toggle_held_out(crowd, np.arange(200, 20_000)))
    assert len(labelled(frame.layers.over, "misclassified").xy) < frame.solution.is_wrong.sum() / 3


def test_a_cell_shows_its_points_when_hovered_and_keeps_them_when_clicked(user):
    user.start_from(edits.fit_view(TWO).but(panel="evaluation"))
    view, points = user.panel.views[0], TWO.points
    missed = points.held_out & (points.classes == 1) & (user.fit.decision(points.values) < 0)
    rings = labelled(user.hover((0.5, 1.5), view).layers.over, "in the cell")
    assert missed.any() and np.array_equal(rings.xy, points.values[missed])
    assert not user.hover((0, 0)).sheet.overlay
    user.click((0.5, 1.5), view)
    assert np.array_equal(user.sheet.overlay[0].xy, rings.xy)
    assert not user.click((0.5, 1.5), view).sheet.overlay


def test_it_offers_to_hold_out_points_and_then_judges_them(user):
    user.start_from(sampled(svm(panel="evaluation"), "overlapping", count=100))
    assert user.sheet.figures[0].title == "100 training points"
    sheet = user.push("hold_out").sheet
    assert sheet.figures[0].title == "30 held-out points"
    assert "hold_out" not in [action.name for action in sheet.actions]


def test_dragging_the_threshold_moves_the_matrix_the_boundary_and_the_crosses(user):
    user.start_from(edits.fit_view(TWO).but(panel="evaluation"))
    before = matrix_in(user.sheet, 2)
    frame = user.drag_handle("threshold", (0.6, 1), user.panel.views[1])
    (right, false), (missed, _) = matrix_in(frame.sheet, 2)
    assert (false / (right + false), missed) == (pytest.approx(0.6, abs=0.03), 0)
    threshold = user.workspace.options["evaluation"]["threshold"]
    wrong = (user.fit.decision(TWO.points.values) > threshold) != TWO.points.classes
    assert np.array_equal(labelled(frame.layers.over, "misclassified").xy, TWO.points.values[wrong])
    assert user.item("boundary at θ")
    assert matrix_in(user.push("fitted").sheet, 2) == before
    assert user.item("y(x) = 0")
