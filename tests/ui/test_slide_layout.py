"""Every step of every built-in lesson, as it is presented."""

import pytest

from playground.files.bundled import BUNDLED_LESSONS
from playground.scene.exercise import Prediction
from tests.slides import SCREENS, faults, present


def states(user):
    """Takes the step's exercise through what it can show."""
    course = user.window.course
    yield ""
    if isinstance(course.step.exercise, Prediction):
        course.commit(0)
        yield ", committed"
        course.reveal()
        yield ", revealed"
    elif course.step.exercise:
        course.proceeding.emit()
        yield ", with its hint"


@pytest.mark.parametrize("language", ["en", "ko"])
@pytest.mark.parametrize("name", BUNDLED_LESSONS)
def test_every_step_can_be_read_from_the_back_row(user, name, language):
    user.menu(f"language_{language}")
    user.menu(f"lesson_{name}")
    course, found = user.window.course, []
    present(user, SCREENS[0])
    # The check reads where things are, and needs no pixels.
    user.window.setUpdatesEnabled(False)
    for index in range(len(course.lesson.steps)):
        course.go_to(index)
        for state in states(user):
            # Each begins at the size that the last one ended at.
            for size in sorted(SCREENS, key=lambda size: size != user.window.size().toTuple()):
                present(user, size)
                found += [f"step {index + 1}{state} at {size}: {fault}" for fault in faults(user)]
    assert not found, "\n".join(found)
