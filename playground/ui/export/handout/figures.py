"""A step's canvas and panel as a numbered figure."""

from dataclasses import replace

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from playground.frames.caption import caption, weight_lines
from playground.frames.frame import FrameBuilder, Request, finished_frame
from playground.frames.printed import printed
from playground.graphics.figures import Board
from playground.graphics.markup import escaped
from playground.panels import open_panel
from playground.panels.sheet import Sheet
from playground.scene.scene import Workspace
from playground.text import tr
from playground.ui.drawing.formulas import in_rows, typeset
from playground.ui.drawing.rich_text import in_bold
from playground.ui.drawing.sheet import print_figures
from playground.ui.export.canvas import plot_size, print_canvas
from playground.ui.export.handout.blocks import SMALL_TYPE, displayed, in_a_row, kept, text
from playground.ui.export.handout.pages import THEME, WIDTH, Block
from playground.ui.export.painting import Painting

_CANVAS_WIDTH, _LONE_MARGIN, _GAP = 490, 130, 10
# The least and the greatest height of a canvas.
_LOW, _HIGH = 300, 430
# From this height on, the panel goes under the canvas.
_STACKED, _TALLEST = 590, 860
# A panel's row of plots needs this much for its axes and legend, and for each share of height.
_ROW, _SHARE = 90, 28
# Qt compresses a page in one step, which a crowd of true shapes would make seconds long.
_CROWD_DENSITY = 2


def _alone(board: Board) -> Board:
    """Without the earlier lines, as the whole derivation is printed by itself."""
    return replace(board, equations=[board.equations[board.current]], current=0)


def _in_columns(sheet: Sheet, area: QRectF) -> list[tuple[Sheet, QRectF]]:
    """A wide area takes a panel's rows in two columns, unless one of them is a mere strip."""
    rows, half = sheet.rows, (len(sheet.rows) + 1) // 2
    if len(rows) == 1 or min(row[0].height for row in rows) < 2:
        return [(sheet, area.adjusted(_LONE_MARGIN, 0, -_LONE_MARGIN, 0))]
    left = area.adjusted(0, 0, -area.width() / 2, 0)
    return [
        (Sheet(figures=[figure for row in part for figure in row]), box)
        for part, box in ((rows[:half], left), (rows[half:], left.translated(left.width(), 0)))
    ]


class StepFigure:
    def __init__(self, workspace: Workspace) -> None:
        """This fits and typesets, on any thread."""
        self._builder = FrameBuilder()
        size = plot_size(QRectF(0, 0, _CANVAS_WIDTH, _LOW), THEME)
        self._frame = finished_frame(Request(workspace, size), self._builder)
        self.sheet = sheet = printed(self._frame).sheet or Sheet()
        self._board = next((each for each in sheet.figures if isinstance(each, Board)), None)
        self._has_canvas = not sheet.hides_canvas
        for equation in (*self._frame.readout.equations, *sheet.formulas):
            typeset(equation.latex)
        self._about, self._numbers = self._subject(), self._settings()

    def _subject(self) -> str:
        sheet, workspace = self.sheet, self._frame.request.workspace
        if self._board:
            number = self._board.equations[self._board.current].number
            title = tr("Equation ({number}), worked out on these points.", number=number)
        elif panel := open_panel(workspace):
            title = tr(panel.title)
        else:
            title = (
                tr("The points and their fit.") if self._frame.readout.facts else tr("The points.")
            )
        statement = sheet.notice.text if sheet.notice else sheet.lesson
        return f"{title}{'.' * title[-1].isalnum()} {statement}"

    def _settings(self) -> str:
        # A dash waits for the mouse to point at something.
        known = (pair for pair in self.sheet.values if pair[1] != "–")
        values = "; ".join(f"{name}:\xa0{value}" for name, value in known)
        of_canvas = [caption(self._frame), *weight_lines(self._frame)] * self._has_canvas
        return " ".join([*of_canvas, values + "." * bool(values)])

    def _areas(self, area: QRectF) -> tuple[QRectF, list[tuple[Sheet, QRectF]]]:
        """Of the canvas, and of the panel's parts."""
        figures = [_alone(each) if isinstance(each, Board) else each for each in self.sheet.figures]
        sheet, canvas = Sheet(figures=figures), area.adjusted(_LONE_MARGIN, 0, -_LONE_MARGIN, 0)
        if not figures:
            return canvas, []
        if not self._has_canvas:
            return canvas, _in_columns(sheet, area)
        if area.height() >= _STACKED:
            canvas.setHeight(round(0.52 * area.height()))
            return canvas, _in_columns(sheet, area.adjusted(0, canvas.height() + 2 * _GAP, 0, 0))
        beside = area.adjusted(_CANVAS_WIDTH + _GAP, 0, 0, 0)
        return area.adjusted(0, 0, _CANVAS_WIDTH - WIDTH, 0), [(sheet, beside)]

    def _paint(self, painter: QPainter, area: QRectF) -> Painting[None]:
        canvas, parts = self._areas(area)
        if self._has_canvas:
            frame, builder = self._frame, self._builder
            yield from print_canvas(
                painter, frame, builder, canvas, THEME, "vector", crowd_density=_CROWD_DENSITY
            )
        for part, room in parts:
            yield from print_figures(painter, part, room, THEME, "vector")

    def blocks(self, name: str) -> list[Block]:
        """The panel's equations, and then the model's over the plots and their caption."""
        sheet, model = self.sheet, self._frame.readout.equations if self._has_canvas else ()
        others = [each for each in model if each not in sheet.equations]
        rows = [in_a_row(row) for row in in_rows(others, WIDTH, THEME)]
        least = min(max(sum(_ROW + _SHARE * row[0].height for row in sheet.rows), _LOW), _STACKED)
        can_stack = sheet.figures and self._has_canvas and not self._board
        stretch = max((_TALLEST if can_stack else _HIGH) - least, 0)
        plots = Block(least, self._paint, 4 if rows else 14, stretch)
        about = text(f"{in_bold(name)}  {escaped(self._about)}", SMALL_TYPE, "ink", 6)
        return [
            *map(displayed, sheet.equations),
            *kept([*rows, plots, *about]),
            *text(escaped(self._numbers), 1.0, "muted", 0),
        ]
