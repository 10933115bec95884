import numpy as np
import pytest
from scipy.optimize import linprog
from scipy.spatial import ConvexHull, HalfspaceIntersection

from playground.models.svm.teaching.polygons import area, convex_hull, intersection

SQUARE = [(0, 0), (2, 0), (2, 2), (0, 2), (1, 1)]


def shared(first, second):
    return intersection(*(convex_hull(np.array(points, float)) for points in (first, second)))


@pytest.mark.parametrize("seed", range(30))
def test_the_overlap_is_what_lies_in_every_half_plane(seed):
    rng = np.random.default_rng(seed)
    first, second = rng.normal(size=(2, 8, 2)) + rng.normal(size=(2, 1, 2))
    sides = np.vstack([ConvexHull(points).equations for points in (first, second)])
    rows = np.column_stack([sides[:, :2], np.ones(len(sides))])
    *deepest, depth = linprog([0, 0, -1], rows, -sides[:, 2], bounds=(None, None)).x
    if depth < 0:
        assert not len(shared(first, second))
    else:
        corners = HalfspaceIntersection(sides, np.array(deepest)).intersections
        assert area(shared(first, second)) == pytest.approx(ConvexHull(corners).volume)
        assert area(shared(first + 1e6, second + 1e6)) == pytest.approx(
            ConvexHull(corners).volume, rel=1e-5
        )


@pytest.mark.parametrize(
    ("first", "second", "corners"),
    [
        ([(0, 0), (1, 1)], [(0, 1), (1, 0)], [(0.5, 0.5)]),
        ([(1, -1), (1, 5), (1, 2)], SQUARE, [(1, 0), (1, 2)]),
        ([(1, 1), (1, 1)], SQUARE, [(1, 1)]),
        ([(1, 3)], SQUARE, []),
        (np.add(SQUARE, 1), SQUARE, [(1, 1), (1, 2), (2, 1), (2, 2)]),
    ],
)
def test_points_segments_and_upright_edges(first, second, corners):
    assert sorted(set(map(tuple, shared(first, second)))) == corners
