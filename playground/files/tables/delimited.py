"""Text whose cells are separated by commas, semicolons, tabs, bars or spaces."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from statistics import median

from playground.files.errors import FileError
from playground.files.tables.dated import is_date
from playground.files.tables.grid import Grid, Row, batches, collect, tidy
from playground.files.tables.limits import SPARE_ROWS, too_many_rows
from playground.files.tables.numbers import Kind, kind_of, looks_numeric
from playground.files.tables.options import ReadOptions, Unclear
from playground.models.runtime import checkpoint
from playground.text import tr

# A spreadsheet may export every one of its 2²⁰ rows, however empty.
_MAX_LINES = 2**20 + 1
_MAX_LINE_LENGTH = 100_000
_BLOCK = 200_000
# Of two that fit equally well, the earlier.
_SEPARATORS = "\t;|, "
_SAMPLE_LINES = 40
_SAMPLE_CHARACTERS = 4_000

# "# of rooms" is a name.
MARKED = re.compile(r"(?:#+|%+|//+)(?! of )")
COMMENT = re.compile(MARKED.pattern + r"(?:\s|$)")
# A word and then a number, or four words in a row: a title has them, and names seldom do.
SENTENCE = re.compile(r"[^\W\d] \d+\b|(?:[^\W\d] [^\W\d]+)(?: [^\W\d]+){2}")
_DECLARED = re.compile(r'"?sep=([,;|\t :])"?[,;\s]*', re.IGNORECASE)
# Exports put an apostrophe before text that a spreadsheet would run as a formula.
_PROTECTED = re.compile(r"""(^|;)'(?='*[\s"]*[-=+@＝＋－＠])""")
_DIGIT = re.compile(r"\d")
# NIST puts "Data:" before the names.
_TAG = re.compile(r"^(?:data|columns):(?=\s)", re.IGNORECASE)
_WIDE_GAP = re.compile(r"\s{2,}|\t")


def split_lines(text: str) -> list[str]:
    text = text.removeprefix("\ufeff").removesuffix("\x1a")
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    lines = [""]
    for start in range(0, len(text), _BLOCK):
        checkpoint()
        block = (lines.pop() + text[start : start + _BLOCK]).split("\n")
        longest = max(block, key=len)
        if len(longest) > _MAX_LINE_LENGTH:
            line = len(lines) + block.index(longest) + 1
            raise FileError(tr("Line {line} is too long to be a row of a table.", line=line))
        lines += block
        if len(lines) > _MAX_LINES:
            raise too_many_rows()
    return lines if lines[-1] else lines[:-1] or lines


def split_cells(lines: list[str], options: ReadOptions) -> Grid:
    declared = _DECLARED.fullmatch(lines[0])
    # What lies outside the given rows must not matter, whatever it is.
    top = options.header_row or (options.first_row if options.header_row == 0 else None) or 1
    top = min(max(top - 1, bool(declared)), len(lines))
    lines = [""] * top + lines[top : options.last_row]
    data = lines[(options.first_row or 1) - 1 :]
    if options.sets_rows and not any(map(str.strip, data)):
        raise Unclear(tr("No rows of numbers were found."), "rows")
    return cells_between(lines, declared[1] if declared else _sniff(data))


def cells_between(lines: list[str], separator: str) -> Grid:
    if separator == " ":
        untagged = (_TAG.sub(lambda tag: " " * len(tag[0]), line) for line in lines[:SPARE_ROWS])
        lines = [*untagged, *lines[SPARE_ROWS:]]
    grid = collect(_records(lines, separator), separator)
    if separator == " ":
        _rejoin_phrases(grid, lines)
    quoted = sum(lines[line - 1].startswith('"') for line in grid.lines)
    return replace(grid, begins_quoted=2 * quoted > len(grid.lines), text=lines)


def _sniff(lines: list[str]) -> str:
    """csv.Sniffer would take decimal commas, and the spaces in names, for separators."""
    sample = _sample(lines).split("\n")
    fits = {separator: _fit(sample, separator) for separator in _SEPARATORS}
    return max(fits, key=fits.__getitem__) if any(fits.values()) else ","


def _fit(sample: list[str], separator: str) -> float:
    """How well it parts the lines into equally many cells, each of which is one value."""
    rows: list[list[str]] = []
    for line in sample:
        closed = line + '"' * (line.count('"') % 2)
        with suppress(csv.Error):
            rows += csv.reader([closed], delimiter=separator, strict=True)
    if all(sum(map(bool, row)) < 2 for row in rows):
        return 0
    widths = Counter(map(len, rows))
    return sum(
        widths[len(row)] * (1 - sum(map(_is_run_together, row)) / (len(row) + 1))
        for row in rows
        if len(row) > 1
    )


