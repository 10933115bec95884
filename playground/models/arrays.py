"""Arrays that results can own."""

from typing import Any, TypeVar

import numpy as np
from numpy.typing import ArrayLike, NDArray

from playground.text import tr

Floats = NDArray[np.float64]
Indices = NDArray[np.intp]
Mask = NDArray[np.bool_]

_Array = TypeVar("_Array", bound=NDArray[Any])


def frozen(array: _Array) -> _Array:
    """Make an array that nobody else holds read-only."""
    array.flags.writeable = False
    return array


def finite(name: str, values: ArrayLike) -> Floats:
    """A read-only float64 copy of a caller's argument, or a ValueError that names it."""
    try:
        given = np.asarray(values)
        if np.iscomplexobj(given):
            raise TypeError
        array = np.array(given, dtype=np.float64, order="C")
    except (TypeError, ValueError, OverflowError):
        raise ValueError(tr("{name} must be an array of real numbers.", name=name)) from None
    if not np.isfinite(array).all():
        raise ValueError(tr("{name} must not hold NaN or infinity.", name=name))
    return frozen(array)


def position_among(rows: Indices, row: int) -> int | None:
    """Where `row` stands in the sorted `rows`."""
    position = int(np.searchsorted(rows, row))
    return position if position < len(rows) and rows[position] == row else None
