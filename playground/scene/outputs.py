"""Adding and removing a target column. Neither ever changes the other columns."""

import numpy as np
from msgspec.structs import replace

from playground.limits import MAX_OUTPUTS
from playground.models.arrays import Floats
from playground.scene.choices import taken_from, whole_table
from playground.scene.edits import output_names
from playground.scene.points import Points
from playground.scene.samples import OWN, CurveSample
from playground.scene.scene import RegressionWorkspace
from playground.text import subscript, tr


def _with_targets(
    workspace: RegressionWorkspace, targets: Floats, names: tuple[str, ...], sample: CurveSample
) -> RegressionWorkspace:
    points = workspace.points
    if workspace.series == output_names(len(workspace.series)) and workspace.table is None:
        names = output_names(len(names))
    values = np.column_stack([points.values[:, 0], targets])
    return workspace.but(
        points=Points(values, 0, points.held_out, points.origins),
        columns=(workspace.columns[0], *names),
        sample=sample,
        active=len(names) - 1,
    )


def _wave(workspace: RegressionWorkspace) -> Floats:
    """Targets to start from, about as large as the view, where no sample provides them."""
    x, k, view = workspace.points.values[:, 0], len(workspace.series), workspace.view
    along = (x - x.min(initial=np.inf)) / ((np.ptp(x) if len(x) else 0) or 1.0)
    scatter = 0.15 * np.random.default_rng(k).standard_normal(len(x))
    return np.asarray(view.centre[1] + 0.25 * view.height * (np.cos(np.pi * k * along) + scatter))


def add_output(workspace: RegressionWorkspace) -> RegressionWorkspace:
    """The new output becomes the edited one."""
    points, sample, count = workspace.points, workspace.sample, len(workspace.series)
    if count == MAX_OUTPUTS:
        raise ValueError(tr("A scene holds at most {limit} outputs.", limit=MAX_OUTPUTS))
    if sample.applies("outputs"):
        sample, x = replace(sample, outputs=count + 1), points.values[:, 0]
        # The sample's own noise, row by row: untouched points become exactly the larger sample.
        drawn = sample.draw_more(len(x), stream=0).values
        shift = sample.truth(x)[:, -1] - sample.truth(drawn[:, 0])[:, -1]
        column = drawn[:, -1] + shift
    else:
        sample, column = replace(sample, shape=OWN), _wave(workspace)
    taken = {*workspace.columns, *(() if workspace.table is None else workspace.table.named)}
    spare = (f"t{subscript(k)}" for k in range(count + 1, count + len(taken) + 2))
    name = next(name for name in spare if name not in taken)
    targets = np.column_stack([points.values[:, 1:], column])
    return _with_targets(workspace, targets, (*workspace.series, name), sample)


def remove_output(workspace: RegressionWorkspace) -> RegressionWorkspace:
    """Remove the edited output. A sample's true curves fit only while the last one goes."""
    names, k = workspace.series, workspace.active
    if len(names) == 1:
        raise ValueError(tr("A scene needs at least one output."))
    if workspace.table is not None:
        # Its column stays in the table, and the rows that lacked only it stop waiting.
        others = (workspace.columns[0], *names[:k], *names[k + 1 :])
        return taken_from(workspace, whole_table(workspace), others)
    shape = workspace.sample.shape if k == len(names) - 1 else OWN
    sample = replace(workspace.sample, shape=shape, outputs=len(names) - 1)
    targets = np.delete(workspace.points.values[:, 1:], k, axis=1)
    return _with_targets(workspace, targets, names[:k] + names[k + 1 :], sample)
