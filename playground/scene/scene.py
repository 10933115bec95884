"""The Scene: two workspaces, each with its points, its method and what it shows."""

from abc import ABC
from typing import TYPE_CHECKING, Any, ClassVar, Self

import msgspec
import numpy as np
from msgspec.structs import force_setattr, replace

from playground.graphics.coordinates import UNSCALED, Box, Scaling
from playground.limits import MAX_CLASSES, MAX_OUTPUTS, MAX_PINS, MAX_POINTS
from playground.methods import ClassifierMethod, CSvm, LeastSquares, Method, RegressionMethod, Task
from playground.models.arrays import Floats
from playground.scene.labels import CanvasLabel, check_labels
from playground.scene.points import Points
from playground.scene.samples import CloudSample, CurveSample, Kinship, kinship_of
from playground.scene.shown import RegressionShown, SvmShown
from playground.scene.split import Split
from playground.scene.table import Column, KeptTable, check_columns
from playground.scene.tuning import Extent, Measured
from playground.text import tr


class Registered(ABC):  # noqa: B024
    """Stands for any method in a saved field, so that the reader has to ask the registry."""


Registered.register(Method)
if TYPE_CHECKING:
    AnyMethod = Method[Any]
    AnyRegression = RegressionMethod[Any]
    AnyClassifier = ClassifierMethod[Any]
else:
    AnyMethod = AnyRegression = AnyClassifier = Registered


