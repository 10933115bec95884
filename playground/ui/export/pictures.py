"""The canvas, the open panel or both as PNG, PDF or SVG."""

import io
import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Literal

from PySide6.QtCore import QBuffer, QMarginsF, QRectF, QSize, QSizeF
from PySide6.QtGui import QImage, QPageSize, QPaintDevice, QPainter, QPdfWriter
from PySide6.QtSvg import QSvgGenerator

from playground.frames.caption import caption
from playground.frames.frame import Frame, FrameBuilder, Request, finished_frame
from playground.frames.printed import printed
from playground.graphics.figures import Equation
from playground.panels import open_panel
from playground.scene.scene import Workspace
from playground.text import one_line, tr
from playground.ui.drawing.formulas import ROW_HEIGHT, draw_row, in_rows, typeset
from playground.ui.drawing.items import Medium
from playground.ui.drawing.rich_text import Paragraph
from playground.ui.drawing.sheet import print_sheet
from playground.ui.export.canvas import LegendPlace, plot_size, print_canvas
from playground.ui.export.painting import Painting, at_once, elsewhere
from playground.ui.look.theme import Theme

Part = Literal["canvas", "panel", "both"]
# "all" are those of the parts in the picture.
Formulas = Literal["all", "model", "panel", "none"]
SUFFIXES = (".png", ".pdf", ".svg")
SMALLEST, LARGEST = 200, 8000
TITLE_LETTERS = 200
# A larger picture is laid out at this size and drawn more finely, so its type stays legible.
_LAYOUT = {"canvas": (900, 600), "panel": (420, 600), "both": (1200, 640), "stacked": (700, 1100)}
_PANEL_SHARE = 0.38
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


def _with_fallback_font(svg: bytes) -> Painting[bytes]:
    """A reader that lacks the font should not fall back on a serif one."""
    source, result = io.BytesIO(svg), io.BytesIO()
    while lines := source.read(_SVG_BYTES_A_STEP) + source.readline():
        result.write(re.sub(rb'(font-family="[^"]*)', rb"\1, sans-serif", lines))
        yield None
    return result.getvalue()


@dataclass(frozen=True)
class Lettering:
    """The words and formulas around the plots."""

    title: str = ""
    has_caption: bool = False
    formulas: Formulas = "all"
    legend: LegendPlace = "below"

    def __post_init__(self) -> None:
        if len(self.title) > TITLE_LETTERS:
            raise ValueError(tr("A title may have at most {limit} letters.", limit=TITLE_LETTERS))


