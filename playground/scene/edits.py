"""What the user can do to a workspace. Each edit returns a new one, or raises ValueError."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numpy as np
from msgspec.structs import replace

from playground.graphics.coordinates import UNSCALED, Box, Scaling
from playground.limits import MAX_CLASSES
from playground.methods import Method
from playground.models.arrays import Floats, Indices
from playground.models.parameters import Settings
from playground.scene.outputs import output_names
from playground.scene.points import Points
from playground.scene.samples import OWN, CloudSample, CurveSample
from playground.scene.scene import RegressionWorkspace, Scene, SvmWorkspace, Workspace
from playground.scene.tuning import Path, carried_over, rescaled, suited, value_at, with_value
from playground.text import tr

W = TypeVar("W", bound=Workspace)
S = TypeVar("S", bound=Settings)
Edit = Callable[[Any], Workspace]

_CURVE_VIEW = Box(-0.06, 1.06, -1.7, 1.7)
_CLOUD_VIEW = Box(-2.8, 2.8, -2.3, 2.3)


def first_scene() -> Scene:
    curve, cloud = CurveSample("sine", seed=6), CloudSample("moons", seed=1)
    return Scene(
        "regression",
        RegressionWorkspace(
            points=curve.draw(), columns=("x", "t"), view=_CURVE_VIEW, sample=curve
        ),
        SvmWorkspace(points=cloud.draw(), columns=("x₁", "x₂"), view=_CLOUD_VIEW, sample=cloud),
    )


def _changed(workspace: W, **changes: Any) -> W:
    return cast(W, workspace.but(**changes))


def add_points(workspace: W, xy: Floats, label: int, others: Floats | None = None) -> W:
    """`others` holds every output's target at the new points; the edited output's is replaced."""
    values = np.zeros((len(xy), len(workspace.columns)))
    if others is not None:
        values[:, 1:] = others
    values[:, [0, 1 + workspace.output]] = xy
    label = label if workspace.task == "svm" else 0
    return _changed(workspace, points=workspace.points.added(values, label))


def move_points(workspace: W, rows: Indices, xy: Floats) -> W:
    """Outputs share their x, so with several only the target moves, and the others stay put."""
    first = 1 if len(workspace.columns) > 2 else 0
    columns = [0, 1 + workspace.output][first:]
    return _changed(workspace, points=workspace.points.with_values(rows, columns, xy[:, first:]))


def remove_points(workspace: W, rows: Indices) -> W:
    points = workspace.points.without(rows)
    sample = workspace.sample if len(points) else replace(workspace.sample, shape=OWN)
    return _changed(workspace, points=points, sample=sample)


def relabel(workspace: W, rows: Indices, label: int) -> W:
    return _changed(workspace, points=workspace.points.with_class(rows, label))


def toggle_held_out(workspace: W, rows: Indices) -> W:
    held = not workspace.points.held_out[rows].all()
    return _changed(workspace, points=workspace.points.with_held_out(rows, held))


def clear(workspace: W) -> W:
    return remove_points(workspace, np.arange(len(workspace.points)))


def add_class(workspace: SvmWorkspace) -> SvmWorkspace:
    names = workspace.class_names
    if len(names) == MAX_CLASSES:
        raise ValueError(tr("A scene holds at most {limit} classes.", limit=MAX_CLASSES))
    if names == _class_names(2):
        return workspace.but(class_names=_class_names(3), active=2)
    unused = next(name for name in _class_names(MAX_CLASSES) if name not in names)
    return workspace.but(class_names=(*names, unused), active=len(names))


def _class_names(count: int) -> tuple[str, ...]:
    return ("−1", "+1") if count == 2 else tuple("ABCDEF"[:count])


def toggle_pin(workspace: W) -> W:
    return _changed(workspace, pins=() if workspace.pins else (workspace.problem,))


def fit_view(workspace: W) -> W:
    if not len(workspace.points):
        return workspace
    every_output = [workspace.points.xy(k) for k in range(len(workspace.columns) - 1)]
    box = Box.around(np.vstack(every_output))
    # Banners lie along the top, and the legend along the bottom.
    return _changed(workspace, view=box.stretched((1, 1.1), box.centre))


def _started(settings: S, workspace: Workspace) -> S:
    """`settings` as they begin for the workspace's points."""
    if isinstance(settings, Method):
        settings = settings.for_points(are_own=workspace.sample.shape == OWN)
    return suited(settings, workspace.extent)


