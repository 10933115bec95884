"""Starting Qt and the window."""

import gc
import signal
import sys
from pathlib import Path

from PySide6.QtCore import QEvent, QObject, QTimer, Signal
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from playground.scene.notices import Notice
from playground.text import tr
from playground.ui.controls.typing_guard import TypingGuard
from playground.ui.look.theme import Theme
from playground.ui.shell.window import MainWindow
from playground.ui.state.preferences import Preferences, default_home

_TITLE_BAR_PIXELS = 40


class _Collector(QObject):
    """Collects garbage on the GUI thread: on a worker it could destroy a Qt object there."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        gc.disable()
        self._ticks = 0
        timer = QTimer(self, interval=500)
        timer.timeout.connect(self._collect)
        timer.start()

    def _collect(self) -> None:
        self._ticks += 1
        gc.collect(2 if self._ticks % 120 == 0 else 1)


class _Application(QApplication):
    # macOS sends a file that is dropped on the icon, in place of naming it at the start.
    file_dropped = Signal(Path)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):
            self.file_dropped.emit(Path(event.file()))
            return True
        return super().event(event)


def application() -> QApplication:
    app = QApplication.instance()
    if not isinstance(app, QApplication):
        # macOS sends the command line's words as files too, and Qt drops those that it was given.
        app = _Application(sys.orig_argv if sys.platform == "darwin" else ["prml-playground"])
    if not app.findChild(_Collector):
        app.setStyle("Fusion")
        app.setApplicationName("PRML Playground")
        # Legends take this font, also in pictures that are drawn without a window.
        app.setFont(Theme().font())
        # One paint gives up the interpreter a hundred times, and each time may wait this long
        # for a busy worker to hand it back. Windows rounds a wait under 1 ms down to none.
        sys.setswitchinterval(0.001 if sys.platform == "win32" else 0.00005)
        _Collector(app)
        TypingGuard(app)
    return app


def run_window(file: Path | None, language: str | None) -> int:
    app = application()
    preferences = Preferences(default_home())
    if language:
        preferences.set("language", language, keep=False)
    window = MainWindow(preferences)
    room = window.screen().availableSize()
    window.resize(window.size().boundedTo(room))
    # On a small screen the title bar would push the window's foot out of sight.
    if room.height() < window.height() + _TITLE_BAR_PIXELS:
        window.showMaximized()
    else:
        window.show()
    if isinstance(app, _Application):
        app.file_dropped.connect(window.open_save.open)
    if file:
        window.open_save.open(file)
    elif not (preferences.get("has_run") or window.contents.banners.message.notice):
        preferences.set("has_run", "yes")
        hint = tr("Click anywhere to add a point. Drag one, and the fit follows.")
        window.store.announced.emit(Notice("welcome", hint, is_problem=False))
    for number in signal.Signals:
        # Under nohup a closed terminal is to be ignored.
        is_hangup = number.name == "SIGHUP" and signal.getsignal(number) != signal.SIG_IGN
        if is_hangup or number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, lambda *_: QTimer.singleShot(0, window.end))
    # A logout may yet be called off, so this only saves.
    app.commitDataRequest.connect(window.save_for_logout)
    # What start-up made stays for good, and need not be searched again.
    gc.freeze()
    return app.exec()
