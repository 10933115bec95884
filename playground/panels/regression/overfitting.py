"""Training and test error against model size (Figure 1.5) and against ln λ (Figure 1.8)."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from playground.graphics.figures import Axis, Equation
from playground.graphics.marks import Dots, Line, Mark, curve
from playground.methods import LeastSquares
from playground.models.arrays import Floats
from playground.models.parameters import Settings
from playground.models.regression import RegressionFit
from playground.models.regression.selection import (
    Data,
    Family,
    LambdaGrid,
    cross_validated,
    lambda_grid,
    rms_errors,
)
from playground.panels import needs
from playground.panels.context import RegressionContext
from playground.panels.panel import Panel
from playground.panels.parts import sweeps
from playground.panels.parts.penalties import lambda_equation, least_squares_of
from playground.panels.sheet import Sheet
from playground.scene import edits
from playground.scene.notices import Action, Notice
from playground.scene.points import Points
from playground.scene.scene import Problem
from playground.scene.tuning import with_value
from playground.solutions.validation import CrossValidation
from playground.text import hint, number, tr, translatable

_RMS = Equation(r"E_\mathrm{RMS}=\sqrt{2E_D(\mathbf{w}^\star)/N}", "1.3")
_TRAINING, _TEST = "highlight", "fit"
# A linear axis that grew by more than this would flatten the other errors.
_MOST_STRETCH = 3
# Keeps the fit's own error clear of the marker's grip.
_HEADROOM = 1.25
# Over-fitting is a test error at least this many times the least.
_WORSE = 1.1


@dataclass(frozen=True, eq=False)
class _Errors:
    """E_RMS at each place along a plot's axis."""

    places: Floats
    training: Floats
    # On the test points, or by cross-validation where there are none.
    test: Floats


@dataclass(frozen=True, eq=False)
class _LambdaErrors(_Errors):
    grid: LambdaGrid
    validation: Floats
    # The index at which cross-validation is best.
    best: int | None


def _by_size(
    sizes: sweeps.Sizes, method: LeastSquares, data: Data, test: Data | None
) -> Iterator[_Errors]:
    errors, validation = [], CrossValidation(Problem(Points(np.column_stack(data)), method))
    for basis in sizes.bases(data[0]):
        sized = with_value(method, ("basis",), basis)
        fit = sized.fit(*data)
        unseen = rms_errors([fit], test)[0] if test else math.sqrt(validation.error(sized))
        errors.append((fit.rms, unseen if unseen < math.inf else math.nan))
    yield _Errors(np.array(sizes.values, float), *np.array(errors).T)


def _by_lambda(family: Family, data: Data, test: Data | None) -> Iterator[_LambdaErrors]:
    grid = lambda_grid(family, data, 60 if family.q == 2 else 30)
    fits, validation = family.fits(data, grid.lams), cross_validated(family, data, grid.lams)
    unseen = rms_errors(fits, test) if test else validation
    # Beyond the grid's upper end the curve is flat already, so a larger λ says nothing new.
    candidates = np.where(np.isfinite(validation) & (grid.logs <= grid.high), validation, np.inf)
    best = int(candidates.argmin()) if candidates.min() < np.inf else None
    if best is not None:
        grid = replace(grid, low=min(grid.low, float(grid.logs[best])))
    yield _LambdaErrors(grid.logs, rms_errors(fits, data), unseen, grid, validation, best)


def _error_axis(t: Floats, errors: _Errors | None, now: float) -> Axis:
    """Room for the error of a flat line, and for that of the canvas's fit, however large."""
    top = 1.4 * float(t.std())
    if errors and np.isfinite(errors.test).any():
        top = max(top, 1.5 * float(np.nanmin(errors.test)))
    top = top if top > 1e-12 * np.abs(t).max() + 1e-100 else 1.0
    if not now < math.inf:
        return Axis("E_RMS", 0, top)
    if now <= _MOST_STRETCH * top:
        return Axis("E_RMS", 0, max(top, _HEADROOM * now))
    low = math.log10(top / 30)
    return Axis("E_RMS", low, low + _HEADROOM * (math.log10(now) - low), log=True)


