"""Linear basis function models (§3.1, §3.3, §3.5)."""

from playground.models.regression.bases import (
    BASES,
    Basis,
    GaussianBasis,
    IdentityBasis,
    PolynomialBasis,
    SigmoidBasis,
    SplineBasis,
    TanhBasis,
)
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
    "GaussianBasis",
    "IdentityBasis",
    "PolynomialBasis",
    "SigmoidBasis",
    "SplineBasis",
    "TanhBasis",
]
