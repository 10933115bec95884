"""The main window: it owns the store and the threads, and outlives its contents."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QGuiApplication
from PySide6.QtWidgets import QApplication, QDialog, QLineEdit, QMainWindow, QMenuBar

from playground.scene.edits import first_scene
from playground.scene.scene import Scene
from playground.text import tr
from playground.ui.chores import Chores
from playground.ui.classroom.course import Course
from playground.ui.equations import Typesetter
from playground.ui.exporting import Exporting
from playground.ui.filing import Filing
from playground.ui.language import NO_KOREAN_FONT, system_language, use_language
from playground.ui.pipeline import Pipeline
from playground.ui.preferences import Preferences
from playground.ui.quitting import Quitting
from playground.ui.store import Store
from playground.ui.theme import Theme
from playground.ui.workbench import Workbench

if TYPE_CHECKING:
    from playground.ui.classroom.editor import LessonEditor

# Presenting enlarges everything until the screen holds a window of this size.
_PRESENTING_LAYOUT = 1080, 610


class MainWindow(QMainWindow):
    def __init__(self, preferences: Preferences, scene: Scene | None = None) -> None:
        super().__init__()
        self.preferences = preferences
        self.is_presenting = False
        self._state_before = Qt.WindowState.WindowNoState
        self.theme = Theme()
        self.store = Store(scene or first_scene(), self)
        self.pipeline = Pipeline(self.store, self)
        self.typesetter = Typesetter(self.store, self)
        self.chores = Chores("files", self.store.refuse, self)
        self.course = Course(self.store, self)
        self.filing = Filing(self.store, self.course, self.chores, preferences, self)
        self.exporting = Exporting(self.store, self.pipeline, self.filing, self)
        self.quitting = Quitting(self.store, self.filing, self.exporting.chores, self)
        self._all_chores = self.typesetter.chores, self.exporting.chores, self.chores
        self.editor: LessonEditor | None = None
        self.setWindowTitle("PRML Playground")
        self.setWindowIcon(self.theme.icon("app"))
        self.setAcceptDrops(True)
        self.setMinimumSize(900, 480)
        self.resize(1280, 720)
        self._build()
        self.filing.autosave.restore(self.chores)

    @property
    def is_idle(self) -> bool:
        """Whether everything that was asked for has been computed and shown."""
        chores = all(chores.is_idle for chores in self._all_chores)
        is_written = not self.filing.autosave.is_writing
        return self.pipeline.is_idle and chores and is_written and self.bench.has_settled

    def _build(self) -> None:
        has_font = use_language(self.preferences.get("language") or system_language())
        system_is_dark = QGuiApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark
        dark = {"dark": True, "light": False}.get(self.preferences.get("theme"), system_is_dark)
        screen, (wide, high) = self.screen().size(), _PRESENTING_LAYOUT
        enlarged = max(1.15, round(min(screen.width() / wide, screen.height() / high), 2))
        self.theme = self.filing.theme = Theme(dark, enlarged if self.is_presenting else 1.0)
        QApplication.setPalette(self.theme.palette())
        QApplication.setFont(self.theme.font())
        for action in self.actions():
            self.removeAction(action)
        menu_bar = QMenuBar()
        self.bench = Workbench(self, menu_bar)
        self.setMenuBar(menu_bar)
        menu_bar.setHidden(self.is_presenting)
        self.setCentralWidget(self.bench)
        self.bench.canvas.setFocus()
        # Frames hold words, so they are all made again.
        self.store.begin_epoch()
        if not has_font:
            self.store.refuse(NO_KOREAN_FONT)

    def toggle_dark(self) -> None:
        self.preferences.set("theme", "light" if self.theme.dark else "dark")
        self._build()

    def set_language(self, code: str) -> None:
        self.preferences.set("language", code)
        self._build()
        if editor := self.editor:
            self.editor = None
            if editor.isVisible():
                self.edit_lesson()
            editor.deleteLater()

    def toggle_presenting(self) -> None:
        self.is_presenting = not self.is_presenting
        self._build()
        if self.is_presenting:
            self._state_before = self.windowState()
            self.showFullScreen()
            self.store.inform(tr("Press Esc to stop presenting."))
        else:
            self.setWindowState(self._state_before)

    def finish_typing(self) -> None:
        """Take in a half-typed value, before a command acts on the scene or replaces it."""
        if isinstance(self.focusWidget(), QLineEdit):
            self.bench.canvas.setFocus()

    def zoom(self, factor: float) -> None:
        self.bench.canvas.zoom(factor)

    def edit_lesson(self) -> "LessonEditor":
        from playground.ui.classroom.editor import LessonEditor

        if self.editor is None:
            self.editor = LessonEditor(self.course, self.filing.save_lesson, self)
        self.editor.show()
        self.editor.raise_()
        return self.editor

    def add_step(self) -> None:
        self.edit_lesson().add_step()

    def changeEvent(self, event: QEvent) -> None:
        # A release that goes to another window never arrives here.
        if event.type() == QEvent.Type.ActivationChange and not self.isActiveWindow():
            self.store.end_gesture()
        super().changeEvent(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        # Only ever a copy: accepting a move would let the source delete its file.
        if event.mimeData().hasUrls() or event.mimeData().hasText():
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        self.filing.receive(event.mimeData())

    def _stop_editing(self) -> None:
        self.finish_typing()
        self.store.end_gesture()
        self.bench.panel.player.pause()

    def save_for_logout(self) -> None:
        self._stop_editing()
        self.quitting.write_everything()

    def end(self) -> None:
        """Save what can be saved, and close without a question."""
        self.save_for_logout()
        self.quitting.close_regardless()

    def closeEvent(self, event: QCloseEvent) -> None:
        self._stop_editing()
        if not self.quitting.may_close():
            event.ignore()
            return
        for dialog in self.findChildren(QDialog):
            dialog.close()
        self.pipeline.close()
        for chores in self._all_chores:
            chores.close()
        self.filing.autosave.close()
        super().closeEvent(event)
