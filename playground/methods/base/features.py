"""The functions that a fit's weights multiply, written so that others can predict with them."""

import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import product
from typing import NamedTuple

import numpy as np

from playground.graphics.coordinates import Scaling
from playground.models.arrays import Floats


class Feature(NamedTuple):
    name: str
    # Plain arithmetic, in which {0} and {1} stand for the inputs as the model sees them.
    formula: str
    # A monomial is `factor` times the inputs to these powers.
    powers: tuple[int, ...] | None = None
    factor: float = 1.0

    @classmethod
    def monomial(cls, name: str, powers: tuple[int, ...], factor: float = 1.0) -> "Feature":
        parts = [repr(factor)] if factor != 1 else []
        parts += [f"{{{axis}}}" + f"^{p}" * (p > 1) for axis, p in enumerate(powers) if p]
        return cls(name, "*".join(parts) or "1", powers, factor)

    def written(self, scaling: Scaling, inputs: int) -> str:
        """The formula in the data's own x, or x1 and x2."""
        names = ["x"] if inputs == 1 else ["x1", "x2"]
        if scaling.standardizes:
            named = zip(names, scaling.shift, scaling.scale, strict=False)
            names = [f"(({name} - {shift!r})/{scale!r})" for name, shift, scale in named]
        return self.formula.format(*names).replace("- -", "+ ")


def is_polynomial(features: Sequence[Feature]) -> bool:
    return bool(features) and all(feature.powers is not None for feature in features)


@lru_cache(maxsize=8)
@np.errstate(all="ignore")
def _expansion(features: tuple[Feature, ...], scaling: Scaling) -> tuple[list[Feature], Floats]:
    """By the binomial theorem, each feature (a column) as a sum of monomials (the rows) of x."""
    given = np.array([feature.powers for feature in features])
    degree = int(given.sum(axis=1).max())
    every = product(range(degree, -1, -1), repeat=given.shape[1])
    terms = sorted((powers for powers in every if sum(powers) <= degree), key=sum)
    matrix = np.array([[feature.factor for feature in features]])
    for p, k, shift, scale in zip(given.T, np.transpose(terms), *scaling.pairs, strict=False):
        k = k[:, None]
        ways = np.vectorize(math.comb, otypes=[float])(p, k)
        matrix = matrix * ways * (-shift / scale) ** np.maximum(p - k, 0) * (1 / scale) ** k
    return [Feature.monomial("", powers) for powers in terms], matrix


@np.errstate(all="ignore")
def in_data_units(
    features: Sequence[Feature], weights: Floats, scaling: Scaling
) -> tuple[list[Feature], Floats] | None:
    """The same polynomial in the data's own inputs, constant first; None if it is in them."""
    if not (scaling.standardizes and is_polynomial(features)):
        return None
    terms, matrix = _expansion(tuple(features), scaling)
    return terms, matrix @ weights
