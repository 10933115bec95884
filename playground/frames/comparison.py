"""The pinned fits. They are made beside the frames, so that the canvas's own never waits."""

from collections.abc import Iterator
from typing import NamedTuple

from playground.graphics.coordinates import Scaling
from playground.graphics.layers import pin_line
from playground.graphics.marks import Mark
from playground.graphics.viewport import Viewport
from playground.models.arrays import Floats
from playground.panels.memory import Job, Study
from playground.scene.pins import model_names
from playground.scene.scene import Problem, Workspace
from playground.solutions import Solution, solve


class _Drawn(NamedTuple):
    solution: Solution
    units: Scaling
    # None without a fit.
    outline: Floats | None


class _Pin:
    def __init__(self, pin: Problem, start: Solution) -> None:
        self.pin, self.study, self._last = pin, Study(), start

    def drawing(self, problem: Problem, viewport: Viewport, units: Scaling) -> Iterator[_Drawn]:
        if (solution := self._last).problem != problem:
            solution = self._last = solve(problem, solution)
        yield _Drawn(solution, units, solution.outline(viewport, units) if solution.ok else None)


class Compared(NamedTuple):
    # Each pin's latest fit, which in a drag may be of earlier points; None before its first.
    solutions: list[Solution | None]
    marks: list[Mark]
    jobs: list[Job]


class Comparison:
    """Belongs to one builder of frames."""

    def __init__(self) -> None:
        self._pins: list[_Pin] = []

    def update(self, workspace: Workspace, own: Solution, viewport: Viewport) -> Compared:
        self._pins = [
            next((old for old in self._pins if old.pin == pin), None) or _Pin(pin, own)
            for pin in workspace.pins
        ]
        found = Compared([], [], [])
        names = model_names(workspace)[1:] if self._pins else []
        for slot, (pin, problem) in enumerate(zip(self._pins, workspace.compared, strict=True)):
            arguments = problem, viewport, workspace.units
            progress = pin.study.progress(arguments)
            if not progress.finished:
                found.jobs.append(Job(pin.drawing, arguments, pin.study))
            drawn = progress.complete
            found.solutions.append(drawn and drawn.solution)
            if drawn and drawn.outline is not None and drawn.units == workspace.units:
                # A legend lists the topmost first.
                found.marks.insert(0, pin_line(slot, drawn.outline, names[slot]))
        return found
