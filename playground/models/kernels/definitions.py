"""The kernels k(x, x′), as the book writes them, in the user's coordinates."""

import math
from functools import cache
from itertools import product
from typing import Annotated, ClassVar, get_args

import numpy as np
from numpy.typing import ArrayLike

from playground.models.arrays import Floats, Indices
from playground.models.parameters import Number, Settings, Variant
from playground.text import number, subscript, superscript, translatable

EPS = float(np.finfo(np.float64).eps)
# Underflow is slow, and the product of two such values (10⁻⁶⁵ each) stays clear of it.
_LEAST_EXPONENT = -150.0
_LEAST_VALUE = float(np.exp(np.array([_LEAST_EXPONENT]))[0])
# A root-mean-square distance from the origin. It is √2 for standardised points.
_FARTHEST = 3.0


def as_rows(points: ArrayLike) -> Floats:
    """One row for each point: a flat array holds points with a single input."""
    array = np.asarray(points, dtype=np.float64)
    return array.reshape(-1, 1) if array.ndim < 2 else array


def squared_distances(a: Floats, b: Floats) -> Floats:
    """‖a − b‖² for every pair, from differences, so that an offset costs no accuracy."""
    total: Floats = a[:, 0, None] - np.ascontiguousarray(b[:, 0])
    total *= total
    for axis in range(1, a.shape[1]):
        gaps = a[:, axis, None] - np.ascontiguousarray(b[:, axis])
        gaps *= gaps
        total += gaps
    return total


def _decayed(exponents: Floats) -> Floats:
    """exp, in place. It is exactly zero far away."""
    np.exp(np.maximum(exponents, _LEAST_EXPONENT, out=exponents), out=exponents)
    exponents -= _LEAST_VALUE
    return exponents


@np.errstate(over="ignore")
def bells(a: Floats, b: Floats, spread: float) -> Floats:
    """exp(−‖a − b‖² / spread) for every pair."""
    squares = squared_distances(a, b)
    return _decayed(np.multiply(squares, -1 / spread, out=squares))


def _input_name(axis: int, dimensions: int) -> str:
    return "x" if dimensions == 1 else "x" + subscript(axis + 1)


class BaseKernel(Settings, frozen=True, tag_field="kind"):
    """A positive semidefinite kernel. Only `gram` has no default."""

    formula: ClassVar[str] = ""
    most_points: ClassVar[float] = math.inf  # that a support vector machine takes

    def gram(self, a: ArrayLike, b: ArrayLike) -> Floats:
        """k(x, x′), with a row for each point of `a` and a column for each of `b`."""
        raise NotImplementedError

    def reach(self, level: float) -> float:
        """A distance past which k is below `level`. With one, far pairs are skipped."""
        return math.inf

    def terms(self, dimensions: int) -> dict[tuple[int, ...], float]:
        """Where the features are monomials: the inputs' powers in each, and its factor squared."""
        return {}

    def features(self, points: ArrayLike) -> Floats | None:
        """φ(x), where it is explicit."""
        return None

    def feature_names(self, dimensions: int) -> tuple[str, ...]:
        return ()

    def is_strained_by(self, points: Floats) -> bool:
        """Whether these points should be standardised first."""
        return False


class LinearKernel(BaseKernel, frozen=True, tag="linear"):
    title: ClassVar[str] = translatable("Linear")
    formula: ClassVar[str] = r"k(\mathbf{x},\mathbf{x}')=\mathbf{x}^\mathrm{T}\mathbf{x}'"

    def gram(self, a: ArrayLike, b: ArrayLike) -> Floats:
        return as_rows(a) @ as_rows(b).T

    def terms(self, dimensions: int) -> dict[tuple[int, ...], float]:
        return {powers: 1.0 for powers, _ in _multinomials(1, dimensions)[1:]}

    def features(self, points: ArrayLike) -> Floats:
        return as_rows(points).copy()

    def feature_names(self, dimensions: int) -> tuple[str, ...]:
        return tuple(_input_name(axis, dimensions) for axis in range(dimensions))


class PolynomialKernel(BaseKernel, frozen=True, tag="polynomial"):
    title: ClassVar[str] = translatable("Polynomial")
    formula: ClassVar[str] = r"k(\mathbf{x},\mathbf{x}')=(\mathbf{x}^\mathrm{T}\mathbf{x}'+c)^d"

    degree: Annotated[
        int,
        Number(
            translatable("Degree"),
            translatable("The highest power of the inputs among the features."),
            symbol="d",
            slider=(1, 7),
            limits=(1, 12),
            scale="whole",
        ),
    ] = 2
    offset: Annotated[
        float,
        Number(
            translatable("Offset"),
            translatable("The weight of the lower powers. At 0 only the highest power remains."),
            symbol="c",
            slider=(0.0, 5.0),
            limits=(0.0, 1e12),
        ),
    ] = 1.0

    def gram(self, a: ArrayLike, b: ArrayLike) -> Floats:
        return (as_rows(a) @ as_rows(b).T + self.offset) ** self.degree

    def terms(self, dimensions: int) -> dict[tuple[int, ...], float]:
        """As in (7.42)."""
        return {
            powers: count * self.offset ** (self.degree - sum(powers))
            for powers, count in _multinomials(self.degree, dimensions)
            if self.offset or sum(powers) == self.degree
        }

    def features(self, points: ArrayLike) -> Floats:
        rows = as_rows(points)
        terms = self.terms(rows.shape[1])
        return monomials(rows, np.array(list(terms))).T * np.sqrt(list(terms.values()))

    def feature_names(self, dimensions: int) -> tuple[str, ...]:
        return tuple(_term_name(*term) for term in self.terms(dimensions).items())

    def is_strained_by(self, points: Floats) -> bool:
        """Whether the points lie so far out that the highest powers would drown the others."""
        return bool(len(points) and np.square(points).sum(axis=1).mean() > _FARTHEST**2)


