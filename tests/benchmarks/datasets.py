"""Seeded data of any size for the SVM benchmarks, with standardised inputs.

The real tables come with scikit-learn, or from the public folder if it is there. Where one has
too few rows, rows are drawn again and blurred by a twentieth of a standard deviation.
"""

from functools import cache
from pathlib import Path

import numpy as np
from sklearn import datasets
from sklearn.decomposition import PCA

_PUBLIC = Path(__file__).resolve().parents[3] / "shared" / "data"
_PUBLIC_TABLES = {"diamonds": "diamonds-part.csv", "ripley": "ripley-test.csv"}
PUBLIC = tuple(name for name, file in _PUBLIC_TABLES.items() if (_PUBLIC / file).exists())


def _standardised(values):
    return (values - values.mean(axis=0)) / values.std(axis=0)


def _drawn(inputs, outputs, count, random):
    rows = np.resize(random.permutation(len(inputs)), count)
    blur = 0.05 * random.normal(size=(count, inputs.shape[1])) * (count > len(inputs))
    return _standardised(inputs)[rows] + blur, outputs[rows]


def _seed(random):
    return int(random.integers(2**31))


def _moons(count, random):
    return datasets.make_moons(count, noise=0.3, random_state=_seed(random))


def _circles(count, random):
    return datasets.make_circles(count, noise=0.15, factor=0.5, random_state=_seed(random))


def _blobs(count, random, classes=2):
    labels = np.arange(count) % classes
    turns = 2 * np.pi * labels / classes + 0.5
    centres = 0.6 * classes * np.column_stack([np.cos(turns), np.sin(turns)])
    return centres + random.normal(size=(count, 2)), labels


def _spirals(count, random):
    labels = np.arange(count) % 2
    along = np.sqrt(random.uniform(0.02, 1, count))
    turns = 3 * np.pi * along + np.pi * labels
    arms = along[:, None] * np.column_stack([np.cos(turns), np.sin(turns)])
    return arms + 0.06 * random.normal(size=(count, 2)), labels


@cache
def _table(name):
    if name in _PUBLIC_TABLES:
        cells = np.loadtxt(_PUBLIC / _PUBLIC_TABLES[name], str, delimiter=",", skiprows=1)
        return cells[:, :2].astype(float), np.unique(cells[:, 2], return_inverse=True)[1]
    if name == "cancer":  # mean radius and texture of cell nuclei
        inputs, labels = datasets.load_breast_cancer(return_X_y=True)
        return inputs[:, :2], labels
    if name == "wine":  # alcohol and flavanoids
        inputs, labels = datasets.load_wine(return_X_y=True)
        return inputs[:, [0, 6]], labels
    if name == "digits":  # odd against even, on two principal components
        inputs, digits = datasets.load_digits(return_X_y=True)
        return PCA(2, svd_solver="full").fit_transform(inputs), digits % 2
    if name == "photo":  # the lower half of a picture against the upper, by colour: many ties
        pixels = datasets.load_sample_image("china.jpg").astype(float)
        lower = np.repeat(np.arange(len(pixels)) > len(pixels) / 2, pixels.shape[1])
        red, _, blue = pixels.reshape(-1, 3).T
        return np.column_stack([red + blue, red - blue]), lower.astype(int)
    inputs, progress = datasets.load_diabetes(return_X_y=True)  # against the body mass index
    return inputs[:, 2:3], progress


_SHAPES = {"moons": _moons, "circles": _circles, "blobs": _blobs, "spirals": _spirals}
TWO_CLASSES = ("moons", "cancer", "spirals", "photo", "blobs", "digits", "circles", *PUBLIC)
SEVERAL_CLASSES = ("wine", "five blobs")
CURVES = ("sine", "diabetes", "step")


def classes(name, count, seed=0):
    """Points, and labels 0, 1, …"""
    random = np.random.default_rng(seed)
    if name == "five blobs":
        points, labels = _blobs(count, random, 5)
    elif name in _SHAPES:
        points, labels = _SHAPES[name](count, random)
    else:
        points, labels = _drawn(*_table(name), count, random)
    return _standardised(points), labels


def whole_table(name):
    points, labels = _table(name)
    return _standardised(points), labels


def curve(name, count, seed=0):
    """Inputs and targets."""
    random = np.random.default_rng(seed)
    if name == "diabetes":
        inputs, t = _drawn(*_table(name), count, random)
        x = inputs[:, 0]
    else:
        x = random.uniform(size=count)
        t = np.sin(2 * np.pi * x) if name == "sine" else np.sign(x - 0.5)
        t += 0.25 * random.normal(size=count)
    return _standardised(x), _standardised(t)
