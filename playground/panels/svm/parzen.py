"""The best line under a Parzen density, which becomes the maximum-margin line as σ → 0."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated

import numpy as np

from playground.graphics.contours import Contours
from playground.graphics.figures import Axis, Equation, Plot
from playground.graphics.marks import Area, Dots, Line, Mark, Rule, between, curve
from playground.graphics.viewport import Viewport
from playground.models.arrays import Floats
from playground.models.kernels import LinearKernel
from playground.models.kernels.definitions import bells
from playground.models.parameters import Number, Settings
from playground.models.runtime import checkpoint
from playground.models.status import Status
from playground.models.svm import ParzenFit, SvmFit, fit_parzen, fit_svm
from playground.panels import needs
from playground.panels.context import SvmContext
from playground.panels.panel import Panel
from playground.panels.parts.side_fits import promptly, use_separable_points
from playground.panels.parts.straight import Straight
from playground.panels.sheet import Sheet
from playground.scene.notices import Notice
from playground.scene.scene import SvmWorkspace
from playground.scene.tuning import rounded
from playground.text import hint, number, tr, translatable

_KEY = "parzen"
_DENSITY = Equation(
    r"p(\mathbf{x},t)=\frac{1}{N}\sum_{n:\,t_n=t}"
    r"\mathcal{N}(\mathbf{x}|\mathbf{x}_n,\sigma^2\mathbf{I})"
)
_ERROR = Equation(r"E=\frac{1}{N}\sum_n\Phi\left(-t_ny(\mathbf{x}_n)/\sigma\|\mathbf{w}\|\right)")
_LIMITS = 1e-100, 1e100
_SIGMA = Number(
    translatable("Width"),
    translatable("Of the Gaussian on each point. This is not the kernel's σ."),
    symbol="σ",
    slider=(0.001, 0.5),
    limits=_LIMITS,
    scale="log",
    unit="input",
)
_CELL_PIXELS = 6
# Shares of the highest density in view.
_LEVELS = 0.04, 0.2, 0.55
_BINS = 120
_BATCH = 1000
_SWEEP = 28
# The gap's axis, in decades of the data's size.
_GAP_DECADES = -7, 0


class Options(Settings, frozen=True):
    sigma: Annotated[float, _SIGMA] = 0.5


@dataclass(frozen=True, eq=False)
class _Answer:
    fit: ParzenFit
    line: Straight | None
    widest: SvmFit
    gap: float
    # Distances from the line, and each class's density at them.
    places: Floats
    profiles: Floats


def _batches(points: Floats) -> Iterator[Floats]:
    for first in range(0, len(points), _BATCH):
        checkpoint()
        yield points[first : first + _BATCH]


def _gap(fit: ParzenFit, widest: SvmFit) -> float:
    """The most by which the two lines disagree about a point's signed distance."""
    distances = widest.points @ fit.weights + fit.bias
    return float(np.abs(distances - widest.values * widest.margin).max())


def _widest(points: Floats, labels: Floats, start: SvmFit | None = None) -> SvmFit:
    return fit_svm(points, labels, LinearKernel(), math.inf, start)


def _answer(widest: SvmFit, sigma: float) -> _Answer:
    from scipy.special import ndtr

    points, labels = widest.points, widest.labels
    fit = fit_parzen(points, labels, sigma)
    if fit.status is not Status.OK:
        return _Answer(fit, None, widest, math.nan, np.empty(0), np.empty((2, 0)))
    distances = points @ fit.weights + fit.bias
    line = Straight(points[0] - distances[0] * fit.weights, fit.weights)
    edges = np.linspace(-1, 1, _BINS + 1) * (1.1 * np.abs(distances).max() + 2 * sigma)
    # Means over bins, so that no Gaussian is too narrow to be seen.
    below = [
        sum(ndtr((edges - part[:, None]) / sigma).sum(axis=0) for part in _batches(members))
        for members in (distances[labels < 0], distances[labels > 0])
    ]
    profiles = np.diff(below) / np.diff(edges) / len(points)
    return _Answer(fit, line, widest, _gap(fit, widest), (edges[1:] + edges[:-1]) / 2, profiles)


def _gaps(widest: SvmFit, low: float, high: float) -> Iterator[Floats]:
    """Rows of (log₁₀ σ, the gap)."""
    powers, gaps, fit = np.linspace(low, high, _SWEEP), [], None
    for sigma in np.clip(10**powers, *_LIMITS):
        checkpoint()
        fit = fit_parzen(widest.points, widest.labels, sigma, start=fit)
        gaps.append(_gap(fit, widest))
    yield curve(powers, gaps)


def _clouds(points: Floats, labels: Floats, sigma: float, viewport: Viewport) -> list[list[Floats]]:
    """For each class, the regions where its density is above each level."""
    xs, ys = viewport.grid(_CELL_PIXELS)
    if sigma < 0.4 * (xs[1] - xs[0]):  # each Gaussian hides behind its own dot
        return [[], []]
    spread = 2 * sigma**2
    fields = [
        np.zeros((len(ys), len(xs)))
        + sum(
            bells(ys[:, None], part[:, 1:], spread) @ bells(part[:, :1], xs[:, None], spread)
            for part in _batches(points[labels == sign])
        )
        for sign in (-1, 1)
    ]
    # No lower than one point's own peak, so that an empty view stays empty.
    peak = max(1.0, *(field.max() for field in fields))
    contours = [Contours(xs, ys, field) for field in fields]
    return [[each.region(level * peak, np.inf) for level in _LEVELS] for each in contours]


