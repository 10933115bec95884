"""What a user can say about how a table is read, and the refusals that this may mend."""

from dataclasses import dataclass
from typing import Literal

from playground.files.errors import FileError

OptionName = Literal[
    "rows", "header_row", "last_row", "missing", "decimal", "date_order", "columns"
]


@dataclass(frozen=True)
class ReadOptions:
    """Rows go by their line in the file. Whatever is None is found from the content."""

    header_row: int | None = None  # 0 for no header
    first_row: int | None = None
    last_row: int | None = None
    missing: tuple[str, ...] | None = None
    decimal: str | None = None

    @property
    def sets_rows(self) -> bool:
        return (self.header_row, self.first_row, self.last_row) != (None, None, None)

    def holds_data(self, line: int) -> bool:
        first = self.first_row or (self.header_row or 0) + 1
        return first <= line <= (self.last_row or line)


class Unclear(FileError):
    """The file may be sound, if it is read with other options or columns."""

    def __init__(
        self, message: str, remedy: OptionName, likelier: ReadOptions | None = None
    ) -> None:
        super().__init__(message)
        self.remedy, self.likelier = remedy, likelier


def split_markers(text: str) -> tuple[str, ...]:
    return tuple(filter(None, map(str.strip, text.split(","))))
