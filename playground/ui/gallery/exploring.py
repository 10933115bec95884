"""Choosing an idea: its panel opens with what it needs, as one undo step."""

from functools import partial
from threading import Event

from PySide6.QtCore import QObject, Signal

from playground.frames.setting_up import SetUp, set_up
from playground.methods import TASKS
from playground.panels import panels_of
from playground.scene.scene import Workspace
from playground.text import tr
from playground.ui.background.busy_notice import BusyNotice
from playground.ui.background.job_queue import JobQueue
from playground.ui.background.pipeline import Pipeline
from playground.ui.state.store import Store


def _import_panels() -> None:
    for task in TASKS:
        panels_of(task)


class Exploring(QObject):
    # The gallery is asked to open, or to close again.
    toggled = Signal()
    # `is_prepared` has become true.
    prepared = Signal()

    def __init__(self, store: Store, pipeline: Pipeline, parent: QObject) -> None:
        super().__init__(parent)
        self._store, self._pipeline = store, pipeline
        # The panels have been imported, so that listing them holds nothing up.
        self.is_prepared = False
        self._unwanted = Event()
        self.queue = JobQueue("ideas", store.refuse, self)
        self._busy = BusyNotice("setting_up", store, self.cancel, self)

    def prepare(self) -> None:
        if not self.is_prepared:
            self.queue.run(_import_panels, self._note_prepared)

    def _note_prepared(self, _: None) -> None:
        self.is_prepared = True
        self.prepared.emit()

    def choose(self, key: str) -> None:
        self.cancel()
        self._unwanted = Event()
        self._busy.expect(tr("Setting up this idea…"))
        self._start(key)

    def _start(self, key: str) -> None:
        before, frame = self._store.workspace, self._pipeline.frame
        work = partial(set_up, before, key, frame.solution if frame else None)
        finish = partial(self._finish, before, self._store.epoch)
        self.queue.run(work, finish, unwanted=self._unwanted)

    def cancel(self) -> None:
        self._unwanted.set()
        self._busy.withdraw()

    def _finish(self, before: Workspace, epoch: int, result: SetUp) -> None:
        store = self._store
        if store.epoch == epoch and store.workspace is not before:
            # Edits made in the meantime must not be lost.
            self._start(result.workspace.panel)
            return
        self._busy.withdraw()
        if store.epoch != epoch:
            return
        store.edit(lambda _: result.workspace)
        # An exercise may have refused it.
        if result.applied and store.workspace is not before:
            changes = ", ".join(f"“{action.label}”" for action in result.applied)
            store.inform(tr("Done for this idea: {changes}. Undo takes it back.", changes=changes))
