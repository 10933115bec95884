"""Regression beside the faster of scikit-learn and scikit-learn-intelex.

python -m tests.benchmarks.regression [N ...]

Every timing is a cold fit and the curve at 500 places, the basis functions included.
"""

import sys
import time
import warnings
from collections.abc import Iterator

import numpy as np
from sklearn import linear_model
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import FunctionTransformer, PolynomialFeatures, SplineTransformer

from playground.models.regression import (
    GaussianBasis,
    PolynomialBasis,
    SigmoidBasis,
    SplineBasis,
    fit_bayesian,
    fit_regression,
)
from tests.benchmarks.timing import Result, median_seconds, table

try:
    from sklearnex import linear_model as intelex
except ImportError:
    intelex = None

SIZES = (20, 200, 2_000, 20_000, 100_000)
LASSO_SECONDS = 1.0
GRID = np.linspace(0, 1, 500)
BASES = {
    "degree 3": PolynomialBasis(3),
    "degree 9": PolynomialBasis(9),
    "9 Gaussians": GaussianBasis(9, 0.125, (0, 1)),
    "40 Gaussians": GaussianBasis(40, 0.025, (0, 1)),
    "cubic spline": SplineBasis(8, 3, (0, 1)),
}
ILL_CONDITIONED = {
    "degree 9": PolynomialBasis(9),
    "degree 15": PolynomialBasis(15),
    "25 wide Gaussians": GaussianBasis(25, 0.2, (0, 1)),
    "25 wide sigmoids": SigmoidBasis(25, 0.1, (0, 1)),
}


def sample(size):
    random = np.random.default_rng(size)
    x = random.random(size)
    return x, np.sin(2 * np.pi * x) + 0.3 * random.normal(size=size)


def peers(name, **settings):
    """The estimator of that name from each library that has one."""
    libraries = [library for library in (linear_model, intelex) if hasattr(library, name)]
    kinds = dict.fromkeys(getattr(library, name) for library in libraries)
    return [kind(fit_intercept=False, **settings) for kind in kinds]


def transformer(basis):
    if isinstance(basis, PolynomialBasis):
        return PolynomialFeatures(basis.degree)
    if isinstance(basis, SplineBasis):
        knots = basis.landmarks()[:, None]
        return SplineTransformer(degree=basis.degree, knots=knots, extrapolation="linear")
    return FunctionTransformer(basis.design)


def peer_seconds(x, t, basis, estimators, **asked):
    def seconds(estimator):
        def work():
            pipeline = make_pipeline(transformer(basis), estimator)
            return pipeline.fit(x[:, None], t).predict(GRID[:, None], **asked)

        work()
        return median_seconds(work, budget=0.15)

    return min(seconds(estimator) for estimator in estimators)


def our_seconds(work):
    work()
    return median_seconds(work, budget=0.15)


def least_squares(x, t, name, basis, lam):
    ours = our_seconds(lambda: fit_regression(x, t, basis, lam).predict(GRID))
    estimators = peers("Ridge", alpha=lam) if lam else peers("LinearRegression")
    case = f"{name}, {'ridge' if lam else 'least squares'}"
    peer = peer_seconds(x, t, basis, estimators)
    return Result("Least squares or ridge, and the curve", len(x), case, ours, peer)


def bayesian(x, t, name, basis):
    def work():
        fit = fit_bayesian(x, t, basis, 2.0, 11.0)
        return fit.predict(GRID), fit.variance(GRID)

    # One iteration from the same α and β is the least work that the peer can be asked for.
    estimators = peers("BayesianRidge", max_iter=1, lambda_init=2.0, alpha_init=11.0)
    peer = peer_seconds(x, t, basis, estimators, return_std=True)
    return Result("Bayesian fit, and the band", len(x), name, our_seconds(work), peer)


def lasso_seconds(x, t, basis, lam, objective, estimator):
    """The time of the peer's shortest run that reaches the objective, and whether one did."""
    for sweeps in 10 * 2 ** np.arange(25):
        began = time.perf_counter()
        design = basis.design(x)
        weights = estimator.set_params(max_iter=int(sweeps)).fit(design, t).coef_
        estimator.predict(basis.design(GRID))
        seconds = time.perf_counter() - began
        reached = np.square(t - design @ weights).sum() / 2 + lam / 2 * np.abs(weights).sum()
        if reached <= objective * (1 + 1e-6):
            return seconds, True
        if seconds > LASSO_SECONDS / 2:
            break
    return seconds, False


def lasso(x, t, name, basis):
    lam = 1e-5 * len(x)
    ours = our_seconds(lambda: fit_regression(x, t, basis, lam, q=1).predict(GRID))
    objective = fit_regression(x, t, basis, lam, q=1).objective
    # Sweeps over the Gram matrix are the peer's fastest form.
    estimators = peers("Lasso", alpha=lam / (2 * len(x)), tol=0, precompute=True)
    runs = [lasso_seconds(x, t, basis, lam, objective, estimator) for estimator in estimators]
    peer, reached = min(runs, key=lambda run: (not run[1], run[0]))
    case = name if reached else f"{name}; the peer was stopped short"
    return Result("Lasso, to the same objective", len(x), case, ours, peer)


def run(sizes=SIZES) -> Iterator[Result]:
    for size in sizes:
        x, t = sample(size)
        with warnings.catch_warnings(action="ignore"):
            results = [
                least_squares(x, t, name, basis, lam)
                for name, basis in BASES.items()
                for lam in (0.0, 1e-3)
            ]
            results += [bayesian(x, t, name, basis) for name, basis in BASES.items()]
            results += [lasso(x, t, name, basis) for name, basis in ILL_CONDITIONED.items()]
        yield from results


if __name__ == "__main__":
    print(table(run([int(size) for size in sys.argv[1:]] or SIZES)))
