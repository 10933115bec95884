"""Equations on the screen, typeset in the background."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QObject, QRectF, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap, QResizeEvent
from PySide6.QtWidgets import QWidget

from playground.graphics.figures import Equation
from playground.models.runtime import checkpoint
from playground.text import tr
from playground.ui.chores import Chores
from playground.ui.drawing.formulas import column_height, draw_column, draw_row, typeset
from playground.ui.store import Store
from playground.ui.theme import Theme

ROW_HEIGHT = 46


def _typeset_unless_closing(latex: str) -> str:
    checkpoint()
    typeset(latex)
    return latex


class Typesetter(QObject):
    progressed = Signal()

    def __init__(self, store: Store, parent: QObject) -> None:
        super().__init__(parent)
        self.chores = Chores("typesetting", store.refuse, self)
        self._asked: set[str] = set()
        self._ready: set[str] = set()

    def has(self, equations: Sequence[Equation]) -> bool:
        """Whether all are ready to draw. The rest are ordered."""
        for equation in equations:
            if equation.latex not in self._asked:
                self._asked.add(equation.latex)
                self.chores.run(partial(_typeset_unless_closing, equation.latex), self._arrive)
        return all(equation.latex in self._ready for equation in equations)

    def _arrive(self, latex: str) -> None:
        self._ready.add(latex)
        self.progressed.emit()


class EquationView(QWidget):
    def __init__(self, typesetter: Typesetter, theme: Theme, in_a_row: bool) -> None:
        super().__init__()
        self.setAccessibleName(tr("Equations"))
        self.equations: Sequence[Equation] = ()
        self._wanted: Sequence[Equation] = ()
        self._typesetter, self._theme, self._in_a_row = typesetter, theme, in_a_row
        # Drawing glyph outlines is too slow to repeat with every frame.
        self._picture: QPixmap | None = None
        self.setFixedHeight(theme.px(ROW_HEIGHT) if in_a_row else 0)
        typesetter.progressed.connect(self._catch_up)

    def show_equations(self, equations: Sequence[Equation]) -> None:
        if list(equations) != list(self._wanted):
            self._wanted = equations
            self._catch_up()

    def _catch_up(self) -> None:
        self.equations = self._wanted if self._typesetter.has(self._wanted) else ()
        self.setAccessibleDescription("; ".join(equation.latex for equation in self.equations))
        self._lay_out()

    def _lay_out(self) -> None:
        if not self._in_a_row:
            self.setFixedHeight(round(column_height(self.equations, self.width(), self._theme)))
        self._picture = None
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._lay_out()

    def paintEvent(self, event: QPaintEvent) -> None:
        density = self.devicePixelRatioF()
        if self._picture is None or self._picture.devicePixelRatio() != density:
            self._picture = QPixmap(self.size() * density)
            self._picture.setDevicePixelRatio(density)
            self._picture.fill(self._theme.colour("paper"))
            with QPainter(self._picture) as painter:
                draw = draw_row if self._in_a_row else draw_column
                draw(painter, self.equations, QRectF(self.rect()), self._theme)
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._picture)
