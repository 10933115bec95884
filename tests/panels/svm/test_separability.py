import math

import numpy as np
import pytest

from playground import GaussianKernel, LinearKernel, PolynomialKernel
from playground.methods import CSvm, NuSvm
from playground.scene import edits
from tests.scenes import labelled, real_rows, sampled, sheet_of, svm, value_in

SQUARE = np.array([(0, 0), (2, 0), (2, 2), (0, 2)])


def gap_from_table(workspace, sheet):
    """‖c₊ − c₋‖, by the kernel, of the points and weights that the table lists."""
    table = sheet.figures[1]
    points = workspace.points.values[table.rows]
    labels, weights = 2.0 * workspace.points.classes[table.rows] - 1, table.columns[2].values
    assert weights.min() > 0
    assert [weights[labels == sign].sum() for sign in (-1, 1)] == pytest.approx([1, 1])
    signed = labels * weights
    return math.sqrt(abs(signed @ workspace.method.kernel.gram(points, points) @ signed))


@pytest.mark.parametrize(
    "method", [CSvm(LinearKernel(), math.inf), CSvm(LinearKernel(), 0.01), NuSvm(LinearKernel())]
)
def test_the_closest_points_and_their_bisector_whatever_the_canvas_fits(method):
    three = svm([(1, 1), (3, 1), (1, 3)], [-1, 1, 1], method=method)
    sheet = sheet_of(three, "separability")
    assert labelled(sheet.overlay, "closest points c₋, c₊").xy.ravel() == pytest.approx(
        [1, 1, 2, 2]
    )
    assert real_rows(labelled(sheet.underlay, "bisector").xy).sum(axis=1) == pytest.approx(3)
    assert value_in(sheet, "‖c₊ − c₋‖") == 1.41


def test_overlapping_hulls_share_an_area_and_a_point():
    squares = svm([*SQUARE, *(SQUARE + 0.5)], [-1] * 4 + [1] * 4, method=CSvm(LinearKernel()))
    sheet = sheet_of(squares, "separability")
    assert (dict(sheet.values)["separable"], value_in(sheet, "shared area")) == ("no", 2.25)
    assert labelled(sheet.overlay, "c₋ = c₊").xy[0] == pytest.approx([1.25] * 2, abs=0.7501)


@pytest.mark.parametrize(
    ("kernel", "answer"),
    [(LinearKernel(), "no"), (PolynomialKernel(2, 1), "no"), (GaussianKernel(0.3), "yes")],
)
def test_the_listed_points_prove_the_answer(kernel, answer):
    blobs = sampled(svm(method=CSvm(kernel)), "overlapping", count=40, noise=0.4)
    blobs = edits.toggle_held_out(blobs.but(method=CSvm(kernel)), np.array([0, 5]))
    sheet = sheet_of(blobs, "separability")
    assert dict(sheet.values)["separable"] == answer
    assert gap_from_table(blobs, sheet) == pytest.approx(
        value_in(sheet, "‖c₊ − c₋‖"), rel=5e-3, abs=1e-6
    )


def test_only_twins_defeat_the_gaussian_kernel():
    sheet = sheet_of(svm([(0, 0), (1, 1), (1, 1)], [-1, -1, 1]), "separability")
    assert sheet.figures[1].rows.tolist() == [1, 2]


def test_dragging_a_point_into_the_other_hull(user):
    user.start_from(svm([*SQUARE, (-2, 1)], [-1] * 4 + [1], panel="separability"))
    user.push("hard_margin")
    assert math.isinf(user.workspace.method.C)
    user.push("linear_kernel")
    assert user.sees("ink", (-1, -1))
    assert value_in(user.sheet, "‖c₊ − c₋‖") == 2
    user.drag((-2, 1), (1, 0.5))
    assert dict(user.sheet.values)["separable"] == "no"
    assert user.sees("warn", (1, 0.5))


@pytest.mark.parametrize("count", [200, 5000])
def test_the_gaussian_kernels_answer_needs_no_gap(count):
    blobs = sampled(svm(), "overlapping", count=count).but(method=CSvm(GaussianKernel(2)))
    sheet = sheet_of(blobs, "separability")
    assert (dict(sheet.values)["separable"], sheet.notice.name) == ("yes", "gap_unknown")
    twinned = edits.add_points(blobs, blobs.xy[:1], 1)
    assert sheet_of(twinned, "separability").figures[1].rows.tolist() == [0, count]
