import numpy as np
import pytest

from playground.files.tables import ReadOptions, parse_table
from tests.files.tables.reading import BODY, CLEAN, POINTS, load, refusal

SEMICOLONS = CLEAN.replace(",", ";").replace(".", ",")
ALIGNED = "   x         t\n 1.5   2000.25\n 2.5      -3.5\n 3.5    1234.5\n   4         5\n"
SPACED = BODY.replace(",", " ")


def numbered(pattern, start=1):
    return "".join(pattern.format(n, *row) + "\n" for n, row in enumerate(POINTS, start))


SAME_POINTS = {
    "crlf": CLEAN.replace("\n", "\r\n"),
    "cr": CLEAN.replace("\n", "\r"),
    "no final newline": CLEAN.strip(),
    "tabs": CLEAN.replace(",", "\t"),
    "semicolons": CLEAN.replace(",", ";"),
    "decimal commas": SEMICOLONS,
    "decimal commas and tabs": SEMICOLONS.replace(";", "\t"),
    "decimal commas and spaces": SEMICOLONS.replace(";", "   "),
    "padded": CLEAN.replace(",", "  ,  "),
    "quoted": '"x","t"\n' + numbered('"{1}","{2}"'),
    "sep line": "sep=;\n" + SEMICOLONS,
    "aligned": ALIGNED,
    "aligned under a title": "Results of run 2, taken in 2024\n\n" + ALIGNED,
    "aligned with a footer": ALIGNED + "\nSource: Smith 2020\n",
    "numpy header": "# x t\n" + SPACED,
    "numpy header with commas": "# made by a script\n# x,t\n" + BODY,
    "comments": "# one, two\n% three\n" + CLEAN.replace("4,5", "# odd; check\n#9,9\n4,5"),
    "comment with a quotation mark": '# sizes,"inches\n' + CLEAN,
    "title": "My measurements\n\n" + CLEAN,
    "padded title": "My measurements,\n,\n" + CLEAN,
    "title with a comma": "Smith, Jones and Lee, 2020\n" + CLEAN,
    "title above semicolons": "Messung vom 3. Mai, Labor 2\n\n" + SEMICOLONS,
    "long preamble": "This line explains the data at length.\n" * 30 + CLEAN,
    "export details": "Exported,2024-01-02\nSamples,4\nBy,Kim\n\n" + CLEAN,
    "units": "x,t\n(s),(mm)\n" + BODY,
    "bare units": "x,t\ns,kg\n" + BODY,
    "spaces after commas, and a title": "My data\n" + CLEAN.replace(",", ", "),
    "title with a year above semicolons": "Survey of 2021, by Kim\n" + SEMICOLONS,
    "write.table of some rows": '"x" "t"\n' + numbered('"{0}7" {1} {2}'),
    "no units": "x,t\n-,-\n" + BODY,
    "group names": "Inputs,Outputs\n" + CLEAN,
    "empty rows": "\n\n" + CLEAN.replace("\n", "\n,\n  \n"),
    "empty columns": ",x,,t,\n" + numbered(",{1},,{2},"),
    "separators after data only": "x,t\n" + numbered("{1},{2},"),
    "footer": CLEAN + "\nSource: our lab\n",
    "total": CLEAN + "Total,3236.25\n",
    "count": CLEAN + "Rows:,4\n",
    "total under names": "who,x,t\n" + numbered("p{0},{1},{2}") + "Total,11.5,3236.25\n",
    "hash names": "who,x,t\n" + numbered("#{0},{1},{2}"),
    "hash column": "#,x,t\n" + numbered("{0},{1},{2}"),
    "write.csv": '"","x","t"\n' + numbered('"{0}",{1},{2}'),
    "write.table": '"x" "t"\n' + numbered('"{0}" {1} {2}'),
    "write.table with commas": '"x","t"\n' + numbered('"car {0}",{1},{2}'),
    "pandas": ",x,t\n" + numbered("{0},{1},{2}", 0),
    "pandas twice": ",Unnamed: 0,x,t\n" + numbered("{0},{0},{1},{2}", 0),
    "pandas printed": "     x    t\n" + numbered("{0}  {1}  {2}", 0) + "\n[4 rows x 2 columns]\n",
    "markdown": "```\n| x | t |\n|---|---|\n" + numbered("| {1} | {2} |") + "```\n",
    "remark on one row": "x,t,\n" + BODY.replace("\n", ",\n").replace("4,5,", "4,5,check"),
    "remark over two lines": "x,t,note\n" + numbered('{1},{2},"see {0}\nand so, on"'),
    "line break and comma in a remark": "x,t,note\n" + numbered('{1},{2},"see\nfig, {0}"'),
    "address over two lines": "at,x,t\n" + numbered('"Flat {0}\nMain St, 5, Seoul",{1},{2}'),
    "numpy header set apart": "#   x       t\n" + ALIGNED.partition("\n")[2],
    "NIST": "Study\n\n b1 = 5 2 1.0 0.1\n b2 = 1 3 2.0 0.1\n\nResidual: 0.5\n\nData: t   x\n"
    + numbered("   {2}  {1}"),
    "comma in a remark": "x,t,note\n" + numbered("{1},{2},run {0}").replace("run 2", "cold, wet"),
    "remarks left off": "x,t,note\n" + BODY.replace("4,5", "4,5,check"),
}


