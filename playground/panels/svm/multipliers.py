"""The multipliers and the KKT conditions, point by point."""

import math

import numpy as np

from playground.graphics.figures import Axis, Equation, Listing, ListingColumn
from playground.graphics.marks import Line, Mark, curve
from playground.models.parameters import Settings
from playground.models.svm import SvmFit
from playground.models.svm.teaching.conditions import denoised, heights
from playground.panels import needs
from playground.panels.context import SvmContext
from playground.panels.panel import Panel
from playground.panels.parts.linked import linked_plot, naming_columns
from playground.panels.sheet import Sheet
from playground.text import number, tr, translatable

_HARD = [
    Equation(r"a_n\geq 0,\quad t_n y(\mathbf{x}_n)-1\geq 0", "7.14, 7.15"),
    Equation(r"a_n\{t_n y(\mathbf{x}_n)-1\}=0", "7.16"),
]
_SOFT = [
    Equation(r"0\leq a_n\leq C", "7.33"),
    Equation(r"a_n\{t_n y(\mathbf{x}_n)-1+\xi_n\}=0", "7.25"),
]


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
    top = min(fit.C, y.high)
    allowed = curve([1 if top < fit.C else x.low, 1, 1, x.high], [top, top, 0, 0])
    under: list[Mark] = [Line(allowed, "muted", 1.5, label=tr("what the conditions allow"))]
    plot = linked_plot(context, x, y, curve(z, a), under, height=5)

    at_bound = np.count_nonzero(fit.bounded)
    values = [
        ("Σ aₙtₙ", number(float(denoised(a @ fit.labels, a.max())))),
        (tr("KKT violation"), number(fit.violation, 1)),
        (tr("at aₙ = 0:"), f"{len(a) - len(fit.support):,}"),
        (tr("above 0:") if is_hard else tr("between 0 and C:"), f"{len(fit.support) - at_bound:,}"),
    ]
    if is_hard:
        lesson = tr("Every point has aₙ = 0 or lies on the margin, so the product is always zero.")
    else:
        values += [(tr("at aₙ = C:"), f"{at_bound:,}"), ("C", number(fit.C))]
        lesson = tr("A point clear of the margin has aₙ = 0, and one that crosses it has aₙ = C.")
    table = Listing(columns, context.rows, height=5)
    return Sheet(_HARD if is_hard else _SOFT, [plot, table], values, lesson)


PANEL = Panel(
    "multipliers", translatable("Multipliers and KKT"), "7.1", 6, sheet, needs=needs.TWO_CLASS_SVM
)
