"""Reading the places to predict at, and writing what is predicted there."""

import csv
import io
from math import nan

import numpy as np
import pytest

from playground.files import exports
from playground.files.errors import FileError
from playground.files.opening import loaded, real_sample
from playground.files.places import parse_places
from playground.scene import choices, edits, places
from playground.solutions import solve
from tests.files.tables.reading import load, workbook
from tests.scenes import regression, svm

CARS, CO2 = (loaded(regression(), real_sample(key)) for key in ("cars", "mauna-loa"))
BIRDS = loaded(svm(), real_sample("penguins"))


def with_places(workspace, data):
    return places.set_places(workspace, parse_places(data, workspace).columns)


def read(workspace, data):
    return places.place_inputs(with_places(workspace, data))


@pytest.mark.parametrize(
    ("data", "speeds"),
    [
        ("12", [12]),
        ("speed\n12\n", [12]),
        ("12\n13.5\n", [12, 13.5]),
        ("speed\n12,5\n13,5\n", [12.5, 13.5]),
        ('" Speed"\r\n"12"\r\n""\r\n14\r\n\r\n', [12, nan, 14]),
        ("# to try\nspeed\n12\n\n14\nNA\n", [12, nan, 14, nan]),
        ("speed\n\n12\n13\n", [nan, 12, 13]),
        ("speed\r\r\n12\r\r\n13\r\r\n14\r\r\n", [12, 13, 14]),
        ("```csv\nTo try, by Friday\n\nspeed\n12\n13\n```\n", [12, 13]),
        ("speed,\n12,\n13,\n", [12, 13]),
        ("speed\n12\n13\n".encode("utf-16"), [12, 13]),
        ("dist,speed\n1,12\n2,\n,\n4,15\nNA,NA\n", [12, nan, nan, 15, nan]),
        ("car,speed\nKia,NA\nFord,12\nAudi,\nFiat,13\nSeat,\n", [nan, 12, nan, 13, nan]),
        ("car;speed\nFord;12,5\nFiat;13,5\n", [12.5, 13.5]),
        ("speed,dist\n12,\n13,\n", [12, 13]),
        (workbook(a=[["speed"], [12], [None], [13.5]]), [12, nan, 13.5]),
        (workbook(a=[["car", "speed"], ["a", 12], ["b", None], ["c", 14]]), [12, nan, 14]),
    ],
)
def test_one_input(data, speeds):
    np.testing.assert_array_equal(read(CARS, data)[:, 0], speeds)


@pytest.mark.parametrize(
    "text",
    [
        "month\n2025-01\n2000-07-02\n",
        "2025\n2000.5\n",
        "Jan 2025\n2 Jul 2000\n",
        "2025-01-01 00:00\n2000-07-02 00:00\n",
        "month,co2_ppm\n2025-01-01,\n2000-07-02,\n",
        "id,month\n1,2025-01-01\n2,2000-07-02\n",
    ],
)
def test_dates(text):
    assert read(CO2, text)[:, 0].tolist() == [2025, 2000.5]


@pytest.mark.parametrize(
    "text",
    ["Bill depth mm,id,bill_length_mm\n18,7,45\n", "45,18", "45\t18\n", "45 18", "45;18"],
)
def test_two_inputs_go_by_name_or_else_in_order(text):
    assert read(BIRDS, text).tolist() == [[45, 18]]


@pytest.mark.parametrize(
    ("workspace", "text", "said"),
    [
        (CARS, "dist\n1\n2\n", "need a column “speed”. Theirs are “dist”"),
        (CARS, "speed\n12\n1o\n14\n", "Line 3: “1o”"),
        (CARS, "12,5\n13,5\n", "need a column “speed”"),
        (CARS, "speed\n", "No rows"),
        (CARS, "", "empty"),
        (CARS, '{"format": "prml-playground"}', "not a scene"),
        (CARS, "speed\n" + "1\n" * 100_001, "100,000"),
        (CO2, "month\n45672\n", "neither a date nor a year"),
        (CO2, "month\n01/02/2025\n", "more than one date"),
        (BIRDS, "bill_length_mm,body_mass_g\n45,3000\n", "“bill_depth_mm”"),
        (BIRDS, "1,2,3\n4,5,6\n", "“bill_length_mm”"),
        (BIRDS, "bill_length_mm,bill_depth_mm\n45,18\n46,18,5\n47,19\n", "Line 3"),
    ],
    ids=lambda value: value[:30] if isinstance(value, str) else "",
)
def test_refusals_name_the_cause(workspace, text, said):
    with pytest.raises(FileError, match=said):
        parse_places(text, workspace)


def test_places_follow_a_change_of_columns():
    both = with_places(BIRDS, "bill_length_mm,bill_depth_mm,body_mass_g\n45,18,3000\n")
    typed = places.type_place(places.type_place(both, 1, 0, 50), 1, 1, 15)
    other = choices.choose_column(typed, 1, "body_mass_g")
    np.testing.assert_array_equal(places.place_inputs(other), [[45, 3000], [50, nan]])
    assert choices.choose_column(other, 1, "bill_depth_mm").places == typed.places


def test_a_file_without_names_serves_as_its_own_places():
    text = "1,5\n2,7\n3,8\n"
    assert read(loaded(regression(), load(text)), text).tolist() == [[1], [2], [3]]


def test_an_svm_of_one_input_needs_only_that():
    workspace = loaded(svm(), load("size,kind\n1,u\n2,v\n3,u\n"))
    assert read(workspace, "size\n2.5\n").tolist() == [[2.5, 0]]


def exported(workspace):
    data = exports.predictions_csv(workspace, solve(workspace.problem))
    return list(csv.reader(io.StringIO(data.decode("utf-8-sig"))))


def test_the_export_has_a_row_for_each_place_and_opens_again():
    line = edits.set_value(CARS, ("method", "basis", "degree"), 1)
    workspace = with_places(line, "speed\n10\nNA\n20\n")
    header, first, gap, last = exported(workspace)
    assert (header, gap) == (["speed", "predicted dist", "noise sd"], ["", "", ""])
    assert [float(row[1]) for row in (first, last)] == pytest.approx([21.745, 61.069], abs=1e-3)
    again = exports.predictions_csv(workspace, solve(workspace.problem))
    assert with_places(line, again).places == workspace.places


def test_exported_classes_stay_text():
    workspace = loaded(svm(), load("a,b,class\n0,0,=1+1\n1,1,no\n0,1,=1+1\n"))
    header, row = exported(with_places(workspace, "0,0"))
    assert (header, row[2]) == (["a", "b", "predicted class", "y"], "'=1+1")


def test_exported_dates_open_again_to_the_same_points():
    assert b"\r\n1975-01-01,330.73\r\n" in exports.points_csv(CO2)
    moved = edits.move_points(CO2, np.array([3]), np.array([[1980 + np.pi / 10, 340]]))
    beyond = edits.add_points(CO2, np.array([[12345.678, 400]]), 0)
    for workspace in (CO2, moved, beyond):
        again = load(exports.points_csv(workspace))
        assert np.array_equal(again.values, workspace.points.values)
        assert again.dates == (() if workspace is beyond else ("month",))
