"""What the plots against ln λ and against model size share: axes, markers and clicks."""

import math
from dataclasses import dataclass
from functools import partial

import numpy as np
from msgspec.structs import replace

from playground.graphics.figures import Axis, Plot
from playground.graphics.marks import Dots, Handle, Label, Line, Mark, Placed, Rule, curve
from playground.methods import BasisMethod
from playground.models.arrays import Floats
from playground.models.regression import (
    Basis,
    CustomBasis,
    IdentityBasis,
    PolynomialBasis,
    RegressionFit,
)
from playground.models.regression.selection import Family, LambdaGrid
from playground.panels.context import RegressionContext
from playground.scene import edits
from playground.scene.scene import RegressionWorkspace
from playground.text import number, tr

# The logarithms of the least and the greatest λ and α that may be set, rounded inwards.
_LOG_LIMIT = 69
_MOST_DEGREE, _FEW_BASES, _MOST_BASES = 20, 30, 100


def family_of(fit: RegressionFit) -> Family:
    return Family(fit.basis, fit.q, fit.penalize_bias)


def set_logarithm(
    name: str, workspace: RegressionWorkspace, log: float, _: float = 0.0
) -> RegressionWorkspace:
    """Set a parameter of the method from its logarithm, to two decimals."""
    value = math.exp(round(min(max(log, -_LOG_LIMIT), _LOG_LIMIT), 2))
    return edits.set_value(workspace, ("method", name), value)


set_log_lambda = partial(set_logarithm, "lam")


def log_lambda_text(lam: float) -> str:
    return number(math.log(lam)) if lam else tr("off")


def marker(key: str, x: float, y: Axis, drag: Placed) -> list[Mark]:
    """The current setting: a line across the plot, with a grip on it."""
    return [
        Rule(x=x, colour="accent", width=1.5),
        Handle(key, (x, 0.93 * y.high + 0.07 * y.low), drag),
    ]


def lambda_axis(context: RegressionContext, grid: LambdaGrid | None, lam: float) -> Axis:
    """The range where λ matters, and the current value."""
    if grid is None:
        return Axis("ln λ", -30, 6)
    now = math.log(lam) if lam else grid.low
    ends = min(grid.low, math.floor(now)), max(grid.high, math.ceil(now))
    return context.held("ln λ", Axis("ln λ", *ends))


def lambda_plot(x: Axis, y: Axis, marks: list[Mark], lam: float) -> Plot:
    """With the penalty off, the marker waits at the left edge."""
    grip = marker("lambda", math.log(lam) if lam else x.low, y, set_log_lambda)
    if not lam:
        at = 0.98 * x.low + 0.02 * x.high, 0.93 * y.high + 0.07 * y.low
        grip.insert(0, Label(at, tr("off"), "accent"))
    return Plot(x, y, [*marks, *grip], press=set_log_lambda)


def tamed(values: Floats, axis: Axis) -> Floats:
    """Heights pulled in from far outside the axis."""
    reach = 20 * (axis.high - axis.low)
    return np.clip(values, axis.low - reach, axis.high + reach)


def evidence_axis(now: float, *curves: Floats) -> Axis:
    """The upper part: a model that is far too small would flatten the peak."""
    values = np.sort(np.concatenate([[now], *curves]))
    values = values[np.isfinite(values)]
    depth = max(12.0, 2 * (values[-1] - values[len(values) // 2]))
    low = min(max(values[0], values[-1] - depth), now)
    return Axis.around(tr("ln evidence"), [low, values[-1] + 0.15 * (values[-1] - low)])


def dotted_curve(x: Floats, y: Floats, axis: Axis, colour: str, label: str) -> list[Mark]:
    """A dot for each size. Those beyond the axis become arrowheads at its edge."""
    inset = 0.025 * (axis.high - axis.low)
    return [
        Line(curve(x, tamed(y, axis)), colour, 1.6, label=label),
        Dots(curve(x, y), colour, size=6.0),
        Dots(curve(x[y > axis.high], axis.high - inset), colour, "triangle", 7.0),
        Dots(curve(x[y < axis.low], axis.low + inset), colour, "down", 7.0),
    ]


def _resizable(basis: Basis) -> Basis:
    return PolynomialBasis(1) if isinstance(basis, IdentityBasis) else basis


def _resized(basis: Basis, size: int) -> Basis:
    """The size is M − 1: the degree, or the number of bases."""
    if isinstance(basis, CustomBasis):
        return basis.first(size)
    basis = _resizable(basis)
    return replace(basis, **{str(basis.size_field): size})


@dataclass(frozen=True)
class Sizes:
    """One kind of basis at many sizes. It compares equal whichever of them is in use."""

    smallest: Basis
    values: tuple[int, ...]

    @classmethod
    def around(cls, context: RegressionContext, basis: Basis) -> "Sizes":
        """`basis` is the method's, in which the width may still follow the spacing."""
        if isinstance(_resizable(basis), PolynomialBasis):
            return cls(PolynomialBasis(0), tuple(range(_MOST_DEGREE + 1)))
        if isinstance(basis, CustomBasis):
            usable = context.cached("terms", CustomBasis.usable_terms, basis, context.x)
            return cls(basis.first(0), tuple(range(usable + 1)))
        size = basis.size - 1
        values = {*range(1, _FEW_BASES + 1), size}
        if context.held("many bases", size > _FEW_BASES):
            values |= {*range(_FEW_BASES, _MOST_BASES + 1, 5)}
        return cls(_resized(basis, 1), tuple(sorted(values)))

    def bases(self, x: Floats) -> list[Basis]:
        return [_resized(self.smallest, size).placed(x) for size in self.values]

    def plot(self, context: RegressionContext, basis: Basis, y: Axis, marks: list[Mark]) -> Plot:
        is_degree = isinstance(self.smallest, PolynomialBasis)
        name = tr("degree") if is_degree else tr("number of bases")
        ends = self.values[0] - 0.6, self.values[-1] + 0.6
        press = partial(_set_size, self.values[0], self.values[-1])
        grip = marker("size", basis.size - 1, y, press)
        return Plot(context.held(name, Axis(name, *ends, whole=True)), y, marks + grip, press=press)


def _set_size(
    least: int, most: int, workspace: RegressionWorkspace, x: float, _: float
) -> RegressionWorkspace:
    method, size = workspace.method, min(max(round(x), least), most)
    if not isinstance(method, BasisMethod) or size == method.basis.size - 1:
        return workspace
    return edits.set_value(workspace, ("method", "basis"), _resized(method.basis, size))
