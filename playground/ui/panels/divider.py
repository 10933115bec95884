"""Widgets with no gap between them, or with a hairline that can be dragged."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSplitter, QSplitterHandle, QVBoxLayout, QWidget

from playground.ui.look.theme import Theme


def stack(owner: QWidget, *widgets: QWidget) -> QVBoxLayout:
    column = QVBoxLayout(owner)
    column.setContentsMargins(0, 0, 0, 0)
    column.setSpacing(0)
    for widget in widgets:
        column.addWidget(widget)
    return column


class _Line(QSplitterHandle):
    def __init__(self, splitter: QSplitter, theme: Theme) -> None:
        super().__init__(splitter.orientation(), splitter)
        self._theme = theme

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.contentsRect(), self._theme.colour("faint"))


class Divided(QSplitter):
    """Two widgets. Qt widens a one-pixel handle for the mouse."""

    def __init__(self, theme: Theme, first: QWidget, second: QWidget) -> None:
        super().__init__(Qt.Orientation.Horizontal, handleWidth=1, childrenCollapsible=False)
        self._theme = theme
        # The first widget's share, once the user has dragged the divider.
        self.dragged: float | None = None
        self.addWidget(first)
        self.addWidget(second)
        self.splitterMoved.connect(self._remember)

    def createHandle(self) -> QSplitterHandle:
        return _Line(self, self._theme)

    @property
    def length(self) -> int:
        return self.width() if self.orientation() == Qt.Orientation.Horizontal else self.height()

    def _remember(self, position: int) -> None:
        self.dragged = position / self.length

    def divide(self, orientation: Qt.Orientation, first: int) -> None:
        """Give the first widget this many pixels, unless the user has chosen otherwise."""
        if orientation != self.orientation():
            self.dragged = None
            self.setOrientation(orientation)
        if self.dragged is not None:
            first = round(self.dragged * self.length)
        sizes = [first, self.length - first - self.handleWidth()]
        if sizes != self.sizes():
            self.setSizes(sizes)
