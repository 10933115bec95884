"""What a panel can need of a scene. Each need gives a notice that says why not, or None."""

from collections.abc import Callable
from functools import partial
from itertools import combinations
from types import UnionType
from typing import Any

from playground.methods import (
    BasisMethod,
    Bayesian,
    CSvm,
    GaussianProcess,
    LeastSquares,
    Logistic,
    NuSvm,
    RvmClassifier,
    RvmRegression,
    SupportVectorRegression,
)
from playground.models.regression import ALPHA_PARAMETER, RegressionFit
from playground.panels.context import Context, RegressionContext, SvmContext
from playground.scene import choices, edits
from playground.scene.notices import Action, Notice, setting
from playground.scene.samples import Kinship
from playground.text import shortened, tr, translatable

Need = Callable[[Any], Notice | None]
_NAME_LETTERS = 16


def unmet(name: str, text: str, *remedies: Action) -> Notice:
    return Notice(name, text, remedies, is_problem=False)


def offering(need: Need, remedy: Callable[[Any], Action]) -> Need:
    """The same need, with one more button, which `remedy` makes from the context."""

    def check(context: Context[Any, Any]) -> Notice | None:
        notice = need(context)
        return notice and unmet(notice.name, notice.text, *notice.remedies, remedy(context))

    return check


def _method(kind: type | UnionType, label: str, usual: type | None = None) -> Need:
    def check(context: Context[Any, Any]) -> Notice | None:
        if isinstance(context.workspace.method, kind):
            return None
        switch = setting("switch_method", tr(label), (), usual or kind)
        return unmet("other_method", tr("This panel is about another method."), switch)

    return check


least_squares = _method(LeastSquares, translatable("Use least squares"))
basis = _method(BasisMethod, translatable("Use least squares"), LeastSquares)
svr = _method(SupportVectorRegression, translatable("Use support vector regression"))
svm = _method(CSvm | NuSvm, translatable("Use the SVM with C"), CSvm)
c_svm = _method(CSvm, translatable("Use the SVM with C"))
nu_svm = _method(NuSvm, translatable("Use the ν-SVM"))
logistic = _method(Logistic, translatable("Use logistic regression"))
rvm = _method(RvmRegression, translatable("Use the relevance vector machine"))
rvm_classifier = _method(RvmClassifier, translatable("Use the relevance vector machine"))
gaussian_process = _method(GaussianProcess, translatable("Use a Gaussian process"))
_bayesian = _method(Bayesian, translatable("Use the Bayesian method"))


def bayesian(context: RegressionContext) -> Notice | None:
    """A ridge fit is offered the posterior whose mode it is."""
    fit = context.solution.fit
    if isinstance(fit, RegressionFit) and fit.q == 2 and fit.penalize_bias:
        alpha, beta, method = fit.lam * fit.beta, fit.beta, context.workspace.method
        if ALPHA_PARAMETER.allows(alpha, beta) and isinstance(method, LeastSquares):
            same = Bayesian(method.basis, alpha, beta)
            switch = setting("switch_method", tr("Use the Bayesian method"), (), same)
            text = tr("This ridge fit is the mode of every posterior that has α/β = λ.")
            return unmet("other_method", text, switch)
    return _bayesian(context)


def solved(context: Context[Any, Any]) -> Notice | None:
    if context.solution.ok:
        return None
    return unmet(context.solution.status, tr("This panel needs a fit on the canvas."))


def points(context: Context[Any, Any]) -> Notice | None:
    return None if len(context.rows) else unmet("empty", tr("This panel needs at least one point."))


def use_sample() -> Action:
    use = partial(edits.set_value, path=("sample", "shape"), value="sine")
    return Action("use_sample", tr("Replace the points with a sample"), use)


def penalty_off() -> Action:
    return setting("penalty_off", tr("Switch the penalty off"), ("lam",), 0.0)


def sample(context: RegressionContext) -> Notice | None:
    if context.kinship is not Kinship.NONE:
        return None
    return unmet(
        "no_generator",
        tr("Bias and variance need the true curve and many data sets, which only a sample has."),
        use_sample(),
    )


def _pairs(context: SvmContext) -> list[Action]:
    every = combinations(context.solution.classes.tolist(), 2)
    actions = []
    for n, pair in enumerate(every):
        a, b = names = [choices.shown_classes(context.workspace)[k] for k in pair]
        label = tr("Keep {a} and {b}", a=shortened(a, _NAME_LETTERS), b=shortened(b, _NAME_LETTERS))
        keep = partial(choices.choose_classes, names=names)
        actions.append(Action(f"two_classes_{n + 1}" if n else "two_classes", label, keep))
    return actions


def two_classes(context: SvmContext) -> Notice | None:
    present = len(context.solution.classes)
    if present < 2:
        return unmet("one_class", tr("This panel needs points of two classes."))
    if present > 2:
        text = tr("This panel is about two classes. The others are set aside, and not deleted.")
        return unmet("many_classes", text, *_pairs(context))
    return None


LEAST_SQUARES_FIT = least_squares, solved
BAYESIAN_FIT = bayesian, solved
TWO_CLASS_SVM = two_classes, svm, solved
