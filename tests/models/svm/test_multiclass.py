import math

import numpy as np
import pytest
from sklearn.datasets import load_iris, make_blobs
from sklearn.multiclass import OneVsRestClassifier
from sklearn.svm import SVC, NuSVC

from playground.models.kernels import GaussianKernel, LinearKernel
from playground.models.svm import fit_multiclass
from tests.models.svm.samples import every_kernel, grid_points, libsvm_settings

XS, YS = np.linspace(-2, 2, 61), np.linspace(-2, 2, 53)
PLACES = grid_points(XS, YS)


def blobs(classes):
    return make_blobs(
        20 * classes, centers=classes, center_box=(-1.5, 1.5), cluster_std=0.4, random_state=3
    )


@every_kernel
@pytest.mark.parametrize(("classes", "nu"), [(2, None), (6, None), (4, 0.83)])
def test_one_against_one_votes_as_scikit_learn_does(kernel, classes, nu):
    points, labels = blobs(classes)
    fit = fit_multiclass(points, labels, kernel, nu=nu)
    settings = {"tol": 1e-9, "break_ties": True} | libsvm_settings(kernel)
    peer = (NuSVC(nu=nu, **settings) if nu else SVC(**settings)).fit(points, labels)
    regions = fit.regions(XS, YS)
    clear = np.abs(regions.fields).min(axis=0).ravel() > 1e-4
    assert clear.mean() > 0.9
    assert list(regions.winner.ravel()[clear]) == list(peer.predict(PLACES)[clear])
    assert list(fit.predict(PLACES)) == list(regions.winner.ravel())
    assert list(fit.support) == sorted(peer.support_)


def test_ambiguous_places_are_those_where_the_votes_tie():
    points, labels = blobs(5)
    peer = SVC(kernel="linear", tol=1e-9).fit(points, labels)
    votes = np.sort(peer.decision_function(PLACES).round(), axis=1)
    ambiguous = fit_multiclass(points, labels, LinearKernel()).regions(XS, YS).ambiguous
    assert ambiguous.any()
    assert list(ambiguous.ravel()) == list(votes[:, -1] == votes[:, -2])


def test_one_against_the_rest_takes_the_largest_y():
    points, labels = blobs(4)
    fit = fit_multiclass(points, labels, GaussianKernel(), strategy="one_vs_rest")
    peer = OneVsRestClassifier(SVC(gamma=2, tol=1e-9)).fit(points, labels)
    regions = fit.regions(XS, YS)
    assert list(regions.winner.ravel()) == list(peer.predict(PLACES))
    claims = (peer.decision_function(PLACES) > 0).sum(axis=1)
    assert list(regions.ambiguous.ravel()) == list(claims != 1)


def test_iris_by_name_and_its_overlap_by_row():
    iris = load_iris()
    points, names = iris.data[:, 2:], iris.target_names[iris.target]
    fit = fit_multiclass(points, list(names), LinearKernel())
    assert list(fit.classes) == ["setosa", "versicolor", "virginica"]
    assert (fit.predictions == names).mean() > 0.94
    hard = fit_multiclass(points, names, LinearKernel(), math.inf, start=fit)
    assert hard.status == "not_separable"
    assert set(names[hard.witnesses]) == {"versicolor", "virginica"}
    assert (hard.regions(XS, YS).winner == -1).all()
    assert set(hard.predictions) == {None}


def test_machines_that_an_edit_does_not_touch_are_kept():
    points, labels = blobs(4)
    before = fit_multiclass(points, labels, GaussianKernel())
    after = fit_multiclass(points[1:], labels[1:], GaussianKernel(), start=before)
    for old, new in zip(before.machines, after.machines, strict=True):
        assert (new.fit is old.fit) == (labels[0] not in (new.positive, new.negative))
        assert np.array_equal(points[1:][new.rows], new.fit.points)
    softer = fit_multiclass(points, labels, GaussianKernel(), 0.5, start=before)
    assert {machine.fit.C for machine in softer.machines} == {0.5}


def test_too_few_classes():
    assert fit_multiclass([], [], LinearKernel()).status == "empty"
    assert fit_multiclass([(0, 0)], ["a"], LinearKernel()).status == "one_class"


@pytest.mark.parametrize(
    ("labels", "message"),
    [(range(7), "at most 6"), ([0] * 6 + [math.nan], "NaN"), ([0] * 6 + [None], "sorted")],
)
def test_invalid_labels(labels, message):
    with pytest.raises(ValueError, match=message):
        fit_multiclass(np.zeros((7, 2)), labels, LinearKernel())
