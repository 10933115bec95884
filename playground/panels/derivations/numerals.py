"""Equations written out in numbers. Long vectors and sums keep only their ends."""

import re
from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from numpy.typing import ArrayLike

from playground.graphics.figures import Cell, Row
from playground.models.arrays import Floats, Indices
from playground.text import number

# Up to this many rows, columns or terms are written in full.
MOST_ROWS, MOST_COLUMNS = 8, 5
DIGITS = 4
_NEGATIVE_OPERAND = re.compile(r"([+×·] ?|− )(−[\d.]+(?:e−?\d+)?)")


def abridged(count: int) -> Indices:
    """So few of `count` indices that their values are cheap, yet are written as all would be."""
    return np.append(np.arange(min(count - 1, MOST_ROWS)), count - 1)


def kept(count: int, most: int, wanted: int = 0) -> list[int | None]:
    """The indices to write, `wanted` among them, with None for each run that is left out."""
    if count <= most:
        return list(range(count))
    if wanted == count - 2:
        return [0, 1, None, wanted, count - 1]
    is_inside = 2 < wanted < count - 1
    return [0, None, wanted, None, count - 1] if is_inside else [0, 1, 2, None, count - 1]


def cleaned(values: ArrayLike, noise: ArrayLike) -> Floats:
    """Zero for whatever is only rounding."""
    return np.where(np.abs(values) <= noise, 0.0, values)


def scalar(value: ArrayLike, caption: str = "", term: str = "") -> Cell:
    return Cell(number(float(np.asarray(value)), DIGITS), caption, term)


def matrix(values: ArrayLike, caption: str = "", term: str = "") -> Cell:
    """A one-dimensional array is a column."""
    table = np.reshape(values, (len(np.asarray(values)), -1))
    rows, columns = kept(len(table), MOST_ROWS), kept(table.shape[1], MOST_COLUMNS)

    def entry(row: int | None, column: int | None) -> str:
        if column is None:
            return "⋱" if row is None else "⋯"
        return "⋮" if row is None else number(table[row, column])

    return Cell(tuple(tuple(entry(row, col) for row in rows) for col in columns), caption, term)


def filled(template: str, *values: ArrayLike, digits: int = 3) -> str:
    """Numbers in place of each {}, with brackets where two signs would meet."""
    text = template.format(*(number(float(np.asarray(value)), digits) for value in values))
    return _NEGATIVE_OPERAND.sub(r"\1(\2)", text)


def series_of(template: str, *columns: ArrayLike, sign: str = "+", term: str = "") -> list[Cell]:
    """A sum, or a product, with `template` filled from each row of the `columns`."""
    table = np.broadcast_arrays(*map(np.atleast_1d, columns))
    cells = []
    for place, index in enumerate(kept(len(table[0]), MOST_ROWS)):
        lead = f"{sign} " if place else ""
        values = () if index is None else (column[index] for column in table)
        cells.append(Cell(filled(lead + ("⋯" if index is None else template), *values), term=term))
    return cells or [Cell("0", term=term)]


def row(*pieces: str | Cell | Sequence[Cell]) -> Row:
    cells: list[Cell] = []
    for piece in pieces:
        item = Cell(piece) if isinstance(piece, str) else piece
        for cell in [item] if isinstance(item, Cell) else item:
            if cells and cells[-1].content in ("+", "−") and cell.content[:1] == "−":
                cell = replace(cell, content=re.sub(r"^\S+", r"(\g<0>)", str(cell.content)))
            cells.append(cell)
    return cells
