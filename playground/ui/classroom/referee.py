"""Judging a goal as the scene changes, away from the GUI thread."""

from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal

from playground.scene.exercise import Goal
from playground.scene.scene import Scene
from playground.solutions.goals import Judgement, judge_in_time
from playground.ui.background.job_queue import JobQueue

# Between judgements in a drag, so that the picture keeps its frames.
_REST_MILLISECONDS = 120
# After this long, the last judgement is no longer shown for the new scene.
_PATIENCE_MILLISECONDS = 400


class _Case(NamedTuple):
    goal: Goal
    start: Scene
    scene: Scene

    @property
    def terms(self) -> object:
        return self.goal.key, self.goal.conditions, self.goal.may_change, self.start.task

    @property
    def essence(self) -> object:
        """All that the judgement depends on."""
        spaces = self.start.workspace, self.scene.of(self.start.task)
        return self.terms, [(w.problem, w.sample, w.columns, w.series) for w in spaces]


class Referee(QObject):
    judged = Signal()

    def __init__(self, queue: JobQueue, parent: QObject) -> None:
        super().__init__(parent)
        self._queue = queue
        # None while there is none of this goal, or the one that is due is slow to come.
        self.judgement: Judgement | None = None
        self.is_drag = False
        self._case: _Case | None = None
        # The one whose judgement is being waited for. The other thread reads it.
        self._running: _Case | None = None
        self._rest = QTimer(self, singleShot=True, interval=_REST_MILLISECONDS)
        self._patience = QTimer(self, singleShot=True, interval=_PATIENCE_MILLISECONDS)
        self._rest.timeout.connect(self._start)
        self._patience.timeout.connect(self._withdraw)

    def ask(self, goal: Goal, start: Scene, scene: Scene, is_drag: bool = False) -> None:
        case, last = _Case(goal, start, scene), self._case
        was_drag, self.is_drag = self.is_drag, is_drag
        if last and last.essence == case.essence:
            is_behind = self._rest.isActive() or (self._running or last) is not last
            if is_behind and not is_drag:
                self._start()
            elif was_drag and not is_drag:
                self.judged.emit()
            return
        self._case = case
        if not (last and last.terms == case.terms):
            self._withdraw()
        if not self._patience.isActive():
            self._patience.start()
        if not (is_drag and (self._running or self._rest.isActive())):
            self._start()

    def dismiss(self) -> None:
        self._case = self._running = self.judgement = None
        self._rest.stop()
        self._patience.stop()

    def _withdraw(self) -> None:
        self.judgement = None
        self.judged.emit()

    def _start(self) -> None:
        self._rest.stop()
        if case := self._case:
            self._running = case
            work = partial(judge_in_time, *case, is_wanted=lambda: self._running is case)
            self._queue.run(work, partial(self._arrive, case))

    def _arrive(self, case: _Case, judgement: Judgement) -> None:
        if case is self._running:
            self._running, self.judgement = None, judgement
            self._patience.stop()
            if case is not self._case:
                self._rest.start()
                self._patience.start()
            self.judged.emit()
