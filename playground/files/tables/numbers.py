"""Numbers as people write them: decimal points or commas, thousands separators, gaps.

A cell's shape is its text with every digit turned into 9, so that −1,234.5 is -9,999.9. A long
column has few shapes, and each is judged once.
"""

import math
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

import numpy as np

from playground.files.tables.grid import STORED, batches
from playground.files.tables.options import OptionName
from playground.limits import MAX_MAGNITUDE
from playground.models.arrays import Floats, frozen
from playground.models.runtime import checkpoint
from playground.text import translatable

# These mean "no value" in any column, and the dashes and "none" only among numbers.
NO_VALUE = re.compile(r"|n/?a|n\.a\.|<na>|#n/a|[+-]?nan|null|\?|#[a-z/\d]+[!?]", re.IGNORECASE)
_NO_NUMBER = re.compile(r"-{1,3}|\.{1,3}|none|missing", re.IGNORECASE)

_UNITS = "$€£¥₩%"
_ASCII = str.maketrans(
    "−–—‐‑‒－＋．，’\u00a0\u2009\u202f０１２３４５６７８９", "-------+.,'   0123456789"
)
# A zero that stands alone before the mark is kept, for 0,123 cannot be thousands.
_LONE_ZERO = re.compile(r"0(?<![\d.,]0)(?=[.,])")
_SHAPE = str.maketrans("0123456789\0", "99999999990")
_UNIT = re.compile(rf"([+-]?)(?:([{_UNITS}]) ?)?([^{_UNITS}]*?)(?: ?([{_UNITS}]))?")
_DATE = re.compile(r"[09]{1,4}\.99?\.9{2,4}\.?|9999\.99?\.99?\.?")
_NEARLY = re.compile(rf"[-+({_UNITS} ]*[.,]*[09][09.,;|' _]*(?:[eE][-+]?9+)?[-){_UNITS} ]*")
_LETTER = re.compile(r"[^\W\d_eE]")
_LONGEST_NUMBER = 400


def _grammar(mark: str, separator: str) -> re.Pattern[str]:
    grouped = rf"9{{1,3}}(?P<groups>[{separator} '])999(?:(?P=groups)999)*"
    digits = rf"(?:{grouped}|[09]+)(?:[{mark}]9*)?|[{mark}][09]+"
    return re.compile(rf"[+-]?(?:(?:{digits})(?:e[+-]?9+)?|inf|infinity)", re.IGNORECASE)


_OTHER = {".": ",", ",": "."}
_GRAMMARS = {mark: _grammar(mark, other) for mark, other in _OTHER.items()}
_TO_PYTHON = {
    mark: str.maketrans(mark, ".", other + " '" + _UNITS) for mark, other in _OTHER.items()
}

NOT_A_NUMBER = translatable(
    "Line {line}: “{value}” in column “{column}” is not a number. "
    "Write it in the form -1234.5, or leave it empty."
)
_AMBIGUOUS = translatable(
    "Line {line}: “{value}” in column “{column}” could be thousands or a decimal. "
    "Remove the thousands separators, or give the decimals a fourth digit."
)
_OTHER_MARK = translatable(
    "Line {line}: “{value}” in column “{column}” has a different decimal mark from the rest. "
    "Use either points or commas."
)
_OTHER_UNIT = translatable(
    "Line {line}: “{value}” in column “{column}” has a different unit from the rest. "
    "Write the numbers without units."
)
_TOO_LARGE = translatable(
    "Line {line}: “{value}” in column “{column}” is too large. "
    "Values must be finite and at most 1e100 in size."
)


class Kind(Enum):
    MISSING = auto()
    WORD = auto()
    MALFORMED = auto()
    NUMBER = auto()


class Notation(NamedTuple):
    kind: Kind
    marks: str = ""  # the decimal marks under which it is a number
    doubt: str = ""  # its one mark, if that may equally separate thousands
    grouped: bool = False
    unit: str = ""


_WORD = Notation(Kind.WORD)


class Fault(NamedTuple):
    row: int
    message: str  # not yet translated; its fields are line, value and column
    remedy: OptionName | None = None


@dataclass(frozen=True, eq=False)
class Numbers:
    """A column read as numbers, with NaN where a cell is missing or faulty."""

    values: Floats
    fault: Fault | None
    numeric_cells: int
    word_cells: int

    @property
    def prevail(self) -> bool:
        """Whether the column is meant to hold numbers. A typing slip does not turn it into text."""
        return self.numeric_cells >= max(1, self.word_cells)


@lru_cache(maxsize=4096)
def _form(shape: str) -> Notation:
    if NO_VALUE.fullmatch(shape) or _NO_NUMBER.fullmatch(shape):
        return Notation(Kind.MISSING)
    if parts := _UNIT.fullmatch(shape):
        sign, before, body, after = parts.groups("")
        readings = {
            mark: match
            for mark, grammar in _GRAMMARS.items()
            if (match := grammar.fullmatch(sign + body))
        }
        if readings:
            doubt = "".join(mark for mark in _OTHER if len(readings) == 2 and mark in body)
            grouped = all(match["groups"] in _OTHER for match in readings.values())
            return Notation(Kind.NUMBER, "".join(readings), doubt, grouped, before + after)
    nearly = _NEARLY.fullmatch(shape) and not _DATE.fullmatch(shape)
    return Notation(Kind.MALFORMED if nearly else Kind.WORD)


def _judge(shape: str) -> Notation:
    if len(shape) > _LONGEST_NUMBER or (len(shape) > len("-infinity") and _LETTER.search(shape)):
        return _WORD
    return _form(shape)


def _in_ascii(text: str) -> str:
    return text if text.isascii() else text.translate(_ASCII)


