"""Places to predict at, from a second table or a plain list. Every row keeps its place."""

import re
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import numpy as np

from playground.dates import END_YEAR, FIRST_YEAR, parse_date
from playground.files import documents
from playground.files.errors import FileError
from playground.files.reading import check_bytes, read_bytes
from playground.files.tables import ReadOptions, Table, parse_table
from playground.files.tables.dataset import LEVEL_INPUT, check_ragged_rows, refusal
from playground.files.tables.delimited import COMMENT, cells_between
from playground.files.tables.grid import batches, tidy
from playground.files.tables.limits import check_size
from playground.files.tables.numbers import Fault, Kind, kind_of
from playground.files.tables.source import lines_of
from playground.files.tables.table import Column, folded, make_columns
from playground.limits import MAX_PLACE_CELLS
from playground.scene import table as scene
from playground.scene.choices import number_columns
from playground.scene.places import input_names
from playground.scene.scene import Workspace
from playground.text import counted, listed, shortened, tr, translatable

_TITLE_LINES = 10
_SEPARATORS = re.compile(r"[,;\t|]")
_MADE_UP_NAME = re.compile(r"\D+ \d+")
_NOT_A_YEAR = translatable(
    "Line {line}: “{value}” in column “{column}” is neither a date nor a year. "
    "Write it in the form 2020-01-31."
)


class Places(NamedTuple):
    # Under the workspace's names: its inputs, and then other columns that it may choose later.
    columns: tuple[scene.Column, ...]
    notes: list[str]


def _key(name: str) -> str:
    return re.sub(r"[\s_.]+", "", folded(name))


def _cell(line: str) -> str:
    return tidy(tidy(line).rstrip(",;").strip('"'))


def _is_value(cell: str) -> bool:
    with suppress(ValueError):
        parse_date(cell)
        return True
    return kind_of(cell) is not Kind.WORD or cell[0].isdigit()


def _as_list(lines: Sequence[str], name: str) -> Table | None:
    """One value to a line, perhaps under a name. An empty line among them is a gap."""
    numbers = [
        n for part in batches(range(len(lines))) for n in part if not COMMENT.match(lines[n])
    ]
    filled = [n for n in numbers if lines[n].strip() and not lines[n].startswith("```")]
    # Titles may come before the name.
    named = (k for k, n in enumerate(filled[:_TITLE_LINES]) if _key(_cell(lines[n])) == _key(name))
    filled = filled[next(named, 0) :]
    numbers = [n for n in numbers if filled[0] <= n <= filled[-1]] if filled else []
    # Some programs end every line twice.
    if len(numbers) > 3 and not any(lines[n].strip() for n in numbers[1::2]):
        numbers = numbers[::2]
    first = _cell(lines[numbers[0]]) if numbers else ""
    is_called_so = _key(first) == _key(name)
    header = first if is_called_so or not _is_value(first) else ""
    numbers = numbers[bool(header) :]
    if not numbers or (not is_called_so and _SEPARATORS.search(header)):
        return None
    check_size(len(numbers), 1)
    cells = tuple(_cell(lines[n]) for part in batches(numbers) for n in part)
    columns = make_columns([header], [cells], ";", ReadOptions())
    return Table(columns, tuple(n + 1 for n in numbers))


def _named_column(lines: list[str], name: str) -> list[str]:
    """As the lines of a list, where the first row has this name."""
    for separator in "\t;,":
        if any(_key(_cell(cell)) == _key(name) for cell in lines[0].split(separator)):
            grid, cells = cells_between(lines, separator), [""] * len(lines)
            at = [*map(_key, grid.rows[0]), _key(name)].index(_key(name))
            for line, row in zip(grid.lines, grid.rows, strict=True):
                cells[line - 1] = "".join(row[at : at + 1]) or "NA"
            return cells
    return []


def _read(data: bytes | str, names: Sequence[str]) -> Table:
    """The table reader wants two columns and a number, and would split a list at its commas."""
    lines = lines_of(data) if len(names) == 1 else []
    listed = _as_list(lines, names[0])
    if listed is not None and _is_list_of(listed.columns[0], names[0]):
        return listed
    try:
        table = parse_table(data)
        # A doubt about a last row, say, matters only to a fit.
        if not table.columns:
            table.check_doubt()
    except FileError:
        if lines and (listed := _as_list(_named_column(lines, names[0]), names[0])):
            return listed
        raise
    return table


def _is_list_of(column: Column, name: str) -> bool:
    """Without its name above it, 12,5 could as well be two columns."""
    has_one_cell = not any(re.search(r"[\s,;|]", cell) for cell in column.cells[:100])
    is_called_so = column.is_named and _key(column.name) == _key(name)
    return is_called_so or has_one_cell or (column.is_dated and column.is_numeric)


