"""Orange's .tab: a row of names, one of types and one of flags, and then the data."""

import re
from dataclasses import replace

from playground.files.tables.delimited import cells_between
from playground.files.tables.layout import find_table
from playground.files.tables.options import ReadOptions
from playground.files.tables.table import Role, Table

_TYPE = re.compile(r"[cdst]|continuous|discrete|string|text|time")
_FLAGS = re.compile(r"(?:(?:[cimw]|class|ignore|meta|weight|\S+=\S*)(?: +|$))*")
_NUMERIC = ("c", "continuous")


def _cells(line: str) -> list[str]:
    return [cell.strip() for cell in line.split("\t")]


def is_orange(lines: list[str]) -> bool:
    if len(lines) < 4 or "\t" not in lines[1]:
        return False
    # A discrete type may be given as the list of its values.
    types = [cell for cell in _cells(lines[1]) if cell and " " not in cell]
    is_typed = any(cell in _NUMERIC for cell in types) and all(map(_TYPE.fullmatch, types))
    return is_typed and all(_FLAGS.fullmatch(cell[:200]) for cell in _cells(lines[2]))


def read_orange(lines: list[str], options: ReadOptions) -> Table:
    names, types, flags = map(_cells, lines[:3])
    roles: list[Role] = []
    for kind, flag in zip(types, flags + [""] * len(names), strict=False):
        words = set(flag.split())
        if words & {"c", "class"}:
            roles.append("target" if kind in _NUMERIC else "labels")
        else:
            is_input = kind in (*_NUMERIC, "") and all("=" in word for word in words)
            roles.append("" if is_input else "aside")
    options = replace(options, header_row=1, first_row=4)
    grid = cells_between([lines[0], "", "", *lines[3:]], "\t")
    return find_table(grid, options, roles)
