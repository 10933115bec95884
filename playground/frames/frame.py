"""From a request to the frame that answers it."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from playground.frames import regression, svm
from playground.frames.context import RegressionContext, SvmContext, Unavailable
from playground.frames.figures import Notice, Pointer, Sheet
from playground.frames.layers import Layers, Readout
from playground.frames.marks import Line, Mark, curve
from playground.frames.memory import Cache, Job, PanelMemory
from playground.frames.panel import Panel
from playground.frames.panels import open_panel
from playground.frames.solution import Solution, solve
from playground.frames.verdicts import verdict
from playground.frames.viewport import Viewport
from playground.models.arrays import Indices
from playground.models.runtime import Cancelled, one_blas_thread
from playground.scene.scene import RegressionWorkspace, Workspace
from playground.scene.view import Scaling
from playground.text import subscript, tr


@dataclass(frozen=True, eq=False)
class Request:
    workspace: Workspace
    # The plot's size in pixels.
    size: tuple[int, int] = (800, 600)
    pointer: Pointer = Pointer()
    selection: Indices = field(default_factory=lambda: np.empty(0, np.intp))
    # Equal, and not None, throughout one drag.
    gesture: object = None
    # Changes when unrelated work takes the canvas; nothing is carried from one epoch to the next.
    epoch: int = 0


@dataclass(frozen=True, eq=False)
class Frame:
    request: Request
    solution: Solution | None = None
    layers: Layers = field(default_factory=Layers)
    readout: Readout = field(default_factory=Readout)
    notice: Notice | None = None
    sheet: Sheet | None = None
    # Studies that the sheet is still waiting for.
    jobs: Sequence[Job] = ()


def failure(error: Exception) -> Notice:
    cause = str(error) or type(error).__name__
    return Notice("failure", tr("This could not be computed: {cause}", cause=cause))


def _ghost(pinned: Solution, viewport: Viewport, units: Scaling) -> list[Mark]:
    if not pinned.ok:
        return []

    def own(axis: int, values: Any) -> Any:
        xy = np.column_stack([values, values])
        return pinned.problem.scaling.to_model(units.to_user(xy))[:, axis]

    if pinned.inputs.ndim == 1:
        return regression.ghost(pinned, viewport, own(0, viewport.xs))
    xs, ys = viewport.grid()
    return svm.ghost(pinned, (xs, ys), (own(0, xs), own(1, ys)))


def _hovered_basis(solution: Solution, viewport: Viewport, j: int, output: int) -> list[Mark]:
    basis = getattr(solution.fit, "basis", None)
    if basis is None or not solution.ok or j >= basis.size:
        return []
    weight = np.reshape(solution.fit.weights, (basis.size, -1))[j, output]
    xy = curve(viewport.xs, weight * basis.design(viewport.xs)[:, j])
    return [Line(xy, "accent", 3.0, label=f"w{subscript(j)} φ{subscript(j)}(x)")]


class FrameBuilder:
    """Builds one frame after another on one thread, reusing what has not changed."""

    def __init__(self) -> None:
        self._cache = Cache()
        self._memory = PanelMemory()
        self._epoch: int | None = None
        self._panel: Panel | None = None

    # Far from the data a curve may overflow; such marks are simply not drawn.
    @np.errstate(all="ignore")
    @one_blas_thread
    def build(self, request: Request) -> Frame:
        workspace, panel = request.workspace, open_panel(request.workspace)
        if request.epoch != self._epoch:
            self._cache = Cache()
        if (request.epoch, panel) != (self._epoch, self._panel):
            self._memory = PanelMemory()
        self._epoch, self._panel = request.epoch, panel
        if request.gesture is None:
            self._memory.held.clear()

        cached = self._cache.get
        solution = cached("solution", solve, workspace.problem, warm=True)
        box = workspace.units.box_to_model(workspace.visible(*request.size))
        viewport = Viewport(box, *request.size)
        sheet, jobs = self._sheet(panel, request, solution, viewport) if panel else (None, [])

        under: list[Mark] = []
        over: list[Mark] = []
        notice = verdict(solution)
        is_regression = isinstance(workspace, RegressionWorkspace)
        readout = cached("readout", regression.readout if is_regression else svm.readout, solution)
        if sheet and sheet.hides_fit:
            readout, notice = Readout(readout.equations), None
        else:
            shown = (workspace.shown, workspace.sample) if is_regression else (workspace.shown,)
            draw: Any = regression.layers if is_regression else svm.layers
            layers = cached("layers", draw, solution, viewport, *shown)
            under, over = list(layers.under), list(layers.over)
        if workspace.pinned:
            pinned = cached("pinned", solve, workspace.pinned)
            under += cached("ghost", _ghost, pinned, viewport, workspace.units)
        if sheet:
            under += sheet.underlay
            over += sheet.overlay
        if (
            request.pointer.weight is not None
            and readout.weights
            and not (sheet and sheet.hides_fit)
        ):
            under += _hovered_basis(solution, viewport, request.pointer.weight, workspace.output)
        return Frame(request, solution, Layers(under, over), readout, notice, sheet, jobs)

    def _sheet(
        self, panel: Panel, request: Request, solution: Solution, viewport: Viewport
    ) -> tuple[Sheet, list[Job]]:
        workspace: Any = request.workspace
        kind = RegressionContext if workspace.task == "regression" else SvmContext
        context = kind(
            workspace, solution, viewport, request.pointer, request.selection, self._memory
        )
        try:
            return panel.sheet(context, panel.options_in(workspace)), context.jobs
        except Unavailable as reason:
            return Sheet(notice=reason.notice), []
        except Cancelled:
            raise
        except Exception as error:
            # A panel's fault must not take the fit off the canvas.
            return Sheet(notice=failure(error)), []


@np.errstate(all="ignore")
@one_blas_thread
def finished_frame(request: Request) -> Frame:
    """The frame that the window settles on, computed from nothing with every study run out."""
    builder = FrameBuilder()
    while (frame := builder.build(request)).jobs:
        for job in frame.jobs:
            deque(job.steps(), maxlen=0)
    return frame
