"""(7.1)–(7.6)."""

import numpy as np

from playground.graphics.figures import Row
from playground.models.arrays import Floats
from playground.panels.derivations.comparison import Comparison
from playground.panels.derivations.derivation import Derivation, Working, statement
from playground.panels.derivations.numerals import (
    abridged,
    cleaned,
    filled,
    matrix,
    row,
    scalar,
    series_of,
)
from playground.panels.derivations.svm import needs
from playground.panels.derivations.svm.facts import NOISE, MarginFacts
from playground.panels.derivations.svm.terms import y_at
from playground.text import tr, translatable

MOVING_W = ("scale", "shift")
INSIDE = translatable("The points ringed in red are now inside the margin.")
_HEIGHT = r"t_n(\mathbf{w}^{\mathrm{T}}\boldsymbol{\phi}(\mathbf{x}_n)+b)"


def _dot_written(f: MarginFacts, place: Floats) -> Row:
    if f.w is None:
        return row(scalar(f.dot(place[None])[0], tr("wᵀφ, through the kernel")))
    return row(matrix(f.w[None], "wᵀ", "w"), matrix(f.phi(place[None])[0], "φ"))


def _height_written(f: MarginFacts, n: int) -> Row:
    bias = scalar(cleaned(f.b, NOISE), "b", "b")
    return row(scalar(f.t[n], "tₙ"), "× (", _dot_written(f, f.xy[n]), "+", bias, ")")


def heights_written(f: MarginFacts) -> Row:
    few = abridged(f.count)
    return row(
        *(matrix(f.t[few], "tₙ"), "× (", matrix(cleaned(f.dots[few], NOISE), "wᵀφ(xₙ)", "w")),
        *("+", scalar(cleaned(f.b, NOISE), "b", "b"), ") ="),
        matrix(cleaned(f.heights[few], NOISE), "tₙy(xₙ)", "heights"),
    )


def norm_written(f: MarginFacts) -> Row:
    """‖w‖²."""
    if f.w is None:
        return row(scalar(f.squared_norm, tr("‖w‖², through the kernel"), "half"))
    return row("[", series_of("({})²", f.w, term="half"), "]")


@statement(
    "7.1",
    r"<y>=<w>^{\mathrm{T}}<phi>+<b>",
    translatable("The model is linear in the features φ(x), and the sign of y gives the class."),
    picture=("y", "w"),
    needs=needs.MACHINE,
    controls=("at",),
)
def _model(f: MarginFacts) -> Working:
    dot, bias = f.dot(f.place[None])[0], scalar(cleaned(f.b, NOISE), "b", "b")
    parts = row(scalar(cleaned(dot, NOISE), "wᵀφ(x)", "w"), "+", bias)
    return Working(
        [Comparison("y(x)", y_at(f), "=", "", dot + f.b, NOISE, parts)],
        [row("y =", _dot_written(f, f.place), "+", bias)],
    )


@statement(
    "7.2",
    r"\dfrac{<distance|t_n\,y(\mathbf{x}_n)>}{<norm>}=\dfrac{<distance|" + _HEIGHT + ">}{<norm>}",
    translatable("y changes by ‖w‖ per unit of distance, so this is the distance at any scale κ."),
    picture=("distance",),
    needs=(*needs.MACHINE, needs.has_boundary),
    controls=("point", "scale"),
)
def _distance(f: MarginFacts) -> Working:
    fit, height, norm = f.fit, f.heights[f.n], np.sqrt(f.squared_norm)
    parts = row(
        scalar(cleaned(height, NOISE), "tₙy(xₙ)", "distance"), "/", scalar(norm, "‖w‖", "norm")
    )
    distance = f.t[f.n] * fit.values[f.n] * fit.margin
    return Working(
        [Comparison(tr("distance"), distance, "=", "", height / norm, NOISE * fit.margin, parts)],
        [row(_height_written(f, f.n), "/", parts[-1])],
    )


@statement(
    "7.3",
    r"\arg\max_{\mathbf{w},b}\left\{\frac{1}{<norm>}<nearest|\min_n\,[" + _HEIGHT + r"]>\right\}",
    translatable("The margin is the distance to the nearest point: choose w and b to widen it."),
    picture=("nearest",),
    needs=needs.HARD,
    controls=MOVING_W,
    broken=translatable("Moving b brings one class nearer, so the margin is below its maximum."),
)
def _widest(f: MarginFacts) -> Working:
    least, norm, widest = f.heights.min(), np.sqrt(f.squared_norm), f.fit.margin
    parts = row(
        scalar(cleaned(least, NOISE), "min tₙy(xₙ)", "nearest"), "/", scalar(norm, "‖w‖", "norm")
    )
    every = series_of("{}", cleaned(f.heights, NOISE), sign=",", term="nearest")
    return Working(
        [Comparison(tr("maximum"), widest, "=", "", least / norm, NOISE * widest, parts)],
        [row("min (", every, filled(") / {}", norm))],
    )


@statement(
    "7.4",
    r"<nearest|" + _HEIGHT + ">=1",
    translatable("The scale κ changes no distance, so choose it to make the nearest point give 1."),
    picture=("nearest",),
    needs=needs.HARD,
    controls=("scale",),
    broken=translatable("The boundary is the same, but at this scale y = ±1 misses the points."),
)
def _canonical(f: MarginFacts) -> Working:
    return Working(
        [Comparison(tr("at the nearest point"), f.heights.min(), "=", "", 1.0, NOISE)],
        [_height_written(f, f.nearest)],
    )


@statement(
    "7.5",
    r"<heights>\geqslant 1,\quad n=1,\ldots,N",
    translatable(
        "No point is nearer than the nearest, so in this canonical form all give 1 or more."
    ),
    picture=("heights",),
    needs=needs.HARD,
    controls=MOVING_W,
    broken=INSIDE,
)
def _constraints(f: MarginFacts) -> Working:
    return Working([Comparison("tₙy(xₙ)", f.heights, "≥", "", 1.0, NOISE)], [heights_written(f)])


@statement(
    "7.6",
    r"\arg\min_{\mathbf{w},b}\,<half>\\ \quad\mathrm{s.t.}\;\;<heights>\geqslant 1",
    translatable("The margin is now 1/‖w‖, so seek the shortest w that still meets (7.5)."),
    picture=("half", "heights"),
    needs=needs.HARD,
    controls=MOVING_W,
    broken=translatable("This w and b are not allowed: the red points break their constraints."),
)
def _primal(f: MarginFacts) -> Working:
    half, least = f.squared_norm / 2, f.heights.min()
    return Working(
        [
            Comparison("½‖w‖²", half, "≥", tr("minimum"), f.fit.dual, f.objective_noise),
            Comparison("min tₙy(xₙ)", least, "≥", "", 1.0, NOISE),
        ],
        [row("½ ×", norm_written(f), "=", scalar(half)), heights_written(f)],
    )


MARGIN = Derivation(
    translatable("From a distance to the primal problem"),
    (_model, _distance, _widest, _canonical, _constraints, _primal),
)
