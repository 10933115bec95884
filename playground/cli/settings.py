"""Flags made from the declared parameters, and the scene that they describe."""

import argparse
from collections.abc import Iterator
from typing import Any, NamedTuple

from playground.cli.columns import add_column_flags, chosen_dataset, refuse_column_flags
from playground.files.opening import read_file, with_dataset
from playground.files.report import flag
from playground.files.tables import Table
from playground.methods import (
    METHODS,
    TASKS,
    BasisMethod,
    LeastSquares,
    RegressionMethod,
    Task,
    method_choice,
)
from playground.models import regression
from playground.models.parameters import (
    Choice,
    Interval,
    Number,
    Parameter,
    Settings,
    Switch,
    Text,
    Variant,
    declared,
)
from playground.scene import edits
from playground.scene.hand_in import HandIn
from playground.scene.scene import Scene, Workspace
from playground.scene.tuning import Path

_LMS: dict[str, tuple[Parameter, Any]] = {
    "eta": (regression.ETA_PARAMETER, None),
    "steps": (regression.STEPS_PARAMETER, 1000),
    "order": (regression.ORDER_PARAMETER, "given"),
}


class Loaded(NamedTuple):
    scene: Scene
    # Left out for a missing value.
    skipped_lines: tuple[int, ...]
    # Remarks on how the file was read.
    notes: list[str]


def _below(kind: type[Settings]) -> Iterator[tuple[str, Parameter]]:
    """Every parameter that a kind of settings can hold, however deep."""
    for name, parameter in declared(kind).items():
        yield name, parameter
        for member in parameter.kinds if isinstance(parameter, Variant) else ():
            yield from _below(member)


def _parameters() -> dict[str, Parameter]:
    """Of all the methods. Where several share a name, the first one's describes the flag."""
    found: dict[str, Parameter] = {}
    for name, parameter in (pair for kind in METHODS for pair in _below(kind)):
        found.setdefault(name, parameter)
    return found


def _lms_own() -> list[str]:
    """The flags of LMS that no method shares."""
    return [name for name in _LMS if name not in _parameters()]


def _add_flag(group: Any, name: str, parameter: Parameter) -> None:
    options: dict[str, Any] = {"dest": name, "help": parameter.help}
    if name == "degree":
        options["help"] = "The degree of a polynomial basis or kernel, or of a spline's pieces."
    match parameter:
        case Number():
            options |= {"type": float, "metavar": "N" if parameter.scale == "whole" else "X"}
        case Interval():
            options |= {"type": float, "nargs": 2, "metavar": ("LOW", "HIGH")}
        case Switch():
            options["action"] = argparse.BooleanOptionalAction
        case Text():
            options["metavar"] = "TEXT"
        case Choice():
            options |= {"choices": list(parameter.options), "type": str.lower}
        case Variant():
            options |= {"choices": [kind.kind() for kind in parameter.kinds], "type": str.lower}
    group.add_argument(flag(name), **options)


def add_flags(parser: argparse.ArgumentParser, with_lms: bool) -> None:
    data = parser.add_argument_group("data")
    data.add_argument("--task", choices=TASKS, type=str.lower, help="otherwise the evident one")
    add_column_flags(data)
    data.add_argument(
        "--standardize",
        action=argparse.BooleanOptionalAction,
        help="fit on standardised inputs; otherwise only where the scales need it",
    )
    model = parser.add_argument_group("model")
    methods = [*dict.fromkeys(kind.kind() for kind in METHODS)] + ["lms"] * with_lms
    model.add_argument("--method", choices=methods, help="otherwise the one that the flags suit")
    for name, parameter in _parameters().items():
        _add_flag(model, name, parameter)
    if with_lms:
        sequential = parser.add_argument_group("sequential learning (--method lms)")
        for name in _lms_own():
            _add_flag(sequential, name, _LMS[name][0])


def lms_settings(arguments: argparse.Namespace) -> dict[str, Any]:
    """Empty unless the flags ask for LMS."""
    given = {name: getattr(arguments, name, None) for name in _LMS}
    # A flag that a method shares still means LMS, unless that method is named.
    telling = _lms_own() if arguments.method else _LMS
    if arguments.method != "lms" and all(given[name] is None for name in telling):
        return {}
    if arguments.method not in (None, "lms"):
        raise ValueError("--eta, --steps and --order belong to --method lms.")
    usable = dict(_below(LeastSquares)).keys() - ({"q"} if arguments.q != 2 else set())
    for name in _parameters().keys() - usable - _LMS.keys():
        if getattr(arguments, name) is not None:
            raise ValueError(f"{flag(name)} does not apply to --method lms.")
    return {
        name: default if given[name] is None else parameter.checked(flag(name), given[name])
        for name, (parameter, default) in _LMS.items()
    }


