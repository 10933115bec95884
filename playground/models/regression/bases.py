"""The basis functions φⱼ(x) of §3.1. Every basis has φ₀ = 1 first."""

from typing import Annotated, ClassVar, Self

import numpy as np
from msgspec.structs import replace
from numpy.typing import ArrayLike

from playground.models.arrays import Floats, Mask, finite
from playground.models.expressions import SET_ASIDE, Term, read_terms
from playground.models.expressions.tree import poles_between
from playground.models.expressions.writing import arithmetic, latex
from playground.models.parameters import Interval, Number, Settings, Text
from playground.models.regression.presets import fourier_series, with_cycle
from playground.text import tr, translatable

_DEGREE = Number(
    translatable("Degree"),
    translatable("The highest power of x. There is one weight more than this."),
    slider=(0, 20),
    scale="whole",
)
_SPLINE_DEGREE = Number(
    translatable("Degree"),
    translatable("The degree of each polynomial piece: 0 gives steps, 1 a broken line."),
    slider=(0, 5),
    scale="whole",
)
_COUNT = Number(
    translatable("Number of bases"),
    translatable("How many basis functions there are, besides the constant one."),
    slider=(1, 100),
    scale="whole",
)
_WIDTHS = 1e-300, 1e300
_WIDTH = Number(
    translatable("Width"),
    translatable("The scale of each basis function. Unless set, it follows their spacing."),
    symbol="s",
    slider=(0.005, 2),
    limits=_WIDTHS,
    scale="log",
    unit="input",
    optional=True,
)
_SPAN = Interval(
    translatable("Span"),
    translatable("Where the first and the last centre or knot lie."),
)
_TERMS = Text(
    translatable("Terms φⱼ(x)"),
    translatable(
        "The basis functions besides φ₀ = 1, with semicolons between them, such as "
        "x; x^2; sin(2*pi*x). x is in the data's own units, and a date is a decimal year."
    ),
    read_terms,
    {
        translatable("Fourier series"): fourier_series,
        translatable("Add a cycle of period 1 (a year)"): with_cycle,
    },
)
# The typeset list of terms stops at about this many letters, or it would shrink out of sight.
_FORMULA_LETTERS = 48


def inputs(name: str, values: ArrayLike) -> Floats:
    """A caller's inputs as a read-only (N,) array. A number or a single column will do too."""
    array = finite(name, values)
    if array.shape[1:] not in ((), (1,)):
        raise ValueError(tr("{name} must be a list of numbers, one for each point.", name=name))
    return array.reshape(-1)


class _Basis(Settings, frozen=True, tag_field="kind"):
    _formula: ClassVar[str]
    equation: ClassVar[str] = ""  # the book's number
    size_field: ClassVar[str | None] = None  # what "model size" varies
    # φⱼ = xʲ. Those that are laid over a span give the same curves in any units.
    is_powers: ClassVar[bool] = False

    @property
    def formula(self) -> str:
        """LaTeX."""
        return self._formula

    @property
    def size(self) -> int:
        """M, the number of weights."""
        raise NotImplementedError

    def placed(self, x: ArrayLike) -> Self:
        """This basis, with whatever was left to the data filled in."""
        return self

    def landmarks(self) -> Floats:
        """The centres or the knots."""
        return np.empty(0)

    def expressions(self) -> list[str]:
        """φ₁ onwards, unless they are powers, as plain arithmetic in which {0} stands for x."""
        raise NotImplementedError

    def fault(self, x: Floats) -> str | None:
        """Names a function that has no value at one of these points, and the point."""
        return None

    def poles_between(self, xs: Floats) -> Mask:
        """Which neighbours among the sorted `xs` a curve must not join."""
        return np.zeros(len(xs) - 1, bool)

    def design(self, x: ArrayLike) -> Floats:
        """Φ (3.16), of shape (N, M). A basis that is not yet placed is placed on `x`."""
        x = inputs("x", x)
        rows = np.empty((self.size, len(x)))
        self.placed(x).fill(x, rows)
        return rows.T

    def fill(self, x: Floats, rows: Floats) -> None:
        """Write φⱼ(x) into row j. The basis is placed, and `x` is checked."""
        raise NotImplementedError


class _Powers(_Basis, frozen=True):
    is_powers = True

    def fill(self, x: Floats, rows: Floats) -> None:
        rows[0] = 1
        with np.errstate(over="ignore"):
            for power in range(1, self.size):
                np.multiply(rows[power - 1], x, out=rows[power])


class IdentityBasis(_Powers, frozen=True, tag="identity"):
    title = translatable("Straight line")
    _formula = r"\phi_1(x) = x"
    equation = "3.1"

    @property
    def size(self) -> int:
        return 2


