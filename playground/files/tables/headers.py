"""Headers that are hard to read: those made of numbers, and those aligned by spaces."""

import re

from playground.files.tables.delimited import MARKED
from playground.files.tables.grid import Row
from playground.files.tables.numbers import Kind, kind_of, looks_numeric

_WORD = re.compile(r"\S+")
_PHRASE = re.compile(r"\S+(?: \S+)*")


def aligned_names(header: str, first_row: str, width: int) -> Row:
    """The names in a line of aligned text, or nothing if they cannot be placed.

    A name may have several words, and a column may have no name, so counting words is not enough.
    """
    header, first_row = header.expandtabs(), first_row.expandtabs()
    if mark := MARKED.match(header.lstrip()):
        header = header.replace(mark[0], " " * len(mark[0]), 1)
    words, phrases = list(_WORD.finditer(header)), list(_PHRASE.finditer(header))
    cells = list(_WORD.finditer(first_row))
    if len(phrases) == width:
        return tuple(phrase[0] for phrase in phrases)
    is_indented = bool(words) and words[0].start() > max(cells[0].end(), 3)
    for names in (words, phrases) if len(cells) == width and (phrases[1:] or is_indented) else ():
        below = [
            [c for c, cell in enumerate(cells) if cell.start() < n.end() and n.start() < cell.end()]
            for n in names
        ]
        placed = {at[0]: name[0] for at, name in zip(below, names, strict=True) if len(at) == 1}
        if len(placed) == len(names) > 1:
            return tuple(placed.get(c, "") for c in range(width))
    return tuple(word[0] for word in words) if len(words) == width and not is_indented else ()


def is_pandas_header(row: Row, below: list[Row]) -> bool:
    """pandas numbers unnamed columns from 0. A curve may well begin at the point (0, 1), though."""
    counted = [cell for cell in row if looks_numeric(cell)]
    if len(counted) < 2 or counted != list(map(str, range(len(counted)))):
        return False
    if row[0] != "0":
        return not row[0] and below[0][0] == "0"
    firsts = [other[0].strip() for other in below]
    if not all(re.fullmatch(r"-?[0-9]+\.[0-9]+(e[-+][0-9]+)?", cell) for cell in firsts):
        return False
    values = [0.0, *map(float, firsts)]
    return values not in (sorted(values), sorted(values, reverse=True))


def is_header_of_years(row: Row, following: Row) -> bool:
    def years(cells: Row) -> list[int]:
        return [int(cell) for cell in cells[1:] if re.fullmatch(r"(19|20)\d\d", cell)]

    rising = years(row) == sorted(set(years(row))) and len(years(row)) == len(row) - 1 > 1
    return rising and kind_of(row[0]) is not Kind.NUMBER and not years(following)
