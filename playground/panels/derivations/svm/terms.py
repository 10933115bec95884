"""The terms of §7.1's formulas, and what each is on the canvas."""

from dataclasses import replace

import numpy as np

from playground.graphics.layers import point_size
from playground.graphics.marks import Area, Arrow, Dots, Label, Line, Mark, segments, series
from playground.graphics.thinning import evenly
from playground.models.arrays import Floats, Indices
from playground.models.kernels import LinearKernel
from playground.panels.derivations.derivation import Term
from playground.panels.derivations.numerals import cleaned
from playground.panels.derivations.svm.facts import NOISE, MarginFacts
from playground.panels.parts.slack import slack_strokes
from playground.text import number, tr, translatable

_MOST_LABELS, _MOST_STROKES = 12, 200
_LABEL_PIXELS = np.array([48, 18])


def _normal(f: MarginFacts) -> Floats | None:
    """w/‖w‖², a step that raises y by 1, where feature space is the canvas itself."""
    is_flat = isinstance(f.kernel, LinearKernel) and f.norm > 0
    return f.w / f.norm**2 if is_flat and f.w is not None else None


def _some(rows: Indices, most: int = _MOST_STROKES) -> Indices:
    return rows[evenly(len(rows), most)]


def _labels(f: MarginFacts, rows: Indices, values: Floats, is_slack: bool = False) -> list[Mark]:
    """Each point's value beside it, while they are few and there is room."""
    if len(rows) > _MOST_LABELS:
        return []
    look = Label((), "", "warn", "left") if is_slack else Label((), "", "accent")
    places = f.xy[rows] + (-15 if is_slack else 15, 0) * f.pixel
    labels: list[Label] = []
    for at, n in zip(places, rows, strict=True):
        if not any((np.abs(at - other.at) < _LABEL_PIXELS * f.pixel).all() for other in labels):
            labels.append(replace(look, at=tuple(at), text=number(values[n])))
    return list(labels)


def _level(f: MarginFacts, y: float, label: str) -> list[Mark]:
    return [Line(f.levels([y]), "accent", 1.8, label=label)]


def y_at(f: MarginFacts) -> float:
    return float(f.fit.decision(f.place[None])[0])


def _to_level(f: MarginFacts, rows: Indices, level: float) -> Floats | None:
    """Strokes from these points straight to where tₙy = `level`, if the boundary is straight."""
    if (normal := _normal(f)) is None:
        return None
    feet = f.xy[rows] - np.outer(f.t[rows] * (f.heights[rows] - level), normal)
    return segments(f.xy[rows], feet)


def _distance(f: MarginFacts, n: int) -> list[Mark]:
    if (stroke := _to_level(f, np.array([n]), 0)) is not None:
        return [Line(stroke, "accent", 3.0, label=tr("distance"))]
    return _level(f, f.t[n] * f.heights[n], tr("equally far in feature space"))


def _nearest(f: MarginFacts) -> list[Mark]:
    tied = np.flatnonzero(f.gaps <= f.gaps.min() + NOISE)
    strokes = _to_level(f, _some(tied), 0)
    rings = f.rings(tied, tr("nearest"))
    return [rings] if strokes is None else [Line(strokes, "accent", 3.0), rings]


def _weights(f: MarginFacts) -> list[Mark]:
    if (normal := _normal(f)) is None:
        return [Line(f.levels(np.arange(-2, 2.1, 0.5)), "accent", 1.0, label=tr("levels of y"))]
    centre = np.array(f.viewport.box.centre)
    foot = centre - (f.dot(centre[None])[0] + f.b) * normal
    # w has other units than the canvas, so only its direction and its changes of length show.
    tip = foot + normal * f.norm * f.pixel[0] * 70 * f.scale
    return [Arrow(np.array([foot, tip]), "accent", 2.4), Label(tuple(tip), " w", "accent")]


def _corridor(f: MarginFacts) -> list[Mark]:
    return [Area(f.y_contours.region(-1, 1), "accent", 0.16, tr("1/‖w‖ on each side"))]