def _heights(errors: Floats, y: Axis) -> Floats:
    return np.log10(np.maximum(errors, 1e-300)) if y.log else errors


def _lesson(errors: _Errors) -> str:
    if not np.isfinite(errors.test).any():
        return hint(tr("Click either plot to set the model's size or λ."))
    best = int(np.nanargmin(errors.test))
    if np.nanmax(errors.test[best:]) > _WORSE * errors.test[best] + 1e-9 * errors.training.max():
        return hint(
            tr("Click either plot."),
            before=tr(
                "New points are predicted best at size {size}: larger models can over-fit.",
                size=number(errors.places[best]),
            ),
        )
    return hint(
        tr("Click either plot."),
        before=tr("With these points and this λ, no size here over-fits by much."),
    )


def _lambda_marks(errors: _LambdaErrors, y: Axis, has_test: bool) -> list[Mark]:
    def line(values: Floats) -> Floats:
        return curve(errors.places, sweeps.tamed(_heights(values, y), y))

    marks: list[Mark] = [Line(line(errors.training), _TRAINING), Line(line(errors.test), _TEST)]
    if has_test:
        marks.append(Line(line(errors.validation), "muted", 1.0, label=tr("cross-validation")))
    if (best := errors.best) is not None:
        least = curve(errors.places[[best]], _heights(errors.validation[[best]], y))
        marks.append(Dots(least, "ink", "diamond", 9.0, label=tr("best λ")))
    return marks


def _testable(context: RegressionContext) -> Notice | None:
    if context.test_points is None and len(context.x) < 2:
        return needs.unmet("too_few", tr("Cross-validation needs at least two points."))
    return None


def sheet(context: RegressionContext, options: Settings) -> Sheet:
    fit, method = context.output_fit(RegressionFit), least_squares_of(context)
    data, test = (context.x, context.t), context.test_set()
    sizes = sweeps.Sizes.around(context, method.basis)
    any_size = with_value(method, ("basis",), sizes.smallest)
    by_size = context.study(_by_size, sizes, any_size, data, test).complete
    progress = context.study(_by_lambda, sweeps.family_of(fit), data, test)
    by_lambda = progress.complete

    if test is None:
        source = tr("cross-validation")
    elif context.workspace.points.held_out.any():
        source = tr("test (held-out points)")
    else:
        source = tr("test (fresh points)")
    shown = by_size or _Errors(*np.empty((3, 0)))
    unseen = rms_errors([fit], test) if test else shown.test[shown.places == fit.basis.size - 1]
    now = float(unseen[0]) if len(unseen) else math.nan
    y = context.held("errors", _error_axis(context.t, by_size, now))
    size_marks = [
        *sweeps.dotted_curve(
            shown.places, _heights(shown.training, y), y, _TRAINING, tr("training")
        ),
        *sweeps.dotted_curve(shown.places, _heights(shown.test, y), y, _TEST, source),
    ]
    x = sweeps.lambda_axis(context, by_lambda.grid if by_lambda else None, fit.lam)
    lambda_marks = _lambda_marks(by_lambda, y, test is not None) if by_lambda else []
    figures = [
        sizes.plot(context, fit.basis, y, size_marks),
        sweeps.lambda_plot(x, y, lambda_marks, fit.lam),
    ]

    best = by_lambda.best if by_lambda else None
    best_log = float(by_lambda.places[best]) if by_lambda and best is not None else math.nan
    values = [
        (tr("training E_RMS"), number(fit.rms)),
        (tr("test E_RMS") if test else tr("validation E_RMS"), number(now)),
        ("ln λ", sweeps.log_lambda_text(fit.lam)),
        (tr("best ln λ"), number(best_log, 4)),
    ]
    pick = Action(
        "cross_validate",
        tr("Pick λ by cross-validation"),
        partial(edits.set_value, path=("method", "lam"), value=math.exp(best_log)),
        enabled=progress.finished and best is not None,
    )
    return Sheet([_RMS, lambda_equation(method)], figures, values, _lesson(shown), actions=[pick])


PANEL = Panel(
    "overfitting",
    translatable("Over-fitting"),
    "3.1.4",
    3,
    sheet,
    needs=(*needs.LEAST_SQUARES_FIT, _testable),
)
