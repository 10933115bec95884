"""Which columns hold dates, and in which order. The column as a whole decides, never one cell."""

import math
import re
from collections.abc import Callable, Sequence
from functools import partial
from itertools import pairwise

import numpy as np

from playground.dates import DATE_ORDERS, TIME_OF_DAY, DateOrder, seconds_of, years_of
from playground.files.tables.grid import batches
from playground.files.tables.numbers import Fault, Kind, Numbers, kind_of
from playground.models.arrays import Floats, frozen
from playground.text import translatable

_SAMPLE_CELLS = 60
_LONGEST_DATE = 60
_CALENDAR = re.compile(
    r"(?<!candi)date|datum|day|month|period|yyyymm|ymd|^d[st]$|날짜|일자|일시|시점|기간|[일월]$"
)
_CLOCK = re.compile(r"time|zeit|hour|시간|시각")
_CODE = re.compile(r"(.*[_ .])?(id|no|number|code|version|ver|build|sku)\.?|.*(번호|코드|버전)")
# 20200131, perhaps with a time; 202001; 2020.01, whose October a spreadsheet shortens to 2020.1.
_DIGITS = re.compile(r"((?:1[6-9]|2[01])\d\d)(?:(\d{4})(\d\d|\d{4}|\d{6})?|\.?([01]\d)|\.1)")
_MONTH_AND_NUMBER = re.compile(r"([a-z]{3})-(\d\d)", re.IGNORECASE)
# These are as often versions or serial numbers: 1.2.10, 2020-1.
_DOUBTFUL = re.compile(r"(?!.{8})\d\d?[-.]\d\d?[-.]\d\d|\d{4}-\d")
_SHORT_FIRST = re.compile(r"(?<!\d)\d\d?[-/.] ?\d\d?[-/.] ?\d")
_MONTH = r"(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}"
# Meant as dates, though the day, the year or the zone is unknown.
_INCOMPLETE = re.compile(
    rf"\d\d?:\d\d(:.*| ?[ap]m)?|\d+[-/]\d+[-/]\d+[ T].*|\d\d?[- ]{_MONTH}|{_MONTH}[- ]\d\d?",
    re.IGNORECASE,
)

_NOT_A_DATE = translatable(
    "Line {line}: “{value}” in column “{column}” is not a date like the rest. "
    "Write it in the form 2020-01-31, or leave it empty."
)
_NOT_WHOLE = translatable(
    "Line {line}: “{value}” in column “{column}” cannot be placed in the calendar. "
    "Write it in the form 2020-01-31 14:30, or choose another column."
)
UNCLEAR_ORDER = translatable(
    "Line {line}: “{value}” in column “{column}” could be more than one date, "
    "and no other row tells the order of day, month and year."
)


def read_dates(name: str, cells: Sequence[str], is_numeric: bool) -> dict[DateOrder, Numbers]:
    """The column in decimal years, under each order that suits it best; nothing if it is not dates.

    `name` is folded. The cells that the user calls missing are empty.
    """
    is_called = bool(_CALENDAR.search(name) or _CLOCK.search(name))
    sample = _sample(cells)
    is_digits = is_numeric and any(kind_of(cell) is Kind.NUMBER for cell in sample[:1])
    if not sample or _CODE.fullmatch(name) or (is_digits and not is_called) or _are_seasons(sample):
        return {}
    respell = _spelling(name, cells, sample)
    found = {order: _years(sample, respell, order) for order in DATE_ORDERS}
    counts = {order: int(np.isfinite(years).sum()) for order, years in found.items()}
    best = max(counts, key=counts.__getitem__)
    evident = sum(
        is_called or (1500 < year < 2200 and not _DOUBTFUL.fullmatch(cell))
        for cell, year in zip(sample, found[best], strict=True)
        if not np.isnan(year)
    )
    if 2 * evident < len(sample):
        if 2 * sum(bool(_INCOMPLETE.fullmatch(cell)) for cell in sample) <= len(sample):
            return {}
        fault = Fault(cells.index(sample[0]), _NOT_WHOLE, "columns")
        return {best: Numbers(frozen(np.full(len(cells), np.nan)), fault, 0, len(cells))}

    orders = [order for order in DATE_ORDERS if counts[order] == counts[best]]
    # A date that begins with its year, or names its month, reads alike in every order.
    if not any(_SHORT_FIRST.search("\n".join(batch)) for batch in batches(cells)):
        orders = [best]
    readings = {order: _read(cells, respell, order) for order in orders}
    most = max(reading.numeric_cells for reading in readings.values())
    different = {
        reading.values.tobytes(): order
        for order, reading in reversed(readings.items())
        if reading.numeric_cells == most
    }
    return {order: readings[order] for order in readings if order in different.values()}


