"""Support vector machines (PRML §7.1)."""

from playground.models.svm.classifier import SvmFit, fit_nu_svm, fit_svm, largest_nu
from playground.models.svm.multiclass import fit_multiclass
from playground.models.svm.settings import (
    C_PARAMETER,
    EPSILON_PARAMETER,
    FINITE_C_PARAMETER,
    NU_PARAMETER,
)
from playground.models.svm.svr import SvrFit, fit_svr
from playground.models.svm.teaching.parzen import ParzenFit, fit_parzen

__all__ = [
    "C_PARAMETER",
    "EPSILON_PARAMETER",
    "FINITE_C_PARAMETER",
    "NU_PARAMETER",
    "ParzenFit",
    "SvmFit",
    "SvrFit",
    "fit_multiclass",
    "fit_nu_svm",
    "fit_parzen",
    "fit_svm",
    "fit_svr",
    "largest_nu",
]
