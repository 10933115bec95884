"""From a request to the frame that answers it."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from playground.frames.canvas import sample_curve, weighted_basis
from playground.frames.comparison import Comparison
from playground.frames.predicted import place_marks
from playground.graphics.figures import Pointer
from playground.graphics.layers import Layers, spaced_out
from playground.graphics.marks import Area, Mark
from playground.graphics.viewport import Viewport
from playground.models.arrays import Indices
from playground.models.runtime import Cancelled, one_blas_thread
from playground.panels import open_panel
from playground.panels.context import RegressionContext, SvmContext
from playground.panels.memory import Cache, Job, PanelMemory
from playground.panels.panel import Panel
from playground.panels.sheet import Sheet
from playground.scene.notices import Notice
from playground.scene.places import input_names, inputs_among
from playground.scene.scene import RegressionWorkspace, Workspace
from playground.solutions import Solution, solve
from playground.solutions.predictions import Predictions, predict
from playground.solutions.readout import Readout
from playground.text import tr

_MOST_PLACES_IN_A_DRAG = 2000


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
    # Studies that the sheet or the pins are still waiting for.
    jobs: Sequence[Job] = ()
    # At the workspace's places. None while a panel hides the fit, or a drag cannot wait for them.
    predictions: Predictions | None = None


def failure(error: Exception) -> Notice:
    cause = str(error) or type(error).__name__
    return Notice("failure", tr("This could not be computed: {cause}", cause=cause))


def _layers(solution: Solution, viewport: Viewport, shown: object) -> Layers:
    layers = solution.layers(viewport, shown)
    return Layers(layers.under, [spaced_out(mark, viewport) for mark in layers.over])


def viewport_of(request: Request) -> Viewport:
    workspace = request.workspace
    return Viewport(workspace.units.box_to_model(workspace.visible(*request.size)), *request.size)


def panel_sheet(
    panel: Panel,
    request: Request,
    solution: Solution,
    viewport: Viewport,
    memory: PanelMemory,
    pinned: Sequence[Solution | None],
) -> tuple[Sheet, list[Job]]:
    workspace = request.workspace
    kind: Any = RegressionContext if workspace.task == "regression" else SvmContext
    context = kind(
        workspace, solution, viewport, request.pointer, request.selection, memory, pinned
    )
    try:
        return panel.show(context), context.jobs
    except Cancelled:
        raise
    except Exception as error:
        # A panel's fault must not take the fit off the canvas.
        return Sheet(notice=failure(error)), []


class FrameBuilder:
    """Builds one frame after another on one thread, reusing what has not changed."""

    def __init__(self) -> None:
        self._cache = Cache()
        self._memory, self._comparison = PanelMemory(), Comparison()
        self._epoch: int | None = None
        self._panel: Panel | None = None

    # Far from the data a curve may overflow; such marks are simply not drawn.
    @np.errstate(all="ignore")
    @one_blas_thread
    def build(self, request: Request) -> Frame:
        workspace, panel = request.workspace, open_panel(request.workspace)
        if request.epoch != self._epoch:
            self._cache, self._comparison = Cache(), Comparison()
        if (request.epoch, panel) != (self._epoch, self._panel):
            self._memory = PanelMemory()
        self._epoch, self._panel = request.epoch, panel
        if request.gesture is None:
            self._memory.held.clear()

        cached = self._cache.get
        solution = cached("solution", solve, workspace.problem, warm=True)
        viewport = viewport_of(request)
        compared = self._comparison.update(workspace, solution, viewport)
        sheet, jobs = None, compared.jobs
        if panel:
            sheet, studies = panel_sheet(
                panel, request, solution, viewport, self._memory, compared.solutions
            )
            jobs += studies

        under: list[Mark] = []
        over: list[Mark] = []
        readout, notice = cached("readout", Solution.readout, solution), solution.notice
        hides_fit, predictions = sheet is not None and sheet.hides_fit, None
        if hides_fit:
            readout, notice = Readout(readout.equations), None
        else:
            layers = cached("layers", _layers, solution, viewport, workspace.shown)
            under, over = list(layers.under), list(layers.over)
            if isinstance(workspace, RegressionWorkspace):
                # Over the bands, and under the curves.
                bands = sum(isinstance(mark, Area) for mark in under)
                under[bands:bands] = sample_curve(workspace, viewport)
            if request.gesture is None or workspace.place_count <= _MOST_PLACES_IN_A_DRAG:
                places = cached("places", inputs_among, workspace.places, input_names(workspace))
                predictions = cached("predictions", predict, solution, places)
                over += cached("place_marks", place_marks, solution, predictions, viewport)
        if not (sheet and sheet.hides_pins):
            under += compared.marks
        if sheet:
            under += sheet.underlay
            over += sheet.overlay
        if request.pointer.weight is not None and not hides_fit:
            under += weighted_basis(solution, viewport, request.pointer.weight, workspace.output)
        layers = Layers(under, over)
        return Frame(request, solution, layers, readout, notice, sheet, jobs, predictions)


@np.errstate(all="ignore")
@one_blas_thread
def finished_frame(request: Request, builder: FrameBuilder | None = None) -> Frame:
    """The frame that the window settles on, with every study run out."""
    builder = builder or FrameBuilder()
    while (frame := builder.build(request)).jobs:
        for job in frame.jobs:
            deque(job.steps(), maxlen=0)
    return frame
