"""An expression as a tree, and its values."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np

from playground.models.arrays import Floats, Mask

_EPSILON = float(np.finfo(float).eps)


@dataclass(frozen=True)
class Node:
    """x, a constant, or an operator or function with its arguments."""

    name: str
    arguments: tuple["Node", ...] = ()
    # Of a constant.
    value: float | None = None


X = Node("x")
CONSTANTS = {"pi": Node("pi", value=np.pi), "e": Node("e", value=np.e)}


def _nonzero(a: Floats) -> Floats:
    """A pole must give NaN and not ∞, which a later step could turn into a number."""
    return np.where(a == 0, np.nan, a)


def _power(a: Floats, b: Floats) -> Floats:
    is_undefined = np.isnan(a) | np.isnan(b) | ((a == 0) & (b < 0))
    return np.where(is_undefined, np.nan, np.power(a, b))


FUNCTIONS: dict[str, Callable[..., Any]] = {
    "sin": np.sin,
    "cos": np.cos,
    "tan": np.tan,
    "arcsin": np.arcsin,
    "arccos": np.arccos,
    "arctan": np.arctan,
    "sinh": np.sinh,
    "cosh": np.cosh,
    "tanh": np.tanh,
    "exp": np.exp,
    "log": lambda a: np.log(_nonzero(a)),
    "log2": lambda a: np.log2(_nonzero(a)),
    "log10": lambda a: np.log10(_nonzero(a)),
    "sqrt": np.sqrt,
    "abs": np.abs,
    "sigmoid": lambda a: 1 / (1 + np.exp(-a)),
    "sign": np.sign,
    "step": lambda a: np.heaviside(a, 1),
    "floor": np.floor,
    "min": np.minimum,
    "max": np.maximum,
}
OF_TWO = ("min", "max")
_STEPS = ("sign", "step", "floor")
_OPERATIONS: dict[str, Callable[..., Any]] = {
    **FUNCTIONS,
    "+": np.add,
    "-": np.subtract,
    "*": np.multiply,
    "/": lambda a, b: a / _nonzero(b),
    "^": _power,
    "negative": np.negative,
}


def nodes_of(node: Node) -> Iterator[Node]:
    yield node
    for argument in node.arguments:
        yield from nodes_of(argument)


def _value(node: Node, x: Floats) -> Any:
    if not node.arguments:
        return x if node.value is None else np.float64(node.value)
    return _OPERATIONS[node.name](*[_value(argument, x) for argument in node.arguments])


@np.errstate(all="ignore")
def evaluate(node: Node, x: Floats) -> Floats:
    """NaN where it is undefined, and ±∞ where it overflows."""
    return np.broadcast_to(_value(node, x), x.shape)


def _with_error(node: Node, x: Floats) -> tuple[Any, Any]:
    if not node.arguments:
        value = _value(node, x)
        return value, _EPSILON * np.abs(value)
    operation = _OPERATIONS[node.name]
    values, errors = zip(*[_with_error(argument, x) for argument in node.arguments], strict=True)
    value = operation(*values)
    error = _EPSILON * np.abs(value)
    # A point that lies on a step is on the side that its digits say.
    for k in range(0 if node.name in _STEPS else len(values)):
        moved = operation(*values[:k], values[k] + errors[k], *values[k + 1 :]) - value
        error = error + np.where(np.isfinite(moved), np.abs(moved), 0)
    return value, error


@np.errstate(all="ignore")
def rounding_error(node: Node, x: Floats) -> Floats:
    """About how far rounding can move each value. At whole years, sin 2πx is nothing else."""
    return np.broadcast_to(_with_error(node, x)[1], x.shape)


def _branch(node: Node, x: Floats) -> Floats | None:
    """What changes where this operation passes through a pole."""
    match node.name, node.arguments:
        case "/", (_, divisor):
            return np.asarray(np.sign(evaluate(divisor, x)))
        case "^", (base, exponent):
            return np.where(evaluate(exponent, x) < 0, np.sign(evaluate(base, x)), np.nan)
        case "tan", (angle,):
            return np.floor(evaluate(angle, x) / np.pi + 0.5)
    return None


@np.errstate(all="ignore")
def poles_between(node: Node, xs: Floats) -> Mask:
    """For each pair of neighbours among the sorted `xs`, whether a divisor changes sign there."""
    found = np.zeros(len(xs) - 1, bool)
    for part in nodes_of(node):
        if (branch := _branch(part, xs)) is not None:
            found |= np.abs(np.diff(branch)) > 0
    return found


def constant_value(node: Node) -> float | None:
    return None if X in nodes_of(node) else float(evaluate(node, np.zeros(1))[0])


@np.errstate(all="ignore")
def monomial(node: Node) -> tuple[float, float] | None:
    """(c, k) if it is written as c·xᵏ with whole powers, in any order."""
    if node == X:
        return 1.0, 1.0
    if (value := constant_value(node)) is not None:
        return value, 0.0
    if node.name not in ("negative", "*", "/", "^"):
        return None
    match node.name, [monomial(argument) for argument in node.arguments]:
        case "negative", [(c, k)]:
            return -c, k
        case "*", [(c, k), (d, m)]:
            return c * d, k + m
        case "/", [(c, k), (d, 0)] if d:
            return c / d, k
        case "^", [(c, k), (d, 0)] if d >= 0 and d.is_integer():
            return float(np.power(c, d)), k * d
    return None
