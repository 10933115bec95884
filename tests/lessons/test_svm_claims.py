"""What each step of the SVM lesson says, and what it promises of its "try", is true."""

import math
from functools import partial

import numpy as np
from pytest import approx
from scipy.optimize import linprog
from sklearn.metrics.pairwise import rbf_kernel
from sklearn.svm import SVC

from playground import GaussianKernel, LinearKernel, PolynomialKernel, Status
from playground.graphics.marks import Dots
from playground.methods import CSvm, NuSvm
from tests.lessons.stage import about, steps_of, titles_tested_in
from tests.scenes import frame_of, labelled, pin_lines, real_rows

step = partial(about, "svm")
PLACES = np.mgrid[-2.5:2.5:21j, -2:2:21j].reshape(2, -1).T
XS = np.linspace(0, 1, 11)


def labels(stage):
    return 2.0 * stage.workspace.points.classes - 1


def heights(stage):
    """tₙy(xₙ)."""
    return labels(stage) * stage.fit.decision(stage.xy)


def crossing(stage):
    return heights(stage) < 1 - 1e-5


def largest_change(one, other):
    return np.abs(one.decision(PLACES) - other.decision(PLACES)).max()


def widest_line(stage):
    oracle = SVC(kernel="linear", C=1e6, tol=1e-9).fit(stage.xy, labels(stage))
    return oracle.coef_[0], oracle.intercept_[0]


def a_plane_separates(features, signs):
    rows = -signs[:, None] * np.column_stack([features, np.ones(len(signs))])
    return linprog(np.zeros(rows.shape[1]), rows, -np.ones(len(rows)), bounds=(None, None)).success


def test_every_step_has_its_claims_tested():
    assert titles_tested_in(globals()) == list(steps_of("svm"))


@step("Which line is best?")
def test_step_own_line(stage):
    assert (stage.value("mistakes"), stage.text("best")) == (0, "?")
    assert stage.value("your margin") == stage.value("its distance")
    by_hand = stage.drag_handle("end0", -0.2, -1.2).drag_handle("end1", -0.3, 1.3)
    assert stage.percent("score") < 50 < 90 < by_hand.percent("score")
    w, _ = widest_line(stage)
    best = by_hand.press("Reveal the best line").value("best")
    assert best == approx(1 / np.linalg.norm(w), rel=0.01)


@step("Why the widest margin?")
def test_step_parzen(stage):
    def stray(now):
        line, (w, b) = labelled(now.frame.sheet.underlay, "Parzen line"), widest_line(now)
        assert line.colour == "accent"
        return np.abs(real_rows(line.xy) @ w + b).max()

    assert stray(stage.set("Width", 0.02)) < 0.01 < 0.1 < stray(stage)
    assert float(stage.text("angle").removesuffix("°")) > 15
    not_supporting = np.flatnonzero(heights(stage) > 1.5)
    assert stage.move(not_supporting, (0.1, 0)).text("b") != stage.text("b")


@step("Fixing the scale")
def test_step_distance(stage):
    assert (stage.options.kappa, abs(stage.value("κy(x)"))) == (2, 2)
    canonical, (w, b) = stage.press("Back to κ = 1"), widest_line(stage)
    assert canonical.value("margin") == stage.value("margin")
    assert 1 / canonical.value("‖κw‖") == approx(canonical.value("margin"), rel=0.01)
    lines = real_rows(labelled(canonical.frame.sheet.underlay, "κy(x) = ±1").xy)
    assert np.abs(lines @ w + b) == approx(np.abs(stage.xy @ w + b).min(), rel=1e-4)


@step("Every point clears the margin")
def test_step_constraints(stage):
    assert (len(stage.xy), heights(stage).min()) == approx((6, 1))
    assert not stage.board.is_broken
    shifted = stage.set("Move b", 0.5)
    (red,) = (m for m in shifted.frame.sheet.overlay if isinstance(m, Dots) and m.colour == "warn")
    assert shifted.board.is_broken
    assert red.xy == approx(stage.xy[heights(stage) + 0.5 * labels(stage) < 1])


