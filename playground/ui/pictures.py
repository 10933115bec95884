"""The canvas or the open panel as PNG, PDF or SVG. This runs on any thread."""

import re
from dataclasses import dataclass
from typing import Literal

from PySide6.QtCore import QBuffer, QMarginsF, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QImage, QPageSize, QPaintDevice, QPainter, QPdfWriter
from PySide6.QtSvg import QSvgGenerator

from playground.frames.frame import Frame, Request, finished_frame
from playground.graphics.figures import Pointer
from playground.panels import open_panel
from playground.scene.scene import Workspace
from playground.text import tr
from playground.ui.drawing.canvas import draw_canvas, plot_rect
from playground.ui.drawing.formulas import draw_row
from playground.ui.drawing.sheet import draw_sheet
from playground.ui.equations import ROW_HEIGHT
from playground.ui.theme import Theme

Part = Literal["canvas", "panel"]
SUFFIXES = (".png", ".pdf", ".svg")
SMALLEST, LARGEST = 200, 8000
# A larger picture is laid out at this size and drawn more finely, so its type stays legible.
_LAYOUT = {"canvas": (900, 600), "panel": (420, 600)}


def check_picture(size: tuple[int, int], suffix: str) -> None:
    if suffix.lower() not in SUFFIXES:
        raise ValueError(tr("A picture's name must end in .png, .pdf or .svg."))
    if not all(SMALLEST <= side <= LARGEST for side in size):
        raise ValueError(
            tr("A picture's sides must be from {low} to {high} pixels.", low=SMALLEST, high=LARGEST)
        )


def encode_png(image: QImage) -> bytes:
    buffer = QBuffer()
    image.save(buffer, "PNG")  # type: ignore[call-overload]
    return bytes(buffer.data().data())


@dataclass(frozen=True)
class Picture:
    workspace: Workspace
    part: Part
    size: tuple[int, int]
    theme: Theme
    # How the user has turned the panel's 3D picture.
    turn: tuple[float, float] = (0.0, 0.0)
    pointer: Pointer = Pointer()

    @property
    def _density(self) -> float:
        (width, height), (wide, high) = self.size, _LAYOUT[self.part]
        return max(1, min(width / wide, height / high))

    @property
    def _page(self) -> QRectF:
        return QRectF(0, 0, *(side / self._density for side in self.size))

    @property
    def _plot_area(self) -> QRectF:
        return self._page.adjusted(4, ROW_HEIGHT, 0, -4)

    def frame(self) -> Frame:
        rect = plot_rect(self._plot_area, self.theme)
        return finished_frame(
            Request(self.workspace, (int(rect.width()), int(rect.height())), self.pointer)
        )

    def _paint(self, device: QPaintDevice, frame: Frame, density: float = 1) -> None:
        page, theme, panel = self._page, self.theme, open_panel(self.workspace)
        with QPainter(device) as painter:
            painter.scale(density, density)
            painter.fillRect(page.adjusted(0, 0, 1, 1), theme.colour("paper"))
            if self.part == "panel" and panel and frame.sheet:
                draw_sheet(painter, tr(panel.title), frame.sheet, page, theme, self.turn)
                return
            draw_row(
                painter, frame.readout.equations, QRectF(0, 0, page.width(), ROW_HEIGHT), theme
            )
            draw_canvas(painter, self.workspace, frame, self._plot_area, theme)
            if frame.notice and frame.notice.is_problem:
                painter.setFont(theme.font(bold=True))
                painter.setPen(theme.colour("warn"))
                flags = Qt.AlignmentFlag.AlignHCenter | Qt.TextFlag.TextWordWrap
                room = plot_rect(self._plot_area, theme).adjusted(8, 8, -8, 0)
                painter.drawText(room, flags, frame.notice.text)

    def image(self, frame: Frame) -> QImage:
        image = QImage(*self.size, QImage.Format.Format_RGB32)
        self._paint(image, frame, self._density)
        return image

    def encoded(self, frame: Frame, suffix: str) -> bytes:
        check_picture(self.size, suffix)
        if suffix.lower() == ".png":
            return encode_png(self.image(frame))
        buffer = QBuffer()
        buffer.open(QBuffer.OpenModeFlag.WriteOnly)
        if suffix.lower() == ".pdf":
            pdf = QPdfWriter(buffer)
            pdf.setResolution(96)
            points = QSizeF(self._page.size()) * 0.75
            exact = QPageSize.SizeMatchPolicy.ExactMatch
            pdf.setPageSize(QPageSize(points, QPageSize.Unit.Point, "", exact))
            pdf.setPageMargins(QMarginsF())
            self._paint(pdf, frame)
        else:
            svg = QSvgGenerator(QSvgGenerator.SvgVersion.Svg11)
            svg.setOutputDevice(buffer)
            svg.setResolution(96)
            svg.setSize(QSize(*self.size))
            svg.setViewBox(self._page)
            svg.setTitle("PRML Playground")
            svg.setDescription("")
            self._paint(svg, frame)
            # A reader that lacks the font should not fall back on a serif one.
            return re.sub(rb'(font-family="[^"]*)', rb"\1, sans-serif", buffer.data().data())
        return bytes(buffer.data().data())
