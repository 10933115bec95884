"""Opening and pasting places to predict at. The files thread reads them."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QMimeData, QObject, Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from playground.scene import places
from playground.scene.scene import Workspace
from playground.text import tr
from playground.ui.background.job_queue import JobQueue
from playground.ui.dialogs.choosers import choose_file
from playground.ui.documents.open_save import TABLE_PATTERNS, OpenSave, source_in
from playground.ui.state.store import Store

if TYPE_CHECKING:
    from playground.files.places import Places


def _read(source: Path | str, workspace: Workspace) -> "Places":
    # The readers are imported here, on the files thread, and not at start-up.
    from playground.files.places import parse_places, read_places

    if isinstance(source, Path):
        return read_places(source, workspace)
    return parse_places(source, workspace)


class Predicting(QObject):
    # The places should be shown.
    wanted = Signal()

    def __init__(self, store: Store, queue: JobQueue, open_save: OpenSave, window: QWidget) -> None:
        super().__init__(window)
        self._store, self._queue, self._open_save, self._window = store, queue, open_save, window

    def choose_and_open(self) -> None:
        filters = f"{tr('Tables')} ({TABLE_PATTERNS});;{tr('All files')} (*)"
        title = tr("Open places to predict at")
        choose_file(self._window, title, filters, self._open_save.folder, self.open)

    def paste(self) -> None:
        self.receive(QGuiApplication.clipboard().mimeData())

    def receive(self, data: QMimeData | None) -> None:
        if source := source_in(data):
            self.open(source)
        else:
            self._store.refuse(tr("There is no table or list to paste."))

    def open(self, source: Path | str) -> None:
        """A file replaces the places, so that the results match its rows. Text adds to them."""
        store = self._store
        arrive = partial(self._arrive, isinstance(source, Path), store.openings, store.scene.task)
        self._queue.run(partial(_read, source, store.workspace), arrive)

    def _arrive(self, replaces: bool, openings: int, task: str, found: "Places") -> None:
        store = self._store
        if (openings, task) != (store.openings, store.scene.task):
            store.refuse(tr("The places were read for other points. Open them again."))
            return
        before = store.workspace
        store.edit(
            partial(places.set_places if replaces else places.add_places, columns=found.columns)
        )
        self.wanted.emit()
        if found.notes and store.workspace is not before:
            store.inform(" ".join(found.notes))
