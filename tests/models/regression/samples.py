"""Points and bases that the regression tests share."""

import numpy as np

from playground.models.regression import BASES

BISHOP_X = np.arange(10) / 9
BISHOP_T = np.array(
    [0.349486, 0.830839, 1.007332, 0.971507, 0.133066]  # noqa: RUF005
    + [0.166823, -0.848307, -0.445686, -0.563567, 0.261502]
)
EVERY_BASIS = [kind() for kind in BASES]
GRID = np.linspace(-0.1, 1.1, 25)


def sine(count, seed=0):
    random = np.random.default_rng(seed)
    x = random.random(count)
    return x, np.sin(2 * np.pi * x) + 0.3 * random.normal(size=count)


def years(count=30):
    x, t = sine(count)
    return 1990 + 30 * x, t


def kind(value):
    """A test id."""
    return value.kind() if hasattr(value, "kind") else None
