"""The Scene: two workspaces, each with its points, its method and what it shows."""

from typing import Annotated, Any, ClassVar, Literal, Self, get_args

import msgspec
import numpy as np
from msgspec.structs import replace

from playground.models.arrays import Floats
from playground.models.parameters import Settings, Switch, Variant
from playground.scene.limits import MAX_CLASSES, MAX_OUTPUTS
from playground.scene.methods import CSvm, LeastSquares, RegressionMethod, SvmMethod
from playground.scene.points import Points
from playground.scene.samples import CloudSample, CurveSample
from playground.scene.tuning import Extent
from playground.scene.view import UNSCALED, Box, Scaling
from playground.text import tr, translatable

Task = Literal["regression", "svm"]
TASKS: tuple[Task, ...] = get_args(Task)

_BAND = Switch(
    translatable("Noise band"),
    translatable("One standard deviation either side of the curve, or the ε-tube."),
)
_RESIDUALS = Switch(translatable("Residuals"), translatable("A line from each point to the curve."))
_TRUTH = Switch(translatable("True curve"), translatable("The curve that made the sample."))
_REGIONS = Switch(translatable("Class regions"), translatable("Tint each place by its class."))
_MARGINS = Switch(translatable("Margins"), translatable("The lines y(x) = −1 and y(x) = +1."))
_SUPPORT = Switch(
    translatable("Support vectors"), translatable("A ring whose size shows the multiplier aₙ.")
)
_METHOD = translatable("Method"), translatable("How the points are fitted.")


class RegressionShown(Settings, frozen=True):
    band: Annotated[bool, _BAND] = True
    residuals: Annotated[bool, _RESIDUALS] = False
    truth: Annotated[bool, _TRUTH] = True


class SvmShown(Settings, frozen=True):
    regions: Annotated[bool, _REGIONS] = True
    margins: Annotated[bool, _MARGINS] = True
    support: Annotated[bool, _SUPPORT] = True


class Problem(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """All that decides a fit."""

    points: Points
    method: RegressionMethod | SvmMethod
    scaling: Scaling = UNSCALED
    # The one output that a single-output method fits.
    output: int = 0

    def __post_init__(self) -> None:
        outputs = self.points.values.shape[1] - 1
        most = 1 if isinstance(self.method, SvmMethod) else MAX_OUTPUTS
        if not 0 <= self.output < outputs <= most:
            raise ValueError(tr("The points do not have the columns that this method needs."))


class _Workspace(msgspec.Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    task: ClassVar[Task]
    inputs: ClassVar[int]
    METHOD: ClassVar[Variant]

    points: Points
    columns: tuple[str, ...]
    view: Box
    # None fits in the user's units. Otherwise it stays as it was set, whatever is dragged.
    scaling: Scaling | None = None
    # The output or class that clicks edit.
    active: int = 0
    pinned: Problem | None = None
    panel: str = ""
    # For each panel, the options that have been set.
    options: dict[str, dict[str, Any]] = {}

    def __post_init__(self) -> None:
        if len(self.columns) != self.points.values.shape[1]:
            raise ValueError(tr("Each column of the points needs one name."))
        if not self.view.drawable:
            raise ValueError(tr("The view is empty, too small or too large to draw."))
        if not 0 <= self.active < len(self.series):
            raise ValueError(tr("The chosen class or output does not exist."))
        if self.pinned and not isinstance(self.pinned.method, self.METHOD.kinds):
            raise ValueError(tr("The pinned fit belongs to the other task."))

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
        box = Box.around(self.xy, 0) if len(self.points) > 1 else self.view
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
    METHOD = Variant(*_METHOD, get_args(RegressionMethod))

    method: RegressionMethod = LeastSquares()
    sample: CurveSample = CurveSample()
    shown: RegressionShown = RegressionShown()

    def __post_init__(self) -> None:
        super().__post_init__()
        if len(self.series) > MAX_OUTPUTS:
            raise ValueError(tr("A scene holds at most {limit} outputs.", limit=MAX_OUTPUTS))

    @property
    def series(self) -> tuple[str, ...]:
        return self.columns[1:]

    @property
    def output(self) -> int:
        return self.active

    @property
    def problem(self) -> Problem:
        output = 0 if hasattr(self.method, "basis") else self.active
        return Problem(self.points, self.method, self.units, output)


class SvmWorkspace(_Workspace, frozen=True, kw_only=True):
    task = "svm"
    inputs = 2
    METHOD = Variant(*_METHOD, get_args(SvmMethod))

    class_names: tuple[str, ...] = ("−1", "+1")
    method: SvmMethod = CSvm()
    sample: CloudSample = CloudSample()
    shown: SvmShown = SvmShown()

    def __post_init__(self) -> None:
        super().__post_init__()
        if len(self.columns) != 2:
            raise ValueError(tr("The points do not have the columns that this method needs."))
        needed = max(2, 1 + int(np.max(self.points.classes, initial=0)))
        if not needed <= len(self.class_names) <= MAX_CLASSES:
            raise ValueError(tr("There must be a name for each of two to six classes."))

    @property
    def series(self) -> tuple[str, ...]:
        return self.class_names

    @property
    def problem(self) -> Problem:
        return Problem(self.points, self.method, self.units)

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