def _shape(text: str) -> str:
    return _LONE_ZERO.sub("\0", text).translate(_SHAPE)


def kind_of(cell: str) -> Kind:
    return _judge(_shape(_in_ascii(cell.removesuffix(STORED)))).kind


def looks_numeric(cell: str) -> bool:
    """Whether the cell is meant as a number, even a malformed one."""
    return kind_of(cell) in (Kind.NUMBER, Kind.MALFORMED)


class _Survey:
    """One column's cells by shape."""

    def __init__(self, cells: Sequence[str]) -> None:
        self.texts: list[str] = []
        self.stored: dict[int, float] = {}
        self.shapes: list[list[str]] = []
        self.forms: dict[str, Notation] = {}
        one_copy: dict[str, str] = {}
        shape_counts: Counter[str] = Counter()
        for rows, batch in zip(batches(range(len(cells))), batches(cells), strict=True):
            text = "\n".join(batch)
            if STORED + "\n" in text + "\n":
                cells_by_row = zip(rows, batch, strict=True)
                stored = {row: float(cell) for row, cell in cells_by_row if cell.endswith(STORED)}
                text = "\n".join(["0" if row in stored else cells[row] for row in rows])
                self.stored |= stored
            self.texts.append(_in_ascii(text))
            shapes = _shape(self.texts[-1]).split("\n")
            self.forms |= {shape: _judge(shape) for shape in set(shapes).difference(self.forms)}
            self.shapes.append(list(map(one_copy.setdefault, shapes, shapes)))
            shape_counts.update(shapes)
        self.counts: Counter[Notation] = Counter()
        for shape, count in shape_counts.items():
            if (form := self.forms[shape]) is not _WORD:
                self.counts[form] += count
        if words := len(cells) - self.counts.total():
            self.counts[_WORD] += words
        self.has_hundreds = "999" in shape_counts
        self.words = self.counts[_WORD]
        self.numeric = len(cells) - self.words - self.counts[Notation(Kind.MISSING)]

    def witnesses(self) -> Counter[str]:
        """How strongly the cells speak for each decimal mark. One cell could be a slip."""
        votes: Counter[str] = Counter()
        for form, count in self.counts.items():
            if len(form.marks) == 1:
                votes[form.marks] += count * (2 if form.grouped else 1)
        return votes


def read_numbers(
    columns: Iterable[Sequence[str]], separator: str, decimal: str | None
) -> list[Numbers]:
    """Read the columns of one table together, as they tell each other's decimal mark."""
    surveys = [_Survey(cells) for cells in columns]
    if decimal:
        return [_convert(survey, decimal, "") for survey in surveys]
    everywhere: Counter[str] = Counter()
    for survey in surveys:
        if survey.numeric > survey.words:
            everywhere += survey.witnesses()
    return [_convert(survey, *_decimal_mark(survey, everywhere, separator)) for survey in surveys]


def _decimal_mark(survey: _Survey, everywhere: Counter[str], separator: str) -> tuple[str, str]:
    """The column's decimal mark, and those marks that stay ambiguous in cells like 1,234."""
    own = survey.witnesses()
    doubts = {form.doubt for form in survey.counts}
    if own:
        mark = "," if own[","] > own["."] else "."
        return mark, "" if max(own[mark], everywhere[mark]) > 1 else _OTHER[mark]
    if separator == "," and "," not in doubts and (everywhere["."] or not survey.has_hundreds):
        return ".", ""
    if len(everywhere) == 1:
        ((mark, votes),) = everywhere.items()
        return mark, "" if votes > 1 else _OTHER[mark]
    # Beside 987, the mark in 1.234 or 1,234 may well separate thousands.
    if separator == ";":
        # Semicolons are what spreadsheets write where the decimal mark is a comma.
        return ",", ".," if everywhere or survey.has_hundreds else "."
    return ".", ".," if survey.has_hundreds else ","


def _convert(survey: _Survey, mark: str, ambiguous: str) -> Numbers:
    units: Counter[str] = Counter()
    for form, count in survey.counts.items():
        if form.kind is Kind.NUMBER:
            units[form.unit] += count
    unit = max(units, key=units.__getitem__, default="")

    def objection(form: Notation) -> str:
        if form.kind is not Kind.NUMBER:
            return "" if form.kind is Kind.MISSING else NOT_A_NUMBER
        if mark not in form.marks:
            return _OTHER_MARK
        if form.doubt and form.doubt in ambiguous:
            return _AMBIGUOUS
        return _OTHER_UNIT if form.unit != unit else ""

    objections = {form: objection(form) for form in survey.counts}
    good = {
        shape
        for shape, form in survey.forms.items()
        if form.kind is Kind.NUMBER and not objections[form]
    }
    parts = [np.empty(0)]
    for text, shapes in zip(survey.texts, survey.shapes, strict=True):
        checkpoint()
        cells = zip(text.translate(_TO_PYTHON[mark]).split("\n"), shapes, strict=True)
        parts.append(np.array([float(c) if shape in good else math.nan for c, shape in cells]))
    values = np.concatenate(parts)
    values[list(survey.stored)] = list(survey.stored.values())

    too_large = np.flatnonzero(np.abs(values) > MAX_MAGNITUDE)
    values[too_large] = math.nan
    faults = [Fault(int(row), _TOO_LARGE) for row in too_large[:1]]
    if any(objections.values()):
        messages = (objections[survey.forms[s]] for s in chain.from_iterable(survey.shapes))
        row, text = next((row, text) for row, text in enumerate(messages) if text)
        faults.append(Fault(row, text, "decimal" if text is _AMBIGUOUS else None))
    fault = min(faults, key=lambda fault: fault.row, default=None)
    return Numbers(frozen(values), fault, survey.numeric, survey.words)
