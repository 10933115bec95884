"""A short Python script that reproduces a fit."""

import textwrap
from typing import Any

import numpy as np
from msgspec.structs import asdict

from playground.frames.solution import Solution
from playground.models.regression import BayesianFit, RegressionFit
from playground.models.svm import MulticlassFit, SvmFit, SvrFit
from playground.scene.view import UNSCALED

# The function behind each kind of fit, and the results to print.
_CALLS = {
    RegressionFit: ("fit_regression", "fit.weights"),
    BayesianFit: ("fit_bayesian", "fit.weights, fit.log_evidence"),
    SvrFit: ("fit_svr", "fit.coefficients, fit.bias"),
    SvmFit: ("fit_svm", "fit.multipliers, fit.bias, fit.margin"),
    MulticlassFit: ("fit_multiclass", "fit.predictions"),
}


def _array(name: str, values: np.ndarray) -> str:
    if not len(values):
        return f"{name} = np.empty({values.shape})"
    numbers = textwrap.fill(repr(values.tolist())[1:-1], 96, break_on_hyphens=False)
    return f"{name} = np.array([\n{textwrap.indent(numbers, '    ')}\n])"


def _argument(value: Any) -> str:
    return "np.inf" if value == np.inf else repr(value)


def python_script(solution: Solution) -> str:
    """It holds numbers and our own names only, never any text from a user's file."""
    fit, problem = solution.fit, solution.problem
    function, results = _CALLS[type(fit)]
    arguments = asdict(problem.method)
    if hasattr(fit, "basis"):
        arguments["basis"] = fit.basis
    values = problem.points.values[solution.rows]
    if isinstance(fit, SvmFit):
        del arguments["strategy"]
        function = "fit_nu_svm" if "nu" in arguments else function
        x, t = values, fit.labels.astype(int)
    elif isinstance(fit, MulticlassFit):
        x, t = values, problem.points.classes[solution.rows]
    else:
        x, t = values[:, 0], values[:, 1:][:, solution.outputs]
        t = t[:, 0] if t.shape[1] == 1 else t
    family = type(arguments.get("basis") or arguments["kernel"]).__name__
    lines = ["import numpy as np", f"from playground import {family}, {function}", ""]
    lines += [_array("x", x), _array("t", t)]
    if problem.scaling != UNSCALED:
        shift, scale = (p if x.ndim == 2 else p[0] for p in asdict(problem.scaling).values())
        lines.append(f"x = (x - {shift!r}) / {scale!r}  # standardised")
    listed = "".join(f"    {name}={_argument(value)},\n" for name, value in arguments.items())
    lines += [
        "",
        f"fit = {function}(\n    x,\n    t,\n{listed})",
        f"print(fit.status, {results})",
        "",
    ]
    return "\n".join(lines)