def _constraints(f: MarginFacts) -> list[Mark]:
    inside = np.flatnonzero(f.gaps < 0)
    marks: list[Mark] = [f.rings(np.flatnonzero(f.gaps == 0), "tₙy(xₙ) = 1")]
    marks += [f.rings(inside, "tₙy(xₙ) < 1", "warn")] if len(inside) else []
    return marks + _labels(f, np.arange(f.count), cleaned(f.heights, NOISE))


def _gaps(f: MarginFacts) -> list[Mark]:
    strokes = _to_level(f, _some(np.arange(f.count)), 1)
    if strokes is None:
        return [f.rings(np.flatnonzero(f.gaps > 0), "tₙy(xₙ) > 1")]
    return [Line(strokes, "accent", 1.2 if f.count <= 60 else 1.0, label=tr("room to spare"))]


def _discs(f: MarginFacts, rows: Indices, values: Floats, colour: str, label: str) -> Dots:
    """Rings that grow with the `values`."""
    rows, top = _some(rows), np.abs(values).max() or 1
    sizes = point_size(f.count) + 14 + 2 * np.round(11 * np.sqrt(np.abs(values[rows]) / top))
    return Dots(f.xy[rows], colour, "circle", sizes, False, label)


def _multipliers(f: MarginFacts) -> list[Mark]:
    negative = np.flatnonzero(f.a < 0)
    marks: list[Mark] = [_discs(f, np.flatnonzero(f.a > 0), f.a, "accent", "aₙ > 0")]
    marks += [_discs(f, negative, f.a, "warn", "aₙ < 0")] if len(negative) else []
    return marks + _labels(f, f.pulling, f.a)


def _forces(f: MarginFacts) -> list[Mark]:
    """Each class's multipliers in its own colour."""
    marks = _labels(f, f.pulling, f.a * f.t)
    for sign, k in zip((-1, 1), f.context.solution.classes.tolist(), strict=True):
        rows = f.pulling[f.t[f.pulling] == sign]
        marks.append(_discs(f, rows, f.a, series(k), "aₙtₙ > 0" if sign > 0 else "aₙtₙ < 0"))
    return marks


def _expansion(f: MarginFacts) -> list[Mark]:
    """The boundary that the multipliers alone would give."""
    field = f.field + f.rise * f.t[f.n] * f.kernel_field(f.n) if f.rise else f.field
    return [Line(f.contours(field).lines([0]), "accent", 2.4, label=tr("boundary from the aₙ"))]


def _links(f: MarginFacts, place: Floats) -> list[Mark]:
    """From a place to each point that pulls on it: the wider, the larger its term."""
    rows = _some(f.pulling)
    terms = np.abs(f.a[rows] * f.kernel.gram(place[None], f.xy[rows])[0])
    grades = np.ceil(3 * terms / (terms.max(initial=0) or 1) - 0.03)
    return [
        Line(segments(place, f.xy[rows[grades == grade]]), "accent", width, strength=strength)
        for grade, (width, strength) in enumerate([(1, 0.25), (1, 0.8), (2, 1), (3.2, 1)])
    ]


def _pairs(f: MarginFacts) -> list[Mark]:
    xy = f.xy[_some(f.pulling, 16)]
    first, second = np.triu_indices(len(xy), 1)
    return [Line(segments(xy[first], xy[second]), "accent", 1.0, strength=0.6, label="k(xₙ, xₘ)")]


def _slack(f: MarginFacts) -> list[Mark]:
    rows = np.flatnonzero(f.slack)
    marks = _labels(f, rows, f.slack, is_slack=True)
    if (normal := _normal(f)) is not None:
        few = _some(rows)
        ends = f.xy[few] + np.outer((f.t * f.slack)[few], normal)
        width = 2.0 if len(few) <= 30 else 1.0
        return [Line(segments(f.xy[few], ends), "warn", width, label=tr("slack ξₙ")), *marks]
    if f.options.shift or f.scale != 1 or f.options.slack != 1:
        return [_discs(f, rows, f.slack, "warn", tr("slack ξₙ")), *marks]
    return [slack_strokes(f.fit, f.viewport), *marks]


def _spare(f: MarginFacts) -> list[Mark]:
    return [f.rings(np.flatnonzero(~f.fit.bounded), "μₙ > 0")]


