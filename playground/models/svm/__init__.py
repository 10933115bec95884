"""Support vector machines (PRML §7.1)."""

from playground.models.svm.kernels import (
    KERNELS,
    GaussianKernel,
    Kernel,
    LinearKernel,
    PolynomialKernel,
)
from playground.models.svm.settings import (
    C_PARAMETER,
    EPSILON_PARAMETER,
    FINITE_C_PARAMETER,
    NU_PARAMETER,
    STRATEGY_PARAMETER,
)

__all__ = [
    "C_PARAMETER",
    "EPSILON_PARAMETER",
    "FINITE_C_PARAMETER",
    "KERNELS",
    "NU_PARAMETER",
    "STRATEGY_PARAMETER",
    "GaussianKernel",
    "Kernel",
    "LinearKernel",
    "PolynomialKernel",
]
