"""Each side of each line, against its own textbook formula on random scenes."""

import math
from operator import itemgetter
from types import SimpleNamespace

import numpy as np
import pytest
from scipy.integrate import quad
from scipy.optimize import minimize
from scipy.special import expit
from scipy.stats import multivariate_normal, norm

from playground import (
    GaussianBasis,
    GaussianKernel,
    IdentityBasis,
    LinearKernel,
    PolynomialBasis,
    PolynomialKernel,
    SigmoidBasis,
    run_lms,
)
from playground.graphics.coordinates import Box
from playground.methods import Bayesian, CSvm, LeastSquares
from playground.panels.derivations import numerals
from tests.panels.derivations.lines import LINES, PANELS, worked_out, working
from tests.scenes import regression, svm

SEEDS = range(6)
ALPHA, BETA, LAM = 0.3, 12.0, 0.07


def design(basis, x):
    x = np.atleast_1d(x)[:, None]
    if basis.is_powers:
        return x ** np.arange(basis.size)
    a = (x - np.linspace(0, 1, basis.count)) / basis.width
    shapes = np.exp(-(a**2) / 2) if isinstance(basis, GaussianBasis) else expit(a)
    return np.hstack([np.ones_like(x), shapes])


def least_penalised(Phi, t, q):
    """w as the difference of two non-negative parts, which makes the lasso smooth."""
    size = Phi.shape[1]

    def total(parts):
        misses = t - Phi @ (parts[:size] - parts[size:])
        pull = Phi.T @ misses
        slopes = np.r_[-pull, pull] + LAM / 2 * q * parts ** (q - 1)
        return misses @ misses / 2 + LAM / 2 * (parts**q).sum(), slopes

    bounds, options = [(0, None)] * 2 * size, {"ftol": 0, "gtol": 1e-12}
    parts = minimize(total, np.zeros(2 * size), jac=True, bounds=bounds, options=options).x
    return parts[:size] - parts[size:]


def curve_case(line, seed):
    """A scene that suits the line, its options, and the symbols as the book defines them."""
    rng, number = np.random.default_rng(seed), int(line[2:])
    count = 5 if seed < 2 else int(rng.integers(9, 60))
    x = (np.arange(count) + rng.random(count)) / count
    T = np.sin(6 * x[:, None] + np.arange(3)) + 0.3 * rng.standard_normal((count, 3))
    bases = PolynomialBasis(2), GaussianBasis(3, 0.3, (0, 1)), SigmoidBasis(3, 0.15, (0, 1))
    basis = {1: IdentityBasis(), 4: bases[1], 5: bases[2], 6: bases[2]}.get(number, bases[seed % 3])
    Phi, several = design(basis, x), 31 <= number <= 35
    k = seed % 3 if several else 0
    t, q = T[:, k], (1, 3, 2)[seed % 3] if number in (24, 29, 30) else 2
    method, best = LeastSquares(basis), np.linalg.lstsq(Phi, t, rcond=None)[0]
    S = np.linalg.inv(ALPHA * np.eye(basis.size) + BETA * Phi.T @ Phi)
    if 24 <= number <= 30:
        method, best = LeastSquares(basis, LAM, q), least_penalised(Phi, t, q)
    elif number > 50:
        method, best = Bayesian(basis, ALPHA, BETA), BETA * S @ Phi.T @ t
    view = Box(-0.1, 1.1, -3, 3)
    workspace = regression(x, T if several else t, method=method, view=view, active=k)

    at, n, j = rng.random(), int(rng.integers(count)), int(rng.integers(1, basis.size))
    options = {"at": (at, 0), "point": n + 1, "weight": j, "steps": seed, "rate": 0.8}
    controls = PANELS["regression"].CHAPTER.statements[line].controls
    w, beta = best.copy(), count / np.square(t - Phi @ best).sum()
    if seed % 2 and "nudge" in controls:
        options["nudge"] = 0.3
        w[j] += 0.3 * np.ptp(t) / 2 / np.abs(Phi[:, j]).max()
    if seed % 2 and "precision" in controls:
        options["precision"], beta = 2.0, 2 * beta
    phi, r, W = design(basis, at)[0], t - Phi @ w, np.linalg.lstsq(Phi, T, rcond=None)[0]
    symbols = {"E": r @ r / 2, "least": np.square(t - Phi @ best).sum() / 2, "G": Phi.T @ Phi}
    return workspace, options, SimpleNamespace(**symbols, **locals())


