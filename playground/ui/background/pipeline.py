"""From the store to the worker, and from the worker's frames to the views."""

from dataclasses import replace

from PySide6.QtCore import QObject, QTimer, Signal

from playground.frames.frame import Frame, Request
from playground.graphics.figures import Pointer
from playground.panels import open_panel
from playground.panels.memory import same
from playground.scene.notices import Action, Notice
from playground.scene.scene import Problem, Workspace
from playground.text import tr
from playground.ui.background.lanes import FrameLane, StudyLane
from playground.ui.state.store import NO_ROWS, Store

_SLOW_MILLISECONDS = 200


def _asks_the_same(a: Request, b: Request) -> bool:
    fields = ("epoch", "gesture", "size", "pointer", "selection", "workspace")
    return all(same(getattr(a, name), getattr(b, name)) for name in fields)


class Pipeline(QObject):
    # `frame` or `is_slow` has changed.
    updated = Signal()

    def __init__(self, store: Store, parent: QObject) -> None:
        super().__init__(parent)
        self.frame: Frame | None = None
        # The frame has been out of date for long enough to say so.
        self.is_slow = False
        self._store = store
        self._size: tuple[int, int] | None = None
        self._request: Request | None = None
        self._cancelled: Problem | None = None
        self._study_advanced = False
        self._frames, self._studies = FrameLane(self), StudyLane(self)
        self._slow = QTimer(self, singleShot=True, interval=_SLOW_MILLISECONDS)
        self._painted = QTimer(self, singleShot=True, interval=1)
        self._slow.timeout.connect(self._say_slow)
        self._painted.timeout.connect(self._let_studies_run)
        self._frames.built.connect(self._receive)
        self._studies.advanced.connect(self._show_study)
        store.changed.connect(self.refresh)
        store.attended.connect(self.refresh)

    @property
    def is_current(self) -> bool:
        return self.frame is not None and self.frame.request is self._request

    @property
    def is_idle(self) -> bool:
        return self.frame is not None and self.is_current and not self.frame.jobs

    def resize(self, size: tuple[int, int]) -> None:
        self._size = size
        self.refresh()

    def refresh(self) -> None:
        if self._size is None:
            return
        store = self._store
        panel, pointer = open_panel(store.workspace), store.pointer
        # Only what this frame can use is sent, so that idle mouse moves cost nothing.
        if panel is None:
            pointer = Pointer(weight=pointer.weight)
        elif not panel.follows_cursor:
            pointer = replace(pointer, cursor=None)
        selection = store.selection if panel else NO_ROWS
        request = Request(
            store.workspace, self._size, pointer, selection, store.gesture, store.epoch
        )
        if not (self._request and _asks_the_same(request, self._request)):
            self._submit(request)

    def _submit(self, request: Request) -> None:
        self._request, self._study_advanced = request, False
        if self.frame and self.frame.request.epoch != request.epoch:
            self.frame = None
            self._studies.want([], is_dragging=False)
            self.updated.emit()
            if request is not self._request:
                # That resized the canvas, which has asked again.
                return
        if self._cancelled is not None and request.workspace.problem == self._cancelled:
            resume = Action("resume", tr("Fit again"), self._resume)
            notice = Notice("cancelled", tr("The fit was cancelled."), [resume], is_problem=False)
            self._frames.submit(None)
            self._receive(Frame(request, notice=notice))
            return
        self._cancelled = None
        self._studies.calm.clear()
        self._frames.submit(request)
        if not self._slow.isActive():
            self._slow.start()

    def cancel(self) -> None:
        if self._request and not self.is_current:
            self._cancelled = self._request.workspace.problem
            self._submit(replace(self._request))

    def _resume(self, workspace: Workspace) -> Workspace:
        self._cancelled = self._request = None
        return workspace

    def _receive(self, frame: Frame) -> None:
        is_late = self._cancelled is not None and frame.request is not self._request
        if frame.request.epoch != self._store.epoch or is_late or self._size is None:
            return
        self.frame, self.is_slow = frame, False
        if self.is_current:
            self._slow.stop()
        else:
            self._slow.start()
        self._studies.want(frame.jobs, self._store.gesture is not None)
        self.updated.emit()
        self._painted.start()
        if self._study_advanced:
            self._show_study()

    def _show_study(self) -> None:
        self._study_advanced = True
        if self._request and self.is_current and self._size:
            self._submit(replace(self._request))

    def _let_studies_run(self) -> None:
        if self.is_current:
            self._studies.calm.set()

    def _say_slow(self) -> None:
        self.is_slow = True
        self.updated.emit()

    def close(self) -> None:
        self._size = None
        self._slow.stop()
        self._painted.stop()
        self._frames.close()
        self._studies.close()
