"""Seeded hard problems for the SVM solver, and what must hold for each.

    python -m tests.stress.svm_problems COUNT [FIRST_SEED]

Half of them fit the canvas and keep within the sliders' ranges. The others have offsets and scales
from 1e-6 to 1e6, and extreme settings. Each is solved cold, and again from a fit of an edited copy.
"""

import math
import sys
import time
from collections import Counter
from dataclasses import dataclass, replace

import numpy as np

from playground.models.kernels import (
    ExponentialKernel,
    GaussianKernel,
    Kernel,
    LinearKernel,
    PolynomialKernel,
    RadialKernel,
)
from playground.models.runtime import watched
from playground.models.svm import fit_nu_svm, fit_svm, fit_svr, largest_nu
from tests.models.svm.oracles import assert_inseparable, assert_optimal, widest_gap

PATIENCE = 30.0  # seconds of processor time, after which a fit counts as a hang
LAYOUTS = ("uniform", "blobs", "grid", "line", "ring", "duplicates", "clusters", "touching")


@dataclass(frozen=True)
class HardProblem:
    machine: str  # soft, hard, nu or svr
    layout: str
    on_canvas: bool
    points: np.ndarray
    labels: np.ndarray
    kernel: Kernel
    C: float
    fraction: float  # ν as a share of the largest, or ε as a share of the targets' range
    class_weight: str | None = None

    def fit(self, start=None):
        deadline = time.process_time() + PATIENCE

        def watch():
            assert time.process_time() < deadline, "the fit hangs"

        with watched(watch):
            if self.machine == "svr":
                x, t = self.points.T
                return fit_svr(x, t, self.kernel, self.C, self.fraction * np.ptp(t) / 2, start)
            if self.machine == "nu":
                nu = max(self.fraction * largest_nu(self.labels), 0.01)
                return fit_nu_svm(self.points, self.labels, self.kernel, nu, start)
            C = math.inf if self.machine == "hard" else self.C
            return fit_svm(
                self.points, self.labels, self.kernel, C, start, class_weight=self.class_weight
            )


def _log_uniform(random, low, high):
    """Often one of the ends."""
    return float(
        np.clip(10 ** random.uniform(math.log10(low) - 0.3, math.log10(high) + 0.3), low, high)
    )