def both(value):
    return [(value, value)]


def lms(s):
    eta, w = 0.8 / np.square(s.Phi).sum(axis=1).max(), np.zeros(s.basis.size)
    for step in range(s.seed + 1):
        n = run_lms(s.x, s.t, s.basis, eta, step, order="shuffled").next_row
        w = w + eta * (s.t[n] - w @ s.Phi[n]) * s.Phi[n]
    return both(w)


def total(s):
    def size(w):
        return LAM / 2 * (np.abs(w) ** s.q).sum()

    return [(s.least + size(s.best), s.E + size(s.w))]


def log_densities(s):
    return norm.logpdf(s.t, s.Phi @ s.w, s.beta**-0.5)


def joint_log_densities(s):
    misses = s.T - s.Phi @ s.W
    return multivariate_normal(np.zeros(3), np.square(misses).mean()).logpdf(misses)


def predictive(s):
    mean, doubt = s.phi @ s.w, s.phi @ s.S @ s.phi
    t = mean + math.sqrt(1 / BETA + doubt)
    averaged = quad(
        lambda y: norm.pdf(t, y, BETA**-0.5) * norm.pdf(y, mean, doubt**0.5), mean - 4, mean + 4
    )
    return [(averaged[0], norm.pdf(t, mean, math.sqrt(1 / BETA + doubt)))]


CURVE_SIDES = {
    **dict.fromkeys(["3.1", "3.2", "3.3", "3.9"], lambda s: both(s.w @ s.phi)),
    **dict.fromkeys(["3.4", "3.5", "3.6"], lambda s: both(s.phi[s.j])),
    "3.7": lambda s: both(s.t[s.n]),
    "3.8": lambda s: both(log_densities(s)[s.n]),
    **dict.fromkeys(["3.10", "3.11"], lambda s: both(log_densities(s).sum())),
    **dict.fromkeys(["3.12", "3.18", "3.26"], lambda s: both(s.E)),
    "3.13": lambda s: both(s.beta * s.r @ s.Phi),
    "3.14": lambda s: [(0 * s.w, s.t @ s.Phi - s.w @ s.G)],
    "3.15": lambda s: [(s.w, np.linalg.inv(s.G) @ s.Phi.T @ s.t)],
    "3.16": lambda s: both(s.Phi[s.n]),
    "3.17": lambda s: both(np.linalg.pinv(s.Phi)[:, s.n]),
    "3.19": lambda s: [(s.w[0], s.t.mean() - s.w[1:] @ s.Phi.mean(axis=0)[1:])],
    "3.20": lambda s: both(s.t.mean()) + both(s.Phi[:, s.j].mean()),
    "3.21": lambda s: [(1 / s.beta, np.square(s.r).mean())],
    **dict.fromkeys(["3.22", "3.23"], lms),
    **dict.fromkeys(["3.24", "3.27", "3.29"], total),
    "3.25": lambda s: both(s.w @ s.w / 2),
    "3.28": lambda s: [(s.w, np.linalg.inv(LAM * np.eye(len(s.w)) + s.G) @ s.Phi.T @ s.t)],
    "3.30": lambda s: [((np.abs([s.w, s.best]) ** s.q).sum(axis=1)), (s.E, s.least)],
    "3.31": lambda s: both(s.W.T @ s.phi),
    "3.32": lambda s: both(joint_log_densities(s)[s.n]),
    "3.33": lambda s: both(joint_log_densities(s).sum()),
    "3.34": lambda s: both(s.W),
    "3.35": lambda s: [(s.W[:, s.k], np.linalg.pinv(s.Phi) @ s.t)],
    "3.53": lambda s: both(s.w),
    "3.54": lambda s: both(np.linalg.inv(s.S)[:, s.j]),
    "3.58": predictive,
    "3.59": lambda s: both(1 / BETA + s.phi @ s.S @ s.phi),
}


