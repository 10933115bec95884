"""What a column's name and values say of its purpose: identifier, date, labels or measurement."""

import re
from enum import IntEnum

import numpy as np

from playground.files.tables.table import Column, Table, folded
from playground.limits import MAX_CLASSES

INPUT = re.compile(r"x_?\d*")
OUTPUT = re.compile(r"[ty]_?\d+")
CLASS = re.compile(
    r"(labels?|class|category|species|group)([_ .]?id)?|클래스|레이블|라벨|분류|범주"
)
TARGET = re.compile(r"[ty]|target")
UNCERTAINTY = re.compile(r"(.*[_ .])?(err|error|std|stdev|stderr|sd|se|sem|unc|uncertainty)\.?")
_HELD_OUT = re.compile(r"held[_ -]?out")
_IDENTIFIER = re.compile(
    r"(.*[_ .])?id|id[_ .].*|index|idx|#|obs|row|row[_ .]?names?|unnamed: 0"
    r"|.*번호|순번|연번|학번|사번"
    r"|n[or]\.?|(serial|sample|case|s|sl|sr)[_ .]*(no|nr|number)\.?"
    r"|rep|replicate|subject|participant|patient|station"
)
_CAMEL_ID = re.compile(r".*[a-z]I[dD]")


class Evidence(IntEnum):
    """How much speaks for a column being labels."""

    NONE = 0
    FAINT = 1  # a few whole numbers, amid the other columns
    POSSIBLE = 2  # the same in the first or last column, or 0 and 1 anywhere
    LIKELY = 3  # a few words
    SURE = 4


def is_named(column: Column, *patterns: re.Pattern[str]) -> bool:
    return any(pattern.fullmatch(folded(column.name)) for pattern in patterns)


def held_out_column(table: Table) -> int | None:
    return next((c for c, column in enumerate(table.columns) if is_named(column, _HELD_OUT)), None)


def is_blank(column: Column) -> bool:
    filled = column.numbers.numeric_cells + column.numbers.word_cells
    return filled == 0 or (not column.is_named and 4 * filled < len(column.cells))


def is_constant(column: Column) -> bool:
    """One value throughout, as in a column of ones for the bias, and no name that explains it."""
    explained = column.role in ("labels", "target") or is_named(
        column, CLASS, TARGET, OUTPUT, _HELD_OUT
    )
    is_input = is_named(column, INPUT) and folded(column.name) not in ("x0", "x_0")
    return len(column.levels) == 1 and len(column.cells) > 2 and not (explained or is_input)


def _has_fractions(column: Column) -> bool:
    return bool((column.numbers.values % 1 > 0).any())


def is_identifier(table: Table, position: int) -> bool:
    column = table.columns[position]
    if column.role or column.is_dated or (column.is_numeric and _has_fractions(column)):
        return False
    if not column.is_named and any(later.is_named for later in table.columns[position:]):
        return True
    # R gives this name to the row numbers when it reads back its own file.
    if position == 0 and column.name == "X" and counts_rows(column):
        return not any(is_named(later, OUTPUT, TARGET) for later in table.columns)
    called = is_named(column, _IDENTIFIER) or _CAMEL_ID.fullmatch(column.name)
    return bool(called) and not is_named(column, CLASS)


def counts_rows(column: Column) -> bool:
    values = column.numbers.values
    return values[0] in (0, 1) and bool((np.diff(values) == 1).all())


def could_be_classes(column: Column) -> bool:
    """Whether it has few values, which repeat or else are words or small whole numbers."""
    levels = column.levels
    repeats = 2 * len(levels) <= len(column.cells)
    plain = not column.is_numeric or levels <= set(range(-1, MAX_CLASSES + 1))
    return 0 < len(levels) <= MAX_CLASSES and (repeats or plain)


def label_evidence(table: Table, position: int, data: list[int]) -> Evidence:
    """`data` are the table's columns that hold data, of which this is one."""
    column = table.columns[position]
    levels, count = column.levels, len(column.levels)
    if column.role:
        return Evidence.SURE if column.role == "labels" else Evidence.NONE
    if column.is_dated or is_named(column, INPUT, OUTPUT):
        return Evidence.NONE
    is_first, is_last = position == data[0], position == data[-1]
    if not column.is_numeric:
        filled = table.rows - column.cells.count("")
        two_points = table.rows == position == 2
        repeats = 2 <= count <= MAX_CLASSES and (count < filled or two_points)
        if is_named(column, CLASS, TARGET) and 0 < count <= MAX_CLASSES:
            return Evidence.SURE
        if repeats and 2 * filled > table.rows:
            # Beside dates, they name the places or the series.
            is_dated = any(table.columns[c].is_dated for c in data)
            return Evidence.SURE if is_last else Evidence.POSSIBLE if is_dated else Evidence.LIKELY
        return Evidence.LIKELY if is_named(column, CLASS) else Evidence.NONE

    if _has_fractions(column):
        return Evidence.NONE
    others = [table.columns[c] for c in data if c != position and table.columns[c].is_measured]
    if is_named(column, CLASS) and (count <= MAX_CLASSES or (is_last and len(others) > 1)):
        return Evidence.SURE
    signs, bits = levels <= {-1, 1}, levels <= {0, 1}
    repeats = 1 < count <= MAX_CLASSES and 2 * count <= table.rows
    inputs = sum(is_named(other, INPUT) for other in others)
    if inputs > 1 and (is_last or is_named(column, TARGET)) and could_be_classes(column):
        return Evidence.SURE
    # Points may lie on a level line.
    is_level = (signs or bits) and any(
        other is not column and other.is_measured and is_constant(other) for other in table.columns
    )
    if len(others) + is_level < 2 or not (repeats or levels <= {-1, 0, 1} or levels == {1, 2}):
        return Evidence.NONE
    # Several columns of ±1 are the factors of an experiment.
    lone_signs = levels == {-1, 1} and all(other.levels != levels for other in others)
    # Beside one x, t or y may as well be a rating, and a first t is the time.
    named = is_last and not inputs and is_named(column, TARGET)
    if named or lone_signs or (is_last and (signs or bits)) or folded(column.name) == "target":
        return Evidence.SURE
    return Evidence.POSSIBLE if is_first or is_last or bits else Evidence.FAINT
