"""Sequential learning by the least-mean-squares rule (3.23)."""

from dataclasses import dataclass, field
from functools import lru_cache

import numpy as np
from numpy.typing import ArrayLike

from playground.models.arrays import Floats, Indices, frozen
from playground.models.regression.bases import Basis, inputs
from playground.models.regression.curve import shaped
from playground.models.regression.declarations import (
    ETA_PARAMETER,
    LAMBDA_PARAMETER,
    ORDER_PARAMETER,
    PENALIZE_BIAS_PARAMETER,
    SEED_PARAMETER,
    STEPS_PARAMETER,
)
from playground.models.regression.design import Design, checked_data
from playground.models.regression.features import blocks, combine, rows_of
from playground.models.runtime import checkpoint, numerical, one_blas_thread
from playground.models.status import Status
from playground.text import tr

# Steps are taken in whole blocks from step 0, so a continued run rounds exactly as a replay does.
_BLOCK = 64
_HISTORY = 1024
# A run has diverged when its error is this many times that of w = 0.
_DIVERGED = 1e6


@dataclass(frozen=True, eq=False)
class LmsRun:
    status: Status
    basis: Basis
    weights: Floats
    # Steps done: fewer than were asked for if the run diverged.
    steps: int
    # The point that the last step used, and the one that the next will use.
    row: int | None
    next_row: int | None
    # A rate at which no step overshoots: half of the limit 2 / (max ‖φₙ‖² + λ/N).
    stable_eta: float
    # Evenly spaced steps from the first to the last, with the weights and E_RMS at each.
    history_steps: Indices
    history_weights: Floats
    history_rms: Floats
    _learner: "_Learner | None" = field(default=None, repr=False)
    # The weights at the start of the last block.
    _anchor: Floats | None = field(default=None, repr=False)

    @numerical
    def predict(self, x_new: ArrayLike) -> Floats:
        return combine(self.basis, inputs("x_new", x_new), self.weights)


@dataclass(frozen=True)
class _Rule:
    basis: Basis
    eta: float
    lam: float
    penalize_bias: bool
    order: str
    seed: int


@numerical
def run_lms(
    x: ArrayLike,
    t: ArrayLike,
    basis: Basis,
    eta: float,
    steps: int,
    lam: float = 0.0,
    penalize_bias: bool = True,
    order: str = "given",
    seed: int = 0,
    start: LmsRun | None = None,
) -> LmsRun:
    """From w = 0, repeat w ← w + η(tₙ − wᵀφₙ)φₙ − (ηλ/N)w for `steps` points.

    `start` is any earlier run. If it is a shorter one with the same arguments, it is continued.
    """
    if start is not None and not isinstance(start, LmsRun):
        raise ValueError(tr("start must be an earlier fit or None."))
    x, t, basis = checked_data(x, t, basis)
    steps = int(STEPS_PARAMETER.checked("steps", steps) or 0)
    rule = _Rule(
        basis,
        ETA_PARAMETER.checked("eta", eta) or 0.0,
        LAMBDA_PARAMETER.checked("lam", lam) or 0.0,
        PENALIZE_BIAS_PARAMETER.checked("penalize_bias", penalize_bias),
        ORDER_PARAMETER.checked("order", order),
        int(SEED_PARAMETER.checked("seed", seed) or 0),
    )
    if not len(x):
        zeros = frozen(np.zeros((1, basis.size, *t.shape[1:])))
        at_start = frozen(np.zeros(1, dtype=np.intp)), zeros, frozen(np.zeros(1))
        return LmsRun(Status.EMPTY, basis, zeros[0], 0, None, None, 1 / basis.size, *at_start)
    learner = start._learner if start else None
    if not (learner and learner.is_for(x, t, rule)):
        return _Learner(Design(x, t, basis), rule).run(steps, None)
    return learner.run(steps, start if start and start.steps <= steps else None)


