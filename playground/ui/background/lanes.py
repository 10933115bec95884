"""Two threads: one builds frames, newest request first; one runs panels' studies in the gaps."""

import threading
import time
from collections.abc import Sequence

import numpy as np
from PySide6.QtCore import QObject, Signal

from playground.frames.frame import Frame, FrameBuilder, Request, failure
from playground.models.runtime import Cancelled, one_blas_thread, watched
from playground.panels.memory import Job, same

# Work that a drag has overtaken may finish and be drawn, so that the picture never starves,
# unless it has already taken this many seconds.
_PATIENCE = 1.0
_STUDY_REPORT_SECONDS = 0.08
_STUDY_PAUSE_SECONDS = 0.015


class _Lane(QObject):
    def __init__(self, name: str, parent: QObject) -> None:
        super().__init__(parent)
        self._changed = threading.Condition()
        self._closing = False
        self._began = 0.0
        self._thread = threading.Thread(target=self._run, name=name, daemon=True)

    def _run(self) -> None:
        raise NotImplementedError

    def _out_of_patience(self) -> bool:
        return time.monotonic() - self._began > _PATIENCE

    def close(self) -> None:
        with self._changed:
            self._closing = True
            self._changed.notify()
        self._thread.join()


class FrameLane(_Lane):
    built = Signal(object)

    def __init__(self, parent: QObject) -> None:
        super().__init__("frames", parent)
        self._pending: Request | None = None
        self._running: Request | None = None
        self._overtaken = False
        self._unwanted = False
        self._thread.start()

    def submit(self, request: Request | None) -> None:
        """Replace whatever is waiting. None also stops what is running."""
        with self._changed:
            self._pending, running = request, self._running
            if running and (request is None or request.epoch != running.epoch):
                self._unwanted = True
            elif running and request and request.workspace.problem != running.workspace.problem:
                self._overtaken = True
                self._unwanted |= request.gesture is None
            self._changed.notify()

    def _checkpoint(self) -> None:
        if self._closing or self._unwanted or (self._overtaken and self._out_of_patience()):
            raise Cancelled

    def _run(self) -> None:
        builder = FrameBuilder()
        while True:
            with self._changed:
                self._running = None
                self._changed.wait_for(lambda: self._pending or self._closing)
                if self._closing or self._pending is None:
                    return
                request, self._running, self._pending = self._pending, self._pending, None
                self._overtaken = self._unwanted = False
                self._began = time.monotonic()
            try:
                with watched(self._checkpoint):
                    self.built.emit(builder.build(request))
            except Cancelled:
                pass
            except Exception as error:
                builder = FrameBuilder()
                self.built.emit(Frame(request, notice=failure(error)))


class StudyLane(_Lane):
    # A study has something new to show.
    advanced = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__("studies", parent)
        # Cleared while a frame is on its way to the screen; studies then stand aside.
        self.calm = threading.Event()
        self._wanted: list[Job] = []
        self._running: Job | None = None
        self._overtaken = False
        self._unwanted = False
        self._thread.start()

    def want(self, jobs: Sequence[Job], is_dragging: bool) -> None:
        with self._changed:
            self._wanted = list(jobs)
            if running := self._running:
                successor = next((job for job in jobs if job.study is running.study), None)
                self._overtaken = successor is None or not same(successor.args, running.args)
                self._unwanted = successor is None or (self._overtaken and not is_dragging)
            self._changed.notify()

    def _checkpoint(self) -> None:
        if not self.calm.is_set():
            self.calm.wait(_STUDY_PAUSE_SECONDS)
        if self._closing or self._unwanted or (self._overtaken and self._out_of_patience()):
            raise Cancelled

    def _run(self) -> None:
        while True:
            with self._changed:
                self._running = None
                self._changed.wait_for(lambda: self._wanted or self._closing)
                if self._closing:
                    return
                # The study that has waited longest goes first, so that none starves in a drag.
                job = self._running = min(self._wanted, key=lambda job: job.study.last_run)
                self._wanted.remove(job)
                self._overtaken = self._unwanted = False
                self._began = job.study.last_run = time.monotonic()
            try:
                with watched(self._checkpoint), one_blas_thread, np.errstate(all="ignore"):
                    self._work_through(job)
            except Cancelled:
                pass
            # Also after a cancellation: the next frame then says what is still wanted.
            self.advanced.emit()

    def _work_through(self, job: Job) -> None:
        reported = time.monotonic()
        for _ in job.steps():
            self._checkpoint()
            if time.monotonic() - reported > _STUDY_REPORT_SECONDS:
                reported = time.monotonic()
                self.advanced.emit()
