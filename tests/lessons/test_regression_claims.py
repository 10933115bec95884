"""What each step of the regression lesson says, and what it promises of its "try", is true."""

import math
from functools import partial

import numpy as np
from pytest import approx
from scipy.linalg import null_space
from scipy.stats import multivariate_normal, norm
from sklearn.linear_model import Lasso

from playground import GaussianBasis, PolynomialBasis, SigmoidBasis, SplineBasis, Status, TanhBasis
from playground.scene import edits
from tests.lessons.stage import about, steps_of, titles_tested_in
from tests.scenes import labelled

step = partial(about, "regression")
XS = np.linspace(0, 1, 201)
LAMBDA = "method", "lam"
WAVE = np.sin(2 * np.pi * XS)


def rms(values):
    return math.sqrt(np.mean(np.square(values)))


def off_the_wave(stage):
    return rms(stage.fit.predict(XS) - WAVE)


def design(stage, x=None):
    return stage.workspace.method.basis.design(stage.xy[:, 0] if x is None else x)


def covariance(stage, count=None):
    """S_N of (3.54), after the first `count` points."""
    method, phi = stage.workspace.method, design(stage)[:count]
    return np.linalg.inv(method.alpha * np.eye(phi.shape[1]) + method.beta * phi.T @ phi)


def test_every_step_has_its_claims_tested():
    assert titles_tested_in(globals()) == list(steps_of("regression"))


@step("A curve through noise")
def test_step_first_curve(stage):
    x, t = stage.xy.T
    assert len(x) == 20
    assert 0.1 < rms(t - np.sin(2 * np.pi * x)) < 0.3
    assert stage.fit.weights == approx(np.polyfit(x, t, 3)[::-1])
    edited = stage.move(0, (0, 0.3)).add(0.6, -0.6)
    assert 0 < rms(edited.fit.predict(XS) - stage.fit.predict(XS)) < off_the_wave(edited) < 0.15
    assert off_the_wave(edited.set("Degree", 1)) > 0.4


@step("Adding up simple shapes")
def test_step_bases(stage):
    assert isinstance(stage.fit.basis, GaussianBasis)
    assert (stage.fit.basis.count, stage.value("M")) == (7, 8)
    assert design(stage)[:, 0] == approx(1)
    narrow = stage.set("Width", 0.02)
    assert np.sort(design(narrow, XS)[:, 1:])[:, -2].max() < 0.001
    assert narrow.fit.rms > 2 * stage.fit.rms


@step("Steps instead of bumps")
def test_step_sigmoids(stage):
    tanh, ends = stage.press("Switch to tanh"), np.array([-5.0, 5.0])
    assert (type(stage.fit.basis), type(tanh.fit.basis)) == (SigmoidBasis, TanhBasis)
    assert design(stage, ends)[:, 1] == approx([0, 1])
    assert design(tanh, ends)[:, 1] == approx([-1, 1])
    assert off_the_wave(stage) < 0.2
    assert tanh.fit.weights[1:] == approx(stage.fit.weights[1:] / 2)
    assert tanh.fit.predict(XS) == approx(stage.fit.predict(XS))
    assert stage.answer == "Only the weights"


@step("Global or local")
def test_step_locality(stage):
    assert (type(stage.pinned.basis), type(stage.fit.basis)) == (PolynomialBasis, SplineBasis)
    assert len(stage.pinned.weights) == len(stage.fit.weights) == 8
    assert (design(stage, XS)[:, 1:] > 0).mean(axis=0).max() < 0.3
    (ring,) = stage.frame.sheet.overlay
    ringed = np.abs(stage.xy - ring.xy).sum(axis=1).argmin()
    raised = stage.press("Pin again").move(ringed, (0, 1))
    change = np.abs(raised.fit.predict(XS) - raised.pinned.predict(XS))
    assert change[np.abs(XS - 0.5) > 0.3].max() < 0.05 * change.max()
    polynomial, spline = (pin.method.basis for pin in raised.workspace.pins)
    assert (polynomial, spline) == (stage.pinned.basis, stage.fit.basis)
    x, moved = raised.frame.sheet.figures[0].marks[-1].xy.T
    expected = np.polyval(np.polyfit(stage.xy[:, 0], np.eye(20)[ringed], 7), x)
    inside = (x > 0) & (x < 1)
    assert moved[inside] == approx(expected[inside], abs=1e-6)
    assert np.abs(moved[inside & (np.abs(x - 0.5) > 0.3)]).max() > 0.2 * moved[inside].max()
    assert labelled(raised.frame.sheet.figures[1].marks, "pinned model")


