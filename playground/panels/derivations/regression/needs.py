"""What a line of §3.1 can need of the scene, and the click that provides it."""

import math
from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from playground.methods import LeastSquares
from playground.models.regression import (
    Basis,
    CustomBasis,
    GaussianBasis,
    IdentityBasis,
    PolynomialBasis,
    RegressionFit,
    SigmoidBasis,
    fit_regression,
)
from playground.models.regression.curve import Curve
from playground.models.status import Status
from playground.panels import needs
from playground.panels.context import RegressionContext
from playground.panels.needs import Need, penalty_off, unmet, use_sample
from playground.scene import edits
from playground.scene.notices import Action, Notice, setting
from playground.scene.outputs import add_output
from playground.scene.scene import RegressionWorkspace
from playground.text import tr, translatable

# Up to this condition number the formulas keep their digits as they are written.
_WELL_CONDITIONED = 1e6
_USUAL_LAMBDA = math.exp(-5)


def _smaller_bases(basis: Basis, most: int) -> Iterator[Basis]:
    size = min(basis.size - 1, most)
    # A width follows the spacing again.
    fields = {"width": None} if "width" in basis.__struct_fields__ else {}
    while size > 1:
        if isinstance(basis, CustomBasis):
            yield basis.first(size - 1)
        elif basis.size_field:
            yield replace(basis, **{basis.size_field: size - 1}, **fields)
        size = size * 3 // 4
    yield PolynomialBasis(0)


def _sound_basis(fit: Curve) -> Basis | None:
    """The largest smaller one that leaves some noise, and whose Φ has a safely full rank."""
    for basis in _smaller_bases(fit.basis, len(fit.x) - 1):
        trial = fit_regression(fit.x, fit.t, basis)
        is_sound = trial.status is Status.OK and trial.condition < _WELL_CONDITIONED
        if is_sound and not trial.underdetermined and math.isfinite(trial.beta):
            return basis
    return None


def _fewer_functions(context: RegressionContext) -> Action:
    if basis := context.cached("sound_basis", _sound_basis, context.output_fit(Curve)):
        return setting("fewer_functions", tr("Use fewer basis functions"), ("basis",), basis)
    return use_sample()


def imprecise(context: RegressionContext) -> Notice:
    text = tr(
        "As it is written, this line needs more digits than 64-bit numbers have on these points. "
        "The fit on the canvas is found by a safer route."
    )
    remedies = [_fewer_functions(context)]
    if context.workspace.scaling is None and context.output_fit(Curve).basis.is_powers:
        standardize = partial(edits.standardize, on=True)
        remedies.insert(0, Action("standardize", tr("Standardise the inputs"), standardize))
    return unmet("beyond_precision", text, *remedies)


def _basis(kind: type[Basis], text: str, label: str) -> Need:
    def check(context: RegressionContext) -> Notice | None:
        basis = context.output_fit(Curve).basis
        is_line = basis.is_powers and basis.size == 2
        if isinstance(basis, kind) or (kind is IdentityBasis and is_line):
            return None
        return unmet("other_basis", tr(text), setting("switch_basis", tr(label), ("basis",), kind))

    return check


straight = _basis(
    IdentityBasis,
    translatable("This line is about a straight line, and the canvas has another basis."),
    translatable("Fit a straight line"),
)
gaussians = _basis(
    GaussianBasis,
    translatable("This line is about Gaussians, and the canvas has another basis."),
    translatable("Use Gaussian basis functions"),
)
sigmoids = _basis(
    SigmoidBasis,
    translatable("This line is about sigmoids, and the canvas has another basis."),
    translatable("Use sigmoid basis functions"),
)


def noisy(context: RegressionContext) -> Notice | None:
    if math.isfinite(context.output_fit(RegressionFit).beta):
        return None
    text = tr("The curve meets every point, so β is infinite and the noise has no density.")
    return unmet("no_noise", text, _fewer_functions(context))


def full_rank(context: RegressionContext) -> Notice | None:
    fit = context.output_fit(RegressionFit)
    if not fit.underdetermined:
        return None
    text = tr(
        "Φ has rank {rank} but {size} columns, so ΦᵀΦ has no inverse: the points leave some of "
        "the weights open.",
        rank=fit.rank,
        size=fit.basis.size,
    )
    return unmet("rank_deficient", text, _fewer_functions(context))


def unpenalised(context: RegressionContext) -> Notice | None:
    if not context.output_fit(RegressionFit).lam:
        return None
    text = tr("This line is about maximum likelihood, and the penalty has pulled w away from it.")
    return unmet("penalised", text, penalty_off())


def free_bias(context: RegressionContext) -> Notice | None:
    fit = context.output_fit(RegressionFit)
    if not (fit.lam and fit.penalize_bias):
        return None
    text = tr("The penalty pulls w₀ towards zero, so it no longer makes up the whole difference.")
    exempt = setting("exempt_bias", tr("Exempt w₀"), ("penalize_bias",), False)
    return unmet("penalised_bias", text, exempt, penalty_off())


def _with_weight_decay(workspace: RegressionWorkspace) -> RegressionWorkspace:
    method = workspace.method
    if not isinstance(method, LeastSquares):
        return workspace
    decaying = replace(method, lam=method.lam or _USUAL_LAMBDA, q=2.0, penalize_bias=True)
    return workspace.but(method=decaying)


def _decay() -> Action:
    return Action("weight_decay", tr("Use weight decay"), _with_weight_decay)


def penalised(context: RegressionContext) -> Notice | None:
    if context.output_fit(RegressionFit).lam:
        return None
    return unmet("no_penalty", tr("This line is about a penalty, and λ is off."), _decay())


def weight_decay(context: RegressionContext) -> Notice | None:
    fit = context.output_fit(RegressionFit)
    if fit.q != 2:
        return unmet("other_q", tr("This line is about squared weights, and q is not 2."), _decay())
    if not fit.penalize_bias:
        text = tr("This line penalises every weight, and on the canvas w₀ is exempt.")
        return unmet("exempt_bias", text, _decay())
    return None


def global_optimum(context: RegressionContext) -> Notice | None:
    if context.output_fit(RegressionFit).proved_global:
        return None
    text = tr("With q below 1 this fit may be only a local optimum, so another w may do better.")
    return unmet("local_optimum", text, setting("other_q", tr("Use the lasso, q = 1"), ("q",), 1.0))


def several_outputs(context: RegressionContext) -> Notice | None:
    if len(context.solution.outputs) > 1:
        return None
    add = Action("add_output", tr("Add an output"), add_output)
    return unmet("one_output", tr("This line is about several outputs, and there is one."), add)


def jointly_noisy(context: RegressionContext) -> Notice | None:
    return None if math.isfinite(context.fit_as(RegressionFit).beta) else noisy(context)


CURVE = needs.basis, needs.points, needs.solved
LEAST_SQUARES = needs.least_squares, needs.points, needs.solved
LIKELIHOOD = *LEAST_SQUARES, noisy
PENALTY = *LEAST_SQUARES, penalised
RIDGE = *PENALTY, weight_decay
OUTPUTS = *LEAST_SQUARES, several_outputs
POSTERIOR = needs.bayesian, needs.points, needs.solved
