"""From typed text to a tree, by recursive descent. What could mean two things is refused."""

import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from playground.models.expressions.tree import CONSTANTS, FUNCTIONS, OF_TWO, Node, X
from playground.text import tr

MAX_NESTING = 12

_SYMBOLS = str.maketrans("−–—×·⋅∗÷⁄∕[]{}", "---****///()()")
_SUPERSCRIPTS = str.maketrans("⁻⁰¹²³⁴⁵⁶⁷⁸⁹", "-0123456789")
_ALIASES = {"π": "pi", "√": "sqrt", "ln": "log", "**": "^", "σ": "sigmoid"} | {
    f"a{name}": f"arc{name}" for name in ("sin", "cos", "tan")
}
_NAMES = sorted({"x", *CONSTANTS, *FUNCTIONS, *_ALIASES}, key=len, reverse=True)
_NAME = re.compile("|".join(map(re.escape, _NAMES)))
_PIECE = re.compile(
    r"(?P<space>\s*)(?:(?P<number>(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?)"
    r"|(?P<word>[^\W\d]+(?:(?<=log)(?:2|10)(?![\d.]))?)|(?P<symbol>\*\*|\S))"
)


class _Token(NamedTuple):
    text: str
    is_number: bool = False
    follows_space: bool = False


_END = _Token("")


def _plain(text: str) -> str:
    raised = re.sub("[⁻⁰¹²³⁴⁵⁶⁷⁸⁹]+", lambda run: f"^({run[0].translate(_SUPERSCRIPTS)})", text)
    if fraction := re.search("[¼-¾⅐-⅞]", raised):
        raise ValueError(tr("“{text}” is out of place.", text=fraction[0]))
    return unicodedata.normalize("NFKC", raised).translate(_SYMBOLS).lower()


def _tokens(text: str) -> Iterator[_Token]:
    for piece in _PIECE.finditer(_plain(text)):
        word, spaced = piece["word"], bool(piece["space"])
        # Names may run together, as in 2pix or xsinx.
        parts = _NAME.findall(word) if word else [piece["number"] or piece["symbol"]]
        if word and "".join(parts) != word:
            known = ", ".join(["x", *CONSTANTS, *FUNCTIONS])
            raise ValueError(tr("“{name}” is not known. Use {known}.", name=word, known=known))
        for k, part in enumerate(parts):
            yield _Token(_ALIASES.get(part, part), bool(piece["number"]), spaced and not k)


def _ambiguous(one: str, other: str) -> ValueError:
    return ValueError(
        tr("It can be read in two ways. Write it like {one} or {other}.", one=one, other=other)
    )


