"""(7.7)–(7.12)."""

from functools import partial

import numpy as np

from playground.panels.derivations.comparison import Comparison
from playground.panels.derivations.derivation import Derivation, Working, statement
from playground.panels.derivations.numerals import (
    abridged,
    cleaned,
    matrix,
    row,
    scalar,
    series_of,
)
from playground.panels.derivations.svm import needs
from playground.panels.derivations.svm.facts import NOISE, RAISING_A, MarginFacts
from playground.panels.derivations.svm.margin import norm_written
from playground.text import tr, translatable

SUM = r"\sum_{n=1}^{N}"
NEGATIVE = translatable("A negative multiplier would reward its point for nearing the boundary.")
_UNBALANCED = translatable("One class now pulls harder than the other, so L slopes along b.")


def signs_working(f: MarginFacts) -> Working:
    """(7.11), which the book repeats as (7.14)."""
    multipliers = series_of("{}", f.a[f.pulling], sign=",", term="a")
    return Working(
        [Comparison("aₙ", f.a, "≥", "", 0.0)], [row(multipliers, tr("and the rest are 0"))]
    )


def _balance_working(f: MarginFacts, zero_first: bool = True) -> Working:
    """(7.9), which the book repeats as (7.12) with its sides swapped."""
    up, down = f.a[f.t > 0].sum(), f.a[f.t < 0].sum()
    parts = row(scalar(up, "t = +1", "forces"), "−", scalar(down, "t = −1", "forces"))
    terms = series_of("{}·{}", f.a[f.pulling], f.t[f.pulling], term="forces")
    total, noise = f.a @ f.t, f.objective_noise / 100
    if zero_first:
        return Working([Comparison("", 0.0, "=", "Σ aₙtₙ", total, noise, parts)], [row(terms)])
    return Working([Comparison("Σ aₙtₙ", total, "=", "", 0.0, noise)], [row(terms)])


@statement(
    "7.7",
    r"L(<w>,<b>,<a|\mathbf{a}>)=<half>\\ \quad-" + SUM + r"<a>\{<gaps|t_n(\mathbf{w}^{\mathrm{T}}"
    r"\boldsymbol{\phi}(\mathbf{x}_n)+b)-1>\}",
    translatable(
        "Give each constraint a multiplier aₙ ≥ 0; minimise over w and b, maximise over a."
    ),
    picture=("half", "a"),
    needs=needs.HARD,
    controls=RAISING_A,
)
def _lagrangian(f: MarginFacts) -> Working:
    fit, rows = f.fit, f.pulling
    value = fit.dual - f.rise * (f.t[f.n] * fit.values[f.n] - 1)
    half, paid = f.squared_norm / 2, f.a @ f.gaps
    parts = row(scalar(half, "½‖w‖²", "half"), "−", scalar(paid, "Σ aₙ{…}", "gaps"))
    terms = series_of("{}·({} − 1)", f.a[rows], f.gaps[rows] + 1, term="gaps")
    return Working(
        [Comparison("L", value, "=", "", half - paid, f.objective_noise, parts)],
        [row("½ ×", norm_written(f), "− [", terms, "]")],
    )


@statement(
    "7.8",
    r"<w>=<expansion|" + SUM + r"<forces>\,\boldsymbol{\phi}(\mathbf{x}_n)>",
    translatable("Set the gradient of L along w to zero: w is a weighted sum of the points."),
    picture=("w", "forces", "expansion"),
    needs=(*needs.MACHINE, needs.explicit),
    controls=RAISING_A,
    broken=translatable(
        "These multipliers add up to another w, whose boundary is drawn in purple."
    ),
)
def _expansion(f: MarginFacts) -> Working:
    assert f.w is not None
    forces, features = (f.a * f.t)[f.pulling], f.phi(f.xy[f.pulling])
    few = abridged(len(forces))
    noise = NOISE / np.maximum(np.abs(features).max(axis=0), NOISE)
    return Working(
        [Comparison("w", f.w, "=", "Σ aₙtₙφ(xₙ)", forces @ features, noise)],
        [row("=", matrix(features[few].T, "φ(xₙ)"), matrix(forces[few], "aₙtₙ", "forces"))],
    )


_balance = statement(
    "7.9",
    "0=" + SUM + "<forces>",
    translatable("Set the slope of L along b to zero: the two classes must pull equally hard."),
    picture=("forces",),
    needs=needs.MACHINE,
    controls=RAISING_A,
    broken=_UNBALANCED,
)(_balance_working)


@statement(
    "7.10",
    r"\widetilde{L}(<a|\mathbf{a}>)=<total>\\ \quad-\frac{1}{2}"
    + SUM
    + r"\sum_{m=1}^{N}<forces|a_na_mt_nt_m>\,<pairs>",
    translatable("Put (7.8) and (7.9) into L: w and b drop out, and φ is left only in the kernel."),
    picture=("a", "pairs"),
    needs=needs.MACHINE,
    controls=RAISING_A,
    broken=translatable("With Σ aₙtₙ off zero, b no longer drops out of L."),
)
def _dual(f: MarginFacts) -> Working:
    fit, n, forces = f.fit, f.n, (f.a * f.t)[f.pulling]
    # L at the w of (7.8) is quadratic in aₙ, about the value that the solver found.
    own = f.kernel.gram(f.xy[[n]], f.xy[[n]])[0, 0]
    value = fit.dual + f.rise * (1 - f.t[n] * fit.values[n]) - f.rise**2 * own / 2
    total, half = f.a.sum(), forces @ f.pulled / 2
    parts = row(scalar(total, "Σ aₙ", "total"), "−", scalar(half, "½ ΣΣ", "pairs"))
    few = abridged(len(forces))
    xy = f.xy[f.pulling[few]]
    product = (
        matrix(forces[None, few], "aₙtₙ", "forces"),
        matrix(cleaned(f.kernel.gram(xy, xy), 1e-60), "k(xₙ, xₘ)", "pairs"),
        matrix(forces[few], "aₘtₘ", "forces"),
    )
    return Working(
        [
            Comparison(
                "L", value, "=", "", total - half, f.objective_noise + NOISE * abs(f.rise), parts
            )
        ],
        [row(scalar(total, term="total"), "− ½", product)],
    )


_signs = statement(
    "7.11",
    r"<a>\geqslant 0,\quad n=1,\ldots,N",
    translatable("Maximise that over a, with each multiplier keeping the sign of its inequality."),
    picture=("a",),
    needs=needs.MACHINE,
    controls=RAISING_A,
    broken=NEGATIVE,
)(signs_working)

_balanced = statement(
    "7.12",
    SUM + "<forces>=0",
    translatable("(7.9) stays on as a constraint, because b dropped out only on that condition."),
    picture=("forces",),
    needs=needs.MACHINE,
    controls=RAISING_A,
    broken=_UNBALANCED,
)(partial(_balance_working, zero_first=False))


DUAL = Derivation(
    translatable("From the Lagrangian to the dual"),
    (_lagrangian, _expansion, _balance, _dual, _signs, _balanced),
)
