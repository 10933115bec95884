"""Words and numbers for people. The window installs a translator; elsewhere text is English."""

import math
import re
from collections.abc import Callable, Sequence

_translate: Callable[[str], str] = str
# Controls and line breaks, what turns the direction of writing, and what XML or UTF-8 cannot hold.
# Other invisible letters stay, as some scripts spell with joiners.
_UNPRINTABLE = re.compile(
    r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]+"
)


def install_translator(translate: Callable[[str], str]) -> None:
    global _translate
    _translate = translate


def tr(source: str, /, **values: object) -> str:
    """Translate `source` and fill in its {named} fields. Give it a literal, never an f-string."""
    translated = _translate(source)
    return translated.format(**values) if values else translated


def translatable(source: str, /) -> str:
    """Mark a literal for translation where it is declared; `tr` translates it where it is shown."""
    return source


def counted(one: str, many: str, /, n: int) -> str:
    """Translate the form that suits `n`, which fills the {n} field."""
    return tr(one if n == 1 else many, n=f"{n:,}")


class _Hinted(str):
    statement: str

    def __new__(cls, whole: str, statement: str = "") -> "_Hinted":
        text = super().__new__(cls, whole)
        text.statement = statement
        return text


def hint(instruction: str, *, after: str = "", before: str = "") -> str:
    """An instruction for the mouse, `after` or `before` a statement. Paper leaves it out.

    Joining or formatting the result gives a plain text again; `reworded` does not.
    """
    whole = " ".join(filter(None, (after, instruction, before)))
    return _Hinted(whole, " ".join(filter(None, (after, before))))


def reworded(text: str, change: Callable[[str], str]) -> str:
    return (
        _Hinted(change(text), change(text.statement)) if isinstance(text, _Hinted) else change(text)
    )


def without_hint(text: str) -> str:
    return text.statement if isinstance(text, _Hinted) else text


def one_line(text: str) -> str:
    """A user's text, safe to draw, print or write: what cannot be printed becomes a space."""
    return _UNPRINTABLE.sub(" ", text)


def shortened(text: str, most: int = 40) -> str:
    """A user's text, to quote: one line of at most `most` letters, with single spaces."""
    head = text[: 4 * most]
    line = " ".join(one_line(head).split())
    return line if len(line) <= most and head == text else line[: most - 1] + "…"


def listed(items: Sequence[object], most: int) -> str:
    """The first few, with commas between."""
    return ", ".join(map(str, items[:most])) + ", …" * (len(items) > most)


def number(value: float, digits: int = 3) -> str:
    """A number as a textbook prints it: a true minus sign, ∞, and a dash for "undefined"."""
    if math.isnan(value):
        return "–"
    if math.isinf(value):
        return "∞" if value > 0 else "−∞"
    whole = 10**digits - 0.5 <= abs(value) < 1e6
    mantissa, _, exponent = format(value + 0.0, ".0f" if whole else f".{digits}g").partition("e")
    return (f"{mantissa}e{int(exponent)}" if exponent else mantissa).replace("-", "−")


def measured(value: float, extent: float) -> str:
    """A value among others that span `extent`, with the digits that it takes to tell them apart."""
    if not (value and extent > 0):
        return number(value, 4)
    above = math.floor(math.log10(abs(value))) - math.floor(math.log10(extent))
    return number(value, min(max(4 + above, 1), 15))


def subscript(index: int) -> str:
    return str(index).translate(str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉"))


def superscript(power: int) -> str:
    return str(power).translate(str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹"))
