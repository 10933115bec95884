"""Where the table is among the rows: titles, header, units, data, comments and footers."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import islice, pairwise, takewhile, zip_longest

from playground.files.tables.dated import has_offset, is_date
from playground.files.tables.delimited import COMMENT, MARKED, SENTENCE
from playground.files.tables.doubts import find_doubt
from playground.files.tables.grid import Grid, Row, batches, tidy, trimmed
from playground.files.tables.headers import aligned_names, is_header_of_years, is_pandas_header
from playground.files.tables.limits import SPARE_ROWS, check_size
from playground.files.tables.numbers import Kind, kind_of, looks_numeric
from playground.files.tables.options import ReadOptions, Unclear
from playground.files.tables.table import Role, Table, folded, make_columns
from playground.text import listed, tr

_SAMPLE_ROWS = 100
# A header is sought this far above the data.
_COMMENT_ROWS = 3
_RULE = re.compile(r"[-=_:+ ]+")
_BEGINS_AS_NUMBER = re.compile(r"[-+−.]*\d(?!/)")
_THOUSANDS = re.compile(r"\d{3}(\.\d*)?")
_UNIT = re.compile(
    r"[(\[].*[)\]]|[kcmµμn]?[mgslvaw][23]?(/\w+)?|°[cf]?|[%$€£₩k-]|k?hz|k?pa|min|sec|h|years?"
    r"|days?|units?|eur|usd|krw|"
)
_TOTAL = re.compile(r"((grand |sub)?-?totals?|summe|gesamt|합계|총계|소계)[.:]?")
_SUMMARY = re.compile(
    _TOTAL.pattern + r"|(sum|mean|average|avg|median|mode|min(imum)?|max(imum)?|range|count|n"
    r"|var(iance)?|s\.?[de]|st(d|andard)?\.? ?(dev(iation)?|err(or)?)?"
    r"|계|평균|분산|표준 ?편차)[.:]?"
)
# Words that a title has, and a list of names has not.
_LINKING = {"vs", "vs.", "versus", "against", "and", "of", "the", "from", "with", "for", "by"}


class NoTable(Unclear):
    """The rows hold nothing that could be fitted."""

    def __init__(self, message: str) -> None:
        super().__init__(message, "rows")


def _are_units(row: Row) -> bool:
    return all(_UNIT.fullmatch(folded(cell)) for cell in row)


def ragged_row(line: int, cells: int, expected: int) -> Unclear:
    return Unclear(
        tr(
            "Line {line} has {cells} values where {expected} are expected. "
            "Write NA for a gap, and put quotation marks round a value that holds the separator.",
            line=line,
            cells=cells,
            expected=expected,
        ),
        "rows",
    )


def find_table(grid: Grid, options: ReadOptions, roles: Sequence[Role] = ()) -> Table:
    layout = _Layout(grid, options)
    header, data = layout.split()
    check_size(len(data), 0)
    names = layout.names(header, data)
    width = len(names)
    check_size(len(data), width)

    cells: list[list[str]] = [[] for _ in names]
    ragged: dict[int, int] = {}
    for positions in batches(range(len(data))):
        rows = [grid.rows[data[position]] for position in positions]
        for position, row in zip(positions, rows, strict=True):
            # Aligned text has no empty cells, so a short row does not say which one it lacks.
            if len(row) != width and (grid.separator == " " or any(row[width:])):
                ragged[position] = len(trimmed(row))
        padded = zip_longest(names, *rows, fillvalue="")
        for column, values in zip(cells, padded, strict=False):
            column += values[1:]
    kept = [c for c in range(width) if names[c] or any(cells[c])]
    if len(kept) < 2:
        raise NoTable(
            tr("Only one column was found. A table needs at least an input and a target.")
        )
    columns = make_columns(
        [names[c] for c in kept],
        [tuple(cells[c]) for c in kept],
        grid.separator,
        options,
        [roles[c] for c in kept if c < len(roles)],
    )
    lines = tuple(grid.lines[index] for index in data)
    header_line = grid.lines[header] if header is not None and any(names) else 0
    doubt = find_doubt(columns, lines, options)
    notes = layout.notes()
    if any(column.is_dated and has_offset(column.cells) for column in columns):
        notes += (tr("Times with a zone were converted to UTC."),)
    return Table(columns, lines, notes, ragged, header_line, doubt)


class _Layout:
    """Judges rows, given by their index in the grid, against what most rows are like."""

    def __init__(self, grid: Grid, options: ReadOptions) -> None:
        self._grid, self._options = grid, options
        self._rows = rows = grid.rows
        self._skipped: list[int] = []
        self._notes: list[str] = []
        marked = [i for i, row in enumerate(rows) if row[0][:1] in "#%/" and MARKED.match(row[0])]
        self._comments = {i for i in marked if COMMENT.match(rows[i][0])}
        self._wanted: Sequence[int] = range(len(rows))
        if options.sets_rows:
            self._wanted = [i for i, line in enumerate(grid.lines) if options.holds_data(line)]
        self._learn_columns()
        # "#3,4" is a row put aside, unless the first column is one of names.
        self._comments |= {
            i
            for batch in batches(marked)
            for i in batch
            if kind_of(rows[i][0]) is Kind.WORD and (0 in self._numeric or not self._numbers(i))
        }

    def _learn_columns(self) -> None:
        content = [self._rows[i] for i in self._wanted if i not in self._comments]
        spread = content[:: len(content) // _SAMPLE_ROWS + 1]
        sample = [row for row in spread if any(map(looks_numeric, row))]
        sample = sample or [row for row in content[:SPARE_ROWS] if any(map(looks_numeric, row))]
        if not sample:
            raise NoTable(tr("No rows of numbers were found."))
        # Rows of data follow one another. Of two widths as common, the earlier is a title's.
        widths = [len(row) for row in reversed(sample)]
        runs = [width for width, following in pairwise(widths) if width == following]
        self._width = Counter(widths + 3 * runs).most_common(1)[0][0]
        sample = [row for row in sample if len(row) == self._width]
        numbers = [sum(map(looks_numeric, cells)) for cells in zip(*sample, strict=True)]
        enough = min(max(numbers), (len(sample) + 1) // 2)
        self._numeric = [c for c, count in enumerate(numbers) if count >= enough]
        self._dated = [c for c, cell in enumerate(sample[0]) if is_date(cell)]

    def _in_numeric_columns(self, index: int) -> list[str]:
        row = self._rows[index]
        return [row[c] for c in self._numeric if c < len(row)]

    def _numbers(self, index: int) -> int:
        return sum(map(looks_numeric, self._in_numeric_columns(index)))

    def _words(self, index: int) -> list[str]:
        return [cell for cell in self._in_numeric_columns(index) if kind_of(cell) is Kind.WORD]

    def _is_prose(self, index: int) -> bool:
        """Whether the row has words and no data, as a title, a header or a footer has."""
        row = self._rows[index]
        if _RULE.fullmatch("".join(row)):
            return True
        if kind_of(row[0]) is Kind.WORD and len(row) != self._width:
            if len(row) == 1 or row[0].endswith(":"):
                return True
            if self._grid.separator == " " and 2 * sum(map(looks_numeric, row)) < len(row):
                return self._numbers(index) < len(self._numeric)
        if self._numbers(index):
            # Such as "569,30,malignant,benign", which counts the rows and columns below.
            return 2 * len(row) <= self._width and bool(self._words(index))
        alone = len(trimmed(row)) == 1 and kind_of(row[0]) is Kind.WORD
        return bool(self._words(index)) or (alone and len(row[0].split()) > 1)

    def _is_mistyped(self, index: int) -> bool:
        """Whether a row without a number is meant as data, by its date or as "1.5x,2.5x"."""
        row = self._rows[index]
        if len(row) == self._width and any(is_date(row[c]) for c in self._dated):
            return True
        cells = self._in_numeric_columns(index)
        return len(cells) == len(self._numeric) and all(map(_BEGINS_AS_NUMBER.match, cells))

    def split(self) -> tuple[int | None, list[int]]:
        """The header, if there is one, and the rows of data."""
        options, lines = self._options, self._grid.lines
        body = [i for i in self._wanted if i not in self._comments]
        if not body:
            raise NoTable(tr("No rows of numbers were found."))
        header, start = (None, 0) if options.first_row else self._find_start(body)
        end = len(body)
        lowest = end if options.last_row else max(start + 1, end - SPARE_ROWS)
        while end > lowest and self._is_footer(body, end - 1):
            end -= 1
        if start >= end:
            raise NoTable(tr("No rows of numbers were found."))
        if options.header_row:
            if options.header_row not in lines[: body[start]]:
                message = tr("Line {line} is not a header above the data.", line=options.header_row)
                raise Unclear(message, "rows")
            header = lines.index(options.header_row)
        elif options.header_row is None:
            if options.first_row:
                above = (i for i in range(body[0])[-SPARE_ROWS:] if i not in self._comments)
                header = self._pick_header(list(filter(self._is_prose, above)))
            header = self._commented_header(body[start]) if header is None else header
        totals = self._totals(body[start:end])
        self._skipped = [i for i in (*body[:start], *totals, *body[end:]) if i != header]
        self._skipped += [i for i in self._comments if i > body[start]]
        return header, [i for i in body[start:end] if i not in totals]

    def _totals(self, data: list[int]) -> set[int]:
        """Rows called Total amid the data. So many that they may be a class are data."""
        named = {
            index
            for batch in batches(data if 0 not in self._numeric else ())
            for index in batch
            if _TOTAL.fullmatch(self._rows[index][0].lower())
        }
        return named if 4 * len(named) <= len(data) else set()

    def _commented_header(self, first_row: int) -> int | None:
        """The nearest comment above the data that names the columns, passing over units."""
        above = takewhile(self._comments.__contains__, range(first_row - 1, -1, -1))
        found = {i: self._commented_names(i, first_row) for i in islice(above, _COMMENT_ROWS)}
        naming = [i for i, names in found.items() if names and _LINKING.isdisjoint(names)]
        header = min(naming, key=lambda index: _are_units(found[index]), default=None)
        if header is not None and (len(naming) > 1 or header != first_row - 1):
            line = self._grid.lines[header]
            self._notes.append(tr("Line {line} was read as the names of the columns.", line=line))
        return header

    def _find_start(self, body: list[int]) -> tuple[int | None, int]:
        """The header, unless it is given, and the position in `body` at which the data begin."""
        seeks_header = self._options.header_row is None
        head = body[:SPARE_ROWS]
        numbers = [0 if self._is_prose(i) else self._numbers(i) for i in head]
        first_whole = numbers.index(max(numbers))
        prose = [p for p in range(first_whole) if self._is_prose(body[p])]
        header = self._pick_header([body[p] for p in prose]) if seeks_header else None
        # Below the header, a row with a number is data, however faulty.
        start = 0 if header is None else body.index(header) + 1
        while start < first_whole and start in prose and not self._is_mistyped(body[start]):
            start += 1
        if (
            header is None
            and seeks_header
            and len(body) > start + 1
            and self._names_numbers(body[start:][:_SAMPLE_ROWS])
        ):
            header, start = body[start], start + 1
            line = self._grid.lines[header]
            self._notes.append(tr("Line {line} was read as the names of the columns.", line=line))
        return header, start

    def _pick_header(self, prose: list[int]) -> int | None:
        def merit(index: int) -> tuple[bool, bool, int, bool, int]:
            row = self._rows[index]
            fits = len(row) in (self._width, self._width - 1) or len(trimmed(row)) == self._width
            names = len(set(self._words(index)))
            return fits, not self._is_mistyped(index), names, not _are_units(row), index

        # A lone cell at the left is a title.
        candidates = [i for i in prose if any(self._rows[i][1:]) and self._words(i)]
        header = max(candidates, key=merit, default=None)
        if header is None or merit(header)[0]:
            return header
        return None if self._grid.separator == " " or self._numbers(header) else header

    def _names_numbers(self, indices: list[int]) -> bool:
        """Whether the first row is a header of numbers: "dose,1,2", ",0,1", "town,2019,2020"."""
        row, *below = (self._rows[index] for index in indices)
        below = [other for other in below if len(other) == len(row)]
        if len(row) != self._width or not below:
            return False
        if words := self._words(indices[0]):
            numbers = filter(looks_numeric, row)
            return all(map(str.isdigit, numbers)) and not re.search(r"\d", "".join(words))
        return is_pandas_header(row, below) or is_header_of_years(row, below[0])

    def _commented_names(self, index: int, first_row: int) -> Row:
        """The names in a comment such as numpy's "# x t", or nothing."""
        if index not in self._comments:
            return ()
        row = self._rows[index]
        if self._grid.separator == " ":
            names = self._aligned_names(index, first_row)
        else:
            names = (row[0].lstrip("#").strip() or row[0], *row[1:])
        return names if len(names) == self._width and not any(map(looks_numeric, names)) else ()

    def _aligned_names(self, index: int, first_row: int) -> Row:
        header, row = (self._grid.text[self._grid.lines[i] - 1] for i in (index, first_row))
        return tuple(map(tidy, aligned_names(header, row, self._width)))

    def _is_footer(self, body: list[int], position: int) -> bool:
        index = body[position]
        column, first = next((c, cell) for c, cell in enumerate(self._rows[index]) if cell)
        if _SUMMARY.fullmatch(folded(first)):
            # "average" may be a class like any other.
            above = (self._rows[i][column : column + 1] for i in body[:position])
            # N may as well name a row, and is a count only below another summary.
            if folded(first) == "n":
                before = folded(self._rows[body[position - 1]][0])
                return before != "n" and bool(_SUMMARY.fullmatch(before))
            return column in self._numeric or (first,) not in above
        if column in self._numeric and kind_of(first) is Kind.WORD and not re.search(r"\d", first):
            apart = self._grid.lines[index] > self._grid.lines[index - 1] + 1
            if apart or first.endswith(":"):
                return True
        return self._is_prose(index) and not self._is_mistyped(index)

    def names(self, header: int | None, data: Sequence[int]) -> Row:
        """A name for each column, which is empty where the file gives none."""
        if header is None:
            return ("",) * self._width
        names = self._commented_names(header, data[0]) or self._rows[header]
        if self._grid.separator == " " and names is self._rows[header]:
            if header in self._comments:
                message = tr(
                    "The words in line {line} cannot be matched with the columns.",
                    line=self._grid.lines[header],
                )
                raise Unclear(message, "rows")
            if (
                len(names) >= self._width
                and '"' not in self._grid.text[self._grid.lines[header] - 1]
            ):
                names = self._aligned_names(header, data[0]) or names
        if len(names) >= self._width:
            return names
        filled = Counter(len(trimmed(self._rows[index])) for index in data[:_SAMPLE_ROWS])
        width = filled.most_common(1)[0][0]
        if width <= len(names):
            return names
        set_apart = self._grid.lines[header + 1] > self._grid.lines[header] + 1
        # Between spaces, any two words of a title look like two names.
        mere_words = self._grid.separator == " " and not self._are_keys(data)
        is_title = set_apart or mere_words or any(map(SENTENCE.search, names))
        if is_title and not self._options.header_row:
            self._skipped.append(header)
            return self.names(None, data)
        if width == len(names) + 1 and self._are_keys(data) and self._are_row_names(data):
            self._notes.append(
                tr("The header is one name short, so the first column names the rows.")
            )
            return ("", *names)
        wide = next(index for index in data if len(trimmed(self._rows[index])) == width)
        raise ragged_row(self._grid.lines[wide], width, len(names))

    def _are_keys(self, data: Sequence[int]) -> bool:
        """Whether the rows begin with different words or whole numbers."""
        firsts = {self._rows[index][0] for index in data}
        return len(firsts) == len(data) and (
            0 not in self._numeric or all(map(str.isdigit, firsts))
        )

    def _are_row_names(self, data: Sequence[int]) -> bool:
        """Whether the keys are as R writes them, and not the first half of a split 1,200."""
        if 0 not in self._numeric or self._grid.begins_quoted:
            return True
        rows = [self._rows[index] for index in data]
        first = 0 if rows[0][0] == "0" else 1
        if any(row[0] != str(n) or len(row) < self._width for n, row in enumerate(rows, first)):
            return False
        return self._grid.separator != "," or not all(_THOUSANDS.fullmatch(row[1]) for row in rows)

    def notes(self) -> tuple[str, ...]:
        notes = list(self._notes)
        lines = sorted(self._grid.lines[index] for index in self._skipped)
        if len(lines) == 1:
            notes.append(tr("Line {line} is not data and was passed over.", line=lines[0]))
        elif lines:
            notes.append(
                tr("Lines {lines} are not data and were passed over.", lines=listed(lines, 8))
            )
        return tuple(notes)
