"""A file's lines, before anyone looks for a table in them."""

import io

from playground.files.tables import source
from playground.files.tables.delimited import split_lines


def lines_of(data: bytes | str) -> list[str]:
    """A workbook gives its first sheet's rows, with tabs between the cells."""
    if isinstance(data, str):
        return split_lines(data)
    if not data.startswith(source._ZIP):
        return split_lines(source._decode(data))
    from python_calamine import CalamineWorkbook

    from playground.files.tables import workbook
    from playground.files.tables.archive import repack

    archive, _ = repack(data)
    with workbook._calamine_errors():
        book = CalamineWorkbook.from_filelike(io.BytesIO(archive))
        first = book.sheet_names[0]
    return list(workbook._source(workbook._grid(book, first), ()).lines)
