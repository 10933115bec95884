"""What a derivation is made of."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Generic, NamedTuple, TypeVar

from numpy.typing import ArrayLike

from playground.graphics.figures import Equation, Row
from playground.graphics.marks import Mark
from playground.models.parameters import Choice
from playground.panels.context import Context
from playground.panels.derivations.comparison import Comparison
from playground.panels.derivations.facts import Facts, Options
from playground.panels.needs import Need
from playground.scene.notices import Notice

F = TypeVar("F", bound=Facts[Any, Any])


@dataclass(frozen=True, eq=False)
class Term(Generic[F]):
    """A part of a formula that stands for something on the canvas."""

    latex: str
    # Translatable.
    meaning: str
    marks: Callable[[F], Sequence[Mark]]
    value: Callable[[F], ArrayLike] | None = None


class Working(NamedTuple):
    """A line, evaluated."""

    comparisons: Sequence[Comparison]
    # The formula with numbers in place of its symbols.
    written: Sequence[Row]


@dataclass(frozen=True, eq=False)
class Statement(Generic[F]):
    """One line of a derivation."""

    work: Callable[[F], Working]
    # The book's number. Scenes save it, so it never changes.
    number: str
    # LaTeX, in which <name> is a term as it is usually written, and <name|…> as it is here.
    formula: str
    # Translatable: one sentence on why the line follows.
    why: str
    # The names of the terms that are drawn on the canvas.
    picture: tuple[str, ...]
    # What the scene must be like for the line to hold.
    needs: tuple[Need, ...] = ()
    # The options that act on it.
    controls: tuple[str, ...] = ()
    # Translatable: what it means when those have broken it.
    broken: str = ""
    # Given the formula and the context, the form that it takes for settings that the book lacks.
    restated: Callable[[str, Any], str] | None = None


def statement(
    number: str,
    formula: str,
    why: str,
    picture: tuple[str, ...],
    needs: tuple[Need, ...] = (),
    controls: tuple[str, ...] = (),
    broken: str = "",
    restated: Callable[[str, Any], str] | None = None,
) -> Callable[[Callable[[F], Working]], Statement[F]]:
    """Declare a line above the function that evaluates it."""
    return lambda work: Statement(
        work, number, formula, why, picture, needs, controls, broken, restated
    )


@dataclass(frozen=True, eq=False)
class Derivation(Generic[F]):
    # Translatable.
    title: str
    statements: Sequence[Statement[F]]


def line_among(derivations: Sequence[Derivation[F]]) -> Choice:
    """The declaration of the option `line`, which the board itself is the control for."""
    return Choice("", "", {line.number: "" for each in derivations for line in each.statements})


@dataclass(frozen=True, eq=False)
class Chapter(Generic[F]):
    """All the derivations of one task."""

    derivations: Sequence[Derivation[F]]
    terms: Mapping[str, Term[F]]
    facts: Callable[[Any, Any], F]
    options: type[Options]
    # What to say, given the context, where rounding keeps a line's sides apart.
    imprecise: Callable[[Any], Notice]

    @cached_property
    def statements(self) -> dict[str, Statement[F]]:
        """By number, in the book's order."""
        return {line.number: line for each in self.derivations for line in each.statements}

    def equation(self, line: Statement[F], context: Context[Any, Any] | None = None) -> Equation:
        """As the book has it, or as it reads for the scene of `context`."""
        latex = line.restated(line.formula, context) if line.restated and context else line.formula
        while usual := re.search(r"<(\w+)>", latex):
            latex = latex.replace(usual[0], f"<{usual[1]}|{self.terms[usual[1]].latex}>")
        latex = re.sub(r"<(\w+)\|", r"\\class{\1}{", latex).replace(">", "}")
        return Equation(context.named(latex) if context else latex, line.number)
