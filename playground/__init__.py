"""Basis-function regression and kernel SVMs, as in Bishop's PRML. Importing this imports no Qt."""

from playground.models.kernels import (
    ExponentialKernel,
    GaussianKernel,
    LinearKernel,
    PolynomialKernel,
)
from playground.models.multiclass import combine_classifiers
from playground.models.regression import (
    CustomBasis,
    GaussianBasis,
    IdentityBasis,
    PolynomialBasis,
    SigmoidBasis,
    SplineBasis,
    TanhBasis,
    fit_bayesian,
    fit_regression,
    maximize_evidence,
    run_lms,
)
from playground.models.status import Status
from playground.models.svm import fit_multiclass, fit_nu_svm, fit_parzen, fit_svm, fit_svr

__all__ = [
    "CustomBasis",
    "ExponentialKernel",
    "GaussianBasis",
    "GaussianKernel",
    "IdentityBasis",
    "LinearKernel",
    "PolynomialBasis",
    "PolynomialKernel",
    "SigmoidBasis",
    "SplineBasis",
    "Status",
    "TanhBasis",
    "combine_classifiers",
    "fit_bayesian",
    "fit_multiclass",
    "fit_nu_svm",
    "fit_parzen",
    "fit_regression",
    "fit_svm",
    "fit_svr",
    "maximize_evidence",
    "run_lms",
]