@pytest.mark.parametrize("text", SAME_POINTS.values(), ids=SAME_POINTS)
def test_ordinary_files_give_the_same_points(text):
    data = load(text.encode())
    assert (data.task, data.names, data.skipped_lines) == ("regression", ("x", "t"), ())
    assert data.values.tolist() == POINTS


@pytest.mark.parametrize(
    "text",
    [BODY, SPACED, SEMICOLONS[4:], "A title\n" + BODY, "A much longer title\n" + SPACED],
)
def test_without_a_header_the_first_row_is_data(text):
    data = load(text)
    assert data.names == ("Column 1", "Column 2")
    assert data.values.tolist() == POINTS


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("x,1\n" + BODY, ("x", "1")),
        (",0,1\n" + numbered("{0},{1},{2}", 0), ("0", "1")),
        ("town,2019,2020\n" + numbered("town {0},{1},{2}"), ("2019", "2020")),
        ("# of rooms,price\n" + BODY, ("# of rooms", "price")),
        ("# of rooms   price\n" + SPACED, ("# of rooms", "price")),
        ("a,a\n" + BODY, ("a", "a (2)")),
        ("% right,# tries\n" + BODY, ("% right", "# tries")),
        ('"Height\n(cm)",\'=cmd\n' + BODY, ("Height (cm)", "=cmd")),
        ("Time (s)   Mass (g)\n" + SPACED.replace(" ", "   "), ("Time (s)", "Mass (g)")),
    ],
)
def test_unusual_names(text, names):
    data = load(text)
    assert data.names == names
    assert data.values.tolist() == POINTS


SHIFTED = "2001  1    0.5    11.0    0.1\n2001  2    1.5    13.0    0.2\n"


@pytest.mark.parametrize(
    ("header", "names"),
    [
        ("#         time   level   std err", ("Column 1", "Column 2", "time", "level", "std err")),
        ("#         time level std err", tuple(f"Column {n}" for n in range(1, 6))),
        ("# time level std err", tuple(f"Column {n}" for n in range(1, 6))),
        ("# year n time level err", ("year", "n", "time", "level", "err")),
        ("year      time   sea level  err", ("year", "Column 2", "time", "sea level", "err")),
    ],
)
def test_names_go_to_the_columns_that_they_stand_over_or_to_none(header, names):
    assert parse_table(f"{header}\n{SHIFTED}").names == names


