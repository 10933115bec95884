"""Kernels k(x, x′) (§6.2), and their sums Σ βₙ k(x, xₙ)."""

from playground.models.kernels.definitions import (
    KERNEL_PARAMETER,
    KERNELS,
    BaseKernel,
    ExponentialKernel,
    GaussianKernel,
    Kernel,
    LinearKernel,
    PolynomialKernel,
    RadialKernel,
    check_kernel,
)

__all__ = [
    "KERNELS",
    "KERNEL_PARAMETER",
    "BaseKernel",
    "ExponentialKernel",
    "GaussianKernel",
    "Kernel",
    "LinearKernel",
    "PolynomialKernel",
    "RadialKernel",
    "check_kernel",
]
