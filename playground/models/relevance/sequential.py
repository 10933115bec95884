"""The sequential algorithm of §7.2.2, in terms of the variances 1/αᵢ, which are 0 where α is ∞.

Each round finds the posterior and every function's Sᵢ and Qᵢ afresh. Its steps then choose among
a shortlist, whose factors a step changes by a matrix of rank one.
"""

import contextlib
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

import numpy as np

from playground.models.arrays import Floats, Indices, Mask
from playground.models.relevance.likelihoods import Likelihood, Posterior, TwoClasses
from playground.models.runtime import checkpoint
from playground.models.status import Status

# It ends when no step could add this much to the log evidence.
TOLERANCE = 1e-3
# A round takes time with the cube of this. Only a kernel that is far too narrow needs more.
MOST_KEPT = 400
# These four were chosen by timing, and change only which local optimum is reached.
_SHORTLIST = 40
_STEPS_A_ROUND = 128
_FIRST_STEPS = 8  # β is held for these, or noise alone could be a local optimum
_WORTHWHILE = 0.05  # of a round's first gain, up to 1
# A function so near the span of those kept has only rounding for its Sᵢ.
_RESOLVED = 1e-10
# Likewise a weight this well determined, for what dropping it would leave.
_DROPPABLE = 1e-6
# The Laplace approximation moves with the mode, so a round may lose a little.
_LOSSES_ALLOWED = 6
_MOST_ROUNDS = 2000


class Step(NamedTuple):
    """The model after a step. Among `functions` may be some of variance 0."""

    functions: Indices
    variances: Floats
    beta: float
    # The function whose α was set, and one that was dropped to make way for it, or −1.
    changed: int = -1
    replaced: int = -1

    def kept(self) -> tuple[Indices, Floats]:
        """The functions in the model, and their α."""
        places = self.variances.nonzero()[0]
        return self.functions[places], 1 / self.variances[places]


class Shortlist:
    """The functions kept and some others, with φᵢᵀC⁻¹φⱼ for each pair, and φᵢᵀC⁻¹t."""

    def __init__(
        self, last: Step, products: Floats, quality: Floats, floors: Floats, barred: Mask
    ) -> None:
        self._last, self._variances, self._barred = last, last.variances.copy(), barred
        self._products, self._quality, self._floors = products, quality, floors

    def steps(self, least_gain: float) -> Iterator[tuple[Step, Floats]]:
        """Each with the mean of the weights that it keeps."""
        products, quality, variances = self._products, self._quality, self._variances
        functions, sparsity = self._last.functions, products.diagonal()
        while len(functions):
            checkpoint()
            gains, changes = best_changes(sparsity, quality, variances, self._floors)
            gains[self._barred] = 0
            chosen, replaced = gains.argmax(), -1
            if not gains[chosen] >= least_gain:
                if (swap := self._best_swap()) is None:
                    return
                dropped, chosen = swap
                self._change(dropped, -variances[dropped])
                changes = best_changes(sparsity, quality, variances, self._floors)[1]
                replaced = functions[dropped]
            self._change(chosen, changes[chosen])
            step = Step(functions, variances.copy(), self._last.beta, functions[chosen], replaced)
            yield step, (variances * quality)[variances > 0]

    def _change(self, i: np.intp, by: float) -> None:
        row = self._products[i] * (by / (1 + by * self._products[i, i]))
        self._variances[i] += by
        self._quality -= self._quality[i] * row
        self._products -= row[:, None] * self._products[i]

    def _best_swap(self) -> tuple[np.intp, np.intp] | None:
        """One to drop and one to take its part. Single steps trade between neighbours slowly."""
        variances, quality, sparsity = self._variances, self._quality, self._products.diagonal()
        left = 1 - variances * sparsity
        kept = np.flatnonzero((variances > 0) & (left > _DROPPABLE))
        if not len(kept):
            return None
        rows, own, left = self._products[kept], quality[kept, None], left[kept, None]
        scale = variances[kept, None] / left
        without = sparsity + scale * rows * rows, quality + scale * own * rows
        gains = best_changes(*without, variances, self._floors)[0]
        gains -= (scale * own * own + np.log(left)) / 2 + TOLERANCE * (variances == 0)
        gains[np.arange(len(kept)), kept] = gains[:, self._barred] = 0
        dropped, chosen = np.unravel_index(gains.argmax(), gains.shape)
        return (kept[dropped], chosen) if gains[dropped, chosen] > 1e-9 else None


