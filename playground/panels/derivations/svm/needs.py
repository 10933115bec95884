"""What a line of §7.1 can need of the scene, and the click that provides it."""

import math
from functools import partial

from playground.methods import CSvm
from playground.models.kernels import (
    GaussianKernel,
    Kernel,
    LinearKernel,
    PolynomialKernel,
    RadialKernel,
)
from playground.models.status import Status
from playground.models.svm import SvmFit
from playground.panels import needs
from playground.panels.context import SvmContext
from playground.panels.needs import unmet
from playground.scene import edits
from playground.scene.notices import Action, Notice, setting
from playground.scene.scene import SvmWorkspace
from playground.text import tr

_SOFT_C = 1.0


def _with_bound(workspace: SvmWorkspace, C: float) -> SvmWorkspace:
    return edits.set_value(edits.set_value(workspace, ("method",), CSvm), ("method", "C"), C)


def _soft_margin() -> Action:
    return Action("soft_margin", tr("Use a soft margin"), partial(_with_bound, C=_SOFT_C))


def _separable_sample() -> Action:
    use = partial(edits.set_value, path=("sample", "shape"), value="separable")
    return Action("use_sample", tr("Replace the points with a separable sample"), use)


def _kernel(label: str, kind: type[Kernel]) -> Action:
    return setting(kind.kind(), label, ("kernel",), kind)


def imprecise(context: SvmContext) -> Notice:
    text = tr(
        "As it is written, this line needs more digits than 64-bit numbers have on these points. "
        "The fit on the canvas is found by a safer route."
    )
    if context.workspace.scaling is not None:
        return unmet("beyond_precision", text, _soft_margin())
    standardize = partial(edits.standardize, on=True)
    return unmet(
        "beyond_precision", text, Action("standardize", tr("Standardise the inputs"), standardize)
    )


def separable(context: SvmContext, may_be_soft: bool = False) -> Notice | None:
    if context.solution.status != Status.NOT_SEPARABLE:
        return None
    text = tr("No boundary of this kernel separates these points, so there is no hard margin.")
    remedies = [_separable_sample()]
    if may_be_soft:
        remedies.insert(0, _soft_margin())
    elif not isinstance(context.fit_as(SvmFit).kernel, RadialKernel):
        remedies.insert(0, _kernel(tr("Use the Gaussian kernel"), GaussianKernel))
    return unmet("not_separable", text, *remedies)


def hard(context: SvmContext) -> Notice | None:
    """A soft margin that no point presses on is the hard one."""
    if not context.fit_as(SvmFit).bounded.any():
        return None
    text = tr("This line is about the hard margin, and here C holds some of the multipliers down.")
    switch = Action("hard_margin", tr("Use the hard margin"), partial(_with_bound, C=math.inf))
    return unmet("soft_margin", text, switch)


def soft(context: SvmContext) -> Notice | None:
    if not math.isinf(context.fit_as(SvmFit).C):
        return None
    text = tr("This line is about the soft margin, and at C = ∞ no point is given any slack.")
    return unmet("hard_margin", text, _soft_margin())


def explicit(context: SvmContext) -> Notice | None:
    if context.fit_as(SvmFit).weights is not None:
        return None
    return unmet(
        "no_features",
        tr("This kernel has infinitely many features, so w and φ cannot be written out."),
        _kernel(tr("Use the linear kernel"), LinearKernel),
        _kernel(tr("Use the polynomial kernel"), PolynomialKernel),
    )


def has_boundary(context: SvmContext) -> Notice | None:
    if math.isfinite(context.fit_as(SvmFit).margin):
        return None
    text = tr("Here w = 0, so there is no boundary to measure a distance from.")
    return unmet("no_boundary", text, _separable_sample())


MACHINE = needs.two_classes, needs.svm, partial(separable, may_be_soft=True), needs.solved
HARD = needs.two_classes, needs.svm, separable, needs.solved, hard
SOFT = needs.two_classes, needs.svm, soft, needs.solved
