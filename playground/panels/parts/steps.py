"""An axis of an optimiser's steps. It is logarithmic, as the first few do most of the climbing."""

import numpy as np
from numpy.typing import ArrayLike

from playground.graphics.figures import Axis
from playground.models.arrays import Floats, Indices
from playground.scene.scene import Workspace
from playground.text import hint, tr


def along(steps: ArrayLike) -> Floats:
    """Where the steps lie on the axis."""
    return np.asarray(np.log10(np.add(1, steps)))


def steps_axis(last: int) -> Axis:
    ticks = tuple((float(along(s)), str(s)) for s in (0, 1, 3, 10, 30, 100, 300, 1000))
    name = hint(tr("(click to go there)"), after=tr("step"))
    return Axis(name, 0, float(along(max(last, 3))), ticks=ticks)


def traced_steps(last: int, most: int) -> Indices:
    """Each of the first steps, and some of the later ones, which crowd together."""
    return np.unique(np.geomspace(1, last + 1, most).round().astype(np.intp) - 1)


def go_to_step(panel: str, last: int, workspace: Workspace, x: float, y: float) -> Workspace:
    return workspace.with_options(panel, step=min(max(round(10**x - 1), 0), last))
