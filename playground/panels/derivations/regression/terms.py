"""The terms of §3.1's formulas, and what each is on the canvas."""

import math
from dataclasses import replace

import numpy as np
from numpy.typing import ArrayLike

from playground.graphics.marks import (
    Area,
    Arrow,
    Dots,
    Label,
    Line,
    Mark,
    Rule,
    between,
    curve,
    joined,
    segments,
    series,
)
from playground.graphics.thinning import evenly
from playground.models.arrays import Floats
from playground.models.regression import GaussianBasis, SigmoidBasis
from playground.models.regression.columns import pseudo_inverse
from playground.models.status import Status
from playground.panels.derivations.derivation import Term
from playground.panels.derivations.numerals import cleaned
from playground.panels.derivations.regression.facts import CurveFacts, log_normal
from playground.text import subscript, tr, translatable

_SIGMAS = np.linspace(-3.5, 3.5, 41)
_MOST_BELLS, _MOST_FILLED, _MOST_COLUMNS = 30, 24, 30


def _curves(f: CurveFacts, heights: Floats, width: float = 1.2, label: str = "") -> Line:
    return Line(f.strokes(heights), "accent", width, label=label)


def _dots(x: ArrayLike, y: ArrayLike, size: float = 7.0) -> Dots:
    """One at each x, for each column of y."""
    xy = curve(np.atleast_1d(np.asarray(x)), y)
    return Dots(xy[np.isfinite(xy).all(axis=1)], "accent", size=size)


def _strokes(f: CurveFacts, low: Floats, high: Floats, label: str = "") -> Line:
    """An upright one at each point."""
    x, rows = f.x[f.drawn], f.drawn
    xy = segments(curve(x, low[rows]), curve(x, high[rows]))
    return Line(xy, "accent", 2.0 if f.count <= 60 else 1.0, label=label)


def _arrow(x: float, start: float, end: float) -> Arrow:
    return Arrow(curve(x, [start, end]), "accent", 2.2)


# The model.


def _model(f: CurveFacts) -> list[Mark]:
    return [_curves(f, f.y(f.xs), 2.4)]


def _height(f: CurveFacts) -> list[Mark]:
    return [_arrow(f.at, 0, f.y_at), Rule(y=0, colour="faint")]


def _weighted(f: CurveFacts, first: int = 0) -> list[Mark]:
    terms = (f.phi(f.xs) * f.w)[:, first:]
    return [_curves(f, terms, label="wⱼφⱼ"), _dots(f.at, (f.phi([f.at]) * f.w)[:, first:])]


def _all_weighted(f: CurveFacts) -> list[Mark]:
    return _weighted(f)[:1]


def _bias(f: CurveFacts) -> list[Mark]:
    return [Rule(y=f.w[0], colour="accent", width=1.8, dash="dashed", label="w₀")]


def _lifted(f: CurveFacts, values: Floats) -> Floats:
    """Basis functions have no units of t. Where they would not show, they are rescaled."""
    box = f.viewport.box
    top = float(np.abs(f.phi(f.x[f.drawn])).max())
    if box.bottom < 0 and box.height / 8 < top < box.top:
        return values
    return box.bottom + box.height * (0.3 + 0.2 * values / top)


def _functions(f: CurveFacts, which: slice = slice(None), width: float = 1.2) -> Line:
    is_true = _lifted(f, np.arange(2.0)).tolist() == [0, 1]
    label = "φⱼ" if is_true else tr("φⱼ, not to scale")
    return _curves(f, _lifted(f, f.phi(f.xs)[:, which]), width, label)


def _functions_at(f: CurveFacts, x: Floats, which: slice = slice(None)) -> list[Mark]:
    dots = _dots(x, _lifted(f, f.phi(x)[:, which]), 7.0 if len(x) == 1 else 5.0)
    rules: list[Mark] = [Rule(x=float(x[0]), dash="dotted")] if len(x) == 1 else []
    return [_functions(f, which, 1.2 if which.start is None else 2.4), dots, *rules]