@step("Choose the weights yourself")
def test_step_weights(stage):
    (x, t), (height, slope) = stage.xy.T, stage.options.weights
    assert stage.value("E_D") == approx(np.sum((t - height - slope * x) ** 2) / 2, rel=1e-3)
    assert stage.frame.sheet.hides_fit
    assert stage.text("E_D at w_ML") == stage.text("ln p at w_ML") == "?"
    by_hand = stage.drag_handle("w0", 0, 0.8).drag_handle("w1", 1, -1.3)
    snapped = by_hand.press("Snap to the best w")
    assert snapped.value("E_D") < by_hand.value("E_D") < 2.5 < stage.value("E_D")
    assert snapped.value("E_D at w_ML") == snapped.value("E_D")
    assert snapped.options.weights == approx(np.polyfit(x, t, 1)[::-1])


@step("A model of the noise")
def test_step_likelihood(stage):
    x, t = stage.xy.T
    assert 1 / stage.value("β_ML") == approx(rms(t - stage.fit.predict(x)) ** 2, rel=0.01)
    assert (round(stage.value("β_ML")), stage.workspace.sample.noise) == (26, 0.2)
    assert stage.accepts(stage.set("Noise", 0.4).value("β_ML"))
    assert stage.accepts(26 / 4)
    assert not stage.accepts(26 / 2)


@step("Why square the misses?")
def test_step_log_likelihood(stage):
    t, best = stage.xy[:, 1], stage.fit.weights
    others = best + 0.01 * np.vstack([np.eye(2), -np.eye(2)])
    for spread in (0.01, 0.2, 5):
        likelihoods = [norm.logpdf(t, design(stage) @ w, spread).sum() for w in (best, *others)]
        assert np.argmax(likelihoods) == 0
    raised = stage.set("Move wⱼ", 0.5)
    for moved in (raised, raised.with_options(nudge=-0.5)):
        assert moved.sides["Σ ln N"] < stage.sides["Σ ln N"] - 0.5


@step("Where the gradient vanishes")
def test_step_gradient(stage):
    x, t = stage.xy.T
    assert (t - stage.fit.predict(x)) @ design(stage) == approx([0, 0])
    assert not stage.sides["gradient / β"].any()
    moved = stage.set("Move wⱼ", 0.5)
    assert moved.board.is_broken
    assert moved.sides["gradient / β"].all()


@step("The normal equations")
def test_step_normal_equations(stage):
    phi = design(stage)
    assert stage.sides["w"] == approx(np.linalg.solve(phi.T @ phi, phi.T @ stage.xy[:, 1]))
    raised = stage.move(2, (0, 0.5))
    assert raised.sides["ΦᵀΦ"] == approx(phi.T @ phi)
    assert raised.sides["Φᵀt"] - stage.sides["Φᵀt"] == approx(0.5 * phi[2])


@step("One matrix finds them all")
def test_step_design(stage):
    assert design(stage).shape == (20, 7)
    assert stage.fit.weights == approx(np.linalg.pinv(design(stage)) @ stage.xy[:, 1])
    few = stage.set("Points", 5)
    assert few.value("rank") == 5
    assert few.fit.predict(few.xy[:, 0]) == approx(few.xy[:, 1])
    spare = null_space(design(few))
    assert (spare.shape[1], stage.answer) == (2, "Infinitely many")
    assert few.fit.weights @ spare == approx([0, 0], abs=1e-6)


@step("The bias sets the level")
def test_step_bias(stage):
    x, t = stage.xy.T
    assert stage.options.view == "bias"
    assert stage.fit.predict(x).mean() == approx(t.mean())
    raised = stage.move(np.arange(len(x)), (0, 0.3))
    assert raised.fit.weights - stage.fit.weights == approx([0.3, 0, 0, 0], abs=1e-9)


