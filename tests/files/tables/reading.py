"""Shared by the tests of the table readers."""

import io
import zipfile

import openpyxl
import pytest

from playground.files.errors import FileError
from playground.files.tables import ReadOptions, choose_columns, extract, parse_table

POINTS = [[1.5, 2000.25], [2.5, -3.5], [3.5, 1234.5], [4.0, 5.0]]
BODY = "1.5,2000.25\n2.5,-3.5\n3.5,1234.5\n4,5\n"
CLEAN = "x,t\n" + BODY


def load(data, options=None, **choice):
    table = parse_table(data)
    if options:
        table = table.source.read(ReadOptions(**options))
    return extract(table, choose_columns(table, **choice))


def refusal(data, options=None, **choice):
    with pytest.raises(FileError) as caught:
        load(data, options, **choice)
    message = str(caught.value)
    assert message.isprintable()
    return message


def workbook(hidden=(), **sheets):
    """An xlsx file. A sheet is a list of rows, or a dictionary from addresses to values."""
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, content in sheets.items():
        sheet = book.create_sheet(name)
        if name in hidden:
            sheet.sheet_state = "hidden"
            book.active = len(book.sheetnames)
        if isinstance(content, dict):
            for address, value in content.items():
                sheet[address] = value
        else:
            for row in content:
                sheet.append(row)
    stream = io.BytesIO()
    book.save(stream)
    return stream.getvalue()


def unzipped(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def zipped(parts):
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, content in parts.items():
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED, 1)
    return stream.getvalue()
