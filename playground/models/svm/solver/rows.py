"""Which rows are the same point: within one set, and between a set and an edited copy."""

import numpy as np
from numpy.typing import NDArray

from playground.models.arrays import Floats, Indices

_MIXER = np.uint64(0x9E3779B97F4A7C15)


def _keys(points: Floats, tags: Floats) -> NDArray[np.uint64]:
    """A hash of each row. Sorting by it is several times quicker than sorting by the columns."""
    keys = np.zeros(len(points), np.uint64)
    for column in (*points.T, tags):
        keys ^= (column + 0.0).view(np.uint64)  # adding zero turns −0 into 0
        keys ^= keys >> np.uint64(32)
        keys *= _MIXER
    return keys


def _equal(points: Floats, others: Floats) -> NDArray[np.bool_]:
    same = points == others
    return np.asarray(same[:, 0] & same[:, -1])


def coincident(points: Floats, tags: Floats) -> tuple[Indices, Indices] | None:
    """If any rows agree in position and tag: the first row of each kind, and each row's kind."""
    firsts = np.sort(points[:, 0])
    if (firsts[1:] != firsts[:-1]).all():
        return None
    keys = _keys(points, tags)
    order = keys.argsort()
    ranked = keys[order]
    begins = np.concatenate([[True], ranked[1:] != ranked[:-1]])
    if begins.all():
        return None
    every = np.arange(len(points))
    leaders = np.empty_like(every)
    leaders[order] = np.minimum.reduceat(order, begins.nonzero()[0])[begins.cumsum() - 1]
    truly = _equal(points.take(leaders, axis=0), points) & (tags[leaders] == tags)
    leaders = np.where(truly, leaders, every)
    leading = leaders == every
    return leading.nonzero()[0], (leading.cumsum() - 1)[leaders]


def same_rows(
    old: Floats, old_tags: Floats, new: Floats, new_tags: Floats
) -> tuple[Indices, Indices]:
    """For each new point, the old row that it came from, and the same if it has not moved.

    −1 stands for none. No old row is given twice.
    """
    shared = min(len(old), len(new))
    moved = (~_equal(old[:shared], new[:shared])).nonzero()[0]
    origins = np.arange(len(new))
    origins[shared:] = -1
    if not len(moved):
        return origins, origins
    if len(old) == len(new) and 2 * len(moved) <= shared:
        twins = origins.copy()
        twins[moved] = -1
        return origins, twins
    cut, gap = moved[0], len(old) - len(new)
    if gap > 0 and np.array_equal(old[cut + gap :], new[cut:]):
        origins[cut:] += gap
        return origins, origins
    keys, sought = _keys(old, old_tags), _keys(new, new_tags)
    order, queue = keys.argsort(), sought.argsort()
    found = np.empty_like(origins)
    found[queue] = order[np.minimum(keys[order].searchsorted(sought[queue]), len(old) - 1)]
    every = np.arange(len(new))
    claims = every[_equal(old.take(found, axis=0), new)]
    claimant = np.full(len(old), -1)
    claimant[found[claims]] = claims
    origins = np.where(claimant[found] == every, found, -1)
    return origins, origins
