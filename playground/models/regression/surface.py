"""The error as a function of two of the weights: a bowl, a trough or a plain."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from playground.models.arrays import Floats
from playground.models.regression.curve import Curve
from playground.models.regression.design import Design
from playground.models.runtime import numerical

# Slopes this far below the columns' own size are rounding.
_FLAT = 1e-12


@dataclass(frozen=True, eq=False)
class ErrorSurface:
    """E(w) = floor + ½‖slopes · (w − centre)‖², for a pair of weights w."""

    # A lowest place; in a trough, the one nearest to the fit's own weights.
    centre: Floats
    # One row for each direction in which the error rises: two, one or none.
    slopes: Floats
    floor: float

    def rise(self, w: ArrayLike) -> Floats:
        """E(w) − floor, for one pair or for rows of pairs."""
        offsets = np.asarray(w, float) - self.centre
        return np.asarray(np.square(offsets @ self.slopes.T).sum(axis=-1) / 2)


@numerical
def error_surface(
    fit: Curve, pair: tuple[int, int], minimise: bool, decay: ArrayLike = 0.0
) -> ErrorSurface:
    """E_D + ½ Σ decayⱼwⱼ² of a one-output fit, with the other weights as fitted or minimised."""
    design, chosen = fit._design, list(pair)
    roots = np.sqrt(np.broadcast_to(decay, design.size))
    # From the fit's own coefficients, as a polynomial's weights would cancel.
    misses = design.targets[:, 0] - design.triangle @ fit._coefficients
    columns, unexplained = design.columns, float(design.unexplained[0])
    if roots.any():
        columns = np.vstack([columns, np.diag(roots)])
        misses = np.concatenate([misses, -roots * fit.weights])
    elif minimise and design.rank == design.size:
        return _profile(design, chosen)
    norms = np.hypot.reduce(columns, axis=0, initial=1e-300)
    units = columns / norms
    own = units[:, chosen]
    if minimise:
        others, values, _ = np.linalg.svd(np.delete(units, chosen, axis=1), full_matrices=False)
        others = others[:, values > _FLAT]
        own, misses = own - others @ (others.T @ own), misses - others @ (others.T @ misses)
    left, values, right = np.linalg.svd(own, full_matrices=False)
    rising = values > _FLAT
    slopes, along = values[rising, None] * right[rising] * norms[chosen], misses @ left[:, rising]
    step = np.linalg.solve(slopes, along) if rising.sum() == 2 else np.linalg.pinv(slopes) @ along
    floor = (np.square(misses - left[:, rising] @ along).sum() + unexplained) / 2
    return ErrorSurface(fit.weights[chosen] + step, slopes, float(floor))


def _profile(design: Design, chosen: list[int]) -> ErrorSurface:
    """At full rank, from two rows of Φ†, which keep their digits where Φ's columns do not."""
    to_weights = design.stand_in.to_weights() if design.stand_in else np.eye(design.size)
    rows = np.linalg.solve(design.triangle.T, to_weights[chosen].T)
    slopes = np.linalg.inv(np.linalg.qr(rows, mode="r")).T
    return ErrorSurface(design.targets[:, 0] @ rows, slopes, float(design.unexplained[0]) / 2)
