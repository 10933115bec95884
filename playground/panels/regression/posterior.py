"""Prior and posterior over two weights as points arrive (Figure 3.7), with curves drawn from it."""

import math
from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated

import numpy as np

from playground.graphics.coordinates import Box
from playground.graphics.figures import Axis, Equation, Plot
from playground.graphics.layers import point_size
from playground.graphics.marks import Area, Dots, Line, Mark, between, curve, rectangle
from playground.limits import MAX_POINTS
from playground.methods import Bayesian, LeastSquares
from playground.models.arrays import Floats
from playground.models.parameters import Number, Switch
from playground.models.regression import LAMBDA_PARAMETER, BayesianFit, fit_bayesian
from playground.panels import needs
from playground.panels.context import RegressionContext, Unavailable
from playground.panels.panel import Panel
from playground.panels.parts.error_surface import TwoWeights
from playground.panels.sheet import Playback, Sheet
from playground.scene.notices import Action, setting
from playground.scene.scene import RegressionWorkspace
from playground.text import number, subscript, tr, translatable

_POSTERIOR = Equation(
    r"\mathbf{m}_N=\beta\mathbf{S}_N\mathbf{\Phi}^\mathrm{T}\mathbf{t},\ \ "
    r"\mathbf{S}_N^{-1}=\alpha\mathbf{I}+\beta\mathbf{\Phi}^\mathrm{T}\mathbf{\Phi}",
    "3.53–54",
)
_DRAWS = 6
# A close-up gets a plot of its own if it magnifies by at least this much.
_LEAST_ZOOM = 2.5
_ANGLES = np.linspace(0, 2 * np.pi, 65)
_CIRCLE = curve(np.cos(_ANGLES), np.sin(_ANGLES))
_CLOSE_UP = Switch(
    translatable("Look closely at the posterior"),
    translatable("When this is off, the axes hold the prior, and the posterior shrinks inside it."),
)
_ARRIVING = Switch(
    translatable("Let the points arrive one by one"),
    translatable("Start from the prior, and step or play through the points in their order."),
)
_SEEN = Number(
    translatable("Points seen"),
    translatable("How many of the points have arrived."),
    slider=(0, MAX_POINTS),
    scale="whole",
)


class Options(TwoWeights, frozen=True):
    arriving: Annotated[bool, _ARRIVING] = False
    close_up: Annotated[bool, _CLOSE_UP] = False
    seen: Annotated[int, _SEEN] = 0

    def applies(self, name: str) -> bool:
        return self.arriving or name not in ("seen", "close_up")


def _to_ridge(method: Bayesian, fit: BayesianFit) -> Action:
    lam, label = fit.alpha / fit.beta, tr("Switch to ridge with λ = α/β")
    if not LAMBDA_PARAMETER.allows(lam):
        return Action("ridge", label, lambda workspace: workspace, enabled=False)
    return setting("ridge", label, (), LeastSquares(method.basis, lam))


def _after(context: RegressionContext, fit: BayesianFit, count: int, name: str) -> BayesianFit:
    """The posterior of the first `count` points."""
    if count == len(fit.x):
        return fit
    points = fit.x[:count], fit.t[:count]
    return context.cached(name, fit_bayesian, *points, fit.basis, fit.alpha, fit.beta)


def _ellipse(fit: BayesianFit, pair: list[int], deviations: float) -> Floats:
    """A contour of the two weights' marginal; the factor keeps a thin one's width exact."""
    factor = np.linalg.qr(fit.root[pair].T, mode="r")
    return np.asarray(fit.weights[pair] + deviations * _CIRCLE @ factor)


def _likelihood(fit: BayesianFit, pair: list[int], reach: float) -> Floats:
    """The two weights of a model that has no others, within 2σ of explaining the newest point."""
    features = fit.basis.design(fit.x[-1:])[0, pair]
    size = math.hypot(*features)
    normal, along = features / size, np.array([-features[1], features[0]]) / size
    middle = fit.weights[pair] + normal * fit.residuals[-1] / size
    corners = np.array([[-1, -1], [1, -1], [1, 1], [-1, 1]])
    return np.asarray(middle + corners @ [reach * along, 2 / math.sqrt(fit.beta) / size * normal])


def _close_to(fit: BayesianFit, pair: list[int], aspect: float) -> Box:
    return Box.around(_ellipse(fit, pair, 2), 0.2).with_aspect(aspect)


def _plane(pair: list[int], box: Box, marks: Sequence[Mark], title: str, height: int) -> Plot:
    """Equal scales, so that the prior stays a circle."""
    across, up = (f"w{subscript(j)}" for j in pair)
    x, y = Axis(across, box.left, box.right), Axis(up, box.bottom, box.top)
    return Plot(x, y, marks, title, equal=True, height=height)


