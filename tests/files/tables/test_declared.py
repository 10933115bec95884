"""ARFF and Orange's .tab, which declare their columns."""

import pytest

from tests.files.tables.reading import load, refusal

ARFF = (
    "% A remark\n@RELATION toy\n@attribute 'leaf size' numeric\n@attribute site {1,2}\n"
    "@attribute b real\n@attribute 종 {Größe, b, 3}\n\n@data\n"
    "1.234,1,987,Größe\n% gap\n3,2,?,b\n1,1,3,b\n0,2,0,?\n"
)


def test_arff():
    data = load(ARFF.encode())
    assert (data.task, data.names, data.class_names) == ("svm", ("leaf size", "b"), ("b", "Größe"))
    assert (data.values.tolist(), data.skipped_lines) == ([[1.234, 987], [1, 3]], (11, 13))


def test_the_last_numeric_attribute_is_the_target():
    head = "@relation r\n" + "".join(f"@attribute {name} numeric\n" for name in "abc")
    data = load(head + "@data\n1.5,7,0\n2.5,8,1\n3.5,9,1\n")
    assert (data.task, data.names) == ("regression", ("a", "c"))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        *(
            (ARFF + row, f"Line 14: “{row}”")
            for row in ("1,1,3,c", "1,1,3", "1,1,3,b,b", "1x,1,3,b", "{0 1, 3 b}")
        ),
        (ARFF.replace("real", "string"), "string attributes"),
        (ARFF.partition("@data")[0], "declarations up to line 6"),
    ],
)
def test_faulty_arff_says_why(text, expected):
    assert expected in refusal(text)


@pytest.mark.parametrize(
    ("types", "flags", "task", "names"),
    [
        ("d\tc\tc\t0 1", "class", "svm", ("a", "b")),
        ("discrete\tcontinuous\tcontinuous\tcontinuous", "c\tmeta", "svm", ("b", "flag")),
        ("d\tc\tc\td", "\tclass\t\t", "regression", ("b", "a")),
        ("s\tc\tc\td", "", "regression", ("a", "b")),
    ],
)
def test_orange(types, flags, task, names):
    rows = "1\t1.5\t1\t0\n2\t3.5\t2.5\t1\n3\t1\t3\t0\n"
    data = load(f"kind\ta\tb\tflag\n{types}\n{flags}\n{rows}")
    assert (data.task, data.names, len(data.values)) == (task, names, 3)
