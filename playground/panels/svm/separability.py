"""A hard margin exists exactly when the classes' convex hulls are apart in feature space."""

import math
from functools import partial

import numpy as np

from playground.graphics.coordinates import Box
from playground.graphics.figures import Axis, Equation, Listing, ListingColumn, Plot
from playground.graphics.layers import point_size
from playground.graphics.marks import (
    CLASS_SHAPES,
    Area,
    Dots,
    Line,
    Mark,
    Rule,
    curve,
    segments,
    series,
)
from playground.methods.base.margin import MarginMethod
from playground.models.arrays import Floats, Indices
from playground.models.kernels import BaseKernel, LinearKernel, PolynomialKernel, RadialKernel
from playground.models.parameters import Settings
from playground.models.status import Status
from playground.models.svm import SvmFit, fit_svm
from playground.models.svm.teaching.polygons import area, convex_hull, intersection
from playground.panels import needs
from playground.panels.context import SvmContext
from playground.panels.panel import Panel
from playground.panels.parts.side_fits import (
    has_hard_margin,
    promptly,
    use_linear_kernel,
    with_hard_margin,
)
from playground.panels.parts.straight import Straight, class_dots, highlight, strip
from playground.panels.sheet import Sheet
from playground.scene.notices import Action, Notice
from playground.text import number, tr, translatable

_HULLS = Equation(
    r"\mathbf{c}_\pm=\sum_{\pm}\alpha_n\boldsymbol{\phi}(\mathbf{x}_n),"
    r"\;\;\alpha_n\geq0,\;\;\sum_{\pm}\alpha_n=1"
)
_GAP = Equation(r"\min\|\mathbf{c}_+-\mathbf{c}_-\|=2/\|\mathbf{w}\|")
_MOST_NAMED = 6
# Past this, a Gaussian hard margin can take minutes, and the answer is known without it.
_MOST_RADIAL = 1000


class _Proof:
    """The points, and their weights, that make the hulls' closest points c₋ and c₊."""

    def __init__(self, fit: SvmFit, rows: Indices) -> None:
        self.fit, self.every_row = fit, rows
        self.is_apart = fit.status is Status.OK
        self.meets = fit.status is Status.NOT_SEPARABLE
        chosen = fit.support if self.is_apart else fit.witnesses
        self.rows, self.points, self.labels = rows[chosen], fit.points[chosen], fit.labels[chosen]
        self.weights = fit.witness_weights
        if self.is_apart:  # by (7.9), each class holds half of Σ aₙ
            self.weights = 2 * fit.multipliers[chosen] / fit.multipliers.sum()

    def means(self, features: Floats) -> Floats:
        return np.array([(self.weights * (self.labels == sign)) @ features for sign in (-1, 1)])


def _prove(points: Floats, labels: Floats, kernel: BaseKernel, rows: Indices) -> _Proof:
    return _Proof(fit_svm(points, labels, kernel, math.inf), rows)


def _share_a_place(points: Floats, labels: Floats) -> bool:
    negative, positive = points[labels < 0], points[labels > 0]
    suspects = negative[np.isin(negative[:, 0], positive[:, 0])]
    return bool(np.isin(suspects @ [1, 1j], positive @ [1, 1j]).any())


def _hulls(points: Floats, labels: Floats) -> tuple[Floats, Floats, Floats]:
    """Of t = −1, of t = +1, and what they share."""
    negative, positive = (convex_hull(points[labels == sign]) for sign in (-1, 1))
    return negative, positive, intersection(negative, positive)


def _outline(polygon: Floats, colour: str, label: str = "") -> list[Mark]:
    closed = np.vstack([polygon, polygon[:1]])
    return [Area(polygon, colour, 0.2, label), Line(closed, colour, 1.6)]


def _meeting(proof: _Proof) -> list[Mark]:
    """A point that is a weighted mean of either class."""
    shared = proof.means(proof.points)[:1]
    return [
        Line(segments(proof.points, shared), "warn", 1.2, "dashed"),
        Dots(shared, "warn", "star", 15, label="c₋ = c₊"),
    ]


def _proof_alone(context: SvmContext, proof: _Proof, colours: list[str]) -> Plot:
    marks: list[Mark] = []
    for sign, colour in zip((-1, 1), colours, strict=True):
        marks += _outline(proof.points[proof.labels == sign], colour)
    marks += [*_meeting(proof), *class_dots(context, proof.points, proof.labels, 10)]
    marks.append(highlight(context, proof.points, proof.rows))
    box = context.held("proof", Box.around(context.points, 0.05).with_aspect(1.6))
    x, y = Axis("", box.left, box.right, ticks=()), Axis("", box.bottom, box.top, ticks=())
    return Plot(x, y, marks, equal=True, height=3)


def _equal_means(context: SvmContext, proof: _Proof, kernel: PolynomialKernel) -> Plot:
    """c₋ and c₊ feature by feature, each feature on its own scale."""
    features, names = kernel.features(proof.points), [*map(context.named, kernel.feature_names(2))]
    sizes = np.abs(features).max(axis=0)
    features = features / np.where(sizes > 0, sizes, 1)
    places = np.arange(len(names))
    marks: list[Mark] = [Rule(y=0, colour="faint")]
    looks = zip(context.solution.classes.tolist(), (14, 7), ("c₋", "c₊"), strict=True)
    for mean, (k, size, label) in zip(proof.means(features), looks, strict=True):
        marks.append(Dots(curve(places, mean), series(k), CLASS_SHAPES[k], size, label=label))
    ticks = tuple(enumerate(names)) if len(names) <= _MOST_NAMED else None
    x = Axis(tr("feature"), -0.6, len(names) - 0.4, whole=True, ticks=ticks)
    return Plot(x, Axis("φ / max |φ|", -1.15, 1.15), marks, height=3)