def test_a_line_that_counts_the_rows_is_no_point():
    assert parse_table("2,4,no,yes\n" + "1.5,2.5,3.5,4.5,5.5,6.5,7.5,1\n" * 2).lines == (2, 3)


@pytest.mark.parametrize(
    ("text", "doubt", "likelier"),
    [
        (CLEAN + "11.5,3236.25\n", "Line 6 is the sum", {"last_row": 5}),
        ("2019,2020\n1.5,2.5\n2.5,3\n3,4\n4,5\n", "Line 1 may be the names", {"header_row": 1}),
        (
            "1,2\n0.5,2.5\n2.5,0.25\n1.5,4.5\n3.5,1.5\n",
            "Line 1 may be the names",
            {"header_row": 1},
        ),
    ],
)
def test_a_row_that_may_be_totals_or_names_is_not_fitted_unasked(text, doubt, likelier):
    assert refusal(text).startswith(doubt)
    assert parse_table(text).doubt.likelier == ReadOptions(**likelier)
    assert len(load(text, likelier).values) == 4
    assert len(load(text, {"first_row": 1 + text.startswith("x"), "last_row": 9}).values) == 5


def test_a_line_through_the_origin_has_no_totals():
    assert len(load("0,0\n1,2\n2,4\n3,6\n").values) == 4


AWKWARD = 'a "draft\n7;7;7\nx,t\n9,9\n' + BODY + '8,8\nend "of file\n'


@pytest.mark.parametrize(
    ("header", "names"), [(3, ("x", "t")), (4, ("9", "9 (2)")), (0, ("Column 1", "Column 2"))]
)
def test_given_rows_overrule_whatever_surrounds_them(header, names):
    data = load(AWKWARD, {"header_row": header, "first_row": 5, "last_row": 8})
    assert (data.names, data.values.tolist()) == (names, POINTS)


def test_the_header_is_found_above_a_given_first_row():
    data = load(CLEAN, {"first_row": 3})
    assert (data.names, data.values.tolist()) == (("x", "t"), POINTS[1:])


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ({"header_row": 4, "first_row": 2}, "Line 4 is not a header above the data"),
        ({"header_row": 99}, "No rows of numbers"),
        ({"first_row": 4, "last_row": 2}, "No rows of numbers"),
    ],
)
def test_impossible_rows_say_why(options, expected):
    assert expected in refusal(CLEAN, options)


def test_numbered_columns_are_told_from_a_first_point():
    numbered_by_pandas = parse_table("0,1,label\n0.5,1.5,u\n0.25,2.5,v\n0.75,1.0,u\n")
    assert (numbered_by_pandas.names, numbered_by_pandas.rows) == (("0", "1", "label"), 3)
    assert numbered_by_pandas.notes == ("Line 1 was read as the names of the columns.",)
    assert load("0,1\n0.5,0.88\n1.5,0.07\n").values[0].tolist() == [0, 1]


@pytest.mark.parametrize(
    "text",
    [
        "Survey of 2021, by Kim\n32,2.5,-1\n38,9.5,+1\n",
        "Kim, Lee\n\n32,2.5,-1\n38,9.5,+1\n",
        "My data\n32.0 2.5 -1\n38.0 9.5 +1\n",
    ],
)
def test_a_title_is_not_a_header_that_lacks_a_name(text):
    assert load(text).values.tolist() == [[32, 2.5], [38, 9.5]]


@pytest.mark.parametrize(
    ("text", "first_row"),
    [
        ("1,5;2,5\n3,5;4,5\n", ("1,5", "2,5")),
        ("1,5 2,5\n3,5 4,5\n", ("1,5", "2,5")),
        ("28,26\t\n46,56\t\n33,97\t2\n", ("28,26", "")),
        ("\t1,2\n\t3,4\n", ("1", "2")),
        ("group 3,984\ngroup 2,300\n", ("group 3", "984")),
        ("Kim, A;5\nLee, B;6\n", ("Kim, A", "5")),
        ("a|b,5\nc|d,6\n", ("a|b", "5")),
        ("2020. 1. 30.,5\n2020. 1. 31.,6\n", ("2020. 1. 30.", "5")),
        ('"2020-01-27 14:30" 1,72\n"2020-01-28 14:30" 4,5\n', ("2020-01-27 14:30", "1,72")),
    ],
)
def test_the_separator_is_the_one_that_leaves_whole_values(text, first_row):
    assert parse_table(text).preview(1) == (first_row,)


