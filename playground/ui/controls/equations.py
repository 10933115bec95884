"""Equations on the screen, typeset in the background."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap, QResizeEvent
from PySide6.QtWidgets import QWidget

from playground.graphics.figures import Equation
from playground.text import tr
from playground.ui.background.typesetter import Typesetter
from playground.ui.drawing.formulas import (
    ROW_HEIGHT,
    clauses,
    column_height,
    draw_column,
    draw_row,
    in_rows,
    row_height,
    row_share,
)
from playground.ui.look.theme import Theme

# Of its size on a slide, where its letters are then as large as the tick numbers.
_SMALLEST = 0.62


class EquationView(QWidget):
    def __init__(
        self, typesetter: Typesetter, theme: Theme, in_a_row: bool, paper: str = "paper"
    ) -> None:
        super().__init__()
        self.setAccessibleName(tr("Equations"))
        self.equations: Sequence[Equation] = ()
        self._wanted: Sequence[Equation] = ()
        self._typesetter, self._theme, self._in_a_row = typesetter, theme, in_a_row
        self._paper = paper
        # Leave out an equation rather than make it too small for a slide.
        self.drops_small = False
        # Drawing glyph outlines is too slow to repeat with every frame.
        self._picture: QPixmap | None = None
        if theme.is_slide:
            policy = self.sizePolicy()
            policy.setHeightForWidth(True)
            self.setSizePolicy(policy)
        else:
            self.setFixedHeight(theme.px(ROW_HEIGHT) if in_a_row else 0)
        typesetter.progressed.connect(self._catch_up)

    def show_equations(self, equations: Sequence[Equation]) -> None:
        if list(equations) != list(self._wanted):
            self._wanted = equations
            self._catch_up()

    def _catch_up(self) -> None:
        parts = [part for each in self._wanted if self._theme.is_slide for part in clauses(each)]
        self.equations = self._wanted if self._typesetter.has([*self._wanted, *parts]) else ()
        self.setAccessibleDescription("; ".join(equation.latex for equation in self.equations))
        self.updateGeometry()
        self._lay_out()

    @property
    def rows(self) -> list[Sequence[Equation]]:
        return self._rows_at(self.width())

    def _rows_at(self, width: int) -> list[Sequence[Equation]]:
        theme = self._theme

        def is_legible(equation: Equation) -> bool:
            rows = in_rows([equation], width, theme)
            return all(row_share(row, width, theme) >= _SMALLEST for row in rows)

        kept = [each for each in self.equations if not self.drops_small or is_legible(each)]
        return in_rows(kept, width, theme)

    def _paint(self, painter: QPainter) -> None:
        if not self._in_a_row:
            draw_column(painter, self.equations, QRectF(self.rect()), self._theme)
            return
        top = 0
        for row in self.rows:
            height = row_height(row, self.width(), self._theme)
            draw_row(painter, row, QRectF(0, top, self.width(), height), self._theme)
            top += height

    def heightForWidth(self, width: int) -> int:
        equations, theme = self.equations, self._theme
        if not self._in_a_row:
            return round(column_height(equations, width, theme))
        return sum(row_height(row, width, theme) for row in self._rows_at(width))

    def _lay_out(self) -> None:
        if not self._theme.is_slide and (self.equations or not self._in_a_row):
            self.setFixedHeight(self.heightForWidth(self.width()))
        self._picture = None
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._lay_out()

    def paintEvent(self, event: QPaintEvent) -> None:
        density = self.devicePixelRatioF()
        if self._picture is None or self._picture.devicePixelRatio() != density:
            self._picture = QPixmap(self.size() * density)
            self._picture.setDevicePixelRatio(density)
            self._picture.fill(self._theme.colour(self._paper))
            with QPainter(self._picture) as painter:
                self._paint(painter)
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._picture)
