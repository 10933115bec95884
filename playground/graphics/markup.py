"""A step's text: **bold**, lists and $formulas$. Nothing else in it means anything."""

import re
from collections.abc import Iterator
from typing import NamedTuple

_ITEM = re.compile(r" {0,3}(?:[-*]|(\d{1,3})\.) +")
# As in Pandoc, a formula hugs its dollars and no digit follows, so "$5 or $6" is text.
_TOKEN = re.compile(
    r"\\(?P<literal>[\\*$.-])|\$(?P<latex>(?! )(?:\\.|[^\\$])+)(?<! )\$(?!\d)|(?P<stars>\*\*)"
)
_MOST_FORMULAS, _MOST_LETTERS, _MOST_DEPTH, _MOST_SCRIPTS = 30, 240, 4, 24
# Tables, comments, MathML's tags and entities, and letters that the formulas' font lacks.
_FORBIDDEN = re.compile(r"\\\\|(?<!\\)[#%]|</|/>|&|[^ -~\u0391-\u03c9\u2016\u2190-\u22ff×·±]")
# The typesetter knows many more, among them links, colours, macros and spaces of any size.
_COMMANDS = frozenset(
    """
    alpha beta gamma delta epsilon varepsilon zeta eta theta vartheta iota kappa lambda mu nu xi pi
    rho sigma tau upsilon phi varphi chi psi omega Gamma Delta Theta Lambda Xi Pi Sigma Phi Psi
    Omega mathbf mathrm mathit mathcal mathbb mathsf boldsymbol text operatorname frac dfrac tfrac
    sqrt binom sum prod int partial nabla infty ell hat widehat tilde widetilde bar overline vec dot
    left right lvert rvert lVert rVert vert Vert langle rangle lfloor rfloor lceil rceil mid
    le leq ge geq leqslant geqslant ne neq ll gg approx sim simeq equiv propto in notin subset
    subseteq cup cap forall exists perp to rightarrow leftarrow Rightarrow Leftarrow Leftrightarrow
    mapsto cdot cdots ldots dots times div pm mp circ star ast dagger top prime quad qquad
    exp ln log sin cos tan tanh min max arg det lim
    """.split()  # noqa: SIM905
)


class Span(NamedTuple):
    text: str
    is_bold: bool = False
    # If so, `text` is LaTeX without its dollars.
    is_formula: bool = False


class Paragraph(NamedTuple):
    spans: tuple[Span, ...]
    # "•" or a number with its stop, for an item of a list.
    marker: str = ""


def escaped(plain: str) -> str:
    """Markup that reads as this plain text does."""
    lines = []
    for line in plain.split("\n"):
        marked = re.sub(r"\\(?=[\\*$.-])|\$|\*(?=\*)", r"\\\g<0>", line)
        if item := _ITEM.match(marked):
            sign = len(item[0].rstrip()) - 1
            marked = f"{marked[:sign]}\\{marked[sign:]}"
        lines.append(marked)
    return "\n".join(lines)


def is_tame(latex: str) -> bool:
    """Whether it is small and plain enough to be typeset in a moment."""
    depth = 0
    for mark in re.findall(r"\\left(?![a-z])|\\right(?![a-z])|\\.|[{}]", latex):
        depth += (mark in ("{", r"\left")) - (mark in ("}", r"\right"))
        if not 0 <= depth <= _MOST_DEPTH:
            return False
    return (
        depth == 0
        and len(latex) <= _MOST_LETTERS
        and latex.count("^") + latex.count("_") <= _MOST_SCRIPTS
        and _COMMANDS.issuperset(re.findall(r"\\([a-zA-Z]+)", latex))
        and not _FORBIDDEN.search(latex)
    )


def _spans(line: str, room: Iterator[int]) -> Iterator[Span]:
    tokens = list(_TOKEN.finditer(line))
    stars = [token for token in tokens if token["stars"]]
    unpaired = stars[-1] if len(stars) % 2 else None
    text, is_bold, done = "", False, 0
    for token in tokens:
        text, done = text + line[done : token.start()], token.end()
        latex = token["latex"]
        if latex and is_tame(latex) and next(room, None) is not None:
            yield from (Span(text, is_bold), Span(latex, is_bold, is_formula=True))
            text = ""
        elif token["stars"] and token is not unpaired:
            yield Span(text, is_bold)
            text, is_bold = "", not is_bold
        else:
            text += token["literal"] or token[0]
    yield Span(text + line[done:], is_bold)


def parse(markup: str) -> list[Paragraph]:
    """A paragraph for each line. A formula that is not tame, or is one too many, stays text."""
    paragraphs, room = [], iter(range(_MOST_FORMULAS))
    for line in markup.split("\n"):
        item = _ITEM.match(line)
        marker = "" if item is None else f"{item[1]}." if item[1] else "•"
        spans = _spans(line[item.end() if item else 0 :], room)
        paragraphs.append(Paragraph(tuple(span for span in spans if span.text), marker))
    return paragraphs


def formulas_in(markup: str) -> list[str]:
    return [span.text for each in parse(markup) for span in each.spans if span.is_formula]


def spoken(markup: str) -> str:
    """Without its formatting, for a screen reader or a table."""
    lines = (
        f"{each.marker} " * bool(each.marker) + "".join(span.text for span in each.spans)
        for each in parse(markup)
    )
    return "\n".join(lines)
