"""What the user can do to a workspace. Each edit returns a new one, or raises ValueError."""

from collections.abc import Callable, Sequence
from itertools import chain, count
from string import ascii_uppercase
from typing import Any, TypeVar, cast

import numpy as np
from msgspec.structs import replace

from playground.dates import decimal_years, moments_of
from playground.graphics.coordinates import UNSCALED, Box, Scaling
from playground.limits import MAX_CLASSES
from playground.methods import Method
from playground.models.arrays import Floats, Indices
from playground.models.parameters import Settings
from playground.scene.points import Points
from playground.scene.samples import OWN, TYPED, CloudSample, CurveSample
from playground.scene.scene import RegressionWorkspace, Scene, SvmWorkspace, Workspace
from playground.scene.split import Split
from playground.scene.tuning import (
    Measured,
    Path,
    carried_over,
    measured_in,
    rescaled,
    restarted,
    sized,
    suited,
    value_at,
    with_value,
)
from playground.text import subscript, tr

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


def changed(workspace: W, **changes: Any) -> W:
    return cast(W, workspace.but(**changes))


def exact(workspace: Workspace, columns: Sequence[int], values: Floats) -> Floats:
    """Dates go to the nearest millisecond, so that writing them out and reading them is exact."""
    values = np.array(values, float)
    for n, column in enumerate(columns):
        if workspace.is_date(column):
            dated = decimal_years(moments_of(values[:, n]))
            values[:, n] = np.where(np.isnan(dated), values[:, n], dated)
    return values


def set_coordinates(workspace: W, rows: Indices, columns: list[int], values: Floats) -> W:
    points = workspace.points.with_values(rows, columns, exact(workspace, columns, values))
    return changed(workspace, points=points)


def add_points(workspace: W, xy: Floats, label: int, others: Floats | None = None) -> W:
    """`others` holds every output's target at the new points; the edited output's is replaced."""
    values = np.zeros((len(xy), len(workspace.columns)))
    if others is not None:
        values[:, 1:] = others
    values[:, [0, 1 + workspace.output]] = xy
    values = exact(workspace, range(values.shape[1]), values)
    label = label if workspace.task == "svm" else 0
    return changed(workspace, points=workspace.points.added(values, label))


def move_points(workspace: W, rows: Indices, xy: Floats) -> W:
    """Outputs share their x, so with several only the target moves, and the others stay put."""
    first = 1 if len(workspace.columns) > 2 else 0
    columns = [0, 1 + workspace.output][first:]
    return set_coordinates(workspace, rows, columns, xy[:, first:])


def remove_points(workspace: W, rows: Indices) -> W:
    points = workspace.points.without(rows)
    sample = workspace.sample if len(points) else replace(workspace.sample, shape=OWN)
    return changed(workspace, points=points, sample=sample)


def relabel(workspace: W, rows: Indices, label: int) -> W:
    return changed(workspace, points=workspace.points.with_class(rows, label))


def toggle_held_out(workspace: W, rows: Indices) -> W:
    held = not workspace.points.held_out[rows].all()
    return retrained(
        workspace, changed(workspace, points=workspace.points.with_held_out(rows, held))
    )


def clear(workspace: W) -> W:
    """The table goes too, with the rows that wait in it."""
    emptied = remove_points(workspace, np.arange(len(workspace.points)))
    return changed(emptied, table=None, split=Split())


def add_class(workspace: SvmWorkspace) -> SvmWorkspace:
    names, table = workspace.class_names, workspace.table
    if len(names) == MAX_CLASSES:
        raise ValueError(tr("A scene holds at most {limit} classes.", limit=MAX_CLASSES))
    if names == _class_names(2) and table is None:
        return workspace.but(class_names=_class_names(3), active=2)
    taken = {*names, *(table.named[table.labels].words if table is not None else ())}
    spare = chain(ascii_uppercase, map(str, count(1)))
    unused = next(name for name in spare if name not in taken)
    return workspace.but(class_names=(*names, unused), active=len(names))


def _class_names(classes: int) -> tuple[str, ...]:
    return ("−1", "+1") if classes == 2 else tuple(ascii_uppercase[:classes])


def output_names(outputs: int) -> tuple[str, ...]:
    return ("t",) if outputs == 1 else tuple(f"t{subscript(k + 1)}" for k in range(outputs))


def fit_view(workspace: W, also: Floats | None = None) -> W:
    """`also` are further places on the canvas to take in."""
    every_output = [workspace.points.xy(k) for k in range(len(workspace.columns) - 1)]
    xy = np.vstack(every_output if also is None else [*every_output, also])
    if not len(xy):
        return workspace
    box = Box.around(xy)
    # Banners lie along the top, and the legend along the bottom.
    return changed(workspace, view=box.stretched((1, 1.1), box.centre))


def _started(settings: S, workspace: Workspace) -> S:
    """`settings` as they begin for the workspace's points."""
    if isinstance(settings, Method):
        settings = settings.for_points(are_own=workspace.sample.shape == OWN)
    return suited(settings, workspace.extent)


def _measured_values(workspace: Workspace) -> Measured:
    return measured_in(workspace.method, workspace.extent, workspace.measured)


def _with_method(workspace: W, method: Method[Any], measured: Measured) -> W:
    """`method` has new values under the names that were `measured`, and those count so too."""
    values = {name: value for name, value in sized(method).items() if name in measured}
    return changed(workspace, method=method, measured=values)


