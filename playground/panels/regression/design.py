"""The design matrix and its pseudo-inverse, with a row for each point and a column for each φⱼ."""

from typing import Annotated

import numpy as np

from playground.graphics.coordinates import Box
from playground.graphics.figures import Axis, Equation, Plot, Pointer
from playground.graphics.marks import Dots, Image, Line, Mark, curve, joined, rectangle
from playground.graphics.thinning import evenly
from playground.models.arrays import Floats, Indices
from playground.models.parameters import Choice, Settings, Switch
from playground.models.regression import RegressionFit
from playground.models.regression.columns import pseudo_inverse, singular_values
from playground.panels import needs
from playground.panels.context import RegressionContext
from playground.panels.panel import Panel
from playground.panels.parts import maximum_likelihood as ml
from playground.panels.sheet import Sheet
from playground.text import number, subscript, tr, translatable

_ENTRY = Equation(r"\Phi_{nj}=\phi_j(x_n)", "3.16")
_SOLUTION = Equation(r"\mathbf{w}_{\mathrm{ML}}=\boldsymbol{\Phi}^{\dagger}\mathbf{t}", "3.15")
_INVERSE = Equation(
    r"\boldsymbol{\Phi}^{\dagger}="
    r"(\boldsymbol{\Phi}^\mathrm{T}\boldsymbol{\Phi})^{-1}\boldsymbol{\Phi}^\mathrm{T}",
    "3.17",
)
# What (3.17) becomes when ΦᵀΦ has no inverse.
_LIMIT = Equation(
    r"\boldsymbol{\Phi}^{\dagger}=(\epsilon\mathbf{I}+\boldsymbol{\Phi}^\mathrm{T}"
    r"\boldsymbol{\Phi})^{-1}\boldsymbol{\Phi}^\mathrm{T},\ \epsilon\to 0"
)
_VIEW = Choice(
    translatable("Show"),
    translatable("Φ† is drawn transposed, so that its rows too are the points."),
    {
        "design": translatable("The design matrix Φ"),
        "inverse": translatable("The pseudo-inverse Φ†"),
        "spectrum": translatable("The singular values of Φ"),
    },
)
_SORTED = Switch(
    translatable("Sort the rows by x"), translatable("Otherwise they are in the order of adding.")
)
_MOST_ROWS = 200
_MOST_NAMED_ROWS = 16


class Options(Settings, frozen=True):
    view: Annotated[str, _VIEW] = "design"
    by_x: Annotated[bool, _SORTED] = True

    def applies(self, name: str) -> bool:
        return name != "by_x" or self.view != "spectrum"


def _shown_points(context: RegressionContext, by_x: bool) -> Indices:
    """From top to bottom. Of many, evenly spaced ones, with the hovered one in its place."""
    count = len(context.x)
    order = context.cached("order", np.argsort, context.x) if by_x else np.arange(count)
    places = evenly(count, _MOST_ROWS)
    if context.hovered is not None:
        own = np.argmax(order == context.hovered)
        places[np.abs(places - own).argmin()] = own
    return order[places]


