"""Convex polygons in the plane. Vertices run anticlockwise; there may be only one or two."""

import numpy as np

from playground.models.arrays import Floats


def convex_hull(points: Floats) -> Floats:
    from scipy.spatial import ConvexHull, QhullError

    shifted = points - points[0]
    extents = np.array([np.abs(column).max() for column in shifted.T])
    try:
        rows = ConvexHull(shifted / np.where(extents > 0, extents, 1)).vertices
    except QhullError:  # the points lie in a line
        along = shifted[:, extents.argmax()]
        rows = np.unique([along.argmin(), along.argmax()])
    hull: Floats = points[rows]
    return hull


def intersection(first: Floats, second: Floats) -> Floats:
    """The polygon that lies in both, with no vertices if they are apart."""
    left = max(first[:, 0].min(), second[:, 0].min())
    right = min(first[:, 0].max(), second[:, 0].max())
    xs = np.union1d(first[:, 0], second[:, 0])
    xs = xs[(left <= xs) & (xs <= right)]
    chains = [_chain(polygon, side) for side in (1, -1) for polygon in (first, second)]

    def heights(places: Floats) -> Floats:
        return np.array([np.interp(places, *chain.T) for chain in chains])

    # Between these places every chain is straight, so any two cross once at most.
    ys = heights(xs)
    gaps = (ys[:, None] - ys)[np.triu_indices(4, 1)]
    pair, step = np.nonzero(np.sign(gaps[:, :-1]) * np.sign(gaps[:, 1:]) < 0)
    before, after = gaps[pair, step], gaps[pair, step + 1]
    xs = np.union1d(xs, xs[step] + np.diff(xs)[step] * before / (before - after))
    ys = heights(xs)
    floor, ceiling = ys[:2].max(axis=0), ys[2:].min(axis=0)
    # Where a floor meets a ceiling, rounding must not lose the corner.
    inside = ceiling - floor >= -1e-9 * np.abs(gaps).max(initial=0)
    return np.vstack(
        [np.column_stack([xs, floor])[inside], np.column_stack([xs, ceiling])[inside][::-1]]
    )


def _chain(polygon: Floats, side: int) -> Floats:
    """The lower (+1) or the upper (−1) edge, from left to right."""
    onward = side * (np.roll(polygon[:, 0], -1) - polygon[:, 0]) > 0
    if not onward.any():
        return polygon[[int((side * polygon[:, 1]).argmin())]]
    vertices = polygon[onward | np.roll(onward, 1)]
    return vertices[vertices[:, 0].argsort()]


def area(polygon: Floats) -> float:
    x, y = (polygon - polygon[:1]).T
    return abs(float(x @ np.roll(y, -1) - y @ np.roll(x, -1))) / 2
