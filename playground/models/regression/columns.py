"""Φ's columns as vectors with one coordinate for each point (§3.1.1, §3.1.2).

Each function takes a solved fit of one output, and reuses its factorisation.
"""

import math
from dataclasses import dataclass

import numpy as np

from playground.models.arrays import Floats, Indices
from playground.models.regression.curve import Curve
from playground.models.regression.features import blocks, combine, rows_of
from playground.models.regression.fit import RegressionFit
from playground.models.runtime import numerical


@numerical
def dot_columns(fit: Curve, vectors: Floats) -> Floats:
    """Φᵀ · vectors, without ever holding the whole of Φ."""
    parts = blocks(len(fit.x), fit.basis.size)
    return np.asarray(sum(rows_of(fit.basis, fit.x[part]) @ vectors[part] for part in parts))


@numerical
def column_means(fit: Curve) -> Floats:
    """φ̄ⱼ (3.20)."""
    first_row = fit._design.columns[0]
    return np.asarray(first_row / first_row[0])


@numerical
def singular_values(fit: Curve) -> Floats:
    """Φ's singular values, largest first. Repeated points' exact zeros are left out."""
    return fit._design.spectrum.values


@numerical
def pseudo_inverse(fit: RegressionFit, rows: Indices) -> Floats:
    """The columns of Φ† (3.17) that belong to the points in `rows`."""
    design = fit._design
    features = rows_of(design.features, fit.x[rows])
    if design.stand_in or not fit.underdetermined:
        # Each column is the fit to a target of 1 at its own point, and 0 at the others.
        targets = np.linalg.solve(design.triangle[:, : fit.rank].T, features[: fit.rank])
        return design.least_squares(np.asarray(targets, float))[0]
    assert design.spectrum.directions is not None
    scaled = (design.spectrum.directions / design.spectrum.values)[:, : fit.rank]
    return np.asarray(scaled @ (scaled.T @ features))


@numerical
def curve_with(fit: Curve, weights: Floats, x: Floats) -> Floats:
    """y(x, w) for any weights. Near the fit's own, where the terms may cancel, it starts there."""
    change = weights - fit.weights
    if np.abs(change).max() < np.abs(weights).max():
        return fit.predict(x) + combine(fit.basis, x, change)
    return combine(fit.basis, x, weights)


@dataclass(frozen=True, eq=False)
class Projection:
    """Coordinates along three perpendicular unit vectors, whose span holds φ₀, y and t.

    The first is along φ₀; the second lies in S too, unless S is a line; t − y is along the third.
    """

    t: Floats
    y: Floats
    # One row for each of Φ's columns. Beyond rank 2, only φ₀ lies wholly in the picture.
    columns: Floats
    # The points' own axes, as rows, when there are at most three.
    axes: Floats
    # Φᵀt and Φᵀ(t − y).
    with_targets: Floats
    with_residuals: Floats


@numerical
def project(fit: RegressionFit) -> Projection:
    """The picture of Figure 3.2 for an unpenalised fit."""
    count, y = len(fit.x), fit.values
    sideways = y - y.mean()
    if fit.rank <= 2 or np.abs(sideways).max() <= 1e-9 * np.abs(fit.t).max():
        most_varied = np.hypot.reduce(fit._design.columns[1:], axis=0, initial=0).argmax()
        sideways = combine(fit.basis, fit.x, np.eye(fit.basis.size)[most_varied])
    order = [0, 2, 1] if fit.rank == 1 else [0, 1, 2]
    units, triangle = np.linalg.qr(np.array([np.ones(count), sideways, fit.residuals])[order].T)
    frame = np.zeros((count, 3))
    frame[:, order[:count]] = units * np.where(triangle.diagonal() < 0, -1, 1)
    if count == 3 and fit.rank == 2:
        # Up is where the middle point rises, so t passes through the plane and nothing flips.
        frame[:, 2] *= math.copysign(1, frame[np.argsort(fit.x)[1], 2])
    products = dot_columns(fit, np.column_stack([frame, fit.t, fit.residuals]))
    axes = frame if count <= 3 else np.empty((0, 3))
    return Projection(fit.t @ frame, y @ frame, products[:, :3], axes, *products[:, 3:].T)