@step("The primal problem")
def test_step_primal(stage):
    w, _ = widest_line(stage)
    assert stage.sides["½‖w‖²"] == approx(w @ w / 2, rel=1e-3)
    halved = stage.set("Scale", 0.5)
    assert halved.sides["½‖w‖²"] == approx(w @ w / 8, rel=1e-3)
    assert (halved.sides["min tₙy(xₙ)"], halved.board.is_broken) == (0.5, True)


@step("The Lagrangian")
def test_step_lagrangian(stage):
    room = heights(stage)[stage.options.point - 1] - 1
    fall = stage.sides["L"] - stage.set("Raise aₙ", 1).sides["L"]
    assert room > 1
    assert fall == approx(room * stage.fit.multipliers.max(), rel=1e-3)
    assert stage.answer == "It falls"


@step("w is a sum of points")
def test_step_stationary_in_w(stage):
    w, _ = widest_line(stage)
    assert stage.sides["Σ aₙtₙφ(xₙ)"] == approx(w, rel=1e-3)
    raised = stage.set("Raise aₙ", 0.5)
    assert raised.sides["Σ aₙtₙφ(xₙ)"] != approx(w, abs=0.1)
    assert labelled(raised.frame.sheet.underlay, "boundary from the aₙ").colour == "accent"


@step("The classes balance")
def test_step_stationary_in_b(stage):
    moved = stage.move(stage.fit.support[0], (-0.3, -0.3))
    assert moved.sides["t = +1"] == moved.sides["t = −1"] != stage.sides["t = +1"]
    assert moved.set("Raise aₙ", 0.5).sides["Σ aₙtₙ"] != 0


@step("w and b drop out")
def test_step_dual(stage):
    a = stage.fit.multipliers
    dual = a.sum() - np.sum(np.square((a * labels(stage)) @ stage.xy)) / 2
    assert stage.sides["L"] == approx(dual, rel=1e-3)
    assert not stage.board.is_broken
    assert stage.set("Raise aₙ", 0.5).board.is_broken


@step("One multiplier per point")
def test_step_duality(stage):
    assert len(stage.xy) == stage.value("unknowns N") == 6
    w, _ = widest_line(stage)
    assert stage.value("dual") == approx(w @ w / 2, rel=1e-4)
    figure = stage.set("Show", "w as a sum").frame.sheet.figures[0]
    terms = [np.diff(m.xy, axis=0)[0] for m in figure.marks if getattr(m, "label", "") == "aₙtₙxₙ"]
    assert len(terms) == 3
    assert np.sum(terms, axis=0) == approx(w, rel=1e-4)


@step("Uphill to the answer")
def test_step_ascent(stage):
    assert isinstance(stage.fit.kernel, GaussianKernel)
    assert stage.text("step").startswith("6 / ")
    assert stage.with_options(step=0).value("dual") == 0
    assert stage.value("gap") > stage.value("dual") > 0
    assert labelled(stage.frame.sheet.underlay, "optimum").colour == "truth"
    top = stage.play()
    assert top.value("primal") == approx(top.value("dual"), rel=0.01)
    boundary = real_rows(labelled(top.frame.sheet.underlay, "y(x) = 0").xy)
    assert np.abs(stage.fit.decision(boundary)).max() < 0.02


@step("Most multipliers are zero")
def test_step_multipliers(stage):
    ringed = stage.fit.multipliers > 0
    assert ringed.mean() < 0.25
    assert heights(stage)[ringed] == approx(1, abs=1e-5)
    assert heights(stage)[~ringed].min() > 1
    clear = stage.move(heights(stage).argmax(), (0.1, 0.1))
    assert largest_change(clear.fit, stage.fit) < 1e-5
    assert largest_change(stage.move(ringed.argmax(), (0.1, 0.1)).fit, stage.fit) > 0.1


