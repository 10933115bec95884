"""Regions, margins and boundaries, of one two-class machine or of several together."""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np

from playground.graphics.contours import Contours
from playground.graphics.coordinates import Box
from playground.graphics.marks import Area, Image, Line, Mark, joined
from playground.graphics.viewport import Viewport
from playground.models.arrays import Floats, Mask
from playground.models.fits import Classifier, Probabilistic, decision_grid
from playground.models.multiclass import MulticlassFit
from playground.models.sigmoid import sigmoid
from playground.scene.shown import SvmShown
from playground.text import tr

_REGION_OPACITY = 0.13


def _cells_box(viewport: Viewport) -> Box:
    """The cells of an image are centred on the places of the grid."""
    xs, ys = viewport.grid()
    return viewport.box.stretched((1 + 1 / len(xs), 1 + 1 / len(ys)), viewport.box.centre)


def probability_marks(log_odds: Floats, colours: Sequence[str], viewport: Viewport) -> list[Mark]:
    """From the log odds of t = +1 on the viewport's grid."""
    levels = Contours(*viewport.grid(), log_odds).lines([-math.log(9), math.log(9)])
    return [
        Image(sigmoid(log_odds), _cells_box(viewport), (colours[0], colours[1]), smooth=True),
        Line(levels, "ink", 1.2, "dotted", 0.7, "p = 0.1, 0.9"),
    ]


def machine_marks(
    fit: Classifier, colours: Sequence[str], viewport: Viewport, shown: SvmShown
) -> list[Mark]:
    """One machine's regions, margins and boundary. `colours` are those of t = −1 and t = +1."""
    xs, ys = viewport.grid()
    field = decision_grid(fit, xs, ys)
    contours = Contours(xs, ys, field)
    marks: list[Mark] = []
    if shown.regions and isinstance(fit, Probabilistic):
        marks += probability_marks(field, colours, viewport)
    elif shown.regions:
        negative, positive = colours
        inside = contours.region(0, np.inf)
        everywhere = np.column_stack([xs[[0, -1, -1, 0]], ys[[0, 0, -1, -1]]])
        marks.append(Area(joined([everywhere, inside]), negative, _REGION_OPACITY))
        marks.append(Area(inside, positive, _REGION_OPACITY))
    if shown.margins:
        marks.append(Line(contours.lines([-1, 1]), "ink", 1.4, "dashed", 0.7, "y(x) = ±1"))
    return [*marks, Line(contours.lines([0]), "ink", 2.4, label="y(x) = 0")]


def election_marks(fit: MulticlassFit[Any], viewport: Viewport, shown: SvmShown) -> list[Mark]:
    xs, ys = viewport.grid()
    regions = fit.regions(xs, ys)
    winner = np.asarray(fit.classes)[regions.winner]
    marks: list[Mark] = []
    if shown.regions:
        cells = np.where(regions.ambiguous, -1.0, winner)
        marks.append(Image(cells, _cells_box(viewport), "classes", smooth=True))
        if regions.ambiguous.any():
            marks.append(Area(np.empty((0, 2)), "ink", 0.18, tr("no clear winner")))
    boundaries, margins = [], []
    for machine, field in zip(fit.machines, regions.fields, strict=True):
        contours = Contours(xs, ys, field)
        # A pair's machine decides nothing where a third class wins outright.
        pair = machine.positive, machine.negative
        idle = ~regions.ambiguous & (regions.winner != pair[0]) & (regions.winner != pair[1])
        idle &= machine.negative is not None
        boundaries.append(_except_in(contours.lines([0]), idle, xs, ys))
        if shown.margins:
            margins.append(_except_in(contours.lines([-1, 1]), idle, xs, ys))
    marks.append(Line(joined(margins), "ink", 1.0, "dashed", 0.45, "y(x) = ±1"))
    return [*marks, Line(joined(boundaries), "ink", 2.2, label="y(x) = 0")]


def _except_in(xy: Floats, cells: Mask, xs: Floats, ys: Floats) -> Floats:
    column = np.searchsorted(xs, xy[:, 0]).clip(max=len(xs) - 1)
    row = np.searchsorted(ys, xy[:, 1]).clip(max=len(ys) - 1)
    return np.where(cells[row, column, None], np.nan, xy)
