"""The open panel: it lays out whatever sheet the frame brings."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPalette
from PySide6.QtWidgets import (
    QFrame,
    QGridLayout,
    QLabel,
    QScrollArea,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from playground.graphics.figures import Board, Figure, Listing, Plot, Space
from playground.panels import open_panel, panels_of
from playground.panels.sheet import Sheet
from playground.scene.edits import Edit
from playground.scene.scene import Workspace
from playground.scene.tuning import Path, walk
from playground.text import tr
from playground.ui.controls.buttons import ActionButtons
from playground.ui.controls.equations import EquationView
from playground.ui.controls.form import Form, chain_tab_order
from playground.ui.drawing.text import as_html
from playground.ui.drawing.values import ValueGrid
from playground.ui.look.theme import Theme
from playground.ui.panels.board import BoardView
from playground.ui.panels.figure import PlotView, SpaceView
from playground.ui.panels.player import Player
from playground.ui.panels.table import TableView
from playground.ui.view_context import ViewContext

_VIEWS: dict[type, Any] = {Plot: PlotView, Space: SpaceView, Listing: TableView, Board: BoardView}


def _setter(path: Path, value: Any) -> Edit:
    key, name = path

    def set_option(workspace: Workspace) -> Workspace:
        panel = panels_of(workspace.task).get(key)
        if panel is None:
            return workspace
        checked = replace(panel.options_in(workspace), **{name: value})
        return workspace.with_options(key, **{name: getattr(checked, name)})

    return set_option


class _Values(QWidget):
    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self.values: Sequence[tuple[str, str]] = ()
        self._theme, self._grid = theme, ValueGrid(theme)
        self.setAccessibleName(tr("Current values"))
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)

    def show_values(self, values: Sequence[tuple[str, str]], width: int) -> None:
        if list(values) != list(self.values):
            self.values = values
            self.setAccessibleDescription("; ".join(" ".join(pair) for pair in values))
            self.update()
        self.setFixedHeight(self._grid.height(values, width))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), self._theme.colour("paper"))
            self._grid.draw(painter, self.values, QRectF(self.rect()))


class PanelView(QScrollArea):
    def __init__(self, context: ViewContext) -> None:
        super().__init__()
        self._context, theme = context, context.theme
        self.sheet = Sheet()
        self._sentence = self._key = ""
        self._pool: dict[tuple[object, type], Any] = {}
        self.views: list[Any] = []
        self.equations = EquationView(context.typesetter, theme, in_a_row=False)
        self.form = Form(context, _setter, flat=True)
        self.player = Player(context)
        self.values = _Values(theme)
        self.buttons = ActionButtons(context.store, columns=2)
        self.sentence = QLabel(wordWrap=True, textFormat=Qt.TextFormat.RichText, margin=theme.px(6))
        self.sentence.setAutoFillBackground(True)
        self.sentence.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._figures = QGridLayout()
        self._figures.setSpacing(theme.px(2))

        content = QWidget()
        self._column = column = QVBoxLayout(content)
        column.setContentsMargins(*(theme.px(margin) for margin in (10, 6, 10, 8)))
        column.setSpacing(theme.px(4))
        column.addWidget(self.equations)
        column.addLayout(self._figures, 1000)
        for widget in (self.values, self.form, self.player, self.sentence, self.buttons):
            column.addWidget(widget)
        column.addStretch(1)
        self.setWidget(content)
        self.setWidgetResizable(True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        content.setBackgroundRole(QPalette.ColorRole.Base)
        context.store.changed.connect(self._show_scene)
        context.pipeline.updated.connect(self._show_frame)
        self.hide()

    def _show_scene(self) -> None:
        workspace = self._context.store.workspace
        if workspace.panel != self._key:
            self._key = workspace.panel
            self._show_sheet(Sheet())
        self.setVisible(bool(workspace.panel))
        self._show_options()

    def _show_options(self) -> None:
        workspace, sheet = self._context.store.workspace, self.sheet
        panel = open_panel(workspace)
        has_content = sheet.equations or sheet.figures or sheet.lesson
        has_failed = sheet.notice is not None and sheet.notice.name == "failure"
        applies = panel and (has_content or has_failed)
        rows = walk(panel.options_in(workspace), (panel.key,)) if panel and applies else ()
        hidden = {*sheet.idle_options, sheet.playback.option if sheet.playback else None}
        if self.form.show_rows(row for row in rows if row[0][-1] not in hidden):
            self._chain_tab_order()

    def _chain_tab_order(self) -> None:
        boards = (view for view in self.views if isinstance(view, BoardView))
        steppers = [widget for board in boards for widget in board.inputs]
        chain_tab_order([self.player.forward, *steppers, *self.form.inputs])

    def _show_frame(self) -> None:
        frame = self._context.pipeline.frame
        if frame is None or frame.request.workspace.panel == self._key:
            sheet = (frame.sheet if frame else None) or Sheet()
            if self._key:
                self._show_sheet(sheet)
                self._show_options()

    def _show_sheet(self, sheet: Sheet) -> None:
        self.sheet, theme = sheet, self._context.theme
        margins = self._column.contentsMargins()
        width = self.viewport().width() - margins.left() - margins.right()
        self.equations.show_equations(sheet.equations)
        self._show_figures(sheet.rows)
        self.values.show_values(sheet.values, width)
        self.player.show_playback(sheet.playback)
        remedies = sheet.notice.remedies if sheet.notice else ()
        self.buttons.show_actions([*remedies, *sheet.actions])
        sentence = sheet.notice.text if sheet.notice else sheet.lesson
        if sentence != self._sentence:
            self._sentence, palette = sentence, self.sentence.palette()
            role = "warn" if sheet.notice and sheet.notice.is_problem else "highlight"
            palette.setColor(self.sentence.backgroundRole(), theme.colour(role, 0.1))
            self.sentence.setPalette(palette)
            self.sentence.setText(as_html(sentence))
        self.sentence.setVisible(bool(sentence))

    def _show_figures(self, rows: Sequence[Sequence[Figure]]) -> None:
        placed = [
            (figure, (down, across, 1, 2 // len(row)))
            for down, row in enumerate(rows)
            for across, figure in enumerate(row)
        ]
        views = []
        for figure, cell in placed:
            if (key := (cell, type(figure))) not in self._pool:
                self._pool[key] = _VIEWS[type(figure)](self._context)
                self._pool[key].setSizePolicy(
                    QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored
                )
            views.append(self._pool[key])
        if views != self.views:
            for view in self.views:
                self._figures.removeWidget(view)
                if view not in views:
                    view.hide()
            self.views = views
            for view, (_, cell) in zip(views, placed, strict=True):
                self._figures.addWidget(view, *cell)
                view.show()
            self._chain_tab_order()
        for view, (figure, _) in zip(views, placed, strict=True):
            view.show_figure(figure)
        for down in range(self._figures.rowCount()):
            height = rows[down][0].height if down < len(rows) else 0
            if self._figures.rowStretch(down) != height:
                self._figures.setRowStretch(down, height)
