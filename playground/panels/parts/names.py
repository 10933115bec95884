"""The user's names for classes and outputs, where a plot has a bar or a row for each."""

from collections.abc import Sequence

import numpy as np

from playground.graphics.marks import CLASS_SHAPES, Dots, Mark, series

# As many bytes of UTF-8 as fit beside an axis; wide letters take three.
_TICK_BYTES = 6


def name_ticks(names: Sequence[str]) -> tuple[tuple[float, str], ...]:
    """A tick for each name, or none if any would have to be cut."""
    fits = all(len(name.encode(errors="replace")) <= _TICK_BYTES for name in names)
    return tuple(enumerate(names)) if fits else ()


def name_keys(names: Sequence[str], numbers: Sequence[int], height: float) -> list[Mark]:
    """In place of ticks: each one's marker over its bar, and its whole name in the legend."""
    if name_ticks(names):
        return []
    return [
        Dots(np.array([[place, height]]), series(k), CLASS_SHAPES[k], label=name)
        for place, (k, name) in enumerate(zip(numbers, names, strict=True))
    ]
