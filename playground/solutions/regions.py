"""Regions, margins and boundaries, of one two-class machine or of several together."""

import math
from collections.abc import Iterator, Sequence
from functools import reduce
from typing import Any

import numpy as np

from playground.graphics.contours import Contours
from playground.graphics.coordinates import Box
from playground.graphics.marks import Area, Image, Line, Mark, joined
from playground.graphics.viewport import Viewport
from playground.models.arrays import Floats, Indices, Mask
from playground.models.fits import Classifier, Probabilistic, decision_grid
from playground.models.multiclass import MulticlassFit
from playground.models.sigmoid import sigmoid
from playground.scene.shown import SvmShown
from playground.text import tr

_REGION_OPACITY = 0.13


def _cells_box(viewport: Viewport) -> Box:
    """The cells of an image are centred on the places of the grid."""
    xs, ys = viewport.grid()
    return viewport.box.stretched((1 + 1 / len(xs), 1 + 1 / len(ys)), viewport.box.centre)


def probability_marks(log_odds: Floats, colours: Sequence[str], viewport: Viewport) -> list[Mark]:
    """From the log odds of t = +1 on the viewport's grid."""
    levels = Contours(*viewport.grid(), log_odds).lines([-math.log(9), math.log(9)])
    return [
        Image(sigmoid(log_odds), _cells_box(viewport), (colours[0], colours[1]), smooth=True),
        Line(levels, "ink", 1.2, "dotted", 0.7, "p = 0.1, 0.9"),
    ]


def machine_marks(
    fit: Classifier, colours: Sequence[str], viewport: Viewport, shown: SvmShown
) -> list[Mark]:
    """One machine's regions, margins and boundary. `colours` are those of t = −1 and t = +1."""
    xs, ys = viewport.grid()
    field = decision_grid(fit, xs, ys)
    contours = Contours(xs, ys, field)
    marks: list[Mark] = []
    if shown.regions and isinstance(fit, Probabilistic):
        marks += probability_marks(field, colours, viewport)
    elif shown.regions:
        negative, positive = colours
        inside = contours.region(0, np.inf)
        everywhere = np.column_stack([xs[[0, -1, -1, 0]], ys[[0, 0, -1, -1]]])
        marks.append(Area(joined([everywhere, inside]), negative, _REGION_OPACITY))
        marks.append(Area(inside, positive, _REGION_OPACITY))
    if shown.margins:
        marks.append(Line(contours.lines([-1, 1]), "ink", 1.4, "dashed", 0.7, "y(x) = ±1"))
    return [*marks, Line(contours.lines([0]), "ink", 2.4, label="y(x) = 0")]


def election_marks(fit: MulticlassFit[Any], viewport: Viewport, shown: SvmShown) -> list[Mark]:
    xs, ys = viewport.grid()
    regions = fit.regions(xs, ys)
    winner = np.asarray(fit.classes)[regions.winner]
    marks: list[Mark] = []
    if shown.regions:
        cells = np.where(regions.ambiguous, -1.0, winner)
        marks.append(Image(cells, _cells_box(viewport), "classes", smooth=True))
        if regions.ambiguous.any():
            marks.append(Area(np.empty((0, 2)), "ink", 0.18, tr("no clear winner")))
    if shown.margins:
        # Thin dashes can do with every other line of the grid.
        across, up = (np.r_[: len(axis) - 1 : 2, len(axis) - 1] for axis in (xs, ys))
        leads = _leads(fit, [field[up][:, across] for field in regions.fields])
        clear = (Contours(xs[across], ys[up], lead) for lead in leads)
        margins = joined(contours.lines([1]) for contours in clear)
        marks.append(Line(margins, "ink", 1.0, "dashed", 0.6, "y(x) = ±1"))
    return [*marks, Line(borders(fit, xs, ys, regions.fields), "ink", 2.2, label="y(x) = 0")]


def _leads(fit: MulticlassFit[Any], fields: Sequence[Floats]) -> Iterator[Floats]:
    """For each class, the least y in its favour among the machines that were trained on it."""
    for k in range(len(fit.classes)):
        favours = (
            field if machine.positive == k else -field
            for machine, field in zip(fit.machines, fields, strict=True)
            if machine.negative is None or k in (machine.negative, machine.positive)
        )
        yield reduce(np.minimum, favours)


def _interpolated(xs: Floats, ys: Floats, fields: Sequence[Floats], xy: Floats) -> Floats:
    """A row for each place, and a column for each field."""
    across = np.interp(xy[:, 0], xs, np.arange(len(xs)))
    up = np.interp(xy[:, 1], ys, np.arange(len(ys)))
    left, low = np.minimum(across.astype(int), len(xs) - 2), np.minimum(up.astype(int), len(ys) - 2)
    u, v = across - left, up - low
    corners = low * len(xs) + left + np.array([[0], [1], [len(xs)], [len(xs) + 1]])
    shares = np.array([(1 - u) * (1 - v), u * (1 - v), (1 - u) * v, u * v])
    return np.column_stack([(field.take(corners) * shares).sum(axis=0) for field in fields])


def _outright_winners(fit: MulticlassFit[Any], is_positive: Mask) -> Indices:
    """For each row of the machines' answers, the one class with most votes, or else −1."""
    votes = np.zeros((len(fit.classes), len(is_positive)), np.int8)
    for machine, answers in zip(fit.machines, is_positive.T, strict=True):
        votes[machine.positive] += answers
        if machine.negative is not None:
            votes[machine.negative] += ~answers
    is_alone = (votes == votes.max(axis=0)).sum(axis=0) == 1
    return np.where(is_alone, votes.argmax(axis=0), -1)


def borders(fit: MulticlassFit[Any], xs: Floats, ys: Floats, fields: Sequence[Floats]) -> Floats:
    """Those parts of the machines' boundaries across which the outcome changes."""
    lines = [Contours(xs, ys, field).lines([0]) for field in fields]
    xy, owners = np.vstack(lines), np.repeat(np.arange(len(lines)), list(map(len, lines)))
    values = _interpolated(xs, ys, fields, np.nan_to_num(xy))
    values[np.arange(len(xy)), owners] = 0
    values[np.isnan(xy[:, 0])] = np.nan

    # A vertex wherever another boundary crosses, so that the borders meet and end there.
    steps, crossers = np.nonzero(values[:-1] * values[1:] < 0)
    before, after = values[steps, crossers], values[steps + 1, crossers]
    places: Floats = np.sort(np.r_[: len(xy), steps + before / (before - after)])
    steps, table = places.astype(int), np.hstack([xy, values])
    vertices, cuts = table[steps], np.flatnonzero(places > steps)
    strides = table[steps[cuts] + 1] - vertices[cuts]
    vertices[cuts] += (places - steps)[cuts, None] * strides

    answers = vertices[:-1, 2:] + vertices[1:, 2:] > 0
    flipped = answers.copy()
    flipped[np.arange(len(answers)), owners[steps[:-1]]] = True
    decides = _outright_winners(fit, answers) != _outright_winners(fit, flipped)
    decides &= ~np.isnan(vertices[:-1, 0] + vertices[1:, 0])
    runs = np.flatnonzero(np.diff(decides, prepend=False, append=False)).reshape(-1, 2)
    return joined(vertices[first : last + 1, :2] for first, last in runs)
