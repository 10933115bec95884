import numpy as np
import pytest
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import cross_val_predict
from sklearn.svm import SVC

import playground as pp
from playground.files import documents
from playground.graphics.figures import Listing, Plot
from playground.methods import Bayesian, CSvm, LeastSquares, Logistic, RvmRegression
from playground.models.validation import folds
from playground.scene import edits, outputs, pins
from tests.scenes import frame_of, pin_lines, regression, sampled, sheet_of, svm


def degree(n):
    return LeastSquares(pp.PolynomialBasis(n))


def pinned(workspace, *methods, follows=True):
    for method in methods:
        workspace = pins.toggle_pin(workspace.but(method=method), follows).but(
            method=workspace.method
        )
    return workspace


def table(workspace):
    (listing,) = (f for f in sheet_of(workspace, "comparison").figures if isinstance(f, Listing))
    return {column.name: column.values for column in listing.columns}


def moved(workspace):
    return edits.move_points(workspace, np.array([0]), np.array([[0.5, 1.5]]))


def test_a_pin_follows_the_points_until_it_is_frozen():
    start = pinned(regression(), degree(1))
    frozen = pins.toggle_following(start, 0)
    for workspace, points in ((moved(start), moved(start).xy), (moved(frozen), start.xy)):
        xs, ys = pin_lines(frame_of(workspace))[0].xy.T
        assert ys == pytest.approx(np.polyval(np.polyfit(*points.T, 1), xs))
    assert pins.toggle_following(moved(frozen), 0) == moved(start)
    scene = edits.first_scene().showing(pinned(frozen, Bayesian()))
    assert documents.decode(documents.encode(scene)) == scene


def test_a_pin_that_follows_outlasts_its_output():
    two = outputs.add_output(regression(method=RvmRegression()))
    assert len(pin_lines(frame_of(outputs.remove_output(pins.toggle_pin(two, True))))) == 1


def test_pinning_again_adds_a_pin_and_takes_away_only_its_own():
    three = pinned(regression(), degree(0), degree(1), degree(2), follows=False)
    four = pins.toggle_pin(three)
    assert (len(four.pins), pins.toggle_pin(four)) == (4, three)
    with pytest.raises(ValueError, match="at most 4"):
        pins.toggle_pin(moved(four))
    swapped = pins.swap_with(three, 1)
    assert (swapped.method, swapped.pins[1].method) == (degree(1), degree(3))


def test_models_are_named_by_what_sets_them_apart():
    ridge = LeastSquares(pp.PolynomialBasis(9), 0.5)
    assert pins.model_names(pinned(regression(), degree(9), RvmRegression())) == [
        "Least squares, Polynomial, Degree = 3",
        "Least squares, Polynomial, Degree = 9",
        "RVM",
    ]
    names = pins.model_names(pinned(regression(method=degree(9)), ridge))
    assert [name.split(", ")[0] for name in names] == ["λ = 0", "λ = 0.5"]


def test_the_table_of_curves():
    space = edits.toggle_held_out(regression(), np.arange(5))
    shown = table(pinned(space, degree(1), Bayesian(alpha=0.1, beta=9)))
    (x, t), (new_x, new_t) = space.xy[5:].T, space.xy[:5].T
    for line, n in ((0, 3), (1, 1)):
        weights = np.polyfit(x, t, n)
        misses = [
            np.polyval(np.polyfit(x[~out], t[~out], n), x[out]) - t[out]
            for out in folds(np.zeros(15, int))
        ]
        errors = np.polyval(weights, x) - t, np.polyval(weights, new_x) - new_t, np.hstack(misses)
        expected = [np.sqrt(np.mean(np.square(each))) for each in errors]
        assert [shown[name][line] for name in ("training", "test", "CV")] == pytest.approx(expected)
    evidence = pp.fit_bayesian(x, t, pp.PolynomialBasis(3), 0.1, 9).log_evidence
    assert shown["ln p(t)"] == pytest.approx([np.nan, np.nan, evidence], nan_ok=True)
    assert shown["kept"].tolist() == [4, 2, 4]


def test_the_table_of_classifiers():
    space = sampled(svm(method=CSvm(pp.GaussianKernel(1), 1)), "overlapping", count=60)
    shown = table(pinned(space, Logistic(pp.LinearKernel(), 0.5)))
    x, t, new = space.xy, space.points.classes, space.sample.draw_more(500, 1)
    splits = [(np.flatnonzero(~out), np.flatnonzero(out)) for out in folds(t.astype(int))]
    peers = SVC(gamma=0.5, tol=1e-8), LogisticRegression(tol=1e-10)
    for line, peer in enumerate(peers):
        peer.fit(x, t)
        right = (
            peer.score(x, t),
            peer.score(new.values, new.classes),
            np.mean(cross_val_predict(peer, x, t, cv=splits) == t),
        )
        errors = [shown[f"{name} %"][line] for name in ("training", "test", "CV")]
        assert errors == pytest.approx(100 * (1 - np.array(right)))
    assert shown["kept"].tolist() == [len(peers[0].support_), 3]


def test_a_frozen_pin_is_never_tested_on_points_that_it_has_seen():
    space = edits.toggle_held_out(pinned(regression(), degree(9), follows=False), np.arange(5))
    assert np.isnan(table(space)["test"]).tolist() == [False, True]


def test_small_plots_lie_in_pairs_and_can_replace_the_overlay():
    space = pinned(regression(panel="comparison"), degree(0), degree(1))
    sheet = sheet_of(space, "comparison")
    assert [[type(each) for each in row] for row in sheet.rows] == [[Plot] * 2, [Plot], [Listing]]
    assert sheet.figures[2].press(space, 0, 0).options["comparison"] == {"chosen": 2}
    assert len(pin_lines(frame_of(space))) == 2
    assert not pin_lines(frame_of(space.with_options("comparison", overlaid=False)))


def test_a_pin_without_a_fit_says_why():
    space = pinned(svm(), CSvm(pp.LinearKernel(), np.inf))
    assert sheet_of(space, "comparison").notice.text == "1: No line separates these points."
