"""How much a point's error counts, by its class."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from playground.models.arrays import Floats, finite
from playground.models.inputs import check_one_each
from playground.models.parameters import Choice
from playground.text import tr, translatable

ClassWeight = str | Mapping[Any, float] | None

CLASS_WEIGHT_PARAMETER = Choice(
    translatable("Class weights"),
    translatable(
        "Balanced multiplies a point's C by N / (K Nₖ), so that a rare class counts as much as a "
        "common one."
    ),
    {"none": translatable("None"), "balanced": translatable("Balanced")},
)
_LIMITS = 1e-9, 1e9


def balanced(labels: NDArray[Any]) -> Floats:
    """N / (K Nₖ) for each point: every class then weighs N / K in all."""
    _, classes, sizes = np.unique(labels, return_inverse=True, return_counts=True)
    return len(labels) / (len(sizes) * sizes[classes])


def point_weights(labels: NDArray[Any], class_weight: ClassWeight) -> Floats | None:
    """Each point's weight, or None for no weights. A class that a mapping leaves out has 1."""
    if not isinstance(class_weight, Mapping):
        kind = "none" if class_weight is None else class_weight
        is_balanced = CLASS_WEIGHT_PARAMETER.checked("class_weight", kind) == "balanced"
        return balanced(labels) if is_balanced else None
    given = checked_weights("class_weight", list(class_weight.values()), len(class_weight))
    weights = np.ones(len(labels))
    for label, weight in zip(class_weight, given, strict=True):
        if not (members := labels == label).any():
            raise ValueError(tr("class_weight names {label}, which no point has.", label=label))
        weights[members] = weight
    return weights


def checked_weights(name: str, weights: ArrayLike, count: int) -> Floats:
    array = finite(name, weights)
    check_one_each(name, array.shape, count)
    if ((array < _LIMITS[0]) | (array > _LIMITS[1])).any():
        raise ValueError(tr("{name} must hold numbers from 1e-9 to 1e9.", name=name))
    return array
