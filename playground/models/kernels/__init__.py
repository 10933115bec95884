"""Kernels k(x, x′) (§6.2), and their sums Σ βₙ k(x, xₙ)."""

from playground.models.kernels.definitions import (
    KERNEL_PARAMETER,
    KERNELS,
    GaussianKernel,
    Kernel,
    LinearKernel,
    PolynomialKernel,
)

__all__ = [
    "KERNELS",
    "KERNEL_PARAMETER",
    "GaussianKernel",
    "Kernel",
    "LinearKernel",
    "PolynomialKernel",
]
