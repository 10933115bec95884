import numpy as np
import pytest

from playground.files.errors import FileError
from playground.files.exports import points_csv, points_libsvm
from playground.files.opening import read_file, with_evident_dataset
from playground.files.tables import (
    Columns,
    choose_columns,
    extract,
    has_choice,
    parse_table,
)
from playground.methods import TASKS
from playground.scene import edits
from playground.scene.points import Points
from tests.files.tables.reading import load, refusal

CELLS = {
    "f": "0.5 1.5 2.25 3.5 4.75 6.5",
    "n": "1 2 3 4 5 6",
    "b": "0 1 0 1 1 0",
    "s": "-1 1 1 -1 1 -1",
    "o": "1 1 1 1 1 1",
    "k": "1 2 3 1 2 3",
    "w": "cat dog cat dog dog cat",
    "p": "Ann Bo Cy Di Ed Flo",
    "c": "kg kg kg kg kg kg",
    "d": " ".join(f"2024-01-0{day}" for day in range(1, 7)),
}


def table(header, kinds):
    rows = zip(*(CELLS[kind].split() for kind in kinds), strict=True)
    return parse_table("\n".join([header, *map(",".join, rows)]))


@pytest.mark.parametrize(
    ("header", "kinds", "task", "inputs", "targets", "asks"),
    [
        ("x,t", "ff", "regression", (0,), (1,), False),
        ("t,x", "ff", "regression", (1,), (0,), False),
        ("x,t", "fb", "regression", (0,), (1,), False),
        ("id,t", "nf", "regression", (0,), (1,), False),
        ("x,t1,t2", "fff", "regression", (0,), (1, 2), False),
        ("x,t1,t2", "ffb", "regression", (0,), (1, 2), False),
        (",u,v", "fff", "regression", (0,), (1, 2), False),
        (",u,v", "nff", "regression", (1,), (2,), False),
        ("PassengerId,a,b", "nff", "regression", (1,), (2,), False),
        ("a,b,subject_id", "ffk", "regression", (0,), (1,), True),
        ("", "nff", "regression", (0,), (1, 2), True),
        ("", "off", "regression", (1,), (2,), True),
        ("x0,x1,y", "off", "regression", (1,), (2,), True),
        ("a,b,c", "ffo", "regression", (0,), (1,), True),
        ("a,b", "fo", "regression", (0,), (1,), False),
        ("a,b,std err", "fff", "regression", (0,), (1,), True),
        ("day,city,b", "dwf", "regression", (0,), (2,), True),
        ("", "fos", "svm", (0,), (2,), True),
        ("t,a,b", "kff", "regression", (0,), (1, 2), True),
        ("x,t,held_out", "fbo", "regression", (0,), (1,), False),
        ("a,b,c", "fkf", "regression", (0,), (2,), True),
        ("a,b,c", "fbf", "regression", (0,), (2,), True),
        ("a,b,c", "ssf", "regression", (0,), (2,), True),
        ("a,b,c,d,e,target", "ffffff", "regression", (0,), (5,), True),
        ("ID,a,b", "nff", "regression", (1,), (2,), False),
        ("x,t,held_out", "ffb", "regression", (0,), (1,), False),
        ("x1,x2,t", "fff", "regression", (0,), (2,), True),
        ("who,a,b", "pff", "regression", (1,), (2,), True),
        ("day,a,b", "dff", "regression", (0,), (1, 2), False),
        ("a,b,unit", "ffc", "regression", (0,), (1,), True),
        ("a,b,c,d", "ffff", "regression", (0,), (1, 2, 3), True),
        ("a,b,c,d,e,f", "ffffff", "regression", (0,), (1,), True),
        ("a,b,c", "ffb", "svm", (0, 1), (2,), False),
        ("a,b,c", "ffk", "regression", (0,), (1,), True),
        ("x1,x2,c", "ffk", "svm", (0, 1), (2,), False),
        ("a,b,y", "ffk", "svm", (0, 1), (2,), False),
        ("a,b,c,d", "wffb", "svm", (1, 2), (3,), True),
        ("", "offb", "svm", (1, 2), (3,), True),
        ("a,b,class", "fow", "svm", (0, 1), (2,), False),
        ("a,b,c", "sff", "svm", (1, 2), (0,), False),
        ("a,b,c", "fwf", "svm", (0, 2), (1,), True),
        ("a,b,c", "kff", "regression", (0,), (1, 2), True),
        ("", "bbs", "svm", (0, 1), (2,), False),
        ("t,x2,x1", "bbb", "svm", (2, 1), (0,), False),
        ("a,kind", "fw", "svm", (0,), (1,), False),
        ("a,label", "fb", "svm", (0,), (1,), False),
        ("a,b,class_id", "ffk", "svm", (0, 1), (2,), False),
        (",a,b,c", "nffw", "svm", (1, 2), (3,), False),
        ("", "nffb", "svm", (1, 2), (3,), True),
        ("a,b,c,d,Species", "ffffw", "svm", (0, 1), (4,), True),
        ("a,b,t,held_out", "ffsb", "svm", (0, 1), (2,), False),
    ],
)
def test_the_evident_choice(header, kinds, task, inputs, targets, asks):
    read = table(header, kinds)
    assert choose_columns(read) == Columns(task, inputs, targets)
    assert has_choice(read) is asks