@step("Predicting with the dual")
def test_step_sparsity(stage):
    fit, kept = stage.fit, stage.press("Keep only the support vectors")
    kernel = rbf_kernel(PLACES, kept.xy, gamma=0.5 / fit.kernel.sigma**2)
    terms = kernel * (fit.multipliers * labels(stage))[fit.support]
    assert terms.sum(axis=1) + fit.bias == approx(fit.decision(PLACES))
    assert (len(kept.xy), len(stage.xy)) == (9, 40)
    assert stage.accepts(len(kept.fit.support))
    assert largest_change(kept.fit, fit) < 1e-4


@step("An equation for b")
def test_step_bias_equation(stage):
    (caption,) = (name for name in stage.sides if name.startswith("at support vector"))
    assert stage.sides[caption] == 1
    assert abs(stage.set("Move b", 0.5).sides[caption] - 1) == 0.5


@step("Recovering the bias")
def test_step_bias(stage):
    nudged = stage.move(stage.fit.support[0], (0.05, 0.05))
    for now in (stage, nudged):
        kernel = rbf_kernel(now.xy, gamma=0.5 / now.fit.kernel.sigma**2)
        biases = labels(now) - kernel @ (now.fit.multipliers * labels(now))
        assert biases[now.fit.support] == approx(now.value("b"), abs=1e-4)
    assert abs(nudged.value("b") - stage.value("b")) > 0.01
    assert (len(stage.fit.support), stage.answer) == (9, "They are all equal")


@step("An infinitely strict error")
def test_step_infinite_error(stage):
    assert (stage.fit.C, stage.value("Σ E∞"), crossing(stage).any()) == (math.inf, 0, False)
    stronger = stage.set("Regularisation", 4)
    assert stronger.value("λ‖w‖²") == approx(4 * stage.value("λ‖w‖²"), rel=0.01)
    assert stronger.value("margin") == stage.value("margin")
    assert stage.answer == "It stays the same"


@step("When no line will do")
def test_step_separability(stage):
    assert stage.workspace.method == CSvm(LinearKernel(), math.inf)
    assert not a_plane_separates(stage.xy, labels(stage))
    assert stage.fit.status == Status.NOT_SEPARABLE
    assert stage.value("shared area") > 0.1
    curved = stage.set("Kernel", "Gaussian")
    assert (curved.text("separable"), crossing(curved).any()) == ("yes", False)


@step("Flat in feature space")
def test_step_feature_space(stage):
    assert stage.fit.kernel == PolynomialKernel(2, 1)
    assert not a_plane_separates(stage.xy, labels(stage))
    assert a_plane_separates(stage.xy**2, labels(stage))

    def lifted(now):
        marks = now.frame.sheet.figures[0].marks
        return [m.xy[:, 2] for m in marks if getattr(m, "filled", False) and len(m.xy)]

    disc, ring = lifted(stage)
    assert disc.max() < ring.min()
    assert not np.any(lifted(stage.set("Lift", 0)))
    assert stage.set("Kernel", "Linear").fit.status == Status.NOT_SEPARABLE


@step("Contours of a Gaussian machine")
def test_step_gaussian_contours(stage):
    assert isinstance(stage.fit.kernel, GaussianKernel)
    assert stage.value("features") == math.inf
    for label, sign in (("y(x) < 0", -1), ("y(x) > 0", 1)):
        contours = real_rows(labelled(stage.frame.sheet.underlay, label).xy)
        steps = sign * stage.fit.decision(contours) / stage.value("contour step")
        assert steps == approx(steps.round(), abs=0.05)
        assert len(set(steps.round())) >= 3
    assert heights(stage)[stage.fit.support] == approx(1, abs=1e-5)
    narrow = stage.set("Width", 0.3)
    assert len(narrow.fit.support) > 1.5 * len(stage.fit.support)
    assert (stage.fit.kernel.sigma, stage.answer) == (0.6, "More")


