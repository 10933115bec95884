"""Checks of the callers' arguments."""

import numpy as np
from numpy.typing import ArrayLike

from playground.models.arrays import Floats, finite
from playground.models.status import Status
from playground.text import tr


def checked_points(points: ArrayLike, dimensions: int | None = None) -> Floats:
    array = finite("points", points)
    if array.shape == (0,):
        array = array.reshape(0, dimensions or 2)
    if array.ndim != 2 or array.shape[1] not in ((dimensions,) if dimensions else (1, 2)):
        raise ValueError(
            tr(
                "points must have the shape (N, {columns}), not {shape}.",
                columns=dimensions or 2,
                shape=array.shape,
            )
        )
    return array


def checked_axis(name: str, values: ArrayLike) -> Floats:
    array = finite(name, values)
    if array.ndim != 1:
        raise ValueError(
            tr("{name} must have the shape (N,), not {shape}.", name=name, shape=array.shape)
        )
    return array


def curve_inputs(x: ArrayLike) -> Floats:
    """A column of x, as kernels take it. A single number counts as one point."""
    return checked_axis("x", np.atleast_1d(finite("x", x)))[:, None]


def checked_curve(x: ArrayLike, t: ArrayLike) -> tuple[Floats, Floats]:
    """A column of x, and one target for each."""
    points, t = checked_axis("x", x)[:, None], finite("t", t)
    check_one_each("t", t.shape, len(points))
    return points, t


def checked_grid(points: Floats, xs: ArrayLike, ys: ArrayLike) -> tuple[Floats, Floats]:
    if points.shape[1] != 2:
        raise ValueError(tr("A grid needs a fit with two inputs."))
    return checked_axis("xs", xs), checked_axis("ys", ys)


def check_one_each(name: str, shape: tuple[int, ...], count: int) -> None:
    if shape != (count,):
        raise ValueError(
            tr(
                "{name} must hold one value for each point: the shape ({count},), not {shape}.",
                name=name,
                count=count,
                shape=shape,
            )
        )


def checked_labels(labels: ArrayLike, count: int | None = None) -> Floats:
    array = finite("labels", labels)
    check_one_each("labels", array.shape, array.size if count is None else count)
    if (np.abs(array) != 1).any():
        raise ValueError(tr("labels must be −1 or +1."))
    return array


def lacking(labels: Floats) -> Status | None:
    """Why these labels leave nothing to separate, if they do."""
    if not len(labels):
        return Status.EMPTY
    return Status.ONE_CLASS if abs(labels.sum()) == len(labels) else None
