"""What a panel's computation is given."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Generic, TypeVar

import numpy as np

from playground.graphics.figures import Pointer
from playground.graphics.viewport import Viewport
from playground.models.arrays import Floats, Indices, position_among
from playground.panels.memory import Job, PanelMemory, Progress, Study
from playground.scene.notices import Action, Notice
from playground.scene.points import Points
from playground.scene.samples import Kinship
from playground.scene.scene import RegressionWorkspace, SvmWorkspace
from playground.solutions import ClassSolution, CurveSolution, Solution
from playground.solutions.measures import FRESH_TEST_POINTS
from playground.text import reworded

T = TypeVar("T")
W = TypeVar("W", RegressionWorkspace, SvmWorkspace)
S = TypeVar("S", CurveSolution, ClassSolution)


class Unavailable(Exception):
    """Raised by a panel that finds, while computing, that it has nothing to show."""

    def __init__(self, name: str, text: str, *remedies: Action) -> None:
        super().__init__(text)
        self.notice = Notice(name, text, remedies, is_problem=False)


@dataclass(eq=False)
class Context(Generic[W, S]):
    """Every coordinate here is in the model's units, as the marks on the canvas are."""

    workspace: W
    solution: S
    viewport: Viewport
    pointer: Pointer
    # Rows of the workspace's points.
    selection: Indices
    memory: PanelMemory
    # Each pin's latest fit, if it has had one.
    pinned: Sequence[Solution | None] = ()
    jobs: list[Job] = field(default_factory=list)

    @property
    def rows(self) -> Indices:
        """The workspace's row behind each training point."""
        return self.solution.rows

    @property
    def hovered(self) -> int | None:
        """The training point under the mouse, as an index into the fit's own rows."""
        row = self.pointer.row
        return None if row is None else position_among(self.rows, row)

    def cached(self, name: str, function: Callable[..., T], *args: Any, warm: bool = False) -> T:
        """`function(*args)`, kept while the arguments stay equal; `warm` adds `start=`."""
        return self.memory.cache.get(name, function, *args, warm=warm)

    def held(self, name: str, value: T) -> T:
        """`value`, or during a drag what it was when the drag began. Keeps axes from jumping."""
        kept: T = self.memory.held.setdefault(name, value)
        return kept

    def study(
        self,
        function: Callable[..., Iterator[T]],
        *args: Any,
        paused: bool = False,
        key: object = None,
    ) -> Progress[T]:
        """Run a slow generator beside the frames, again whenever its arguments change.

        `function` is module-level and pure, and passes a checkpoint every few milliseconds.
        Several runs of one function are told apart by `key`.
        """
        study = self.memory.studies.setdefault((function, key), Study())
        progress = study.progress(args)
        if not (progress.finished or paused):
            self.jobs.append(Job(function, args, study))
        return progress

    def fit_as(self, kind: type[T]) -> T:
        """The canvas's fit, which the panel's needs make one of this kind."""
        assert isinstance(self.solution.fit, kind)
        return self.solution.fit

    def named(self, formula: str) -> str:
        """With the letter for the input that the model sees."""
        return reworded(formula, self.solution.problem.scaling.renamed)

    @cached_property
    def kinship(self) -> Kinship:
        return self.workspace.kinship

    @cached_property
    def test_points(self) -> Points | None:
        """In the user's units: the held-out points, or else more from the sample that made all."""
        points, sample = self.workspace.points, self.workspace.sample
        if points.held_out.any():
            return points.only(points.held_out)
        if self.kinship is not Kinship.ALL:
            return None
        draw = type(sample).draw_more
        return self.cached("test_points", draw, sample, FRESH_TEST_POINTS, 1)


class RegressionContext(Context[RegressionWorkspace, CurveSolution]):
    """Panels speak of one output, the one being edited."""

    @cached_property
    def x(self) -> Floats:
        return self.solution.inputs[self.rows]

    @cached_property
    def t(self) -> Floats:
        return self.workspace.xy[:, 1].take(self.rows)

    def test_set(self) -> tuple[Floats, Floats] | None:
        """Test inputs and targets, where there are any."""
        if self.test_points is None:
            return None
        x, t = self.workspace.units.to_model(self.test_points.xy(self.workspace.output)).T
        return x, t

    def output_fit(self, kind: type[T]) -> T:
        """The canvas's fit, of this output alone."""
        if len(self.solution.outputs) == 1:
            return self.fit_as(kind)
        method = self.solution.settings
        fit: T = self.cached("one_output", type(method).fit, method, self.x, self.t, warm=True)
        return fit


class SvmContext(Context[SvmWorkspace, ClassSolution]):
    @cached_property
    def points(self) -> Floats:
        return self.solution.inputs[self.rows]

    @cached_property
    def classes(self) -> Indices:
        return self.workspace.points.classes[self.rows].astype(np.intp)

    @property
    def labels(self) -> Floats:
        return self.solution.labels

    def test_set(self) -> tuple[Floats, Indices] | None:
        """Test inputs and classes, where there are any."""
        if (test := self.test_points) is None:
            return None
        return self.workspace.units.to_model(test.values), test.classes.astype(np.intp)