@step("Let some points in")
def test_step_soft_margin(stage):
    hard = stage.with_method(CSvm(stage.fit.kernel, math.inf))
    fresh = stage.workspace.sample.draw_more(2000, stream=1)
    wrong = [np.mean((s.fit.decision(fresh.values) > 0) != fresh.classes) for s in (stage, hard)]
    assert wrong[0] < wrong[1]
    (strokes,) = stage.frame.sheet.underlay
    assert (strokes.colour, len(real_rows(strokes.xy))) == ("warn", 2 * crossing(stage).sum())
    cheaper = stage.set("Penalty", 0.3)
    assert cheaper.value("margin") > 2 * stage.value("margin")
    assert crossing(cheaper).sum() > 2 * crossing(stage).sum()
    assert len(cheaper.fit.support) > 1.5 * len(stage.fit.support)
    assert (stage.fit.C, stage.answer) == (10, "More")


@step("No point pulls beyond C")
def test_step_box_constraint(stage):
    a, bound, wrong = stage.fit.multipliers, stage.fit.C, heights(stage) < 0
    assert set(a[wrong]) == {a.max()} == {bound}
    assert heights(stage)[(a > 0) & (a < bound)] == approx([1, 1])
    assert np.array_equal(a == bound, crossing(stage))
    for n in np.flatnonzero(a == 0):
        deep = stage.move(n, -labels(stage)[n] * np.array([1.5, 1.5]) - stage.xy[n])
        assert heights(deep)[n] < -1
        assert deep.fit.multipliers[n] == bound


@step("Choosing C and σ")
def test_step_selection(stage):
    assert heights(stage).min() > 0
    best = stage.press("Use the best")
    assert best.fit.kernel.sigma > 4 * stage.fit.kernel.sigma
    assert best.percent("training error") > stage.percent("training error") == 0
    assert best.percent("test error") < 0.7 * stage.percent("test error")


@step("A fraction instead of C")
def test_step_nu(stage):
    assert (stage.workspace.method.nu, len(stage.xy)) == (0.3, 60)
    assert 0 < crossing(stage).sum() <= 18
    wider = stage.set("Fraction", 0.6)
    assert wider.fit.margin > stage.fit.margin
    assert len(stage.fit.support) < 36 < len(wider.fit.support)
    assert stage.answer == "More than 36"


@step("The same machine twice")
def test_step_equivalent_penalty(stage):
    assert stage.workspace.pinned.method == NuSvm(stage.fit.kernel, 0.3)
    assert isinstance(stage.workspace.method, CSvm)
    assert largest_change(stage.fit, stage.pinned) < 1e-4
    other = stage.set("Penalty", 100).fit
    assert np.mean(other.decision(PLACES) * stage.pinned.decision(PLACES) < 0) > 0.05


@step("Each against the rest")
def test_step_one_against_the_rest(stage):
    def claims(places):
        return np.array([machine.fit.decision(places) > 0 for machine in stage.fit.machines])

    assert stage.text("machines") == "K = 3"
    assert not claims(np.zeros((1, 2))).any()
    ys = [machine.fit.decision(PLACES) for machine in stage.fit.machines]
    assert np.array_equal(stage.fit.predict(PLACES), np.argmax(ys, axis=0))
    assert np.mean(claims(PLACES).sum(axis=0) == 2) > 0.1
    for k in range(3):
        stage = stage.press("Next machine")
        assert stage.options.alone == (k,)
        assert np.array_equal(claims(stage.xy)[k], stage.workspace.points.classes == k)


@step("Every pair takes a vote")
def test_step_one_against_one(stage):
    before = steps_of("svm")["Each against the rest"].scene.workspace
    assert before.points == stage.workspace.points
    share = "contested share of the view"
    assert stage.percent(share) < stage.with_method(before.method).percent(share) / 10
    six = stage.set("Classes", 6)
    assert (len(stage.fit.machines), six.text("instead of")) == (3, "K = 6")
    assert stage.accepts(len(six.fit.machines))


