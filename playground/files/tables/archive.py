"""Makes an xlsx archive safe to hand to calamine.

calamine allocates the whole rectangle round a sheet's cells, and aborts the process when that
fails. So each sheet is measured first, and calamine sees only parts that have been measured.
"""

import io
import lzma
import re
import zipfile
import zlib
from collections.abc import Iterator
from xml.parsers import expat

from playground.files.errors import FileError
from playground.files.reading import MEGABYTE
from playground.files.tables.limits import MAX_CELLS, MAX_UNPACKED_BYTES
from playground.files.tables.percentages import as_shown, percent_styles
from playground.models.runtime import checkpoint
from playground.text import tr

# The first cell of the sheet that stands in for one too large to load. Its extent follows.
OVERSIZED = "\ue000oversized"

_MAX_PARTS = 5_000
_MAX_AREA = MAX_CELLS + MAX_CELLS // 20
_BLOCK = 250_000
_NEEDED = re.compile(r"\.(xml|rels)$", re.IGNORECASE)
_FILLED_CELL = re.compile(rb'<c r="([A-Z]{1,3})([0-9]{1,7})"(?: [st]="\w*")*>')
_EMPTY_CELL = re.compile(rb'<c r="[A-Z]{1,3}[0-9]{1,7}"(?: [st]="\w*")* ?/>')
_END_OF_TEXT = re.compile(rb"</(?:\w+:)?si>|<(?:\w+:)?si ?/>")
_SHARED_CELL = re.compile(rb"""t=["']s["'][^<>]{0,40}>\s*<(?:\w+:)?v>([0-9]+)""")
_REFERENCE = re.compile(r"([A-Za-z]{1,3})([0-9]{1,7})")


def damaged() -> FileError:
    return FileError(tr("The file is a damaged workbook, or an archive that is not .xlsx."))


def _unpacks_too_far() -> FileError:
    limit = MAX_UNPACKED_BYTES // MEGABYTE
    return FileError(tr("The workbook unpacks to more than the limit of {limit} MB.", limit=limit))


def repack(data: bytes) -> tuple[bytes, int]:
    """The archive without its oversized sheets, and the number of sheets that have cells."""
    safe = io.BytesIO()
    filled_sheets = 0
    try:
        parts = dict(_parts(data))
        _check_shared_text(parts)
        percentages = percent_styles(parts.get("xl/styles.xml", b""))
        with zipfile.ZipFile(safe, "w") as target:
            for name, xml in parts.items():
                if b"sheetData" in xml:
                    rows, columns = _extent(xml)
                    filled_sheets += rows > 0
                    if rows * columns > _MAX_AREA:
                        xml = _stand_in(rows, columns)
                    elif percentages:
                        xml = b"".join(
                            as_shown(piece, percentages) for piece in _blocks(xml, b"<row")
                        )
                target.writestr(name, xml)
    except FileError:
        raise
    except (
        zipfile.BadZipFile,
        zlib.error,
        lzma.LZMAError,
        expat.ExpatError,
        EOFError,
        LookupError,
        OSError,
        RuntimeError,
        ValueError,
    ):
        raise damaged() from None
    return safe.getvalue(), filled_sheets


def _parts(data: bytes) -> Iterator[tuple[str, bytes]]:
    with zipfile.ZipFile(io.BytesIO(data)) as source:
        parts = {part.filename: part for part in source.infolist() if _NEEDED.search(part.filename)}
        if len(parts) > _MAX_PARTS:
            raise damaged()
        if sum(part.file_size for part in parts.values()) > MAX_UNPACKED_BYTES:
            raise _unpacks_too_far()
        for name, part in parts.items():
            checkpoint()
            if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise damaged()
            with source.open(part) as stream:
                # The stated size bounds what is unpacked, even where it lies.
                yield name, stream.read(part.file_size)


def _check_shared_text(parts: dict[str, bytes]) -> None:
    """A text is stored once, but unpacked anew for each cell that shows it."""
    tables = (xml for name, xml in parts.items() if name.lower().endswith("sharedstrings.xml"))
    sizes: list[int] = []
    carried = 0
    for block in _blocks(next(tables, b"")):
        *ended, rest = map(len, _END_OF_TEXT.split(block))
        if ended:
            ended[0], carried = ended[0] + carried, 0
        sizes += ended
        carried += rest
    if max(sizes, default=0) * _MAX_AREA <= 2 * MAX_UNPACKED_BYTES:
        return
    total = 0
    for xml in parts.values():
        for block in _blocks(xml):
            total += sum(sizes[int(index)] for index in _SHARED_CELL.findall(block))
            if total > MAX_UNPACKED_BYTES:
                raise _unpacks_too_far()


def _blocks(xml: bytes, tag: bytes = b"<") -> Iterator[bytes]:
    """Short pieces that each begin at a tag."""
    start = 0
    while start < len(xml):
        checkpoint()
        end = xml.find(tag, start + _BLOCK)
        end = len(xml) if end < 0 else end
        yield xml[start:end]
        start = end


def _column_number(letters: str) -> int:
    return sum((ord(letter) - 64) * 26**place for place, letter in enumerate(letters.upper()[::-1]))


def _extent(xml: bytes) -> tuple[int, int]:
    """The last row and the last column that hold a value."""
    rows = columns = 0
    for block in _blocks(xml):
        cells = _FILLED_CELL.findall(block)
        tags = block.count(b"<c ") - len(_EMPTY_CELL.findall(block))
        if len(cells) != tags or re.search(rb"c(?:(?<=:c)[\s>/]|(?<=<c)[^\w ])", block):
            return _Walk(xml).extent
        if cells:
            letters, digits = zip(*cells, strict=True)
            rows = max(rows, max(map(int, set(digits))))
            columns = max(columns, *(_column_number(name.decode()) for name in set(letters)))
    return rows, columns


class _Walk:
    """The extent of a sheet that is not spelt as Excel spells it, and may leave places implied."""

    def __init__(self, xml: bytes) -> None:
        self.extent = (0, 0)
        self._row = self._cell_row = self._column = 0
        parser = expat.ParserCreate()
        parser.StartElementHandler = self._start
        parser.StartDoctypeDeclHandler = self._refuse
        for block in _blocks(xml):
            parser.Parse(block, False)
        parser.Parse(b"", True)

    def _refuse(self, *declaration: object) -> None:
        raise damaged()

    def _start(self, name: str, attributes: dict[str, str]) -> None:
        tag = name.rpartition(":")[2]
        if tag == "row":
            self._row, self._column = int(attributes.get("r", self._row + 1)), 0
        elif tag == "c":
            self._cell_row, self._column = self._row, self._column + 1
            if "r" in attributes:
                if not (place := _REFERENCE.fullmatch(attributes["r"])):
                    raise damaged()
                self._cell_row, self._column = int(place[2]), _column_number(place[1])
        elif tag in ("v", "is"):
            self.extent = max(self.extent[0], self._cell_row), max(self.extent[1], self._column)


def _stand_in(rows: int, columns: int) -> bytes:
    texts = (OVERSIZED, f"{rows:,}", f"{columns:,}")
    cells = "".join(f'<c t="inlineStr"><is><t>{text}</t></is></c>' for text in texts)
    return f"<worksheet><sheetData><row>{cells}</row></sheetData></worksheet>".encode()