class PolynomialBasis(_Powers, frozen=True, tag="polynomial"):
    title = translatable("Polynomial")
    _formula = r"\phi_j(x) = x^j"
    size_field = "degree"

    degree: Annotated[int, _DEGREE] = 3

    @property
    def size(self) -> int:
        return self.degree + 1


def _range_of(x: ArrayLike) -> tuple[float, float]:
    x = inputs("x", x)
    if not len(x):
        return 0.0, 1.0
    low, high = float(x.min()), float(x.max())
    # A range of a few roundings has no room for distinct centres.
    if high - low > max(1e-13 * abs(low), 1e-90):
        return low, high
    reach = max(0.5, 1e-6 * abs(low))
    return low - reach, high + reach


class _Centred(_Basis, frozen=True):
    """Copies of one shape at evenly spaced centres μⱼ."""

    size_field = "count"
    _width_in_spacings: ClassVar[float] = 1.0
    _expression: ClassVar[str]  # of a = (x − μⱼ)/s

    count: Annotated[int, _COUNT] = 9
    width: Annotated[float | None, _WIDTH] = None
    span: Annotated[tuple[float, float] | None, _SPAN] = None

    @property
    def size(self) -> int:
        return self.count + 1

    def placed(self, x: ArrayLike) -> Self:
        if self.span and self.width:
            return self
        low, high = self.span or _range_of(x)
        spacing = (high - low) / (self.count - 1 or 2)
        width = min(max(self._width_in_spacings * spacing, _WIDTHS[0]), _WIDTHS[1])
        return replace(self, span=(low, high), width=self.width or width)

    def landmarks(self) -> Floats:
        low, high = self.span or _range_of(())
        if self.count == 1:
            return np.array([low + (high - low) / 2])
        return _evenly(low, high, self.count)

    def expressions(self) -> list[str]:
        distances = (f"(({{0}} - {mu!r})/{self.width!r})" for mu in self.landmarks().tolist())
        return [self._expression.format(a=a) for a in distances]

    def fill(self, x: Floats, rows: Floats) -> None:
        assert self.width
        rows[0] = 1
        with np.errstate(over="ignore"):
            distances = np.subtract(x, self.landmarks()[:, None], out=rows[1:])
            distances *= 1 / self.width
            self._shape(distances)

    def _shape(self, a: Floats) -> None:
        """Replace each a = (x − μⱼ)/s by the function's value."""
        raise NotImplementedError


def _evenly(low: float, high: float, count: int) -> Floats:
    places = low + np.arange(count) * ((high - low) / (count - 1))
    places[-1] = high
    return places


# Tails stop at e⁻²⁰⁰, as subnormal numbers would slow every later product tenfold.
_TAIL = 200.0


class GaussianBasis(_Centred, frozen=True, tag="gaussian"):
    title = translatable("Gaussian")
    _formula = r"\phi_j(x) = \exp\left\{-\frac{(x - \mu_j)^2}{2s^2}\right\}"
    equation = "3.4"
    _expression = "exp(-0.5*{a}^2)"

    def _shape(self, a: Floats) -> None:
        a *= a
        a *= -0.5
        np.exp(np.maximum(a, -_TAIL, out=a), out=a)


class SigmoidBasis(_Centred, frozen=True, tag="sigmoid"):
    title = translatable("Sigmoid")
    _formula = r"\phi_j(x) = \sigma\left(\frac{x - \mu_j}{s}\right)"
    equation = "3.5"
    _expression = "1/(1 + exp(-{a}))"
    # As in Figure 3.1. The sigmoid and tanh bases then start with the same curve.
    _width_in_spacings = 0.5

    def _shape(self, a: Floats) -> None:
        np.exp(np.clip(-a, -_TAIL, _TAIL, out=a), out=a)
        a += 1
        np.reciprocal(a, out=a)


class TanhBasis(_Centred, frozen=True, tag="tanh"):
    title = translatable("Tanh")
    _formula = r"\phi_j(x) = \tanh\left(\frac{x - \mu_j}{s}\right)"
    _expression = "tanh{a}"

    def _shape(self, a: Floats) -> None:
        np.tanh(a, out=a)


