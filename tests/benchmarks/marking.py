"""`check` on a class's hand-ins.

python -m tests.benchmarks.marking
"""

import io
import random
import tempfile
import time
from contextlib import redirect_stdout
from pathlib import Path

from playground.cli import main
from playground.files import documents
from playground.files.bundled import BUNDLED_LESSONS
from playground.files.opening import bundled_lesson
from playground.models.parameters import Number
from playground.scene import edits
from playground.scene.exercise import Goal
from playground.scene.hand_in import Answer, HandIn
from playground.scene.rules import allows
from playground.scene.tuning import walk

STUDENTS = 300


def answer(step, rng):
    """A guess, or the goal's scene with each free slider somewhere."""
    exercise, workspace = step.exercise, step.scene.workspace
    if not isinstance(exercise, Goal):
        return Answer(exercise.key, rng.randrange(2))
    for path, parameter, _ in walk(workspace.method, ("method",)):
        if isinstance(parameter, Number) and allows(exercise.may_change, ".".join(path)):
            (low, high), share = parameter.slider, rng.random()
            is_log = parameter.scale in ("log", "ln")
            value = low * (high / low) ** share if is_log else low + share * (high - low)
            value = round(value) if parameter.scale == "whole" else value
            workspace = edits.set_value(workspace, path, value)
    return Answer(exercise.key, scene=step.scene.showing(workspace))


def report():
    yield f"| {STUDENTS} hand-ins | Predictions | Goals | kB each | CPU seconds |"
    yield "|---|--:|--:|--:|--:|"
    for name in BUNDLED_LESSONS:
        lesson, rng = bundled_lesson(name), random.Random(0)
        steps = [lesson.steps[n] for n in lesson.exercises.values()]
        with tempfile.TemporaryDirectory() as folder:
            for n in range(STUDENTS):
                hand_in = HandIn(lesson.title, f"S{n}", tuple(answer(step, rng) for step in steps))
                size = Path(folder, f"{n}.json").write_bytes(documents.encode(hand_in))
            began = time.process_time()
            with redirect_stdout(io.StringIO()) as table:
                main(["check", name, folder])
            seconds = time.process_time() - began
        assert table.getvalue().count(",marked,") == STUDENTS
        goals = sum(isinstance(step.exercise, Goal) for step in steps)
        yield f"| `{name}` | {len(steps) - goals} | {goals} | {size / 1000:.0f} | {seconds:.1f} |"


if __name__ == "__main__":
    for line in report():
        print(line, flush=True)
