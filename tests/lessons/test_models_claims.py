"""What each step of the lesson on other models says, and promises of its "try", is true."""

from functools import partial

import numpy as np
from pytest import approx
from scipy.optimize import minimize
from scipy.special import expit
from scipy.stats import multivariate_normal

from playground.graphics.figures import Pointer
from playground.models.status import Status
from playground.scene import edits
from tests.lessons.stage import about, steps_of, titles_tested_in
from tests.lessons.test_penguins_claims import measure
from tests.scenes import frame_of, labelled, real_rows

step = partial(about, "models")
RVM = "Relevance vector machine"
XS = np.linspace(0, 1, 101)


def column(stage, name):
    """Of the comparison's table: the canvas's fit, and then the pins."""
    (found,) = (each for each in stage.frame.sheet.figures[-1].columns if each.name == name)
    return found.values.tolist()


def with_lambda(stage, lam):
    return stage.edited(edits.set_value, ("method", "lam"), lam)


def test_every_step_has_its_claims_tested():
    assert titles_tested_in(globals()) == list(steps_of("models"))


@step("Logistic regression")
def test_step_logistic(stage):
    gaps = []
    for now in (stage, stage.set("Regularisation", 2)):
        assert now.fit.probability(now.xy) == approx(expit(now.fit.decision(now.xy)))
        dotted = labelled(now.frame.layers.under, "p = 0.1, 0.9")
        assert dotted.dash == "dotted"
        assert np.abs(now.fit.probability(real_rows(dotted.xy)) - 0.5) == approx(0.4, abs=1e-3)
        gaps.append(1 / np.linalg.norm(now.fit.weights))
    assert gaps[1] > 2 * gaps[0]


@step("Too easy to solve")
def test_step_separable(stage):
    assert (stage.fit.labels * stage.fit.values).min() > 0
    assert (stage.answer, with_lambda(stage, 0).fit.status) == ("No solution", Status.SEPARABLE)


@step("Who pulls on the boundary?")
def test_step_pulls(stage):
    assert stage.text("pulling here") == "40 of 40"
    assert stage.text("pulling in the SVM") == "14 of 40"
    far = (stage.fit.labels * stage.fit.values).argmax()
    moved = stage.move(far, 0.5 * stage.xy[far])
    before, after = (labelled(now.frame.sheet.underlay, "SVM").xy for now in (stage, moved))
    assert real_rows(after) == approx(real_rows(before), abs=1e-6)
    assert np.abs(moved.fit.weights - stage.fit.weights).max() > 0.005
    assert stage.answer == "Only the logistic one"


@step("Probabilities for an SVM")
def test_step_platt(stage):
    hard = stage.set("Penalty", 1000)
    assert [round(now.value("A"), 1) for now in (stage, hard)] == [1.4, 0.3]
    assert measure(hard, "training_error") < measure(stage, "training_error")
    assert measure(hard, "test_error") > measure(stage, "test_error")


@step("Relevance vectors for a curve")
def test_step_sparse_curve(stage):
    assert column(stage, "kept") == [3, 13]
    assert stage.fit.kernel == stage.workspace.pins[0].method.kernel
    relevance, support = column(stage, "test")
    assert relevance == approx(support, rel=0.05)
    assert column(stage.set("Width", 0.05), "kept")[0] == 7


@step("Relevance vectors for classes")
def test_step_sparse_classes(stage):
    both = stage.set("Method", RVM)
    assert column(both, "kept") == [4, 24]
    rows = both.fit.relevant
    assert both.fit.probability(stage.xy[rows]) == approx(
        stage.workspace.points.classes[rows], abs=0.02
    )
    assert stage.answer == "Well inside their classes"


@step("One α at a time")
def test_step_search(stage):
    fits = [stage.fit.after(n) for n in range(stage.fit.steps + 1)]
    counts = [len(fit.relevant) for fit in fits]
    assert (counts[0], stage.value("relevance vectors"), max(counts)) == (0, 1, 5)
    assert stage.play().value("relevance vectors") == 3
    assert (np.diff([fit.log_evidence for fit in fits]) > 0).all()


@step("Why most weights vanish")
def test_step_one_alpha(stage):
    rising = []
    for row in range(len(stage.xy)):
        marks = frame_of(stage.workspace, Pointer(row=row)).sheet.figures[0].marks
        heights = marks[1].xy[:, 1]
        s, q, _ = stage.fit.factors(row)
        if heights.argmax() == len(heights) - 1:
            rising.append(row)
        assert (row in rising) == (q * q <= s)
    assert len(rising) > len(stage.xy) / 2
    assert not set(rising).intersection(stage.fit.relevant)


