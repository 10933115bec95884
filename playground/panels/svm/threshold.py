"""The bias b: what each margin vector says it is, and their mean (7.18, 7.37)."""

import math

import numpy as np

from playground.graphics.figures import Axis, Equation, Listing, ListingColumn
from playground.graphics.layers import point_size
from playground.graphics.marks import Area, Dots, Mark, Rule, between, curve
from playground.models.parameters import Settings
from playground.models.svm import SvmFit
from playground.models.svm.teaching.conditions import BiasEvidence, denoised
from playground.panels import needs
from playground.panels.context import SvmContext
from playground.panels.panel import Panel
from playground.panels.parts.linked import linked_plot, naming_columns
from playground.panels.sheet import Sheet
from playground.text import number, tr, translatable

_TERM = r"\left(t_n-\sum_{m\in\mathcal{S}}a_m t_m k(\mathbf{x}_n,\mathbf{x}_m)\right)"
_HARD = Equation(r"b=\frac{1}{N_\mathcal{S}}\sum_{n\in\mathcal{S}}" + _TERM, "7.18")
_SOFT = Equation(r"b=\frac{1}{N_\mathcal{M}}\sum_{n\in\mathcal{M}}" + _TERM, "7.37")
_DIGITS = 5


def sheet(context: SvmContext, options: Settings) -> Sheet:
    fit = context.fit_as(SvmFit)
    evidence = BiasEvidence.of(fit)
    estimates, free = denoised(evidence.estimates), np.flatnonzero(evidence.free)
    deciding, bias = free if len(free) else evidence.tightest(), float(denoised(fit.bias))
    given = estimates[deciding]
    x = Axis(tr("point n"), 0, float(context.rows[-1] + 2), whole=True)
    under: list[Mark] = [Rule(y=bias, colour="ink", width=1.5)]
    values = [("b", number(bias, _DIGITS)), (tr("margin vectors"), f"{len(free):,}")]
    if len(free):
        reach = min(max(float(np.abs(estimates - bias).max()), 0.5), 2.0)
        scatter = float(denoised(np.abs(evidence.estimates[free] - fit.bias).max()))
        values += [
            (tr("their mean"), number(float(denoised(given.mean())), _DIGITS)),
            (tr("their spread"), number(scatter, 2)),
        ]
        lesson = tr("Every margin vector gives the same b; the mean only evens out rounding.")
    else:
        low, high = given
        reach = 1.5 * float(denoised(high - low)) or 0.5
        under.insert(0, Area(between(np.array([x.low, x.high]), low, high), "accent", 0.2))
        values += [(tr("at least"), number(low, _DIGITS)), (tr("at most"), number(high, _DIGITS))]
        if denoised((low + high) / 2 - fit.bias) == 0:
            lesson = tr(
                "Each aₙ is 0 or at its bound, so any b in the band is best: take its middle."
            )
        else:
            lesson = tr("Each aₙ is 0 or at its bound, so b is chosen in the band, with ρ.")

    y = context.held("estimates", Axis.around("bₙ", bias - reach, bias + reach))
    xy = curve(context.rows + 1, estimates)
    looks = [
        (evidence.floors, Dots(xy, "muted", "triangle", 6.0, label="b ≥ bₙ")),
        (evidence.ceilings, Dots(xy, "muted", "down", 6.0, label="b ≤ bₙ")),
        (evidence.free, Dots(xy, "truth", "circle", 9.0, label="b = bₙ")),
    ]
    plot = linked_plot(context, x, y, xy, under, 3, looks)
    columns = [
        *naming_columns(context, deciding),
        ListingColumn("Σ aₘtₘk", denoised(fit.values[deciding] - fit.bias), digits=_DIGITS),
        ListingColumn("bₙ = tₙ − Σ", given, digits=_DIGITS),
    ]
    name = tr("gives b") if len(free) else tr("limits b")
    rings = Dots(fit.points[deciding], "truth", "circle", point_size(len(xy)) + 20, False, name)
    equation = _HARD if math.isinf(fit.C) else _SOFT
    table = Listing(columns, context.rows[deciding])
    return Sheet([equation], [plot, table], values, lesson, overlay=[rings])


PANEL = Panel("bias", translatable("The bias b"), "7.1", 7, sheet, needs=needs.TWO_CLASS_SVM)
