"""Typed terms through the command line, files and exports."""

import numpy as np
import pytest

from playground import CustomBasis
from playground.cli import main
from playground.files import documents, exports
from playground.files.errors import FileError
from playground.files.script import python_script
from playground.methods import Bayesian, LeastSquares
from playground.scene import edits
from playground.solutions import solve
from tests.methods.formulas import predicted, rows_of
from tests.scenes import regression, sampled

YEARS = np.linspace(1975, 2020, 98)
PPM = 5 + 0.1 * YEARS + 3 * np.sin(2 * np.pi * YEARS)
TABLE = exports.points_csv(regression(YEARS, PPM))


@pytest.mark.parametrize(
    "flags", [[], ["--basis", "custom"], ["--lambda", "1e-20"], ["--method", "bayesian"]]
)
def test_the_weights_are_those_of_the_files_units(fit_command, flags):
    noise = ["--alpha", "1e-9", "--beta", "1e6"] * ("bayesian" in flags)
    result = fit_command(TABLE, "--terms", "x; sin(2*pi*x)", *flags, *noise)
    assert result["weights"] == pytest.approx([5, 0.1, 3])
    settings = result["settings"]
    assert (settings["basis"], settings["terms"]) == ("custom", "x; sin(2*pi*x)")
    assert not settings["standardize"]


@pytest.mark.parametrize(
    ("terms", "message"),
    [
        ("x; 9^9^9", "“9^9^9”: A number"),
        ("log(2000 - x)", "“log(2000 - x)” is undefined at x = 2000."),
    ],
)
def test_wrong_terms_are_bad_input(tmp_path, capsys, terms, message):
    (tmp_path / "a.csv").write_bytes(TABLE)
    assert main(["fit", str(tmp_path / "a.csv"), "--terms", terms]) == 2
    assert message in capsys.readouterr().err


def test_the_yearly_cycle_of_mauna_loa(fit_command, public_data):
    table = (public_data / "mauna-loa.csv").read_bytes()
    months, ppm = np.loadtxt(table.decode().splitlines()[1:], str, delimiter=",").T
    days, years = months.astype("datetime64[D]"), months.astype("datetime64[Y]")
    part = (days - years) / ((years + 1).astype("datetime64[D]") - years)
    x, angle = years.astype(int) + part, 2 * np.pi * part
    design = np.column_stack([x**0, x, x**2, np.sin(angle), np.cos(angle)])
    for terms, size, rms in [("x; x^2", 3, 2.29), ("x; x^2; sin(2*pi*x); cos(2*pi*x)", 5, 1.00)]:
        (squares,) = np.linalg.lstsq(design[:, :size], ppm.astype(float))[1]
        result = fit_command(table, "--basis", "custom", "--terms", terms)
        assert result["rms"] == pytest.approx(np.sqrt(squares / len(ppm)))
        assert (result["rms"], result["rank"]) == (pytest.approx(rms, abs=0.01), size)


@pytest.mark.parametrize("kind", [LeastSquares, Bayesian])
def test_exports_hold_the_terms_as_arithmetic(kind):
    workspace = regression(method=kind(CustomBasis("+X², sin 2πx\n−x # 1")))
    solution, names = solve(workspace.problem), {}
    exec(python_script(solution), names)
    assert names["fit"].values == pytest.approx(solution.fit.values)
    data = exports.weights_csv(workspace, solution)
    assert [row["phi"] for row in rows_of(data)] == ["1", "x^2", "sin(2*pi*x)", "'-x"]
    as_shown = data.replace(b"'", b"")
    assert predicted(as_shown, workspace.xy[:, 0]) == pytest.approx(solution.fit.values)


@pytest.mark.parametrize("typed", [b"sin(7x)", b"cos(5x)"])
@pytest.mark.parametrize("other", [b"__import__('os').getcwd()", b"9^9^9", b"sqrt(-1)"])
def test_a_file_keeps_its_expressions_and_is_refused_for_anything_else(typed, other):
    workspace = sampled(regression(), "custom", curve="cos(5x)")
    scene = edits.first_scene().showing(workspace.but(method=Bayesian(CustomBasis("sin(7x)"))))
    data = documents.encode(scene)
    assert documents.decode(data) == scene
    with pytest.raises(FileError, match="damaged: “"):
        documents.decode(data.replace(typed, other))
