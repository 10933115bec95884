"""The basis functions (Figure 3.1), and their weighted sum on the canvas."""

from functools import partial
from typing import Annotated

import numpy as np

from playground.graphics.figures import Axis, Equation, Plot, Pointer
from playground.graphics.marks import Area, Dots, Line, Rule, bars, curve, joined, rectangle
from playground.methods import LeastSquares
from playground.models.arrays import Floats
from playground.models.parameters import Settings, Switch
from playground.models.regression import Basis, SigmoidBasis, SplineBasis, TanhBasis
from playground.models.regression.curve import Curve
from playground.panels import needs
from playground.panels.context import RegressionContext
from playground.panels.panel import Panel
from playground.panels.parts.maximum_likelihood import input_name
from playground.panels.parts.terms import term_curves, term_shapes
from playground.panels.sheet import Sheet
from playground.scene.notices import Action
from playground.scene.scene import RegressionWorkspace
from playground.scene.tuning import with_value
from playground.text import number, subscript, tr, translatable

# The sum and the basis function are above the canvas.
_VECTORS = Equation(r"y=\mathbf{w}^\mathrm{T}\boldsymbol{\phi}(x),\quad\phi_0(x)=1")
_TANH = Equation(r"\tanh a=2\sigma(2a)-1")
# A gap this small beside the curve is rounding.
_ROUNDING = 1e-6
_TERMS = Switch(
    translatable("Draw the terms wⱼφⱼ on the canvas"),
    translatable("At every x, the heights of the thin curves add up to the fitted one."),
)


class Options(Settings, frozen=True):
    terms: Annotated[bool, _TERMS] = True


def _nearest_curve(xs: Floats, columns: Floats, x: float, y: float) -> Pointer:
    heights = columns[np.abs(xs - x).argmin()]
    return Pointer(weight=int(np.nanargmin(np.abs(heights - y))))


def _twin(basis: SigmoidBasis | TanhBasis) -> SigmoidBasis | TanhBasis:
    """The other of the two, at the width that spans the same curves."""
    assert basis.width
    if isinstance(basis, SigmoidBasis):
        return TanhBasis(basis.count, 2 * basis.width, basis.span)
    return SigmoidBasis(basis.count, basis.width / 2, basis.span)


def _use(basis: Basis, workspace: RegressionWorkspace) -> RegressionWorkspace:
    changed: RegressionWorkspace = with_value(workspace, ("method", "basis"), basis)
    return changed


def _lesson(basis: Basis, is_penalised: bool, twins_agree: bool) -> str:
    if isinstance(basis, SplineBasis):
        return tr("Each spline is zero beyond a few knots, so its weight shapes only that stretch.")
    if not isinstance(basis, SigmoidBasis | TanhBasis):
        return tr("The φⱼ stay fixed, and only their weights change: the model is linear in w.")
    if twins_agree:
        return tr("tanh of width 2s spans the same curves as sigmoids of width s: only w changes.")
    if is_penalised:
        return tr("Sigmoid and tanh need different weights for one curve, so a penalty parts them.")
    return tr("These points do not settle every weight, so sigmoid and tanh pick different curves.")


def sheet(context: RegressionContext, options: Options) -> Sheet:
    method, fit = context.solution.settings, context.output_fit(Curve)
    basis, weights, xs = fit.basis, fit.weights, context.viewport.xs
    design, chosen = basis.design(xs), context.pointer.weight
    design[:-1][basis.poles_between(xs), 1:] = np.nan
    chosen = chosen if chosen is not None and chosen < basis.size else None
    box, places = context.viewport.box, basis.landmarks()

    functions = term_curves(xs[::2], design[::2], chosen is not None)
    heights = term_shapes([rectangle(j - 0.4, j + 0.4, 0, w) for j, w in enumerate(weights)])
    heights.append(Rule(y=0))
    underlay = term_curves(xs, design * weights, chosen is not None) if options.terms else []
    values = [("M", str(basis.size))]
    if width := getattr(basis, "width", None):
        values.append(("s", number(width)))
    if isinstance(basis, SplineBasis):
        knots = joined(curve([x, x], [box.bottom, box.top]) for x in places)
        underlay.insert(0, Line(knots, "muted", 1.0, "dotted", label=tr("knot")))
    name = tr("knot") if isinstance(basis, SplineBasis) else tr("centre μⱼ")
    functions.append(
        Dots(curve(places, 0), "ink", "triangle", 7, label=name if len(places) else "")
    )
    if chosen is not None:
        functions.append(Line(curve(xs, design[:, chosen]), "accent", 3.0))
        heights.append(Area(bars([chosen], weights[chosen]), "accent", 1.0))
        values.append((f"w{subscript(chosen)}", number(weights[chosen], 5)))

    equations, actions, twins_agree = [_VECTORS], [], False
    if isinstance(basis, SigmoidBasis | TanhBasis):
        twin = _twin(basis)
        other = with_value(method, ("basis",), twin)
        twin_curve = context.cached("twin", type(other).fit, other, context.x, context.t).predict(
            xs
        )
        is_tanh = isinstance(twin, TanhBasis)
        label = tr("tanh, width 2s") if is_tanh else tr("sigmoid, width s/2")
        underlay.append(Line(curve(xs, twin_curve), "ink", 1.6, "dashed", label=label))
        gap = np.abs(twin_curve - fit.predict(xs)).max()
        twins_agree = gap <= _ROUNDING * np.abs(twin_curve).max()
        values.append((tr("largest gap"), number(gap, 2)))
        equations.append(_TANH)
        switch = tr("Switch to tanh") if is_tanh else tr("Switch to sigmoid")
        actions.append(Action("twin", switch, partial(_use, twin)))

    shapes = Plot(
        Axis(input_name(context), box.left, box.right),
        Axis.around("φⱼ", design, 0),
        functions,
        hover=partial(_nearest_curve, xs, design),
    )
    # Bars that rescaled under a drag would hide how the weights change.
    weight_axis = context.held("weights", Axis.around("wⱼ", weights, 0, padding=0.2))
    sizes = Plot(
        Axis("j", -0.6, basis.size - 0.4, whole=True),
        weight_axis,
        heights,
        hover=lambda j, _: Pointer(weight=min(max(round(j), 0), basis.size - 1)),
    )
    is_penalised = not isinstance(method, LeastSquares) or method.lam > 0
    lesson = _lesson(basis, is_penalised, twins_agree)
    return Sheet(equations, [shapes, sizes], values, lesson, underlay, actions=actions)


PANEL = Panel(
    "bases",
    translatable("Basis functions"),
    "3.1",
    1,
    sheet,
    Options,
    needs=(needs.basis, needs.solved),
)
