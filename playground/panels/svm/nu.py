"""ν between the fraction of margin errors and the fraction of support vectors (7.38)."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from playground.graphics.figures import Axis, Equation, Plot
from playground.graphics.marks import Area, Dots, Label, Line, Mark, Rule, between, curve
from playground.methods import NuSvm
from playground.models.arrays import Floats
from playground.models.kernels import Kernel
from playground.models.parameters import Settings
from playground.models.status import Status
from playground.models.svm import SvmFit, fit_nu_svm, largest_nu
from playground.models.svm.teaching.conditions import margin_errors
from playground.panels import needs
from playground.panels.context import SvmContext
from playground.panels.panel import Panel
from playground.panels.sheet import Sheet
from playground.scene import edits
from playground.scene.scene import SvmWorkspace
from playground.text import hint, number, tr, translatable

_EQUATIONS = [
    Equation(
        r"\max\;-\frac{1}{2}\sum_n\sum_m a_n a_m t_n t_m k(\mathbf{x}_n,\mathbf{x}_m)", "7.38"
    ),
    Equation(r"0\leq a_n\leq 1/N,\quad\sum_n a_n\geq\nu", "7.39, 7.41"),
]
_SHARES = np.append(np.linspace(1, 0.04, 25), 0.01)


@dataclass(frozen=True, eq=False)
class Sweep:
    nus: Floats
    # A row of (margin errors, support vectors) for each ν; NaN without a fit.
    fractions: Floats
    # Up to this ν the margin has no width.
    flat_below: float = 0.0


def _fractions(fit: SvmFit) -> Floats:
    if fit.status != Status.OK:
        return np.full(2, np.nan)
    return np.array([len(rows) / len(fit.points) for rows in (margin_errors(fit), fit.support)])


def _sweeping(points: Floats, labels: Floats, kernel: Kernel) -> Iterator[Sweep]:
    nus, fit = largest_nu(labels) * _SHARES, None
    fractions = np.full((len(nus), 2), np.nan)
    for index, nu in enumerate(nus):
        fit = fit_nu_svm(points, labels, kernel, nu, start=fit)
        if fit.status == Status.ZERO_MARGIN:
            # A smaller ν only lets the classes' reduced hulls overlap more.
            yield Sweep(nus, fractions, nu)
            return
        fractions[index] = _fractions(fit)
        yield Sweep(nus, fractions.copy())


def _set_nu(workspace: SvmWorkspace, x: float, y: float) -> SvmWorkspace:
    if not isinstance(workspace.method, NuSvm):
        return workspace
    return edits.set_value(workspace, ("method", "nu"), min(max(round(x, 2), 0.01), 1.0))


def _band(low: float, high: float, colour: str, name: str, height: float) -> list[Mark]:
    if high <= low:
        return []
    area = Area(between(np.array([low, high]), -1, 2), colour, 0.13)
    return [area, Label(((low + high) / 2, height), name, colour, "centre")]


def _plot(sweep: Sweep | None, nu: float, largest: float, fractions: Floats) -> Plot:
    sweep = sweep or Sweep(np.empty(0), np.empty((0, 2)))
    errors, support = (curve(sweep.nus, column) for column in sweep.fractions.T)
    marks: list[Mark] = [
        *_band(largest, 1, "warn", tr("infeasible"), 0.08),
        *_band(0, sweep.flat_below, "muted", tr("no margin"), 0.92),
        Line(support, "highlight", label=tr("support vectors")),
        Line(curve([0, 1], [0, 1]), "ink", 1.0, "dashed", label="ν"),
        Line(errors, "fit", label=tr("margin errors")),
        Rule(x=nu, colour="accent", width=1.5),
        Dots(curve([nu], fractions[1]), "highlight"),
        Dots(curve([nu], fractions[0]), "fit"),
    ]
    x, y = (
        Axis(hint(tr("(click to set it)"), after="ν"), 0, 1),
        Axis(tr("fraction of the points"), -0.03, 1.03),
    )
    return Plot(x, y, marks, press=_set_nu)


def _lesson(status: Status) -> str:
    if status == Status.INFEASIBLE_NU:
        return tr("Each class must carry ν/2 at 1/N a point, and the smaller one has too few.")
    if status == Status.ZERO_MARGIN:
        return tr("This ν allows too few margin errors for the overlap, so w shrinks to zero.")
    return tr("At most a fraction ν of the points cross the margin, and at least ν support it.")


def sheet(context: SvmContext, options: Settings) -> Sheet:
    labels, method, fit = context.labels, context.workspace.method, context.fit_as(SvmFit)
    assert isinstance(method, NuSvm)
    progress = context.study(_sweeping, context.points, labels, method.kernel)
    largest, fractions = largest_nu(labels), _fractions(fit)
    values = [
        (tr("support vectors"), number(fractions[1])),
        (tr("largest ν"), number(largest)),
        ("ν", number(method.nu)),
        (tr("equivalent C"), number(fit.C)),
        (tr("margin errors"), number(fractions[0])),
    ]
    plot = _plot(progress.complete or progress.latest, method.nu, largest, fractions)
    return Sheet(_EQUATIONS, [plot], values, _lesson(fit.status))


PANEL = Panel(
    "nu",
    translatable("The meaning of ν"),
    "7.1.1",
    1,
    sheet,
    needs=(needs.nu_svm, needs.two_classes),
)
