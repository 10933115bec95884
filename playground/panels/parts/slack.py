"""Slack on the canvas (Figure 7.3): a stroke from each margin error to its own margin."""

import numpy as np

from playground.graphics.contours import Contours
from playground.graphics.marks import Line, segments
from playground.graphics.thinning import evenly
from playground.graphics.viewport import Viewport
from playground.models.arrays import Floats
from playground.models.kernels import LinearKernel
from playground.models.svm import SvmFit
from playground.models.svm.teaching.conditions import margin_errors
from playground.text import tr

_MOST_STROKES = 150
_CELL_PIXELS = 7


def _nearest_on(line: Floats, points: Floats) -> Floats:
    """The nearest place on a polyline to each point; NaN if the line is empty."""
    starts, pieces = line[:-1] @ (1, 1j), np.diff(line, axis=0) @ (1, 1j)
    real = np.abs(pieces) > 0
    if not real.any():
        return np.full(points.shape, np.nan)
    starts, pieces, places = starts[real], pieces[real], (points @ (1, 1j))[:, None]
    feet = starts + pieces * np.clip(((places - starts) * (1 / pieces)).real, 0, 1)
    nearest = feet[np.arange(len(points)), np.abs(feet - places).argmin(axis=1)]
    return np.column_stack([nearest.real, nearest.imag])


def slack_strokes(fit: SvmFit, viewport: Viewport) -> Line:
    errors = margin_errors(fit)
    rows = errors[evenly(len(errors), _MOST_STROKES)]
    points, labels = fit.points[rows], fit.labels[rows]
    ends = np.full(points.shape, np.nan)
    if isinstance(fit.kernel, LinearKernel) and fit.weights is not None:
        ends = points + np.outer(labels * fit.slack[rows], fit.weights * fit.margin**2)
    elif len(rows):
        xs, ys = viewport.grid(_CELL_PIXELS)
        contours = Contours(xs, ys, fit.decision_grid(xs, ys))
        for sign in (-1, 1):
            ends[labels == sign] = _nearest_on(contours.lines([sign]), points[labels == sign])
    label = tr("slack ξₙ")
    if len(rows) < len(errors):
        label = tr("slack ξₙ ({shown} of {n})", shown=len(rows), n=f"{len(errors):,}")
    width = 2.0 if len(rows) <= 30 else 1.0
    return Line(segments(points, ends), "warn", width, label=label if len(rows) else "")
