import io

import numpy as np
import pytest
from sklearn.datasets import dump_svmlight_file

from tests.files.tables.reading import load, refusal


@pytest.mark.parametrize("zero_based", [True, False])
@pytest.mark.parametrize("features", [1, 2])
def test_what_scikit_learn_writes(zero_based, features):
    points = np.array([[0, 0], [0.5, -1.5], [0, 2e-7], [1.234, 0]])[:, :features]
    stream = io.BytesIO()
    dump_svmlight_file(points, [1, -1, 1, -1], stream, zero_based=zero_based, comment="a, b")
    data = load(stream.getvalue())
    assert np.array_equal(data.values[:, :features], points)
    assert (data.class_names, data.classes.tolist()) == (("−1", "+1"), [1, 0, 1, 0])


def test_real_labels_are_a_regression():
    data = load("0.5 1:10 # first\n-2.5\t1:20\n")
    assert (data.task, data.values.tolist()) == ("regression", [[10, 0.5], [20, -2.5]])


def test_a_feature_that_never_appears_is_zero():
    assert load("+1 2:3\n-1 qid:4 2:5\n").values.tolist() == [[0, 3], [0, 5]]


def test_columns_are_chosen_among_many_features():
    text = "-1 01:1 02:1 03:5\n+1 01:3 03:4\n+1 01:1 02:3 10:6\n"
    assert load(text).values.tolist() == [[1, 1], [3, 0], [1, 3]]
    assert load(text, inputs=["x3", "x10"]).values.tolist() == [[5, 0], [4, 0], [0, 6]]


def test_several_labels_on_every_line_are_named():
    assert refusal("1,2 1:0.5 2:1\n2,3 1:1.5 2:2\n").startswith("Line 1 has several labels")


def test_whole_values_are_not_times_of_day():
    assert load("+1 2:30\n-1 2:45\n").values.tolist() == [[0, 30], [0, 45]]


def test_times_of_day_are_not_features():
    assert load("1 09:30 2.5\n2 10:45 3.5\n", inputs=[1]).values.tolist() == [[1, 2.5], [2, 3.5]]


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("1,2 1:1", "Line 3 has several labels, “1,2”"),
        ("1 999:1", "The table has more than 256 columns"),
        ("1 1:1 1:2", "Line 3 gives feature 1 twice"),
        ("1 1:1 2", "Line 3: “2” is not of the form"),
        ("1 1:x", "Line 3: “x” in column “x₁” is not a number"),
        ("1:1 2:2", "Line 3 does not begin with a label"),
    ],
)
def test_faults_name_their_line(line, expected):
    assert refusal(f"+1 1:1 2:2\n-1 1:3 2:4\n{line}\n").startswith(expected)