def _bounded(f: MarginFacts) -> list[Mark]:
    return [f.rings(np.flatnonzero(f.fit.bounded), tr("aₙ at its bound"))]


# fmt: off
TERMS: dict[str, Term[MarginFacts]] = {
    "y": Term(r"y(\mathbf{x})", translatable("The decision function at the chosen place"),
              lambda f: _level(f, y_at(f), tr("the same y")), y_at),
    "w": Term(r"\mathbf{w}", translatable("The weights: y rises along w, across the boundary"),
              _weights),
    "phi": Term(r"\boldsymbol{\phi}(\mathbf{x})", translatable("The features of the chosen place"),
                lambda f: [Dots(f.place[None], "accent", size=30, filled=False)]),
    "b": Term("b", translatable("The bias, which moves the boundary away from where wᵀφ = 0"),
              lambda f: _level(f, f.b, "wᵀφ = 0"), lambda f: cleaned(f.b, NOISE)),
    "norm": Term(r"\|\mathbf{w}\|", translatable("The length of w; the band's half-width is 1/‖w‖"),
                 _corridor, lambda f: f.norm),
    "half": Term(r"\frac{1}{2}\|\mathbf{w}\|^2", translatable("The less, the wider the band"),
                 _corridor, lambda f: f.squared_norm / 2),
    "distance": Term("", translatable("Point n's y, counted as positive on its own side"),
                     lambda f: _distance(f, f.n), lambda f: cleaned(f.heights[f.n], NOISE)),
    "nearest": Term("", translatable("tₙy(xₙ) at the point nearest to the boundary"),
                    _nearest, lambda f: cleaned(f.heights.min(), NOISE)),
    "heights": Term(r"t_n(\mathbf{w}^{\mathrm{T}}\boldsymbol{\phi}(\mathbf{x}_n)+b)",
                    translatable("tₙy(xₙ) at each point, which is 1 on its margin"),
                    _constraints, lambda f: cleaned(f.heights, NOISE)),
    "gaps": Term(r"t_n\,y(\mathbf{x}_n)-1", translatable("How far each point is beyond its margin"),
                 _gaps, lambda f: f.gaps),
    "a": Term("a_n", translatable("The multipliers that are not zero"),
              _multipliers, lambda f: f.a[f.pulling]),
    "total": Term(r"\sum_{n=1}^{N}a_n", translatable("All the multipliers, added up"),
                  _multipliers, lambda f: f.a.sum()),
    "forces": Term("a_nt_n", translatable("Each multiplier, with the sign of its class"),
                   _forces, lambda f: (f.a * f.t)[f.pulling]),
    "expansion": Term("", translatable("The w that the multipliers give, and its boundary"),
                      _expansion),
    "pairs": Term(r"k(\mathbf{x}_n,\mathbf{x}_m)",
                  translatable("The kernel of each pair of points; only support vectors count"),
                  _pairs),
    "links": Term(r"k(\mathbf{x},\mathbf{x}_n)",
                  translatable("The kernel between the chosen place and each support vector"),
                  lambda f: _links(f, f.place),
                  lambda f: f.kernel.gram(f.place[None], f.xy[f.pulling])[0]),
    "others": Term(r"\sum_{m\in\mathcal{S}}a_mt_m\,k(\mathbf{x}_n,\mathbf{x}_m)",
                   translatable("What the support vectors add up to at this one"),
                   lambda f: [*_links(f, f.xy[f.support_point]), f.rings([f.support_point])],
                   lambda f: cleaned(f.dots[f.support_point], NOISE)),
    "support": Term(r"N_{\mathcal{S}}", translatable("The number of support vectors"),
                    lambda f: [f.rings(f.fit.support)], lambda f: len(f.fit.support)),
    "slack": Term(r"\xi_n", translatable("The slack of the points that are given any"),
                  _slack, lambda f: f.slack[f.slack > 0]),
    "price": Term("C", translatable("The price of a unit of slack, and the bound on aₙ"),
                  _bounded,
                  lambda f: np.unique(f.fit.bounds).squeeze()),
    "spare": Term(r"\mu_n", translatable("The multiplier of ξₙ ≥ 0: what aₙ lacks of its bound"),
                  _spare, lambda f: f.fit.bounds - f.a),
}
# fmt: on
