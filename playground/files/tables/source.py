"""From a file's bytes or pasted text to a table."""

import re
from dataclasses import replace

from playground.files.errors import FileError
from playground.files.reading import MAX_BYTES, check_bytes
from playground.files.tables.arff import is_arff, read_arff
from playground.files.tables.delimited import split_cells, split_lines
from playground.files.tables.layout import find_table
from playground.files.tables.libsvm import is_libsvm, read_libsvm
from playground.files.tables.limits import SPARE_ROWS
from playground.files.tables.orange import is_orange, read_orange
from playground.files.tables.table import Source, Table
from playground.text import tr, translatable

_ZIP = b"PK\x03\x04"
_OTHER_FORMATS = {
    rb"\xd0\xcf\x11\xe0|\x09[\x00\x02\x04\x08].\x00": translatable(
        "This workbook is in the old .xls format or has a password. Save it as plain .xlsx."
    ),
    rb"MATLAB \d\.\d MAT-file": translatable(
        "This is a MATLAB .mat file. Save the table as CSV, with writematrix or csvwrite."
    ),
    rb"\x93NUMPY|PK\x03\x04.{26}[^\x00]{1,100}\.npy": translatable(
        "This is a NumPy .npy or .npz file. Save the table as text, with numpy.savetxt."
    ),
}
_ENCODINGS = ["ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp949", "cp1252"]
_TWO_CELLS = re.compile(r"\d[\s,;|]+\S|\S[\s,;|]+[-+.]*\d")


def parse_table(data: bytes | str) -> Table:
    """Read a file's bytes or pasted text. The content tells the format."""
    check_bytes(len(data))
    if isinstance(data, str):
        return _read_text(data)
    for signature, message in _OTHER_FORMATS.items():
        if re.match(signature, data, re.DOTALL):
            raise FileError(tr(message))
    if data.startswith(_ZIP):
        from playground.files.tables.workbook import read_workbook

        return read_workbook(data)
    return _read_text(_decode(data))


def lines_of(data: bytes | str) -> list[str]:
    """A file's lines, before anyone looks for a table in them."""
    if isinstance(data, str):
        return split_lines(data)
    if data.startswith(_ZIP):
        from playground.files.tables.workbook import first_sheet_lines

        return first_sheet_lines(data)
    return split_lines(_decode(data))


def _read_text(text: str) -> Table:
    lines = split_lines(text)
    if is_arff(lines):
        return Source(lines, lambda options: read_arff(lines, options)).read()
    if is_libsvm(lines):
        return Source(lines, lambda options: read_libsvm(lines, options)).read()
    if is_orange(lines):
        return Source(lines, lambda options: read_orange(lines, options)).read()
    source = Source(lines, lambda options: find_table(split_cells(lines, options), options))
    table = replace(source, is_free_form=True).read()
    # No choice of rows makes a table of a letter or of a list.
    if table.doubt and not table.columns and not _may_hold_a_row(lines):
        raise FileError(str(table.doubt))
    return table


def _may_hold_a_row(lines: list[str]) -> bool:
    return any(_TWO_CELLS.search(line[:200]) for line in lines[:SPARE_ROWS])


def _decode(data: bytes) -> str:
    import chardet

    encoding = chardet.detect(data, max_bytes=MAX_BYTES, include_encodings=_ENCODINGS)["encoding"]
    try:
        # Python's "undefined" codec refuses everything, as is right for a binary file.
        return data.decode(encoding or "undefined")
    except UnicodeError:
        raise FileError(
            tr("The file is not text in a known encoding. Save it as CSV in UTF-8, or as .xlsx.")
        ) from None
