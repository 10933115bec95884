"""A line that the user places by hand, scored against the best one."""

import math
from functools import partial

import numpy as np

from playground.graphics.coordinates import Pair
from playground.graphics.figures import Axis, Equation, Plot
from playground.graphics.layers import point_size
from playground.graphics.marks import Area, Dots, Handle, Line, Mark, bars
from playground.limits import MAX_MAGNITUDE
from playground.methods import CSvm
from playground.models.arrays import Floats
from playground.models.class_weights import point_weights
from playground.models.kernels import LinearKernel
from playground.models.parameters import Settings
from playground.models.status import Status
from playground.models.svm import SvmFit, fit_svm
from playground.panels import needs
from playground.panels.context import SvmContext
from playground.panels.panel import Panel
from playground.panels.parts.dual import primal_equation
from playground.panels.parts.side_fits import has_hard_margin, promptly, use_separable_points
from playground.panels.parts.straight import Straight, strip
from playground.panels.sheet import Sheet
from playground.scene.notices import Action, Notice
from playground.scene.scene import SvmWorkspace
from playground.text import hint, number, tr, translatable

_KEY = "own_line"
_MARGIN = Equation(
    r"\arg\max_{\mathbf{w},b}\left\{\frac{1}{\|\mathbf{w}\|}"
    r"\min_n\left[t_n(\mathbf{w}^\mathrm{T}\mathbf{x}_n+b)\right]\right\}",
    "7.3",
)
_USUAL_C = 10.0


def _make_a_line(ends: Floats) -> bool:
    return bool(np.abs(ends).max() <= MAX_MAGNITUDE and math.dist(*ends) > 0)


class Options(Settings, frozen=True):
    # The two handles, in the user's units.
    ends: tuple[Pair, Pair] | None = None
    revealed: bool = False

    def __post_init__(self) -> None:
        if self.ends and not _make_a_line(np.array(self.ends)):
            raise ValueError(tr("A line needs two different ends between −1e100 and 1e100."))


def _with_ends(ends: Floats, workspace: SvmWorkspace) -> SvmWorkspace:
    own = workspace.units.to_user(ends)
    return workspace.with_options(_KEY, ends=own) if _make_a_line(own) else workspace


def _drag(ends: Floats, end: int, workspace: SvmWorkspace, x: float, y: float) -> SvmWorkspace:
    moved = ends.copy()
    moved[end] = x, y
    return _with_ends(moved, workspace)


def _laid_on(line: Straight, ends: Floats) -> Floats:
    half = math.dist(*ends) / 2 * np.array([-line.normal[1], line.normal[0]])
    middle = line.feet(ends.mean(axis=0))
    return np.array([middle - half, middle + half])


def _ends(workspace: SvmWorkspace, options: Options) -> Floats:
    if options.ends:
        ends = workspace.units.to_model(np.array(options.ends))
        if _make_a_line(ends):
            return ends
    view = workspace.units.box_to_model(workspace.view)
    slant = np.array([0.12 * view.width, 0.3 * view.height])
    return np.array([view.centre - slant, view.centre + slant])


def _facing(ends: Floats, points: Floats, labels: Floats) -> tuple[Straight, Floats]:
    """The line, turned to make the fewer mistakes, and the points' signed distances."""
    dx, dy = (ends[1] - ends[0]) / math.dist(*ends)
    line = Straight(ends[0], np.array([dy, -dx]))
    distances = line.distances(points)
    right = labels * distances
    if (np.sign(right).sum(), right.sum()) < (0, 0):
        return Straight(line.anchor, -line.normal), -distances
    return line, distances


def _best_line(points: Floats, labels: Floats, C: float, class_weight: str | None) -> SvmFit:
    """The hard margin, or the soft one where no line separates the points."""
    fit = fit_svm(points, labels, LinearKernel(), math.inf)
    if fit.status is not Status.NOT_SEPARABLE:
        return fit
    return fit_svm(points, labels, LinearKernel(), C, class_weight=class_weight)


def least_cost(right: Floats, bounds: Floats) -> tuple[float, float]:
    """The least of (7.21) over ‖w‖, and that ‖w‖, from each point's tₙy(xₙ)/‖w‖ and Cₙ."""
    # As ‖w‖ grows the points leave the margin, the farthest first; between, the cost is a parabola.
    leaving = np.argsort(-right)[: np.count_nonzero(right > 0)]
    each = bounds * right
    pulls = np.append(np.cumsum(each[leaving][::-1])[::-1], 0) + each[right <= 0].sum()
    norm = max(0.0, float(np.minimum(pulls, np.append(1 / right[leaving], np.inf)).max()))
    return norm**2 / 2 + float(bounds @ np.maximum(1 - norm * right, 0)), norm


def _gauge(score: float) -> Plot:
    bar = bars([0], [100 * score], 2)[:, ::-1]
    x, y = Axis(tr("score, % of the best"), 0, 100), Axis("", -1, 1, ticks=())
    return Plot(x, y, [Area(bar, "truth" if score >= 0.95 else "accent", 0.6)], height=1)