def _weight_plots(
    context: RegressionContext,
    options: Options,
    whole: BayesianFit,
    fit: BayesianFit,
    normals: Floats,
) -> list[Plot]:
    """On the scale of the prior, and close up where all the points leave only a speck of it."""
    pair, count = list(options.pair(fit.basis.size)), len(fit.x)
    prior, outer = 2 * _CIRCLE / math.sqrt(fit.alpha), _ellipse(fit, pair, 2)
    reach = 1.1 * float(np.abs([prior, _ellipse(whole, pair, 2)]).max())
    wide, is_close = Box(-reach, reach, -reach, reach), options.arriving and options.close_up
    # Beside the overview it holds still while the points arrive, and waits for the last ellipse.
    close = _close_to(fit, pair, 1.15) if is_close else _close_to(whole, pair, 2.5)
    wide, close = context.held(f"axes {pair}", (wide, close))
    marks: list[Line | Area | Dots] = [Line(prior, "muted", 1.0, "dashed", label=tr("prior"))]
    if options.arriving and count:
        if fit.basis.size == 2:
            band = _likelihood(fit, pair, 4 * (close if is_close else wide).width)
            marks.append(Area(band, "accent", 0.14, tr("likelihood")))
        before = _ellipse(_after(context, whole, count - 1, "before"), pair, 2)
        marks.append(Line(before, "highlight", 1.0, strength=0.5, label=tr("one point ago")))
    inner = _ellipse(fit, pair, 1)
    marks += [
        Area(outer, "highlight", 0.15),
        Area(inner, "highlight", 0.2),
        Line(outer, "highlight", 1.5, label=tr("posterior, 2σ")),
        Dots(fit.weights[pair] + (fit.root[pair] @ normals).T, "fit", size=6.0, label=tr("draws")),
        Dots(fit.weights[pair][None], "ink", "plus", 7.0, label="m_N"),
    ]
    if is_close or wide.height < _LEAST_ZOOM * close.height:
        return [_plane(pair, close if is_close else wide.with_aspect(1.15), marks, "", 1)]
    frame = Line(rectangle(close.left, close.right, close.bottom, close.top), "ink", 1.0)
    # On the prior's scale the dots would bury the ellipse.
    overview = [replace(mark, xy=mark.xy[:0]) if isinstance(mark, Dots) else mark for mark in marks]
    unnamed = [replace(mark, label="") for mark in marks]
    return [
        _plane(pair, wide.with_aspect(2.2), [*overview, frame], "", 8),
        _plane(pair, close, unnamed, tr("Close up: inside the frame"), 7),
    ]


def _so_far(
    context: RegressionContext, whole: BayesianFit, fit: BayesianFit
) -> tuple[list[Mark], list[Mark]]:
    """The canvas's fit for the first points only, and the points that are still to come."""
    xs, tamed, count = context.viewport.xs, context.viewport.tamed, len(fit.x)
    mean, reach = fit.predict(xs), np.sqrt(fit.variance(xs))
    under: list[Mark] = [Line(curve(xs, mean), "fit", 2.8, label="y(x)")]
    if context.workspace.shown.band:
        edges = between(xs, tamed(mean - reach), tamed(mean + reach))
        under.insert(0, Area(edges, "fit", 0.13, "± σ(x)"))
    xy, size = curve(whole.x, whole.t), point_size(len(context.workspace.points))
    return under, [
        Dots(xy[count:], "faint", size=size + 1, label=tr("still to come")),
        Dots(xy[:count][-1:], "accent", size=size + 9, filled=False, label=tr("newest")),
    ]


def sheet(context: RegressionContext, options: Options) -> Sheet:
    whole, method = context.output_fit(BayesianFit), context.workspace.method
    assert isinstance(method, Bayesian)
    total = len(whole.x)
    count = min(options.seen, total) if options.arriving else total
    fit = _after(context, whole, count, "so far")
    # The same normals serve every posterior, so the curves glide as the points move.
    normals = np.random.default_rng(3).standard_normal((fit.basis.size, _DRAWS))
    xs, ridge = context.viewport.xs, _to_ridge(method, whole)
    playback = Playback("seen", max(1.5, total / 15), total) if options.arriving else None
    if not np.isfinite(fit.root).all():
        raise Unavailable(
            fit.status,
            tr("The exact fit needs more digits than 64-bit numbers have."),
            Action("all_points", tr("Use all the points"), _all_points),
        )

    draws = curve(xs, context.viewport.tamed(fit.draw(xs, normals)))
    under, over = _so_far(context, whole, fit) if options.arriving else ([], [])
    under.append(Line(draws, "fit", 1.0, strength=0.7, label=tr("draws")))
    values = [
        (tr("points"), tr("{part} of {whole}", part=f"{count:,}", whole=f"{total:,}")),
        ("λ = α/β", number(fit.alpha / fit.beta)),
    ]
    lesson = tr("Each dot is a thin curve on the canvas. The mode m_N is ridge with λ = α/β.")
    if options.arriving:
        lesson = tr("Each posterior is the prior for the next point, which narrows it further.")
    return Sheet(
        [_POSTERIOR],
        _weight_plots(context, options, whole, fit, normals),
        values,
        lesson,
        under,
        over,
        hides_fit=options.arriving,
        actions=[ridge],
        playback=playback,
        idle_options=("across", "up") if fit.basis.size == 2 else (),
    )


def _all_points(workspace: RegressionWorkspace) -> RegressionWorkspace:
    return workspace.with_options(PANEL.key, arriving=False)


PANEL = Panel(
    "posterior",
    translatable("Prior and posterior"),
    "3.3",
    1,
    sheet,
    Options,
    needs=needs.BAYESIAN_FIT,
)
