"""The solver's main loop, and the rule by which each kind of machine stops."""

import math

import numpy as np

from playground.models.arrays import Floats, Indices
from playground.models.kernels import PolynomialKernel
from playground.models.kernels.polynomials import PolynomialSums
from playground.models.kernels.sums import Sums
from playground.models.runtime import checkpoint
from playground.models.status import Status
from playground.models.svm.solver.problem import (
    AIM,
    ENOUGH,
    TOLERANCE,
    DualProblem,
    DualSolution,
    Unsolved,
    assess,
)
from playground.models.svm.solver.starts import FEW, Guess, balance, scattered
from playground.models.svm.solver.working_sets import improve, nearest, working_set, worthwhile

ROUGH = 0.2  # the aim where a solution is only a start for another problem
# A round stalls if it does not halve the least violation so far. So many in a row end the search.
_MOST_STALLS, _MOST_STALLS_OF_FEW = 60, 12
_SLOW = 3  # stalls, after which less than the aim will do
# For a hard margin: a share of the sums' capacity, and the points to try alone once it is used.
_CROWDS = ((1e-5, 120), (1e-4, 250), (1e-3, 400))


def descend(rule: "StoppingRule", guess: Guess) -> DualSolution:
    """Improve the guess until the rule is met, or raises `Unsolved`."""
    problem, sums = rule.problem, rule.sums
    multipliers, priority, is_stuck = guess.multipliers, guess.priority, False
    while True:
        checkpoint()
        balance(problem, multipliers, priority)
        solution = rule.assess(multipliers)
        if rule.is_met_by(solution, is_stuck):
            return solution
        if rule.rounds > 1:  # at first the guess knows better, as a new point or C shakes every y
            priority = solution.conditions.excess
        tolerance = rule.tolerance
        rows = working_set(solution, sums, priority, rule.stalls, tolerance)
        if rule.rounds > 1 or not guess.is_close:
            tolerance = worthwhile(solution, sums, rows, tolerance)
        multipliers, is_stuck = improve(solution, sums, rows, tolerance)


def rule_for(problem: DualProblem, sums: Sums, aim: float = AIM) -> "StoppingRule":
    if problem.total is not None:
        return NuRule(problem, sums, aim)
    may_close = math.isinf(problem.bound) and not isinstance(sums, PolynomialSums)
    return (HardMarginRule if may_close else StoppingRule)(problem, sums, aim)


class StoppingRule:
    """For the soft margin and regression, and for a hard margin whose hulls can be compared."""

    def __init__(self, problem: DualProblem, sums: Sums, aim: float) -> None:
        self.problem, self.sums, self.aim = problem, sums, aim
        self.rounds = self.stalls = 0
        self.unit = problem.unit
        self.tolerance = 0.0  # the violation that the next round should reach, in units of y
        self._least = math.inf

    def assess(self, multipliers: Floats) -> DualSolution:
        return assess(self.problem, self.sums, multipliers, self.aim * abs(self.unit))

    def is_met_by(self, solution: DualSolution, is_stuck: bool) -> bool:
        """`is_stuck` says that the last round gave up short of its tolerance."""
        if not math.isfinite(solution.worst + solution.noise):
            raise Unsolved(Status.BEYOND_PRECISION)
        self.rounds, self.stalls = self.rounds + 1, self.stalls + 1
        if solution.worst < 0.5 * self._least:
            self._least, self.stalls = solution.worst, 0
        self.unit = solution.conditions.unit
        self.tolerance = max(self.aim * self.unit, 0.1 * solution.noise)
        if self._decide(solution, self._can_go_no_further(solution, is_stuck)):
            return True
        if self.stalls > (_MOST_STALLS if len(solution.multipliers) > FEW else _MOST_STALLS_OF_FEW):
            raise Unsolved(self._cause_of_stall(solution.multipliers))
        return False

    def _decide(self, solution: DualSolution, is_finished: bool) -> bool:
        return is_finished

    def _can_go_no_further(self, solution: DualSolution, is_stuck: bool) -> bool:
        if solution.worst <= self.tolerance:
            return True
        is_slow = self.stalls >= _SLOW
        if (is_stuck or is_slow) and solution.violation <= ENOUGH:
            return True
        # Rounding's floor is an estimate, so ten times the noise counts as on it.
        return is_slow and solution.worst < solution.floor(self.sums) + 9 * solution.noise

    def _cause_of_stall(self, multipliers: Floats) -> Status:
        # Is underflow or rounding to blame? No weight is left at zero, so that every point counts.
        resolution = self.sums.resolution(np.abs(self.problem.per_point(multipliers)) + 1e-300)
        is_resolved = 1e-90 < resolution <= TOLERANCE * abs(self.unit)
        return Status.NOT_CONVERGED if is_resolved else Status.BEYOND_PRECISION


class HardMarginRule(StoppingRule):
    """As the margin closes the multipliers grow, until float64 can certify nothing."""

    _crowds_tried = 0

    def _decide(self, solution: DualSolution, is_finished: bool) -> bool:
        if not is_finished and self._crowds_tried < len(_CROWDS):
            share, count = _CROWDS[self._crowds_tried]
            sizes = np.abs(solution.multipliers)
            if sizes.sum() > share * self.sums.capacity:
                # Where the margin is tightest, a small crowd may show that quickly.
                self._crowds_tried += 1
                try_alone(self.problem, nearest(self.problem.points, sizes, count))
        return is_finished


def try_alone(problem: DualProblem, rows: Indices) -> None:
    """Raise if these rows' hard margin is beyond precision: more points only make it narrower."""
    if not 0 < 2 * len(rows) <= len(problem.points) or np.ptp(problem.tags[rows]) == 0:
        return
    part = problem.restricted(rows)
    try:
        descend(rule_for(part, part.sums(), ROUGH), scattered(part))
    except Unsolved as failure:
        if len(failure.culprits):
            raise Unsolved(failure.status, rows[failure.culprits], is_clear=True) from None


class NuRule(StoppingRule):
    """Violations are measured by the margin's height ρ, which is unknown and may be zero."""

    def assess(self, multipliers: Floats) -> DualSolution:
        solution = super().assess(multipliers)
        earlier, self.unit = self.unit, solution.conditions.unit
        # y was evaluated only as well as the earlier height called for.
        is_coarse = 10 * self.aim * abs(self.unit) < min(solution.noise, self.aim * abs(earlier))
        return super().assess(multipliers) if is_coarse else solution

    def _decide(self, solution: DualSolution, is_finished: bool) -> bool:
        height, worst = abs(self.unit), solution.worst
        lowest = solution.noise / TOLERANCE  # the least height that a certificate is possible for
        if self.aim == ROUGH:
            self.tolerance = max(self.tolerance, 1000 * lowest)
            return is_finished or worst <= self.tolerance
        # A height and a violation below this settle the matter. A polynomial's noise may yet fall
        # with the number of free multipliers, so its height must be lost in the noise itself.
        is_polynomial = isinstance(self.problem.kernel, PolynomialKernel)
        settling = 30 * solution.noise if is_polynomial else 0.1 * lowest
        is_settled = max(height, worst) <= settling
        is_slow = self.stalls >= _SLOW and height + worst <= lowest
        if is_settled or is_slow or (is_finished and height <= lowest):
            is_clear = is_settled and not is_polynomial
            raise Unsolved(Status.ZERO_MARGIN, nearest=solution, is_clear=is_clear)
        if worst > settling and self.unit < lowest:
            self.tolerance = max(self.tolerance, settling)
        return is_finished
