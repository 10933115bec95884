"""Dates as numbers. A model sees decimal years, in which 2000-07-02 is 2000.5.

A float holds one to the millisecond, from the year 1 to 9999. Times with a zone are taken to UTC.
"""

import math
import re
from datetime import date, datetime, time, timedelta
from functools import lru_cache
from typing import Literal, get_args

import numpy as np
from numpy.typing import ArrayLike, NDArray

from playground.models.arrays import Floats
from playground.text import number, tr

Moments = NDArray[np.datetime64]
# Of day, month and year in a date such as 01/02/03.
DateOrder = Literal["dmy", "mdy", "ymd"]
DATE_ORDERS: tuple[DateOrder, ...] = get_args(DateOrder)

FIRST_YEAR, END_YEAR = 1, 10_000
SECONDS_IN_YEAR = 365.2425 * 86_400
# A year of two digits lies in the hundred years from this one.
CENTURY_START = 1940

_Unit = Literal["M", "D", "m", "s", "ms"]
# The units that dates are written to, in seconds.
_UNITS: dict[_Unit, float] = {"M": 31 * 86_400, "D": 86_400, "m": 60, "s": 1, "ms": 0.001}
_EPOCH = datetime(1970, 1, 1)

# strptime would take the names from the system's language.
_MONTHS = "january february march april may june july august september october november december"
_MONTH_NUMBERS = {
    name[:length]: n for n, name in enumerate(_MONTHS.split(), start=1) for length in range(3, 10)
}
_NAME = r"(?P<m>[a-z]{3,9})\.?"
_DAY = r"(?P<d>\d\d?)(?:st|nd|rd|th|\.)?"
_YEAR = r"(?P<y>\d{4})"
_ANY_YEAR = r"(?P<y>\d{4}|\d\d)"
_DAY_FORMS = [
    re.compile(form, re.ASCII)
    for form in (
        rf"{_YEAR}(?P<mark>[-/.]) ?(?P<m>\d\d?)(?P=mark) ?{_DAY}",
        rf"(?P<a>\d\d?)(?P<mark>[-/.]) ?(?P<b>\d\d?)(?P=mark) ?{_ANY_YEAR}\.?",
        # 2020.01 is a number, unless a space or a last dot tells otherwise.
        rf"{_YEAR}(?:[-/]|[- ]?m|\. |\.(?=\d+\.))(?P<m>\d\d?)\.?",
        rf"(?P<m>\d\d?)[-/]{_YEAR}",
        rf"{_YEAR}년(?: ?(?P<m>\d\d?)월(?: ?(?P<d>\d\d?)일)?)?",
        rf"{_YEAR}(?:[-/ ]?q|년 ?(?=\d분기))(?P<q>[1-4])(?:분기)?",
        rf"q(?P<q>[1-4])[-/ ]?{_YEAR}",
        rf"{_YEAR}[- ]?w(?P<w>\d\d)(?:-?(?P<d>\d))?",
        rf"{_YEAR}[-/, ]+{_NAME}(?:[-/ ]{_DAY})?",
        rf"{_DAY}[-/ ]?{_NAME}[-/, ]*{_ANY_YEAR}",
        rf"{_NAME}[-/ ]{_DAY}[-/, ]+{_ANY_YEAR}",
        rf"{_NAME}[-/, ]+{_YEAR}",
    )
]
_WEEKDAY = re.compile(r"^(mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? | ?\([월화수목금토일]\)$")
_ISO = re.compile(r"\d{4}-\d\d-\d\d(?:[T ]\d.*)?|\d{8}T\d.*")
TIME_OF_DAY = re.compile(
    r"(?:(?P<half>오전|오후) ?)?(?P<hour>\d\d?):(?P<rest>\d\d(?::\d\d(?:[.,]\d+)?)?)"
    r" ?(?:(?P<letter>[ap])\.?m\.?)? ?(?P<zone>(?:z|utc|gmt)?(?P<offset>[+-]\d\d:?(?:\d\d)?)?)$",
    re.ASCII | re.IGNORECASE,
)


def decimal_years(moments: Moments) -> Floats:
    """NaT gives NaN."""
    year = moments.astype("datetime64[Y]")
    start, end = year.astype("datetime64[ms]"), (year + 1).astype("datetime64[ms]")
    years: Floats = 1970 + year.astype(np.int64) + (moments - start) / (end - start)
    return years


def moments_of(years: ArrayLike) -> Moments:
    """To the nearest millisecond, and NaT for whatever is not in the calendar."""
    values = np.asarray(years, float)
    is_date = (values >= FIRST_YEAR) & (values < END_YEAR)
    whole, fraction = np.divmod(np.where(is_date, values, 1970), 1)
    year = (whole.astype(np.int64) - 1970).astype("datetime64[Y]")
    start, end = year.astype("datetime64[ms]"), (year + 1).astype("datetime64[ms]")
    passed = np.rint(fraction * (end - start).astype(np.int64)).astype("timedelta64[ms]")
    return np.where(is_date, start + passed, np.datetime64("NaT", "ms"))


