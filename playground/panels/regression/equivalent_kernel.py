"""The predictive mean as a weighted sum of the targets (§3.3.3, Figure 3.10)."""

from typing import Annotated

import numpy as np

from playground.graphics.coordinates import Box
from playground.graphics.figures import Axis, Equation, Plot
from playground.graphics.layers import point_size
from playground.graphics.marks import Dots, Image, Line, Mark, Rule, curve
from playground.graphics.thinning import evenly, thinning_note
from playground.models.arrays import Floats
from playground.models.parameters import Number, Settings
from playground.models.regression import BayesianFit
from playground.panels import needs
from playground.panels.context import RegressionContext
from playground.panels.panel import Panel
from playground.panels.parts.maximum_likelihood import input_name
from playground.panels.parts.sweeps import tamed
from playground.panels.sheet import Sheet
from playground.scene.scene import RegressionWorkspace
from playground.text import hint, number, tr, translatable

_EQUATIONS = (
    Equation(r"y(x,\mathbf{m}_N)=\sum_n k(x,x_n)\,t_n", "3.61"),
    Equation(
        r"k(x,x')=\beta\,\boldsymbol{\phi}(x)^\mathrm{T}\mathbf{S}_N\boldsymbol{\phi}(x')", "3.62"
    ),
)
_CELLS = 80
_MOST_DRAWN = 400
_PLACE = Number(
    translatable("Resting place"),
    translatable("Where x is while the cursor is off the canvas: 0 at the left, 1 at the right."),
    slider=(0, 1),
)


class Options(Settings, frozen=True):
    place: Annotated[float, _PLACE] = 0.5


def _field(fit: BayesianFit, box: Box) -> tuple[Floats, float]:
    """k at the middles of the map's cells, and a height that suits it near the points."""
    xs = box.left + (np.arange(_CELLS) + 0.5) * box.width / _CELLS
    near = fit.x[evenly(len(fit.x), _CELLS)] if len(fit.x) else xs
    # The few outermost points have far more leverage than the rest.
    peaks = np.sort(fit.equivalent_kernel(near, near).diagonal())
    height = float(min(peaks[-1], 4 * peaks[len(peaks) // 2]))
    return fit.equivalent_kernel(xs, xs), height if 1e-100 < height < 1e100 else 1.0


def _rings(xy: Floats, shares: Floats, smallest: float) -> list[Mark]:
    sizes = smallest + 22 * np.sqrt(np.minimum(np.abs(shares), 1))
    # Rings for shares too small to matter would only crowd the canvas.
    up, down = shares > 0.03, shares < -0.03
    return [
        Dots(xy[up], "fit", size=sizes[up], filled=False, label="k > 0"),
        Dots(xy[down], "series0", "square", 0.85 * sizes[down], filled=False, label="k < 0"),
    ]


def _lesson(distances: Floats, shares: Floats) -> str:
    sizes, count = np.abs(shares), -(-len(shares) // 4)
    if not sizes.sum() > 0:
        return hint(
            tr("Hover over the canvas."), before=tr("y(x) is a weighted sum of the targets.")
        )
    nearest = np.argpartition(distances, count - 1)[:count]
    return hint(
        tr("Hover over the canvas."),
        before=tr(
            "y(x) is a weighted sum of the targets. The nearest {n} of {total} hold "
            "{share}% of Σ|k|.",
            n=f"{count:,}",
            total=f"{len(shares):,}",
            share=round(100 * sizes[nearest].sum() / sizes.sum()),
        ),
    )


def sheet(context: RegressionContext, options: Options) -> Sheet:
    fit, box, cursor = context.output_fit(BayesianFit), context.viewport.box, context.pointer.cursor
    x = cursor[0] if cursor else box.left + options.place * box.width
    field, height = context.cached("field", _field, fit, box)
    height = context.held("height", height)
    xs, shares = context.viewport.xs, fit.equivalent_kernel(x, fit.x)[0]
    drawn = evenly(len(fit.x), _MOST_DRAWN)
    mean = float(fit.predict(x)[0])

    def rest_at(workspace: RegressionWorkspace, place: float) -> RegressionWorkspace:
        share = min(max((place - box.left) / box.width, 0.0), 1.0)
        return workspace.with_options(PANEL.key, place=round(share, 3))

    named = context.named
    across = Axis(named("x′"), box.left, box.right)
    up = Axis(named("k(x, x′)"), -0.55 * height, 1.2 * height)
    marks: list[Mark] = [
        Rule(y=0),
        Rule(x=x, colour="accent", width=1.5, label=named("x")),
        Line(curve(xs, tamed(fit.equivalent_kernel(x, xs)[0], up)), "ink", 1.6),
        Dots(curve(fit.x, shares)[drawn], "series0", size=7.0, label=named("k(x, xₙ)")),
    ]
    title = thinning_note(drawn, len(fit.x))
    kernel = Plot(
        across, up, marks, title, height=4, press=lambda space, place, _: rest_at(space, place)
    )
    square = Box(box.left, box.right, box.left, box.right)
    heat = Plot(
        across,
        Axis(named("x"), box.left, box.right),
        [
            Image(field, square, "diverging", (-height, height), smooth=True),
            Rule(y=x, colour="accent", width=1.5),
        ],
        equal=True,
        height=5,
        press=lambda space, _, place: rest_at(space, place),
    )
    overlay = [
        Rule(x=x, colour="accent", width=1.5),
        *_rings(curve(fit.x, fit.t)[drawn], shares[drawn] / height, point_size(len(fit.x))),
        Dots(np.array([[x, mean]]), "accent", "diamond", 12.0),
    ]
    values = [
        (input_name(context), number(x)),
        (named("Σ k(x, xₙ)"), number(shares.sum(), 4)),
        (named("y(x)"), number(mean, 4)),
        (named("Σ k(x, xₙ) tₙ"), number(shares @ fit.t, 4)),
    ]
    lesson = _lesson(np.abs(fit.x - x), shares)
    return Sheet(_EQUATIONS, [heat, kernel], values, lesson, overlay=overlay, probe=overlay)


PANEL = Panel(
    "equivalent_kernel",
    translatable("Equivalent kernel"),
    "3.3",
    2,
    sheet,
    Options,
    True,
    needs=needs.BAYESIAN_FIT,
)