def with_times(dates: Sequence[str], name: str, times: Sequence[str]) -> tuple[str, ...] | None:
    """Days that repeat, joined to the times of day in the next column, if that is what it holds."""
    days, sample = _sample(dates), _sample(times)
    are_times = 2 * sum(bool(TIME_OF_DAY.match(cell)) for cell in sample) > len(sample)
    if not are_times or (name and not _CLOCK.search(name)) or any(":" in day for day in days):
        return None
    if len(set(dates)) == len(dates):
        return None
    return tuple(
        f"{day} {time}" if day and time else "" for day, time in zip(dates, times, strict=True)
    )


def is_date(cell: str) -> bool:
    return len(cell) <= _LONGEST_DATE and any(
        not math.isnan(seconds_of(cell, order)) for order in DATE_ORDERS
    )


def has_offset(cells: Sequence[str]) -> bool:
    return any(re.search(r":.*[+-][0:]*[1-9][\d:]*$", c[:_LONGEST_DATE]) for c in _sample(cells))


def _sample(cells: Sequence[str]) -> list[str]:
    filled = list(filter(None, cells))
    spread = filled[:: len(filled) // _SAMPLE_CELLS + 1]
    return [cell for cell in spread if kind_of(cell) is not Kind.MISSING]


def _are_seasons(sample: list[str]) -> bool:
    """Such as 2009-10, 2010-11 and 2011-12."""
    spans = (re.fullmatch(r"(\d{4})[-/](\d\d)", cell) for cell in sample)
    return all(span and (int(span[1]) + 1) % 100 == int(span[2]) for span in spans)


def _spelling(name: str, cells: Sequence[str], sample: list[str]) -> Callable[[str], str]:
    """What writes out those dates that only their column shows to be dates."""
    digits = [match for cell in sample if (match := _DIGITS.fullmatch(cell.strip()))]
    if 2 * sum(bool(match[2]) for match in digits) >= len(sample):
        return partial(_from_digits, has_day=True)
    months = {match[4] or "10" for match in digits}
    are_months = len(digits) == len(sample) and "01" <= min(months) < "10" and max(months) <= "12"
    if are_months and _CALENDAR.search(name):
        return partial(_from_digits, has_day=False)
    # Spreadsheets write months as Jan-20, Feb-20. In Jan-20, Jan-21 the number may be a day.
    if all(map(_MONTH_AND_NUMBER.fullmatch, sample[:3])):
        steps = [a[:3] != b[:3] for a, b in pairwise(filter(None, cells[:2000])) if a != b]
        if 2 * sum(steps) > len(steps):
            return lambda cell: f"1-{cell}"
    return str


def _from_digits(cell: str, has_day: bool) -> str:
    match = _DIGITS.fullmatch(cell.strip())
    if not match or bool(match[2]) != has_day:
        return cell
    year, day, time, month = match.groups()
    return f"{year}{day}T{time or '00'}" if has_day else f"{year}-{month or 10}"


def _years(cells: Sequence[str], respell: Callable[[str], str], order: DateOrder) -> Floats:
    return years_of(
        [
            seconds_of(respell(cell), order) if 0 < len(cell) <= _LONGEST_DATE else np.nan
            for batch in batches(cells)
            for cell in batch
        ]
    )


def _read(cells: Sequence[str], respell: Callable[[str], str], order: DateOrder) -> Numbers:
    years = _years(cells, respell, order)
    unread = np.flatnonzero(np.isnan(years)).tolist()
    bad = (row for rows in batches(unread) for row in rows if kind_of(cells[row]) != Kind.MISSING)
    fault = next((Fault(row, _NOT_A_DATE) for row in bad), None)
    return Numbers(frozen(years), fault, len(cells) - len(unread), 0)