def set_value(workspace: W, path: Path, value: Any) -> W:
    """Set one parameter. A class of settings as the value switches to that kind."""
    if path == ("scaling",):
        return standardize(workspace, value)
    if isinstance(value, type) and issubclass(value, Settings):
        old = value_at(workspace, path)
        value = old if type(old) is value else carried_over(old, _started(value(), workspace))
    after: W = with_value(workspace, path, value)
    if path[0] == "method" and sized(after.method) != sized(workspace.method):
        return changed(after, measured=_measured_values(after))
    if path[0] == "sample" and after.sample.shape != OWN:
        return _sampled(after, keep_view=path[1] not in ("shape", "curve"))
    return after


def choose(workspace: W, path: Path, value: Any) -> W:
    """As `set_value`, and a kind that alone needs standardised inputs gets them."""
    after = set_value(workspace, path, value)
    is_switch = isinstance(value, type) and workspace.scaling is None
    if is_switch and needs_standardizing(after) and not needs_standardizing(workspace):
        return standardize(after, True)
    return after


def draw_again(workspace: W) -> W:
    return set_value(workspace, ("sample", "seed"), (workspace.sample.seed + 1) % 2**31)


def _sampled(workspace: W, keep_view: bool) -> W:
    points = workspace.sample.draw().split_by(workspace.split)
    if isinstance(workspace, SvmWorkspace):
        names = _class_names(workspace.sample.class_count)
        changes: dict[str, Any] = {"columns": ("x₁", "x₂"), "class_names": names}
        home = _CLOUD_VIEW
    else:
        names = output_names(points.values.shape[1] - 1)
        changes = {"columns": ("x", *names)}
        home = _CURVE_VIEW
    active = min(workspace.active, len(names) - 1)
    sampled = _with_new_data(workspace, points=points, active=active, **changes)
    if keep_view:
        return sampled
    sampled = changed(sampled, view=home)
    if workspace.sample.shape == TYPED and np.abs(points.values[:, 1:]).max() > home.top:
        sampled = fit_view(sampled)
    # Samples share their units. What was set for a table's units means nothing in them.
    from_table = workspace.scaling is not None or workspace.columns[0] != sampled.columns[0]
    return _afresh(sampled, None) if from_table or not _alike(workspace, sampled) else sampled


def _with_new_data(workspace: W, **changes: Any) -> W:
    """The places to predict at stay only if the inputs keep their names."""
    inputs = workspace.inputs
    places = workspace.places if changes["columns"][:inputs] == workspace.columns[:inputs] else ()
    return changed(workspace, table=None, dates=(), places=places, **changes)


def _alike(one: Workspace, other: Workspace) -> bool:
    if len(one.points) < 2:
        return True
    a, b = one.extent, other.extent
    apart = abs(a.box.centre[0] - b.box.centre[0]) > b.input
    return 0.3 < a.input / b.input < 3 and 0.1 < a.target / b.target < 10 and not apart


def _afresh(workspace: W, scaling: Scaling | None) -> W:
    scaled = changed(workspace, scaling=scaling, pins=(), options={})
    method = _started(scaled.method, scaled)
    return changed(scaled, method=method, measured=sized(method))


def _training_inputs(workspace: Workspace) -> Floats:
    return workspace.points.values[workspace.points.training_rows, : workspace.inputs]


def standardize(workspace: W, on: bool) -> W:
    scaling = _scaling(workspace, on)
    method = rescaled(workspace.method, workspace.units, scaling or UNSCALED, workspace.inputs)
    return _with_method(changed(workspace, scaling=scaling), method, _measured_values(workspace))


def needs_standardizing(workspace: Workspace) -> bool:
    return workspace.method.needs_standardizing(_training_inputs(workspace))


def _scaling(workspace: Workspace, is_standardized: bool) -> Scaling | None:
    return Scaling.standardizing(_training_inputs(workspace)) if is_standardized else None


def retrained(before: W, after: W) -> W:
    """Other points are to be fitted now, so whatever was measured on the old is measured again."""
    is_standardized, measured = before.scaling is not None, _measured_values(before)
    if _is_as_opened(before, measured):
        is_standardized = needs_standardizing(after)
    after = changed(after, scaling=_scaling(after, is_standardized))
    method = restarted(before.method, measured, after.extent, before.units, after.units)
    return _with_method(after, method, measured)


def _is_as_opened(workspace: Workspace, measured: Measured) -> bool:
    """Whether a table's points, and not the user, chose the units and all that is in them."""
    method, extent, units = workspace.method, workspace.extent, workspace.units
    return (
        workspace.table is not None
        and (workspace.scaling is not None) == needs_standardizing(workspace)
        and restarted(method, measured, extent, units, units) == suited(method, extent)
    )


def begun(workspace: W, standardized: bool | None = None) -> W:
    """Start the view, the units, and the widths and spans from the points."""
    if standardized is None:
        standardized = needs_standardizing(workspace)
    return _afresh(fit_view(workspace), _scaling(workspace, standardized))


def load_points(
    workspace: W,
    points: Points,
    columns: tuple[str, ...],
    class_names: tuple[str, ...] = (),
    standardized: bool | None = None,
) -> W:
    """Replace the points with the user's own."""
    fresh: dict[str, Any] = {"active": 0, "sample": type(workspace.sample)(), "split": Split()}
    fresh |= {"class_names": class_names} if workspace.task == "svm" else {}
    return begun(_with_new_data(workspace, points=points, columns=columns, **fresh), standardized)
