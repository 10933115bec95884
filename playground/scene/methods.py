"""The ways of fitting that a workspace can choose, each with its settings."""

from typing import Annotated, Any

import numpy as np

from playground.models import regression, svm
from playground.models.arrays import Floats, Indices
from playground.models.parameters import Settings, Variant
from playground.models.svm.settings import KERNEL_PARAMETER
from playground.text import translatable

BASIS = Variant(
    translatable("Basis"), translatable("The functions φⱼ that are added up."), regression.BASES
)
_Basis = Annotated[regression.Basis, BASIS]
_Kernel = Annotated[svm.Kernel, KERNEL_PARAMETER]
_Strategy = Annotated[str, svm.STRATEGY_PARAMETER]


def _earlier(start: object, *kinds: type) -> Any:
    return start if isinstance(start, kinds) else None


class LeastSquares(Settings, frozen=True, tag_field="kind", tag="least_squares"):
    title = translatable("Least squares")

    basis: _Basis = regression.PolynomialBasis(degree=3)
    lam: Annotated[float, regression.LAMBDA_PARAMETER] = 0.0
    q: Annotated[float, regression.Q_PARAMETER] = 2.0
    penalize_bias: Annotated[bool, regression.PENALIZE_BIAS_PARAMETER] = True

    def applies(self, name: str) -> bool:
        return self.lam > 0 or name not in ("q", "penalize_bias")

    def fit(self, x: Floats, t: Floats, start: object = None) -> regression.RegressionFit:
        start = _earlier(start, regression.RegressionFit)
        return regression.fit_regression(
            x, t, self.basis, self.lam, self.q, self.penalize_bias, start=start
        )


class Bayesian(Settings, frozen=True, tag_field="kind", tag="bayesian"):
    title = translatable("Bayesian")

    basis: _Basis = regression.PolynomialBasis(degree=3)
    alpha: Annotated[float, regression.ALPHA_PARAMETER] = 5e-3
    beta: Annotated[float, regression.BETA_PARAMETER] = 25.0

    def fit(self, x: Floats, t: Floats, start: object = None) -> regression.BayesianFit:
        return regression.fit_bayesian(x, t, self.basis, self.alpha, self.beta)


class SupportVectorRegression(Settings, frozen=True, tag_field="kind", tag="svr"):
    title = translatable("Support vector regression")

    kernel: _Kernel = svm.GaussianKernel(sigma=0.15)
    C: Annotated[float, svm.FINITE_C_PARAMETER] = 10.0
    epsilon: Annotated[float, svm.EPSILON_PARAMETER] = 0.15

    def fit(self, x: Floats, t: Floats, start: object = None) -> svm.SvrFit:
        start = _earlier(start, svm.SvrFit)
        return svm.fit_svr(x, t, self.kernel, self.C, self.epsilon, start=start)


def _signs(classes: Indices) -> Floats | None:
    """±1, with −1 for the class that comes first; None where there are more than two classes."""
    present = np.flatnonzero(np.bincount(classes))
    if len(present) > 2:
        return None
    return np.where(classes == (present[0] if len(present) == 2 else 0), -1.0, 1.0)


class CSvm(Settings, frozen=True, tag_field="kind", tag="c_svm"):
    title = translatable("Maximum margin (C)")

    kernel: _Kernel = svm.GaussianKernel(sigma=0.8)
    C: Annotated[float, svm.C_PARAMETER] = 10.0
    strategy: _Strategy = "one_vs_one"

    def fit(self, inputs: Floats, classes: Indices, start: object = None) -> "SvmResult":
        earlier = _earlier(start, svm.SvmFit, svm.MulticlassFit)
        if (labels := _signs(classes)) is not None:
            return svm.fit_svm(inputs, labels, self.kernel, self.C, start=earlier)
        return svm.fit_multiclass(
            inputs, classes, self.kernel, C=self.C, strategy=self.strategy, start=earlier
        )


class NuSvm(Settings, frozen=True, tag_field="kind", tag="nu_svm"):
    title = translatable("ν-SVM")

    kernel: _Kernel = svm.GaussianKernel(sigma=0.8)
    nu: Annotated[float, svm.NU_PARAMETER] = 0.3
    strategy: _Strategy = "one_vs_one"

    def fit(self, inputs: Floats, classes: Indices, start: object = None) -> "SvmResult":
        earlier = _earlier(start, svm.SvmFit, svm.MulticlassFit)
        if (labels := _signs(classes)) is not None:
            return svm.fit_nu_svm(inputs, labels, self.kernel, self.nu, start=earlier)
        return svm.fit_multiclass(
            inputs, classes, self.kernel, nu=self.nu, strategy=self.strategy, start=earlier
        )


RegressionMethod = LeastSquares | Bayesian | SupportVectorRegression
SvmMethod = CSvm | NuSvm
RegressionResult = regression.RegressionFit | regression.BayesianFit | svm.SvrFit
SvmResult = svm.SvmFit | svm.MulticlassFit
