"""Lists of typed terms, their limits, and messages that name the term at fault."""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from playground.limits import MAX_MAGNITUDE
from playground.models.arrays import Floats
from playground.models.expressions.parser import parse
from playground.models.expressions.tree import Node, constant_value, evaluate, nodes_of
from playground.text import number, shortened, tr

MAX_TERMS = 40
MAX_TERM_LETTERS = 120
MAX_LETTERS = 1500
# The terms after this mark are kept, but not used.
SET_ASIDE = "#"


@dataclass(frozen=True)
class Term:
    text: str
    tree: Node

    def __call__(self, x: Floats) -> Floats:
        """NaN wherever it has no value."""
        values = evaluate(self.tree, x)
        return np.where(np.isfinite(values), values, np.nan)

    def fault(self, x: Floats, numbered: bool = True) -> str | None:
        """Names the first of these points at which it has no value that a fit could use."""
        values = evaluate(self.tree, x)
        usable = np.abs(values) <= MAX_MAGNITUDE
        if usable.all():
            return None
        n = int(usable.argmin())
        place = f"x = {number(x[n], 8)}"
        place = tr("{place} (point {n})", place=place, n=n + 1) if numbered else place
        if np.isnan(values[n]):
            return tr("“{term}” is undefined at {place}.", term=self.text, place=place)
        return tr("“{term}” is larger than 1e100 at {place}.", term=self.text, place=place)


class Terms(NamedTuple):
    used: tuple[Term, ...]
    set_aside: tuple[Term, ...]


def _term(text: str) -> Term:
    try:
        if len(text) > MAX_TERM_LETTERS:
            raise ValueError(tr("It is longer than {limit} letters.", limit=MAX_TERM_LETTERS))
        tree = parse(text)
        for value in filter(None, map(constant_value, nodes_of(tree))):
            if math.isinf(value):
                raise ValueError(tr("A number in it is too large."))
            if math.isnan(value):
                raise ValueError(tr("It is undefined, whatever x is."))
    except ValueError as cause:
        raise ValueError(f"“{shortened(text)}”: {cause}") from None
    return Term(text, tree)


def _split(text: str) -> Iterator[str]:
    """At semicolons and line breaks, and at commas that are outside brackets and numbers."""
    for line in re.split("[;；\n]", text):
        start = depth = 0
        for mark in re.finditer(r"[][(){}]|(?<!\d),|,(?!\d)", line):
            depth += (mark[0] in "([{") - (mark[0] in ")]}")
            if mark[0] == "," and not depth:
                yield line[start : mark.start()]
                start = mark.end()
        yield line[start:]


@lru_cache(maxsize=128)
def read_terms(text: str) -> Terms:
    """The terms in `text`, or a ValueError that names the first wrong one and the cause."""
    if len(text) > MAX_LETTERS:
        raise ValueError(tr("The terms may have at most {limit} letters.", limit=MAX_LETTERS))
    used, aside = (
        [" ".join(words) for piece in _split(part) if (words := piece.split())]
        for part in text.partition(SET_ASIDE)[::2]
    )
    if not used + aside:
        raise ValueError(tr("Type a function of x, such as sin(2*pi*x)."))
    if len(used + aside) > MAX_TERMS:
        raise ValueError(tr("There may be at most {limit} terms.", limit=MAX_TERMS))
    return Terms(tuple(map(_term, used)), tuple(map(_term, aside)))


def read_curve(text: str) -> Term:
    used = read_terms(text).used
    if len(used) != 1:
        raise ValueError(tr("A curve is one expression. Join its parts with +."))
    return used[0]
