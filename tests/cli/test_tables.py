import json

import pytest

from playground.cli import main
from playground.files import documents
from playground.scene.edits import first_scene

LINE = "x,t\n1,3\n2,5\n3,7\n4,9\n"
GRADES = "a,b,c\n" + "".join(f"{n}.5,{2 * n + 2},{1 + n % 3}\n" for n in range(9))
ROOMS = "area,rooms,price\n" + "".join(f"{50 + n},{2 + n // 3},{n * 2 + 101}\n" for n in range(9))
SEXES = "sex,a,b\n" + "".join(f"{'FM'[n % 2]},{n}.5,{2 * n + 2}\n" for n in range(9))
HARD = "--kernel linear --C inf"


@pytest.fixture
def fit(tmp_path, capsys):
    """The JSON, or else the refusal."""

    def fit(content, flags=""):
        path = tmp_path / "input"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        status = main(["fit", str(path), *flags.split()])
        out, err = capsys.readouterr()
        return err if status == 2 else json.loads(out)

    return fit


@pytest.mark.parametrize(
    ("content", "named", "flags"),
    [
        (LINE + "10,24\n", "--last-row", "--last-row 5"),
        ("2019,2020" + LINE[3:], "--header-row", "--header-row 1"),
        (LINE + "5,gone\n6,13\n", "--missing", "--missing gone"),
        ("x,t\n500,1.001\n1.000,2.001\n", "--decimal", "--decimal ,"),
        ('"draft\n' + LINE, "--header-row", "--header-row 2"),
        ("x,t\n7,7,7\n" + LINE[4:], "--first-row", "--first-row 3"),
        (GRADES, "--task", "--task regression"),
    ],
)
def test_a_refusal_names_the_flag_that_mends_it(fit, content, named, flags):
    assert named in fit(content)
    assert fit(content, f"{flags} --degree 1")["weights"] == pytest.approx([1, 2])


@pytest.mark.parametrize("content", [GRADES, ROOMS])
def test_few_values_make_no_svm_against_the_flags(fit, content):
    result = fit(content, "--degree 1")
    assert result["weights"] == pytest.approx([1, 2])
    assert result["notes"][0].startswith("Read as a regression from")


def test_few_values_are_classes_for_a_kernel(fit):
    assert fit(GRADES, "--kernel linear")["classes"] == ["1", "2", "3"]
    assert fit(ROOMS, "--kernel linear --targets rooms")["classes"] == ["2", "3", "4"]


def test_words_amid_a_table_are_not_classes_against_the_flags(fit):
    assert fit(SEXES)["classes"] == ["F", "M"]
    assert "--task" in fit(SEXES, "--degree 1")


@pytest.mark.parametrize("content", [LINE, ROOMS, "x,t\n0,1\n1,2\n2,4\n"])
def test_a_kernel_on_a_regression_table_points_to_svr(fit, content):
    assert "--method svr" in fit(content, "--kernel gaussian")
    assert fit(content, "--kernel gaussian --method svr")["status"] == "ok"


def test_a_sentinel_is_reported_and_can_be_kept(fit):
    result = fit(LINE + "5,-999\n", "--degree 1")
    assert (result["skipped_lines"], result["weights"]) == ([6], pytest.approx([1, 2]))
    assert "Taken as missing: -999." in result["notes"]
    assert fit(LINE + "5,-999\n", "--missing=")["points"] == 5
    assert fit(LINE + "5,-1\n", "--missing -1,-2")["points"] == 4


@pytest.mark.parametrize(
    ("content", "flags", "cause"),
    [
        (documents.encode(first_scene()), "--header-row 0", "this is a scene"),
        ("+1 1:1\n-1 1:2\n", "--first-row 2", "--first-row does not apply"),
        (LINE, "--first-row 0", "counted from 1"),
    ],
)
def test_flags_that_cannot_apply(fit, content, flags, cause):
    assert cause in fit(content, flags)


@pytest.mark.parametrize(
    ("name", "flags", "weights"),
    [
        ("comment-header-shifted.txt", "--inputs time --targets level --degree 1", [10, 2]),
        ("sentinel.txt", "--degree 1", [300, 2]),
        ("constant-bias-column.txt", "--degree 1", [3, 2]),
        ("rooms-price.csv", "--degree 1", [10000, 2000]),
        ("replicates.csv", "--task regression --degree 1", [0, 2]),
        ("y-before-x-preamble.dat", "--degree 1", [1, 2]),
        ("attribute-list.arff", HARD, [1, 1]),
        ("orange-three-row.tab", HARD, [1, 1]),
        ("three-features.libsvm", HARD, [1, 1]),
    ],
)
def test_public_tables(fit, public_data, name, flags, weights):
    result = fit((public_data / "tables" / name).read_bytes(), flags)
    assert result["weights"] == pytest.approx(weights, abs=1e-6)


def test_the_order_in_dates_is_asked_for(fit):
    text = "day,t\n01/01/2000,0\n07/02/2000,1\n"
    assert "--date-order" in fit(text)
    for order, days in (("mdy", 183), ("dmy", 37)):
        result = fit(text, f"--degree 1 --header-row 1 --date-order {order}")
        assert result["weights"][1] == pytest.approx(366 / days)


@pytest.mark.parametrize("name", ["dates.csv", "date-station.csv"])
def test_a_dated_series_rises_as_it_was_written(fit, public_data, name):
    result = fit((public_data / "tables" / name).read_bytes(), "--degree 1")
    assert result["weights"][1] == pytest.approx(1.5 * 366)
