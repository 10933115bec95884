"""What each step of the Lagrange lesson says, and what it promises of its "try", is true."""

from functools import partial
from itertools import combinations

import numpy as np
from pytest import approx
from sklearn.svm import SVC

from tests.lessons.stage import about, steps_of, titles_tested_in
from tests.scenes import arrows, handle_in, labelled, real_rows

step = partial(about, "lagrange")


def plane(stage):
    return stage.frame.sheet.figures[0].marks


def point(stage):
    return handle_in(plane(stage), "x").at


def heights(stage):
    """tₙ(w xₙ + b)."""
    labels = 2.0 * stage.workspace.points.classes - 1
    return labels * (stage.value("w") * stage.xy[:, 0] + stage.value("b"))


def test_every_step_has_its_claims_tested():
    assert titles_tested_in(globals()) == list(steps_of("lagrange"))


@step("The highest place on a line")
def test_step_sliding(stage):
    assert stage.text("g =") == "x₁ + x₂ − 1"
    assert labelled(plane(stage), "g = 0").colour == "truth"
    (uphill,) = arrows(plane(stage), "fit")
    assert uphill.sum() == approx(0)
    nearer = stage.drag_handle("x", *(point(stage) + uphill / 2))
    assert stage.value("f(x)") < nearer.value("f(x)") < 0.5
    best = stage.drag_handle("x", 0.51, 0.48)
    assert (*point(best), best.value("f(x)")) == approx((0.5, 0.5, 0.5))
    assert not arrows(plane(best), "fit").any()


@step("Two parallel gradients")
def test_step_parallel_gradients(stage):
    turned = stage.drag_handle("turn", -1.2, 0.1)
    assert point(turned) != approx(point(stage), abs=0.3)
    for now in (stage, turned):
        (of_f,), (of_g,) = arrows(plane(now), "highlight"), arrows(plane(now), "truth")
        assert of_f + now.value("λ") * of_g == approx([0, 0])
        assert now.value("λ") > 0
        start, end = real_rows(labelled(plane(now), "g = 0").xy)
        assert of_g @ (end - start) == approx(0, abs=1e-9)


@step("What λ measures")
def test_step_rate(stage):
    assert stage.value("λ") == 0.6
    assert stage.value("f(x)") - stage.set("Level", 0.7).value("f(x)") == approx(0.06, abs=0.01)
    free = stage.set("Level", 0)
    assert (free.value("λ"), free.value("f(x)")) == (0, 1)


@step("Active or inactive")
def test_step_inequality(stage):
    assert (stage.value("g(x)"), stage.value("λ")) == (0, -0.5)
    inactive = stage.set("Constraint", "Inequality")
    assert (inactive.value("g(x)"), *point(inactive)) == (0.5, 0, 0)
    assert inactive.value("λ") == 0
    assert stage.accepts(inactive.value("λ"))
    active = inactive.set("Level", 1)
    assert (active.value("g(x)"), active.value("λ")) == (0, 1)


@step("A half-plane for each point")
def test_step_half_planes(stage):
    assert len(stage.xy) == 6
    broken = labelled(stage.frame.sheet.overlay, "constraint broken").xy
    assert len(broken)
    assert broken == approx(stage.xy[heights(stage) < 1])
    inside = stage.drag_handle("trial", *labelled(plane(stage), "feasible").xy.mean(axis=0))
    assert heights(inside).min() > 1
    low, high = np.sort(real_rows(labelled(inside.frame.sheet.underlay, "w x + b = ±1").xy)[::2, 0])
    assert not ((low < stage.xy[:, 0]) & (stage.xy[:, 0] < high)).any()


@step("Support vectors are active constraints")
def test_step_active_constraints(stage):
    x, classes = stage.xy[:, :1], stage.workspace.points.classes
    oracle = SVC(kernel="linear", C=1e6, tol=1e-9).fit(x, classes)
    assert stage.value("w") == approx(oracle.coef_[0, 0], rel=5e-3)
    assert stage.value("margin") == approx(1 / stage.value("w"), rel=5e-3)
    left, right = oracle.support_
    assert labelled(stage.frame.sheet.overlay, "support vector").xy == approx(
        stage.xy[[left, right]]
    )
    margins = [stage.move(right, (by, 0)).value("margin") for by in (0, 0.3, 0.7, 1.2)]
    assert margins == approx([0.65, 0.8, 0.9, 0.9])
    assert stage.answer == "It grows, then stops"
    passed = stage.move(right, (0.7, 0))
    assert labelled(passed.frame.sheet.overlay, "support vector").xy == approx(stage.xy[[left, 4]])


@step("Goal: only what binds")
def test_step_goal_binding(stage):
    assert stage.value("margin") == approx(stage.fit.margin) == 0.3
    pairs = [(a, b) for a in range(4) for b in range(4, 8)]
    met = [pair for pair in pairs if stage.erase(*np.setdiff1d(range(8), pair)).meets_goal]
    assert met == [tuple(stage.fit.support)]


@step("Goal: drop two constraints")
def test_step_goal_two_dropped(stage):
    (best,) = (pair for pair in combinations(range(8), 2) if stage.erase(*pair).meets_goal)
    assert np.argmax([stage.erase(n).fit.margin for n in range(8)]) not in best
    assert stage.erase(*best).value("margin") == approx(stage.erase(*best).fit.margin)