class SplineBasis(_Basis, frozen=True, tag="spline"):
    """B-splines on evenly spaced knots, which continue along their tangents outside the span.

    The full set sums to one, so φ₀ takes the place of the first: the same curves, and no overlap.
    """

    title = translatable("Spline")
    _formula = r"\phi_j(x) = B_j(x)"
    size_field = "count"

    count: Annotated[int, _COUNT] = 8
    degree: Annotated[int, _SPLINE_DEGREE] = 3
    span: Annotated[tuple[float, float] | None, _SPAN] = None

    @property
    def size(self) -> int:
        return self.count + 1

    @property
    def piece_degree(self) -> int:
        """The degree in use, which is lower than `degree` when there are too few bases for it."""
        return min(self.degree, self.count)

    def placed(self, x: ArrayLike) -> Self:
        return self if self.span else replace(self, span=_range_of(x))

    def landmarks(self) -> Floats:
        return _evenly(*(self.span or _range_of(())), self.size - self.piece_degree + 1)

    def expressions(self) -> list[str]:
        degree = self.piece_degree
        knots = list(map(repr, np.pad(self.landmarks(), degree, "edge").tolist()))
        return [f"B({{0}}, {', '.join(knots[j : j + degree + 2])})" for j in range(1, self.size)]

    def fill(self, x: Floats, rows: Floats) -> None:
        assert self.span
        low, high = self.span
        degree = self.piece_degree
        pieces = self.size - degree
        place = (x - low) / (high - low) * pieces
        inside = np.clip(place, 0, pieces)
        piece = np.minimum(inside.astype(np.intp), pieces - 1)
        # De Boor's recurrence for the degree + 1 splines that are not zero on each point's piece.
        values = np.ones((1, len(x)))
        for order in range(1, degree + 1):
            ahead = piece + np.arange(1, order + 1)[:, None]
            left, right = np.maximum(ahead - order, 0), np.minimum(ahead, pieces)
            # Moving the last step by degree × the overshoot follows the tangent.
            at = inside + degree * (place - inside) if order == degree else inside
            shares = values / (right - left)
            values = np.zeros((order + 1, len(x)))
            values[:-1] = shares * (right - at)
            values[1:] += shares * (at - left)
        rows[:] = 0
        rows[piece + np.arange(degree + 1)[:, None], np.arange(len(x))] = values
        rows[0] = 1


class CustomBasis(_Basis, frozen=True, tag="custom"):
    """φ₀ = 1 and the typed terms, such as "x; x^2; sin(2*pi*x)". They are NaN where undefined."""

    title = translatable("Your own terms")

    terms: Annotated[str, _TERMS] = "x; x^2"

    @property
    def functions(self) -> tuple[Term, ...]:
        return read_terms(self.terms).used

    @property
    def size(self) -> int:
        return len(self.functions) + 1

    def usable_terms(self, x: Floats) -> int:
        """How many of its first terms, set aside or not, have a value at all these points."""
        every = [term for terms in read_terms(self.terms) for term in terms]
        return next((k for k, term in enumerate(every) if term.fault(x)), len(every))

    def first(self, count: int) -> Self:
        """With only so many terms in use. The others are set aside, and can come back."""
        texts = [term.text for terms in read_terms(self.terms) for term in terms]
        used, aside = "; ".join(texts[:count]), "; ".join(texts[count:])
        return replace(self, terms=f"{used} {SET_ASIDE} {aside}" if aside else used)

    @property
    def formula(self) -> str:
        lengths = np.cumsum([len(arithmetic(term.tree).format("x")) for term in self.functions])
        shown = self.functions[: np.count_nonzero(lengths <= _FORMULA_LETTERS)]
        parts = ["1", *(latex(term.tree) for term in shown)]
        if len(parts) < self.size:
            parts += [r"\ldots", rf"\phi_{{{self.size - 1}}}(x)"]
        listed = r",\;".join(parts)
        return rf"\boldsymbol{{\phi}}(x) = ({listed})^\mathrm{{T}}"

    def expressions(self) -> list[str]:
        return [arithmetic(term.tree) for term in self.functions]

    def fault(self, x: Floats) -> str | None:
        return next(filter(None, (term.fault(x) for term in self.functions)), None)

    def poles_between(self, xs: Floats) -> Mask:
        found = super().poles_between(xs)
        for term in self.functions:
            found |= poles_between(term.tree, xs)
        return found

    def fill(self, x: Floats, rows: Floats) -> None:
        rows[0] = 1
        for row, term in zip(rows[1:], self.functions, strict=True):
            row[:] = term(x)


Basis = (
    IdentityBasis
    | PolynomialBasis
    | GaussianBasis
    | SigmoidBasis
    | TanhBasis
    | SplineBasis
    | CustomBasis
)
BASES: tuple[type[Basis], ...] = (
    IdentityBasis,
    PolynomialBasis,
    GaussianBasis,
    SigmoidBasis,
    TanhBasis,
    SplineBasis,
    CustomBasis,
)
