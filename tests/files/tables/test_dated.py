import datetime

import pytest

from playground.dates import date_texts
from playground.files.tables import choose_columns, extract, has_choice, parse_table
from tests.files.tables.reading import load, refusal, workbook

DAYS = ["2020-01-02", "2020-01-31", "2020-02-29"]
MONTHS = ["2019-10", "2019-12", "2020-01"]
TIMES = ["2020-01-31 00:05", "2020-01-31 14:30", "2020-02-01 12:00"]


def column(cells, name="when"):
    rows = (f'"{cell}",{n * n}.5\n' for n, cell in enumerate(cells.split("|")))
    return f"{name},level\n" + "".join(rows)


def dates(data, **choice):
    return date_texts(load(data, **choice).values[:, 0])


@pytest.mark.parametrize(
    ("cells", "expected"),
    [
        ("|".join(DAYS), DAYS),
        ("2020. 1. 2.|2020. 1. 31.|2020. 2. 29.", DAYS),
        ("2020.01.02|2020.01.31|2020.02.29", DAYS),
        ("2020년 1월 2일|2020년 1월 31일|2020년 2월 29일", DAYS),
        ("02/01/2020|31/01/2020|29/02/2020", DAYS),
        ("01/02/2020|01/31/2020|02/29/2020", DAYS),
        ("1/2/20|1/31/20|2/29/20", DAYS),
        ("2. 1. 2020|31. 1. 2020|29. 2. 2020", DAYS),
        ("Jan 2, 2020|Jan 31, 2020|Feb 29, 2020", DAYS),
        ("|".join(MONTHS), MONTHS),
        ("2019. 10.|2019. 12.|2020. 1.", MONTHS),
        ("Oct-19|Dec-19|Jan-20", MONTHS),
        ("01/01/2019|01/01/2020", ["2019-01", "2020-01"]),
        ("1-Jan-40|1-Jan-39", ["1940-01", "2039-01"]),
        ("1/31/2020 12:05 AM|1/31/2020 2:30 PM|2/1/2020 12:00 PM", TIMES),
        ("2020-01-31T00:05Z|2020-01-31T23:30+09:00|2020-02-01T07:00-05:00", TIMES),
    ],
)
def test_a_column_of_dates_needs_no_name_and_no_question(cells, expected):
    for text in (column(cells), column(cells).partition("\n")[2]):
        table = parse_table(text)
        assert [c.is_dated for c in table.columns] == [True, False]
        assert not has_choice(table)
        assert dates(text) == expected


@pytest.mark.parametrize(
    ("cells", "expected"),
    [
        ("20200102|20200131|20200229", DAYS),
        ("202001310005|202001311430|202002011200", TIMES),
        ("201910|201912|202001", MONTHS),
        ("2019.10|2019.12|2020.01", MONTHS),
        ("2019.1|2019.12|2020.01", MONTHS),
        ("2019-10|2020-1|2020-2", ["2019-10", "2020-01", "2020-02"]),
        ("2.1.20|31.1.99|29.2.20", ["2020-01-02", "1999-01-31", "2020-02-29"]),
        ("0850-01|0850-02", ["0850-01", "0850-02"]),
    ],
)
def test_some_forms_are_dates_only_under_such_a_name(cells, expected):
    for name in ("date", "TradeDate", "날짜"):
        assert dates(column(cells, name)) == expected
    assert not parse_table(column(cells, "a")).columns[0].is_dated


@pytest.mark.parametrize(
    ("name", "cells"),
    [
        ("date", "2020.25|2020.5|2020.75"),
        ("date", "2020.1|2020.2|2020.3"),
        ("date", "2019|2020|2021"),
        ("date", "43831|43832|43833"),
        ("time", "2020.01|2020.02|2020.03"),
        ("day", "200011|200012|200013"),
        ("candidate", "20200101|20200102|20200103"),
        ("version", "2020.1.1|2020.1.2|2020.2.1"),
        ("release", "1.2.10|1.3.11|2.1.12"),
        ("part", "1234-05|4410-11|8702-01"),
        ("order no", "2020-01|2020-02|2020-03"),
        ("season", "2009-10|2010-11|2011-12"),
        ("host", "10.1.12.1|10.1.12.2|10.1.12.3"),
        ("ages", "1-10|11-20|21-30"),
    ],
)
def test_decimals_versions_and_codes_are_not_dates(name, cells):
    assert not parse_table(column(cells, name)).columns[0].is_dated


