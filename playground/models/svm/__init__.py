"""Support vector machines (PRML §7.1)."""

from playground.models.svm.classifier import SvmFit, fit_nu_svm, fit_svm, largest_nu
from playground.models.svm.kernels import (
    KERNELS,
    GaussianKernel,
    Kernel,
    LinearKernel,
    PolynomialKernel,
)
from playground.models.svm.multiclass import fit_multiclass
from playground.models.svm.parzen import ParzenFit, fit_parzen
from playground.models.svm.settings import (
    C_PARAMETER,
    EPSILON_PARAMETER,
    FINITE_C_PARAMETER,
    NU_PARAMETER,
)
from playground.models.svm.svr import SvrFit, fit_svr

__all__ = [
    "C_PARAMETER",
    "EPSILON_PARAMETER",
    "FINITE_C_PARAMETER",
    "KERNELS",
    "NU_PARAMETER",
    "GaussianKernel",
    "Kernel",
    "LinearKernel",
    "ParzenFit",
    "PolynomialKernel",
    "SvmFit",
    "SvrFit",
    "fit_multiclass",
    "fit_nu_svm",
    "fit_parzen",
    "fit_svm",
    "fit_svr",
    "largest_nu",
]
