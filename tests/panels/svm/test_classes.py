import math

import numpy as np
import pytest
from scipy.spatial import KDTree
from sklearn.multiclass import OneVsRestClassifier
from sklearn.svm import SVC

from playground import LinearKernel
from playground.graphics.figures import Pointer
from playground.graphics.marks import Area
from playground.methods import CSvm
from tests.scenes import frame_of, labelled, real_rows, sampled, sheet_of, svm

PEER = {"kernel": "linear", "C": 1, "tol": 1e-9}


def several(strategy="one_vs_one", classes=4):
    blobs = sampled(svm(), "several", classes=classes, count=40, noise=0.4)
    return blobs.but(method=CSvm(LinearKernel(), 1, strategy=strategy), panel="classes")


def heights(sheet):
    return [mark.xy[1, 1] for mark in sheet.figures[1].marks if isinstance(mark, Area)]


@pytest.mark.parametrize("place", [(0.1, 0.2), (1.5, -1), (-2, 0.3)])
def test_votes_are_scikit_learns(place):
    points, sheet = several().points, sheet_of(several(), "classes", Pointer(place))
    # Its scores are the votes, plus less than a third to break ties.
    scores = SVC(**PEER).fit(points.values, points.classes).decision_function([place])[0]
    assert heights(sheet) == scores.round().tolist()
    assert dict(sheet.values)["class at x"][0] == "ABCD"[scores.argmax()]
    assert [text for _, text in sheet.values[:2]] == ["K(K−1)/2 = 6", "K = 4"]


def test_outputs_and_the_contested_share_are_scikit_learns():
    workspace = several("one_vs_rest")
    peer = OneVsRestClassifier(SVC(**PEER)).fit(workspace.points.values, workspace.points.classes)
    sheet = sheet_of(workspace, "classes", Pointer((0.1, 0.2)))
    assert heights(sheet) == pytest.approx(peer.decision_function([(0.1, 0.2)])[0], abs=1e-4)
    assert dict(sheet.values)["class at x"] == "ABCD"[peer.predict([(0.1, 0.2)])[0]]
    assert dict(sheet.values)["chosen by"] == "largest yₖ(x)"
    box = workspace.visible(600, 500)
    places = np.random.default_rng(0).uniform(
        (box.left, box.bottom), (box.right, box.top), (20000, 2)
    )
    share = ((peer.decision_function(places) > 0).sum(axis=1) != 1).mean()
    shown = float(dict(sheet.values)["contested share of the view"][:-1])
    assert shown == pytest.approx(100 * share, abs=1.2)


def test_a_machine_alone_is_its_own_pairs_boundary_when_a_class_is_missing():
    gapped = svm([(0, 0), (2, 0), (0, 2)], [0, 2, 3], method=CSvm(LinearKernel(), math.inf))
    sheet = sheet_of(gapped, "classes", alone=[0, 3])
    assert real_rows(labelled(sheet.underlay, "y(x) = 0").xy)[:, 1] == pytest.approx(1)
    assert labelled(sheet.overlay, "support vector").xy.tolist() == [[0, 0], [0, 2]]
    assert not sheet_of(gapped, "classes", alone=[0, 1]).hides_fit


def test_choosing_machines_and_the_strategy(user):
    user.start_from(several(classes=3))
    user.hover((2.4, 1))
    assert heights(user.sheet)[0] == 2
    user.click((1, 1), user.panel.views[0])
    assert labelled(user.frame.layers.under, "C against A")
    user.push("next_machine")
    assert labelled(user.frame.layers.under, "C against B")
    user.push("all_machines")
    assert not user.sheet.hides_fit
    user.push("strategy")
    user.push("next_machine")
    assert labelled(user.frame.layers.under, "A against the rest")


def test_two_classes_are_offered_a_third_or_a_sample(user):
    user.start_from(svm([(0, 0), (1, 0)], [-1, 1], panel="classes"))
    user.push("another_class")
    user.click((0, 1.5))
    assert len(user.fit.machines) == 3
    user.keys("Ctrl+Z")
    user.push("several")
    assert user.sheet.notice is None


def borders(workspace):
    xy = labelled(frame_of(workspace).layers.under, "y(x) = 0").xy
    strokes = np.split(xy, np.flatnonzero(np.isnan(xy[:, 0])))
    return [real_rows(stroke) for stroke in strokes if len(real_rows(stroke)) > 1]


@pytest.mark.parametrize("strategy", ["one_vs_one", "one_vs_rest"])
@pytest.mark.parametrize("classes", [3, 6])
def test_borders_run_just_where_the_outcome_changes_and_meet_at_their_ends(strategy, classes):
    workspace = several(strategy, classes)
    fit, box, strokes = (
        frame_of(workspace).solution.fit,
        workspace.visible(600, 500),
        borders(workspace),
    )

    def outcome(x, y):
        regions = fit.regions([x], [y])
        return -1 if regions.ambiguous[0, 0] else regions.winner[0, 0]

    for stroke in strokes:
        # A linear machine's border is straight.
        start, stride = stroke[0], stroke[-1] - stroke[0]
        aside = 1e-7 * np.array([-stride[1], stride[0]])
        for share in (0.002, 0.5, 0.998):
            place = start + share * stride
            assert outcome(*(place + aside)) != outcome(*(place - aside))
    ends = np.array([stroke[k] for stroke in strokes for k in (0, -1)])
    for end in ends:
        at_edge = np.isclose(end[[0, 0, 1, 1]], [box.left, box.right, box.bottom, box.top]).any()
        others = (stroke for stroke in strokes if np.abs(stroke - end).max(axis=1).min() < 1e-9)
        assert at_edge or len(list(others)) >= 2

    xs, ys = np.linspace(box.left, box.right, 90), np.linspace(box.bottom, box.top, 70)
    regions = fit.regions(xs, ys)
    rows, columns = np.nonzero(np.diff(np.where(regions.ambiguous, -1, regions.winner)))
    changes = np.column_stack([xs[columns], ys[rows]])
    assert KDTree(np.vstack(strokes)).query(changes)[0].max() < 1.5 * (xs[1] - xs[0])


def test_six_classes_have_one_margin_each():
    workspace = several(classes=6)
    frame = frame_of(workspace)
    fit, margins = frame.solution.fit, real_rows(labelled(frame.layers.under, "y(x) = ±1").xy)
    winners, least = fit.predict(margins), np.full(len(margins), np.inf)
    for machine in fit.machines:
        is_own = np.isin(winners, (machine.negative, machine.positive))
        least = np.minimum(least, np.where(is_own, np.abs(machine.fit.decision(margins)), np.inf))
    assert len(least)
    assert least == pytest.approx(1, abs=0.05)
