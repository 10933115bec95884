"""How hard each point pulls on logistic regression, beside the SVM of the same penalty (§7.1.2)."""

import math

import numpy as np

from playground.graphics.contours import Contours
from playground.graphics.figures import Axis, Equation
from playground.graphics.layers import point_size
from playground.graphics.marks import Dots, Line, Mark, curve
from playground.models.logistic import LogisticFit
from playground.models.parameters import Settings
from playground.models.sigmoid import sigmoid
from playground.models.status import Status
from playground.models.svm import C_PARAMETER, SvmFit, fit_svm
from playground.panels import needs
from playground.panels.context import SvmContext
from playground.panels.panel import Panel
from playground.panels.parts.linked import linked_plot
from playground.panels.parts.side_fits import promptly
from playground.panels.sheet import Sheet
from playground.text import number, tr, translatable

_EQUATIONS = (
    Equation(r"\mathbf{w}=\sum_n a_n t_n\boldsymbol{\phi}(\mathbf{x}_n)", "7.8"),
    Equation(r"a_n=C\,\sigma(-t_n y_n),\quad C=1/2\lambda"),
)
_CELL_PIXELS = 6


def _boundary(context: SvmContext, machine: SvmFit) -> Mark:
    xs, ys = context.viewport.grid(_CELL_PIXELS)
    xy = Contours(xs, ys, machine.decision_grid(xs, ys)).lines([0])
    return Line(xy, "accent", 2.0, "dashed", label=tr("SVM"))


def sheet(context: SvmContext, options: Settings) -> Sheet:
    fit = context.fit_as(LogisticFit)
    C = 1 / (2 * fit.lam) if fit.lam else math.inf
    machine = None
    if C_PARAMETER.allows(C):
        machine = promptly(
            context, fit_svm, fit.points, fit.labels, fit.kernel, C, warm=True
        ).complete
    z, pulls = fit.labels * fit.values, fit.pulls
    x = context.held("z", Axis.around("z = tₙ y(xₙ)", z, [-2, 4]))
    zs = np.linspace(x.low, x.high, 120)
    laws: list[Mark] = [
        Line(curve([x.low, 1, 1, x.high], [1, 1, 0, 0]), "accent", 1.6, "dashed", label=tr("SVM")),
        Line(curve(zs, sigmoid(-zs)), "ink", 1.6, label=tr("logistic")),
    ]
    plot = linked_plot(context, x, Axis("aₙ / C", -0.06, 1.3), curve(z, pulls), laws)

    sizes = (point_size(len(z)) + 3) * (1 + 1.2 * np.sqrt(pulls / pulls.max()))
    rings = Dots(fit.points, "muted", "circle", sizes, False, tr("pull"))
    is_solved = machine is not None and machine.status is Status.OK
    total = f"{len(z):,}"
    supports = f"{len(machine.support):,}" if machine and is_solved else "–"
    values = [
        (tr("pulling here"), tr("{part} of {whole}", part=total, whole=total)),
        ("C", number(C)),
        (tr("pulling in the SVM"), tr("{part} of {whole}", part=supports, whole=total)),
        (tr("weakest pull"), number(pulls.min(), 2)),
    ]
    lesson = tr(
        "The sigmoid never reaches 0, so every point counts. The SVM ignores those beyond z = 1."
    )
    under = [_boundary(context, machine)] if machine and is_solved else []
    return Sheet(_EQUATIONS, [plot], values, lesson, under, [rings])


PANEL = Panel(
    "pulls",
    translatable("Every point pulls"),
    "7.1.2",
    2,
    sheet,
    needs=(needs.two_classes, needs.logistic, needs.solved),
)