@step("A tube for regression")
def test_step_tube(stage):
    x, t = stage.xy.T
    is_inside = np.abs(t - stage.fit.predict(x)) < stage.fit.epsilon - 1e-5
    assert list(np.flatnonzero(~is_inside)) == list(stage.fit.support)
    assert 0 < len(stage.set("Tube", 0.4).fit.support) < len(stage.fit.support) / 2


@step("Three outliers")
def test_step_outliers(stage):
    (x, t), truth = stage.xy.T, stage.workspace.sample.truth
    outliers = np.flatnonzero(np.abs(t - truth(x)[:, 0]) > 0.6)
    assert len(outliers) == 3
    line = np.poly1d(np.polyfit(x, t, 1))
    tube, squares = (np.abs(f(XS) - truth(XS)[:, 0]).max() for f in (stage.fit.predict, line))
    assert tube < squares / 2
    for drop in (0.5, 50):
        lowered = stage.move(outliers[x[outliers].argmax()], (0, -drop))
        assert lowered.fit.predict(XS) == approx(stage.fit.predict(XS), abs=1e-5)
        (pinned,) = pin_lines(lowered.frame)
        xs, ys = pinned.xy.T
        assert ys == approx(np.polyval(np.polyfit(*lowered.xy.T, 1), xs))
        assert ys[-1] < line(xs[-1]) - 0.1 * drop
    assert stage.answer == "Not at all"


@step("Goal: three points are enough")
def test_step_goal_three_points(stage):
    support, rows = stage.fit.support, np.arange(len(stage.xy))
    assert stage.erase(*np.setdiff1d(rows, support)).meets_goal
    # Erasing more never narrows the margin, so no other three will do.
    bound = stage.step.exercise.conditions[1].value
    assert all(stage.erase(n).fit.margin > bound for n in support)


@step("Goal: a margin on two points")
def test_step_goal_two_vectors(stage):
    assert len(stage.fit.support) == 3
    for x, y in ((1, 0.3), (1, 0.45), (1.08, 0.4), (0.95, 0.6)):
        added = stage.add(x, y)
        assert added.meets_goal
        assert added.fit.margin == approx(math.dist(*added.xy[added.fit.support]) / 2)
    assert not stage.add(0.5, 0.3).meets_goal


@step("Goal: a sparse circle")
def test_step_goal_circle(stage):
    assert len(stage.fit.support) > len(stage.xy) / 2
    assert stage.set("Kernel", "Polynomial").meets_goal
    assert not stage.set("Width", 2).meets_goal
    assert stage.set("Width", 2).set("Penalty", 100).meets_goal


@step("Goal: follow the spirals")
def test_step_goal_spirals(stage):
    met = [stage.set("Width", width).meets_goal for width in (0.05, 0.2, 0.3, 0.4, 0.8)]
    assert met == [False, True, True, True, False]
    assert not stage.set("Penalty", 1000).meets_goal


@step("Goal: a wave from five points")
def test_step_goal_tube(stage):
    assert len(stage.fit.support) == len(stage.xy) - 1
    wide = stage.set("Width", 0.25)
    met = [wide.set("Tube", epsilon).meets_goal for epsilon in (0.1, 0.3, 0.35, 0.5)]
    assert met == [False, True, True, False]
    assert not stage.set("Tube", 0.3).meets_goal


def test_no_multiplier_is_shown_before_the_step_that_brings_them_in():
    for each in list(steps_of("svm").values())[:5]:
        frame = frame_of(each.scene.workspace)
        assert frame.readout.equations[0].number == "7.1"
        shown = [*frame.readout.equations, *frame.sheet.formulas]
        assert not any("a_n" in equation.latex for equation in shown)
        names = {name.removeprefix("κ") for name, _ in frame.sheet.values}
        assert {"w", "b"} <= names or each.scene.workspace.panel == "svm_derivations"