def _set_sigma(workspace: SvmWorkspace, power: float, _: float) -> SvmWorkspace:
    return workspace.with_options(_KEY, sigma=rounded(10 ** min(max(power, -100), 100)))


def _section(answer: _Answer | None, colours: list[str]) -> Plot:
    """The densities seen along the line. What spills over it is the error."""
    places, profiles = (
        (answer.places, answer.profiles) if answer else (np.empty(0), np.empty((2, 0)))
    )
    marks: list[Mark] = []
    for sign, profile, colour in zip((-1, 1), profiles, colours, strict=True):
        if len(places):
            over = np.sort(np.append(places[sign * places < 0], 0))
            spill = between(over, 0, np.interp(over, places, profile))
            marks.append(Area(between(places, 0, profile), colour, 0.2))
            marks.append(Area(spill, "warn", 0.7, tr("error E")))
            marks.append(Line(curve(places, profile), colour, 1.4))
    return Plot(
        Axis.around(tr("signed distance from the Parzen line"), places, padding=0),
        Axis(tr("density"), 0, 1.1 * float(profiles.max(initial=0)) or 1, ticks=()),
        [*marks, Rule(x=0, colour="accent", width=2)],
        height=4,
    )


def _convergence(context: SvmContext, answer: _Answer | None, sigma: float) -> Plot:
    size = context.held("size", math.log10(context.workspace.extent.unit(_SIGMA)))
    low, high = (math.log10(end) + size for end in _SIGMA.slider)
    floor, ceiling = (decade + size for decade in _GAP_DECADES)

    def heights(gaps: Floats) -> Floats:
        return np.log10(np.clip(gaps, 10 ** (floor + 0.1), 10 ** (ceiling - 0.1)))

    marks: list[Mark] = [Rule(x=math.log10(sigma), colour="accent")]
    if answer and answer.widest.status is Status.OK:
        if (sweep := context.study(_gaps, answer.widest, low, high).complete) is not None:
            marks.append(Line(curve(sweep[:, 0], heights(sweep[:, 1])), "ink", 1.8))
        now = curve([math.log10(answer.fit.sigma)], heights(np.array([answer.gap])))
        marks.append(Dots(now, "accent", size=10))
    x, y = Axis("σ", low, high, log=True), Axis(tr("gap"), floor, ceiling, log=True)
    return Plot(x, y, marks, height=5, press=_set_sigma)


def _notice(answer: _Answer) -> Notice | None:
    if answer.widest.status is Status.NOT_SEPARABLE:
        text = tr("No line separates these points, so there is no maximum-margin line to tend to.")
        return Notice(Status.NOT_SEPARABLE, text, [use_separable_points()], is_problem=False)
    if answer.line is None:
        text = hint(
            tr("Lower σ."),
            after=tr("At this σ no line does better than calling everything one class."),
        )
        return Notice(answer.fit.status, text, is_problem=False)
    if answer.widest.status is not Status.OK:
        text = tr("If there is a margin, it is too thin for 64-bit numbers to resolve.")
        return Notice(answer.widest.status, text)
    return None


def sheet(context: SvmContext, options: Options) -> Sheet:
    labels, points, sigma, box = context.labels, context.points, options.sigma, context.viewport.box
    widest = promptly(context, _widest, points, labels, warm=True).complete
    answer = promptly(context, _answer, widest, sigma).complete if widest else None
    clouds = promptly(context, _clouds, points, labels, sigma, context.viewport).complete
    colours = context.solution.colours
    underlay: list[Mark] = [
        Area(region, colour, 0.15)
        for regions, colour in zip(clouds or [[], []], colours, strict=True)
        for region in regions
    ]
    limit = Straight.of(answer.widest) if answer else None
    gap, angle, log_error = math.nan, math.nan, answer.fit.log_error if answer else math.nan
    if answer and limit:
        edges = limit.parallels(box, -answer.widest.margin, answer.widest.margin)
        underlay.append(Line(edges, "ink", 1.0, "dashed", 0.6))
        underlay.append(Line(limit.parallels(box, 0), "ink", 4.0, label=tr("maximum margin")))
    if answer and answer.line:
        underlay.append(Line(answer.line.parallels(box, 0), "accent", 2.4, label=tr("Parzen line")))
        if limit:
            turn = complex(*answer.line.normal) / complex(*limit.normal)
            gap, angle = answer.gap, abs(math.degrees(math.atan2(turn.imag, turn.real)))
    values = [
        *(answer.line.values() if answer and answer.line else [("w", "–"), ("b", "–")]),
        (tr("gap"), number(gap, 2)),
        (tr("angle"), "–" if math.isnan(angle) else number(angle, 2) + "°"),
        ("ln E", number(log_error)),
        (tr("margin"), number(answer.widest.margin if answer else math.nan)),
    ]
    return Sheet(
        [_DENSITY, _ERROR],
        [_section(answer, colours), _convergence(context, answer, sigma)],
        values,
        hint(
            tr("Lower σ."),
            before=tr(
                "At a small σ only the nearest points still count, and the two lines become one."
            ),
        ),
        underlay,
        hides_fit=True,
        notice=_notice(answer) if answer else None,
    )


PANEL = Panel(
    _KEY, translatable("The Parzen limit"), "7.1", 3, sheet, Options, needs=[needs.two_classes]
)