class Problem(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """All that decides a fit."""

    points: Points
    method: AnyMethod
    scaling: Scaling = UNSCALED
    # The one output that a single-output method fits.
    output: int = 0
    # Of a pin: it has no points of its own, and is fitted to the workspace's.
    follows: bool = False

    def __post_init__(self) -> None:
        outputs = self.points.values.shape[1] - 1
        most = MAX_OUTPUTS if self.method.task == "regression" else 1
        if not 0 <= self.output < outputs <= most:
            raise ValueError(tr("The points do not have the columns that this method needs."))
        if not self.method.applies("scaling"):
            force_setattr(self, "scaling", UNSCALED)


class _Workspace(msgspec.Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    task: ClassVar[Task]
    inputs: ClassVar[int]

    points: Points
    columns: tuple[str, ...]
    view: Box
    # None fits in the user's units. Otherwise it stays as it was set, whatever is dragged.
    scaling: Scaling | None = None
    # The output or class that clicks edit.
    active: int = 0
    # Fits that are kept to compare with, oldest first.
    pins: tuple[Problem, ...] = ()
    panel: str = ""
    # For each panel, the options that have been set.
    options: dict[str, dict[str, Any]] = {}
    # What the points were chosen from. `columns` and the class names are names in it.
    table: KeptTable | None = None
    # The names of the columns that hold dates, as decimal years.
    dates: tuple[str, ...] = ()
    # The share that was last held out. Single points may have changed sides since.
    split: Split = Split()
    # The method's widths, spans and such that the points gave, and not the user, by name.
    measured: Measured = {}
    # Where to predict. The columns go by name, and so outlast a change of the inputs.
    places: tuple[Column, ...] = ()
    labels: tuple[CanvasLabel, ...] = ()

    def __post_init__(self) -> None:
        if len(self.columns) != self.points.values.shape[1]:
            raise ValueError(tr("Each column of the points needs one name."))
        if not self.view.drawable:
            raise ValueError(tr("The view is empty, too small or too large to draw."))
        if not 0 <= self.active < len(self.series):
            raise ValueError(tr("The chosen class or output does not exist."))
        if len(self.pins) > MAX_PINS:
            raise ValueError(tr("A scene holds at most {limit} pinned fits.", limit=MAX_PINS))
        if any(each.method.task != self.task for each in (self.problem, *self.pins)):
            raise ValueError(tr("A method belongs to the other task."))
        if not all(np.isfinite(value).all() for value in self.measured.values()):
            raise ValueError(tr("A measured width or span must be finite."))
        if self.table is not None:
            self._check_table(self.table)
        check_labels(self.labels)
        check_columns(self.places, self.place_count)
        if self.place_count > MAX_POINTS or any(column.words for column in self.places):
            raise ValueError(
                tr("The places must be at most {limit} rows of numbers.", limit=f"{MAX_POINTS:,}")
            )

    def _check_table(self, table: KeptTable) -> None:
        class_names = self.series if self.task == "svm" else ()
        has_rows = self.points.origins.max(initial=-1) < len(table)
        has_labels = bool(table.labels) == bool(class_names)
        if not (has_rows and has_labels and table.can_give(self.columns, class_names)):
            raise ValueError(tr("The points do not match the table that they were chosen from."))

    @property
    def place_count(self) -> int:
        return len(self.places[0]) if self.places else 0

    @property
    def stored_columns(self) -> tuple[Column, ...]:
        return self.places if self.table is None else (*self.table.columns, *self.places)

    def is_date(self, column: int) -> bool:
        return self.columns[column] in self.dates

    @property
    def problem(self) -> Problem:
        raise NotImplementedError

    @property
    def pinned(self) -> Problem | None:
        """The newest pin that is frozen."""
        return next((pin for pin in reversed(self.pins) if not pin.follows), None)

    @property
    def compared(self) -> tuple[Problem, ...]:
        """What each pin's fit is of."""
        last = self.points.values.shape[1] - 2
        return tuple(
            Problem(self.points, pin.method, pin.scaling, min(pin.output, last))
            if pin.follows
            else pin
            for pin in self.pins
        )

    @property
    def series(self) -> tuple[str, ...]:
        """The names of the outputs, or of the classes."""
        raise NotImplementedError

    @property
    def output(self) -> int:
        return 0

    @property
    def units(self) -> Scaling:
        return self.scaling or UNSCALED

    @property
    def xy(self) -> Floats:
        """The editable points on the canvas, in the user's units."""
        return self.points.xy(self.output)

    @property
    def extent(self) -> Extent:
        """Of the training points, so that nothing made from it has seen a held-out one."""
        rows = self.points.training_rows
        xy = self.xy if len(rows) == len(self.points) else self.xy[rows]
        box = Box.around(xy, 0) if len(xy) > 1 else self.view
        return Extent(self.units.box_to_model(box), self.inputs)

    def visible(self, width: float, height: float) -> Box:
        """What a canvas of this many pixels shows, in the user's units."""
        return self.view

    def but(self, **changes: Any) -> Self:
        return replace(self, **changes)

    def with_options(self, panel: str, **changes: Any) -> Self:
        """The values are kept as JSON holds them, so that a saved scene comes back equal."""
        plain = msgspec.json.decode(msgspec.json.encode(changes, enc_hook=lambda x: x.tolist()))
        return self.but(options={**self.options, panel: {**self.options.get(panel, {}), **plain}})


class RegressionWorkspace(_Workspace, frozen=True, kw_only=True):
    task = "regression"
    inputs = 1

    method: AnyRegression = LeastSquares()
    sample: CurveSample = CurveSample()
    shown: RegressionShown = RegressionShown()

    def __post_init__(self) -> None:
        if len(self.series) > MAX_OUTPUTS:
            raise ValueError(tr("A scene holds at most {limit} outputs.", limit=MAX_OUTPUTS))
        if not self.method.applies("scaling"):
            force_setattr(self, "scaling", None)
        super().__post_init__()

    @property
    def series(self) -> tuple[str, ...]:
        return self.columns[1:]

    @property
    def output(self) -> int:
        return self.active

    @property
    def problem(self) -> Problem:
        is_shared = isinstance(self.method, RegressionMethod) and self.method.shares_outputs
        return Problem(self.points, self.method, self.units, 0 if is_shared else self.active)

    @property
    def kinship(self) -> Kinship:
        return kinship_of(self.points, self.sample)


class SvmWorkspace(_Workspace, frozen=True, kw_only=True):
    task = "svm"
    inputs = 2

    class_names: tuple[str, ...] = ("−1", "+1")
    method: AnyClassifier = CSvm()
    sample: CloudSample = CloudSample()
    shown: SvmShown = SvmShown()

    def __post_init__(self) -> None:
        super().__post_init__()
        needed = max(2, 1 + int(np.max(self.points.classes, initial=0)))
        if not needed <= len(self.class_names) <= MAX_CLASSES:
            raise ValueError(tr("There must be a name for each of two to six classes."))

    @property
    def series(self) -> tuple[str, ...]:
        return self.class_names

    @property
    def problem(self) -> Problem:
        return Problem(self.points, self.method, self.units)

    @property
    def kinship(self) -> Kinship:
        return kinship_of(self.points, self.sample)

    def visible(self, width: float, height: float) -> Box:
        # Equal scales in the model's units, so that a margin looks perpendicular.
        across, up = self.units.scale
        box = self.view.with_aspect(width / height * across / up)
        return box if box.drawable else self.view


Workspace = RegressionWorkspace | SvmWorkspace


class Scene(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    task: Task
    regression: RegressionWorkspace
    svm: SvmWorkspace

    def of(self, task: Task) -> Workspace:
        return self.regression if task == "regression" else self.svm

    @property
    def workspace(self) -> Workspace:
        return self.of(self.task)

    def showing(self, workspace: Workspace) -> "Scene":
        return replace(self, task=workspace.task, **{workspace.task: workspace})
