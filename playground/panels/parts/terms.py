"""One look for each weight wⱼ, shared by its basis function, its term, its bar and its path."""

from collections.abc import Sequence

from playground.graphics.marks import Area, Line, Mark, curve, joined, series
from playground.models.arrays import Floats
from playground.text import subscript

# Never the fit's colour, nor the hovered weight's. The true curve's green comes last.
_COLOURS = (*map(series, (5, 3, 6, 0, 1)), "ink", series(2))
# The constant is grey, and the other terms go through the colours once solid and once dashed.
_MOST_TOLD_APART = 1 + 2 * len(_COLOURS)


def _line(j: int, xy: Floats, width: float, strength: float = 1.0, label: str = "") -> Line:
    colour = _COLOURS[(j - 1) % len(_COLOURS)] if j else "muted"
    return Line(xy, colour, width, "dashed" if j > len(_COLOURS) else "solid", strength, label)


def term_curves(xs: Floats, columns: Floats, is_dimmed: bool, letter: str = "") -> list[Mark]:
    """A curve for each column, in the legend if there is a `letter`. Too many are all grey."""
    strength = 0.3 if is_dimmed else 1.0
    if columns.shape[1] > _MOST_TOLD_APART:
        return [Line(curve(xs, columns), "muted", 1.0, strength=0.7 * strength)]
    return [
        _line(j, curve(xs, y), 1.3, strength, letter and letter + subscript(j))
        for j, y in enumerate(columns.T)
    ]


def term_shapes(shapes: Sequence[Floats]) -> list[Mark]:
    """The closed polygons of each weight, filled to match its curve."""
    if len(shapes) > _MOST_TOLD_APART:
        return [Area(joined(shapes), "muted", 0.6)]
    marks: list[Mark] = []
    for j, xy in enumerate(shapes):
        edge = _line(j, xy, 1.3)
        is_solid = edge.dash == "solid"
        marks += [Area(xy, edge.colour, 0.85)] if is_solid else [Area(xy, edge.colour, 0.2), edge]
    return marks