def _figure(context: SvmContext, proof: _Proof | None, colours: list[str]) -> Plot:
    if proof and proof.meets:
        if isinstance(kernel := proof.fit.kernel, PolynomialKernel):
            return _equal_means(context, proof, kernel)
        return _proof_alone(context, proof, colours)
    name = tr("position along w, y(x)/‖w‖")
    if proof and proof.is_apart:
        fit = proof.fit
        along = fit.values * fit.margin
        return strip(context, name, along, fit.labels, proof.every_row, fit.margin, "accent")
    return Plot(Axis(name, -1, 1), Axis("", -1, 1, ticks=()), [], height=3)


def _table(proof: _Proof | None, is_current: bool) -> Listing:
    none = np.empty(0, np.intp)
    rows, labels, weights = (proof.rows, proof.labels, proof.weights) if proof else (none,) * 3
    columns = [
        ListingColumn(tr("point"), rows + 1),
        ListingColumn("tₙ", (labels > 0).astype(np.intp), ("−1", "+1")),
        ListingColumn("αₙ", weights),
    ]
    return Listing(columns, rows if is_current else None)


def _lesson(proof: _Proof | None, is_linear: bool) -> str:
    if proof is None:
        return tr("Looking for the closest points of the two hulls…")
    if proof.meets:
        return tr(
            "The listed points of each class have the same weighted mean of φ(x), and no "
            "boundary can put that mean on both its sides."
        )
    if is_linear:
        return tr(
            "The hulls are apart. The maximum-margin boundary is the perpendicular bisector of "
            "their closest points."
        )
    return tr(
        "In this kernel's feature space the hulls are apart, and the listed points make their "
        "closest points."
    )


def sheet(context: SvmContext, options: Settings) -> Sheet:
    labels, points, box = context.labels, context.points, context.viewport.box
    method = context.workspace.method
    assert isinstance(method, MarginMethod)
    kernel = method.kernel
    is_linear, is_hard = isinstance(kernel, LinearKernel), has_hard_margin(context, kernel)
    is_always_apart = isinstance(kernel, RadialKernel) and not context.cached(
        "twins", _share_a_place, points, labels
    )
    proof: _Proof | None
    if is_hard:
        proof, is_current = _Proof(context.fit_as(SvmFit), context.rows), True
    elif is_always_apart and len(points) > _MOST_RADIAL:
        proof, is_current = None, True
    else:
        progress = promptly(
            context, _prove, points, labels, kernel, context.rows, slow=not is_linear
        )
        proof, is_current = progress.complete, progress.finished
        proof = proof if proof and type(proof.fit.kernel) is type(kernel) else None
    colours = context.solution.colours
    underlay: list[Mark] = []
    overlay: list[Mark] = []
    answer, gap, notice = "–", math.nan, None
    if proof and (proof.is_apart or proof.meets):
        answer, gap = (tr("yes"), 2 * proof.fit.margin) if proof.is_apart else (tr("no"), 0.0)
        size, colour = point_size(len(points)) + 12, "accent" if proof.is_apart else "warn"
        if is_linear or not is_hard:  # otherwise the canvas rings these very points
            overlay.append(Dots(proof.points, colour, "circle", size, False, "αₙ > 0"))
    elif is_always_apart and (proof or is_current):
        answer = tr("yes")
        text = tr(
            "This kernel separates any distinct points. To see the gap, use fewer points or a "
            "smaller σ."
        )
        notice = Notice("gap_unknown", text, is_problem=False)
    elif proof:
        text = tr("If the hulls are apart, it is by too little for the solver to certify.")
        notice = Notice(proof.fit.status, text, is_problem=False)
    values = [(tr("separable"), answer), ("‖c₊ − c₋‖", number(gap))]

    if is_linear and (hulls := promptly(context, _hulls, points, labels).complete):
        underlay += [*_outline(hulls[0], colours[0]), *_outline(hulls[1], colours[1])]
        if proof and proof.meets:
            underlay += _outline(hulls[2], "warn", tr("overlap"))
            overlay += _meeting(proof)
        values.append((tr("shared area"), number(area(hulls[2]))))
    if is_linear and proof and (line := Straight.of(proof.fit)):
        closest = proof.means(proof.points)
        underlay.append(Line(line.parallels(box, 0), "ink", 2.4, label=tr("bisector")))
        overlay.append(Line(closest, "accent", 2.4))
        overlay.append(Dots(closest, "accent", "diamond", 9, label=tr("closest points c₋, c₊")))
    values.append((tr("points used"), f"{len(proof.rows):,}" if proof and not notice else "–"))

    harden = partial(with_hard_margin, kernel=kernel)
    actions = [Action("hard_margin", tr("Use the hard margin"), harden, not is_hard)]
    return Sheet(
        [_HULLS, _GAP],
        [_figure(context, proof, colours), _table(proof, is_current)],
        values,
        _lesson(proof, is_linear),
        underlay,
        overlay,
        hides_fit=is_linear,
        actions=[] if is_linear else [use_linear_kernel(), *actions],
        notice=notice,
    )


PANEL = Panel(
    "separability",
    translatable("Separable or not"),
    "7.1",
    8,
    sheet,
    needs=(needs.two_classes, needs.svm),
)