def solved_dual(K, t, bounds):
    Q = np.outer(t, t) * K
    a = minimize(
        lambda a: (a @ Q @ a / 2 - a.sum(), Q @ a - 1),
        np.zeros(len(t)),
        jac=True,
        method="SLSQP",
        bounds=[(0, bound) for bound in bounds],
        constraints={"type": "eq", "fun": lambda a: a @ t, "jac": lambda a: t},
        options={"ftol": 1e-15, "maxiter": 2000},
    ).x
    free = (a > 1e-7) & (a < bounds - 1e-7)
    estimates, is_floor = t - K @ (a * t), (t > 0) == (a < 1e-7)
    middle = (estimates[is_floor].max() + estimates[~is_floor].min()) / 2
    return np.where(a > 1e-7, a, 0), estimates[free].mean() if free.any() else middle


def margin_case(line, seed):
    rng, is_soft = np.random.default_rng(seed), int(line[2:]) >= 20
    count = 5 if seed < 2 else int(rng.integers(9, 25))
    t = np.where(np.arange(count) % 3, 1.0, -1.0)
    X = rng.uniform(-1, 1, (count, 2)) + np.outer(t, (0.3 if is_soft else 1.2, 0.3)) + 0.2
    kind = seed % (2 if line == "7.8" else 3)
    kernel = (LinearKernel(), PolynomialKernel(2, 1), GaussianKernel(1.0))[kind]

    def gram(A, B):
        bells = np.exp(-np.square(A[:, None] - B).sum(axis=2) / 2)
        return (A @ B.T, (A @ B.T + 1) ** 2, bells)[kind]

    C, K = 2.0 if is_soft else math.inf, gram(X, X)
    method, prices = CSvm(kernel, C), np.full(count, C)
    if is_soft and seed >= 3:
        method = CSvm(kernel, C, class_weight="balanced")
        prices *= count / (2 * np.where(t > 0, (t > 0).sum(), (t < 0).sum()))
    best, best_b = solved_dual(K, t, prices)
    workspace = svm(X, t, method=method, view=Box(-3, 3, -3, 3))

    at, n = rng.uniform(-2, 2, 2), int(best.argmax() if line == "7.17" else rng.integers(count))
    options = {"at": tuple(at), "point": n + 1, "lam": 3.0}
    controls = PANELS["svm"].CHAPTER.statements[line].controls
    moves = {"scale": 0.8, "shift": 0.25, "raised": 0.4, "slack": 0.5}
    options |= {name: value for name, value in moves.items() if seed % 2 and name in controls}
    kappa, a = options.get("scale", 1), best.copy()
    a[n] += options.get("raised", 0) * best.max()
    b, k = kappa * (best_b + options.get("shift", 0)), gram(at[None], X)[0]
    heights, y = t * (kappa * K @ (best * t) + b), k @ (best * t) + best_b
    least = (best * t) @ K @ (best * t) / 2
    xi = options.get("slack", 1) * np.maximum(1 - heights, 0)
    symbols = {"half": kappa**2 * least, "length": kappa * math.sqrt(2 * least)}
    return workspace, options, SimpleNamespace(**symbols, **locals())


def expansion(s):
    x, y = s.X.T
    root = math.sqrt(2)
    phi = np.c_[x**0, root * x, root * y, x * x, root * x * y, y * y] if s.kind else s.X
    return [((s.best * s.t) @ phi, (s.a * s.t) @ phi)]


def dual(s):
    forces = s.a * s.t
    half = forces @ s.K @ forces / 2
    return [(half - s.a @ (s.t * (s.K @ forces + s.b) - 1), s.a.sum() - half)]


def relaxed(s):
    """The points with slack are listed first."""
    rows = np.argsort(s.xi < 1e-6, kind="stable")
    return [(s.heights[rows], 1 - s.xi[rows])]


