"""The largest table that is read, and the refusals beyond it."""

from playground.files.errors import FileError
from playground.files.reading import MEGABYTE
from playground.limits import MAX_POINTS
from playground.text import tr

MAX_UNPACKED_BYTES = 100 * MEGABYTE
MAX_COLUMNS = 256
MAX_CELLS = 2_000_000
# Rows that are not data: titles, comments and footers.
SPARE_ROWS = 1_000


def too_many_rows() -> FileError:
    return FileError(tr("The table has more than {limit} rows.", limit=f"{MAX_POINTS:,}"))


def check_size(rows: int, columns: int, spare_rows: int = 0) -> None:
    if rows - spare_rows > MAX_POINTS:
        raise too_many_rows()
    if columns > MAX_COLUMNS:
        raise FileError(tr("The table has more than {limit} columns.", limit=MAX_COLUMNS))
    if (rows - spare_rows) * columns > MAX_CELLS:
        raise FileError(
            tr(
                "The table has more than {limit} cells. Remove the columns that you do not need.",
                limit=f"{MAX_CELLS:,}",
            )
        )
