"""Points and results as text for other programs."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

import numpy as np

from playground.files.errors import FileError
from playground.frames.solution import Solution
from playground.models.svm import MulticlassFit, SvmFit, SvrFit
from playground.scene.scene import Workspace
from playground.text import tr

_NUMBER = re.compile(r"[-+−]?\d+(\.\d+)?")
_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r", "＝", "＋", "－", "＠")


def _as_text(cell: object) -> object:
    """A spreadsheet must not take a name for a formula. An apostrophe keeps it text."""
    if not isinstance(cell, str):
        return cell
    if _NUMBER.fullmatch(cell):
        return cell.replace("−", "-")
    is_formula = cell.startswith(_FORMULA_STARTS) or cell.lstrip().startswith(_FORMULA_STARTS)
    return f"'{cell}" if is_formula else cell


def _csv(header: Sequence[str], columns: Iterable[Sequence[object] | np.ndarray]) -> bytes:
    text = io.StringIO()
    cells = (c.tolist() if isinstance(c, np.ndarray) else map(_as_text, c) for c in columns)
    writer = csv.writer(text)
    writer.writerow(map(_as_text, header))
    for row in zip(*cells, strict=True):
        writer.writerow(row)
    # Excel needs the mark to read UTF-8.
    return text.getvalue().encode("utf-8-sig")


def _class_column(workspace: Workspace, rows: np.ndarray | slice) -> list[str]:
    return [workspace.series[k] for k in workspace.points.classes[rows].tolist()]


def points_csv(workspace: Workspace) -> bytes:
    points = workspace.points
    header, columns = list(workspace.columns), [*points.values.T]
    if workspace.task == "svm":
        header.append("class")
        columns.append(_class_column(workspace, slice(None)))
    if points.held_out.any():
        header.append("held_out")
        columns.append(points.held_out.astype(int))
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


def weights_csv(workspace: Workspace, solution: Solution) -> bytes:
    weights = getattr(solution.fit, "weights", None) if solution.ok else None
    if weights is None:
        raise FileError(tr("This fit has no weights to export."))
    if isinstance(solution.fit, SvmFit):
        names = solution.fit.kernel.feature_names(2)
        return _csv(["feature", "w"], [[*names, "b"], np.append(weights, solution.fit.bias)])
    table = np.reshape(weights, (len(weights), -1))
    names = ("w",) if table.shape[1] == 1 else tuple(f"w ({name})" for name in workspace.series)
    return _csv(["j", *names], [np.arange(len(table)), *table.T])


def multipliers_csv(workspace: Workspace, solution: Solution) -> bytes:
    fit, rows = solution.fit, solution.rows
    if not (solution.ok and isinstance(fit, SvmFit | SvrFit | MulticlassFit)):
        raise FileError(tr("This fit has no multipliers to export."))
    header = ["point", workspace.columns[0], workspace.columns[1 + workspace.output]]
    columns = [rows + 1, *workspace.xy[rows].T]
    if isinstance(fit, SvrFit):
        return _csv([*header, "a - a_hat", "y"], [*columns, fit.coefficients, fit.values])
    header.append("class")
    columns.append(_class_column(workspace, rows))
    if isinstance(fit, SvmFit):
        results = [fit.labels.astype(int), fit.multipliers, fit.values, fit.slack]
        return _csv([*header, "t", "a", "y", "slack"], columns + results)
    names = [workspace.series[k] for k in solution.classes]
    for machine in fit.machines:
        other = "rest" if machine.negative is None else names[machine.negative]
        header.append(f"a ({names[machine.positive]} / {other})")
        columns.append(np.zeros(len(rows)))
        columns[-1][machine.rows] = machine.fit.multipliers
    return _csv(header, columns)
