import json
import math
import os
import subprocess
import sys

import numpy as np
import pytest
from PIL import Image
from sklearn.linear_model import Ridge
from sklearn.svm import SVC

import playground
from playground import system
from playground.cli import main
from playground.files import documents
from playground.scene import edits

X = np.linspace(0, 1, 12)
T = np.sin(6 * X)
CURVE = "x,t\n" + "".join(f"{x},{t}\n" for x, t in zip(X, T, strict=True))
THREE = "a,b,label\n1,1,no\n3,1,yes\n1,3,Yes\n"
XOR = "0,0,-1\n1,1,-1\n0,1,1\n1,0,1\n"


@pytest.fixture
def run(tmp_path, capsys):
    def run(content, flags="", command="fit"):
        path = tmp_path / "input"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        status = main([command, str(path), *flags.replace("OUT", str(tmp_path / "out")).split()])
        out, err = capsys.readouterr()
        return status, json.loads(out, parse_constant=pytest.fail) if out else err

    return run


def test_ridge_agrees_with_scikit_learn_and_states_its_settings(run):
    status, result = run(CURVE, "--basis polynomial --degree 5 --lambda 0.01")
    oracle = Ridge(0.01, fit_intercept=False).fit(np.vander(X, 6, increasing=True), T)
    assert (status, result["status"], result["points"]) == (0, "ok", 12)
    assert result["weights"] == pytest.approx(oracle.coef_)
    assert result["settings"].items() >= {"degree": 5, "lambda": 0.01, "q": 2}.items()


@pytest.mark.parametrize(
    ("flags", "key", "expected"),
    [
        (
            "--basis tanh --count 5 --width 0.3 --lambda 0.1 --q 1.5 --no-penalize-bias",
            "weights",
            lambda: playground.fit_regression(X, T, playground.TanhBasis(5, 0.3), 0.1, 1.5, False),
        ),
        (
            "--basis spline --count 5 --degree 2 --span -1 2 --alpha 2 --beta 25",
            "log_evidence",
            lambda: playground.fit_bayesian(X, T, playground.SplineBasis(5, 2, (-1, 2)), 2, 25),
        ),
        (
            "--sigma 0.2 --C 3 --epsilon 0.1",
            "coefficients",
            lambda: playground.fit_svr(X, T, playground.GaussianKernel(0.2), 3, 0.1),
        ),
        (
            "--method lms --eta 0.2 --steps 50 --order sorted",
            "weights",
            lambda: playground.run_lms(
                X, T, playground.PolynomialBasis(3), 0.2, 50, order="sorted"
            ),
        ),
    ],
)
def test_the_command_line_gives_pythons_numbers(run, flags, key, expected):
    assert run(CURVE, flags)[1][key] == pytest.approx(getattr(expected(), key))


def test_several_outputs_get_a_list_of_weights_each(run):
    table = "x,t1,t2\n" + "".join(f"{x},{2 * x + 1},{-x}\n" for x in X)
    weights = run(table, "--basis identity")[1]["weights"]
    assert np.array(weights) == pytest.approx(np.array([[1, 2], [0, -1]]), abs=1e-12)


def test_the_hard_margin(run):
    status, result = run(THREE, "--kernel linear --C inf")
    assert status == 0
    assert result["multipliers"] == pytest.approx([1, 0.5, 0.5])
    numbers = [result[key] for key in ("bias", "margin", "primal", "dual")]
    assert numbers == pytest.approx([-3, 1 / math.sqrt(2), 1, 1])
    assert (result["settings"]["C"], result["settings"]["hard_margin"]) == (None, True)
    assert result["predictions"] == ["no", "yes", "yes"]


@pytest.mark.parametrize(
    ("content", "flags", "why"),
    [
        (XOR, "--kernel linear --C inf", "not_separable"),
        ("a,b,class\n1,2,1\n3,4,1\n", "", "one_class"),
        (THREE, "--nu 0.9", "infeasible_nu"),
        (CURVE, "--eta 50", "diverged"),
    ],
)
def test_no_solution_exits_with_1_and_says_why(run, content, flags, why):
    status, result = run(content, flags)
    assert (status, result["status"]) == (1, why)
    assert result["message"]


@pytest.mark.parametrize(
    ("content", "flags", "cause"),
    [
        (THREE, "--C 0", "--C must be"),
        (THREE, "--C nan", "--C must be"),
        (THREE, "--kernel linear --sigma 1", "--sigma does not apply to --kernel linear"),
        (THREE, "--task svm --q 1", "--q does not apply"),
        (CURVE, "--C 1", "--method svr"),
        (THREE, "--method bayesian --task svm", "does not apply to the task svm"),
        (THREE, "--inputs a,zzz", "no column “zzz”"),
        (CURVE, "--degree 2.5", "whole number"),
        (CURVE, "--basis cubic", "invalid choice"),
        (CURVE, "--frobnicate", "unrecognized"),
        ("", "", "empty"),
        ("{", "", "damaged"),
    ],
)
def test_bad_input_exits_with_2_and_one_line(run, content, flags, cause):
    status, message = run(content, flags)
    assert (status, message.count("\n")) == (2, 1)
    assert cause in message