def _layout(name, count, random):
    """Points within ±1."""
    points = random.uniform(-1, 1, (count, 2))
    if name == "blobs":
        return (0.2 * random.normal(size=(count, 2)) + 0.4 * np.sign(points[:, :1])).clip(-1, 1)
    if name == "grid":
        side = math.ceil(math.sqrt(count))
        return random.permutation(np.indices((side, side)).reshape(2, -1).T)[:count] / side * 2 - 1
    if name == "line":
        return points[:, :1] * [1, random.choice([0, 1, 0.3])]
    if name == "ring":
        turns = 2 * np.pi * np.arange(count) / count
        radii = np.where(np.arange(count) % 2, 1, random.choice([0.5, 1]))
        return radii[:, None] * np.column_stack([np.cos(turns), np.sin(turns)])
    if name in ("duplicates", "clusters"):
        copies = points[random.integers(count // 3 + 1, size=count)]
        return copies + (name == "clusters") * 10 ** random.uniform(-12, -2) * points
    if name == "touching":
        points[: count // 3 + 2, 0] *= 10 ** random.uniform(-9, -1)
    return points


def _labels(points, layout, random):
    x, y = points.T
    rules = [
        x,
        x + y - 0.1,
        x * y,
        x**2 + y**2 - 0.5,
        np.sin(4 * x) - y,
        random.normal(size=len(x)),
    ]
    labels = np.where(rules[0 if layout == "touching" else random.integers(len(rules))] > 0, 1, -1)
    labels[random.uniform(size=len(x)) < random.choice([0, 0, 0.03, 0.2])] *= -1
    if abs(labels.sum()) == len(labels):
        labels[0] *= -1
    return labels.astype(float)


def hard_problem(seed):
    random = np.random.default_rng(seed)
    count = int(
        random.choice(
            [2, 3, 5, 12, 40, 120, 300, 900], p=[0.03, 0.05, 0.12, 0.2, 0.25, 0.2, 0.12, 0.03]
        )
    )
    count += int(random.integers(count // 2 + 1))
    layout = str(random.choice(LAYOUTS))
    points = _layout(layout, count, random)
    labels = _labels(points, layout, random)
    machine = str(random.choice(["soft", "soft", "hard", "hard", "nu", "svr"]))
    if machine == "svr" and random.uniform() < 0.5:
        points[:, 1] = np.sin(4 * points[:, 0]) + random.choice([0, 0.2]) * points[:, 1]
    on_canvas = seed % 2 == 0
    if on_canvas:
        points = points * random.choice([0.5, 1, 2.3])
        C, width = _log_uniform(random, 0.01, 1e4), _log_uniform(random, 0.02, 2)
        degree, offset = random.integers(1, 8), random.choice([0, 1, 1, 5])
    else:
        scales = 10 ** random.uniform(-6, 6, random.choice([1, 1, 2]))
        points = points * scales + random.choice([0, 1, -1], 2) * 10 ** random.uniform(-6, 6)
        C, width = _log_uniform(random, 1e-9, 1e12), _log_uniform(random, 1e-5, 1e4)
        degree, offset = random.integers(1, 13), random.choice([0, 1, 1e-6, 1e6])
    extent = np.ptp(points[:, :1] if machine == "svr" else points, axis=0).max() or 1.0
    radial = (ExponentialKernel if seed % 11 == 2 else GaussianKernel)(width * extent)
    kernel = (LinearKernel(), PolynomialKernel(degree, offset), radial, radial)[random.integers(4)]
    fraction = float(random.choice([0, 1, *random.uniform(size=6) ** 2]))
    weights = "balanced" if seed % 3 == 1 else None
    return HardProblem(machine, layout, on_canvas, points, labels, kernel, C, fraction, weights)


def edited(problem, seed):
    """The problem as it might have been one gesture earlier."""
    random = np.random.default_rng([seed, 1])
    points, labels = problem.points.copy(), problem.labels.copy()
    row = random.integers(len(points))
    match random.integers(6):
        case 0:
            points[row] += 0.05 * np.ptp(points, axis=0) * random.normal(size=2)
        case 1:
            points, labels = np.delete(points, row, axis=0), np.delete(labels, row)
        case 2:
            points, labels = np.vstack([points.mean(axis=0), points]), np.append(1.0, labels)
        case 3:
            labels[row] *= -1
        case 4 if isinstance(problem.kernel, RadialKernel):
            return replace(problem, kernel=type(problem.kernel)(problem.kernel.sigma * 1.1))
        case _:
            factor = 2 ** random.normal()
            machine = {"hard": "soft", "soft": "hard"}.get(problem.machine) if row % 2 else None
            fraction = min(problem.fraction * factor, 1)
            return replace(
                problem, machine=machine or problem.machine, C=problem.C * factor, fraction=fraction
            )
    return replace(problem, points=points, labels=labels)


def _check_verdict(problem, fit):
    if fit.status == "ok":
        assert_optimal(fit)
    elif fit.status == "not_separable":
        assert_inseparable(fit)
    elif fit.status == "not_converged":
        assert not problem.on_canvas, "not_converged within the sliders' ranges"
    elif fit.status == "beyond_precision" and problem.on_canvas:
        radial, linear = (isinstance(fit.kernel, kind) for kind in (RadialKernel, LinearKernel))
        assert problem.machine == "hard" or not (radial or linear), "gave up needlessly"
        if linear:
            assert not widest_gap(fit.kernel, fit.points, fit.labels) > 1e-3, "gave up needlessly"
            assert problem.layout in ("touching", "clusters", "line"), "missed the hulls' overlap"


def check(seed):
    """The status of one problem's cold fit. Raises AssertionError on any fault."""
    problem = hard_problem(seed)
    cold = problem.fit()
    _check_verdict(problem, cold)
    warm = problem.fit(edited(problem, seed).fit())
    _check_verdict(problem, warm)
    assert warm.status == cold.status, f"{cold.status} cold, but {warm.status} from a start"
    if cold.status == "ok":
        unit = np.ptp(cold.t) or 1.0 if problem.machine == "svr" else 1.0
        limit = 1e-5
        difference = np.abs(warm.values - cold.values) / (unit + np.abs(cold.values))
        assert difference.max() <= limit, f"the start changed y by {difference.max():.2g}"
    return cold.status


def main(count, first=0):
    outcomes, slowest = Counter(), (0.0, first)
    for seed in range(first, first + count):
        began = time.process_time()
        try:
            outcome = str(check(seed))
        except Exception as error:
            outcome = "FAULT"
            problem = hard_problem(seed)
            print(
                seed,
                problem.machine,
                problem.layout,
                len(problem.points),
                problem.kernel,
                f"C={problem.C:.2g}",
                repr(error)[:150],
                flush=True,
            )
        outcomes["on the canvas" if seed % 2 == 0 else "extreme", outcome] += 1
        slowest = max(slowest, (time.process_time() - began, seed))
    for (place, outcome), times in sorted(outcomes.items()):
        print(f"{place:14} {outcome:17} {times:6,}")
    print("slowest: {:.1f} s with its checks, at seed {}".format(*slowest))
    return any(outcome == "FAULT" for _, outcome in outcomes)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
