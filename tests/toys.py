"""Methods that the product does not have. The classifier is the documentation's worked example."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

import numpy as np

from playground.graphics.figures import Equation
from playground.methods import RegressionMethod
from playground.models.regression import LAMBDA_PARAMETER, STEPS_PARAMETER
from playground.models.status import Status

_PAGE = (Path(__file__).parents[1] / "docs" / "adding-a-method.md").read_text("utf-8")
exec(re.search(r"```python\n(.*?)```", _PAGE, re.S)[1])


@dataclass(frozen=True, eq=False)
class LevelFit:
    status: Status
    level: float
    values: np.ndarray
    log_evidence: float = -7.0

    def predict(self, x):
        return np.full(len(x), self.level)

    def variance(self, x):
        return 1 + np.square(x)


def fit_level(x, t, lam, steps):
    level = t.sum() / (len(t) + lam * steps) if len(t) else np.nan
    return LevelFit(Status.OK if len(t) else Status.EMPTY, level, np.full(len(t), level))


class Level(RegressionMethod[LevelFit], frozen=True, tag="level"):
    title = "Level"
    function = fit_level
    most_points = 50
    switches = ("band",)
    reported = ("level",)

    lam: Annotated[float, LAMBDA_PARAMETER] = 0.0
    # Both names are taken already, by least squares and by LMS.
    steps: Annotated[int, STEPS_PARAMETER] = 1

    def fit(self, inputs, targets, start=None):
        return fit_level(inputs, targets, self.lam, self.steps)

    def equations(self):
        return [Equation("y(x)=c")]


TOYS = [globals()["NearestMean"], Level]
