"""LMS runs for a panel: a few steps go with the frame, and long replays beside it."""

from collections.abc import Iterator
from typing import NamedTuple

from playground.models.arrays import Floats
from playground.models.regression import ETA_PARAMETER, Basis, LmsRun, run_lms
from playground.models.status import Status
from playground.panels.context import RegressionContext
from playground.panels.memory import same

# About a millisecond's work. Setting up costs a step for each point.
_QUICK_STEPS = 1024
_LEG = 4096
_KEPT_RUNS = 4


class Learning(NamedTuple):
    """All that decides a run, except its length."""

    x: Floats
    t: Floats
    basis: Basis
    # None is a stable rate.
    eta: float | None
    lam: float
    penalize_bias: bool
    order: str


class Outcome(NamedTuple):
    run: LmsRun
    eta: float


def usable_eta(eta: float) -> float:
    assert ETA_PARAMETER.limits
    return max(eta, ETA_PARAMETER.limits[0])


class _Trail:
    """Places to continue from. They change the time that a run takes, never its result."""

    def __init__(self) -> None:
        # One value, as two threads share it.
        self._kept: tuple[Learning | None, tuple[Outcome, ...]] = None, ()
        # The last run that was as long as was asked.
        self.arrived: Outcome | None = None

    def _outcomes(self, learning: Learning) -> tuple[Outcome, ...]:
        kept_for, outcomes = self._kept
        return outcomes if same(learning, kept_for) else ()

    def _nearest(self, learning: Learning, steps: int) -> Outcome | None:
        earlier = (outcome for outcome in self._outcomes(learning) if outcome.run.steps <= steps)
        return max(earlier, key=lambda outcome: outcome.run.steps, default=None)

    def work_left(self, learning: Learning, steps: int) -> int:
        start = self._nearest(learning, steps)
        if start is None:
            return steps + len(learning.x)
        return steps - start.run.steps if start.run.status is Status.OK else 0

    def advance(self, learning: Learning, steps: int) -> Outcome:
        """Go in legs, so that a cancelled replay keeps what it has done."""
        x, t, basis, eta = learning[:4]
        outcome = self._nearest(learning, steps)
        if outcome is None:
            if eta is None:
                eta = usable_eta(run_lms(x, t, basis, 1.0, 0, learning.lam).stable_eta)
            outcome = self._leg(learning, eta, min(steps, _LEG), None)
        elif outcome.run.status is Status.DIVERGED and outcome.run.steps == steps:
            # It is the step after this one that diverges.
            outcome = self._leg(learning, outcome.eta, steps, outcome.run)
        while outcome.run.steps < steps and outcome.run.status is Status.OK:
            end = min(steps, outcome.run.steps + _LEG)
            outcome = self._leg(learning, outcome.eta, end, outcome.run)
        self.arrived = outcome
        return outcome

    def _leg(self, learning: Learning, eta: float, steps: int, start: LmsRun | None) -> Outcome:
        x, t, basis, _, lam, penalize_bias, order = learning
        run = run_lms(x, t, basis, eta, steps, lam, penalize_bias, order, start=start)
        # One from each of the last few stretches, so that a step back is quick too.
        stretch = run.steps // _QUICK_STEPS
        kept = [o for o in self._outcomes(learning) if o.run.steps // _QUICK_STEPS != stretch]
        self._kept = learning, (*kept[-_KEPT_RUNS:], Outcome(run, eta))
        return Outcome(run, eta)


def _replay(trail: _Trail, learning: Learning, steps: int) -> Iterator[Outcome]:
    yield trail.advance(learning, steps)


def learn(context: RegressionContext, learning: Learning, steps: int) -> tuple[Outcome, bool]:
    """The run, and whether it is the one asked for rather than an earlier one to show meanwhile."""
    trail = context.cached("trail", _Trail)
    if trail.work_left(learning, steps) <= _QUICK_STEPS:
        return trail.advance(learning, steps), True
    progress = context.study(_replay, trail, learning, steps)
    if progress.finished and progress.complete:
        return progress.complete, True
    if trail.arrived and trail.arrived.run.basis.size == learning.basis.size:
        return trail.arrived, False
    return Outcome(run_lms([], [], learning.basis, 1.0, 0), float("nan")), False