@pytest.mark.parametrize(
    ("cells", "readings"),
    [
        ("01/01/2020|01/02/2020", {"dmy": "2020-02", "mdy": "2020-01-02"}),
        ("Wed 1/1/2020|Sat 1/2/2020", {"dmy": "2020-02", "mdy": "2020-01-02"}),
        ("20.01.20|21.01.20", {"dmy": "2020-01-21", "ymd": "2021-01-20"}),
        ("03/03/03|01/02/03", {"dmy": "2003-02-01", "mdy": "2003-01-02", "ymd": "2001-02-03"}),
    ],
)
def test_an_order_that_no_row_tells_is_not_guessed(cells, readings):
    assert f"Line 3: “{cells.split('|')[1]}” in column “when” could be" in refusal(column(cells))
    table = parse_table(column(cells))
    assert table.date_orders == tuple(readings)
    for order, expected in readings.items():
        ordered = table.with_date_order(order)
        assert date_texts(extract(ordered, choose_columns(ordered)).values[:, 0])[1] == expected


def test_one_row_among_thousands_tells_the_order():
    cells = ["01/02/2020"] * 3000
    cells[1777] = "01/13/2020"
    assert dates(column("|".join(cells)))[0] == "2020-01-02"
    cells = ["2020-01-02"] * 3000
    cells[1777] = "01/02/2020"
    assert "Line 1779: “01/02/2020” in column “when” could be" in refusal(column("|".join(cells)))


@pytest.mark.parametrize(
    "cells",
    [
        "2021-02-27|2021-02-28|2021-02-29",
        "2021-02-27|2021-02-28|soon",
        "2021-02-27|2021-02-28|44256",
        "27/02/2021|28/02/2021|02/28/2021",
        "20210227|20210228|20210229",
    ],
)
def test_a_bad_date_is_reported_with_its_line(cells):
    expected = f"Line 4: “{cells.split('|')[2]}” in column “date” is not a date"
    assert refusal(column(cells, "date")).startswith(expected)


@pytest.mark.parametrize("line", [2, 5])
def test_a_dated_row_is_data_however_faulty(line):
    rows = [f"2020-01-0{n},{'about ' * (n == line)}{n}\n" for n in range(2, 6)]
    assert refusal("day,level\n" + "".join(rows)).startswith(f"Line {line}: “about {line}”")


def test_a_change_of_zone_is_noted():
    for zone, is_noted in (("+09:00", True), ("-0330", True), ("+00:00", False), ("", False)):
        table = parse_table(column(f"2020-01-30T09:00{zone}|2020-01-31T09:00{zone}"))
        assert ("UTC" in "".join(table.notes)) == is_noted


def test_the_first_hours_of_a_day_are_not_libsvm_features():
    assert dates("2020-01-31 1:30 5\n2020-01-31 2:30 6\n")[1] == "2020-01-31 02:30"


def test_gaps_among_dates_are_left_out():
    assert load(column("2020-01-02||NA|-|2020-01-31")).skipped_lines == (3, 4, 5)
    text = column("20200102|0|?|20200131|20200229", "date")
    assert dates(text, options={"missing": ("0",)}) == DAYS


@pytest.mark.parametrize(
    "cells",
    ["9:10|9:20", "Jan-20|Jan-21", "1-Jan|2-Jan", "2020-01-31 9:10 CST|2020-02-01 9:10 CST"],
)
def test_part_of_a_date_is_not_made_whole(cells):
    assert "cannot be placed in the calendar" in refusal(column(cells))


def test_times_in_the_next_column_join_their_days():
    rows = "31/01/2020 00:05 1\n31/01/2020 14:30 2\n01/02/2020 12:00 4\n"
    assert dates(rows) == dates("Date Time level\n" + rows) == TIMES
    assert dates("Date sunset level\n" + rows) == ["2020-01-31", "2020-01-31", "2020-02-01"]


def test_dates_are_the_input_wherever_they_stand_and_never_a_default_target():
    rows = "".join(f"{n}.5,9:1{n},2020-01-1{n},2021-01-1{n}\n" for n in range(6))
    assert load("level,at,start,end\n" + rows).names == ("start", "level")


def test_an_svm_takes_dates_only_when_asked():
    text = "day,a,b,class\n" + "".join(
        f"2020-01-0{1 + n % 2},{n},{n * n},{n // 3}\n" for n in range(6)
    )
    assert load(text).names == ("a", "b")
    assert dates(text, inputs=["day", "a"])[:2] == ["2020-01-01", "2020-01-02"]
    assert load(text, task="svm", targets=["day"]).class_names == ("2020-01-01", "2020-01-02")


def test_a_workbook_s_dates_are_read_from_the_sheet_that_has_them():
    moments = map(datetime.datetime.fromisoformat, TIMES)
    rows = [["when", "level"], *([moment, n] for n, moment in enumerate(moments))]
    assert dates(workbook(Cover=[["Year", 2020], ["Pages", 2]], Data=rows)) == TIMES


def test_arff_dates():
    head = '@relation r\n@attribute when date "yyyy-MM-dd"\n@attribute level numeric\n@data\n'
    assert dates(head + "".join(f"{day},1\n" for day in DAYS)) == DAYS
