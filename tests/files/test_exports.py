import csv
import io
import math

import numpy as np
import pytest
from sklearn.datasets import load_svmlight_file

from playground import GaussianBasis, LinearKernel, PolynomialKernel
from playground.files import exports
from playground.files.errors import FileError
from playground.files.script import python_script
from playground.files.tables import choose_columns, extract, parse_table
from playground.methods import Bayesian, CSvm, LeastSquares, NuSvm, SupportVectorRegression
from playground.scene import edits
from playground.solutions import solve
from tests.scenes import regression, sampled, svm

SEVERAL = sampled(svm(), "several", count=21)


def rows_of(data):
    return list(csv.reader(io.StringIO(data.decode("utf-8-sig"))))


def test_names_that_look_like_formulas_stay_text_and_come_back():
    workspace = svm(
        [(0, -1), (1, 2), (3, 4)], [0, 1, 0], columns=("＠a", "-b"), class_names=("+x", "=1;=1")
    )
    workspace = edits.toggle_held_out(workspace, np.array([2]))
    data = exports.points_csv(workspace)
    assert rows_of(data)[:3] == [
        ["'＠a", "'-b", "class", "held_out"],
        ["0.0", "-1.0", "'+x", "0"],
        ["1.0", "2.0", "'=1;'=1", "0"],
    ]
    table = parse_table(data)
    back = extract(table, choose_columns(table))
    assert (back.names, back.class_names) == (workspace.columns, workspace.class_names)
    assert back.held_out.tolist() == [False, False, True]


@pytest.mark.parametrize(
    ("workspace", "labels"),
    [
        (svm(), 2 * svm().points.classes - 1),
        (SEVERAL, SEVERAL.points.classes + 1),
        (regression(), regression().xy[:, 1]),
    ],
)
def test_libsvm_text_is_read_by_scikit_learn(workspace, labels):
    inputs, targets = load_svmlight_file(io.BytesIO(exports.points_libsvm(workspace)))
    assert np.array_equal(inputs.toarray(), workspace.xy[:, : workspace.inputs])
    assert np.array_equal(targets, labels)


def test_a_linear_machines_weights_and_multipliers():
    workspace = svm([(1, 1), (3, 1), (1, 3)], [-1, 1, 1], method=CSvm(LinearKernel(), math.inf))
    solution = solve(workspace.problem)
    weights = rows_of(exports.weights_csv(workspace, solution))[1:]
    assert {name: float(w) for name, w, _ in weights} == pytest.approx({"x₁": 1, "x₂": 1, "b": -3})
    header, *rows = rows_of(exports.multipliers_csv(workspace, solution))
    assert [float(row[header.index("a")]) for row in rows] == pytest.approx([1, 0.5, 0.5])


def test_each_machine_has_a_column_of_multipliers():
    solution = solve(SEVERAL.problem)
    header, *rows = rows_of(exports.multipliers_csv(SEVERAL, solution))
    assert len(header) == 4 + 3
    supported = [n for n, row in enumerate(rows) if any(map(float, row[4:]))]
    assert supported == solution.fit.support.tolist()


def test_there_is_nothing_to_export_without_a_fit():
    empty = regression([], [])
    with pytest.raises(FileError, match="no weights"):
        exports.weights_csv(empty, solve(empty.problem))


@pytest.mark.parametrize(
    ("workspace", "result"),
    [
        (
            edits.standardize(regression(method=LeastSquares(GaussianBasis(6), 0.1, 1)), True),
            "weights",
        ),
        (sampled(regression(), "sine", outputs=2), "weights"),
        (edits.toggle_held_out(regression(method=Bayesian()), np.array([1])), "log_evidence"),
        (regression(method=SupportVectorRegression()), "coefficients"),
        (
            edits.standardize(svm(method=CSvm(PolynomialKernel(3, 1), math.inf)), True),
            "multipliers",
        ),
        (svm(method=NuSvm()), "multipliers"),
        (SEVERAL.but(method=NuSvm(strategy="one_vs_rest")), "predictions"),
        (svm([], []), "multipliers"),
    ],
)
def test_the_python_script_reproduces_the_fit(workspace, result, capsys):
    solution, names = solve(workspace.problem), {}
    exec(python_script(solution), names)
    assert getattr(names["fit"], result) == pytest.approx(getattr(solution.fit, result))
    assert capsys.readouterr().out.startswith(solution.fit.status)
