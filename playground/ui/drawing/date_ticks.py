"""Ticks at round places in the calendar, for an axis of decimal years."""

from typing import Literal, NamedTuple

import numpy as np

from playground.dates import SECONDS_IN_YEAR, decimal_years, moments_of


class _Scale(NamedTuple):
    unit: Literal["ms", "s", "m", "h", "D", "M"]
    seconds: float
    steps: tuple[int, ...]
    # The part of 2020-01-31 14:30:05.250 that a tick shows. What precedes it joins the axis's name.
    start: int
    end: int


_CLOCK_SCALES = (
    _Scale("ms", 0.001, (1, 2, 5, 10, 20, 50, 100, 200, 500), 17, 23),
    _Scale("s", 1, (1, 2, 5, 10, 15, 30), 11, 19),
    _Scale("m", 60, (1, 2, 5, 10, 15, 30), 11, 16),
    _Scale("h", 3600, (1, 2, 3, 6, 12), 11, 16),
)
_DAYS = _Scale("D", 86_400, (1, 2, 4, 7, 14), 0, 10)
_MONTHS = _Scale("M", 30 * 86_400, (1, 2, 3, 6), 0, 7)
# Fewer letters than this along an axis leave no room for the year beside each day.
_NARROW = 50
_A_MONDAY = 4  # in days since 1970


def date_ticks(
    low: float, high: float, most: int, letters: float | None
) -> tuple[tuple[tuple[float, str], ...], str] | None:
    """The ticks and what the first one's text leaves out, or None where plain years serve.

    `letters` fit along the axis, unless it is upright.
    """
    ends = moments_of([low, high])
    span = (high - low) * SECONDS_IN_YEAR
    if np.isnat(ends).any() or span < 0.002:
        return None
    days = _DAYS if letters and letters >= _NARROW else _DAYS._replace(start=5)
    for scale in (*_CLOCK_SCALES, days, _MONTHS):
        # A text at the very end leans inwards by nearly half its width.
        room = min(most, letters / (1.5 * (scale.end - scale.start - 1))) if letters else most
        for step in scale.steps:
            if span <= room * step * scale.seconds:
                return _ticks(low, high, scale, step)
    return None


def _ticks(
    low: float, high: float, scale: _Scale, step: int
) -> tuple[tuple[tuple[float, str], ...], str]:
    first, last = moments_of([low, high]).astype(f"datetime64[{scale.unit}]").astype(np.int64)
    first -= (first - _A_MONDAY * (scale.unit == "D")) % step
    moments = np.arange(first, last + 1, step).astype(f"datetime64[{scale.unit}]")
    places = decimal_years(moments)
    inside = (low <= places) & (places <= high)
    whole = [text.replace("T", " ") for text in np.datetime_as_string(moments[inside], "ms")]
    texts = [_text(text, scale) for text in whole]
    left_out = whole[0][: scale.start - 1] if whole and scale.start else ""
    return tuple(zip(places[inside].tolist(), texts, strict=True)), left_out


def _text(whole: str, scale: _Scale) -> str:
    """Midnight is named by its day, and the first of January by its year."""
    text = whole[scale.start : scale.end]
    return {"00:00": whole[5:10], "01-01": whole[:4]}.get(text, text)
