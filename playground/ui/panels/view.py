"""The open panel: it lays out whatever sheet the frame brings."""

from collections.abc import Callable, Sequence
from typing import Any

from msgspec.structs import replace
from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QPalette, QResizeEvent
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
_WIDE = 1.5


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
    """On a slide, or filling the window, it shows only figures, and any notice."""

    # The sheet, or the choice among its figures, may have changed.
    shown = Signal()
    view_made = Signal(QWidget)

    def __init__(self, context: ViewContext) -> None:
        super().__init__()
        self._context, theme = context, context.theme
        self.sheet = Sheet()
        self._sentence = self._key = ""
        self._pool: dict[tuple[int, type], Any] = {}
        self._cells: list[tuple[int, int, int, int]] = []
        self._is_filling, self._offers_derivations = False, True
        # The places of the figures to show, and whether to show a control, by name and label.
        self.choose: Callable[[Sheet], Sequence[int]] = lambda sheet: range(len(sheet.figures))
        self._is_wanted: Callable[[str, str], bool] = lambda name, label: True
        self.views: list[Any] = []
        self.equations = EquationView(context.typesetter, theme, in_a_row=False)
        self.form = Form(context, _setter, flat=not theme.is_slide)
        self.player = Player(context)
        self.values = _Values(theme)
        self.buttons = ActionButtons(context.store, columns=2)
        self.sentence = QLabel(wordWrap=True, textFormat=Qt.TextFormat.RichText, margin=theme.px(6))
        self.sentence.setFont(theme.prose.font())
        self.sentence.setAutoFillBackground(True)
        self.sentence.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._figures = QGridLayout()
        self._figures.setSpacing(theme.px(2))

        content = QWidget()
        self._column = column = QVBoxLayout(content)
        margins = (0, 0, 0, 0) if theme.is_slide else (10, 6, 10, 8)
        column.setContentsMargins(*map(theme.px, margins))
        column.setSpacing(theme.px(4))
        column.addWidget(self.equations)
        column.addLayout(self._figures, 1000)
        self._below = QWidget()
        below = QVBoxLayout(self._below)
        below.setContentsMargins(0, 0, 0, 0)
        below.setSpacing(theme.px(4))
        for widget in (self.values, self.form, self.player, self.sentence, self.buttons):
            below.addWidget(widget)
        column.addWidget(self._below)
        self.equations.setHidden(theme.is_slide)
        self.values.setHidden(theme.is_slide)
        self.setMinimumWidth(theme.px(160 if theme.is_slide else 340))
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

    def restrict(self, is_wanted: Callable[[str, str], bool]) -> None:
        self._is_wanted = is_wanted
        self._show_buttons()
        self._show_options()

    def offer_derivations(self, offers: bool) -> None:
        self._offers_derivations = offers
        for view in self._pool.values():
            if isinstance(view, BoardView):
                view.bar.setVisible(offers)

    def set_filling(self, is_filling: bool) -> None:
        self._is_filling = is_filling
        self.equations.setHidden(is_filling or self._context.theme.is_slide)
        self._show_below()

    def _show_below(self) -> None:
        is_bare = self._context.theme.is_slide and self.sheet.notice is None
        self._below.setHidden(self._is_filling or is_bare)

    def refresh(self) -> None:
        self._show_sheet(self.sheet)

    def place_of(self, view: QWidget) -> int:
        """Among the sheet's figures."""
        return next(place for (place, _), each in self._pool.items() if each is view)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._show_figures()
        self._show_values()

    def _show_scene(self) -> None:
        workspace = self._context.store.workspace
        if workspace.panel != self._key:
            self._key = workspace.panel
            self._show_sheet(Sheet())
        self._show_options()

    def _show_options(self) -> None:
        workspace, sheet = self._context.store.workspace, self.sheet
        panel = open_panel(workspace)
        has_content = sheet.equations or sheet.figures or sheet.lesson
        has_failed = sheet.notice is not None and sheet.notice.name == "failure"
        applies = panel and (has_content or has_failed)
        rows = walk(panel.options_in(workspace), (panel.key,)) if panel and applies else ()
        hidden = {*sheet.idle_options, sheet.playback.option if sheet.playback else None}
        wanted = [
            row
            for row in rows
            if row[0][-1] not in hidden and self._is_wanted(row[0][-1], tr(row[1].label))
        ]
        if self.form.show_rows(wanted):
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

    def _show_values(self) -> None:
        margins = self._column.contentsMargins()
        width = self.viewport().width() - margins.left() - margins.right()
        self.values.show_values(self.sheet.values, width)

    def _show_buttons(self) -> None:
        sheet = self.sheet
        wanted = (each for each in sheet.actions if self._is_wanted(each.name, each.label))
        self.buttons.show_actions([*(sheet.notice.remedies if sheet.notice else ()), *wanted])

    def _show_sheet(self, sheet: Sheet) -> None:
        self.sheet, theme = sheet, self._context.theme
        if not theme.is_slide:
            self.equations.show_equations(sheet.equations)
            self._show_values()
        self._show_figures()
        self.player.show_playback(sheet.playback)
        self._show_buttons()
        sentence = sheet.notice.text if sheet.notice else sheet.lesson
        if sentence != self._sentence:
            self._sentence, palette = sentence, self.sentence.palette()
            role = "warn" if sheet.notice and sheet.notice.is_problem else "highlight"
            palette.setColor(self.sentence.backgroundRole(), theme.colour(role, 0.1))
            self.sentence.setPalette(palette)
            self.sentence.setText(as_html(sentence))
        self.sentence.setVisible(bool(sentence))
        self._show_below()
        self.shown.emit()

    def _rows(self, figures: list[Figure]) -> list[list[Figure]]:
        """A wide place takes two figures side by side."""
        rows = Sheet(figures=figures).rows
        theme, height = self._context.theme, self.height()
        is_wide = self.width() > (_WIDE * height if theme.is_slide else max(height, theme.px(640)))
        return [figures] if is_wide and len(rows) == len(figures) == 2 else rows

    def _view(self, place: int) -> Any:
        key = place, type(self.sheet.figures[place])
        if key not in self._pool:
            view = self._pool[key] = _VIEWS[key[1]](self._context)
            view.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
            self.offer_derivations(self._offers_derivations)
            self.view_made.emit(view)
        return self._pool[key]

    def _show_figures(self) -> None:
        places = self.choose(self.sheet)
        figures, views = [self.sheet.figures[n] for n in places], [*map(self._view, places)]
        rows = self._rows(figures)
        cells = [
            (down, across, 1, 2 // len(row))
            for down, row in enumerate(rows)
            for across in range(len(row))
        ]
        if (views, cells) != (self.views, self._cells):
            for view in self.views:
                self._figures.removeWidget(view)
                if view not in views:
                    view.hide()
            self.views, self._cells = views, cells
            for view, cell in zip(views, cells, strict=True):
                self._figures.addWidget(view, *cell)
                view.show()
            self._chain_tab_order()
        for view, figure in zip(views, figures, strict=True):
            view.show_figure(figure)
        for down in range(self._figures.rowCount()):
            height = rows[down][0].height if down < len(rows) else 0
            if self._context.theme.is_slide:
                # Large type leaves a thin strip no room for its plot.
                height = min(height, 1)
            if self._figures.rowStretch(down) != height:
                self._figures.setRowStretch(down, height)
