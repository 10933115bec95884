"""Choosing an idea: its panel opens with what it needs, as one undo step."""

from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from playground.frames.setting_up import SetUp, set_up
from playground.scene.notices import Notice
from playground.scene.scene import Workspace
from playground.text import tr
from playground.ui.background.job_queue import JobQueue
from playground.ui.background.pipeline import Pipeline
from playground.ui.state.store import Store

_SLOW_MILLISECONDS = 200


class Exploring(QObject):
    # The gallery is asked to open, or to close again.
    toggled = Signal()

    def __init__(self, store: Store, pipeline: Pipeline, parent: QObject) -> None:
        super().__init__(parent)
        self._store, self._pipeline = store, pipeline
        self._is_saying_slow = False
        self.queue = JobQueue("ideas", store.refuse, self)
        self._slow = QTimer(self, singleShot=True, interval=_SLOW_MILLISECONDS)
        self._slow.timeout.connect(self._say_slow)
        store.announced.connect(self._notice_news)

    def choose(self, key: str) -> None:
        self.queue.cancel()
        self._slow.start()
        self._start(key)

    def _start(self, key: str) -> None:
        before, frame = self._store.workspace, self._pipeline.frame
        work = partial(set_up, before, key, frame.solution if frame else None)
        self.queue.run(work, partial(self._finish, before, self._store.epoch))

    def _say_slow(self) -> None:
        self._store.inform(tr("Setting up this idea… Press Esc to cancel."))
        self._is_saying_slow = True

    def _notice_news(self, notice: Notice | None) -> None:
        """Esc clears the banner, and so cancels. A refusal must not be covered."""
        self._is_saying_slow = False
        if notice is None:
            self.queue.cancel()
        if notice is None or notice.is_problem:
            self._slow.stop()

    def _finish(self, before: Workspace, epoch: int, result: SetUp) -> None:
        store = self._store
        if store.epoch == epoch and store.workspace is not before:
            # Edits made in the meantime must not be lost.
            self._start(result.workspace.panel)
            return
        self._slow.stop()
        if self._is_saying_slow:
            store.announced.emit(None)
        if store.epoch != epoch:
            return
        store.edit(lambda _: result.workspace)
        if result.applied:
            changes = ", ".join(f"“{action.label}”" for action in result.applied)
            store.inform(tr("Done for this idea: {changes}. Undo takes it back.", changes=changes))
