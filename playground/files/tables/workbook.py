"""The first sheet of an xlsx workbook that holds a table."""

import io
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from python_calamine import CalamineSheet, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from playground.files.errors import FileError, excerpt
from playground.files.tables.archive import OVERSIZED, damaged, repack
from playground.files.tables.grid import STORED, Grid, Row, collect, tidy
from playground.files.tables.layout import NoTable, find_table
from playground.files.tables.table import Table
from playground.models.runtime import checkpoint
from playground.text import tr


def read_workbook(data: bytes) -> Table:
    archive, filled_sheets = repack(data)
    with _calamine_errors():
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(archive))
    sheets = [sheet for sheet in workbook.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
    sheets.sort(key=lambda sheet: sheet.visible != SheetVisibleEnum.Visible)

    found: tuple[str, Table] | None = None
    refusal = None
    for sheet in sheets:
        checkpoint()
        try:
            table = find_table(_grid(workbook, sheet.name))
        except NoTable as error:
            refusal = refusal or error
            continue
        if _is_data(table):
            found = sheet.name, table
            break
        found = found or (sheet.name, table)
    if found is None:
        raise refusal or damaged()
    name, table = found
    if filled_sheets > 1:
        note = tr("The workbook has several sheets, and “{sheet}” was read.", sheet=excerpt(name))
        return replace(table, notes=(note, *table.notes))
    return table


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
                sheet=excerpt(name),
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
