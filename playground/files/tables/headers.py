"""Headers that are made of numbers, and so look like data."""

import re

from playground.files.tables.grid import Row
from playground.files.tables.numbers import Kind, kind_of, looks_numeric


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
