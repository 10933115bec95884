"""Cells that stand for a missing value: words such as NA, and sentinels such as −99.99."""

import math
import re
from dataclasses import replace

import numpy as np

from playground.files.tables.numbers import Numbers
from playground.models.arrays import Floats, frozen

_NINES = frozenset(
    sign * float("9" * whole + "." + "9" * decimals)
    for sign in (1, -1)
    for whole in range(1, 10)
    for decimals in range(5)
    if whole > 1 or (sign < 0 and decimals > 1)
)
# Those of well logs, 16-bit rasters and netCDF.
_FILL_VALUES = (-999.25, -32768.0, -32767.0, 9.96921e36, 1e20, -1e30)
_SENTINELS = np.array(sorted([*_NINES, *_FILL_VALUES]))
_PLAIN_NUMBER = re.compile(r"[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?", re.IGNORECASE)


def marker_value(marker: str) -> float | None:
    marker = marker.replace("−", "-")
    return float(marker) if _PLAIN_NUMBER.fullmatch(marker) else None


def without_sentinels(
    numbers: Numbers, markers: tuple[str, ...] | None
) -> tuple[Numbers, tuple[str, ...]]:
    """The column with gaps for the given numbers, or else the evident ones, and which they were."""
    values = numbers.values
    if markers is None:
        sentinels = _evident_sentinels(values[~np.isnan(values)])
    else:
        given = {marker_value(marker) for marker in markers}
        sentinels = sorted(v for v in given if v is not None and (values == v).any())
    if not sentinels:
        return numbers, ()
    values = frozen(np.where(np.isin(values, sentinels), math.nan, values))
    return replace(numbers, values=values), tuple(repr(v).removesuffix(".0") for v in sentinels)


def _evident_sentinels(values: Floats) -> list[float]:
    """The usual markers, such as rows of nines, that plainly stand apart from the other values."""
    # They may have passed through 32-bit numbers, which turn −99.99 into −99.989998.
    with np.errstate(over="ignore"):
        is_usual = np.isin(values.astype(np.float32), _SENTINELS.astype(np.float32))
    if not is_usual.any() or len(rest := np.unique(values[~is_usual])) < 2:
        return []
    low, high, step = rest[0], rest[-1], np.median(np.diff(rest))

    def stands_apart(value: float) -> bool:
        if value > 0:
            # One 99 may well be an outlier, and one 999 a price.
            recurs = np.count_nonzero(values == value) > 1
            ranges = 3 if recurs else 10 if value > 99 else math.inf
            return bool((len(rest) > 2 or recurs) and value - high > ranges * (high - low))
        gap = low - value
        return bool(gap > 10 * step and (low >= 0 or gap > (high - low) / 2))

    return list(filter(stands_apart, np.unique(values[is_usual]).tolist()))