def soft_lagrangian(s):
    paid, spared = s.prices @ s.xi, (s.prices - s.a) @ s.xi
    return [(s.best.sum() - s.least, s.half + paid - s.a @ (s.heights - 1 + s.xi) - spared)]


MARGIN_SIDES = {
    "7.1": lambda s: both(s.y),
    "7.2": lambda s: both(s.heights[s.n] / s.length),
    "7.3": lambda s: [((2 * s.least) ** -0.5, s.heights.min() / s.length)],
    "7.4": lambda s: [(s.heights.min(), 1)],
    "7.5": lambda s: [(s.heights, 1)],
    "7.6": lambda s: [(s.half, s.least), (s.heights.min(), 1)],
    "7.7": lambda s: both(s.half - s.a @ (s.heights - 1)),
    "7.8": expansion,
    "7.9": lambda s: [(0, s.a @ s.t)],
    "7.10": dual,
    **dict.fromkeys(["7.11", "7.14"], lambda s: [(s.a, 0)]),
    "7.12": lambda s: [(s.a @ s.t, 0)],
    "7.13": lambda s: [(s.y, s.k @ (s.a * s.t) + s.b)],
    "7.15": lambda s: [(s.heights - 1, 0)],
    "7.16": lambda s: [(s.a * (s.heights - 1), 0)],
    "7.17": lambda s: [(s.heights[s.n], 1)],
    "7.18": lambda s: [(s.b, s.best_b)],
    "7.19": lambda s: [(6 * s.least, 6 * s.half if s.heights.min() > 0.999 else math.inf)],
    "7.20": relaxed,
    "7.21": lambda s: [(s.best.sum() - s.least, s.prices @ s.xi + s.half)],
    "7.22": soft_lagrangian,
}
CASES = {"regression": (curve_case, CURVE_SIDES), "svm": (margin_case, MARGIN_SIDES)}


@pytest.mark.parametrize(("task", "line"), LINES)
def test_each_side_is_what_the_book_says(task, line):
    """Odd seeds also take the scene off its solution, where the line offers that."""
    case, sides = CASES[task]
    for seed in SEEDS:
        workspace, options, symbols = case(line, seed)
        comparisons = working(workspace, line, **options).comparisons
        for comparison, (left, right) in zip(comparisons, sides[line](symbols), strict=True):
            assert comparison.left == pytest.approx(left, rel=1e-5, abs=1e-5), seed
            assert comparison.right == pytest.approx(right, rel=1e-5, abs=1e-5), seed
            assert comparison.holds or seed % 2


# These write out an integral, a list or a table, and not a sum to work through.
NOT_ARITHMETIC = {"3.9", "3.16", "3.17", "7.3", "7.11", "7.14", "7.22"}


@pytest.mark.parametrize(
    ("task", "line"), [each for each in LINES if each[1] not in NOT_ARITHMETIC]
)
def test_what_is_written_in_numbers_works_out_to_a_side(monkeypatch, task, line):
    monkeypatch.setattr(
        numerals, "number", lambda value, digits=3: f"{value:.15g}".replace("-", "−")
    )
    monkeypatch.setattr(numerals, "MOST_COLUMNS", 8)
    for seed in SEEDS[:2]:
        workspace, options, _ = CASES[task][0](line, seed)
        comparisons, written = working(workspace, line, **options)
        sides = [
            np.exp(side) if each.in_logs else side
            for each in comparisons
            for side in (each.left, each.right)
        ]
        for each in comparisons:
            if each.parts:
                assert worked_out(each.parts)[0] == pytest.approx(each.right, rel=1e-5, abs=1e-5)
        members = [member for row in written for member in worked_out(row)]
        assert members
        for member in members:
            # A line about one column, one point or a difference is written out whole.
            column = itemgetter((slice(None), options.get("weight")))
            whole = {"3.54": column, "7.6": np.min, "7.15": lambda heights: heights - 1}
            value = whole.get(line, np.asarray)(member)
            alike = [side for side in sides if np.shape(side) == value.shape]
            assert any(np.allclose(value, side, 1e-5, 1e-5) for side in alike), (seed, value)
