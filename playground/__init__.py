"""Basis-function regression and kernel SVMs, as in Bishop's PRML. Importing this imports no Qt."""

from playground.models.gaussian_process import BasisKernel, fit_gp
from playground.models.kernels import (
    ExponentialKernel,
    GaussianKernel,
    LinearKernel,
    PolynomialKernel,
)
from playground.models.logistic import fit_logistic, fit_platt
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
from playground.models.relevance import fit_rvm, fit_rvm_classifier
from playground.models.status import Status
from playground.models.svm import fit_multiclass, fit_nu_svm, fit_parzen, fit_svm, fit_svr

__all__ = [
    "BasisKernel",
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
    "fit_gp",
    "fit_logistic",
    "fit_multiclass",
    "fit_nu_svm",
    "fit_parzen",
    "fit_platt",
    "fit_regression",
    "fit_rvm",
    "fit_rvm_classifier",
    "fit_svm",
    "fit_svr",
    "maximize_evidence",
    "run_lms",
]
