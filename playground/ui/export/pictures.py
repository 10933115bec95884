"""The canvas or the open panel as PNG, PDF or SVG."""

import io
import re
from collections.abc import Generator, Iterator
from dataclasses import dataclass
from typing import Literal, TypeVar

from PySide6.QtCore import QBuffer, QMarginsF, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QImage, QPageSize, QPaintDevice, QPainter, QPdfWriter
from PySide6.QtSvg import QSvgGenerator

from playground.frames.frame import Frame, Request, finished_frame
from playground.graphics.figures import Pointer
from playground.panels import open_panel
from playground.scene.scene import Workspace
from playground.text import tr
from playground.ui.drawing.canvas import CanvasChart, plot_rect
from playground.ui.drawing.formulas import ROW_HEIGHT, draw_row, typeset
from playground.ui.drawing.items import Medium
from playground.ui.drawing.printing import on_paper, print_chart
from playground.ui.drawing.sheet import print_sheet
from playground.ui.look.theme import Theme

T = TypeVar("T")
Part = Literal["canvas", "panel"]
# Work for the GUI thread in short steps, between which the window can go on.
Painting = Generator[None, None, T]
SUFFIXES = (".png", ".pdf", ".svg")
SMALLEST, LARGEST = 200, 8000
# A larger picture is laid out at this size and drawn more finely, so its type stays legible.
_LAYOUT = {"canvas": (900, 600), "panel": (420, 600)}
_SVG_BYTES_A_STEP = 200_000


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


def file_content(painted: QImage | bytes) -> bytes:
    """Compressing a PNG is slow, and may run on any thread."""
    return encode_png(painted) if isinstance(painted, QImage) else painted


def _with_fallback_font(svg: bytes) -> Painting[bytes]:
    """A reader that lacks the font should not fall back on a serif one."""
    source, result = io.BytesIO(svg), io.BytesIO()
    while lines := source.read(_SVG_BYTES_A_STEP) + source.readline():
        result.write(re.sub(rb'(font-family="[^"]*)', rb"\1, sans-serif", lines))
        yield
    return result.getvalue()


def _at_once(painting: Painting[T]) -> T:
    while True:
        try:
            next(painting)
        except StopIteration as end:
            result: T = end.value
            return result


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
        # In whole pixels, as the chart will be: the frame is computed for this very size.
        return QRectF(self._page.adjusted(4, ROW_HEIGHT, 0, -4).toRect())

    def frame(self) -> Frame:
        """The slow part, which may run on any thread."""
        rect = plot_rect(self._plot_area, self.theme)
        size = int(rect.width()), int(rect.height())
        frame = finished_frame(Request(self.workspace, size, self.pointer))
        sheet = frame.sheet if self.part == "panel" else None
        for equation in sheet.formulas if sheet else frame.readout.equations:
            typeset(equation.latex)
        return frame

    def _paint(self, device: QPaintDevice, frame: Frame, medium: Medium) -> Iterator[None]:
        page, theme, panel = self._page, self.theme, open_panel(self.workspace)
        with QPainter(device) as painter:
            painter.fillRect(page.adjusted(0, 0, 1, 1), theme.colour("paper"))
            yield
            if self.part == "panel" and panel and frame.sheet:
                title = tr(panel.title)
                yield from print_sheet(painter, title, frame.sheet, page, theme, medium, self.turn)
                return
            draw_row(
                painter, frame.readout.equations, QRectF(0, 0, page.width(), ROW_HEIGHT), theme
            )
            yield
            with on_paper(CanvasChart(theme, medium), self._plot_area) as chart:
                chart.set_scene(self.workspace, frame)
                yield from print_chart(painter, chart)
            if frame.notice and frame.notice.is_problem:
                painter.setFont(theme.font(bold=True))
                painter.setPen(theme.colour("warn"))
                flags = Qt.AlignmentFlag.AlignHCenter | Qt.TextFlag.TextWordWrap
                room = plot_rect(self._plot_area, theme).adjusted(8, 8, -8, 0)
                painter.drawText(room, flags, frame.notice.text)

    def paint_image(self, frame: Frame) -> Painting[QImage]:
        image = QImage(*self.size, QImage.Format.Format_RGB32)
        # Scaling the painter would not do: a scatter plot resets its transform.
        image.setDevicePixelRatio(self._density)
        yield from self._paint(image, frame, "bitmap")
        image.setDevicePixelRatio(1)
        return image

    def paint_file(self, frame: Frame, suffix: str) -> Painting[QImage | bytes]:
        check_picture(self.size, suffix)
        if suffix.lower() == ".png":
            return (yield from self.paint_image(frame))
        buffer = QBuffer()
        buffer.open(QBuffer.OpenModeFlag.WriteOnly)
        if suffix.lower() == ".pdf":
            pdf = QPdfWriter(buffer)
            pdf.setResolution(96)
            points = QSizeF(self._page.size()) * 0.75
            exact = QPageSize.SizeMatchPolicy.ExactMatch
            pdf.setPageSize(QPageSize(points, QPageSize.Unit.Point, "", exact))
            pdf.setPageMargins(QMarginsF())
            yield from self._paint(pdf, frame, "vector")
            return bytes(buffer.data().data())
        svg = QSvgGenerator(QSvgGenerator.SvgVersion.Svg11)
        svg.setOutputDevice(buffer)
        svg.setResolution(96)
        svg.setSize(QSize(*self.size))
        svg.setViewBox(self._page)
        svg.setTitle("PRML Playground")
        svg.setDescription("")
        yield from self._paint(svg, frame, "vector")
        return (yield from _with_fallback_font(bytes(buffer.data().data())))

    def image(self, frame: Frame) -> QImage:
        return _at_once(self.paint_image(frame))

    def encoded(self, frame: Frame, suffix: str) -> bytes:
        return file_content(_at_once(self.paint_file(frame, suffix)))
