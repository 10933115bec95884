"""Every step of every built-in lesson, as it is presented."""

import pytest

from playground.files.bundled import BUNDLED_LESSONS
from tests.slides import SCREENS, faults, present


@pytest.mark.parametrize("language", ["en", "ko"])
@pytest.mark.parametrize("name", BUNDLED_LESSONS)
def test_every_step_can_be_read_from_the_back_row(user, name, language):
    user.menu(f"language_{language}")
    user.menu(f"lesson_{name}")
    course, found = user.window.course, []
    present(user, SCREENS[0])
    for index in range(len(course.lesson.steps)):
        course.go_to(index)
        # Each step starts at the size that the last one ended at.
        for size in SCREENS[:: -1 if index % 2 else 1]:
            present(user, size)
            found += [f"step {index + 1} at {size}: {fault}" for fault in faults(user)]
    assert not found, "\n".join(found)
