"""A step's canvas and panel as a numbered figure."""

from dataclasses import replace

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from playground.frames.caption import caption, weight_lines
from playground.frames.frame import Frame, FrameBuilder, Request, finished_frame
from playground.frames.printed import printed
from playground.graphics.figures import Board
from playground.graphics.markup import escaped
from playground.panels import open_panel
from playground.panels.sheet import Sheet
from playground.scene.scene import Workspace
from playground.text import tr
from playground.ui.drawing.formulas import in_rows, typeset
from playground.ui.drawing.sheet import print_figures
from playground.ui.export.canvas import plot_size, print_canvas
from playground.ui.export.painting import Painting
from playground.ui.handout.blocks import SMALL_TYPE, bold, displayed, in_a_row, kept, text
from playground.ui.handout.pages import THEME, WIDTH, Block

_CANVAS_WIDTH, _LONE_MARGIN, _GAP = 490, 130, 10
# The least and the greatest height of a canvas.
_LOW, _HIGH = 300, 480
# From this height on, the panel goes under the canvas.
_STACKED, _TALLEST = 680, 900
# A panel's row of plots needs this much for its axes and legend, and for each share of height.
_ROW, _SHARE = 90, 28
# Qt compresses a page in one step, which a crowd of true shapes would make seconds long.
_CROWD_DENSITY = 2


def _alone(board: Board) -> Board:
    """Without the earlier lines, as the whole derivation is printed by itself."""
    return replace(board, equations=[board.equations[board.current]], current=0)


class StepFigure:
    def __init__(self, workspace: Workspace) -> None:
        """This fits and typesets, on any thread."""
        self._builder = FrameBuilder()
        size = plot_size(QRectF(0, 0, _CANVAS_WIDTH, _LOW), THEME)
        self._frame: Frame = finished_frame(Request(workspace, size), self._builder)
        self.sheet = printed(self._frame).sheet or Sheet()
        for equation in (*self._frame.readout.equations, *self.sheet.formulas):
            typeset(equation.latex)
        self._caption = self._words()

    def _words(self) -> list[str]:
        """What the figure shows, and then its numbers."""
        frame, sheet = self._frame, self.sheet
        panel = open_panel(frame.request.workspace)
        title = tr(panel.title) if panel else ""
        title += "." * title[-1:].isalnum()
        statement = sheet.notice.text if sheet.notice else sheet.lesson
        values = "; ".join(f"{name}:\xa0{value}" for name, value in sheet.values)
        numbers = caption(frame), values + "." * bool(values), *weight_lines(frame)
        return [" ".join(filter(None, part)) for part in ((title, statement), numbers)]

    def _paint(self, painter: QPainter, area: QRectF) -> Painting[None]:
        figures = [_alone(each) if isinstance(each, Board) else each for each in self.sheet.figures]
        sheet, canvas = Sheet(figures=figures), area.adjusted(_LONE_MARGIN, 0, -_LONE_MARGIN, 0)
        panels = []
        if area.height() >= _STACKED:
            canvas.setHeight(round(area.height() / 2))
            below = area.adjusted(0, canvas.height() + 2 * _GAP, 0, 0)
            if len(figures) == 1:
                below.adjust(_LONE_MARGIN, 0, -_LONE_MARGIN, 0)
            # What lies one above the other on the screen goes in two columns.
            rows, half = sheet.rows, (len(sheet.rows) + 1) // 2
            columns = [part for part in (rows[:half], rows[half:]) if part]
            below.setWidth(below.width() / len(columns))
            for n, column in enumerate(columns):
                part = Sheet(figures=[figure for row in column for figure in row])
                panels.append((part, below.translated(n * below.width(), 0)))
        elif figures:
            canvas = area.adjusted(0, 0, _CANVAS_WIDTH - WIDTH, 0)
            panels.append((sheet, area.adjusted(_CANVAS_WIDTH + _GAP, 0, 0, 0)))
        yield from print_canvas(
            painter,
            self._frame,
            self._builder,
            canvas,
            THEME,
            "vector",
            crowd_density=_CROWD_DENSITY,
        )
        for part, room in panels:
            yield from print_figures(painter, part, room, THEME, "vector")

    def blocks(self, name: str) -> list[Block]:
        """The panel's equations, and then the model's over the plots and their caption."""
        sheet, model = self.sheet, self._frame.readout.equations
        others = [each for each in model if each not in sheet.equations]
        rows = [in_a_row(row) for row in in_rows(others, WIDTH, THEME)]
        needed = sum(_ROW + _SHARE * row[0].height for row in sheet.rows)
        least = min(max(needed, _LOW), _STACKED)
        has_plots = not all(isinstance(figure, Board) for figure in sheet.figures)
        stretch = (_TALLEST if has_plots else _HIGH) - least
        plots = Block(least, self._paint, 4 if rows else 12, stretch)
        about, numbers = self._caption
        return [
            *map(displayed, sheet.equations),
            *kept([*rows, plots, *text(f"{bold(name)}  {escaped(about)}", SMALL_TYPE, "ink", 6)]),
            *text(escaped(numbers), 1.0, "muted", 0),
        ]
