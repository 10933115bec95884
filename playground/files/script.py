"""A short Python script that reproduces a fit."""

import textwrap
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Any

import numpy as np
from msgspec.structs import astuple

import playground
from playground.models.multiclass import MulticlassFit, combine_classifiers
from playground.models.parameters import Settings
from playground.models.svm import fit_multiclass
from playground.solutions import ClassSolution, Solution


def _imports(*things: Any) -> list[str]:
    names = defaultdict(list)
    for thing in things:
        is_public = thing.__name__ in playground.__all__
        names["playground" if is_public else thing.__module__].append(thing.__name__)
    return [f"from {module} import {', '.join(sorted(own))}" for module, own in names.items()]


def _kinds(values: Iterable[Any]) -> Iterator[Any]:
    for value in values:
        if isinstance(value, Settings):
            yield from (type(value), *_kinds(astuple(value)))


def _array(name: str, values: np.ndarray) -> str:
    if not len(values):
        return f"{name} = np.empty({values.shape})"
    numbers = textwrap.fill(repr(values.tolist())[1:-1], 96, break_on_hyphens=False)
    return f"{name} = np.array([\n{textwrap.indent(numbers, '    ')}\n])"


def _argument(value: Any) -> str:
    return "np.inf" if value == np.inf else repr(value)


def python_script(solution: Solution) -> str:
    """It holds numbers and our own names only, never any text from a user's file."""
    method, scaling = solution.settings, solution.problem.scaling
    function, arguments = type(method).function, method.arguments()
    used = [function, *_kinds(arguments.values())]
    listed = "".join(f"    {name}={_argument(value)},\n" for name, value in arguments.items())
    call = f"{function.__name__}(\n    x,\n    t,\n{listed})"
    x, t = solution.problem.points.values[solution.rows, : method.inputs], solution.targets
    printed = method.reported[:3]
    if isinstance(solution.fit, MulticlassFit):
        strategy = solution.fit.strategy
        if "class_weight" in arguments:  # the weights come from all the classes, not from a pair
            used[0] = fit_multiclass
            call = f"fit_multiclass(\n    x,\n    t,\n{listed}    strategy={strategy!r},\n)"
        else:
            used.append(combine_classifiers)
            call = f"combine_classifiers(x, t, lambda x, t, start: {call}, {strategy!r})"
        t, printed = t.astype(int), ("predictions",)
    elif isinstance(solution, ClassSolution):
        t = solution.labels.astype(int)
    else:
        x, t = x[:, 0], t[:, 0] if t.shape[1] == 1 else t
    lines = ["import numpy as np", *_imports(*used), "", _array("x", x), _array("t", t)]
    if scaling.standardizes:
        shift, scale = (pair if x.ndim == 2 else pair[0] for pair in scaling.pairs)
        lines.append(f"x = (x - {shift!r}) / {scale!r}  # standardised")
    results = ", ".join(f"fit.{name}" for name in ("status", *printed))
    return "\n".join([*lines, "", f"fit = {call}", f"print({results})", ""])
