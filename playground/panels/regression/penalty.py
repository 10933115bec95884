"""The penalty's contour touching the error's (Figures 3.3 and 3.4), over two chosen weights."""

from typing import Annotated

import numpy as np

from playground.graphics.coordinates import Box
from playground.graphics.figures import Axis, Equation, Plot
from playground.graphics.marks import Area, Dots, Label, Line, Mark, Rule, curve
from playground.models.arrays import Floats, Mask
from playground.models.parameters import Switch
from playground.models.regression import RegressionFit
from playground.models.regression.surface import error_surface
from playground.panels import needs
from playground.panels.context import RegressionContext
from playground.panels.panel import Panel
from playground.panels.parts.error_surface import TwoWeights, contours
from playground.panels.parts.penalties import least_squares_of
from playground.panels.sheet import Sheet
from playground.scene import edits
from playground.scene.notices import Notice, setting
from playground.scene.scene import RegressionWorkspace
from playground.text import hint, number, subscript, tr, translatable

_GALLERY = (0.5, 1.0, 2.0, 4.0)
_GALLERY_SIZE = 0.26
_ASPECT = 1.1
# The error's contours, as multiples of the distance from its lowest place to the fit.
_RINGS = np.array([0.5, 1.5, 2])
_CLOSE_UP = Switch(
    translatable("Look closely where they touch"),
    translatable("With a small λ the fit is very near the error's lowest place."),
)


class Options(TwoWeights, frozen=True):
    close_up: Annotated[bool, _CLOSE_UP] = False


def _unit_contour(q: float, across: Floats, up: Floats) -> Floats:
    """|a|^q + |b|^q = 1, with vertices also at these values of a and of b."""
    shares = np.square(np.sin(np.linspace(0, np.pi / 2, 25)))
    shares = np.r_[shares, np.abs(across) ** q, 1 - np.abs(up) ** q]
    shares = np.unique(shares.clip(0, 1))
    quarter = curve(shares, 1 - shares) ** (1 / q)
    half = np.vstack([quarter, quarter[::-1] * [1, -1]])
    return np.vstack([half, -half])


def _radius(w: Floats, q: float) -> float:
    """Where the penalty's contour through `w` crosses the axes."""
    largest = np.abs(w).max()
    return float(largest * np.sum(np.abs(w / largest) ** q) ** (1 / q)) if largest else 0.0


def _region(w: Floats, q: float, charged: Mask, box: Box) -> list[Mark]:
    """The weights whose penalty is at most that of `w`."""
    radius = _radius(w * charged, q)
    room = box.stretched((1.2, 1.2), box.centre)
    low, high = np.array([[room.left, room.bottom], [room.right, room.top]])
    if not charged.all():
        # An exempt bias may be anything: the region is a strip.
        corners = np.array([[-1, -1], [1, -1], [1, 1], [-1, 1], [-1, -1]])
        outline = np.where(charged, radius * corners, np.where(corners < 0, low, high))
    elif radius:
        dense = np.vstack([np.linspace(low, high, 40), w]) / radius
        outline = radius * _unit_contour(q, *dense.T)
    else:
        outline = np.zeros((2, 2))
    return [
        Area(outline.clip(low, high), "series1", 0.2),
        Line(outline, "fit", 2.0, label=tr("penalty")),
    ]


def _window(w: Floats, lowest: Floats, radius: float, close_up: bool) -> Box:
    """Equal scales, so that q = 2 gives a circle."""
    away = float(np.abs(lowest - w).max())
    if close_up:
        middle, half = (w + lowest) / 2, 1.5 * away
    else:
        # Neither the long spikes of a small q nor a far-off minimum may dwarf the rest.
        reach = min(radius, 2.5 * np.abs(w).max())
        towards = w + (lowest - w) * (min(1, 8 * reach / away) if reach and away else 1)
        corners = np.array([[reach, reach], [-reach, -reach], w, w + 1.5 * (towards - w)])
        middle = (corners.max(axis=0) + corners.min(axis=0)) / 2
        half = 0.6 * float(np.max(np.ptp(corners, axis=0) / [_ASPECT, 1]))
    half = max(half, 1e-9 * float(np.abs(middle).max()))
    half = half if half > 1e-150 else 1.0
    x, y = middle.tolist()
    return Box(x - _ASPECT * half, x + _ASPECT * half, y - half, y + half)


def _choose_q(workspace: RegressionWorkspace, x: float, _: float) -> RegressionWorkspace:
    chosen = _GALLERY[min(max(round(x), 0), len(_GALLERY) - 1)]
    return edits.set_value(workspace, ("method", "q"), chosen)