def _is_run_together(cell: str) -> bool:
    """Whether it looks like several cells, as 1;2 and 1 2 do, and "group 3" does not."""
    if kind_of(cell) is Kind.NUMBER or is_date(cell):
        return False
    numbers = sum(map(looks_numeric, re.split(f"[{_SEPARATORS}]", cell)))
    return '"' in cell or numbers > (0 if re.search(r"[\t;|,]", cell) else 1)


def _sample(lines: list[str]) -> str:
    """A few lines of data and their header. Titles and footers say nothing of the separator."""
    filled = (line.strip(" ")[:2_000] for line in lines if line.strip())
    content = (line for line in filled if not COMMENT.match(line.lstrip()))
    head = list(islice(content, SPARE_ROWS))
    if not head:
        raise FileError(tr("The file is empty."))
    shares = [len(_DIGIT.findall(line[:200])) / len(line[:200]) for line in head]
    usual = median([share for share in shares if share] or [0])
    data = [n for n, share in enumerate(shares) if 2 * share >= usual]
    count = max(4, min(_SAMPLE_LINES, _SAMPLE_CHARACTERS // len(head[data[len(data) // 2]])))
    chosen = data[:: -(-len(data) // count)]
    if data[0] > 0 and not SENTENCE.search(head[data[0] - 1]):
        chosen.insert(0, data[0] - 1)
    # Padding and no-break spaces separate nothing, and only the double quotation mark quotes.
    sample = re.sub(r"['~`\\\x00\u00a0\u202f]", "", "\n".join(head[n] for n in chosen))
    return re.sub(r" ?([\t;,|]) ?", r"\1", re.sub(r" {2,}", " ", sample))


def _records(lines: list[str], separator: str) -> Iterator[tuple[int, Row]]:
    def prepared() -> Iterator[str]:
        for batch in batches(lines):
            for line in batch:
                if '"' in line and COMMENT.match(line) and line.count('"') % 2:
                    line = line.replace('"', "")
                yield (line.replace("\t", " ").strip() if separator == " " else line) + "\n"

    reader = csv.reader(prepared(), delimiter=separator, skipinitialspace=True)
    line, width = 1, 0
    try:
        for cells in reader:
            if reader.line_num > line and _swallows_rows(cells, separator, width):
                raise _open_quote(line)
            whole = "".join(cells)
            plain = whole.isprintable() and "'" not in whole
            yield line, tuple(map(str.strip if plain else _unprotected, cells))
            line, width = reader.line_num + 1, len(cells) or width
    except csv.Error:
        raise _open_quote(line) from None


def _unprotected(cell: str) -> str:
    return _PROTECTED.sub(r"\1", tidy(cell)).lstrip()


def _swallows_rows(cells: list[str], separator: str, width: int) -> bool:
    """Whether a cell of several lines is really rows of data behind a stray quotation mark.

    `width` is that of the row before. A row of data has as many cells, and numbers where this has.
    """
    numeric = [c for c, cell in enumerate(cells) if looks_numeric(cell)]
    for cell in cells:
        for line in cell.strip().split("\n")[1:]:
            parts = (
                line.split() if separator == " " else list(map(str.strip, line.split(separator)))
            )
            if len(parts) < max(2, min(width, len(cells))) or not any(map(looks_numeric, parts)):
                continue
            if len(cells) != width or all(kind_of(parts[c]) is not Kind.WORD for c in numeric):
                return True
    return False


def _open_quote(line: int) -> FileError:
    return Unclear(
        tr("Line {line}: a quotation mark is not closed. Close it or remove it.", line=line), "rows"
    )


def _rejoin_phrases(grid: Grid, lines: list[str]) -> None:
    """In aligned text, wide gaps part the columns and single spaces the words of one cell."""

    def at_wide_gaps(line: int) -> Row:
        return tuple(map(_unprotected, _WIDE_GAP.split(lines[line - 1].strip())))

    widths = Counter(map(len, grid.rows))
    if len(widths) < 2:
        return
    width = min(widths, key=lambda width: (-widths[width], width))
    aligned = {len(at_wide_gaps(line)) for line in grid.lines[-_SAMPLE_LINES:]}
    if len(aligned) == 1 and aligned != {1}:
        width = aligned.pop()
    for batch in batches(range(len(grid.rows))):
        for index in batch:
            if (
                len(grid.rows[index]) > width
                and len(row := at_wide_gaps(grid.lines[index])) == width
            ):
                grid.rows[index] = row
