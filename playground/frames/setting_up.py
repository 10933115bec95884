"""Opening a panel with what it needs, by pressing the buttons that it would offer."""

from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np

from playground.frames.frame import Request, panel_sheet, viewport_of
from playground.models.runtime import one_blas_thread
from playground.panels import panels_of
from playground.panels.memory import PanelMemory
from playground.panels.sheet import Sheet
from playground.scene import edits
from playground.scene.losses import has_made_points, holds_all
from playground.scene.notices import Action
from playground.scene.scene import Workspace
from playground.solutions import Solution, solve
from playground.text import tr

_FIRST_SAMPLE = "first_sample"


class SetUp(NamedTuple):
    workspace: Workspace
    solution: Solution
    # As it first appears, before any study has run.
    sheet: Sheet
    applied: tuple[Action, ...] = ()

    @property
    def obstacle(self) -> str | None:
        return self.sheet.notice.name if self.sheet.notice else None


def _opened(workspace: Workspace, solution: Solution | None, *applied: Action) -> SetUp:
    if solution is None or solution.problem != workspace.problem:
        solution = solve(workspace.problem)
    request, panel = Request(workspace), panels_of(workspace.task)[workspace.panel]
    pinned = [None] * len(workspace.pins)
    sheet, _ = panel_sheet(panel, request, solution, viewport_of(request), PanelMemory(), pinned)
    return SetUp(workspace, solution, sheet, applied)


def _first_sample(workspace: Any) -> Workspace:
    sample = edits.first_scene().of(workspace.task).sample
    sampled: Workspace = edits.set_value(
        workspace.but(sample=sample), ("sample", "shape"), sample.shape
    )
    return sampled


def _remedies(state: SetUp) -> list[Action]:
    """The panel's own. Where it has nothing to show, also the fit's, and last of all a sample."""
    if state.sheet.notice is None:
        return []
    remedies = list(state.sheet.notice.remedies)
    if not (state.sheet.figures and state.solution.ok):
        remedies += state.solution.notice.remedies if state.solution.notice else ()
        remedies.append(Action(_FIRST_SAMPLE, tr("Use a sample"), _first_sample))
    return [remedy for remedy in remedies if remedy.enabled]


def _outcomes(state: SetUp, may_replace: bool) -> Iterator[SetUp]:
    """Of each remedy in turn: first those that keep every point, on the canvas or set aside."""
    before, replacing = state.workspace, []
    for remedy in _remedies(state):
        try:
            after = remedy.edit(before)
        except ValueError:
            continue
        if after.points is before.points or (len(before.points) and holds_all(after, before)):
            yield _opened(after, state.solution, *state.applied, remedy)
        elif may_replace:
            replacing.append((after, remedy))
    # A sample that gives way to another is not worth mentioning.
    lasting = [action for action in state.applied if action.name != _FIRST_SAMPLE]
    for after, remedy in replacing:
        yield _opened(after, None, *lasting, remedy)


@np.errstate(all="ignore")
@one_blas_thread
def set_up(workspace: Workspace, key: str, known: Solution | None = None) -> SetUp:
    """The workspace with this panel open and its obstacles removed, one after another.

    Only a drawn sample is ever replaced: for other points, such a remedy stays a button in the
    panel. `known` saves a fit, if it is this workspace's.
    """
    may_replace = workspace.table is None and not has_made_points(workspace, edits.first_scene())
    state = start = _opened(workspace.but(panel=key), known)
    met = {"failure", state.obstacle}
    while ahead := next((s for s in _outcomes(state, may_replace) if s.obstacle not in met), None):
        state = ahead
        met.add(state.obstacle)
    # Changes that lead neither to a picture nor to a button are not worth making.
    is_offering = state.sheet.notice and state.sheet.notice.remedies
    return state if state.sheet.figures or is_offering else start