def powers_of(values: Floats, degree: int) -> Floats:
    """values⁰, values¹, … along a new first axis, in the precision of `values`."""
    table = np.empty((degree + 1, *values.shape), values.dtype)
    table[0] = 1
    for power in range(degree):
        np.multiply(table[power], values, out=table[power + 1])
    return table


def monomials(points: Floats, exponents: Indices) -> Floats:
    """A row for each row of `exponents`, and a column for each point."""
    table = powers_of(points.T, int(exponents.max()))
    products: Floats = table[exponents[:, 0], 0]
    for axis in range(1, points.shape[1]):
        products *= table[exponents[:, axis], axis]
    return products


@cache
def _multinomials(degree: int, dimensions: int) -> tuple[tuple[tuple[int, ...], int], ...]:
    every = product(range(degree, -1, -1), repeat=dimensions)
    return tuple(
        (powers, math.perm(degree, sum(powers)) // math.prod(map(math.factorial, powers)))
        for powers in sorted(every, key=sum)
        if sum(powers) <= degree
    )


def _term_name(powers: tuple[int, ...], squared_factor: float) -> str:
    monomial = "".join(
        _input_name(axis, len(powers)) + (superscript(power) if power > 1 else "")
        for axis, power in enumerate(powers)
        if power
    )
    root = math.sqrt(squared_factor)
    if root == 1:
        return monomial or "1"
    is_surd = squared_factor.is_integer() and not root.is_integer() and squared_factor < 1e6
    factor = "√" + number(squared_factor) if is_surd else number(root)
    return f"{factor} {monomial}".rstrip()


class RadialKernel(BaseKernel, frozen=True):
    """A function of ‖x − x′‖/σ, under which distinct points have independent features."""

    sigma: Annotated[
        float,
        Number(
            translatable("Width"),
            translatable("How far each point's influence reaches."),
            symbol="σ",
            slider=(0.02, 2.0),
            limits=(1e-100, 1e100),
            scale="log",
            unit="input",
            start=0.17,
        ),
    ] = 0.5

    @np.errstate(over="ignore")
    def gram(self, a: ArrayLike, b: ArrayLike) -> Floats:
        return _decayed(self.exponent(squared_distances(as_rows(a), as_rows(b))))

    def exponent(self, squares: Floats) -> Floats:
        """ln k, in place of the squared distances."""
        raise NotImplementedError


class GaussianKernel(RadialKernel, frozen=True, tag="gaussian"):
    title: ClassVar[str] = translatable("Gaussian")
    formula: ClassVar[str] = (
        r"k(\mathbf{x},\mathbf{x}')=\exp(-\|\mathbf{x}-\mathbf{x}'\|^2/2\sigma^2)"
    )

    def exponent(self, squares: Floats) -> Floats:
        return np.multiply(squares, -0.5 / self.sigma**2, out=squares)

    def reach(self, level: float) -> float:
        return self.sigma * math.sqrt(-2 * math.log(level))


class ExponentialKernel(RadialKernel, frozen=True, tag="exponential"):
    """(6.56), with θ = 1/σ."""

    title: ClassVar[str] = translatable("Exponential")
    formula: ClassVar[str] = r"k(\mathbf{x},\mathbf{x}')=\exp(-\|\mathbf{x}-\mathbf{x}'\|/\sigma)"
    # Its Gram matrix is neither thin nor sparse, and about half of the multipliers may be free.
    most_points: ClassVar[float] = 5000

    def exponent(self, squares: Floats) -> Floats:
        return np.multiply(np.sqrt(squares, out=squares), -1 / self.sigma, out=squares)

    def reach(self, level: float) -> float:
        return -self.sigma * math.log(level)


Kernel = LinearKernel | PolynomialKernel | GaussianKernel | ExponentialKernel
KERNELS = get_args(Kernel)
KERNEL_PARAMETER = Variant(
    translatable("Kernel"),
    translatable("The inner product of two points in feature space."),
    KERNELS,
)


def check_kernel(kernel: object) -> None:
    """Python may bring a kernel of its own; the window and files know only `KERNELS`."""
    if not isinstance(kernel, BaseKernel):
        KERNEL_PARAMETER.checked("kernel", kernel)
