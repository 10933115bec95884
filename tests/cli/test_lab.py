"""Classes, test sets and predictions on the command line, against scikit-learn and numpy."""

import csv
import json

import numpy as np
import pytest
from sklearn.metrics import confusion_matrix
from sklearn.svm import SVC

from playground.cli import main
from playground.files import documents
from playground.files.bundled import RESOURCES
from playground.files.opening import loaded, real_sample
from playground.scene import choices
from playground.scene.edits import first_scene
from playground.scene.split import Split
from tests.scenes import svm

PENGUINS, CO2, CARS = (RESOURCES / "data" / f"{n}.csv" for n in ("penguins", "mauna-loa", "cars"))
BILLS = "--inputs bill_length_mm,bill_depth_mm --targets species"


@pytest.fixture
def fit(tmp_path, capsys):
    """The JSON, or else the refusal."""

    def fit(file, flags="", places=None):
        words = flags.split()
        if isinstance(file, str):
            (tmp_path / "input").write_text(file, "utf-8")
            file = tmp_path / "input"
        if places:
            (tmp_path / "places").write_text(places)
            words += ["--predict", str(tmp_path / "places")]
        status = main(["fit", str(file), *words])
        out, err = capsys.readouterr()
        return err if status == 2 else json.loads(out)

    return fit


@pytest.mark.parametrize("classes", ["Chinstrap,Adelie", "Adelie,Chinstrap,Gentoo"])
def test_penguins_from_the_file_to_a_second_one(fit, classes):
    flags = f"{BILLS} --classes {classes} --test-share 0.3 --seed 4 --C 3 --sigma 0.8"
    result = fit(PENGUINS, flags, "bill_depth_mm,bill_length_mm\n18,38\n,50\n19,51\n")
    rows = csv.DictReader(PENGUINS.read_text().splitlines())
    rows = [r for r in rows if r["species"] in classes and r["bill_depth_mm"] not in ("", "NA")]
    x = np.array([[float(r["bill_length_mm"]), float(r["bill_depth_mm"])] for r in rows])
    t = np.array([r["species"] for r in rows])
    test = np.isin(np.arange(len(t)), result["test"]["rows"])
    assert all(abs(test[t == k].sum() - 0.3 * np.sum(t == k)) <= 0.5 for k in set(t))
    mean, deviation = x[~test].mean(axis=0), x[~test].std(axis=0)
    assert result["settings"]["shift"] == pytest.approx(mean)
    peer = SVC(C=3, gamma=0.5 / 0.8**2, tol=1e-9).fit((x[~test] - mean) / deviation, t[~test])
    said = peer.predict((x[test] - mean) / deviation)
    assert result["test"]["confusion"] == confusion_matrix(t[test], said).tolist()
    assert result["test"]["error"] == pytest.approx(np.mean(said != t[test]))
    assert (result["points"], result["classes"]) == (np.sum(~test), sorted(set(t)))
    assert result["predicted"] == ["Adelie", None, "Chinstrap"]


def test_the_window_a_table_and_a_scene_give_the_same_fit(fit):
    workspace, flags = (
        loaded(svm(), real_sample("penguins")),
        "--classes adelie,gentoo --test-share .3",
    )
    chosen = choices.hold_out(choices.choose_classes(workspace, ["Adelie", "Gentoo"]), Split(30))
    scenes = [
        documents.encode(first_scene().showing(each)).decode() for each in (workspace, chosen)
    ]
    results = [fit(PENGUINS, flags), fit(scenes[0], flags), fit(scenes[1])]
    for name in ("settings", "multipliers", "test"):
        assert results[0][name] == results[1][name] == results[2][name]
    sigma = workspace.method.kernel.sigma
    assert fit(scenes[0], f"{flags} --sigma {sigma}")["settings"]["sigma"] == sigma


def test_the_yearly_cycle_and_its_forecast(fit):
    terms = "--basis custom --terms x;x^2;sin(2*pi*x);cos(2*pi*x)"
    result = fit(CO2, terms, "month\n2025-01\n")
    months, t = np.loadtxt(CO2, str, delimiter=",", skiprows=1).T
    days = months.astype("datetime64[M]").astype("datetime64[D]")
    years = days.astype("datetime64[Y]")
    length = (years + 1).astype("datetime64[D]") - years
    x = np.append(years.astype(int) - 30 + (days - years) / length, 25)
    design = np.c_[x**0, x, x**2, np.sin(2 * np.pi * x), np.cos(2 * np.pi * x)]
    weights, (squares,), *_ = np.linalg.lstsq(design[:-1], t.astype(float))
    assert result["predicted"] == pytest.approx([design[-1] @ weights], rel=1e-9)
    assert result["predicted_sd"] == pytest.approx([np.sqrt(squares / len(t))])
    assert (result["predicted_sd_kind"], result["places"]) == ("noise", {"month": ["2025-01"]})
    assert result["settings"]["dates"] == ["month"]


