"""Marks under and over the points, and how large the points are."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from playground.graphics.marks import Dots, Mark
from playground.models.arrays import Floats
from playground.models.fits import Sparse
from playground.text import tr


@dataclass(frozen=True, eq=False)
class Layers:
    """In the model's units: marks under the points, and over them."""

    under: Sequence[Mark] = ()
    over: Sequence[Mark] = ()


def point_size(count: int) -> float:
    return 10.0 if count <= 150 else 7.0 if count <= 1500 else 4.0


def support_rings(xy: Floats, fit: Sparse, count: int | None = None, name: str = "") -> list[Mark]:
    """Rings that grow with the multipliers; those at the bound C get a square instead.

    `xy` are the fit's training points, among `count` on the canvas.
    """
    smallest = point_size(count or len(xy)) + 5
    xy, multipliers, bounded = (
        xy[fit.support],
        fit.multipliers[fit.support],
        fit.bounded[fit.support],
    )
    sizes = smallest * (1 + 0.6 * np.sqrt(multipliers / multipliers.max(initial=1e-300)))
    return [
        Dots(xy[bounded], "muted", "square", smallest * 1.35, False, tr("support vector at C")),
        Dots(xy[~bounded], "ink", "circle", sizes[~bounded], False, name or tr("support vector")),
    ]