@pytest.mark.parametrize(
    ("given", "expected"),
    [
        ({"task": "regression"}, Columns("regression", (0,), (1, 2))),
        ({"inputs": ["WIDTH", "3"]}, Columns("svm", (1, 2), (3,))),
        ({"inputs": [2]}, Columns("regression", (1,), (0, 2))),
        ({"inputs": [" mass "], "task": "svm"}, Columns("svm", (2,), (3,))),
        ({"targets": ["length"]}, Columns("regression", (1,), (0,))),
        ({"targets": ["kind"]}, Columns("svm", (0, 1), (3,))),
        ({"inputs": ["mass"], "targets": ["kind"]}, Columns("svm", (2,), (3,))),
        ({"targets": ["3", "2"]}, Columns("regression", (0,), (2, 1))),
    ],
)
def test_what_is_not_given_is_filled_in(given, expected):
    assert choose_columns(table("Length,Width,Mass,Kind", "fffw"), **given) == expected


def test_a_given_task_overrules_the_evident_one():
    assert choose_columns(table("x,t", "fb"), "svm") == Columns("svm", (0,), (1,))
    assert choose_columns(table("a,b,c", "ffb"), "regression").targets == (1,)
    assert choose_columns(table("a,b,c", "sff"), "regression") == Columns("regression", (1,), (2,))
    assert choose_columns(table("a,b,c", "ffo"), "svm") == Columns("svm", (0, 1), (2,))
    assert choose_columns(table("a,b,c", "ffc"), "svm") == Columns("svm", (0, 1), (2,))


@pytest.mark.parametrize(
    ("kinds", "from_regression", "from_svm"),
    [
        ("ffk", "regression", "svm"),
        ("kff", "regression", "svm"),
        ("fbf", "regression", "svm"),
        ("fkf", "regression", "regression"),
        ("fff", "regression", "regression"),
        *((kinds, "svm", "svm") for kinds in ("ffb", "ffs", "sff", "ffw", "wff")),
    ],
)
def test_the_task_in_use_decides_only_a_doubt(kinds, from_regression, from_svm):
    read = table("a,b,c", kinds)
    assert choose_columns(read, preferred="regression").task == from_regression
    assert choose_columns(read, preferred="svm").task == from_svm


@pytest.mark.parametrize(
    "date",
    ["2020-01-{}", "19{}-01", "{}/01/2020", "{}.1.2020", "Jan 20{}", "{}-Oct-75", "19{}Q1"],
)
def test_no_other_column_stands_in_for_a_date(date):
    rows = "".join(f"{date.format(n)},{200 + n % 7},{n}.5\n" for n in range(10, 20))
    assert load("when,code,temp\n" + rows).names[0] == "when"
    assert load("when,code,temp\n" + rows, inputs=["code"]).names == ("code", "temp")


def test_a_regression_exported_as_libsvm_comes_back_as_one():
    for targets in ([3, 5, 3, 5], [-1, 1, 1, -1]):
        points = Points(np.column_stack([range(4), targets]).astype(float))
        workspace = edits.load_points(edits.first_scene().regression, points, ("x", "t"))
        for preferred in TASKS:
            _, back = with_evident_dataset(parse_table(points_libsvm(workspace)), preferred)
            assert (back.task, back.values.tolist()) == ("regression", points.values.tolist())


@pytest.mark.parametrize("export", [points_csv, points_libsvm])
@pytest.mark.parametrize("preferred", TASKS)
def test_exported_classes_on_a_level_line_come_back(export, preferred):
    points = Points(np.array([[n, 7.0] for n in range(6)]), np.arange(6) % 3)
    workspace = edits.load_points(edits.first_scene().svm, points, ("a", "b"), ("1", "2", "3"))
    _, back = with_evident_dataset(parse_table(export(workspace)), preferred)
    assert back.values.tolist() == points.values.tolist()
    assert back.classes.tolist() == points.classes.tolist()


@pytest.mark.parametrize(
    ("given", "expected"),
    [
        ({"inputs": ["z"]}, "no column “z”. The columns are 1 “a”, 2 “b”, 3 “c”."),
        ({"inputs": ["0"]}, "no column “0”"),
        ({"targets": [4]}, "no column “4”"),
        ({"inputs": ["a"], "targets": ["A"]}, "“a” is chosen twice"),
        ({"inputs": ["a", "b"], "task": "regression"}, "Regression needs one input"),
        ({"inputs": ["a", "b", "c"]}, "An SVM needs one or two"),
    ],
)
def test_an_impossible_choice_says_why(given, expected):
    assert expected in refusal("a,b,c\n1.5,2.5,3.5\n", **given)


def test_extract_checks_columns_from_elsewhere():
    with pytest.raises(FileError, match="no column"):
        extract(table("x,t", "ff"), Columns("regression", (0,), (-1,)))


@pytest.mark.parametrize(
    ("name", "rows", "names", "classes"),
    [
        ("iris", 150, ("Sepal.Length", "Sepal.Width"), ("setosa", "versicolor", "virginica")),
        ("mcycle", 133, ("times", "accel"), ()),
        ("nist-filip", 82, ("x", "t"), ()),
        ("nist-pontius", 40, ("x", "t"), ()),
        ("ripley", 250, ("xs", "ys"), ("0", "1")),
    ],
)
def test_public_tables(public_data, name, rows, names, classes):
    read = read_file(public_data / f"{name}.csv")
    data = extract(read, choose_columns(read))
    assert (len(data.values), data.names, data.class_names) == (rows, names, classes)
    assert has_choice(read) is (name == "iris")
