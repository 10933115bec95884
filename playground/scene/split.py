"""Holding out a seeded share of the points for testing."""

from typing import Annotated

import numpy as np
from numpy.typing import NDArray

from playground.models.arrays import Mask
from playground.models.parameters import Number, Settings
from playground.text import translatable

_PERCENT = Number(
    translatable("Held out (%)"),
    translatable(
        "This share of the points, and of each class, is chosen at random to be tested and not "
        "fitted. It replaces the points that were held out before."
    ),
    slider=(0, 90),
    limits=(0, 100),
    beyond=0,
)
_SEED = Number(
    translatable("Seed"),
    translatable("The same seed holds out the same points."),
    slider=(0, 2**31),
    scale="whole",
)


class Split(Settings, frozen=True):
    percent: Annotated[float, _PERCENT] = 0.0
    seed: Annotated[int, _SEED] = 0

    def applies(self, name: str) -> bool:
        return name == "percent" or self.percent > 0

    def held_out(self, strata: NDArray[np.integer]) -> Mask:
        """The nearest whole number of rows from each stratum, but never its last one.

        A larger share holds out the same rows and more.
        """
        held_out = np.zeros(len(strata), bool)
        if self.percent:
            order = np.random.default_rng(self.seed).permutation(len(strata))
            shuffled = strata[order]
            for stratum in np.flatnonzero(np.bincount(strata)):
                rows = order[shuffled == stratum]
                count = int(len(rows) * self.percent / 100 + 0.5)
                held_out[rows[: min(count, len(rows) - 1)]] = True
        return held_out