def date_texts(years: ArrayLike) -> list[str]:
    """A column in ISO form, all to the month, day, minute, second or millisecond that it needs.

    NaN is left empty, and a year outside the calendar is written as a number.
    """
    values = np.asarray(years, float)
    moments = moments_of(values)
    known = moments[~np.isnat(moments)]
    unit = next(u for u in _UNITS if (known.astype(f"datetime64[{u}]") == known).all())
    texts = np.datetime_as_string(moments, unit).tolist()
    return [
        text.replace("T", " ") if text != "NaT" else "" if math.isnan(value) else repr(value)
        for text, value in zip(texts, values.tolist(), strict=True)
    ]


def date_text(year: float, extent: float = 0.0) -> str:
    """One date. Among others that span `extent` years, it has only the detail that parts them."""
    moment = moments_of(year)
    if np.isnat(moment):
        return number(year, 6)
    if not extent > 0:
        return date_texts([year])[0]
    enough = extent * SECONDS_IN_YEAR / 100
    unit: _Unit = next((unit for unit, seconds in _UNITS.items() if seconds <= enough), "ms")
    return str(np.datetime_as_string(moment, unit)).replace("T", " ")


def parse_date(text: str) -> float:
    """A typed date or decimal year. The ValueError for anything else is a message for the user."""
    text = " ".join(text.split())
    if re.fullmatch(r"\d{8}", text):
        readings = {seconds_of(f"{text}T00")}
    elif re.fullmatch(r"-?\d{1,5}(\.\d*)?", text):
        return float(text)
    else:
        readings = {seconds_of(text, order) for order in DATE_ORDERS}
    years = years_of([seconds for seconds in readings if not math.isnan(seconds)])
    if len(years) == 1:
        return float(years[0])
    if len(years):
        raise ValueError(tr("The day and the month are unclear. Write the date as 2020-01-31."))
    raise ValueError(tr("This is not a date. Write it as 2020-01-31 or 2020-01-31 14:30."))


def years_of(seconds: ArrayLike) -> Floats:
    """Seconds since 1970 as decimal years."""
    return decimal_years(np.rint(np.multiply(seconds, 1000.0)).astype("datetime64[ms]"))


def seconds_of(text: str, order: DateOrder = "ymd") -> float:
    """The seconds from 1970 to a written date, or NaN. Only one like 01/02/03 needs the order."""
    try:
        moment = _moment(text, order)
        return (moment.replace(tzinfo=None) - _EPOCH - _offset(moment)).total_seconds()
    except (ValueError, OverflowError):
        return math.nan


def _offset(moment: datetime) -> timedelta:
    return moment.utcoffset() or timedelta()


def _moment(text: str, order: DateOrder) -> datetime:
    if _ISO.fullmatch(text):
        try:
            return datetime.fromisoformat(text)
        except ValueError:
            pass  # such as 2020-01-31 2:30 PM
    clock = TIME_OF_DAY.search(text) if ":" in text else None
    if not clock:
        return datetime.combine(_day(text, order), time())
    day = _day(text[: clock.start()].rstrip("T, "), order)
    hour = int(clock["hour"])
    if half := clock["half"] or clock["letter"]:
        if hour > 12:
            raise ValueError(text)
        hour = hour % 12 + 12 * (half in ("오후", "p", "P"))
    elif hour == 24 and not clock["rest"].strip("0:."):
        day, hour = day + timedelta(days=1), 0
    iso = f"{hour:02}:{clock['rest']}{clock['offset'] or ''}"
    return datetime.combine(day, time.fromisoformat(iso))


@lru_cache(maxsize=256)
def _day(text: str, order: DateOrder) -> date:
    text = _WEEKDAY.sub("", text.lower())
    match = next(filter(None, (form.fullmatch(text) for form in _DAY_FORMS)), None)
    if not match:
        raise ValueError(text)
    parts = match.groupdict()
    if "a" in parts:
        parts = dict(zip(order, match.group("a", "b", "y"), strict=True))
        if len(parts["y"]) < 2 or len(parts["d"]) > 2:
            raise ValueError(text)
    year, month, day = int(parts["y"]), parts.get("m") or "1", int(parts.get("d") or 1)
    if len(parts["y"]) == 2:
        year = CENTURY_START + (year - CENTURY_START) % 100
    if "w" in parts:
        return date.fromisocalendar(year, int(parts["w"]), day)
    if "q" in parts:
        return date(year, 3 * int(parts["q"]) - 2, 1)
    return date(year, _MONTH_NUMBERS.get(month) or int(month), day)
