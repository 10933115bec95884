"""The relevance vector machine (§7.2)."""

from playground.models.relevance.fit import (
    BIAS,
    MOST_POINTS,
    RelevanceFit,
    RvmClassifierFit,
    RvmFit,
    fit_rvm,
    fit_rvm_classifier,
)
from playground.models.relevance.sequential import MOST_KEPT

__all__ = [
    "BIAS",
    "MOST_KEPT",
    "MOST_POINTS",
    "RelevanceFit",
    "RvmClassifierFit",
    "RvmFit",
    "fit_rvm",
    "fit_rvm_classifier",
]