@dataclass(frozen=True)
class Picture:
    workspace: Workspace
    part: Part
    size: tuple[int, int]
    theme: Theme
    # How the user has turned the panel's 3D picture.
    turn: tuple[float, float] = (0.0, 0.0)
    lettering: Lettering = Lettering()
    # Pictures that are made from one another with `replace` share their fit.
    builder: FrameBuilder = field(default_factory=FrameBuilder, compare=False)

    @property
    def _is_stacked(self) -> bool:
        return self.part == "both" and self.size[1] > self.size[0]

    @property
    def _density(self) -> float:
        wide, high = _LAYOUT["stacked" if self._is_stacked else self.part]
        return max(1, min(self.size[0] / wide, self.size[1] / high))

    @property
    def _page(self) -> QRectF:
        return QRectF(0, 0, *(side / self._density for side in self.size))

    def _areas(self, body: QRectF) -> tuple[QRectF, QRectF]:
        """Of the canvas and of the panel."""
        canvas, panel = body.adjusted(4, 0, 0, -4), QRectF(body)
        if self._is_stacked:
            canvas.setBottom(round(body.top() + 0.47 * body.height()))
            panel.setTop(canvas.bottom())
        elif self.part == "both":
            canvas.setRight(round(body.right() - _PANEL_SHARE * body.width()))
            panel.setLeft(canvas.right())
        return canvas, panel

    def _heading_formulas(self, frame: Frame) -> Sequence[Equation]:
        """Those that stand in a row at the top, and not in the panel."""
        chosen = self.lettering.formulas
        if chosen == "model" or (chosen == "all" and self.part != "panel"):
            return frame.readout.equations
        is_borrowed = chosen == "panel" and self.part == "canvas"
        return frame.sheet.equations if frame.sheet and is_borrowed else ()

    def frame(self) -> Frame:
        """The slow part, which may run on any thread."""
        size = plot_size(self._areas(self._page)[0], self.theme)
        frame = finished_frame(Request(self.workspace, size), self.builder)
        own = frame.sheet.formulas if frame.sheet and self.part != "canvas" else ()
        for equation in (*self._heading_formulas(frame), *own):
            typeset(equation.latex)
        return frame

    def _paint_words(self, painter: QPainter, frame: Frame) -> QRectF:
        """The title and the caption. Returns the room that is left between them."""
        page, theme, lettering = self._page, self.theme, self.lettering
        inner = page.adjusted(12, 10, -12, -6)
        title = Paragraph(lettering.title.strip(), inner.width(), theme, 1.4, bold=True)
        settings = caption(frame) if lettering.has_caption else ""
        below = Paragraph(settings, inner.width(), theme, colour="muted")
        if title.height + below.height > page.height() / 2:
            raise ValueError(tr("The picture is too small for its title and caption."))
        title.draw(painter, inner.topLeft())
        if title.height:
            page.setTop(inner.top() + title.height)
        if below.height:
            inner.setTop(inner.bottom() - below.height)
            below.draw(painter, inner.topLeft())
            page.setBottom(inner.top() - 4)
        return page

    def _paint(
        self, device: QPaintDevice, frame: Frame, medium: Medium, crowd_density: float = 0
    ) -> Painting[None]:
        theme, lettering, panel = self.theme, self.lettering, open_panel(self.workspace)
        with QPainter(device) as painter:
            painter.fillRect(self._page.adjusted(0, 0, 1, 1), theme.colour("paper"))
            yield None
            canvas_area, panel_area = self._areas(self._paint_words(painter, frame))
            headed = panel_area if self.part == "panel" else canvas_area
            for row in in_rows(self._heading_formulas(frame), headed.width(), theme):
                strip = QRectF(headed.left(), headed.top(), headed.width(), ROW_HEIGHT)
                draw_row(painter, row, strip, theme)
                headed.setTop(strip.bottom())
                yield None
            if self.part != "panel":
                look = theme, medium, lettering.legend, self.part == "both", crowd_density
                yield from print_canvas(painter, frame, self.builder, canvas_area, *look)
            sheet = printed(frame, lettering.legend != "none").sheet
            if self.part != "canvas" and panel and sheet:
                if lettering.formulas in ("model", "none"):
                    sheet = replace(sheet, equations=())
                # Alone, it needs no second title.
                title = "" if self.part == "panel" and lettering.title else tr(panel.title)
                yield from print_sheet(painter, title, sheet, panel_area, theme, medium, self.turn)

    def paint_image(self, frame: Frame | None = None, width: int | None = None) -> Painting[QImage]:
        """A preview gives the `width` that it needs, and gets the same layout less finely."""
        frame = frame or (yield from elsewhere(self.frame))
        density = min(self._density, max(1, (width or LARGEST) / self._page.width()))
        image = QImage((self._page.size() * density).toSize(), QImage.Format.Format_RGB32)
        # Scaling the painter would not do: a scatter plot resets its transform.
        image.setDevicePixelRatio(density)
        yield from self._paint(image, frame, "bitmap", density if width else 0)
        image.setDevicePixelRatio(1)
        return image

    def paint_file(self, suffix: str, frame: Frame | None = None) -> Painting[bytes]:
        check_picture(self.size, suffix)
        frame = frame or (yield from elsewhere(self.frame))
        if suffix.lower() == ".png":
            image = yield from self.paint_image(frame)
            return (yield from elsewhere(partial(encode_png, image)))
        buffer, title = QBuffer(), one_line(self.lettering.title)
        buffer.open(QBuffer.OpenModeFlag.WriteOnly)
        if suffix.lower() == ".pdf":
            pdf = QPdfWriter(buffer)
            pdf.setTitle(title)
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
        svg.setTitle(title or "PRML Playground")
        svg.setDescription("")
        yield from self._paint(svg, frame, "vector")
        return (yield from _with_fallback_font(bytes(buffer.data().data())))

    def image(self, frame: Frame) -> QImage:
        return at_once(self.paint_image(frame))

    def encoded(self, frame: Frame, suffix: str) -> bytes:
        return at_once(self.paint_file(suffix, frame))