def best_changes(
    sparsity: Floats, quality: Floats, variances: Floats, floors: Floats
) -> tuple[Floats, Floats]:
    """What (7.101) would add to the log evidence, and to the variance, from Sᵢ and Qᵢ."""
    sparsity = np.maximum(sparsity, floors)
    ratios = quality * quality / sparsity
    changes = np.maximum((ratios - 1) / sparsity, -variances)
    growth = np.maximum(1 + changes * sparsity, 1e-300)
    return (ratios - ratios / growth - np.log(growth)) / 2, changes


class Search:
    """The rows of `design` are the functions at the points, each of unit length."""

    def __init__(self, design: Floats, likelihood: Likelihood) -> None:
        self._design, self._likelihood = design, likelihood
        self._squares = np.square(design) if isinstance(likelihood, TwoClasses) else None
        # Functions whose step has been found to lower the evidence. They rest until it has risen.
        self._barred = np.zeros(len(design), bool)
        self.steps = [Step(np.empty(0, np.intp), np.empty(0), likelihood.first_beta)]
        self.posterior = self._posterior(self.steps[0], np.empty(0))

    def run(self) -> Status:
        allowed, losses, barred_at = _FIRST_STEPS, 0, np.inf
        for number in range(_MOST_ROUNDS):
            evidence = self.posterior.log_evidence
            shortlist, gain = self._survey()
            if gain < TOLERANCE and number:
                if evidence < barred_at + TOLERANCE:
                    return Status.OK
                self._barred[:], barred_at = False, np.inf
                continue
            least = max(TOLERANCE / 2, _WORTHWHILE * min(gain, 1))
            taken = list(islice(shortlist.steps(least), allowed))
            last, mean = taken[-1] if taken else (self.steps[-1], self.posterior.mean)
            if len(mean) > MOST_KEPT:
                return Status.TOO_MANY_POINTS
            rise = -np.inf
            with contextlib.suppress(np.linalg.LinAlgError):
                posterior = self._likelihood.with_best_noise(self._posterior(last, mean))
                rise = posterior.log_evidence - evidence
            losses += not rise >= 0
            if rise >= (-1 if losses <= _LOSSES_ALLOWED else 0):
                self.steps += [step for step, _ in taken]
                ended = Step(last.kept()[0], 1 / posterior.alphas, posterior.beta, *last[3:])
                self.steps[-1], self.posterior, allowed = ended, posterior, _STEPS_A_ROUND
            elif len(taken) > 1:
                allowed = len(taken) // 4 or 1
            elif taken:
                self._barred[last.changed], barred_at = True, min(barred_at, evidence)
            else:
                return Status.BEYOND_PRECISION
        return Status.NOT_CONVERGED

    def _posterior(self, step: Step, near: Floats) -> Posterior:
        kept, alphas = step.kept()
        return self._likelihood.posterior(self._design[kept], alphas, step.beta, near)

    def _survey(self) -> tuple[Shortlist, float]:
        """The next round's shortlist, and the most that any one step would gain."""
        design, posterior, kept = self._design, self.posterior, self.steps[-1].kept()[0]
        alphas, precisions = posterior.alphas, posterior.precisions
        probes = np.vstack([posterior.root @ design[kept] * precisions, posterior.slopes])
        checkpoint()
        probed = probes @ design.T
        explained, quality = probed[:-1], probed[-1]
        whole = precisions[0] if self._squares is None else self._squares @ precisions
        sparsity = whole - np.einsum("ij,ij->j", explained, explained)  # (7.107)
        # For the functions kept, that difference would cancel. These forms do not.
        scaled = posterior.root * alphas
        among_kept = np.diag(alphas) - scaled.T @ scaled
        sparsity[kept], quality[kept] = among_kept.diagonal(), alphas * posterior.mean
        variances, floors = np.zeros(len(design)), np.full(len(design), _RESOLVED * whole)
        variances[kept], floors[kept] = 1 / alphas, _RESOLVED * alphas
        gains = best_changes(sparsity, quality, variances, floors + 1e-300)[0]
        gains[self._barred] = 0
        gain = float(gains.max())

        gains[kept] = 0
        others = np.flatnonzero(gains > 0)
        others = others[np.argsort(-gains[others], kind="stable")]
        if len(others) > _SHORTLIST:
            # The best are neighbours, so the list reaches all the way down.
            ranks = np.linspace(0, 1, _SHORTLIST) ** 1.5 * (len(others) - 1)
            others = others[np.unique(ranks.astype(np.intp))]
        rows, explained = design[others], explained[:, others]
        across = scaled.T @ explained
        among_others = (rows * precisions) @ rows.T - explained.T @ explained
        products = np.block([[among_kept, across], [across.T, among_others]])
        listed = np.concatenate([kept, others])
        last = Step(listed, variances[listed], posterior.beta)
        barred = self._barred[listed]
        return Shortlist(last, products, quality[listed], floors[listed], barred), gain
