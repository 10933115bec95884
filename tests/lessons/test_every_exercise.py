"""What holds for every exercise of the built-in lessons."""

import pytest

from playground.files.bundled import BUNDLED_LESSONS
from playground.scene.exercise import Goal, Prediction
from playground.scene.rules import allows, freedoms
from tests.lessons.stage import steps_of


def every(kind):
    keys = [
        (name, title)
        for name in BUNDLED_LESSONS
        for title, step in steps_of(name).items()
        if isinstance(step.exercise, kind)
    ]
    return pytest.mark.parametrize("stage", keys, ids=[key[1] for key in keys], indirect=True)


@every(Goal)
def test_a_goal_starts_unmet_and_shows_only_controls_that_it_frees(stage):
    goal = stage.step.exercise
    assert not stage.meets_goal
    assert goal.hint
    assert all(
        any(allows([free], path) for path in freedoms(stage.workspace)) for free in goal.may_change
    )
    assert all(allows(goal.may_change, path) for path in set(stage.step.controls) - {"tools"})


@every(Prediction)
def test_a_prediction_asks_and_explains(stage):
    prediction = stage.step.exercise
    assert prediction.question.endswith("?")
    assert prediction.reason
    assert len(set(prediction.choices)) == len(prediction.choices) != 1