def _choose_kind(
    workspace: Workspace, path: Path, variant: Variant, given: dict[str, Any]
) -> Workspace:
    """Take the named kind, or else the current or first one that has a use for every flag."""
    current: Any = workspace.method if len(path) == 1 else getattr(workspace.method, path[1])
    named = given.pop(path[-1], None)
    kinds: list[Any] = [
        kind for kind in (type(current), *variant.kinds) if named in (None, kind.kind())
    ]
    if not kinds:
        raise ValueError(f"{flag(path[-1])} {named} does not apply to the task {workspace.task}.")
    kind = max(kinds, key=lambda kind: len(given.keys() & dict(_below(kind)).keys()))
    workspace = edits.set_value(workspace, path, kind)
    # A variant goes last, as it takes all the flags that are left.
    for name, parameter in sorted(declared(kind).items(), key=lambda p: isinstance(p[1], Variant)):
        if isinstance(parameter, Variant):
            if workspace.method.applies(name):
                workspace = _choose_kind(workspace, (*path, name), parameter, given)
        elif name in given:
            value = parameter.checked(flag(name), given.pop(name))
            workspace = edits.set_value(workspace, (*path, name), value)
    if given:
        name = next(iter(given))
        holder = any(name in dict(_below(other)) for other in variant.kinds)
        subject = f"{flag(path[-1])} {kind.kind()}"
        if not holder and len(path) > 1:
            subject = f"--method {workspace.method.kind()} with {subject}"
        raise ValueError(f"{flag(name)} does not apply to {subject}.")
    return workspace


def _task_implied_by(given: dict[str, Any]) -> Task | None:
    """That of the first method with a use for every flag. So a kernel alone asks for an SVM."""
    if "method" in given:
        task, *others = (kind.task for kind in METHODS if kind.kind() == given["method"])
        return None if others else task
    # A degree may be a basis's or a kernel's.
    flags = given.keys() - {"degree"}
    suitable = (kind.task for kind in METHODS if flags <= dict(_below(kind)).keys())
    return next(suitable, None) if flags else None


def _with_flags(workspace: Workspace, given: dict[str, Any], is_saved: bool) -> Workspace:
    changed = _choose_kind(workspace, ("method",), method_choice(workspace.task), dict(given))
    # The window starts a table with w₀ free, but --lambda means the book's (3.27).
    is_new = not (is_saved and isinstance(workspace.method, LeastSquares))
    if isinstance(changed.method, LeastSquares) and is_new and "penalize_bias" not in given:
        return edits.set_value(changed, ("method", "penalize_bias"), True)
    return changed


def _from_table(
    table: Table, arguments: argparse.Namespace, given: dict[str, Any], is_lms: bool
) -> Loaded:
    preferred: Task | None = "regression" if "degree" in given else None
    dataset, notes = chosen_dataset(table, arguments, _task_implied_by(given), preferred)
    scene = with_dataset(edits.first_scene(), dataset, bool(arguments.standardize))
    workspace = _with_flags(scene.workspace, given, is_saved=False)
    method = workspace.method
    # Unlike the fit that it approaches, LMS depends on the size of the powers.
    learns_powers = is_lms and isinstance(method, BasisMethod) and method.basis.is_powers
    # Where standardising could not change the curve, the weights stay in the file's units.
    is_open = arguments.standardize is None and (learns_powers or not method.is_scale_free)
    if is_open and edits.needs_standardizing(workspace):
        workspace = _with_flags(with_dataset(scene, dataset, True).workspace, given, is_saved=False)
        notes.append("The inputs were standardised; --no-standardize keeps the file's units.")
    is_single = isinstance(method, RegressionMethod) and not method.shares_outputs
    if is_single and len(workspace.series) > 1:
        raise ValueError(f"{method.title} fits one output. Choose it with --targets.")
    return Loaded(scene.showing(workspace), dataset.skipped_lines, notes)


def _from_scene(scene: Scene, arguments: argparse.Namespace, given: dict[str, Any]) -> Loaded:
    refuse_column_flags(arguments)
    workspace = scene.of(arguments.task or scene.task)
    if arguments.standardize not in (None, workspace.scaling is not None):
        workspace = edits.standardize(workspace, arguments.standardize)
    return Loaded(scene.showing(_with_flags(workspace, given, is_saved=True)), (), [])


def load(arguments: argparse.Namespace) -> Loaded:
    """The file's scene, with the flags applied."""
    flags = {name: getattr(arguments, name) for name in ("method", *_parameters())}
    given = {name: value for name, value in flags.items() if value is not None}
    is_lms = bool(lms_settings(arguments))
    if is_lms:
        given = {name: value for name, value in given.items() if name not in _LMS}
        given["method"] = LeastSquares.kind()
    content = read_file(arguments.file)
    if isinstance(content, Table):
        loaded = _from_table(content, arguments, given, is_lms)
    elif isinstance(content, Scene):
        loaded = _from_scene(content, arguments, given)
    elif isinstance(content, HandIn):
        raise ValueError("This file is a hand-in. The `check` command marks it.")
    else:
        raise ValueError("This file is a lesson. The `lessons` command draws its steps.")
    workspace = loaded.scene.workspace
    method, x = workspace.method, workspace.points.values[:, 0]
    if "terms" in given and isinstance(method, BasisMethod) and (fault := method.fault(x)):
        raise ValueError(fault)
    if arguments.standardize and not method.applies("scaling"):
        loaded.notes.append("The terms are on x in the file's units, so it was not standardised.")
    return loaded
