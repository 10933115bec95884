"""A first or last row that reads as data, and yet may be a header or totals. The user decides."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from playground.files.tables.options import ReadOptions, Unclear
from playground.files.tables.table import Column
from playground.models.arrays import Floats
from playground.text import tr

# With fewer rows, either pattern comes about by chance.
_FEWEST_ROWS = 4


def find_doubt(
    columns: Sequence[Column], lines: Sequence[int], options: ReadOptions
) -> Unclear | None:
    if len(lines) < _FEWEST_ROWS:
        return None
    is_open = options.header_row is None and options.first_row is None
    if is_open and not any(column.is_named for column in columns) and _may_be_names(columns):
        message = tr("Line {line} may be the names of the columns, or a point.", line=lines[0])
        return Unclear(message, "header_row", replace(options, header_row=lines[0]))
    if options.last_row is None and _may_be_totals(columns, is_apart=lines[-1] > lines[-2] + 1):
        message = tr(
            "Line {line} is the sum or the mean of those above, so it may be totals.",
            line=lines[-1],
        )
        return Unclear(message, "last_row", replace(options, last_row=lines[-2]))
    return None


def _may_be_names(columns: Sequence[Column]) -> bool:
    """Whether the first row is rising whole numbers, such as years, each unlike its column."""
    if not all(column.cells[0].isdecimal() for column in columns):
        return False
    values = np.column_stack([column.numbers.values for column in columns])
    first, rest = values[0], values[1:][np.isfinite(values[1:]).all(axis=1)]
    if not (np.diff(first) > 0).all() or len(rest) < 3:
        return False
    low, high = rest.min(axis=0), rest.max(axis=0)
    is_far = np.maximum(low - first, first - high) > 3 * (high - low)
    # A curve may well begin at the point (0, 1).
    is_fractional = (rest % 1 > 0).all(axis=0) & (not _is_monotone(values[:, 0]))
    return bool((is_far | is_fractional).all())


def _is_monotone(values: Floats) -> bool:
    steps = np.diff(values)
    return not ((steps > 0).any() and (steps < 0).any())


def _may_be_totals(columns: Sequence[Column], is_apart: bool) -> bool:
    filled = [column.numbers.values for column in columns if column.cells[-1]]
    sums = all(np.isclose(v[-1], np.nansum(v[:-1]), rtol=1e-4, atol=1e-9) for v in filled)
    # In 0, 1, 2, 3 the last is a sum too.
    towers = any(not (1.5 * abs(v[:-1]) >= abs(v[-1])).any() for v in filled)
    # The middle of a straight line is a mean too, so only an empty line above tells.
    means = is_apart and all(
        np.isclose(v[-1], np.nansum(v[:-1]) / max(np.isfinite(v[:-1]).sum(), 1), rtol=1e-3)
        for v in filled
    )
    return len(filled) > 1 and (means or (sums and towers))
