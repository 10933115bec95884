"""What each step of the lab on penguins says, and what it promises of its "try", is true."""

from functools import partial
from itertools import combinations

import numpy as np
from pytest import approx
from sklearn.metrics import confusion_matrix
from sklearn.svm import SVC

from playground.graphics.marks import Label
from playground.scene import choices, places
from playground.scene.split import Split
from playground.solutions import solve
from playground.solutions.measures import MEASURES, Attempt
from tests.lessons.stage import about, steps_of, titles_tested_in
from tests.scenes import labelled

step = partial(about, "penguins")
MEASUREMENTS = "bill_length_mm", "bill_depth_mm", "flipper_length_mm", "body_mass_g"


def measure(stage, name, of=""):
    return MEASURES[name].value(Attempt(stage.workspace, solve(stage.workspace.problem)), of)


def with_inputs(stage, *names):
    assert "columns" in stage.step.controls
    for position, name in enumerate(names):
        stage = stage.edited(choices.choose_column, position, name)
    return stage


def confusion(stage, threshold=0):
    """Of the held-out birds, by scikit-learn. Rows are Adelie and Chinstrap."""
    points, method = stage.workspace.points, stage.workspace.method
    x, held = stage.workspace.units.to_model(stage.xy), points.held_out
    weights = None if method.class_weight == "none" else method.class_weight
    oracle = SVC(C=method.C, gamma=0.5 / method.kernel.sigma**2, class_weight=weights, tol=1e-8)
    scores = oracle.fit(x[~held], points.classes[~held]).decision_function(x[held])
    return confusion_matrix(points.classes[held], scores > threshold).tolist()


def test_every_step_has_its_claims_tested():
    assert titles_tested_in(globals()) == list(steps_of("penguins"))


@step("Choosing the columns")
def test_step_columns(stage):
    assert (len(stage.xy), measure(stage, "mistakes")) == (342, 60)
    assert measure(stage, "recall", "Gentoo") > 95
    assert measure(stage, "recall", "Chinstrap") < 50
    assert measure(with_inputs(stage, *MEASUREMENTS[:2]), "mistakes") == 8


@step("Two species")
def test_step_pairs(stage):
    mistakes = {
        " and ".join(pair): measure(stage.edited(choices.choose_classes, pair), "mistakes")
        for pair in combinations(stage.workspace.class_names, 2)
    }
    assert [pair for pair, count in mistakes.items() if not count] == [stage.answer]
    assert max(mistakes, key=mistakes.get) == "Adelie and Chinstrap"


@step("Birds kept for testing")
def test_step_holding_out(stage):
    assert measure(stage, "mistakes") == 0
    split = stage.edited(choices.hold_out, Split(30))
    assert (stage.answer, confusion(split)) == ("More than 10", [[45, 0], [13, 7]])
    assert measure(split, "test_error") == approx(100 * 13 / 65)


@step("Tuning without the test birds")
def test_step_tuning(stage):
    best = stage.press("Use the best")
    assert [round(now.percent("held-out error")) for now in (stage, best)] == [20, 3]
    held = np.flatnonzero(stage.workspace.points.held_out)
    assert stage.move(held, (9, 3)).press("Use the best").workspace.method == best.workspace.method


@step("Which birds are wrong?")
def test_step_confusion(stage):
    assert confusion(stage) == [[45, 0], [3, 17]]
    assert (round(stage.percent("error"), 1), measure(stage, "recall", "Chinstrap")) == (4.6, 85)
    matrix = stage.frame.sheet.figures[0]
    (red,) = (mark for mark in matrix.marks if isinstance(mark, Label) and mark.text == "3")
    assert red.colour == "warn"
    clicked = stage.edited(matrix.press, *red.at)
    assert len(labelled(clicked.frame.sheet.overlay, "in the cell").xy) == 3


@step("Trading one mistake for the other")
def test_step_threshold(stage):
    assert stage.text("positive class") == "Chinstrap"
    lowered = stage.set("Threshold", -1)
    (_, adelies_wrong), chinstraps = confusion(stage, -1)
    assert chinstraps == [0, 20]
    assert adelies_wrong > 0
    assert lowered.percent("error") == approx(100 * adelies_wrong / 65, abs=0.05)
    assert lowered.frame.sheet.underlay


@step("The rarer species")
def test_step_weights(stage):
    assert np.bincount(stage.workspace.points.classes).tolist() == [151, 68]
    assert confusion(stage) == [[45, 0], [20, 0]]
    assert round(100 - stage.percent("error")) == 69
    balanced = stage.set("Class weights", "Balanced")
    assert (confusion(balanced)[1], measure(balanced, "recall", "Chinstrap")) == ([1, 19], 95)


@step("A new bird")
def test_step_new_bird(stage):
    both = stage.edited(places.type_place, 1, 0, 70).edited(places.type_place, 1, 1, 19)
    predictions = both.frame.predictions
    assert predictions.inputs.tolist() == [[50, 19], [70, 19]]
    assert [both.workspace.series[k] for k in predictions.classes] == ["Chinstrap", "Adelie"]
    assert stage.answer == "An Adelie"
    assert predictions.values[1, 0] == approx(stage.fit.bias, abs=0.01)
    assert both.workspace.problem == stage.workspace.problem


@step("Goal: the telling measurement")
def test_step_telling_column(stage):
    assert not stage.meets_goal
    assert measure(stage, "validated_error") == approx(100 * 48 / 154, abs=3)
    for pair in combinations(MEASUREMENTS, 2):
        chosen = with_inputs(stage, *pair)
        assert chosen.meets_goal == ("bill_length_mm" in pair)
        assert chosen.meets_goal or measure(chosen, "validated_error") > 20


@step("Goal: learn the birds by heart")
def test_step_by_heart(stage):
    # The left end of the slider.
    narrow = stage.set("Width", 0.083)
    assert (stage.meets_goal, narrow.meets_goal) == (False, True)
    assert measure(narrow, "support_vectors") > 0.9 * measure(narrow, "points")


@step("Goal: tune it by hand")
def test_step_by_hand(stage):
    assert 29 < measure(stage, "validated_error") < 100 / 3
    assert (stage.meets_goal, stage.set("Width", 4).meets_goal) == (False, True)


@step("Goal: a few birds decide")
def test_step_few_vectors(stage):
    assert (stage.meets_goal, measure(stage, "support_vectors")) == (False, 22)
    assert not stage.set("Penalty", 1000).meets_goal
    assert stage.set("Penalty", 100).set("Width", 2).meets_goal


@step("Goal: a rule for the field")
def test_step_field_rule(stage):
    line = stage.set("Kernel", "Linear")
    assert (stage.meets_goal, line.meets_goal) == (False, True)
    assert measure(line, "validated_error") == approx(measure(stage, "validated_error"), abs=1.5)