@step("A local optimum")
def test_step_local_optimum(stage):
    x, t = stage.xy.T
    assert (len(stage.fit.relevant), round(stage.fit.log_evidence, 2)) == (4, -4.41)
    pair = np.exp(-((x[:, None] - x[[7 - 1, 12 - 1]]) ** 2) / (2 * 0.2**2))

    def loss(logs):
        covariance = np.exp(logs[0]) * np.eye(len(x)) + pair * np.exp(logs[1:]) @ pair.T
        return -multivariate_normal(cov=covariance).logpdf(t)

    assert round(-minimize(loss, [-3, 0, 0]).fun, 2) == -4.33
    other = stage.set("Width", 0.18).fit
    assert (len(other.relevant), len(np.setdiff1d(other.relevant, stage.fit.relevant))) == (4, 2)
    assert other.predict(XS) == approx(stage.fit.predict(XS), abs=0.1)


@step("A prior over curves")
def test_step_prior(stage):
    def draws(now):
        return real_rows(now.frame.sheet.figures[0].marks[1].xy)[:, 1].reshape(5, -1)

    assert draws(stage.move(0, (0, 1))) == approx(draws(stage))
    smooth, rough = (
        np.abs(np.diff(draws(now))).mean() for now in (stage, stage.set("Width", 0.03))
    )
    assert rough > 3 * smooth


@step("Curves that have seen the points")
def test_step_posterior(stage):
    def spread(now, x):
        xy = real_rows(labelled(now.frame.sheet.underlay, "draws").xy).reshape(5, -1, 2)
        return np.ptp([np.interp(x, *draw.T) for draw in xy])

    assert len(stage.xy) == 4
    assert max(spread(stage, x) for x in stage.xy[:, 0]) < 0.25 < 1 < spread(stage, 0.6)
    assert 0.9 < stage.fit.variance([0.6])[0] / stage.fit.amplitude < 1
    filled = stage.add(0.6, -0.5)
    assert spread(filled, 0.6) < 0.25
    assert filled.fit.variance([0.6])[0] < 0.01


@step("The evidence chooses the width")
def test_step_evidence(stage):
    best = stage.press("Set σ, θ and β by the evidence")
    assert [now.fit.kernel.sigma for now in (stage, best)] == [0.05, 0.24]
    for sigma in (0.05, 0.2, 0.3, 1):
        other = stage.edited(edits.set_value, ("method", "kernel", "sigma"), sigma)
        assert other.fit.log_evidence < best.fit.log_evidence


@step("The bridge to Chapter 3")
def test_step_bridge(stage):
    for now in (stage, stage.move(3, (0.2, -1))):
        assert now.value("largest difference") < 1e-12
        assert labelled(now.frame.sheet.underlay, "Bayesian").dash == "dashed"


@step("Three models, one table")
def test_step_table(stage):
    methods = [stage.workspace.method, *(pin.method for pin in stage.workspace.pins)]
    assert len({method.kernel for method in methods}) == 1
    assert column(stage, "kept") == [41, 60, 9]
    assert np.argmax(column(stage, "training %")) == np.argmin(column(stage, "test %")) == 2
    wide = column(stage.set("Width", 1), "test %")[0]
    assert wide / column(stage, "test %")[0] == approx(0.5, abs=0.03)


@step("Goal: ever steeper")
def test_step_steep(stage):
    assert (stage.meets_goal, stage.set("Regularisation", 1e-4).meets_goal) == (False, True)
    sizes = [np.linalg.norm(with_lambda(stage, 10.0**-n).fit.weights) for n in range(3, 8)]
    assert np.diff(sizes) == approx(np.diff(sizes).mean(), rel=0.2)


@step("Goal: tame the kernel")
def test_step_tame(stage):
    assert (measure(stage, "mistakes"), measure(stage, "test_error")) == (0, approx(21))
    assert (stage.meets_goal, stage.set("Width", 0.8).meets_goal) == (False, True)


@step("Goal: four points for 250")
def test_step_four_points(stage):
    assert (len(stage.xy), len(stage.fit.support)) == (250, 78)
    assert (stage.meets_goal, stage.set("Method", RVM).meets_goal) == (False, True)


@step("Goal: the likeliest width")
def test_step_likeliest(stage):
    assert not stage.meets_goal
    tries = {sigma: stage.set("Width", sigma) for sigma in (0.1, 0.2, 0.4, 0.8)}
    assert [sigma for sigma, now in tries.items() if now.meets_goal] == [0.4]
    assert min(tries, key=lambda sigma: measure(tries[sigma], "validated_rms")) == 0.4


@step("Goal: a crash in three kernels")
def test_step_three_kernels(stage):
    assert (stage.meets_goal, stage.set("Width", 0.3).meets_goal) == (False, True)
    assert len(stage.fit.relevant) > 10
    assert len(stage.set("Width", 0.7).fit.relevant) > 3
