"""The first sheet of an xlsx workbook that holds a table."""

import io
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from python_calamine import CalamineSheet, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from playground.files.errors import FileError
from playground.files.tables.archive import OVERSIZED, damaged, repack
from playground.files.tables.grid import STORED, Grid, Row, batches, collect, tidy
from playground.files.tables.layout import NoTable, find_table
from playground.files.tables.options import ReadOptions
from playground.files.tables.table import Source, Table
from playground.models.runtime import checkpoint
from playground.text import shortened, tr


def read_workbook(data: bytes) -> Table:
    workbook, sheets, filled_sheets = _open(data)
    found: Table | None = None
    refusal = None
    for sheet in sheets:
        checkpoint()
        note = tr(
            "The workbook has several sheets, and “{sheet}” was read.", sheet=shortened(sheet)
        )
        table = _source(_grid(workbook, sheet), (note,) * (filled_sheets > 1)).read()
        if isinstance(table.doubt, NoTable):
            refusal = refusal or FileError(str(table.doubt))
        elif _is_data(table):
            return table
        else:
            found = found or table
    if found is None:
        raise refusal or damaged()
    return found


def first_sheet_lines(data: bytes) -> list[str]:
    workbook, sheets, _ = _open(data)
    if not sheets:
        raise damaged()
    return _lines(_grid(workbook, sheets[0]))


def _open(data: bytes) -> tuple[CalamineWorkbook, list[str], int]:
    """The workbook, its sheets' names with the hidden ones last, and how many hold anything."""
    archive, filled_sheets = repack(data)
    with _calamine_errors():
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(archive))
    sheets = [sheet for sheet in workbook.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
    sheets.sort(key=lambda sheet: sheet.visible != SheetVisibleEnum.Visible)
    return workbook, [sheet.name for sheet in sheets], filled_sheets


def _source(grid: Grid, notes: tuple[str, ...]) -> Source:
    def read(options: ReadOptions) -> Table:
        table = find_table(grid, options)
        return replace(table, notes=notes + table.notes)

    return Source(_lines(grid), read, is_free_form=True)


def _lines(grid: Grid) -> list[str]:
    """The rows, with tabs between the cells."""
    lines = [""] * max(grid.lines, default=0)
    for rows in batches(range(len(grid.rows))):
        for row in rows:
            lines[grid.lines[row] - 1] = "\t".join(grid.rows[row])
    return lines


def _is_data(table: Table) -> bool:
    """Whether it is more than a cover sheet's list of facts, such as "Year, 2024"."""
    numeric = sum(column.is_numeric for column in table.columns)
    repeats = any(1 < len(column.levels) < min(table.rows, 7) for column in table.columns)
    return table.rows > 1 and (numeric > 1 or (numeric == 1 and repeats and table.rows > 3))


@contextmanager
def _calamine_errors() -> Iterator[None]:
    try:
        yield
    except (KeyboardInterrupt, SystemExit):
        raise
    except BaseException:  # a Rust panic is not an Exception
        raise damaged() from None


def _grid(workbook: CalamineWorkbook, name: str) -> Grid:
    with _calamine_errors():
        sheet = workbook.get_sheet_by_name(name, load_merged_cells=False)
    if sheet.start is None:
        return Grid([], [])
    grid = collect(_rows(sheet))
    if grid.rows and grid.rows[0][0] == OVERSIZED:
        raise FileError(
            tr(
                "Sheet “{sheet}” is too large: its cells reach row {row} and column {column}. "
                "Delete stray cells, or copy the table to a new workbook.",
                sheet=shortened(name),
                row=grid.rows[0][1],
                column=grid.rows[0][2],
            )
        )
    return grid


def _rows(sheet: CalamineSheet) -> Iterator[tuple[int, Row]]:
    rows = sheet.iter_rows(preserve_errors=False)
    for line, row in enumerate(rows, start=1):
        yield line, tuple(map(_text, row))


def _text(cell: object) -> str:
    if type(cell) in (float, int):
        text = repr(cell).removesuffix(".0")
        return text + STORED if "." in text else text
    return tidy(str(cell))
