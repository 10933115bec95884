"""The multipliers and the KKT conditions, point by point."""

import math

import numpy as np

from playground.graphics.figures import Axis, Equation, Listing, ListingColumn
from playground.graphics.marks import Line, Mark, curve, joined
from playground.models.arrays import Floats
from playground.models.parameters import Settings
from playground.models.svm import SvmFit
from playground.models.svm.teaching.conditions import denoised, heights
from playground.panels import needs
from playground.panels.context import SvmContext
from playground.panels.panel import Panel
from playground.panels.parts.dual import box_constraint
from playground.panels.parts.linked import linked_plot, naming_columns
from playground.panels.sheet import Sheet
from playground.text import number, tr, translatable

_HARD = [
    Equation(r"a_n\geq 0,\quad t_n y(\mathbf{x}_n)-1\geq 0", "7.14, 7.15"),
    Equation(r"a_n\{t_n y(\mathbf{x}_n)-1\}=0", "7.16"),
]
_SOFT_PRODUCT = Equation(r"a_n\{t_n y(\mathbf{x}_n)-1+\xi_n\}=0", "7.25")


def _allowed(bound: float, x: Axis, y: Axis) -> Floats:
    top = min(bound, y.high)
    return curve([1 if top < bound else x.low, 1, 1, x.high], [top, top, 0, 0])


def sheet(context: SvmContext, options: Settings) -> Sheet:
    fit = context.fit_as(SvmFit)
    a, z, is_hard = fit.multipliers, heights(fit), math.isinf(fit.C)
    products = denoised(a * (fit.labels * fit.values - 1 + fit.slack), a)
    roles = np.select([z < 0, z < 1, a > 0, z == 1], [0, 1, 2, 3], 4)
    words = tr("wrong"), tr("inside"), tr("margin"), tr("touches"), tr("clear")
    columns = [
        *naming_columns(context),
        ListingColumn("aₙ", a),
        ListingColumn("tₙy(xₙ)", z),
        ListingColumn("ξₙ", denoised(fit.slack)),
        ListingColumn(tr("product"), products, digits=1),
        ListingColumn(tr("role"), roles, words),
    ]

    x = context.held("heights", Axis.around("tₙ y(xₙ)", z, 0, 2))
    y = context.held("multipliers", Axis.around("aₙ", a, 0, padding=0.12))
    allowed = joined(_allowed(bound, x, y) for bound in np.unique(fit.bounds))
    under: list[Mark] = [Line(allowed, "muted", 1.5, label=tr("what the conditions allow"))]
    plot = linked_plot(context, x, y, curve(z, a), under, height=5)

    at_bound = np.count_nonzero(fit.bounded)
    values = [
        ("Σ aₙtₙ", number(float(denoised(a @ fit.labels, a.max())))),
        (tr("KKT violation"), number(fit.violation, 1)),
        (tr("at aₙ = 0:"), f"{len(a) - len(fit.support):,}"),
    ]
    free = f"{len(fit.support) - at_bound:,}"
    if is_hard:
        values.append((tr("above 0:"), free))
        lesson = tr("Every point has aₙ = 0 or lies on the margin, so the product is always zero.")
    else:
        bound = "Cₙ" if fit.is_weighted else "C"
        # Those of t = −1 and t = +1, if they differ.
        sizes = dict.fromkeys(number(fit.bounds[fit.labels == sign][0]) for sign in (-1, 1))
        values += [
            (tr("between 0 and {C}:", C=bound), free),
            (tr("at aₙ = {C}:", C=bound), f"{at_bound:,}"),
            (bound, ", ".join(sizes)),
        ]
        lesson = tr(
            "A point clear of the margin has aₙ = 0, and one that crosses it has aₙ = {C}.", C=bound
        )
    equations = _HARD if is_hard else [Equation(box_constraint(fit), "7.33"), _SOFT_PRODUCT]
    return Sheet(equations, [plot, Listing(columns, context.rows, height=5)], values, lesson)


PANEL = Panel(
    "multipliers", translatable("Multipliers and KKT"), "7.1", 6, sheet, needs=needs.TWO_CLASS_SVM
)