class _Parser:
    def __init__(self, text: str) -> None:
        self._tokens = [*_tokens(text), _END, _END]
        self._at = self._depth = 0
        self._in_bars = False

    @property
    def _next(self) -> _Token:
        return self._tokens[self._at]

    def _take(self, *texts: str) -> str:
        """The next token, if it is one of these."""
        text = self._next.text
        self._at += text in texts
        return text if text in texts else ""

    def _misplaced(self) -> ValueError:
        if self._next is _END:
            return ValueError(tr("Something is missing at its end."))
        if self._next.text == ",":
            return ValueError(tr("A comma is out of place. Write decimals with a point."))
        return ValueError(tr("“{text}” is out of place.", text=self._next.text))

    def _close(self, bracket: str) -> None:
        if not self._take(bracket):
            is_open = self._next is _END
            raise ValueError(tr("A bracket is not closed.")) if is_open else self._misplaced()

    def whole(self) -> Node:
        node = self._sum()
        if self._next is not _END:
            raise self._misplaced()
        return node

    def _sum(self) -> Node:
        node = self._product()
        while operator := self._take("+", "-"):
            node = Node(operator, (node, self._product()))
        return node

    def _product(self) -> Node:
        node, operator = self._signed(), ""
        while True:
            if self._factor_follows():
                if operator == "/":
                    raise _ambiguous("1/(2x)", "(1/2)x")
                node = Node("*", (node, self._power()))
            elif operator := self._take("*", "/"):
                node = Node(operator, (node, self._signed()))
            else:
                return node

    def _factor_follows(self) -> bool:
        """With no sign before it, as in 2x."""
        text = self._next.text
        if self._next.is_number:
            raise ValueError(tr("An operator, such as * or ^, is missing before {n}.", n=text))
        return text in ("x", "(", *CONSTANTS, *FUNCTIONS) or (text == "|" and not self._in_bars)

    def _signed(self) -> Node:
        sign = self._take("+", "-")
        node = self._power()
        return Node("negative", (node,)) if sign == "-" else node

    def _power(self) -> Node:
        # Every recursion passes through here.
        self._depth += 1
        if self._depth > MAX_NESTING + 1:
            raise ValueError(tr("It is nested more than {limit} deep.", limit=MAX_NESTING))
        node = self._atom()
        if self._take("^"):
            node = Node("^", (node, self._signed()))
            is_bracketed = self._tokens[self._at - 1].text == ")"
            is_touching = not (is_bracketed or self._next.follows_space)
            if is_touching and self._next.text in ("x", *CONSTANTS):
                raise _ambiguous("e^(2x)", "e^2*x")
        self._depth -= 1
        return node

    def _atom(self) -> Node:
        token = self._next
        if token.is_number:
            self._at += 1
            return Node("number", value=float(token.text))
        if name := self._take("x", *CONSTANTS):
            return CONSTANTS.get(name, X)
        if name := self._take(*FUNCTIONS):
            return self._call(name)
        if self._take("("):
            return self._enclosed(")")[0]
        if self._take("|"):
            return Node("abs", self._enclosed("|"))
        raise self._misplaced()

    def _enclosed(self, closing: str, several: bool = False) -> tuple[Node, ...]:
        outer, self._in_bars = self._in_bars, closing == "|"
        nodes = [self._sum()]
        while several and self._take(","):
            nodes.append(self._sum())
        self._close(closing)
        self._in_bars = outer
        return tuple(nodes)

    def _call(self, name: str) -> Node:
        if name in OF_TWO:
            arguments = self._enclosed(")", several=True) if self._take("(") else ()
            if len(arguments) != 2:
                raise ValueError(tr("{name} takes two values, as in {name}(0, x).", name=name))
            return Node(name, arguments)
        exponent = self._exponent_of(name) if self._take("^") else None
        arguments = self._enclosed(")") if self._take("(") else (self._bare_argument(name),)
        call = Node(name, arguments)
        return Node("^", (call, exponent)) if exponent else call

    def _exponent_of(self, name: str) -> Node:
        """As in sin²x. A negative one could mean the inverse."""
        is_bracketed, token = self._take("("), self._next
        if not token.is_number:
            raise _ambiguous(f"{name}(x)^(-1)", "arcsin(x)")
        exponent = self._atom()
        if is_bracketed:
            self._close(")")
        return exponent

    def _bare_argument(self, name: str) -> Node:
        """As in sin 2πx: the factors up to the next function."""
        if name[-1].isdigit() and self._next is not _END and not self._next.follows_space:
            raise _ambiguous(f"{name}(x)", f"log({name[3:]}x)")
        node = self._signed()
        while self._factor_follows() and self._next.text not in FUNCTIONS:
            if name == "sqrt" or self._next.text == "(":
                raise _ambiguous(f"{name}(2x)", f"{name}(2)*x")
            node = Node("*", (node, self._power()))
        operator, after = self._tokens[self._at : self._at + 2]
        if operator.text in ("*", "/") and after.text not in FUNCTIONS:
            raise _ambiguous(f"{name}(x{operator.text}2)", f"{name}(x){operator.text}2")
        return node


def parse(text: str) -> Node:
    """One expression, or a ValueError that gives the cause."""
    return _Parser(text).whole()