def _find(table: Table, name: str) -> Column | None:
    for same in (str, folded, _key):
        if found := [column for column in table.columns if same(column.name) == same(name)]:
            return found[0]
    return None


def _inputs(table: Table, names: Sequence[str]) -> list[Column]:
    """By name. Only where one side has no names does the order count."""
    found = [_find(table, name) for name in names]
    is_unnamed = not any(column.is_named for column in table.columns)
    has_made_up_names = all(_MADE_UP_NAME.fullmatch(name) for name in names) and not any(found)
    if len(table.columns) == len(names) and (is_unnamed or has_made_up_names):
        return list(table.columns)
    for name, column in zip(names, found, strict=True):
        if column is None:
            raise FileError(
                tr(
                    "The places to predict at need a column “{column}”. Theirs are {names}.",
                    column=shortened(name),
                    names=listed([f"“{shortened(each)}”" for each in table.names], 12),
                )
            )
    return [column for column in found if column]


def _gap_lines(table: Table, used: Sequence[int]) -> list[int]:
    """Rows without any of the inputs, which the table reader may take for titles or footers."""

    def is_gap(line: str) -> bool:
        gaps = [kind_of(_cell(cell)) is Kind.MISSING for cell in _SEPARATORS.split(line)]
        is_row = len(gaps) == len(table.columns) and not COMMENT.match(line)
        return len(gaps) > 1 and (all(gaps) or (is_row and all(gaps[c] for c in used)))

    lines, taken = table.source.lines, set(table.lines)
    first = table.header_line or min(table.lines, default=1)
    return [n for n in range(first + 1, len(lines) + 1) if n not in taken and is_gap(lines[n - 1])]


def _not_a_year(column: Column, is_date: bool) -> Fault | None:
    """Such as a spreadsheet's count of days."""
    values = column.numbers.values
    outside = np.flatnonzero(is_date & ((values < FIRST_YEAR) | (values >= END_YEAR)))
    return Fault(int(outside[0]), _NOT_A_YEAR) if len(outside) else None


def _is_level(workspace: Workspace) -> bool:
    """Whether the second input only stands in for one that the table lacked."""
    is_called_so = workspace.task == "svm" and workspace.columns[1].startswith(LEVEL_INPUT)
    return is_called_so and workspace.table is not None and not workspace.xy[:, 1].any()


def parse_places(data: bytes | str, workspace: Workspace) -> Places:
    check_bytes(len(data))
    if documents.is_document(data if isinstance(data, bytes) else data.encode(errors="replace")):
        raise FileError(tr("The places to predict at must be a table or a list, not a scene."))
    names = input_names(workspace)
    needed = names[:1] if _is_level(workspace) else names
    table = _read(data, needed)
    inputs = _inputs(table, needed)
    used = tuple(map(table.columns.index, inputs))
    check_ragged_rows(table, used)
    for position, column in enumerate(inputs):
        if fault := column.numbers.fault or _not_a_year(column, workspace.is_date(position)):
            raise FileError(str(refusal(table, column, fault)))

    sources = dict(zip(needed, inputs, strict=True))
    for name in number_columns(workspace) if table.header_line else ():
        other = _find(table, name)
        if other and other.is_numeric and not other.numbers.fault:
            sources.setdefault(name, other)
    lines = np.union1d(table.lines, _gap_lines(table, used))
    rows, values = lines.searchsorted(table.lines), {}
    slipped = rows[[row for row, cells in table.ragged.items() if cells <= max(used)]]
    for name, column in list(sources.items())[: max(MAX_PLACE_CELLS // len(lines) - 1, 2)]:
        values[name] = np.full(len(lines), np.nan)
        values[name][rows] = column.numbers.values
        values[name][slipped] = np.nan
    values |= {name: np.zeros(len(lines)) for name in names[len(needed) :]}
    lacking = int(np.isnan([values[name] for name in names]).any(axis=0).sum())
    columns = tuple(scene.Column(name, column) for name, column in values.items())
    return Places(columns, [*_lacking(lacking, inputs), *table.notes])


def _lacking(count: int, inputs: Sequence[Column]) -> list[str]:
    if not count:
        return []
    notes = [
        counted(
            "{n} place lacks an input, and so has no prediction.",
            "{n} places lack an input, and so have no prediction.",
            count,
        )
    ]
    if markers := dict.fromkeys(marker for column in inputs for marker in column.sentinels):
        notes.append(tr("Taken as missing: {markers}.", markers=", ".join(map(shortened, markers))))
    return notes


def read_places(path: Path, workspace: Workspace) -> Places:
    return parse_places(read_bytes(path), workspace)
