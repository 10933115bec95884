"""Bayesian linear regression (§3.3), with α and β from the evidence (§3.5) until they are set."""

import dataclasses
from typing import Annotated, Self

from msgspec.structs import replace

from playground.graphics.coordinates import Scaling
from playground.methods.base.regression import NOISE_PARAMETER, BasisMethod
from playground.models.arrays import Floats
from playground.models.regression import ALPHA_PARAMETER, BayesianFit, fit_bayesian
from playground.models.regression.evidence import usable_precisions
from playground.text import number, translatable

_ALPHA = dataclasses.replace(ALPHA_PARAMETER, optional=True)


class Bayesian(BasisMethod[BayesianFit], frozen=True, tag="bayesian"):
    title = translatable("Bayesian")
    function = fit_bayesian
    reported = ("weights", "rms", "log_evidence", "gamma", "covariance")

    alpha: Annotated[float | None, _ALPHA] = None
    beta: Annotated[float | None, NOISE_PARAMETER] = None

    def fit(self, inputs: Floats, targets: Floats, start: object = None) -> BayesianFit:
        precisions = usable_precisions(inputs, targets, self.basis, self.alpha, self.beta)
        return fit_bayesian(inputs, targets, self.basis, *precisions)

    def settled(self, fit: BayesianFit) -> Self:
        return replace(super().settled(fit), alpha=fit.alpha, beta=fit.beta)

    @property
    def is_linear(self) -> bool:
        return True

    def facts(self, fit: BayesianFit, scaling: Scaling) -> list[str]:
        found = (("α", self.alpha, fit.alpha), ("β", self.beta, fit.beta))
        return [f"{name} = {number(value)}" for name, given, value in found if given is None]
