import math

import numpy as np
import pytest
from pytest import approx
from sklearn.datasets import make_blobs
from sklearn.svm import SVC
from sklearn.utils.class_weight import compute_sample_weight

from playground import GaussianKernel, LinearKernel, fit_multiclass, fit_svm
from playground.methods import CSvm
from tests.models.svm.oracles import assert_optimal
from tests.models.svm.samples import every_kernel, libsvm_settings, moons


def lopsided(count):
    points, labels = moons(count)
    kept = (labels < 0) | (np.arange(count) % 9 == 0)
    return points[kept], labels[kept]


def several():
    return make_blobs([60, 25, 7, 12], center_box=(-1.5, 1.5), cluster_std=0.6, random_state=3)


@every_kernel
@pytest.mark.parametrize(
    ("count", "class_weight"), [(120, "balanced"), (1200, "balanced"), (400, {1: 7.5})]
)
def test_two_classes_match_scikit_learn(kernel, count, class_weight):
    points, labels = lopsided(count)
    fit = fit_svm(points, labels, kernel, 0.7, class_weight=class_weight)
    peer = SVC(C=0.7, class_weight=class_weight, tol=1e-9, **libsvm_settings(kernel))
    peer.fit(points, labels)
    assert fit.is_weighted
    assert fit.bounds == approx(0.7 * peer.class_weight_[(labels > 0).astype(int)])
    assert fit.values == approx(peer.decision_function(points), abs=2e-4, rel=2e-4)
    assert list(fit.support) == sorted(peer.support_)
    assert fit.primal == approx(fit.dual, rel=1e-8)
    assert_optimal(fit)


@pytest.mark.parametrize("class_weight", ["balanced", {0: 0.5, 2: 9}])
def test_each_pair_takes_its_weights_from_all_the_classes(class_weight):
    points, labels = several()
    fit = fit_multiclass(points, labels, GaussianKernel(0.5), 0.4, class_weight=class_weight)
    peer = SVC(C=0.4, gamma=2, class_weight=class_weight, tol=1e-9, decision_function_shape="ovo")
    fields = np.array([machine.fit.decision(points) for machine in fit.machines])
    assert -fields.T == approx(peer.fit(points, labels).decision_function(points), abs=2e-4)


def test_among_the_rest_each_point_keeps_its_own_weight_even_on_top_of_another():
    points, labels = several()
    points, labels = np.vstack([points, points]), np.append(labels, np.roll(labels, 1))
    fit = fit_multiclass(
        points, labels, GaussianKernel(0.5), 0.4, strategy="one_vs_rest", class_weight="balanced"
    )
    weights = compute_sample_weight("balanced", labels)
    for machine in fit.machines:
        peer = SVC(C=0.4, gamma=2, tol=1e-9).fit(points, machine.labels, weights)
        assert machine.fit.values == approx(peer.decision_function(points), abs=2e-4)
        assert_optimal(machine.fit)


def test_a_new_point_reweighs_the_machines_that_it_is_not_in():
    points, labels = several()
    before = fit_multiclass(points[1:], labels[1:], LinearKernel(), class_weight="balanced")
    for class_weight in ("balanced", None):
        warm, cold = (
            fit_multiclass(points, labels, LinearKernel(), start=start, class_weight=class_weight)
            for start in (before, None)
        )
        for one, other in zip(warm.machines, cold.machines, strict=True):
            assert one.fit.values == approx(other.fit.values, abs=1e-6)


def test_the_hard_margin_has_no_use_for_weights():
    points, labels = lopsided(60)
    method = CSvm(GaussianKernel(0.3), math.inf, "balanced")
    fit = method.fit(points, labels)
    assert list(fit.values) == list(fit_svm(points, labels, method.kernel, math.inf).values)
    assert not fit.is_weighted
    assert not method.applies("class_weight")
    assert "class_weight" not in method.arguments()


def test_a_tooltip_gives_the_points_own_bound():
    method = CSvm(LinearKernel(), 0.03, "balanced")
    fit = method.fit([(0, 0), (1, 0), (2, 0), (3, 0)], [-1, -1, -1, 1])
    assert method.details(fit, 3) == ["aₙ = 0.06 = Cₙ", "Cₙ = 0.06"]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"class_weight": "even"}, "class_weight must be one of: none, balanced"),
        ({"class_weight": [1, 2]}, "class_weight must be one of"),
        ({"class_weight": {0: 2}}, "class_weight names 0"),
        ({"class_weight": {1: 0}}, "class_weight must hold numbers from"),
        ({"class_weight": {1: math.nan}}, "class_weight must"),
        ({"sample_weight": [1]}, "sample_weight must hold one value for each"),
    ],
)
def test_invalid_weights_are_named(change, message):
    with pytest.raises(ValueError, match=message):
        fit_svm([(0, 0), (1, 1)], [-1, 1], LinearKernel(), **change)


def test_nu_takes_no_weights():
    with pytest.raises(ValueError, match="cannot be given with nu"):
        fit_multiclass(*several(), LinearKernel(), nu=0.1, class_weight="balanced")