def _heat_map(context: RegressionContext, matrix: Floats, rows: Indices, title: str) -> Plot:
    """`rows` are the workspace's, one for each row of the matrix."""
    count, size = matrix.shape
    largest = float(np.abs(matrix[np.isfinite(matrix)]).max(initial=1e-300))
    cells = Box(-0.5, size - 0.5, -0.5, count - 0.5)
    marks: list[Mark] = [Image(matrix, cells, "diverging", (-largest, largest), numbers=True)]
    for chosen, colour in ((context.selection, "accent"), (context.pointer.row, "ink")):
        lines = np.flatnonzero(np.isin(rows, [] if chosen is None else chosen))
        outlines = joined(rectangle(cells.left, cells.right, i - 0.5, i + 0.5) for i in lines)
        marks.append(Line(outlines, colour, 2.0 if len(lines) < _MOST_NAMED_ROWS else 1.0))
    if (j := ml.hovered_weight(context, size)) is not None:
        marks.append(Line(rectangle(j - 0.5, j + 0.5, cells.bottom, cells.top), "ink"))
    named = range(0, count, -(-count // _MOST_NAMED_ROWS))
    ticks = tuple((float(i), str(rows[i] + 1)) for i in named)

    def hover(j: float, i: float) -> Pointer:
        return Pointer(None, int(rows[ml.nearest_index(count, i)]), ml.nearest_index(size, j))

    across = Axis("j", cells.left, cells.right, whole=True)
    down = Axis(tr("point n"), cells.top, cells.bottom, ticks=ticks)
    return Plot(across, down, marks, title, hover=hover)


def _spectrum(context: RegressionContext, fit: RegressionFit) -> Plot:
    values = singular_values(fit)
    xy = curve(np.arange(1, len(values) + 1), np.log10(np.maximum(values, 1e-300)))
    # Below this a value that does not count is only rounding.
    xy[fit.rank :, 1] = np.maximum(xy[fit.rank :, 1], xy[0, 1] - 17)
    marks: list[Mark] = [
        Line(xy, "muted", 1.0),
        Dots(xy[: fit.rank], "fit", label=tr("counted in the rank")),
        Dots(xy[fit.rank :], "muted", filled=False, label=tr("too small to count")),
    ]
    up = Axis.around(tr("singular value"), xy[:, 1], xy[0, 1] - 1, log=True)
    across = Axis(tr("from the largest"), 0.4, fit.basis.size + 0.6, whole=True)
    return Plot(across, context.held("spectrum", up), marks)


def _lesson(fit: RegressionFit, view: str, is_penalised: bool) -> str:
    if view == "design":
        return tr(
            "Each row is one point and each column one basis function: "
            "moving a point up or down leaves Φ as it is."
        )
    if is_penalised:
        return tr("Φ†t is the fit without a penalty, drawn dashed: the penalised one uses (3.28).")
    if fit.underdetermined:
        return tr("The rank is below M, so many w fit equally well, and Φ†t is the shortest.")
    if view == "inverse":
        return tr("Each row says how much every weight changes when that point's t rises by 1.")
    return tr(
        "The condition number is the largest over the smallest: "
        "when it is large, a little noise in t moves w a long way."
    )


def sheet(context: RegressionContext, options: Options) -> Sheet:
    is_design = options.view == "design"
    fit = context.output_fit(RegressionFit) if is_design else ml.refitted(context)
    count, size = len(fit.x), fit.basis.size
    values = [
        ("N × M", f"{count:,} × {size}"),
        (tr("rank"), str(fit.rank)),
        (tr("condition number"), number(fit.condition)),
    ]
    if options.view == "spectrum":
        figure = _spectrum(context, fit)
    else:
        shown = _shown_points(context, options.by_x)
        if is_design:
            matrix, title = fit.basis.design(fit.x[shown]), "Φ"
        else:
            matrix = context.cached("inverse", pseudo_inverse, fit, shown).T
            title = tr("Φ†, transposed")
        if len(shown) < count:
            title = tr("{matrix}: {n} of the rows", matrix=title, n=len(shown))
        figure = _heat_map(context, matrix, context.rows[shown], title)
        n, j = context.hovered, ml.hovered_weight(context, size)
        if n is None or j is None:
            values.append((tr("entry"), "–"))
        else:
            name = context.named(f"φ{subscript(j)}(x{subscript(context.rows[n] + 1)})")
            entry = matrix[np.argmax(shown == n), j]
            values.append((name if is_design else tr("entry"), number(entry, 4)))
    remedies = [] if is_design else ml.penalty_remedies(context)
    return Sheet(
        [_ENTRY, _SOLUTION, _LIMIT if fit.underdetermined else _INVERSE],
        [figure],
        values,
        _lesson(fit, options.view, bool(remedies)),
        ml.beside_the_fit(context, fit),
        actions=remedies,
    )


PANEL = Panel(
    "design",
    translatable("Design matrix"),
    "3.1.1",
    3,
    sheet,
    Options,
    needs=needs.LEAST_SQUARES_FIT,
)
