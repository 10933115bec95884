"""What each step of the lab on CO₂ says, and what it promises of its "try", is true."""

from functools import partial

import numpy as np
from pytest import approx

from playground.dates import parse_date
from playground.scene import edits, places
from tests.lessons.stage import about, steps_of, titles_tested_in

step = partial(about, "forecast")
SINE, COSINE = "; sin(2*pi*x)", "; cos(2*pi*x)"


def typed(stage, terms):
    assert "method.basis.terms" in stage.step.controls
    return stage.edited(edits.set_value, ("method", "basis", "terms"), terms)


def added(stage, terms):
    assert stage.step.exercise or f"“{terms}”" in stage.step.to_try
    return typed(stage, stage.workspace.method.basis.terms + terms)


def rms(stage):
    return float(np.squeeze(stage.fit.rms))


def residuals(stage):
    return stage.xy[:, 1] - stage.fit.values.ravel()


def by_month(stage):
    return residuals(stage).reshape(-1, 12).mean(axis=0)


def forecast(stage):
    """At the last place, with its σ(x)."""
    predictions = stage.frame.predictions
    return predictions.values[-1, 0], predictions.deviations[-1]


def test_every_step_has_its_claims_tested():
    assert titles_tested_in(globals()) == list(steps_of("forecast"))


@step("A time axis")
def test_step_time_axis(stage):
    x, t = stage.xy.T
    assert stage.workspace.is_date(0)
    assert (x[0], x[-1], 2000.5) == tuple(map(parse_date, ("1975-01", "2019-12", "2000-07-02")))
    assert min(residuals(stage)[:24].mean(), residuals(stage)[-24:].mean()) > 2
    for degree, now, said in ((1, stage, 3.04), (2, stage.set("Degree", 2), 2.29)):
        oracle = np.polynomial.Polynomial.fit(x, t, degree)
        assert rms(now) == approx(np.std(t - oracle(x))) == approx(said, abs=0.005)


@step("Will more powers help?")
def test_step_more_powers(stage):
    assert (len(stage.xy), rms(stage)) == approx((540, 2.29), abs=0.005)
    flexible = stage.set("Degree", 9)
    assert (stage.answer, rms(flexible)) == ("Still above 2", approx(2.2, abs=0.005))
    years = residuals(flexible).reshape(45, 12)
    assert (years[:, 4] > 1).all()
    assert (years[:, 9] < -1).all()


@step("A cycle in the residuals")
def test_step_cycle(stage):
    assert stage.value("correlation of neighbours") == 0.85
    assert stage.press("Fold at one year").options.period == 1
    assert by_month(stage).argmax() + 1 == 5
    assert by_month(stage).argmin() + 1 in (9, 10)


@step("A sine and a cosine")
def test_step_waves(stage):
    x, t = stage.xy.T
    design = np.column_stack([np.vander(x - 2000, 3), np.sin(2 * np.pi * x), np.cos(2 * np.pi * x)])
    oracle = np.sqrt(np.linalg.lstsq(design, t, rcond=None)[1][0] / len(x))
    assert rms(added(stage, SINE + COSINE)) == approx(oracle) == approx(0.99, abs=0.005)


@step("A forecast for 2025")
def test_step_forecast(stage):
    mean, deviation = forecast(stage)
    assert (round(mean, 1), round(deviation, 2)) == (423.9, 1.02)
    assert places.place_inputs(stage.workspace).tolist() == [[parse_date("2025-01")]]
    assert stage.workspace.view.holds(np.array([[2025, mean]]))
    assert stage.fit.weights.size == 5
    assert 1 / stage.fit.beta > 0.95 * deviation**2
    assert round(forecast(stage.edited(places.type_place, 1, 0, 2050))[1], 2) == 1.25


@step("If the model is right")
def test_step_cubic(stage):
    cubic = added(stage, "; x^3")
    (mean, deviation), (moved, _) = forecast(stage), forecast(cubic)
    assert (round(mean, 1), round(deviation, 2), round(moved, 1)) == (423.9, 1.02, 427.8)
    assert stage.answer == f"About {(moved - mean) / deviation:.0f}σ(x)"
    assert rms(cubic) < rms(stage)


@step("Goal: one more term")
def test_step_one_term(stage):
    assert added(stage, SINE).meets_goal
    assert not any(now.meets_goal for now in (stage, added(stage, COSINE)))
    assert not added(stage, SINE + COSINE).meets_goal


@step("Goal: shift the wave")
def test_step_phase(stage):
    assert rms(stage) == approx(1.003, abs=5e-4)
    assert not any(now.meets_goal for now in (stage, added(stage, COSINE)))
    met = [typed(stage, f"x; x^2; sin(2*pi*x - {shift})").meets_goal for shift in (0.2, 0.07)]
    assert met == [False, True]


@step("Goal: a lopsided year")
def test_step_harmonic(stage):
    assert not stage.meets_goal
    assert np.abs(np.fft.rfft(by_month(stage))).argmax() == 2
    cycle = by_month(typed(stage, "x; x^2"))
    assert (np.diff(cycle, append=cycle[0]) > 0).sum() > 6
    assert added(stage, "; sin(4*pi*x); cos(4*pi*x)").meets_goal


@step("Goal: the slow swings")
def test_step_drift(stage):
    assert not stage.meets_goal
    cubic = added(stage, "; x^3")
    assert cubic.meets_goal
    assert rms(cubic) / rms(stage) < 0.75
    assert rms(typed(stage, "x; x^2; x^3")) / rms(typed(stage, "x; x^2")) > 0.97


@step("Goal: the next decade")
def test_step_decade(stage):
    assert np.array_equal(stage.workspace.points.held_out, stage.xy[:, 0] >= 2010)
    assert not stage.meets_goal
    tries = {degree: stage.set("Degree", degree) for degree in range(1, 10)}
    assert [degree for degree, now in tries.items() if now.meets_goal] == [2, 3, 4]
    assert rms(tries[9]) / rms(tries[2]) > 0.95
