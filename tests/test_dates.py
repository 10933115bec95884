import calendar
import math
from datetime import datetime

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from playground.dates import date_text, date_texts, decimal_years, moments_of, parse_date


@pytest.mark.parametrize(
    ("text", "year"),
    [
        ("2000-07-02", 2000.5),
        ("2001-07-02 12:00", 2001.5),
        ("1900-07-02 12:00", 1900.5),
        ("2024-12-31", 2024 + 365 / 366),
        ("0001-01-01", 1),
        ("2025", 2025),
        ("2020.25", 2020.25),
    ],
)
def test_a_date_is_its_year_and_the_share_of_it_that_has_passed(text, year):
    assert parse_date(text) == year


@given(st.datetimes())
def test_every_millisecond_of_the_calendar_comes_back(moment):
    moment = moment.replace(microsecond=moment.microsecond // 1000 * 1000)
    (year,) = decimal_years(np.array([moment], "datetime64[ms]"))
    days = (moment - datetime(moment.year, 1, 1)).total_seconds() / 86_400
    share = days / (365 + calendar.isleap(moment.year))
    assert year == pytest.approx(moment.year + share, abs=4e-12, rel=0)
    assert moments_of(year).item() == moment
    assert parse_date(date_text(year)) == year


SPELLINGS = {
    "2020-01-31": "2020-1-31|2020/01/31|2020.01.31|2020. 1. 31.|2020. 1. 31|2020년 1월 31일"
    "|2020년1월31일|2020. 1. 31.(금)|20200131|31/01/2020|1/31/2020|31.01.2020|31. 1. 2020|1/31/20"
    "|31 January 2020|31-Jan-20|31JAN2020|Jan 31, 2020|Friday, January 31st, 2020|2020-Jan-31"
    "|2020 W05-5|2020-W05-5|2020-01-30 24:00| 2020-01-31  00:00:00 ",
    "2020-10": "2020/10|2020. 10.|2020.10.|2020년 10월|Oct 2020|October, 2020|2020 Oct|10/2020"
    "|2020M10|2020Q4|2020-Q4|Q4 2020|Q42020|2020, October|2020년 4분기|2020-10-01",
    "2020-01-31 14:30": "2020-01-31T14:30|2020-01-31T14:30:00Z|2020-01-31 23:30+09:00"
    "|2020-01-31 09:30:00 -0500|2020-01-31 14:30:00 UTC|20200131T143000|1/31/2020 2:30 PM"
    "|2020-01-31 2:30 pm|2020-01-31 02:30 PM|2020. 1. 31. 오후 2:30:00"
    "|Fri, 31 Jan 2020 14:30:00 GMT|2020/02/01 00:30 GMT+10",
    "2020-01-31 00:05": "1/31/2020 12:05 AM|2020-01-31 오전 12:05|2020-01-31 0:05",
    "2020-01-31 12:05:07.250": "2020-01-31T12:05:07.25|31.01.2020 12:05:07,25",
}


@pytest.mark.parametrize(
    ("iso", "text"), [(iso, text) for iso, texts in SPELLINGS.items() for text in texts.split("|")]
)
def test_dates_are_read_as_people_write_them(iso, text):
    assert date_text(parse_date(text)) == iso


@pytest.mark.parametrize(
    "text",
    [
        *("", "soon", "nan", "2021-02-29", "2020-13", "20201301", "0000-01-01", "1.2.3", "12:30"),
        *("2020-01-31 25:00", "2020-01-31 14:30 PM", "2020-01-31-01", "Jan 31", "31 Foo 2020"),
    ],
)
def test_other_text_is_refused(text):
    with pytest.raises(ValueError, match="not a date"):
        parse_date(text)


def test_a_typed_date_is_never_guessed():
    with pytest.raises(ValueError, match="day and the month are unclear"):
        parse_date("01/02/2020")
    assert date_text(parse_date("02/02/2020")) == "2020-02-02"


@pytest.mark.parametrize(
    "texts",
    [
        ["2020-01", "2020-02"],
        ["2020-01-01", "2020-01-02"],
        ["2020-01-01 00:00", "2020-01-01 06:00"],
        ["2020-01-01 00:00:00", "2020-01-01 00:00:01"],
        [],
    ],
)
def test_a_column_is_written_with_the_detail_that_it_needs(texts):
    assert date_texts([parse_date(text) for text in texts]) == texts


def test_what_is_outside_the_calendar_stays_a_number():
    assert date_texts([2020, math.nan, -3.5, 1e100]) == ["2020-01", "", "-3.5", "1e+100"]
    assert [date_text(year, 1) for year in (-3.5, 12_000, math.inf)] == ["−3.5", "12000", "∞"]


def test_a_place_on_an_axis_has_the_detail_that_the_axis_shows():
    year = parse_date("2020-03-14 15:09:26.535")
    texts = [date_text(year, extent) for extent in (45, 1, 0.01, 1e-5)]
    assert texts == ["2020-03", "2020-03-14", "2020-03-14 15:09", "2020-03-14 15:09:26"]
