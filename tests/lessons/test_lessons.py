"""What holds for every step of the built-in lessons."""

import pytest
from PIL import Image

from playground.cli import main
from playground.files.bundled import BUNDLED_LESSONS
from playground.files.opening import bundled_lesson
from playground.frames.slides import frame_choices
from playground.methods import TASKS
from playground.panels import panels_of
from playground.scene.exercise import Prediction
from playground.ui.classroom.course import TOOLS
from tests.lessons.stage import sidebar_of, steps_of

STEPS = [(name, title) for name in BUNDLED_LESSONS for title in steps_of(name)]
every_step = pytest.mark.parametrize("stage", STEPS, ids=[key[1] for key in STEPS], indirect=True)
WITHOUT_A_FIT = {"When no line will do"}


def test_no_two_steps_share_a_title():
    titles = [step.title for name in BUNDLED_LESSONS for step in bundled_lesson(name).steps]
    assert len(set(titles)) == len(titles)


def test_every_panel_is_opened():
    spaces = [steps_of(name)[title].scene.workspace for name, title in STEPS]
    opened = {(space.task, space.panel) for space in spaces if space.panel}
    assert opened == {(task, key) for task in TASKS for key in panels_of(task)}


@every_step
def test_a_step_is_short_and_its_controls_exist(stage):
    step = stage.step
    assert 0 < len(step.text) <= 260
    assert 0 < len(step.to_try) <= 130
    assert set(step.controls) <= {TOOLS, *sidebar_of(stage.workspace), *stage.panel_controls}
    assert len(set(step.controls) - {TOOLS}) <= 3


@every_step
def test_a_slides_picture_and_numbers_exist(stage):
    choices = frame_choices(stage.frame)
    assert stage.step.lead in choices.leads
    assert set(stage.step.numbers or ()) <= {"fit", "panel", *choices.numbers}


@every_step
def test_a_step_opens_without_a_complaint(stage):
    frame = stage.frame
    assert frame.solution.ok == (stage.step.title not in WITHOUT_A_FIT)
    assert frame.notice is None
    if stage.workspace.panel:
        assert frame.sheet.notice is None
        assert frame.sheet.figures


@every_step
def test_no_formula_is_shown_twice(stage):
    sheet = stage.frame.sheet
    shown = [*stage.frame.readout.equations, *(sheet.equations if sheet else ())]
    assert len({equation.latex for equation in shown}) == len(shown)
    # The sum over the support vectors alone is still (7.13).
    numbers = [each.number for each in shown if each.number and "mathcal{S}" not in each.latex]
    assert len(set(numbers)) == len(numbers)


@every_step
def test_the_points_are_in_view_and_above_the_legend(stage):
    values, view = stage.workspace.points.values, stage.workspace.view
    assert view.left < values[:, 0].min() < values[:, 0].max() < view.right
    assert view.bottom + 0.12 * view.height < values[:, 1:].min() <= values[:, 1:].max() < view.top


def test_the_command_lists_every_step(capsys):
    assert main(["lessons"]) == 0
    lines = capsys.readouterr().out.splitlines()
    assert [line for line in lines if not line.startswith(" ")] == [
        "regression: Linear basis function models (§3.1)",
        "lagrange: Lagrange multipliers (Appendix E)",
        "svm: Maximum margin classifiers (§7.1)",
        "models: Other models (§6.4, §7.1.2, §7.2)",
        "forecast: Lab: a forecast of CO₂",
        "penguins: Lab: classifying penguins",
    ]
    listed = [line.split(maxsplit=1)[1] for line in lines if line.startswith(" ")]
    assert listed == [title for _, title in STEPS]


def first_shown(step):
    """Steps may share their picture, as when a prediction keeps the panel closed."""
    workspace = step.scene.workspace
    is_closed = isinstance(step.exercise, Prediction) and not step.exercise.shows_panel
    return workspace.but(panel="", options={}) if is_closed or not workspace.panel else workspace


def test_the_command_draws_every_step(qapp, tmp_path):
    assert main(["lessons", "--output", str(tmp_path)]) == 0
    names = [
        f"{name}-{n + 1:02}.png" for name in BUNDLED_LESSONS for n in range(len(steps_of(name)))
    ]
    assert sorted(path.name for path in tmp_path.iterdir()) == sorted(names)
    drawn = {}
    for name, (lesson, title) in zip(names, STEPS, strict=True):
        with Image.open(tmp_path / name) as image:
            assert image.size == (1280, 720)
            # Right of the step's words, so a step drawn with the last one's frame is a duplicate.
            canvas = hash(image.crop((280, 100, 1280, 680)).tobytes())
        shown = first_shown(steps_of(lesson)[title])
        assert drawn.setdefault(canvas, shown) == shown, name