def _design(f: CurveFacts) -> list[Mark]:
    return _functions_at(f, f.x[evenly(f.count, min(_MOST_COLUMNS, 600 // f.basis.size))])


def shaped_index(f: CurveFacts) -> int:
    """j, but never 0, as φ₀ is the constant."""
    return max(f.j, 1)


def centre_and_width(f: CurveFacts) -> tuple[float, float]:
    assert isinstance(f.basis, GaussianBasis | SigmoidBasis) and f.basis.width
    return float(f.basis.landmarks()[shaped_index(f) - 1]), f.basis.width


def _one_function(f: CurveFacts) -> list[Mark]:
    j = shaped_index(f)
    return _functions_at(f, np.array([f.at]), slice(j, j + 1))


def _span(f: CurveFacts, end: float, name: str, level: float) -> list[Mark]:
    """From μⱼ to `end`."""
    centre, height = centre_and_width(f)[0], float(_lifted(f, np.array(level)))
    label = Label(((centre + end) / 2, height), f.context.named(name), "accent", "above")
    return [Arrow(curve([centre, end], height), "accent"), label]


def _width(f: CurveFacts) -> list[Mark]:
    end = sum(centre_and_width(f))
    return _span(f, end, "s", f.phi(end)[shaped_index(f)])


def _centre(f: CurveFacts) -> list[Mark]:
    name = f"μ{subscript(shaped_index(f))}"
    return [Rule(x=centre_and_width(f)[0], colour="accent", dash="dashed", label=name)]


def activation(f: CurveFacts) -> float:
    centre, width = centre_and_width(f)
    return (f.at - centre) / width


# The noise.


def _shapes(outlines: Floats) -> list[Mark]:
    """Only a few are filled: each needs its own mark, as within one they would cut holes."""
    is_few = len(outlines) <= _MOST_FILLED
    filled = [Area(outline, "accent", 0.14) for outline in outlines] if is_few else []
    return [*filled, Line(outlines.reshape(-1, 2), "accent", 1.0, strength=1 if is_few else 0.6)]


def _bells(f: CurveFacts, xy: Floats, means: Floats, deviation: float) -> list[Mark]:
    """One at each place, with a bar as long as the density of its t."""
    pixels = (70 if len(xy) <= 4 else 24) * math.sqrt(f.options.precision)
    # On its side, as in Figure 1.16.
    bell = curve(pixels * f.pixel[0] * np.exp(-(_SIGMAS**2) / 2), deviation * _SIGMAS)
    bells = curve(xy[:, 0], means)[:, None] + joined([bell])
    lengths = pixels * f.pixel[0] * np.exp(-np.square((xy[:, 1] - means) / deviation) / 2)
    bars = segments(xy, xy + curve(lengths, 0))
    return [*_shapes(bells), Line(bars, "accent", 3.0)]


def _point_bells(f: CurveFacts, rows: ArrayLike) -> list[Mark]:
    rows = np.asarray(rows, np.intp)
    return _bells(f, f.xy[rows], f.t[rows] - f.residuals[rows], f.beta**-0.5)


def _every_bell(f: CurveFacts) -> list[Mark]:
    return _point_bells(f, evenly(f.count, _MOST_BELLS))


def _probe_bell(f: CurveFacts) -> list[Mark]:
    return _bells(f, f.probe[None], f.probe[1:], f.beta**-0.5)


def _band(
    f: CurveFacts, inner: ArrayLike, outer: ArrayLike, colour: str, label: str, opacity: float
) -> Area:
    """On both sides of the curve."""
    y, tamed = f.y(f.xs), f.viewport.tamed
    sides = (
        between(f.xs, tamed(y + sign * np.asarray(inner)), tamed(y + sign * np.asarray(outer)))
        for sign in (-1, 1)
    )
    return Area(joined(sides), colour, opacity, label)


def _noise_band(f: CurveFacts) -> list[Mark]:
    return [_band(f, 0, f.beta**-0.5, "accent", tr("noise, 1/β"), 0.2)]


def _squares(f: CurveFacts) -> list[Mark]:
    sides = np.outer(f.residuals[f.drawn], [f.pixel[0] / f.pixel[1], 1])
    corners = np.array([[0, 0], [1, 0], [1, 1], [0, 1], [0, 0], [np.nan, np.nan]])
    return _shapes(f.xy[f.drawn, None] - corners * sides[:, None])


def _residuals(f: CurveFacts) -> list[Mark]:
    return [_strokes(f, f.t - f.residuals, f.t)]


def _pulls(f: CurveFacts) -> list[Mark]:
    y, shares = f.t - f.residuals, f.column / (np.abs(f.column).max() or 1)
    pulls, label = f.residuals * shares, tr("pull on w{j}", j=subscript(f.j))
    return [_strokes(f, y, y + pulls, label), _dots(f.x[f.drawn], (y + pulls)[f.drawn], 4.0)]


def _projected(f: CurveFacts, heights: Floats) -> list[Mark]:
    """Each height times φⱼ(xₙ), as a share of its largest."""
    shares = f.column / (np.abs(f.column).max() or 1)
    return [_strokes(f, np.zeros(f.count), heights * shares), Rule(y=0, colour="faint")]


def _targets(f: CurveFacts) -> list[Mark]:
    return [_strokes(f, np.zeros(f.count), f.t), Rule(y=0, colour="faint")]


def _influence(f: CurveFacts) -> list[Mark]:
    share = f.phi(f.xs) @ pseudo_inverse(f.penalised, np.array([f.n]))[:, 0] * f.t[f.n]
    return [_curves(f, share, 2.4, tr("point n's share of the curve")), Rule(y=0, colour="faint")]


def _level(height: float, label: str) -> list[Mark]:
    return [Rule(y=float(height), colour="accent", width=1.8, label=label)]


def _mean_function(f: CurveFacts) -> list[Mark]:
    mean = float(_lifted(f, np.asarray(f.column.mean())))
    return [
        *_functions_at(f, f.x[evenly(f.count, _MOST_COLUMNS)], slice(f.j, f.j + 1)),
        Rule(y=mean, colour="accent", width=1.4, dash="dotted", label=tr("mean φⱼ")),
    ]


def mean_terms(f: CurveFacts) -> float:
    return float(f.sums.mean() - f.w[0])


def _balance(f: CurveFacts) -> list[Mark]:
    x = float(f.x.mean())
    label = Label((x, f.w[0] + mean_terms(f) / 2), " Σ wⱼφ̄ⱼ", "accent")
    return [_arrow(x, f.w[0], f.w[0] + mean_terms(f)), label]


# Sequential learning, the penalty, several outputs and the posterior.


def _before(f: CurveFacts) -> list[Mark]:
    return [replace(_curves(f, f.before.predict(f.xs), 1.8, tr("before the step")), dash="dashed")]


def _after(f: CurveFacts) -> list[Mark]:
    return [_curves(f, f.after.predict(f.xs), 2.4, tr("after the step"))]


def step_miss(f: CurveFacts) -> float:
    return float(f.t[f.presented] - f.before.predict(f.x[f.presented])[0])


def _miss(f: CurveFacts) -> list[Mark]:
    x, t = f.xy[f.presented]
    return [Line(curve(x, [t - step_miss(f), t]), "accent", 1.4, "dotted"), f.rings([f.presented])]


def _stride(f: CurveFacts) -> list[Mark]:
    x = f.x[f.presented]
    return [_arrow(x, f.before.predict(x)[0], f.after.predict(x)[0])]


def _shrinkage(f: CurveFacts) -> list[Mark]:
    if f.unpenalised.status is not Status.OK:
        return []
    free, y = f.viewport.tamed(f.unpenalised.predict(f.xs)), f.viewport.tamed(f.fit.predict(f.xs))
    return [
        Area(between(f.xs, free, y), "accent", 0.12),
        Line(f.strokes(free), "accent", 1.6, "dashed", label=tr("w_ML, no penalty")),
    ]


def _outputs(f: CurveFacts) -> list[Mark]:
    return [Rule(x=f.at, dash="dotted"), _dots(f.at, f.joint.predict(f.at), 11.0)]


def _every_curve(f: CurveFacts) -> list[Mark]:
    return [Line(f.strokes(y), series(k), 4.4) for k, y in enumerate(f.joint.predict(f.xs).T)]


def _output_bells(f: CurveFacts) -> list[Mark]:
    fit = f.joint
    return _bells(f, curve(f.x[f.n], fit.t[f.n]), fit.values[f.n], fit.beta**-0.5)


def _output_strokes(f: CurveFacts, lows: Floats) -> list[Mark]:
    return [
        replace(_strokes(f, low, t), colour=series(k))
        for k, (low, t) in enumerate(zip(lows.T, f.joint.t.T, strict=True))
    ]


def _draws(f: CurveFacts) -> list[Mark]:
    normals = np.random.default_rng(0).standard_normal((f.basis.size, 8))
    return [_curves(f, f.posterior.draw(f.xs, normals), 1.0, tr("curves from the posterior"))]


def _doubt_band(f: CurveFacts) -> list[Mark]:
    total = np.sqrt(f.posterior.variance(f.xs))
    return [_band(f, f.beta**-0.5, total, "series5", tr("doubt about w"), 0.5)]


def total_variance(f: CurveFacts) -> float:
    return float(f.posterior.variance(f.at)[0])


def tried_target(f: CurveFacts) -> float:
    """The t whose predictive density is worked out: one deviation above the mean."""
    return f.y_at + math.sqrt(total_variance(f))


def _predictive(f: CurveFacts) -> list[Mark]:
    xy = np.array([[f.at, tried_target(f)]])
    return [
        *_bells(f, xy, f.probe[1:], math.sqrt(total_variance(f))),
        Label(tuple(xy[0]), "t ", "accent", "left"),
    ]


def _deviation(f: CurveFacts) -> list[Mark]:
    reach = math.sqrt(total_variance(f))
    return [_arrow(f.at, f.y_at, f.y_at + sign * reach) for sign in (-1, 1)]


_SUM = r"\sum_{n=1}^{N}"
_MISS = r"\{t_n-\mathbf{w}^{\mathrm{T}}\boldsymbol{\phi}(x_n)\}"

# fmt: off
TERMS: dict[str, Term[CurveFacts]] = {
    "y": Term(r"y(x,\mathbf{w})", translatable("The height of the curve at the chosen place"),
              _height, lambda f: f.y_at),
    "w": Term(r"\mathbf{w}", translatable("The weights, which decide the whole curve"),
              _model, lambda f: f.w),
    "bias": Term("w_0", translatable("The bias, which lifts the whole curve"),
                 _bias, lambda f: f.w[0]),
    "terms": Term(r"\sum_{j=1}^{M-1}w_j\,\phi_j(x)",
                  translatable("The weighted basis functions, added up at the chosen place"),
                  lambda f: _weighted(f, 1), lambda f: f.phi(f.at)[1:] @ f.w[1:]),
    "all_terms": Term(r"\sum_{j=0}^{M-1}w_j\,\phi_j(x)",
                      translatable("Every weighted basis function, the constant one included"),
                      _weighted, lambda f: f.phi(f.at) * f.w),
    "weighted": Term("", translatable("The weighted basis functions, without the bias"),
                     lambda f: _weighted(f, 1)[:1]),
    "phi": Term(r"\boldsymbol{\phi}(x)", translatable("The basis functions at the chosen place"),
                lambda f: _functions_at(f, np.array([f.at])), lambda f: f.phi(f.at)),
    "function": Term(r"\phi_j(x)", translatable("Basis function j at the chosen place"),
                     _one_function, lambda f: f.phi(f.at)[shaped_index(f)]),
    "centre": Term(r"\mu_j", translatable("The centre of basis function j"),
                   _centre, lambda f: centre_and_width(f)[0]),
    "width": Term("s", translatable("The width of each basis function"),
                  _width, lambda f: centre_and_width(f)[1]),
    "activation": Term("a", translatable("The distance from the centre, in widths"),
                       lambda f: _span(f, f.at, "x − μⱼ", 0), activation),
    "target": Term("t", translatable("The target of point n"),
                   lambda f: [_arrow(f.x[f.n], 0, f.t[f.n]), Rule(y=0, colour="faint")],
                   lambda f: f.t[f.n]),
    "fitted": Term(r"y(x,\mathbf{w})", translatable("The height of the curve at point n"),
                   lambda f: [_arrow(f.x[f.n], 0, f.y(f.x[f.n])[0]), Rule(y=0, colour="faint")],
                   lambda f: f.sums[f.n]),
    "epsilon": Term(r"\mathit{\epsilon}", translatable("The noise that took point n off the curve"),
                    lambda f: [_arrow(f.x[f.n], f.y(f.x[f.n])[0], f.t[f.n])],
                    lambda f: cleaned(f.residuals[f.n], f.noise)),
    "density": Term(r"p(t\,|\,x,\mathbf{w},\beta)",
                    translatable("The density of point n's target, drawn as a bar"),
                    lambda f: _point_bells(f, [f.n]),
                    lambda f: np.exp(log_normal(f.residuals[f.n], f.beta))),
    "conditional": Term(r"p(t\,|\,x)", translatable("The Gaussian over t at the chosen place"),
                        _probe_bell),
    "variance": Term(r"\beta^{-1}", translatable("The variance of the noise"),
                     _noise_band, lambda f: 1 / f.beta),
    "beta": Term(r"\beta", translatable("The precision: the larger, the narrower the band"),
                 _noise_band, lambda f: f.beta),
    "densities": Term("", translatable("Each point's density under the Gaussian around the curve"),
                      _every_bell, lambda f: np.exp(log_normal(f.residuals, f.beta))),
    "error": Term(r"E_D(\mathbf{w})", translatable("Half the total area of the squares"),
                  _squares, lambda f: cleaned(f.error, f.error_noise)),
    "residuals": Term(_MISS, translatable("The residuals, from the curve to each point"),
                      _residuals, lambda f: cleaned(f.residuals, f.noise)),
    "squares": Term(rf"\frac{{1}}{{2}}{_SUM}<residuals>^2",
                    translatable("Half the total area of the squares"),
                    _squares, lambda f: cleaned(f.error, f.error_noise)),
    "pulls": Term("", translatable("Each residual times φⱼ(xₙ) is that point's pull on wⱼ"),
                  _pulls, lambda f: cleaned(f.residuals, f.noise) * f.column),
    "design": Term(r"\mathbf{\Phi}",
                   translatable("Every basis function at every point: a row for each point"),
                   _design),
    "row": Term(r"\boldsymbol{\phi}(x_n)", translatable("The basis functions at point n"),
                lambda f: _functions_at(f, f.x[[f.n]]), lambda f: f.phi(f.x[f.n])),
    "targets": Term(r"\mathbf{t}", translatable("The targets of all the points"),
                    _targets, lambda f: f.t),
    "moments": Term("", translatable("The targets times each basis function, added up"),
                    lambda f: _projected(f, f.t), lambda f: f.moments(f.fit)[:, 0]),
    "matched": Term("", translatable("The same sums, with the curve's heights as the targets"),
                    lambda f: _projected(f, f.sums), lambda f: f.gram @ f.w),
    "inverse": Term(r"\mathbf{\Phi}^{\dagger}",
                    translatable("Its column n turns the target of point n into weights"),
                    _influence, lambda f: pseudo_inverse(f.penalised, np.array([f.n]))[:, 0]),
    "mean_t": Term(r"\overline{t}", translatable("The mean of the targets"),
                   lambda f: _level(f.t.mean(), tr("mean t")), lambda f: f.t.mean()),
    "mean_phi": Term(r"\overline{\phi_j}", translatable("The mean of φⱼ over the points"),
                     _mean_function, lambda f: f.column.mean()),
    "balance": Term(r"\sum_{j=1}^{M-1}w_j\overline{\phi_j}",
                    translatable("What the other terms add to w₀, on average"),
                    _balance, mean_terms),
    "before": Term(r"\mathbf{w}^{(\tau)}", translatable("The weights before the step"),
                   _before, lambda f: f.before.weights),
    "after": Term(r"\mathbf{w}^{(\tau+1)}", translatable("The weights after the step"),
                  _after, lambda f: f.after.weights),
    "rate": Term(r"\eta", translatable("The learning rate, which scales the step"),
                 _stride, lambda f: f.eta),
    "miss": Term("", translatable("By how much the curve misses the point that is presented"),
                 _miss, step_miss),
    "presented": Term(r"\boldsymbol{\phi}_n",
                      translatable("The basis functions at the point that is presented"),
                      lambda f: _functions_at(f, f.x[[f.presented]]),
                      lambda f: f.phi(f.x[f.presented])),
    "lam": Term(r"\lambda", translatable("The penalty's strength, which moved the curve this far"),
                _shrinkage, lambda f: f.penalised.lam),
    "size": Term(r"E_W(\mathbf{w})", translatable("The penalty on the weights of these terms"),
                 _all_weighted, lambda f: f.budget(f.w) / 2),
    "powers": Term(r"\sum_j|w_j|^q", translatable("The total size of the penalised weights"),
                   _all_weighted, lambda f: f.budget(f.w)),
    "budget": Term(r"\eta", translatable("The budget that moves the curve as far as λ does"),
                   _shrinkage, lambda f: f.budget(f.fit.weights)),
    "outputs": Term(r"\mathbf{y}(x,\mathbf{w})", translatable("Each output at the chosen place"),
                    _outputs, lambda f: f.joint.predict(f.at)[0]),
    "matrix": Term(r"\mathbf{W}", translatable("A column of weights for each output's curve"),
                   _every_curve),
    "joint": Term("", translatable("One Gaussian for each output of point n, all equally wide"),
                  _output_bells),
    "misses": Term("", translatable("The residuals of every output"),
                   lambda f: _output_strokes(f, f.joint.values)),
    "table": Term(r"\mathbf{T}", translatable("The targets: a column for each output"),
                  lambda f: _output_strokes(f, 0 * f.joint.t)),
    "covariance": Term(r"\mathbf{S}_N", translatable("How far the weights may be from their mean"),
                       _draws),
    "prior": Term(r"\alpha", translatable("The prior's precision, which moved the curve this far"),
                  _shrinkage, lambda f: f.posterior.alpha),
    "predictive": Term("", translatable("The Gaussian over a new target at the chosen place"),
                       _predictive),
    "total": Term(r"\sigma_N^2(x)", translatable("The predictive variance at the chosen place"),
                  _deviation, total_variance),
    "doubt": Term(r"\boldsymbol{\phi}(x)^{\mathrm{T}}\mathbf{S}_N\,\boldsymbol{\phi}(x)",
                  translatable("The variance that comes from not knowing w"),
                  _doubt_band, lambda f: f.doubt(f.at)),
}
# fmt: on