def set_value(workspace: W, path: Path, value: Any) -> W:
    """Set one parameter. A class of settings as the value switches to that kind."""
    if path == ("scaling",):
        return standardize(workspace, value)
    if isinstance(value, type) and issubclass(value, Settings):
        old = value_at(workspace, path)
        value = old if type(old) is value else carried_over(old, _started(value(), workspace))
    changed: W = with_value(workspace, path, value)
    if path[0] == "sample" and changed.sample.shape != OWN:
        return _sampled(changed, keep_view=path[1] != "shape")
    return changed


def choose(workspace: W, path: Path, value: Any) -> W:
    """As `set_value`, and a kind that alone needs standardised inputs gets them."""
    changed = set_value(workspace, path, value)
    is_switch = isinstance(value, type) and workspace.scaling is None
    if is_switch and needs_standardizing(changed) and not needs_standardizing(workspace):
        return standardize(changed, True)
    return changed


def draw_again(workspace: W) -> W:
    return set_value(workspace, ("sample", "seed"), (workspace.sample.seed + 1) % 2**31)


def _sampled(workspace: W, keep_view: bool) -> W:
    points = workspace.sample.draw()
    if isinstance(workspace, SvmWorkspace):
        names = _class_names(workspace.sample.class_count)
        changes: dict[str, Any] = {"columns": ("x₁", "x₂"), "class_names": names}
        home = _CLOUD_VIEW
    else:
        names = output_names(points.values.shape[1] - 1)
        changes = {"columns": ("x", *names)}
        home = _CURVE_VIEW
    active = min(workspace.active, len(names) - 1)
    sampled = _changed(workspace, points=points, active=active, **changes)
    if keep_view:
        return sampled
    sampled = _changed(sampled, view=home)
    # Samples share their units. What was set for a table's units means nothing in them.
    from_table = workspace.scaling is not None or workspace.columns[0] != sampled.columns[0]
    return _afresh(sampled, None) if from_table or not _alike(workspace, sampled) else sampled


def _alike(one: Workspace, other: Workspace) -> bool:
    if len(one.points) < 2:
        return True
    a, b = one.extent, other.extent
    apart = abs(a.box.centre[0] - b.box.centre[0]) > b.input
    return 0.3 < a.input / b.input < 3 and 0.1 < a.target / b.target < 10 and not apart


def _afresh(workspace: W, scaling: Scaling | None) -> W:
    scaled = _changed(workspace, scaling=scaling, pins=(), options={})
    return _changed(scaled, method=_started(scaled.method, scaled))


def _training_inputs(workspace: Workspace) -> Floats:
    return workspace.points.values[workspace.points.training_rows, : workspace.inputs]


def standardize(workspace: W, on: bool) -> W:
    scaling = Scaling.standardizing(_training_inputs(workspace)) if on else None
    method = rescaled(workspace.method, workspace.units, scaling or UNSCALED, workspace.inputs)
    return _changed(workspace, scaling=scaling, method=method)


def needs_standardizing(workspace: Workspace) -> bool:
    return workspace.method.needs_standardizing(_training_inputs(workspace))


def load_points(
    workspace: W,
    points: Points,
    columns: tuple[str, ...],
    class_names: tuple[str, ...] = (),
    standardized: bool | None = None,
) -> W:
    """Replace the points with a table's, and start the view, widths and spans from them."""
    names = {"class_names": class_names} if workspace.task == "svm" else {}
    own = type(workspace.sample)()
    loaded = _changed(workspace, points=points, columns=columns, active=0, sample=own, **names)
    inputs = _training_inputs(loaded)
    if standardized is None:
        standardized = needs_standardizing(loaded)
    return _afresh(fit_view(loaded), Scaling.standardizing(inputs) if standardized else None)
