import numpy as np
import pytest

from playground import GaussianKernel, LinearKernel, PolynomialKernel
from playground.graphics.figures import Pointer
from playground.graphics.marks import Area
from playground.methods import CSvm, NuSvm
from playground.scene import edits
from playground.solutions import solve
from tests.panels.svm.duals import MOONS, ORACLE, A, T, X
from tests.scenes import real_rows, sampled, sheet_of, svm, value_in


def test_the_bars_are_the_largest_terms_and_add_up_to_y():
    place = (0.3, -0.2)
    (plot,) = sheet_of(MOONS, "sparsity", Pointer(place)).figures
    corners = np.vstack([real_rows(mark.xy) for mark in plot.marks if isinstance(mark, Area)])
    boxes = corners.reshape(-1, 4, 2)
    spans = boxes[boxes[:, 0, 1].argsort(), :2, 0]
    sizes = dict(zip((name for _, name in plot.y.ticks), np.diff(spans)[:, 0], strict=True))
    terms = A * T * np.exp(-((X - place) ** 2).sum(axis=1) / 2)
    for n in np.argsort(-np.abs(terms))[:10]:
        assert sizes[str(n + 1)] == pytest.approx(terms[n], abs=1e-3)
    assert spans[1:-1, 0] == pytest.approx(spans[:-2, 1])
    assert spans[-2:, 1] == pytest.approx(ORACLE.decision_function([place])[0], abs=1e-4)


@pytest.mark.parametrize(
    "method",
    [
        CSvm(LinearKernel(), 0.1),
        CSvm(GaussianKernel(2), 1),
        NuSvm(LinearKernel(), 0.6),
        NuSvm(PolynomialKernel(2, 1), 0.8),
        NuSvm(GaussianKernel(1), 0.33),
    ],
)
def test_nothing_moves_even_where_b_or_nu_depends_on_the_other_points(method):
    extras = 0
    for seed in range(20):
        scene = sampled(svm(method=method), "moons", count=10, seed=seed)
        before = solve(scene.problem).fit
        thinned = sheet_of(scene, "sparsity").actions[0].edit(scene)
        assert solve(thinned.problem).fit.decision(X) == pytest.approx(before.decision(X), abs=1e-5)
        extra = len(thinned.points) - len(before.support)
        assert 0 <= extra <= 2
        extras += extra
    assert extras or isinstance(method.kernel, GaussianKernel)


def test_the_button_spares_held_out_points_and_can_be_undone(user):
    scene = edits.toggle_held_out(MOONS, np.array([0, 5])).but(panel="sparsity")
    user.start_from(scene)
    before = user.fit
    user.hover((1.5, 1.5))
    assert value_in(user.sheet, "y(x)") == pytest.approx(before.decision([(1.5, 1.5)])[0], abs=0.01)
    user.push("keep_support")
    assert np.array_equal(user.fit.points, before.points[before.support])
    assert user.workspace.points.held_out.sum() == 2
    assert user.fit.decision(X) == pytest.approx(before.decision(X), abs=1e-6)
    assert not user.sheet.actions[0].enabled
    user.keys("Ctrl+Z")
    assert user.workspace.points == scene.points