def test_no_break_spaces_do_not_hide_the_separator():
    data = load("1\u00a0024,85;1\u00a0935,3\n3\u00a0926,15;2\u00a0313,1\n")
    assert data.values.tolist() == [[1024.85, 1935.3], [3926.15, 2313.1]]


def test_aligned_labels_may_hold_spaces():
    data = load("a  b  city\n1  2  New York\n3  4  Seoul\n5  6  New York\n")
    assert data.class_names == ("New York", "Seoul")


def test_one_row_is_a_table():
    assert load("x,t\n1,2\n").values.tolist() == load("1 2").values.tolist() == [[1, 2]]


def test_notes_name_the_lines_that_were_passed_over():
    assert parse_table(CLEAN).notes == ()
    assert parse_table("Title\n" + CLEAN + "\nTotal,3\n").notes == (
        "Lines 1, 8 are not data and were passed over.",
    )


def test_average_may_be_a_class():
    data = load("grade,a,b\naverage,1,2\ngood,3,4\ngood,5,6\naverage,7,8\n")
    assert data.classes.tolist() == [0, 1, 1, 0]


def test_preview_shows_cells_as_written():
    table = parse_table(SEMICOLONS)
    assert (table.names, table.rows) == (("x", "t"), 4)
    assert table.preview(2) == (("1,5", "2000,25"), ("2,5", "-3,5"))


@pytest.mark.parametrize("gap", ["", "NA", "n/a", "NaN", "?", "-", "null", "#N/A", "#DIV/0!"])
def test_rows_with_missing_values_are_reported_by_line(gap):
    data = load(f"Title\n\nx,t\n{gap},1\n2,3\n\n4,{gap}\n5,6\n7\n")
    assert data.values.tolist() == [[2, 3], [5, 6]]
    assert data.skipped_lines == (4, 7, 9)


def test_a_header_is_found_when_no_row_is_complete():
    data = load("x1,t1,t2\n1,2,\n3,,4\n5,6,\n7,,8\n", targets=["t2"])
    assert data.values.tolist() == [[3, 4], [7, 8]]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("", "empty"),
        ("x,t\n", "No rows of numbers"),
        ("Dear reader,\nthis is a letter.\n", "No rows of numbers"),
        ("x\n1\n2\n", "one column"),
        ("x,t\n1,\n2,\n", "No row has a value"),
        ("x,t\n1,2\n1,234.5,3\n4,5\n", "Line 3 has 3 values where 2"),
        ("x,t\n1,5,2,5\n3,5,4,5\n", "Line 2 has 4 values where 2"),
        ("x,t\n1,5,2\n1,7,4\n", "Line 2 has 3 values where 2"),
        ("My data\n32 2.5 a\n38 9.5 b\n", "Line 2 has 3 values where 2"),
        ("x,t\n1,200,2\n2,300,3\n", "Line 2 has 3 values where 2"),
        ("x,t\n1,000,2\n2,000,3\n500,4\n", "Line 2 has 3 values where 2"),
        ("x,t,note\n1,2,a\n1,234.5,3,b\n4,5,c\n", "Line 3 has 4 values where 3"),
        ('x,t,note\n1,2,"a\n3,4,b\n5,6,c\n', "Line 2: a quotation mark"),
        ('x,t,note\n1,2,"a\n3,4,b"\n5,6,c\n', "Line 2: a quotation mark"),
        ("1.5x,2\n3,4\n5,6\n", "Line 1: “1.5x”"),
        ("x,t\noops,2\n3,4\n5,6\n", "Line 2: “oops”"),
        ("x,t\n1,2\n3,4\noops,6\n", "Line 4: “oops”"),
        ("x,t\n1,2\n3,4\n5,oops\n", "Line 4: “oops”"),
        ("x,t\n1,2\n3,4\n5.x,6.x\n", "Line 4: “5.x”"),
        ("x,t\n1.x,2.x\n3,4\n5,6\n", "Line 2: “1.x”"),
        ("x,t\n1,2\n3,4\n5;6\n", "Line 4: “5;6”"),
        ("x t\n1 2\n3 4\noops 6\n", "Line 4: “oops”"),
        ("x,t\n1,2\nx,t\n3,4\n", "Line 3: “x”"),
    ],
)
def test_what_cannot_be_read_says_why(text, expected):
    assert expected in refusal(text)


