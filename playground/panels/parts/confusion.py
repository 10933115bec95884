"""A confusion matrix as a plot: a row for each true class, and its recall at the end."""

import math
import unicodedata
from collections.abc import Sequence

import numpy as np

from playground.graphics.figures import Axis, Plot, Pointer
from playground.graphics.marks import (
    CLASS_SHAPES,
    Area,
    Dots,
    Label,
    Line,
    Mark,
    Placed,
    curve,
    joined,
    segments,
    series,
)
from playground.models.arrays import Floats, Indices
from playground.text import number, shortened, tr

# The true class, and the assigned one.
Cell = tuple[int, int]

# The plot is about this many letters wide. Names get what the numbers leave.
_LETTERS = 42
_MARKER_LETTERS, _RECALL_LETTERS = 3, 7
_LEAST_HEADING = 5
_SQUARE = np.array([[0, 0], [1, 0], [1, 1], [0, 1], [0, 0]])


def percent(part: float, whole: float) -> str:
    """Only all is 100%."""
    if not whole:
        return number(math.nan)
    share = 100 * part / whole
    return f"{number(share if part == whole else min(share, 99.9))}%"


def _letters(name: str) -> float:
    is_wide = (unicodedata.east_asian_width(letter) in "WF" for letter in name)
    return len(name) + 0.8 * sum(is_wide) + 0.3 * sum(map(str.isupper, name))


def _heading(name: str, room: float) -> str:
    """As much of the name as fits, or nothing if that would be too little to read."""
    cuts = (shortened(name, most) for most in range(_LETTERS, _LEAST_HEADING - 1, -1))
    return next((cut for cut in cuts if _letters(cut) <= room), "")


class ConfusionPlot:
    """The cell of the i-th class by the j-th is the unit square at (j, i), with y downwards."""

    def __init__(self, counts: Indices, classes: Sequence[int], names: Sequence[str]) -> None:
        self._counts, self._classes = counts[np.ix_(classes, classes)], list(classes)
        self._names = [names[k] for k in classes]
        self._recalls = [percent(row[i], row.sum()) for i, row in enumerate(self._counts)]
        spare = _LETTERS - _MARKER_LETTERS - _RECALL_LETTERS
        longest = max(map(_letters, self._names)) + 1
        digits = len(str(self._counts.sum(axis=1).max())) + 1
        self._holds_names = longest + len(classes) * digits <= spare
        self._name_letters = longest * self._holds_names
        # The width of a letter, in cells.
        self._letter = len(classes) / (spare - self._name_letters)
        headings = [_heading(name, 1 / self._letter) for name in self._names]
        self._headings = headings if all(headings) and len(set(headings)) == len(classes) else []

    def cell_at(self, x: float, y: float) -> Cell | None:
        if 0 <= min(x, y) <= max(x, y) < len(self._classes):
            return self._classes[int(y)], self._classes[int(x)]
        return None

    def _hover(self, x: float, y: float) -> Pointer:
        cell = self.cell_at(x, y)
        return Pointer(term=str(cell)) if cell else Pointer()

    def cell_named(self, term: str | None) -> Cell | None:
        cells = ((true, assigned) for true in self._classes for assigned in self._classes)
        return next((cell for cell in cells if str(cell) == term), None)

    def _tints(self) -> list[Mark]:
        size = len(self._classes)
        squares: dict[bool, list[Floats]] = {True: [], False: []}
        for i, j in np.argwhere(self._counts).tolist():
            squares[i == j].append(_SQUARE + np.array([j, i], float))
        edges = np.arange(size + 1.0)
        across = segments(curve(0, edges), curve(size, edges))
        return [
            Area(joined(squares[True]), "muted", 0.08),
            Area(joined(squares[False]), "warn", 0.08),
            Line(joined([across, across[:, ::-1]]), "faint", 1.0),
        ]

    def plot(self, title: str, chosen: Cell | None, press: Placed) -> Plot:
        size, letter = len(self._classes), self._letter
        marker, recall = -letter * _MARKER_LETTERS / 2, size + letter * _RECALL_LETTERS / 2
        # The heading keeps its height, however many rows there are.
        row = 0.5 + 0.08 * size
        top = -row * (1.7 if self._headings else 1)
        marks = [*self._tints(), Label((recall, -row / 2), tr("recall"), "muted", "centre")]
        for j, heading in enumerate(self._headings):
            marks.append(Label((j + 0.5, -1.25 * row), heading, side="centre"))
        for i, k in enumerate(self._classes):
            places = np.array([[marker, i + 0.5], [i + 0.5, -row / 2]])
            # Long names stand in the legend, which has the panel's whole width.
            beside, above = (self._names[i], "") if self._holds_names else ("", self._names[i])
            marks.append(Dots(places, series(k), CLASS_SHAPES[k], 11.0, label=above))
            marks.append(Label((1.5 * marker, i + 0.5), beside, side="left"))
            marks.append(Label((recall, i + 0.5), self._recalls[i], side="centre"))
            for j, count in enumerate(self._counts[i].tolist()):
                colour = "muted" if not count else "ink" if i == j else "warn"
                marks.append(Label((j + 0.5, i + 0.5), str(count), colour, "centre"))
        if chosen and set(chosen) <= set(self._classes):
            corner = np.array([self._classes.index(k) for k in chosen[::-1]], float)
            marks.append(Line(_SQUARE + corner, "accent", 2.5))
        left = -letter * (self._name_letters + _MARKER_LETTERS)
        x = Axis(tr("assigned class"), left, size + letter * _RECALL_LETTERS, ticks=())
        y = Axis(tr("true class"), size, top, ticks=())
        height = 3 + size // 2 * (1 if self._holds_names else 2)
        return Plot(x, y, marks, title, height=height, press=press, hover=self._hover)