@step("The fit is a shadow")
def test_step_geometry(stage):
    x, t = stage.xy.T
    assert (len(t), stage.value("dim S")) == (3, 2)
    normal = np.cross(np.ones(3), x)
    assert stage.value("‖t − y‖") == approx(abs(t @ normal) / np.linalg.norm(normal), rel=1e-3)
    drop = np.interp(x[1], x[::2], t[::2]) - t[1]
    assert drop < 0
    assert stage.move(1, (0, drop)).value("‖t − y‖") < 1e-9


@step("One point at a time")
def test_step_sequential(stage):
    def path(now):
        return labelled(now.frame.sheet.figures[0].marks, "LMS").xy

    star = stage.fit.weights
    assert (stage.value("τ"), *path(stage)[0]) == (120, 0, 0)
    assert math.dist(path(stage)[-1], star) < 0.25 * math.hypot(*star)
    played = stage.play(400)
    offsets = path(played)[-150:] - star
    assert np.abs(offsets).max() < 0.5
    assert (offsets.min(axis=0) < 0).all()
    assert (offsets.max(axis=0) > 0).all()
    late = path(stage.play())[-100:]
    assert 0.05 < np.abs(late - star).max() < 0.5
    assert stage.answer == "Jittering around the star"
    for now in (stage, played):
        assert now.set("Learning rate", 3).frame.sheet.notice.name == Status.DIVERGED


@step("Too good a fit")
def test_step_overfitting(stage):
    assert len(stage.xy) == len(stage.fit.weights) == 10
    assert stage.value("training E_RMS") < 1e-9
    assert np.abs(stage.fit.weights).max() > 1e5
    cubic = stage.set("Degree", 3)
    assert cubic.value("training E_RMS") > 0.1
    assert cubic.value("test E_RMS") < stage.value("test E_RMS") / 2
    assert off_the_wave(stage) > 3 * off_the_wave(cubic)
    assert stage.value("test E_RMS") < 0.9 * stage.frame.sheet.figures[0].y.high


@step("A price on large weights")
def test_step_ridge_error(stage):
    assert labelled(stage.frame.sheet.underlay, "w_ML, no penalty").dash == "dashed"
    stages = stage, stage.set("ln λ", -12), stage.edited(edits.set_value, LAMBDA, 1.0)
    assert stages[0].sides["E_D"] < stages[1].sides["E_D"] < stages[2].sides["E_D"]
    assert off_the_wave(stages[1]) < min(off_the_wave(stages[0]), off_the_wave(stages[2]))
    errors = [stage.edited(edits.set_value, LAMBDA, lam).fit.rms for lam in np.exp(range(-24, 6))]
    assert (np.diff(errors) > 0).all()
    assert stage.answer == "It rises"


@step("Ridge in closed form")
def test_step_ridge_solution(stage):
    phi, stronger = design(stage), stage.set("ln λ", 2)
    for now in (stage, stronger):
        matrix = now.fit.lam * np.eye(2) + phi.T @ phi
        assert now.sides["λI + ΦᵀΦ"] == approx(matrix, rel=0.01)
        assert now.fit.weights == approx(np.linalg.solve(matrix, phi.T @ now.xy[:, 1]))
    assert np.linalg.norm(stronger.fit.weights) < np.linalg.norm(stage.fit.weights) / 4


@step("Choosing λ")
def test_step_cross_validation(stage):
    picked = stage.press("Pick λ by cross-validation")
    for shown in (stage.frame.sheet.equations, picked.frame.readout.equations):
        assert any(each.number == "3.27" and r"\lambda" in each.latex for each in shown)
    assert np.abs(picked.fit.weights).max() < 1e-3 * np.abs(stage.fit.weights).max()
    assert picked.value("training E_RMS") > 0.1
    assert picked.value("test E_RMS") < stage.value("test E_RMS") / 2


@step("A penalty with corners")
def test_step_penalty(stage):
    assert (stage.fit.q, *(stage.fit.weights == 0)) == (1, True, False)
    ridge = stage.set("Exponent", 2)
    assert np.abs(ridge.fit.weights).min() > 0.01
    at_mean_x = stage.workspace.units.to_model(stage.xy).mean(axis=0)[:1]
    assert ridge.fit.predict(at_mean_x) == approx(ridge.fit.weights[:1])