def test_a_short_aligned_row_does_not_shift_its_values():
    text = "a b c\n1.5 2.5 3.5\n    5.5 6.5\n7.5 8.5 9.5\n"
    assert "Line 3 has 2 values where 3" in refusal(text, targets=["b"])
    assert load(text).skipped_lines == (3,)


@pytest.mark.parametrize("separator", [",", ";", "\t", " ", "   ", "|", ", "])
@pytest.mark.parametrize("seed", range(6))
def test_random_tables_come_back_exactly(separator, seed):
    rng = np.random.default_rng(seed)
    shape = rng.integers(1, 60), rng.integers(2, 6)
    values = rng.normal(size=shape) * 10.0 ** rng.integers(-8, 9, shape[1])
    rows = [list(map(repr, row)) for row in values.tolist()]
    header = [[f"c{c}" for c in range(shape[1])]] if seed % 2 else []
    text = "\n".join(separator.join(row) for row in header + rows)
    if separator in ";\t" and seed % 3:
        text = text.replace(".", ",")
    assert np.array_equal(load(text).values, values)


@pytest.mark.parametrize(
    ("comments", "names"),
    [
        ("# time voltage error\n# voltage vs time\n", ("time", "voltage", "error")),
        ("# time voltage error\n# [s] [V] [V]\n", ("time", "voltage", "error")),
        ("# my first run\n# time voltage error\n", ("time", "voltage", "error")),
        ("# voltage vs time\n", ("Column 1", "Column 2", "Column 3")),
    ],
)
def test_a_title_or_units_in_a_comment_name_no_columns(comments, names):
    table = parse_table(comments + "0 5.01 0.13\n1 7.06 0.10\n2 9.02 0.11\n")
    assert table.names == names
    assert any("names" in note for note in table.notes) == (comments.count("#") > 1)


NAMED = "who,x,t\n" + numbered("p{0},{1},{2}")


@pytest.mark.parametrize(
    "text",
    [
        *(NAMED + f"Mean,2,8\n{word},1,5\n" for word in ("Std Dev", "Standard deviation", "N")),
        NAMED + "Mean,2,8\nVariance,1,5\n",
        NAMED.replace("p1", "Total,11.5,3236\np1"),
        NAMED.replace("p3", "Subtotal,4,1996\np3"),
    ],
)
def test_summaries_are_passed_over_and_reported(text):
    assert load(text).values.tolist() == POINTS
    assert "passed over" in parse_table(text).notes[0]


def test_a_row_may_be_called_n():
    assert len(load(NAMED.replace("p4", "N")).values) == 4


def test_a_mean_below_an_empty_line_is_asked_about():
    rows = "x,t\n" + "".join(f"{x},{x * x}\n" for x in range(8))
    assert "sum or the mean" in refusal(rows + "\n3.5,17.5\n")


@pytest.mark.parametrize("name", ["학번", "X"])
def test_student_and_row_numbers_are_not_the_input(name):
    assert load(f"{name},a,b\n" + numbered("{0},{1},{2}")).values.tolist() == POINTS
