"""Marks under and over the points, and how large the points are."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from playground.graphics.marks import Dots, Line, Mark
from playground.graphics.thinning import uncrowded
from playground.graphics.viewport import Viewport
from playground.models.arrays import Floats
from playground.models.fits import Sparse
from playground.text import tr


@dataclass(frozen=True, eq=False)
class Layers:
    """In the model's units: marks under the points, and over them."""

    under: Sequence[Mark] = ()
    over: Sequence[Mark] = ()


# Up to so many points, their size in pixels.
_POINT_SIZES = ((150, 10.0), (600, 7.0), (1500, 6.0), (10_000, 4.0), (math.inf, 3.0))
# Up to so many support vectors: the pixels that a ring adds to its point, and a square's side
# in such rings.
_RINGS = ((60, 5, 1.35), (250, 3, 1.2), (math.inf, 2, 1.1))
_MOST_RINGS = 600


def point_size(count: int) -> float:
    return next(size for most, size in _POINT_SIZES if count <= most)


def support_rings(xy: Floats, fit: Sparse, count: int | None = None, name: str = "") -> list[Mark]:
    """Rings that grow with the multipliers; those at the bound C get a square instead.

    `xy` are the fit's training points, among `count` on the canvas. Many are drawn tighter.
    """
    _, gap, side = next(row for row in _RINGS if len(fit.support) <= row[0])
    smallest = point_size(count or len(xy)) + gap
    xy, multipliers, bounded = (
        xy[fit.support],
        fit.multipliers[fit.support],
        fit.bounded[fit.support],
    )
    sizes = smallest * (1 + 0.6 * np.sqrt(multipliers / multipliers.max(initial=1e-300)))
    return [
        Dots(
            xy[bounded],
            "muted",
            "square",
            smallest * side,
            False,
            tr("support vector at its bound"),
        ),
        Dots(xy[~bounded], "ink", "circle", sizes[~bounded], False, name or tr("support vector")),
    ]


def pin_line(slot: int, xy: Floats, name: str) -> Line:
    """In colours that no class and no other curve has."""
    colour = "muted" if slot % 2 else "accent"
    return Line(xy, colour, 2.2, "dotted" if slot > 1 else "dashed", label=f"{slot + 1}: {name}")


def spaced_out(mark: Mark, viewport: Viewport) -> Mark:
    """A crowd of rings would hide the points that they go round. Zooming in shows them all."""
    if not isinstance(mark, Dots) or mark.filled or len(mark.xy) <= _MOST_RINGS:
        return mark
    sizes = np.broadcast_to(mark.size, len(mark.xy))
    rows = uncrowded(mark.xy, viewport, 2 * sizes.min())
    return replace(mark, xy=mark.xy[rows], size=sizes[rows]) if len(rows) else mark
