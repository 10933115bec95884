"""Closing the window: only when all is written, or the user or the system has said so."""

import time
from functools import partial

from PySide6.QtCore import QCoreApplication, QEventLoop, QObject, QTimer
from PySide6.QtWidgets import QMessageBox, QWidget

from playground.scene.notices import Notice
from playground.text import tr
from playground.ui.background.job_queue import JobQueue
from playground.ui.dialogs.question import ask
from playground.ui.documents.open_save import OpenSave
from playground.ui.state.store import Store

# How long a quit waits for the disk before it says so, and how long the system's order does.
_PATIENCE_SECONDS, _GRACE_SECONDS = 1.5, 3.0
_MOST_LISTED = 8


class Quitting(QObject):
    def __init__(
        self, store: Store, open_save: OpenSave, exports: JobQueue, window: QWidget
    ) -> None:
        super().__init__(window)
        self._open_save, self._exports, self._window = open_save, exports, window
        self._is_decided = False
        # A save or an export has failed since the user asked to quit.
        self._has_failed = False
        self._waiting: QMessageBox | None = None
        self._poll = QTimer(self, interval=20)
        self._poll.timeout.connect(self._check_progress)
        store.announced.connect(self._hear)

    @property
    def _is_writing(self) -> bool:
        open_save = self._open_save
        return open_save.is_writing or open_save.autosave.is_writing or not self._exports.is_idle

    def _hear(self, notice: Notice | None) -> None:
        self._has_failed |= notice is not None and notice.name == "refused"

    def may_close(self) -> bool:
        """If not, the user is being told why, and the window may close by itself later."""
        if not self._is_decided and self._waiting is None:
            self._has_failed = False
            self.write_everything(_PATIENCE_SECONDS)
            self._is_decided = self._is_decided or self._is_safe_or_ask()
        return self._is_decided

    def write_everything(self, seconds: float = _GRACE_SECONDS) -> None:
        """The window is painted meanwhile, but takes no edits."""
        self._open_save.autosave.flush()
        deadline, flags = time.monotonic() + seconds, QEventLoop.ProcessEventsFlag
        tick = QTimer(interval=20)
        tick.start()
        while self._is_writing and time.monotonic() < deadline:
            QCoreApplication.processEvents(flags.ExcludeUserInputEvents | flags.WaitForMoreEvents)

    def close_regardless(self) -> None:
        self._is_decided = True
        self._window.close()

    def _is_safe_or_ask(self) -> bool:
        anyway = tr("Quit anyway"), self.close_regardless
        if self._has_failed:
            return False
        if self._is_writing:
            text = tr("A file is still being written. The window will close when it is done.")
            self._waiting = ask(self._window, text, anyway)
            self._waiting.finished.connect(self._stop_waiting)
            self._poll.start()
            return False
        if at_risk := self._open_save.autosave.unsaved():
            unsaved, labels = at_risk[0], [one.label for one in at_risk[:_MOST_LISTED]]
            if more := len(at_risk) - len(labels):
                labels.append(tr("… and {n} more", n=more))
            save = partial(self._open_save.save_copy, unsaved.loss.document, self._window.close)
            text = tr("This could not be autosaved, and will be lost if you quit:")
            paragraphs = "\n\n".join((text, "\n".join(labels), unsaved.cause))
            ask(self._window, paragraphs, anyway, (tr("Save as…"), save))
            return False
        return True

    def _stop_waiting(self) -> None:
        self._poll.stop()
        self._waiting = None

    def _check_progress(self) -> None:
        if self._waiting and (self._has_failed or not self._is_writing):
            self._waiting.reject()
            if self._is_safe_or_ask():
                self.close_regardless()
