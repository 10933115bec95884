"""Moving through a lesson from the keyboard or a presenter's clicker."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QWidget

from playground.graphics.figures import Board
from playground.ui.canvas.canvas import Canvas
from playground.ui.classroom.course import Course
from playground.ui.panels.view import PanelView
from playground.ui.slides.slide import Slide
from playground.ui.view_context import ViewContext

_CONTROL_KEYS = Qt.Key.Key_Space, Qt.Key.Key_Left, Qt.Key.Key_Right
_TABS = Qt.Key.Key_Tab, Qt.Key.Key_Backtab


class Clicker(QObject):
    """Through the parts of the words, then the lines of a derivation, then the steps."""

    def __init__(
        self,
        context: ViewContext,
        course: Course,
        panel: PanelView,
        slide: Slide | None,
        contents: QWidget,
    ) -> None:
        super().__init__(contents)
        self._store, self._course, self._panel, self._slide = context.store, course, panel, slide
        self._tabbed_to: QObject | None = None
        # The line that each step's derivation began on, by the identity of the step's scene.
        self._first_lines: dict[int, tuple[int, int]] = {}
        if slide:
            panel.shown.connect(self._note_first_line)
            contents.installEventFilter(self)

    @property
    def _board(self) -> Board | None:
        figures = (view.figure for view in self._panel.views if view.isVisible())
        return next((figure for figure in figures if isinstance(figure, Board)), None)

    def _note_first_line(self) -> None:
        if (step := self._course.step) and (board := self._board):
            self._first_lines.setdefault(id(step.scene), (board.derivation, board.current))

    def advance(self, direction: int, by_lines: bool) -> None:
        moves = [self._turn_words, *[self._step_line] * by_lines][::direction]
        if not any(move(direction) for move in moves):
            self.change_step(direction)

    def change_step(self, direction: int) -> None:
        (self._course.forward if direction > 0 else self._course.back)()

    def _turn_words(self, direction: int) -> bool:
        return self._slide is not None and self._slide.turn(direction)

    def _step_line(self, direction: int) -> bool:
        board, step = self._board, self._course.step
        if board is None or self._course.is_locked:
            return False
        if step is None:
            self._store.edit(lambda workspace: board.step(workspace, direction))
            return True
        line, first = board.current + direction, self._first_lines.get(id(step.scene))
        is_at_start = direction < 0 and first == (board.derivation, board.current)
        if is_at_start or not 0 <= line < len(board.equations):
            return False
        self._store.edit(lambda workspace: board.go_to(workspace, board.equations[line].number))
        return True

    def eventFilter(self, contents: QObject, event: QEvent) -> bool:
        """A control that was reached with the tab key keeps the keys that work it."""
        if not isinstance(event, QKeyEvent):
            return False
        focus = QApplication.focusWidget()
        if event.type() == QEvent.Type.KeyRelease and event.key() in _TABS:
            self._tabbed_to = None if isinstance(focus, Canvas) else focus
        is_claimed = focus is not None and focus is self._tabbed_to and event.key() in _CONTROL_KEYS
        if is_claimed and event.type() == QEvent.Type.ShortcutOverride:
            event.accept()
            return True
        return False
