"""From a path, bytes or pasted text to a table."""

from playground.files.errors import FileError
from playground.files.reading import MAX_BYTES, check_bytes
from playground.files.tables.delimited import split_cells, split_lines
from playground.files.tables.layout import find_table
from playground.files.tables.libsvm import is_libsvm, read_libsvm
from playground.files.tables.table import Table
from playground.text import tr

_ZIP = b"PK\x03\x04"
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_ENCODINGS = ["ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp949", "cp1252"]


def parse_table(data: bytes | str) -> Table:
    """Read a file's bytes or pasted text. The content tells the format."""
    check_bytes(len(data))
    if isinstance(data, bytes) and data.startswith(_ZIP):
        from playground.files.tables.workbook import read_workbook

        return read_workbook(data)
    lines = split_lines(data if isinstance(data, str) else _decode(data))
    return read_libsvm(lines) if is_libsvm(lines) else find_table(split_cells(lines))


def _decode(data: bytes) -> str:
    import chardet

    if data.startswith(_OLD_OFFICE):
        raise FileError(
            tr("This workbook is in the old .xls format or has a password. Save it as plain .xlsx.")
        )
    encoding = chardet.detect(data, max_bytes=MAX_BYTES, include_encodings=_ENCODINGS)["encoding"]
    try:
        # Python's "undefined" codec refuses everything, as is right for a binary file.
        return data.decode(encoding or "undefined")
    except UnicodeError:
        raise FileError(
            tr("The file is not text in a known encoding. Save it as CSV in UTF-8, or as .xlsx.")
        ) from None
