"""The banner of work that takes a while, with a button that cancels it."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer

from playground.scene.notices import Action, Notice
from playground.scene.scene import Workspace
from playground.text import tr
from playground.ui.state.store import Store

_PATIENCE_MILLISECONDS = 300


class BusyNotice(QObject):
    def __init__(self, name: str, store: Store, stop: Callable[[], None], parent: QObject) -> None:
        super().__init__(parent)
        self._name, self._store, self._stop = name, store, stop
        self._text, self._is_shown = "", False
        self._timer = QTimer(self, singleShot=True, interval=_PATIENCE_MILLISECONDS)
        self._timer.timeout.connect(self._show)
        store.announced.connect(self._hear)

    def expect(self, text: str) -> None:
        """Say this, unless the work ends soon."""
        self._text = text
        self._timer.start()

    def say(self, text: str) -> None:
        self._text = text
        self._timer.stop()
        self._show()

    def end(self) -> None:
        """What has been said stays, for the work's own news to replace."""
        self._timer.stop()

    def withdraw(self) -> None:
        self._timer.stop()
        if self._is_shown:
            self._store.announced.emit(None)

    def _show(self) -> None:
        def cancel(workspace: Workspace) -> Workspace:
            self._stop()
            return workspace

        remedy = Action(f"cancel_{self._name}", tr("Cancel"), cancel)
        self._store.announced.emit(Notice(self._name, self._text, [remedy], is_problem=False))

    def _hear(self, notice: Notice | None) -> None:
        self._is_shown = notice is not None and notice.name == self._name
        # A refusal must not be covered.
        if notice and notice.is_problem:
            self._timer.stop()