def test_standardising_is_the_default_only_where_it_matters(run):
    years = "year,t\n" + "".join(f"{2000 + n},{3 * n}\n" for n in range(9))
    assert run(years, "--degree 1")[1]["weights"] == pytest.approx([-6000, 3])
    assert run(years, "--degree 1 --standardize")[1]["weights"] == pytest.approx(
        [12, 3 * np.std(range(9))]
    )
    assert run(years, "--lambda 1")[1]["settings"]["shift"] == [2004]
    assert not run(years, "--lambda 1 --no-standardize")[1]["settings"]["standardize"]


def test_a_saved_scene_is_fitted_with_its_own_settings_unless_flags_change_them(run):
    scene = edits.first_scene()
    x, t = scene.regression.xy.T
    assert run(documents.encode(scene))[1]["weights"] == pytest.approx(np.polyfit(x, t, 3)[::-1])
    settings = run(documents.encode(scene), "--task svm --C 2")[1]["settings"]
    assert (settings["sigma"], settings["C"]) == (scene.svm.method.kernel.sigma, 2)


def test_iris_agrees_with_scikit_learn(run, public_data):
    content = (public_data / "iris.csv").read_text()
    result = run(content, "--inputs petal.length,4 --sigma 1 --C 1")[1]
    rows = np.array([line.split(",") for line in content.split()[1:]])
    inputs = rows[:, 2:4].astype(float)
    assert result["classes"] == ["setosa", "versicolor", "virginica"]
    assert (
        result["predictions"]
        == SVC(gamma=0.5, tol=1e-8).fit(inputs, rows[:, 4]).predict(inputs).tolist()
    )


def test_filip_keeps_ten_digits_by_default(run, public_data):
    weights = run((public_data / "nist-filip.csv").read_bytes(), "--degree 10")[1]["weights"]
    assert [weights[0], weights[10]] == pytest.approx(
        [-1467.4896142298, -4.02962525080404e-05], rel=1e-10
    )


def test_fit_imports_no_qt_and_no_test_oracle(tmp_path):
    (tmp_path / "t.csv").write_text(THREE)
    code = (
        "import sys; from playground.cli import main; main(['fit', sys.argv[1]]);"
        "sys.exit(any(name in sys.modules for name in ('PySide6', 'pyqtgraph', 'sklearn')))"
    )
    subprocess.run(
        [sys.executable, "-c", code, tmp_path / "t.csv"], check=True, capture_output=True
    )


@pytest.mark.parametrize("flags", ["", "--window", "--panel bases --only-panel --theme dark"])
def test_render_draws_at_the_given_size(qapp, run, tmp_path, flags):
    assert run(CURVE, f"--output OUT.png --size 1000x640 {flags}", "render") == (0, "")
    with Image.open(tmp_path / "out.png") as image:
        assert image.size == (1000, 640)
        colours = {colour for _, colour in image.convert("RGB").getcolors(10**6)}
    assert ((23, 25, 29) if "dark" in flags else (213, 94, 0)) in colours


def test_render_reports_no_solution_and_bad_requests(qapp, run, tmp_path):
    status, message = run(XOR, "--kernel linear --C inf --output OUT.svg", "render")
    assert (status, "No line" in message) == (1, True)
    assert "No line" in (tmp_path / "out.svg").read_text("utf-8")
    for flags in ("OUT.gif", "OUT.png --size 9x9", "OUT.png --panel nope", "OUT/deep/x.png"):
        assert run(CURVE, f"--output {flags}", "render")[0] == 2


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can lack these")
def test_a_missing_display_or_library_is_explained(monkeypatch, capsys):
    monkeypatch.setattr(os, "environ", {})
    assert (main([]), "no display" in capsys.readouterr().err) == (2, True)
    monkeypatch.setattr(os, "environ", {"DISPLAY": ":99"})
    monkeypatch.setitem(system._FOR_X11, "libabsent.so.1", "libabsent1")
    assert main([]) == 2
    assert "apt-get install libabsent1" in capsys.readouterr().err


@pytest.mark.parametrize(
    "flags", ["--method lms --basis gaussian --span -1e1 2100 --width 5", "--method svr --sigma 5"]
)
def test_lengths_along_one_input_stay_in_the_files_units(run, flags):
    status, result = run("year,t\n" + "".join(f"{2000 + n},{3 * n}\n" for n in range(9)), flags)
    assert (status, result["settings"]["standardize"]) == (0, False)


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs a full device")  # noqa: PTH110
def test_output_that_cannot_be_written_is_one_line_and_not_a_missing_solution():
    with open("/dev/full", "w") as full:  # noqa: PTH123
        command = [sys.executable, "-m", "playground", "lessons", "svm"]
        done = subprocess.run(command, stdout=full, stderr=subprocess.PIPE, text=True)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert "No space" in done.stderr
