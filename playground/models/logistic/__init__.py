"""Classes by the logistic sigmoid: of a fit of its own (§7.1.2), or of an SVM's y (7.43)."""

from playground.models.logistic.fit import LAMBDA_PARAMETER, MOST_POINTS, LogisticFit, fit_logistic
from playground.models.logistic.platt import fit_platt

__all__ = ["LAMBDA_PARAMETER", "MOST_POINTS", "LogisticFit", "fit_logistic", "fit_platt"]
