import math

import numpy as np
import pytest

from playground import GaussianBasis, GaussianKernel, LinearKernel, TanhBasis, fit_svm
from playground.limits import MAX_POINTS
from playground.methods import Bayesian, LeastSquares, NuSvm, SupportVectorRegression
from playground.models.parameters import declared
from playground.scene import edits
from playground.scene.points import Points
from playground.scene.samples import OWN, CloudSample, CurveSample
from playground.solutions import solve
from tests.scenes import regression, sampled, svm

SAMPLES = [
    kind(shape)
    for kind in (CurveSample, CloudSample)
    for shape in declared(kind)["shape"].options
    if shape != OWN
]


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda sample: sample.shape)
def test_samples_are_seeded_grow_at_the_end_and_fit_their_view(sample):
    assert sample.draw() == sample.draw()
    few, many = sample.draw_more(10, 1), sample.draw_more(30, 1)
    assert many.only(np.arange(10)) == few
    assert not np.array_equal(few.values, sample.draw_more(10, 2).values)
    workspace = sampled(regression() if isinstance(sample, CurveSample) else svm(), sample.shape)
    (x, y), view = workspace.xy.T, workspace.view
    assert np.mean((x > view.left) & (x < view.right) & (y > view.bottom) & (y < view.top)) > 0.95


@pytest.mark.parametrize("seed", range(5))
def test_the_separable_blobs_are_separable_at_any_noise(seed):
    points = CloudSample("separable", 300, noise=10, seed=seed).draw()
    assert fit_svm(points.values, 2 * points.classes - 1, LinearKernel(), math.inf).status == "ok"


def test_the_noise_is_the_stated_deviation():
    sample = CurveSample("sinc", 20_000, noise=0.3, outputs=2)
    values = sample.draw().values
    assert (values[:, 1:] - sample.truth(values[:, 0])).std(axis=0) == pytest.approx(0.3, rel=0.02)


def test_switching_kind_carries_over_what_is_shared():
    workspace = regression(method=LeastSquares(GaussianBasis(5, 0.3, (0, 2)), lam=1))
    tanh = edits.set_value(workspace, ("method", "basis"), TanhBasis)
    assert tanh.method == LeastSquares(TanhBasis(5, 0.3, (0, 2)), lam=1)
    assert edits.set_value(tanh, ("method",), Bayesian).method.basis == tanh.method.basis
    assert edits.set_value(svm(), ("method",), NuSvm).method.kernel == svm().method.kernel


@pytest.mark.parametrize(
    "method",
    [
        LeastSquares(GaussianBasis(6, 0.2, (0, 1)), 0.1),
        SupportVectorRegression(GaussianKernel(0.2)),
    ],
)
def test_standardising_leaves_a_local_fit_where_it_was(method):
    raw = regression(method=method)
    scaled = edits.standardize(raw, True)
    assert solve(scaled.problem).fit.values == pytest.approx(
        solve(raw.problem).fit.values, abs=1e-5
    )
    assert solve(scaled.problem).inputs.std() == pytest.approx(1)


@pytest.mark.parametrize("kind", [LeastSquares, Bayesian, SupportVectorRegression])
@pytest.mark.parametrize(("x_unit", "t_unit"), [(1, 1), (1e4, 1e5), (1e-5, 1e-4)])
def test_every_method_starts_sensibly_in_any_units(kind, x_unit, t_unit):
    x = np.linspace(0, 1, 40)
    points = Points(np.column_stack([(x + 60) * x_unit, np.sin(5 * x) * t_unit]))
    workspace = edits.set_value(
        edits.load_points(regression(), points, ("a", "b")), ("method",), kind
    )
    assert np.abs(solve(workspace.problem).fit.values / t_unit - np.sin(5 * x)).max() < 0.3
    assert solve(sampled(workspace, "sine").problem).fit.values.std() > 0.4


@pytest.mark.parametrize(
    ("spreads", "needed"),
    [
        ((1, 0.4), False),
        ((800, 5), True),
        ((1, 0.1), True),
        ((0.001, 0.001), True),
        ((1, 0), False),
    ],
)
def test_standardising_is_on_where_the_scales_need_it(spreads, needed):
    inputs = 1000 + np.random.default_rng(0).standard_normal((50, 2)) * spreads
    assert svm().method.needs_standardizing(inputs) == needed


@pytest.mark.parametrize(
    ("values", "cause"),
    [([[0, math.nan]], "NaN"), ([[1e101, 0]], "1e100"), (np.zeros((MAX_POINTS + 1, 2)), "100,000")],
)
def test_impossible_points_are_refused(values, cause):
    with pytest.raises(ValueError, match=cause):
        Points(values)


def test_a_remedy_for_the_method_before_is_refused_in_words():
    (lower,) = solve(
        svm([(0, 0), (1, 1), (2, 2)], [-1, 1, 1], method=NuSvm(nu=1)).problem
    ).notice.remedies
    with pytest.raises(ValueError, match="another method"):
        lower.edit(svm())
