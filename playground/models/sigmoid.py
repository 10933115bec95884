"""The logistic sigmoid (4.59) and its error function (7.48), without overflow."""

import numpy as np

from playground.models.arrays import Floats


def sigmoid(a: Floats) -> Floats:
    """Exact to the last digits in the lower tail too, down to 1e-304."""
    shares: Floats = 1 / (1 + np.exp(np.minimum(-a, 700.0)))
    return shares


def logistic_error(heights: Floats) -> float:
    """Σ ln(1 + exp(−z))."""
    return float((np.log1p(np.exp(-np.abs(heights))) - np.minimum(heights, 0)).sum())
