"""Support vector machines for several classes (§7.1.3)."""

from dataclasses import dataclass

from numpy.typing import ArrayLike

from playground.models.arrays import Floats
from playground.models.class_weights import ClassWeight
from playground.models.kernels import BaseKernel, check_kernel
from playground.models.multiclass import MulticlassFit, combine_classifiers
from playground.models.svm.classifier import SvmFit, fit_nu_svm, fit_svm
from playground.models.svm.settings import C_PARAMETER, NU_PARAMETER
from playground.text import tr


@dataclass(frozen=True)
class _TwoClassSvm:
    """Equal for equal settings, so that a machine whose points have not moved is kept."""

    kernel: BaseKernel
    C: float
    nu: float | None

    def __call__(
        self, points: Floats, labels: Floats, start: object, weights: Floats | None = None
    ) -> SvmFit:
        if self.nu is None:
            return fit_svm(points, labels, self.kernel, self.C, start, sample_weight=weights)
        return fit_nu_svm(points, labels, self.kernel, self.nu, start)


def fit_multiclass(
    points: ArrayLike,
    labels: ArrayLike,
    kernel: BaseKernel,
    C: float = 1.0,
    nu: float | None = None,
    strategy: str = "one_vs_one",
    start: object = None,
    *,
    class_weight: ClassWeight = None,
) -> MulticlassFit[SvmFit]:
    """Machines for up to six classes: ν-SVMs if `nu` is given, and otherwise with the bound C."""
    check_kernel(kernel)
    C_PARAMETER.checked("C", C)
    if nu is not None:
        NU_PARAMETER.checked("nu", nu)
        if class_weight not in (None, "none"):
            raise ValueError(tr("class_weight multiplies C, so it cannot be given with nu."))
    fit_two = _TwoClassSvm(kernel, C, nu)
    return combine_classifiers(points, labels, fit_two, strategy, start, class_weight=class_weight)
