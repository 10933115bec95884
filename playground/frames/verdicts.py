"""Why there is no fit, and what to do about it."""

import math
from typing import Any

import numpy as np

from playground.frames.figures import Action, Notice
from playground.frames.solution import Solution
from playground.models.status import Status
from playground.models.svm import GaussianKernel, LinearKernel
from playground.scene import edits
from playground.scene.methods import CSvm, NuSvm, SvmMethod
from playground.scene.tuning import Path
from playground.text import number, tr

_SOFT_C = 10.0


def setting(name: str, label: str, path: Path, value: Any) -> Action:
    """A button that sets one parameter of the method, or switches it to a kind."""
    return Action(name, label, lambda space: edits.set_value(space, ("method", *path), value))


def verdict(solution: Solution) -> Notice | None:
    status, method = solution.fit.status, solution.problem.method
    match status:
        case Status.OK:
            return None
        case Status.EMPTY if len(solution.problem.points):
            return Notice(status, tr("Every point is held out, so there is nothing to fit."))
        case Status.EMPTY:
            return Notice(status, tr("Click anywhere to add a point."), is_problem=False)
        case Status.ONE_CLASS:
            text = tr("Now add a point of another class: right-click, or choose the class above.")
            return Notice(status, text, is_problem=False)
        case Status.NOT_SEPARABLE:
            return Notice(status, _why_not_separable(solution), _remedies(solution))
        case Status.INFEASIBLE_NU:
            return _infeasible_nu(solution)
        case Status.ZERO_MARGIN if isinstance(method, NuSvm):
            text = tr(
                "ν is too small for this overlap: the margin has no width, or too little for "
                "64-bit numbers to resolve."
            )
            larger = min(_largest_nu(solution), round(method.nu + 0.15, 2))
            return Notice(status, text, [setting("raise_nu", tr("Raise ν"), ("nu",), larger)])
        case Status.BEYOND_PRECISION if isinstance(method, CSvm) and math.isinf(method.C):
            text = tr("If there is a margin, it is too thin for 64-bit numbers to resolve.")
        case Status.BEYOND_PRECISION:
            text = tr("The exact fit needs more digits than 64-bit numbers have.")
        case _:
            text = tr("The solver could not certify a fit for these settings.")
    return Notice(status, text, _remedies(solution))


def _why_not_separable(solution: Solution) -> str:
    rows = solution.rows[solution.fit.witnesses]
    places = solution.inputs[rows]
    if len(rows) == 2 and np.array_equal(*places):
        first, second = sorted(rows + 1)
        text = tr("Points {a} and {b} share a place but not a class.", a=first, b=second)
    elif isinstance(getattr(solution.problem.method, "kernel", None), LinearKernel):
        text = tr("No line separates these points.")
    else:
        text = tr("No boundary of this kernel separates these points.")
    return text


def _remedies(solution: Solution) -> list[Action]:
    method, remedies = solution.problem.method, []
    if isinstance(method, CSvm) and method.C > _SOFT_C:
        label = tr("Use a soft margin") if math.isinf(method.C) else tr("Lower C")
        remedies.append(setting("soft_margin", label, ("C",), _SOFT_C))
    inputs = solution.inputs.reshape(len(solution.inputs), -1)
    if solution.fit.status != Status.NOT_SEPARABLE and np.abs(inputs).max(initial=0) > 20:
        standardize = lambda space: edits.standardize(space, True)  # noqa: E731
        remedies.append(Action("standardize", tr("Standardise the inputs"), standardize))
    if not remedies and isinstance(method, SvmMethod) and method.kernel.kind() == "polynomial":
        label = tr("Use the Gaussian kernel")
        remedies.append(setting("gaussian", label, ("kernel",), GaussianKernel))
    return remedies


def _largest_nu(solution: Solution) -> float:
    """Twice the smaller side's share, in the most lopsided machine, rounded down."""
    sizes = np.bincount(solution.problem.points.classes[solution.rows])[solution.classes]
    in_pairs = getattr(solution.problem.method, "strategy", "") == "one_vs_one"
    total = sizes.min() + sizes.max() if in_pairs else sizes.sum()
    limit = 2 * int(sizes.min()) / int(total)
    step = 10.0 ** (math.floor(math.log10(limit)) - 1)
    return float(f"{math.floor(limit / step) * step:.2g}")


def _infeasible_nu(solution: Solution) -> Notice:
    largest = _largest_nu(solution)
    text = tr(
        "Each class must carry half of ν, so ν cannot exceed twice the smaller class's share of "
        "the points, about {limit} here.",
        limit=number(largest),
    )
    lower = setting("lower_nu", tr("Lower ν"), ("nu",), largest)
    return Notice(Status.INFEASIBLE_NU, text, [lower])
