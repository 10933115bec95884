"""Points and results as text for other programs."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from itertools import zip_longest
from typing import Any

import numpy as np

from playground.dates import date_texts, decimal_years, moments_of
from playground.files.errors import FileError
from playground.graphics.coordinates import UNSCALED, Scaling
from playground.methods.base.features import Feature, in_data_units
from playground.models.arrays import Floats
from playground.models.multiclass import MulticlassFit
from playground.scene.places import input_names, place_inputs
from playground.scene.scene import Workspace
from playground.solutions import ClassSolution, CurveSolution, Solution
from playground.solutions.predictions import predict
from playground.text import tr

_NUMBER = re.compile(r"[-+−]?\d+(\.\d+)?")
# Where the decimal sign is a comma, a semicolon begins a new cell.
_FORMULA_START = re.compile(r'^(?=[\t\r])|(?:^|;)(?=[\s"]*[-=+@＝＋－＠])')


def without_formula(text: str) -> str:
    """A spreadsheet must not take a name for a formula. An apostrophe keeps it text."""
    return _FORMULA_START.sub(r"\g<0>'", text)


def _as_text(cell: object) -> object:
    if not isinstance(cell, str):
        return cell
    return cell.replace("−", "-") if _NUMBER.fullmatch(cell) else without_formula(cell)


def _csv(header: Sequence[str], columns: Iterable[Sequence[object] | np.ndarray]) -> bytes:
    text = io.StringIO()
    cells = (c.tolist() if isinstance(c, np.ndarray) else map(_as_text, c) for c in columns)
    writer = csv.writer(text)
    writer.writerow(map(_as_text, header))
    for row in zip_longest(*cells):
        writer.writerow(row)
    # Excel needs the mark to read UTF-8.
    return text.getvalue().encode("utf-8-sig")


def _class_column(workspace: Workspace, rows: np.ndarray | slice) -> list[str]:
    return [workspace.series[k] for k in workspace.points.classes[rows].tolist()]


def _coordinates(values: Floats, is_date: bool) -> Sequence[object] | Floats:
    """Dates as text, if that says them exactly; a gap as an empty cell."""
    if is_date and np.array_equal(decimal_years(moments_of(values)), values, equal_nan=True):
        # A spreadsheet would not take a bare month for a date.
        return [
            f"{text}-01" if len(text) == len("2000-01") else text for text in date_texts(values)
        ]
    gaps = np.isnan(values)
    return np.where(gaps, np.array(None), values) if gaps.any() else values


def predictions_csv(workspace: Workspace, solution: Solution) -> bytes:
    """A row for each place, in their order, with empty results where it cannot be predicted."""
    if not solution.ok:
        raise FileError(tr("There is no fit to predict with."))
    predictions, header = predict(solution, place_inputs(workspace)), [*input_names(workspace)]
    columns = [_coordinates(x, workspace.is_date(n)) for n, x in enumerate(predictions.inputs.T)]
    if isinstance(solution, CurveSolution):
        for k, y in zip(solution.outputs, predictions.values.T, strict=True):
            header.append(f"predicted {workspace.series[k]}")
            is_date = workspace.is_date(1 + k)
            columns.append(date_texts(y) if is_date else _coordinates(y, False))
    elif predictions.classes is not None:
        names = [*workspace.series, ""]
        header += ["predicted class", *["y"] * predictions.values.shape[1]]
        columns.append([names[k] for k in predictions.classes.tolist()])
        columns += [_coordinates(y, False) for y in predictions.values.T]
    if predictions.deviations is not None:
        header.append(f"{predictions.spread} sd")
        columns.append(_coordinates(predictions.deviations, False))
    if predictions.probabilities is not None and isinstance(solution, ClassSolution):
        header.append(f"probability of {workspace.series[solution.classes[-1]]}")
        columns.append(_coordinates(predictions.probabilities, False))
    return _csv(header, columns)


def points_csv(workspace: Workspace) -> bytes:
    points = workspace.points
    header = list(workspace.columns)
    columns = [
        _coordinates(values, workspace.is_date(n)) for n, values in enumerate(points.values.T)
    ]
    if workspace.task == "svm":
        header.append("class")
        columns.append(_class_column(workspace, slice(None)))
    if points.held_out.any():
        header.append("held_out")
        columns.append(points.held_out.astype(int).tolist())
    return _csv(header, columns)


def points_libsvm(workspace: Workspace) -> bytes:
    """Two classes are −1 and +1; more are numbered from 1. Regression gives the chosen output."""
    points = workspace.points
    if workspace.task == "regression":
        lines = (f"{t!r} 1:{x!r}\n" for x, t in workspace.xy.tolist())
    else:
        labels = ("-1", "+1") if len(workspace.series) == 2 else "123456"
        rows = zip(points.classes.tolist(), points.values.tolist(), strict=True)
        lines = (f"{labels[k]} 1:{a!r} 2:{b!r}\n" for k, (a, b) in rows)
    return "".join(lines).encode()


def _weight_columns(
    features: Sequence[Feature], values: Floats, scaling: Scaling, workspace: Workspace, prefix: str
) -> dict[str, Sequence[object]]:
    """y(x) is the sum of w times phi."""
    names = ["w"] if values.shape[1] == 1 else [f"w ({name})" for name in workspace.series]
    # Two outputs may have one name.
    names = [f"{name} {k + 1}" if names.count(name) > 1 else name for k, name in enumerate(names)]
    formulas = [feature.written(scaling, workspace.inputs) for feature in features]
    columns = zip([*names, "phi"], [*values.T.tolist(), formulas], strict=True)
    return {prefix + name: column for name, column in columns}


def weights_csv(workspace: Workspace, solution: Solution) -> bytes:
    method, scaling = solution.settings, solution.problem.scaling
    if not (solution.ok and method.weight_count) or isinstance(solution.fit, MulticlassFit):
        raise FileError(tr("This fit has no weights to export."))
    features, values = method.features(), method.weights(solution.fit)
    names = [scaling.renamed(feature.name) for feature in features]
    columns: dict[str, Sequence[object]] = {
        "j" if workspace.task == "regression" else "feature": names
    }
    columns |= _weight_columns(features, values, scaling, workspace, "")
    if expanded := in_data_units(features, values, scaling):
        columns |= _weight_columns(*expanded, UNSCALED, workspace, "unscaled ")
    return _csv(list(columns), columns.values())


def multipliers_csv(workspace: Workspace, solution: Solution) -> bytes:
    fit, rows, own = solution.fit, solution.rows, solution.problem.method.multiplier_columns
    if not (solution.ok and own):
        raise FileError(tr("This fit has no multipliers to export."))
    header = ["point", workspace.columns[0], workspace.columns[1 + workspace.output]]
    dated = workspace.is_date(0), workspace.is_date(1 + workspace.output)
    columns: list[Any] = [rows + 1, *map(_coordinates, workspace.xy[rows].T, dated)]
    if isinstance(solution, ClassSolution):
        header.append("class")
        columns.append(_class_column(workspace, rows))
        if isinstance(fit, MulticlassFit):
            names = [workspace.series[k] for k in solution.classes]
            name, attribute = next(iter(own.items()))
            for machine in fit.machines:
                other = "rest" if machine.negative is None else names[machine.negative]
                header.append(f"{name} ({names[machine.positive]} / {other})")
                columns.append(np.zeros(len(rows)))
                columns[-1][machine.rows] = getattr(machine.fit, attribute)
            return _csv(header, columns)
        header.append("t")
        columns.append(solution.labels.astype(int))
    return _csv([*header, *own], [*columns, *(getattr(fit, name) for name in own.values())])
