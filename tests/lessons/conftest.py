import pytest

from tests.lessons.stage import Stage, steps_of


@pytest.fixture
def stage(request):
    lesson, title = request.param
    step = steps_of(lesson)[title]
    return Stage(step, step.scene.workspace)
