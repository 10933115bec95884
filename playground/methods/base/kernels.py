"""What the methods with a kernel share."""

import math
from typing import Annotated

import numpy as np

from playground.methods.base.classifier import C, ClassifierMethod
from playground.methods.base.features import Feature
from playground.methods.base.regression import R, RegressionMethod
from playground.methods.base.verdict import Remedy, Verdict, plain_reason, too_many
from playground.models.arrays import Floats
from playground.models.fits import Biased
from playground.models.kernels import (
    KERNEL_PARAMETER,
    GaussianKernel,
    Kernel,
    PolynomialKernel,
    RadialKernel,
)
from playground.models.status import Status
from playground.text import tr


def use_gaussian_kernel() -> Remedy:
    return Remedy("gaussian", tr("Use the Gaussian kernel"), ("method", "kernel"), GaussianKernel)


def widen(kernel: RadialKernel) -> Remedy:
    return Remedy("widen", tr("Widen the kernel"), ("method", "kernel", "sigma"), 4 * kernel.sigma)


def _verdict(status: Status, kernel: Kernel) -> Verdict:
    if status == Status.TOO_MANY_POINTS:
        return too_many(kernel.most_points, use_gaussian_kernel())
    is_polynomial = isinstance(kernel, PolynomialKernel)
    return Verdict(plain_reason(status), [use_gaussian_kernel()] if is_polynomial else [])


class KernelClassifier(ClassifierMethod[C], frozen=True):
    kernel: Annotated[Kernel, KERNEL_PARAMETER] = GaussianKernel(sigma=0.8)

    def needs_standardizing(self, inputs: Floats) -> bool:
        return super().needs_standardizing(inputs) or self.kernel.is_strained_by(inputs)

    def verdict(self, status: Status, targets: Floats) -> Verdict:
        return _verdict(status, self.kernel)


class FeatureSpaceClassifier(KernelClassifier[C], frozen=True):
    """y = wᵀφ(x) + b (7.1), with φ the kernel's features."""

    def features(self) -> list[Feature]:
        terms = zip(self.kernel.feature_names(2), self.kernel.terms(2).items(), strict=True)
        own = [
            Feature.monomial(name, powers, math.sqrt(square)) for name, (powers, square) in terms
        ]
        return [*own, Feature.monomial("b", (0, 0))] if own else []

    def weights(self, fit: C) -> Floats:
        assert isinstance(fit, Biased)
        return np.vstack([super().weights(fit), [fit.bias]])


class KernelRegression(RegressionMethod[R], frozen=True):
    switches = ("band",)

    kernel: Annotated[Kernel, KERNEL_PARAMETER] = GaussianKernel(sigma=0.15)

    def needs_standardizing(self, inputs: Floats) -> bool:
        return super().needs_standardizing(inputs) or self.kernel.is_strained_by(inputs)

    @property
    def is_scale_free(self) -> bool:
        return isinstance(self.kernel, RadialKernel)

    def verdict(self, status: Status, targets: Floats) -> Verdict:
        return _verdict(status, self.kernel)
