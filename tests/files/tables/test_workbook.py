import datetime
import io
import re

import openpyxl
import pytest

from playground.files.tables import parse_table
from playground.files.tables.limits import MAX_UNPACKED_BYTES
from tests.files.tables.reading import POINTS, load, refusal, unzipped, workbook, zipped

ROWS = [["x", "t"], *POINTS]
SHEET = "xl/worksheets/sheet1.xml"
FAR = {"A1": 1, "B1": 2, "XFD1048576": 3}


def rewritten(data, change, part=SHEET):
    parts = unzipped(data)
    changed = change(parts[part])
    assert changed != parts[part]
    return zipped(parts | {part: changed})


def with_cells(xml):
    return zipped(
        unzipped(workbook(Data=ROWS))
        | {SHEET: f"<worksheet><sheetData>{xml}</sheetData></worksheet>"}
    )


def test_a_plain_sheet():
    data = workbook(Data=ROWS, Empty=[])
    assert load(data).values.tolist() == POINTS
    assert parse_table(data).notes == ()


def test_lines_are_the_sheets_row_numbers():
    rows = [[], [], [None, "A title"], [], *([None, None, *row] for row in ROWS)]
    data = load(workbook(Data=[*rows, [None, None, 7, "#DIV/0!"], [None, None, 8, 9]]))
    assert data.names == ("x", "t")
    assert (data.values.tolist(), data.skipped_lines) == ([*POINTS, [8, 9]], (10,))


def test_the_first_visible_sheet_with_a_table_is_read_and_named():
    cover = [["Author", "Kim"], ["Year", 2024], ["Version", 2]]
    other = [[9, 9], [8, 8]]
    data = workbook(hidden=["Old"], Old=other, Notes=[["Hello"]], Cover=cover, Data=ROWS, B=other)
    assert load(data).values.tolist() == POINTS
    assert "“Data” was read" in parse_table(data).notes[0]


def test_stored_numbers_are_never_reinterpreted():
    data = load(workbook(Data=[["x", "t"], [1.234, "1,5"], [987, "2,5"], ["0,5", 2.345]]))
    assert data.values.tolist() == [[1.234, 1.5], [987, 2.5], [0.5, 2.345]]


def test_text_beside_stored_numbers_stays_ambiguous():
    assert "Line 3: “1,234”" in refusal(workbook(Data=[[1.5, 2.5], [2.5, 3.5], [3.5, "1,234"]]))


@pytest.mark.parametrize(
    ("shown", "values"),
    [("0.0%", [12.5, 7, 100]), ("0%", [12.5, 7, 100]), ('0.0"%"', [0.125, 0.07, 1])],
)
def test_a_percentage_is_read_as_it_is_shown_and_pasted(shown, values):
    book, stream = openpyxl.Workbook(), io.BytesIO()
    for row in (["x", "share"], [1, 0.125], [2, 0.07], [3, 1]):
        book.active.append(row)
    for cell in book.active["B"]:
        cell.number_format = shown
    book.save(stream)
    assert load(stream.getvalue()).values.T.tolist() == [[1, 2, 3], values]
    assert load("1\t12.5%\n2\t7.0%\n3\t100.0%").values[:, 1].tolist() == [12.5, 7, 100]


def test_rows_can_be_given_by_their_numbers_in_the_sheet():
    data = load(workbook(Data=[[], [9, 9], [10, 20], *POINTS]), {"header_row": 3, "last_row": 6})
    assert (data.names, data.values.tolist()) == (("10", "20"), POINTS[:3])


def test_truth_values_are_labels():
    data = load(workbook(Data=[[1.5, 2, True], [2.5, 3, False], [3.5, 4, True]]))
    assert (data.class_names, data.classes.tolist()) == (("False", "True"), [1, 0, 1])


def test_a_date_is_not_taken_for_a_number():
    rows = [*ROWS, [datetime.date(2024, 5, 1), 2], [6, 7]]
    assert refusal(workbook(Data=rows)).startswith("Line 6: “2024-05-01”")


def test_places_may_be_implied():
    data = rewritten(workbook(Data=ROWS), lambda xml: re.sub(rb' r="\w+"', b"", xml))
    assert load(data).values.tolist() == POINTS


@pytest.mark.parametrize(
    "change",
    [
        lambda xml: xml + b" ",
        lambda xml: xml.replace(b'"', b"'"),
        lambda xml: xml.replace(b"<c r", b"<c\nr"),
        lambda xml: xml.replace(b"XFD1048576", b"xfd1048576"),
        lambda xml: re.sub(rb"<(/?)", rb"<\1x:", xml).replace(b"xmlns=", b"xmlns:x="),
    ],
)
def test_a_far_cell_is_refused_before_the_grid_is_made(change):
    message = refusal(rewritten(workbook(Data=FAR), change))
    assert "“Data” is too large: its cells reach row 1,048,576 and column 16,384" in message


def test_an_implied_far_cell_is_refused():
    xml = '<row><c><v>1</v></c></row><row r="999999"><c r="XFA999999"/><c><v>1</v></c></row>'
    assert "too large" in refusal(with_cells(xml))


def test_far_cells_elsewhere_or_without_a_value_do_no_harm():
    formatted = b'<row r="1048576"><c r="XFD1048576" s="0"/></row></sheetData>'
    data = rewritten(
        workbook(Data=ROWS, Solver=FAR), lambda xml: xml.replace(b"</sheetData>", formatted)
    )
    assert load(data).values.tolist() == POINTS


def with_strings(table, cells):
    parts = unzipped(with_cells(cells))
    return zipped(parts | {"xl/sharedStrings.xml": table})


def test_stated_counts_reserve_no_memory():
    table = '<sst count="99999999999" uniqueCount="99999999999"><si><t>x</t></si></sst>'
    cells = '<row><c t="s"><v>0</v></c><c t="s"><v>0</v></c></row>'
    cells += "<row><c><v>1</v></c><c><v>2</v></c></row>"
    assert load(with_strings(table, cells)).values.tolist() == [[1, 2]]


def test_a_long_text_in_many_cells_counts_as_unpacked():
    table = f"<sst><si><t>{'x' * 30_000}</t></si></sst>"
    cells = '<row><c t="s"><v>0</v></c></row>' * 5_000
    assert "unpacks to more than" in refusal(with_strings(table, cells))


def test_the_unpacked_size_limit():
    parts = unzipped(workbook(Data=ROWS))
    assert "unpacks to more than" in refusal(zipped(parts | {SHEET: bytes(MAX_UNPACKED_BYTES)}))


def test_damage():
    data = workbook(Data=ROWS)
    assert "damaged" in refusal(data[: len(data) // 2])
    assert "damaged" in refusal(rewritten(data, lambda xml: xml[: xml.index(b'<row r="4"')]))
    assert "not .xlsx" in refusal(zipped({"content.xml": "<a/>"}))
    assert "No rows of numbers" in refusal(workbook(Data=[]))