@step("The lasso drops bases")
def test_step_paths(stage):
    oracle = Lasso(stage.fit.lam / (2 * len(stage.xy)), fit_intercept=False, tol=1e-10)
    oracle.set_params(max_iter=10**6).fit(design(stage), stage.xy[:, 1])
    assert np.count_nonzero(oracle.coef_) == 5
    assert stage.text("exact zeros") == "5 of 10"
    assert off_the_wave(stage) < 0.15
    stronger = stage.set("ln λ", 2)
    assert stronger.text("exact zeros") == "9 of 10"
    assert stage.accepts(np.count_nonzero(stronger.press("Use ridge, q = 2").fit.weights == 0))


@step("Several targets at once")
def test_step_outputs(stage):
    points, drawn = stage.workspace.points.values, stage.workspace.sample.draw().values
    assert stage.workspace.series[stage.workspace.active] == "t₂"
    # Another system's sine may differ in the last bit.
    assert list(np.count_nonzero(abs(points - drawn) > 1e-15, axis=0)) == [0, 0, 1, 0]
    inverse = np.linalg.pinv(design(stage))
    assert stage.fit.weights == approx(inverse @ points[:, 1:])
    for now in (stage, stage.move(5, (0.1, 0.5))):
        change = np.abs(now.fit.weights - inverse @ drawn[:, 1:]).max(axis=0)
        assert list(change > 1e-6) == [False, True, False]


@step("Flexible fits disagree")
def test_step_variance(stage):
    assert stage.value("data sets") == 100
    assert stage.value("variance") > 20 * stage.value("bias²")
    assert stage.set("Points", 100).value("variance") < stage.value("variance") / 2


@step("Stiff fits miss together")
def test_step_squared_bias(stage):
    assert stage.value("bias²") > 5 * stage.value("variance")
    marks = stage.frame.sheet.figures[0].marks
    logs, errors = labelled(marks, "test error").xy.T
    flexible = steps_of("regression")["Flexible fits disagree"].scene.workspace.method.lam
    assert flexible < math.exp(logs[errors.argmin()]) < stage.fit.lam
    assert errors.min() > stage.value("noise")
    between = stage.set("ln λ", 0)
    fall = stage.value("bias²") - between.value("bias²")
    assert 0 < between.value("variance") - stage.value("variance") < fall
    assert between.value("test error") < stage.value("test error")


@step("Keep every plausible line")
def test_step_posterior(stage):
    def area(count):
        return math.sqrt(np.linalg.det(covariance(stage, count)))

    def spread(now):
        heights = labelled(now.frame.sheet.underlay, "draws").xy
        return np.ptp(heights[heights[:, 0] == np.nanmin(heights[:, 0]), 1])

    assert stage.text("points") == "2 of 20"
    assert area(20) < 0.2 * area(2) < 0.2 * 0.15 * area(0)
    played = stage.play()
    assert played.text("points") == "20 of 20"
    close_up = played.frame.sheet.figures[1]
    ellipse = [m for m in close_up.marks if getattr(m, "width", 0) == 1.5][-1].xy
    assert 0.6 < np.ptp(ellipse[:, 1]) / (close_up.y.high - close_up.y.low) < 1
    assert close_up.y == stage.frame.sheet.figures[1].y
    assert spread(played) < spread(stage) / 2


@step("The band admits doubt")
def test_step_predictive_band(stage):
    phi, x = design(stage, XS), stage.xy[:, 0]
    variance = 1 / stage.fit.beta + np.sum(phi @ covariance(stage) * phi, axis=1)
    assert stage.fit.variance(XS) == approx(variance)
    assert len(x) == 4
    assert variance.max() > 4 * stage.fit.variance(x).max()
    widest = XS[[variance.argmax()]]
    assert np.abs(x - widest).min() > 0.2
    near, far = (stage.add(widest[0], t).fit for t in (stage.fit.predict(widest)[0], 1.5))
    assert near.variance(widest) < variance.max() / 4
    assert near.variance(XS) == approx(far.variance(XS))
    assert stage.answer == "Its height makes no difference"


