"""Linear basis function models (§3.1, §3.3, §3.5)."""

from playground.models.regression.bases import (
    BASES,
    Basis,
    CustomBasis,
    GaussianBasis,
    IdentityBasis,
    PolynomialBasis,
    SigmoidBasis,
    SplineBasis,
    TanhBasis,
)
from playground.models.regression.bayesian import BayesianFit, fit_bayesian
from playground.models.regression.curve import predict_path
from playground.models.regression.declarations import (
    ALPHA_PARAMETER,
    BETA_PARAMETER,
    ETA_PARAMETER,
    LAMBDA_PARAMETER,
    ORDER_PARAMETER,
    PENALIZE_BIAS_PARAMETER,
    Q_PARAMETER,
    STEPS_PARAMETER,
)
from playground.models.regression.evidence import EvidenceMaximum, maximize_evidence
from playground.models.regression.fit import RegressionFit, fit_regression, penalty_path
from playground.models.regression.lms import LmsRun, run_lms

__all__ = [
    "ALPHA_PARAMETER",
    "BASES",
    "BETA_PARAMETER",
    "ETA_PARAMETER",
    "LAMBDA_PARAMETER",
    "ORDER_PARAMETER",
    "PENALIZE_BIAS_PARAMETER",
    "Q_PARAMETER",
    "STEPS_PARAMETER",
    "Basis",
    "BayesianFit",
    "CustomBasis",
    "EvidenceMaximum",
    "GaussianBasis",
    "IdentityBasis",
    "LmsRun",
    "PolynomialBasis",
    "RegressionFit",
    "SigmoidBasis",
    "SplineBasis",
    "TanhBasis",
    "fit_bayesian",
    "fit_regression",
    "maximize_evidence",
    "penalty_path",
    "predict_path",
    "run_lms",
]
