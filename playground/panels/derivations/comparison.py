"""The two sides of a line, evaluated."""

import math
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

import numpy as np
from numpy.typing import ArrayLike

from playground.graphics.figures import Cell, Row
from playground.models.arrays import Floats
from playground.panels.derivations.numerals import DIGITS, cleaned, kept
from playground.text import number

# Two sides that differ by less than this share of their size are equal.
_AGREEMENT = 1e-6
_MOST_ENTRIES = 5
_DENIALS = {"=": ("≠", "≠"), "≥": ("<", "≱"), "≤": (">", "≰")}


def _exponential(logarithm: float) -> str:
    """It may lie far outside float64's range."""
    if abs(logarithm) < 700 or not math.isfinite(logarithm):
        return number(math.exp(logarithm), DIGITS)
    power, rest = divmod(logarithm / math.log(10), 1)
    return f"{number(10**rest, DIGITS)}e{number(power, 15)}"


@dataclass(frozen=True, eq=False)
class Comparison:
    """Each side is a number, a vector or a matrix, and each is reached by its own route."""

    left_name: str
    left: ArrayLike
    relation: Literal["=", "≥", "≤"]
    right_name: str
    right: ArrayLike
    # Anything smaller is rounding, or is within the solver's certificate.
    noise: ArrayLike = 0.0
    # The right side's parts, which are written before their total.
    parts: Row = ()
    # The sides are given as their logarithms.
    in_logs: bool = False

    @cached_property
    def _excess(self) -> Floats:
        """The left side less the right, exactly 0 where they agree."""
        size = np.minimum(np.abs(self.left), np.abs(self.right))
        difference = np.subtract(self.left, self.right)
        return cleaned(difference, np.add(self.noise, _AGREEMENT * size))

    @cached_property
    def _violations(self) -> Floats:
        excess = self._excess
        return {"=": np.abs(excess), "≥": -excess, "≤": excess}[self.relation]

    @property
    def holds(self) -> bool:
        return bool((self._violations <= 0).all())

    @property
    def sign(self) -> Cell:
        if self.holds:
            return Cell(self.relation, colour="truth")
        of_numbers, of_vectors = _DENIALS[self.relation]
        return Cell(of_vectors if self._excess.ndim else of_numbers, colour="warn")

    def _cell(self, values: Floats, name: str) -> Cell:
        if not values.ndim:
            value = float(values)
            return Cell(_exponential(value) if self.in_logs else number(value, DIGITS), name)
        table = values.reshape(len(values), -1)
        # The entry that comes nearest to breaking the line is never left out.
        worst = int(self._violations.argmax()) // table.shape[1]
        rows = kept(len(table), _MOST_ENTRIES, worst)
        digits = DIGITS if table.shape[1] == 1 else 3
        columns = (
            tuple("⋮" if index is None else number(column[index], digits) for index in rows)
            for column in table.T
        )
        return Cell(tuple(columns), name)

    def row(self) -> Row:
        noise = 0 if self.in_logs else self.noise
        left, right = (
            cleaned(side, noise if np.ndim(side) >= np.ndim(noise) else 0)
            for side in (self.left, self.right)
        )
        if left.shape == right.shape:
            # Equal numbers may lie either side of a rounding boundary, such as 0.03125.
            right = np.where(self._excess == 0, left, right)
        cells = [self._cell(left, self.left_name), self.sign]
        if not self.parts:
            return [*cells, self._cell(right, self.right_name)]
        return [*cells, *self.parts, Cell("="), self._cell(right, self.right_name)]
