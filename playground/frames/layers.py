"""What the main canvas shows of a fit, and of the points."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from playground.frames.figures import Equation, Weights
from playground.frames.marks import CLASS_SHAPES, Dots, Mark, series
from playground.models.arrays import Floats, Indices
from playground.scene.scene import Workspace
from playground.text import tr


@dataclass(frozen=True, eq=False)
class Layers:
    """In the model's units: marks under the points, and over them."""

    under: Sequence[Mark] = ()
    over: Sequence[Mark] = ()


@dataclass(frozen=True, eq=False)
class Readout:
    """What is said about a fit, whatever part of it is in view."""

    equations: Sequence[Equation] = ()
    facts: Sequence[str] = ()
    weights: Weights | None = None
    # Lines about one row of the points, for its tooltip.
    details: Callable[[int], list[str]] = lambda row: []


def point_size(count: int) -> float:
    return 10.0 if count <= 150 else 7.0 if count <= 1500 else 4.0


def point_marks(workspace: Workspace) -> list[Dots]:
    """The points, in the user's units. Cheap enough for the window to draw them without waiting."""
    points, size = workspace.points, point_size(len(workspace.points))
    named = len(workspace.series) > 1
    marks = []
    for k, name in enumerate(workspace.series):
        is_svm = workspace.task == "svm"
        xy = points.xy(0 if is_svm else k)
        members = points.classes == (k if is_svm else 0)
        look = series(k), CLASS_SHAPES[k], size
        marks.append(Dots(xy[members & ~points.held_out], *look, label=name if named else ""))
        if (held := members & points.held_out).any():
            marks.append(Dots(xy[held], *look, filled=False, label=tr("held out")))
    return sorted(marks, key=lambda mark: not mark.filled)


def support_rings(xy: Floats, multipliers: Floats, bounded: Indices, count: int) -> list[Mark]:
    """Rings that grow with the multipliers; those at the bound C get a square instead."""
    smallest = point_size(count) + 5
    sizes = smallest * (1 + 0.6 * np.sqrt(multipliers / multipliers.max(initial=1e-300)))
    free = np.delete(np.arange(len(xy)), bounded)
    return [
        Dots(xy[bounded], "muted", "square", smallest * 1.35, False, tr("support vector at C")),
        Dots(xy[free], "ink", "circle", sizes[free], False, tr("support vector")),
    ]


def position_among(rows: Indices, row: int) -> int | None:
    """Where `row` stands in the sorted `rows`."""
    position = int(np.searchsorted(rows, row))
    return position if position < len(rows) and rows[position] == row else None
