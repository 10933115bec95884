"""What is said about a fit, whatever part of it is in view."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from playground.graphics.coordinates import Scaling
from playground.graphics.figures import Equation
from playground.methods import Method
from playground.methods.base.features import is_polynomial
from playground.models.arrays import Floats
from playground.text import measured, number


@dataclass(frozen=True, eq=False)
class Weights:
    """The strip under the canvas, with a colour and a caption for each row."""

    values: Floats
    colours: Sequence[str]
    captions: Sequence[str]
    # How many significant digits each row needs for its curve to be the one drawn; 0 for any.
    digits: Sequence[int]


@dataclass(frozen=True, eq=False)
class Readout:
    equations: Sequence[Equation] = ()
    facts: Sequence[str] = ()
    weights: Weights | None = None
    # Lines about one row of the points, for its tooltip.
    details: Callable[[int], list[str]] = lambda row: []
    # A curve's y(xₙ) at every row of the points, held out or not, for each output that it fits.
    fitted: Mapping[int, Floats] = field(default_factory=dict)


def weight_captions(method: Method[Any], scaling: Scaling) -> tuple[str, ...]:
    """One for each row that an output has in the strip. They depend on no fit."""
    if method.inputs > 1 or not method.weight_count:
        return ()
    is_expanded = scaling.standardizes and is_polynomial(method.features())
    return ("× uʲ", "× xʲ") if is_expanded else ("",)


def _latex(text: str) -> str:
    mantissa, _, exponent = text.replace("−", "-").partition("e")
    return rf"{mantissa}\times 10^{{{exponent}}}" if exponent else mantissa


def standardization(scaling: Scaling, inputs: int) -> list[Equation]:
    """u in terms of x, with its numbers."""
    if not scaling.standardizes:
        return []
    equations = []
    indices = [""] if inputs == 1 else ["_1", "_2"]
    for index, shift, scale in zip(indices, *scaling.pairs, strict=False):
        moved = f"x{index}{'+' if shift < 0 else '-'}{_latex(measured(abs(shift), scale))}"
        equations.append(Equation(rf"u{index}=\dfrac{{{moved}}}{{{_latex(number(scale, 4))}}}"))
    return equations
