"""Logistic regression, the Gaussian process and the RVM, from a moved point to the new picture.

    python -m tests.benchmarks.rivals [SIZE ...]

The picture is a 256×256 field, or a curve and its band at 500 places. Each peer refits.
"""

import sys
import warnings

import numpy as np
from fastrvm import RVC, RVR
from msgspec.structs import astuple
from sklearn.gaussian_process import GaussianProcessRegressor, kernels
from sklearn.kernel_approximation import Nystroem
from sklearn.linear_model import LogisticRegression
from sklearn.metrics.pairwise import rbf_kernel

import playground as pp
from tests.benchmarks import datasets
from tests.benchmarks.timing import Result, median_seconds, table

SIZES = (20, 200, 2000)
AXIS, PLACES = np.linspace(-3, 3, 256), np.linspace(-2, 2, 500)
FIELD = np.stack(np.meshgrid(AXIS, AXIS), axis=2).reshape(-1, 2)
# The ends of the slider for σ, and two places between, on standardised inputs.
WIDTHS = (0.08, 0.3, 1.0, 8.0)


def _moved(points):
    moved = points.copy()
    moved[0] += 0.03
    return moved


def _name(kernel):
    return ", ".join([kernel.kind(), *(f"{value:g}" for value in astuple(kernel)[:1])])


def _peer_logistic(points, labels, kernel, lam):
    """scikit-learn has no kernel form. With all the points, Nyström's features are exact."""
    model = LogisticRegression(C=1 / (2 * lam), max_iter=1000)
    if kernel.features(points[:0]) is not None:
        return model.fit(kernel.features(points), labels).decision_function(kernel.features(FIELD))
    features = Nystroem(gamma=0.5 / kernel.sigma**2, n_components=len(points))
    model.fit(features.fit_transform(points), labels)
    # Folding the weights in first spares the peer a product for each place.
    heights = features.normalization_.T @ model.coef_[0]
    parts = np.array_split(FIELD, 64)
    return [
        rbf_kernel(part, features.components_, gamma=features.gamma) @ heights for part in parts
    ]


def logistic(size):
    explicit = [pp.LinearKernel(), pp.PolynomialKernel(3)]
    for n, kernel in enumerate([*explicit, *map(pp.GaussianKernel, WIDTHS)]):
        for data, lam in (("moons", 5e-4), ("cancer", 0.05), ("spirals", 5))[n % 2 :: 2]:
            points, classes = datasets.classes(data, size)
            labels = 2.0 * classes - 1
            start = pp.fit_logistic(_moved(points), labels, kernel, lam)
            arguments = points, labels, kernel, lam
            yield _compared(
                "Logistic regression",
                size,
                f"{data}, {_name(kernel)}, λ = {lam:g}",
                lambda a=arguments, s=start: pp.fit_logistic(*a, s).decision_grid(AXIS, AXIS),
                lambda a=arguments: _peer_logistic(*a),
            )


def _band(fit):
    assert fit.status == "ok"
    return fit.predict(PLACES), fit.variance(PLACES)


def _peer_process(x, t, kernel, optimizer):
    model = GaussianProcessRegressor(kernel, optimizer=optimizer).fit(x[:, None], t)
    return model.predict(PLACES[:, None], return_std=True)


def process(size):
    pairs = [(pp.GaussianKernel(sigma), kernels.RBF(sigma, "fixed")) for sigma in WIDTHS]
    pairs.append((pp.ExponentialKernel(1), kernels.Matern(1, "fixed", nu=0.5)))
    pairs.append((pp.PolynomialKernel(3), kernels.DotProduct(1, "fixed") ** 3))
    for n, (ours, theirs) in enumerate(pairs):
        data = datasets.CURVES[n % 3]
        x, t = datasets.curve(data, size)
        whole = kernels.ConstantKernel() * theirs + kernels.WhiteKernel(0.1)
        for work, given, optimizer in (
            ("Gaussian process", (1, 10), None),
            ("Gaussian process, θ and β by the evidence", (), "fmin_l_bfgs_b"),
        ):
            yield _compared(
                work,
                size,
                f"{data}, {_name(ours)}",
                lambda a=(x, t, ours, *given): _band(pp.fit_gp(*a)),
                lambda a=(x, t, whole, optimizer): _peer_process(*a),
            )


def _peer_rvm(kind, inputs, targets, sigma):
    model = kind(gamma=0.5 / sigma**2, fit_intercept=True)
    model.fit(inputs.reshape(len(inputs), -1), targets)
    if not np.sum(model.n_relevance_):
        return None  # it cannot predict from the bias alone
    return model.predict(PLACES[:, None]) if kind is RVR else model.decision_function(FIELD)


def relevance(size):
    for n, sigma in enumerate(WIDTHS):
        kernel = pp.GaussianKernel(sigma)
        for data in datasets.CURVES:
            x, t = datasets.curve(data, size)
            yield _compared(
                "RVM, regression",
                size,
                f"{data}, σ = {sigma:g}",
                lambda a=(x, t, kernel): _band(pp.fit_rvm(*a)),
                lambda a=(x, t, sigma): _peer_rvm(RVR, *a),
            )
        # At the narrowest σ the peer takes minutes for 2,000 points.
        if n or size < 1000:
            data = datasets.TWO_CLASSES[n]
            points, classes = datasets.classes(data, size)
            arguments = points, 2.0 * classes - 1
            yield _compared(
                "RVM, classes",
                size,
                f"{data}, σ = {sigma:g}",
                lambda a=(*arguments, kernel): pp.fit_rvm_classifier(*a).decision_grid(AXIS, AXIS),
                lambda a=(*arguments, sigma): _peer_rvm(RVC, *a),
            )


def _compared(work, size, case, ours, peer):
    with warnings.catch_warnings(action="ignore"):
        return Result(work, size, case, median_seconds(ours), median_seconds(peer))


def run(sizes=SIZES):
    for size in sizes:
        for part in (logistic, process, relevance):
            yield from part(size)


if __name__ == "__main__":
    print(table(run([int(size) for size in sys.argv[1:]] or SIZES)))
