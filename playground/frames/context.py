"""What a panel's computation is given."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Generic, TypeVar

import numpy as np

from playground.frames.figures import Action, Notice, Pointer
from playground.frames.layers import position_among
from playground.frames.memory import Job, PanelMemory, Progress, Study
from playground.frames.solution import Solution
from playground.frames.verdicts import setting, verdict
from playground.frames.viewport import Viewport
from playground.models.arrays import Floats, Indices
from playground.models.parameters import Settings
from playground.models.regression import BayesianFit, RegressionFit
from playground.models.svm import SvmFit
from playground.scene.methods import Bayesian, LeastSquares
from playground.scene.points import Points
from playground.scene.samples import OWN
from playground.scene.scene import RegressionWorkspace, SvmWorkspace
from playground.text import tr

T = TypeVar("T")
W = TypeVar("W", RegressionWorkspace, SvmWorkspace)

_GENERATED_TEST_POINTS = 500


class Unavailable(Exception):
    """Raised by a panel that has nothing to show for this scene; the notice takes its place."""

    def __init__(self, name: str, text: str, *remedies: Action) -> None:
        super().__init__(text)
        self.notice = Notice(name, text, remedies, is_problem=False)

    @classmethod
    def without(cls, method: type[Settings], switch: str) -> "Unavailable":
        """For a panel about `method`, with a button labelled `switch` that chooses it."""
        remedy = setting("switch_method", switch, (), method)
        return cls("other_method", tr("This panel is about another method."), remedy)


@dataclass(eq=False)
class Context(Generic[W]):
    """Every coordinate here is in the model's units, as the marks on the canvas are."""

    workspace: W
    solution: Solution
    viewport: Viewport
    pointer: Pointer
    # Rows of the workspace's points.
    selection: Indices
    memory: PanelMemory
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
        self, function: Callable[..., Iterator[T]], *args: Any, paused: bool = False
    ) -> Progress[T]:
        """Run a slow generator beside the frames, again whenever its arguments change.

        `function` is module-level and pure, and passes a checkpoint every few milliseconds.
        """
        study = self.memory.studies.setdefault(function, Study())
        progress = study.progress(args)
        if not (progress.finished or paused):
            self.jobs.append(Job(function, args, study))
        return progress

    def solved(self) -> None:
        """Insist that the main fit has a solution."""
        if notice := verdict(self.solution):
            raise Unavailable(notice.name, tr("This panel needs a fit on the canvas."))

    @cached_property
    def test_points(self) -> Points | None:
        """In the user's units: the held-out points, or else more from the sample's generator."""
        points, sample = self.workspace.points, self.workspace.sample
        if points.held_out.any():
            return points.only(points.held_out)
        if sample.shape == OWN:
            return None
        draw = type(sample).draw_more
        return self.cached("test_points", draw, sample, _GENERATED_TEST_POINTS, 1)


class RegressionContext(Context[RegressionWorkspace]):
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

    def least_squares(self) -> RegressionFit:
        fit: RegressionFit = self._fit_by(LeastSquares, tr("Use least squares"))
        return fit

    def bayesian(self) -> BayesianFit:
        fit: BayesianFit = self._fit_by(Bayesian, tr("Use the Bayesian method"))
        return fit

    def _fit_by(self, kind: type[LeastSquares | Bayesian], switch: str) -> Any:
        method = self.workspace.method
        if not isinstance(method, kind):
            raise Unavailable.without(kind, switch)
        self.solved()
        if len(self.solution.outputs) == 1:
            return self.solution.fit
        return self.cached("one_output", kind.fit, method, self.x, self.t, warm=True)


class SvmContext(Context[SvmWorkspace]):
    @cached_property
    def points(self) -> Floats:
        return self.solution.inputs[self.rows]

    @cached_property
    def classes(self) -> Indices:
        return self.workspace.points.classes[self.rows].astype(np.intp)

    @cached_property
    def labels(self) -> Floats:
        """±1, insisting on exactly two classes. `solution.classes` says which is which."""
        present = self.solution.classes
        if len(present) < 2:
            raise Unavailable("one_class", tr("This panel needs points of two classes."))
        if len(present) > 2:
            keep = Action("two_classes", tr("Keep the first two classes"), _first_two_classes)
            raise Unavailable("many_classes", tr("This panel is about two classes."), keep)
        return np.where(self.classes == present[0], -1.0, 1.0)

    def test_set(self) -> tuple[Floats, Indices] | None:
        """Test inputs and classes, where there are any."""
        if (test := self.test_points) is None:
            return None
        return self.workspace.units.to_model(test.values), test.classes.astype(np.intp)

    def two_class_fit(self) -> SvmFit:
        """The solved machine of exactly two classes."""
        _ = self.labels
        self.solved()
        fit: SvmFit = self.solution.fit
        return fit


def _first_two_classes(workspace: SvmWorkspace) -> SvmWorkspace:
    points = workspace.points
    kept = np.unique(points.classes[points.training_rows])[:2]
    own = type(workspace.sample)()
    return workspace.but(points=points.only(np.isin(points.classes, kept)), sample=own)