def _lesson(mistakes: int, revealed: bool) -> str:
    if revealed:
        return tr("The best line has nearest points on both sides: any turn or shift loses margin.")
    if mistakes:
        return hint(
            tr("Drag the two purple handles on the canvas until every point is on its own side.")
        )
    return hint(
        tr("Drag the handles to find the one with most room."),
        after=tr("Many lines make no mistakes."),
    )


def sheet(context: SvmContext, options: Options) -> Sheet:
    labels, points, box = context.labels, context.points, context.viewport.box
    method = context.workspace.method
    C = method.C if isinstance(method, CSvm) and math.isfinite(method.C) else _USUAL_C
    progress = promptly(context, _best_line, points, labels, C, method.weighting)
    best = progress.complete
    optimum = Straight.of(best) if best else None
    ends = _ends(context.workspace, options)
    line, distances = _facing(ends, points, labels)
    right = labels * distances
    wrong, nearest = right <= 0, int(np.abs(distances).argmin())
    mistakes = int(np.count_nonzero(wrong))

    margin, score, notice = max(float(right.min()), 0.0), math.nan, None
    equation, name, yours, target = _MARGIN, tr("your margin"), margin, math.nan
    if best and best.status is not Status.OK:
        notice = Notice(best.status, tr("The best line could not be certified, so no score."))
    elif best and math.isinf(best.C):
        target, score = best.margin, margin / best.margin
    elif best:
        # While the best line is still that of other points, so are its own bounds.
        weights = point_weights(labels, method.weighting)
        yours, norm = least_cost(
            right, best.C * (np.ones(len(right)) if weights is None else weights)
        )
        equation, name = primal_equation(best), tr("your cost")
        target, score = best.primal, best.primal / yours
        margin = 1 / norm if norm else 0.0
        text = hint(
            tr(
                "Drag the two handles to lower the soft margin's cost at C = {C} instead.",
                C=number(best.C),
            ),
            after=tr("No line separates these points."),
        )
        notice = Notice(Status.NOT_SEPARABLE, text, [use_separable_points()], is_problem=False)

    negative, positive = context.solution.colours
    is_on_canvas = (
        options.revealed and context.solution.ok and has_hard_margin(context, LinearKernel())
    )
    underlay: list[Mark] = [Area(line.band(box, -margin, margin), "accent", 0.16)]
    if not is_on_canvas:
        underlay.append(Area(line.band(box, -math.inf, -margin), negative, 0.1))
        underlay.append(Area(line.band(box, margin, math.inf), positive, 0.1))
    if options.revealed and best and optimum and not is_on_canvas:
        edges = optimum.parallels(box, -best.margin, best.margin)
        underlay.append(Line(edges, "ink", 1.4, "dashed", 0.7))
        underlay.append(Line(optimum.parallels(box, 0), "ink", 2.4, label=tr("best line")))
    underlay.append(Line(line.parallels(box, 0), "accent", 2.4, label=tr("your line")))
    size, closest = point_size(len(points)), points[nearest]
    overlay: list[Mark] = [
        Dots(points[wrong], "warn", "circle", size + 6, False, tr("mistake")),
        Line(np.array([closest, line.feet(closest)]), "accent", 2.0),
        Dots(closest[None], "accent", "diamond", size + 14, False, tr("nearest point")),
        *(Handle(f"end{k}", (x, y), partial(_drag, ends, k)) for k, (x, y) in enumerate(ends)),
    ]

    values = [
        *line.values(),
        (name, number(yours)),
        (tr("best"), number(target) if options.revealed else "?"),
        (tr("mistakes"), f"{mistakes:,}"),
        (tr("score"), "–" if math.isnan(score) else f"{min(math.floor(100 * score + 1e-3), 100)}%"),
        (tr("nearest point"), str(context.rows[nearest] + 1)),
        (tr("its distance"), number(abs(distances[nearest]))),
    ]
    label = tr("Hide the best line") if options.revealed else tr("Reveal the best line")
    reveal = lambda space: space.with_options(_KEY, revealed=not options.revealed)  # noqa: E731
    snap = partial(_with_ends, _laid_on(optimum, ends) if optimum else ends)
    can_snap = options.revealed and progress.finished and optimum is not None
    axis = tr("signed distance from your line")
    return Sheet(
        [equation],
        [
            strip(context, axis, distances, labels, context.rows, margin, "accent"),
            _gauge(0.0 if math.isnan(score) else score),
        ],
        values,
        _lesson(mistakes, options.revealed),
        underlay,
        overlay,
        hides_fit=not is_on_canvas,
        actions=[
            Action("reveal", label, reveal),
            Action("snap", tr("Move mine onto it"), snap, can_snap),
        ],
        notice=notice,
    )


PANEL = Panel(
    _KEY, translatable("Your own line"), "7.1", 1, sheet, Options, needs=[needs.two_classes]
)
