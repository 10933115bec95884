"""Fits other than the canvas's own, and buttons that set up the canvas for a panel."""

import math
from collections.abc import Callable, Iterator
from functools import cache
from typing import Any, TypeVar

from playground.methods import CSvm
from playground.models.kernels import Kernel, LinearKernel
from playground.panels.context import SvmContext
from playground.panels.memory import Progress
from playground.scene import edits
from playground.scene.notices import Action, setting
from playground.scene.scene import SvmWorkspace
from playground.text import tr

T = TypeVar("T")

_FEW_POINTS = 500


@cache
def _as_study(function: Callable[..., T]) -> Callable[..., Iterator[T]]:
    def study(*args: Any) -> Iterator[T]:
        yield function(*args)

    return study


def promptly(
    context: SvmContext,
    function: Callable[..., T],
    *args: Any,
    slow: bool = False,
    warm: bool = False,
) -> Progress[T]:
    """`function(*args)`: in this frame for a few points, and otherwise beside the frames."""
    if slow or len(context.rows) > _FEW_POINTS:
        return context.study(_as_study(function), *args)
    result = context.cached(function.__name__, function, *args, warm=warm)
    return Progress(result, result, finished=True)


def has_hard_margin(context: SvmContext, kernel: Kernel) -> bool:
    """Whether the canvas's own fit is the hard margin of this kernel."""
    method = context.workspace.method
    return isinstance(method, CSvm) and (method.kernel, method.C) == (kernel, math.inf)


def with_hard_margin(workspace: SvmWorkspace, kernel: Kernel) -> SvmWorkspace:
    return workspace.but(method=CSvm(kernel, math.inf, strategy=workspace.method.strategy))


def use_linear_kernel() -> Action:
    return setting("linear_kernel", tr("Use the linear kernel"), ("kernel",), LinearKernel)


def use_separable_points() -> Action:
    def edit(workspace: SvmWorkspace) -> SvmWorkspace:
        sampled = edits.set_value(workspace, ("sample", "shape"), "separable")
        return with_hard_margin(sampled, LinearKernel())

    return Action("separable", tr("Use separable points"), edit)