@step("Predicting without weights")
def test_step_equivalent_kernel(stage):
    (x, t), middle = stage.xy.T, np.array([stage.value("x")])

    def shares(now):
        return (now.fit.beta * design(now, middle) @ covariance(now) @ design(now).T)[0]

    assert shares(stage) @ t == approx(stage.fit.predict(middle)[0])
    assert shares(stage).sum() == approx(1, abs=0.02)
    assert shares(stage).min() < -0.01
    nearest = np.abs(x - middle).argsort()[:3]
    assert (shares(stage.set("Width", 0.07))[nearest] > shares(stage)[nearest]).all()


@step("Let the data choose")
def test_step_evidence(stage):
    def evidence(now):
        phi, t = design(now), now.xy[:, 1]
        prior = phi @ phi.T / now.fit.alpha + np.eye(len(t)) / now.fit.beta
        return multivariate_normal(cov=prior).logpdf(t)

    degree = ("method", "basis", "degree")
    by_degree = np.array([evidence(stage.edited(edits.set_value, degree, d)) for d in range(21)])
    assert by_degree.argmax() == stage.value("best size") == stage.fit.basis.degree == 3
    assert [m.label for m in stage.frame.sheet.figures[0].marks if getattr(m, "label", "")] == [
        "these α and β"
    ]
    freer = stage.set("Degree", 9)
    assert freer.fit.rms == approx(stage.fit.rms, rel=0.05)
    assert evidence(stage.set("Degree", 1)) + 3 < evidence(freer) < evidence(stage) - 1
    assert stage.answer == "Lower"


@step("The evidence tunes α")
def test_step_evidence_maximum(stage):
    def gamma(now):
        return len(now.fit.weights) - now.fit.alpha * np.trace(covariance(now))

    assert np.abs(stage.fit.predict(XS)).max() < 0.25
    assert gamma(stage) < 2
    tuned = stage.press("Set α and β by the evidence")
    assert off_the_wave(tuned) < off_the_wave(stage) / 2
    assert gamma(tuned) > 2 * gamma(stage)


@step("Goal: a peak on a budget")
def test_step_goal_peak(stage):
    assert len(stage.fit.weights) == 13
    five = stage.set("Number of bases", 5)
    assert not five.meets_goal
    assert all(five.set("Width", width).meets_goal for width in (0.05, 0.06, 0.07))
    assert not stage.set("Number of bases", 4).set("Width", 0.06).meets_goal


@step("Goal: tame the curve")
def test_step_goal_tame(stage):
    assert len(stage.xy) == len(stage.fit.weights) == 12
    assert stage.fit.rms < 1e-6
    assert [stage.set("ln λ", n).meets_goal for n in (-5, -3, -2, 0)] == [False, True, True, False]


@step("Goal: two weights for a wave")
def test_step_goal_sparse(stage):
    assert np.count_nonzero(stage.fit.weights) == 10
    assert not stage.set("ln λ", 0).meets_goal
    for q, log in ((1, 0), (0.5, -1)):
        sparse = stage.set("Exponent", q).set("ln λ", log)
        assert sparse.meets_goal
        crest, trough = sparse.fit.weights[sparse.fit.weights != 0]
        assert crest > 0 > trough
    assert not stage.set("Exponent", 1).set("ln λ", 1.5).meets_goal


@step("Goal: one more measurement")
def test_step_goal_measurement(stage):
    def measured(x, miss=0.0):
        return stage.add(x, math.sin(2 * math.pi * x) + miss)

    assert (len(stage.xy), len(stage.fit.weights)) == (8, 7)
    assert all(measured(x, miss).meets_goal for x in (0.83, 0.9) for miss in (-0.05, 0.05))
    assert not any(measured(x).meets_goal for x in (0.13, 0.4, 0.6))
    assert not measured(0.85).add(0.25, 1).meets_goal


@step("Goal: find the right basis")
def test_step_goal_basis(stage):
    assert not stage.set("Number of bases", 20).set("Width", 0.05).meets_goal
    sharp = stage.set("Basis", "Sigmoid").set("Width", 0.01)
    stages = [sharp.set("Number of bases", count) for count in (1, 3, 9)]
    assert [each.meets_goal for each in stages] == [True, True, False]
    assert (np.diff([each.fit.log_evidence for each in stages]) < 0).all()
