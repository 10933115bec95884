"""Straight boundaries, and points laid out by their distance from one."""

import math
from dataclasses import dataclass
from functools import partial
from typing import Self

import numpy as np

from playground.graphics.coordinates import Box
from playground.graphics.figures import Axis, Plot, nearest_row
from playground.graphics.marks import CLASS_SHAPES, Area, Dots, Mark, Rule, between, joined, series
from playground.graphics.thinning import jitter, scattered, thinning_note
from playground.methods.base.margin import vector_text
from playground.models.arrays import Floats, Indices
from playground.models.svm import SvmFit
from playground.panels.context import SvmContext
from playground.text import number, tr


@dataclass(frozen=True, eq=False)
class Straight:
    """A line through `anchor`. Its unit `normal` points to the side where t = +1."""

    anchor: Floats
    normal: Floats

    @classmethod
    def of(cls, fit: SvmFit) -> Self | None:
        """The boundary of a linear machine; None if it is unsolved or has w = 0."""
        if fit.weights is None or not math.isfinite(fit.margin):
            return None
        normal, n = fit.weights * fit.margin, np.abs(fit.values).argmin()
        return cls(fit.points[n] - fit.values[n] * fit.margin * normal, normal)

    def distances(self, points: Floats) -> Floats:
        """Signed."""
        return (points - self.anchor) @ self.normal

    def values(self) -> list[tuple[str, str]]:
        """Its w and b, on the scale where ‖w‖ = 1."""
        bias = float(-self.anchor @ self.normal)
        return [("w", vector_text(self.normal, 2)), ("b", number(bias))]

    def feet(self, points: Floats) -> Floats:
        """Where the perpendiculars from the points land."""
        return points - self.distances(points)[..., None] * self.normal

    def parallels(self, box: Box, *offsets: float) -> Floats:
        """Strokes right across `box`, at these signed distances."""
        return joined(self._across(box, offset) for offset in offsets)

    def band(self, box: Box, low: float, high: float) -> Floats:
        """What lies between two signed distances, which may be infinite."""
        return np.vstack([self._across(box, low), self._across(box, high)[::-1]])

    def _across(self, box: Box, offset: float) -> Floats:
        centre, reach = np.array(box.centre), math.hypot(box.width, box.height)
        middle = centre + np.clip(offset - self.distances(centre), -reach, reach) * self.normal
        along = reach * np.array([-self.normal[1], self.normal[0]])
        return np.array([middle - along, middle + along])


def class_dots(context: SvmContext, xy: Floats, labels: Floats, size: float = 7.0) -> list[Mark]:
    """Points of two classes in a figure, looking as they do on the canvas."""
    return [
        Dots(xy[labels == sign], series(k), CLASS_SHAPES[k], size)
        for sign, k in zip((-1, 1), context.solution.classes.tolist(), strict=True)
    ]


def highlight(context: SvmContext, xy: Floats, rows: Indices) -> Dots:
    """A halo on the hovered point, where `xy` stands for the workspace's `rows`."""
    return Dots(xy[rows == context.pointer.row], "highlight", size=18, filled=False)


def strip(
    context: SvmContext,
    name: str,
    distances: Floats,
    labels: Floats,
    rows: Indices,
    margin: float,
    colour: str,
) -> Plot:
    """A row of dots for each class, at their signed distances, with the margin shaded."""
    right = labels * distances
    worst = [np.where(labels == sign, right, np.inf).argmin() for sign in (-1, 1) if len(labels)]
    drawn = scattered(len(labels), np.array(worst))
    title = thinning_note(drawn, len(labels))
    rows, labels = rows[drawn], labels[drawn]
    xy = np.column_stack([distances[drawn], labels + 1.1 * (jitter(rows) - 0.5)])
    reach = np.abs(distances).max(initial=0)
    x = context.held(f"strip {reach > 0}", Axis.around(name, [-reach, reach]))
    y = Axis("", -2, 2, ticks=())
    marks = [
        Area(between(np.array([-margin, margin]), -2, 2), colour, 0.16, tr("margin")),
        Rule(x=0, colour=colour, width=2),
        *class_dots(context, xy, labels),
        highlight(context, xy, rows),
    ]
    return Plot(x, y, marks, title, height=3, hover=partial(nearest_row, x, y, xy, rows))