def test_only_a_predictive_deviation_grows_away_from_the_data(fit):
    result = fit(CARS, "--method bayesian --degree 1 --no-standardize", "15\n60\n")
    phi, settings = np.array([[1, 15], [1, 60]]), result["settings"]
    variance = 1 / settings["beta"] + np.diag(phi @ np.array(result["covariance"]) @ phi.T)
    assert result["predicted_sd"] == pytest.approx(np.sqrt(variance))
    assert result["predicted_sd_kind"] == "predictive"
    assert "predicted_sd" not in fit(CARS, "--method svr", "15\n")
    assert "predicted_sd" not in fit("x,t\n0,1\n1,3\n", "--degree 1", "15\n")


@pytest.mark.parametrize("flags", ["", "--standardize", "--method lms --steps 50 --no-standardize"])
def test_the_held_out_error_and_predictions_are_the_reported_curves(fit, flags):
    result = fit(CARS, f"--degree 1 --test-share 20% {flags}", "speed\n21\n")
    w0, w1 = result.get("unscaled_weights", result["weights"])
    x, t = np.loadtxt(CARS, delimiter=",", skiprows=1)[result["test"]["rows"]].T
    assert (len(x), result["points"]) == (10, 40)
    assert result["test"]["rms"] == pytest.approx(np.sqrt(np.mean((w0 + w1 * x - t) ** 2)))
    assert result["predicted"] == pytest.approx([w0 + 21 * w1])


def test_a_place_where_a_typed_term_has_no_value_keeps_its_row(fit):
    result = fit(CARS, "--basis custom --terms log(x)", "speed\n-1\n1\n0\n")
    assert result["predicted"] == [None, pytest.approx(result["weights"][0]), None]


def test_each_output_has_its_list(fit):
    result = fit("x,t1,t2\n0,0,1\n1,2,0\n2,4,-1\n", "--degree 1", "x\n3\n4\n5\n")
    assert np.array(result["predicted"]) == pytest.approx(np.array([[6, 8, 10], [-2, -3, -4]]))


def test_without_a_fit_nothing_is_predicted_or_tested(fit):
    xor = "a,b,class,held_out\n0,0,u,0\n1,1,u,0\n0,1,v,0\n1,0,v,0\n2,2,u,1\n"
    result = fit(xor, "--kernel linear --C inf", "1,1")
    assert (result["predicted"], result["test"]["error"]) == (None, None)


def test_held_out_rows_change_no_setting(fit):
    flags = "--basis gaussian --lambda 0.1 --standardize --test-share 0.3"
    plain, lines = fit(CARS, flags), CARS.read_text().splitlines()
    for row in plain["test"]["rows"]:
        lines[1 + row] = f"{1000 + row},-5000"
    wild = fit("\n".join(lines), flags)
    assert (wild["settings"], wild["weights"]) == (plain["settings"], plain["weights"])
    assert wild["test"]["rms"] > 1000


@pytest.mark.parametrize(("labels", "pair"), [("0123456789", "3,8.0"), ("abcdefghij", "D,i")])
def test_two_of_more_than_six_classes(fit, labels, pair):
    text = "a,b,c\n" + "".join(f"{n}.5,{n * n},{labels[n % 10]}\n" for n in range(30))
    result = fit(text, f"--classes {pair}")
    assert (result["points"], result["classes"]) == (6, [labels[3], labels[8]])
    assert result["skipped_lines"] == []


@pytest.mark.parametrize(
    ("file", "flags", "said"),
    [
        (PENGUINS, "--classes Adelie", "two to six"),
        (PENGUINS, "--classes Adelie,adelie", "two to six"),
        (PENGUINS, f"{BILLS} --classes Adelie,Emperor", "are Adelie, Chinstrap, Gentoo"),
        (CARS, "--classes 4,7 --task regression", "does not apply"),
        (CARS, "--test-share 30", "such as 0.3"),
        (CARS, "--test-share nan", "such as 0.3"),
        (CARS, "--test-share 0.001", "too few rows"),
        (CARS, "--seed 1", "Give both"),
        (CARS, "--test-share 0.3 --seed -1", "whole number"),
        (CARS, f"--predict {CO2}", "--predict: The places to predict at need a column “speed”"),
        ("a,b,class\n1,2,u\n2,,v\n3,4,w\n", "--classes u,v", "No row of class “v”"),
    ],
    ids=lambda value: str(value)[-25:],
)
def test_refusals(fit, file, flags, said):
    assert said in fit(file, flags)