def _gallery(q: float) -> Plot:
    """Figure 3.3, in which a click chooses q."""
    marks: list[Mark] = []
    for place, exponent in enumerate(_GALLERY):
        outline = _GALLERY_SIZE * _unit_contour(exponent, np.empty(0), np.empty(0)) + [place, 0]
        colour = "fit" if exponent == q else "muted"
        if exponent == q:
            marks.append(Area(outline, "series1", 0.2))
        marks.append(Line(outline, colour, 1.0))
        marks.append(Label((place, -0.55), f"q = {number(exponent)}", colour, "centre"))
    x, y = Axis("", -0.5, len(_GALLERY) - 0.5, ticks=()), Axis("", -0.58, 0.34, ticks=())
    return Plot(x, y, marks, equal=True, height=1, press=_choose_q)


def _lesson(q: float, has_zero: bool, is_tiny: bool, is_strip: bool) -> str:
    if is_strip:
        return tr("w₀ is not penalised, so the region is a strip: λ limits only the other weight.")
    if has_zero and q <= 1:
        return tr("The contours meet on an axis, at a corner: that weight is exactly zero.")
    if is_tiny:
        return hint(
            tr("Look closely, or raise λ."), after=tr("The touching contour of E_D is tiny here.")
        )
    if q <= 1:
        return hint(
            tr("Raise λ."),
            before=tr("As λ grows, the region shrinks until one of these weights is zero."),
        )
    return hint(
        tr("Click a shape with corners to get zeros."),
        after=tr("The fit is where the contours touch."),
    )


def _penalised(context: RegressionContext) -> Notice | None:
    if context.fit_as(RegressionFit).lam:
        return None
    turn_on = setting("penalise", tr("Turn the penalty on"), ("lam",), 1.0)
    return needs.unmet("no_penalty", tr("The penalty is off, so it has no contour."), turn_on)


def sheet(context: RegressionContext, options: Options) -> Sheet:
    fit = context.output_fit(RegressionFit)
    pair = options.pair(fit.basis.size)
    surface, w = error_surface(fit, pair, minimise=False), fit.weights[list(pair)]
    charged = (np.array(pair) > 0) | fit.penalize_bias
    window = _window(w, surface.centre, _radius(w * charged, fit.q), options.close_up)
    box = context.held(f"window {pair}", window)

    rise = surface.rise(w)
    # Contours that would hide under the fit's dot give way to some as large as the window.
    is_tiny = bool(np.abs(surface.centre - w).max() < 0.03 * box.height)
    beside = surface.centre + np.diag([box.height, box.height]) / 5
    others = (surface.rise(beside).max() if is_tiny else rise) * _RINGS**2
    is_slice = fit.basis.size > 2
    marks: list[Mark] = [
        Rule(x=0, colour="faint"),
        Rule(y=0, colour="faint"),
        *_region(w, fit.q, charged, box),
        Line(contours(surface, others, box), "highlight", 1.0, strength=0.45),
        Line(contours(surface, rise, box), "highlight", 2.0, label="E_D"),
        Dots(surface.centre[None], "highlight", "plus", 9.0, label=tr("least E_D")),
        Dots(w[None], "ink", size=9.0, label=tr("fit")),
    ]
    across, up = (f"w{subscript(j)}" for j in pair)
    plot = Plot(
        Axis(across, box.left, box.right),
        Axis(up, box.bottom, box.top),
        marks,
        tr("The other weights stay as fitted") if is_slice else "",
        equal=True,
        height=4,
    )
    total = float(np.sum(np.abs(fit.weights[0 if fit.penalize_bias else 1 :]) ** fit.q))
    values = [
        (across, number(w[0], 4)),
        (up, number(w[1], 4)),
        ("E_D", number(fit.error, 4)),
        (tr("penalty"), number(fit.lam / 2 * total, 4)),
        ("η", number(total, 4)),
    ]
    lesson = _lesson(fit.q, bool((w == 0).any()), is_tiny, not charged.all())
    charge = least_squares_of(context).penalised_sum
    budget = Equation(r"\min\;E_D(\mathbf{w})\quad\text{s.t.}\;\;" + charge + r"\leq\eta", "3.30")
    idle = () if is_slice else ("across", "up")
    return Sheet([budget], [plot, _gallery(fit.q)], values, lesson, idle_options=idle)


PANEL = Panel(
    "penalty",
    translatable("Shape of the penalty"),
    "3.1.4",
    1,
    sheet,
    Options,
    needs=(*needs.LEAST_SQUARES_FIT, _penalised),
)
