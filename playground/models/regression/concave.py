"""Exponents below 1. Each set of non-zero weights has an optimum of its own, so this searches sets.

The search never looks at an earlier fit: its answer depends on the problem alone.
"""

import numpy as np

from playground.models.arrays import Floats, Indices
from playground.models.regression.moves import Optimum, best_moves
from playground.models.regression.penalised import TOLERANCE, Minimum, Penalised
from playground.models.regression.subproblem import Subproblem, first_zero, scattered
from playground.models.runtime import checkpoint

_MOST_ITERATIONS = 2000
_REWEIGHTINGS = 6
# Moves that are tried in full, from the most promising, before a search gives up.
_TRIES = 2
# Sets of columns so dependent that rounding moves their curve by more than this are passed over.
_MOST_BLUR = 1e-3
# A second search builds up from w = 0, unless the first kept more weights than this.
_SPARSE = 30


def solve_concave(problem: Penalised) -> Minimum:
    search = _Search(problem)
    best = search.improve(search.descend(search.thinned()))
    proved = search.proves(best)
    if not proved and len(best.active) <= _SPARSE:
        other = search.improve(search.descend(np.zeros(problem.design.size)))
        if other.objective < best.objective * (1 - TOLERANCE):
            best, proved = other, search.proves(other)
    polished = search.descend(scattered(best.weights, best.active, problem.design.size), TOLERANCE)
    weights, coefficients = polished.step.solution(polished.slope)
    return Minimum(weights, coefficients, np.isfinite(polished.objective), proved)


class _Search:
    def __init__(self, problem: Penalised) -> None:
        self.problem = problem
        self.free = problem.costs == 0
        self._steps: dict[bytes, tuple[Subproblem, Floats]] = {}
        self._left: set[bytes] = set()

    def _step(self, active: Indices) -> tuple[Subproblem, Floats]:
        """Least squares on a set of weights, and its solution."""
        key = active.tobytes()
        if key not in self._steps:
            if len(self._steps) == 64:
                del self._steps[next(iter(self._steps))]
            step = self.problem.on(active)
            self._steps[key] = step, step.weights()
        return self._steps[key]

    def thinned(self) -> Floats:
        """A start from all the weights: repeated ridge fits starve those that earn least."""
        design, targets, q = self.problem.design, self.problem.targets, self.problem.q
        active = np.arange(design.size)
        weights = np.full(design.size, self.problem.reach)
        weights = np.fmin(weights, 1e3 * self.problem.length / design.norms)
        for _ in range(_REWEIGHTINGS + design.size // 10):
            checkpoint()
            damping = np.sqrt(q * self.problem.costs[active]) * np.abs(weights) ** (q / 2 - 1)
            step = design.subproblem(targets, active, np.fmin(damping, 1e290))
            weights = step.weights()
            # The share of a weight's curvature that is the data's, not the penalty's.
            earned = 1 - np.square(damping[:, None] * step.root).sum(axis=1)
            kept = ((earned > 0.01) & (weights != 0)) | self.free[active]
            active, weights = active[kept], weights[kept]
        return scattered(weights, active, design.size)

    def descend(self, start: Floats, tolerance: float = 1e-3) -> Optimum:
        """The local optimum below `start`, by repeatedly replacing the penalty with its tangent."""
        q = self.problem.q
        active = np.flatnonzero((start != 0) | self.free)
        weights = start[active]
        while True:
            checkpoint()
            step, plain = self._step(active)
            root, costs = step.root, self.problem.costs[active]
            norms = self.problem.design.norms[active]
            signs = np.sign(weights) * (costs > 0)
            exempt, factors = costs == 0, q * costs * signs
            slope = factors * (np.abs(weights) + exempt) ** (q - 1)
            for _ in range(_MOST_ITERATIONS):
                held_back = slope @ root
                aim = plain - root @ held_back
                sizes = aim * signs + exempt
                if not sizes.min(initial=1) > 0:
                    break
                weights, before = aim, slope
                slope = factors * sizes ** (q - 1)
                if not (np.abs(slope - before) > tolerance * np.abs(slope)).any():
                    if step.rounding * (norms @ np.abs(root)).max(initial=0) > _MOST_BLUR:
                        break
                    penalty = costs @ sizes**q
                    objective = step.minimum + held_back @ held_back / 2 + penalty
                    return Optimum(active, weights, slope, float(objective), step)
            place, leaving = first_zero(weights, aim, signs)
            if leaving is None:
                # Blurred, or creeping past a saddle: give up the weight that is needed least.
                needs = np.nan_to_num(np.abs(weights) / np.abs(root).max(axis=1))
                place, leaving = weights, int(np.where(exempt, np.inf, needs).argmin())
            kept = ((place * signs > 0) & (np.arange(len(active)) != leaving)) | exempt
            active, weights = active[kept], place[kept]

    def improve(self, best: Optimum) -> Optimum:
        """Add, drop or exchange one weight at a time, for as long as that lowers the objective."""
        while (key := best.active.tobytes()) not in self._left:
            self._left.add(key)
            for start in best_moves(self.problem, best, _TRIES):
                found = self.descend(start)
                if found.objective < best.objective * (1 - TOLERANCE):
                    best = found
                    break
        return best

    def proves(self, at: Optimum) -> bool:
        """Whether the error curves up enough to beat all that the penalty could save elsewhere.

        Each weight's penalty lies above a parabola that touches it at the optimum. If ΦᵀΦ exceeds
        the diagonal matrix of their curvatures, then no other weights do better.
        """
        problem, q = self.problem, self.problem.q
        design, cost = problem.design, problem.costs.max()
        pull = np.abs(at.step.pull(at.slope)[0])
        reach = (at.objective / cost) ** (1 / q)
        touch = np.fmin(((2 - q) * cost / pull) ** (1 / (1 - q)), reach)
        needed = np.fmax(2 * (pull - cost * touch ** (q - 1)) / touch, 0)
        needed[at.active] = 2 * (1 - q) * cost * np.abs(at.weights) ** (q - 2)
        needed[self.free] = 0
        if not needed.any():
            return True
        if not (needed < design.norms**2).all() or len(design.columns) < design.size:
            return False
        scaled = np.sqrt(needed)[:, None] * self._step(np.arange(design.size))[0].root
        return bool(np.abs(scaled).max() < 1 and np.linalg.norm(scaled, 2) < 1)
