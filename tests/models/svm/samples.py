"""Data and settings that the SVM tests share."""

import numpy as np
import pytest
from scipy.spatial.distance import cdist
from sklearn.datasets import make_moons

from playground.models.kernels import (
    ExponentialKernel,
    GaussianKernel,
    LinearKernel,
    PolynomialKernel,
)

KERNELS = [LinearKernel(), PolynomialKernel(3), GaussianKernel(0.5), GaussianKernel(0.15)]
KERNELS.append(ExponentialKernel(0.8))
every_kernel = pytest.mark.parametrize("kernel", KERNELS, ids=repr)


def moons(count, noise=0.3, seed=0):
    points, labels = make_moons(count, noise=noise, random_state=seed)
    return points, 2.0 * labels - 1


def wave(count, seed=0):
    random = np.random.default_rng(seed)
    x = random.uniform(-1, 1, count)
    return x, np.sin(3 * x) + 0.2 * random.normal(size=count)


def libsvm_settings(kernel):
    if isinstance(kernel, GaussianKernel):
        return {"kernel": "rbf", "gamma": 0.5 / kernel.sigma**2}
    if isinstance(kernel, ExponentialKernel):
        return {"kernel": lambda a, b: np.exp(-cdist(a, b) / kernel.sigma)}
    if isinstance(kernel, PolynomialKernel):
        return {"kernel": "poly", "degree": kernel.degree, "gamma": 1.0, "coef0": kernel.offset}
    return {"kernel": "linear"}


def grid_points(xs, ys):
    return np.column_stack([axis.ravel() for axis in np.meshgrid(xs, ys)])
