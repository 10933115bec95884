"""The main window: it owns the store and the threads, and outlives its contents."""

from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QWindowStateChangeEvent
from PySide6.QtWidgets import QDialog, QLineEdit, QMainWindow, QMenu, QMenuBar

from playground.scene.edits import first_scene
from playground.scene.scene import Scene
from playground.text import tr
from playground.ui.background.job_queue import JobQueue
from playground.ui.background.pipeline import Pipeline
from playground.ui.background.typesetter import Typesetter
from playground.ui.canvas.canvas import Canvas
from playground.ui.classroom.authoring import Authoring
from playground.ui.classroom.course import Course
from playground.ui.controls.inputs import TextBox
from playground.ui.controls.menus import Actions
from playground.ui.documents.open_save import OpenSave
from playground.ui.documents.predicting import Predicting
from playground.ui.export.exporting import Exporting
from playground.ui.gallery.exploring import Exploring
from playground.ui.look.appearance import Appearance
from playground.ui.look.language import NO_KOREAN_FONT
from playground.ui.look.theme import Theme
from playground.ui.shell.commands import MENUS
from playground.ui.shell.contents import Contents
from playground.ui.shell.handlers import CommandContext
from playground.ui.shell.quitting import Quitting
from playground.ui.state.preferences import Preferences
from playground.ui.state.stage import Stage
from playground.ui.state.store import Store
from playground.ui.view_context import ViewContext


class MainWindow(QMainWindow):
    def __init__(self, preferences: Preferences, scene: Scene | None = None) -> None:
        super().__init__()
        self._state_before = Qt.WindowState.WindowNoState
        self.appearance = Appearance(preferences, self)
        self.store = Store(scene or first_scene(), self)
        self.pipeline = Pipeline(self.store, self)
        self.typesetter = Typesetter(self.store, self)
        self.queue = JobQueue("files", self.store.refuse, self)
        self.course = Course(self.store, self)
        self.open_save = OpenSave(self.store, self.course, self.queue, preferences, self)
        self.exporting = Exporting(self.store, self.pipeline, self.open_save, self)
        self.predicting = Predicting(self.store, self.queue, self.open_save, self)
        self.exploring = Exploring(self.store, self.pipeline, self)
        self.authoring = Authoring(self.course, self.open_save.save_lesson, self)
        self.quitting = Quitting(self.store, self.open_save, self.exporting.queue, self)
        self._queues = (
            self.typesetter.queue,
            self.exporting.queue,
            self.exploring.queue,
            self.queue,
            self.course.queue,
        )
        self.appearance.changed.connect(self._build)
        self.appearance.language_changed.connect(self.authoring.rebuild_editor)
        self.appearance.presenting_changed.connect(self._fill_screen)
        self.setWindowTitle("PRML Playground")
        self.setWindowIcon(self.theme.icon("app"))
        self.setAcceptDrops(True)
        self.setMinimumSize(900, 480)
        self.resize(1280, 720)
        self._build()
        self.open_save.autosave.restore(self.queue)

    @property
    def theme(self) -> Theme:
        return self.appearance.theme

    @property
    def is_idle(self) -> bool:
        """Whether everything that was asked for has been computed and shown."""
        queue = all(queue.is_idle for queue in self._queues)
        is_written = not self.open_save.autosave.is_writing
        return self.pipeline.is_idle and queue and is_written and self.contents.has_settled

    def _build(self) -> None:
        has_font = self.appearance.apply(self.screen().size())
        self.open_save.theme, is_presenting = self.theme, self.appearance.is_presenting
        for action in self.actions():
            self.removeAction(action)
        views = ViewContext(self.store, self.pipeline, self.typesetter, self.theme)
        canvas, menu_bar = Canvas(views), QMenuBar()
        self.stage = Stage(canvas)
        commands = self._commands(canvas, menu_bar)
        menus = QMenu(menu_bar)
        menus.addActions(menu_bar.actions())
        self.contents = Contents(
            views,
            self.course,
            canvas,
            commands,
            self.queue,
            self.predicting,
            self.exploring,
            self.stage,
            menus,
        )
        self.setMenuBar(menu_bar)
        menu_bar.setHidden(is_presenting)
        self.setCentralWidget(self.contents)
        canvas.setFocus()
        # Frames hold words, so they are all made again.
        self.store.begin_epoch()
        if not has_font:
            self.store.refuse(NO_KOREAN_FONT)

    def _commands(self, canvas: Canvas, menu_bar: QMenuBar) -> Actions[CommandContext]:
        context = CommandContext(
            store=self.store,
            pipeline=self.pipeline,
            course=self.course,
            authoring=self.authoring,
            open_save=self.open_save,
            exporting=self.exporting,
            predicting=self.predicting,
            exploring=self.exploring,
            appearance=self.appearance,
            stage=self.stage,
            canvas=canvas,
            window=self,
        )
        commands = Actions(MENUS, context, self.theme, menu_bar, self)
        commands.about_to_run.connect(self.finish_typing)
        for signal in (
            self.store.changed,
            self.store.attended,
            self.course.moved,
            self.stage.changed,
        ):
            signal.connect(commands.refresh)
        return commands

    def _fill_screen(self) -> None:
        if self.appearance.is_presenting:
            self._state_before = self.windowState()
            self.showFullScreen()
            self.store.inform(tr("Press Esc to stop presenting."))
        elif self.isFullScreen():
            self.setWindowState(self._state_before)

    def _follow_system(self) -> None:
        if self.appearance.is_presenting and not self.isFullScreen():
            self.appearance.toggle_presenting()

    def finish_typing(self) -> None:
        """Take in a half-typed value, before a command acts on the scene or replaces it."""
        if isinstance(self.focusWidget(), QLineEdit | TextBox):
            self.contents.canvas.setFocus()

    def changeEvent(self, event: QEvent) -> None:
        # A release that goes to another window never arrives here.
        if event.type() == QEvent.Type.ActivationChange and not self.isActiveWindow():
            self.store.end_gesture()
        is_full = Qt.WindowState.WindowFullScreen
        if isinstance(event, QWindowStateChangeEvent) and event.oldState() & is_full:
            QTimer.singleShot(0, self, self._follow_system)
        super().changeEvent(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        # Only ever a copy: accepting a move would let the source delete its file.
        if event.mimeData().hasUrls() or event.mimeData().hasText():
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        pane, target = self.contents.places, self.childAt(event.position())
        is_for_places = target is not None and (target is pane or pane.isAncestorOf(target))
        (self.predicting if is_for_places else self.open_save).receive(event.mimeData())

    def _stop_editing(self) -> None:
        self.finish_typing()
        self.store.end_gesture()
        self.contents.panel.player.pause()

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
        for queue in self._queues:
            queue.close()
        self.open_save.autosave.close()
        super().closeEvent(event)
