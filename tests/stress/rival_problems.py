"""The SVM's degenerate and extreme problems, given to logistic regression, the RVM and the GP.

python -m tests.stress.rival_problems COUNT [FIRST]
"""

import sys
import time
from collections import Counter

import numpy as np
from scipy.special import expit

import playground as pp
from playground.models.kernels import RadialKernel
from tests.stress.svm_problems import edited, hard_problem


def _logistic(problem, seed):
    lam = 0 if problem.machine == "hard" else np.clip(0.5 / problem.C, 1e-30, 1e30)
    other = edited(problem, seed)
    start = pp.fit_logistic(other.points, other.labels, other.kernel, 0.05)
    arguments = problem.points, problem.labels, problem.kernel, lam
    fit, warm = pp.fit_logistic(*arguments), pp.fit_logistic(*arguments, start)
    assert fit.status == warm.status, f"{fit.status} cold, but {warm.status} from a start"
    if fit.status == "ok":
        assert np.allclose(fit.values, warm.values, 1e-5, 1e-5), "the start changed y"
        slopes = fit.labels * expit(-fit.labels * fit.values)
        assert abs(slopes.sum()) <= 1e-6 * np.abs(slopes).sum(), "b is not stationary"
        assert fit.objective <= len(slopes) * np.log(2) * (1 + 1e-9), "worse than y = 0"
    return fit, lam > 0


def _relevance(problem, seed):
    if seed % 4 < 2:
        fit = pp.fit_rvm(*problem.points.T, problem.kernel)
    else:
        fit = pp.fit_rvm_classifier(problem.points, problem.labels, problem.kernel)
    if fit.status == "ok":
        again = fit.after(fit.steps)
        assert abs(again.log_evidence - fit.log_evidence) < 1e-3, "the evidence is rounding"
    # For classes (7.101) is itself approximate, and a step that it favours may lose evidence.
    if fit.status == "ok" and seed % 4 < 2:
        empty = fit.after(0)
        for row in range(-1, min(len(fit.points), 40)):
            s, q, alpha = fit.factors(row)
            best = np.log(s / q**2) + q**2 / s - 1 if q**2 > s > 0 else 0
            gain = (best - q**2 / (alpha + s) + np.log1p(s / alpha)) / 2
            # The search passes over a function that lies within 1e-5 of the span of those kept.
            is_resolved = s / fit.beta > 2e-10 * empty.factors(row)[0] / empty.beta
            # Far outside the sliders' ranges, rounding can hide a smaller gain from the search.
            assert gain < (0.01 if problem.on_canvas else 0.1) or not is_resolved, (
                f"a step would gain {gain:.2g}"
            )
    return fit, fit.status != "too_many_points"


def _process(problem, seed):
    x, t = problem.points.T
    fit = pp.fit_gp(x, t, problem.kernel)
    if fit.status == "ok":
        places = np.linspace(x.min() - np.ptp(x), x.max() + np.ptp(x), 50)
        assert (fit.variance(places) >= 1 / fit.beta).all(), "less than the noise"
        assert np.isfinite(fit.draw(places, np.ones((50, 1)))).all(), "no draws"
        assert np.linalg.norm(t - fit.values) <= np.linalg.norm(t) * (1 + 1e-6), "worse than y = 0"
    # The prior has no offset, so one that dwarfs the targets' spread takes up their digits.
    return fit, np.ptp(t) > 1e-4 * np.abs(t).max()


MODELS = {"logistic": _logistic, "rvm": _relevance, "gp": _process}


def check(model, seed):
    """The fit's status. Raises AssertionError on any fault."""
    problem = hard_problem(seed)
    with np.errstate(all="ignore"):
        fit, is_usual = MODELS[model](problem, seed)
    is_tame = isinstance(problem.kernel, RadialKernel | pp.LinearKernel)
    assert fit.status == "ok" or not (problem.on_canvas and is_tame and is_usual), "gave up"
    assert fit.status != "ok" or np.isfinite(fit.values).all()
    return fit.status


def main(count, first=0):
    outcomes, slowest = Counter(), (0.0, "", first)
    for seed in range(first, first + count):
        for model in MODELS:
            began = time.process_time()
            try:
                outcome = str(check(model, seed))
            except Exception as error:
                outcome, problem = "FAULT", hard_problem(seed)
                sizes = problem.layout, len(problem.points), problem.kernel
                print(model, seed, *sizes, repr(error)[:150], flush=True)
            outcomes[model, "extreme" if seed % 2 else "on the canvas", outcome] += 1
            slowest = max(slowest, (time.process_time() - began, model, seed))
    for key, times in sorted(outcomes.items()):
        print("{:9} {:14} {:17}".format(*key), f"{times:6,}")
    print("slowest: {:.1f} s with its checks, {} at seed {}".format(*slowest))
    return any(key[2] == "FAULT" for key in outcomes)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
