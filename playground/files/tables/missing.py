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
    """The rows of nines that plainly stand apart from the other values."""
    is_nines = np.isin(values, list(_NINES))
    if not is_nines.any() or len(rest := np.unique(values[~is_nines])) < 2:
        return []
    low, high, step = rest[0], rest[-1], np.median(np.diff(rest))

    def stands_apart(value: float) -> bool:
        if value > 0:
            # One 99 is as likely to be an outlier.
            recurs = value > 99 or np.count_nonzero(values == value) > 1
            return bool(recurs and value - high > 3 * (high - low))
        gap = low - value
        return bool(gap > 10 * step and (low >= 0 or gap > (high - low) / 2))

    return list(filter(stands_apart, np.unique(values[is_nines]).tolist()))