def _stride(steps: int) -> int:
    """The spacing of the history. It is a power of two, so a longer run only thins it."""
    return 1 << (max(steps - 1, 0) // _HISTORY).bit_length()


@lru_cache(maxsize=4)
def _passes(order: str, seed: int, count: int, passes: int, index: int) -> Indices:
    """The rows of several passes over `count` points, in one of the random orders."""
    random = np.random.default_rng([seed, index])
    if order == "random":
        return frozen(random.integers(count, size=passes * count, dtype=np.intp))
    return frozen(random.permuted(np.tile(np.arange(count), (passes, 1)), axis=1).ravel())


class _Learner:
    def __init__(self, design: Design, rule: _Rule) -> None:
        self.design, self.rule = design, rule
        x, count = design.x, len(design.x)
        self._targets = design.t.reshape(count, -1)
        self._sequence = np.argsort(x, kind="stable") if rule.order == "sorted" else None
        longest = 0.0
        for block in blocks(count, design.size):
            features = rows_of(rule.basis, x[block])
            longest = max(longest, np.square(features).sum(axis=0).max())
        self._features = features.T.copy() if features.shape[1] == count else None
        self.stable_eta = float(1 / (longest + rule.lam / count))
        # Decay after i steps, and what is left at step i of the move made at step j < i.
        ages = np.arange(_BLOCK + 1)
        decay = np.clip((1 - rule.eta * rule.lam / count) ** ages, -1e150, 1e150)
        self._decay = np.where(np.abs(decay) < 1e-100, 0, decay)
        self._left = np.tril(self._decay[ages[:, None] - ages[:-1] - 1], -1)
        self._undecayed = np.tri(_BLOCK + 1, _BLOCK, -1)

    def is_for(self, x: Floats, t: Floats, rule: _Rule) -> bool:
        design = self.design
        return rule == self.rule and np.array_equal(x, design.x) and np.array_equal(t, design.t)

    def _rows(self, first: int, length: int) -> Indices:
        """The points that `length` steps use, after `first` steps."""
        count, rule = len(self.design.x), self.rule
        if rule.order in ("given", "sorted"):
            rows = np.arange(first, first + length) % count
            return rows if self._sequence is None else self._sequence[rows]
        passes = 1 + 2048 // count
        index, offset = divmod(first, passes * count)
        rows = _passes(rule.order, rule.seed, count, passes, index)[offset : offset + length]
        if len(rows) == length:
            return rows
        return np.concatenate([rows, self._rows(first + len(rows), length - len(rows))])

    def _block(self, weights: Floats, first: int) -> Floats:
        """The (K, M) weights before a block and after each of its steps, along axis 1.

        Each step's error is linear in the errors before it, so they solve a triangular system.
        """
        from scipy.linalg.blas import dtrsm

        rule, rows = self.rule, self._rows(first, _BLOCK)
        if self._features is None:
            features = rows_of(rule.basis, self.design.x[rows]).T
        else:
            features = self._features[rows]
        exempt = bool(rule.lam) and not rule.penalize_bias
        moves = rule.eta * features
        coupling = features @ moves.T
        drift = self._decay[:, None] * weights[:, None, :]
        if rule.lam:
            coupling *= self._left[:-1]
        if exempt:
            coupling += rule.eta * (self._undecayed[:-1] - self._left[:-1])
            drift[:, :, 0] = weights[:, :1]
        unmoved = self._targets[rows] - np.einsum("im,kim->ik", features, drift[:, :-1])
        errors = dtrsm(1.0, coupling.T, unmoved, trans_a=1, diag=1)
        # Overflow late in a block must not spoil the steps before it.
        moved = np.fmin(np.fmax(errors.T[:, :, None] * moves, -1e300), 1e300)
        path = drift + self._left @ moved
        if exempt:
            path[:, :, 0] = drift[:, :, 0] + moved[:, :, 0] @ self._undecayed.T
        return np.asarray(path)

    def _squared_errors(self, path: Floats) -> Floats:
        design = self.design
        misses = path @ design.columns.T - design.targets.T[:, None, :]
        return np.asarray(np.einsum("kim,kim->i", misses, misses) + design.unexplained.sum())

    def run(self, steps: int, start: LmsRun | None) -> LmsRun:
        import scipy.linalg  # noqa: F401  (loaded first, so that its BLAS is limited too)

        design = self.design
        weights = np.zeros((design.targets.shape[1], design.size))
        first, times, history = 0, [np.zeros(1, dtype=np.intp)], [weights[:, None, :]]
        errors = [np.sqrt([design.power / design.t.size])]
        if start and start._anchor is not None:
            first, weights = start.steps - start.steps % _BLOCK, start._anchor
            past = start.history_steps <= first
            times, errors = [start.history_steps[past]], [start.history_rms[past]]
            earlier = start.history_weights[past].reshape(len(times[0]), design.size, -1)
            history = [earlier.transpose(2, 0, 1)]
        status = Status.OK if design.columns_in_range else Status.BEYOND_PRECISION
        done, last, rms = first, weights, errors[0][-1:]
        with one_blas_thread:
            while status is Status.OK:
                checkpoint()
                path = self._block(weights, first)
                squared = self._squared_errors(path)[: steps - first + 1]
                sensible = squared <= _DIVERGED**2 * design.power
                if not sensible.all():
                    status, squared = Status.DIVERGED, squared[: max(sensible.argmin(), 1)]
                taken = len(squared) - 1
                done, last = first + taken, path[:, taken]
                rms = np.sqrt(squared / design.t.size)
                stride = _stride(done)
                kept = np.arange(stride - first % stride, taken + 1, stride)
                if len(kept):
                    times.append(first + kept)
                    history.append(path[:, kept])
                    errors.append(rms[kept])
                if taken < _BLOCK:
                    break
                first, weights = done, last
        return self._finish(status, done, weights, (times, history, errors), last, rms[-1])

    def _finish(
        self,
        status: Status,
        steps: int,
        anchor: Floats,
        records: tuple[list[Indices], list[Floats], list[Floats]],
        weights: Floats,
        rms: float,
    ) -> LmsRun:
        design = self.design
        times = np.concatenate(records[0])
        kept = (times % _stride(steps) == 0) & (times < steps)
        history = np.concatenate(records[1], axis=1)[:, kept]
        history = np.concatenate([history, weights[:, None]], axis=1).transpose(1, 2, 0)
        return LmsRun(
            status,
            self.rule.basis,
            shaped(design, weights.T.copy()),
            steps,
            int(self._rows(steps - 1, 1)[0]) if steps else None,
            int(self._rows(steps, 1)[0]),
            self.stable_eta,
            frozen(np.append(times[kept], steps)),
            frozen(history.reshape(len(history), design.size, *design.t.shape[1:]).copy()),
            frozen(np.append(np.concatenate(records[2])[kept], rms)),
            self,
            frozen(anchor.copy()),
        )
