"""What the canvas draws around the mouse: the selection, the hovered point and its values."""

import numpy as np
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from playground.frames.frame import Frame
from playground.graphics.layers import point_size
from playground.graphics.marks import Dots
from playground.text import measured, number, tr
from playground.ui.drawing.mapping import Mapping
from playground.ui.drawing.marks import draw_marks
from playground.ui.drawing.strokes import pen
from playground.ui.drawing.text import draw_text, shortened, text_size
from playground.ui.store import Store
from playground.ui.theme import Theme


def tip_lines(store: Store, frame: Frame | None) -> list[str]:
    workspace, row = store.workspace, store.pointer.row
    if row is None:
        return []
    points = workspace.points
    heading = tr("Point {n}", n=row + 1)
    if workspace.task == "svm":
        heading += f" · {shortened(workspace.series[points.classes[row]], 24)}"
    if points.held_out[row]:
        heading += " · " + tr("held out")
    # Six digits, or more where the view is so close that it takes more.
    extents = [workspace.view.width] + [workspace.view.height] * (len(workspace.columns) - 1)
    texts = (
        max(number(v, 6), measured(v, e), key=len)
        for v, e in zip(points.values[row], extents, strict=True)
    )
    named = zip(workspace.columns, texts, strict=True)
    lines = [heading, *(f"{shortened(name, 24)} = {text}" for name, text in named)]
    if frame and frame.request.workspace.points == points:
        lines += frame.readout.details(row)
    return lines


def draw_attention(
    painter: QPainter, store: Store, frame: Frame | None, mapping: Mapping, theme: Theme
) -> None:
    xy, row = store.workspace.xy, store.pointer.row
    size = point_size(len(xy))
    if len(store.selection):
        chosen = xy[store.selection]
        rings = [Dots(chosen, "accent", size=size + extra, filled=False) for extra in (4, 6)]
        draw_marks(painter, rings, mapping, theme)
    if row is None:
        return
    halo = Dots(xy[row : row + 1], "highlight", size=size + 16, filled=False)
    draw_marks(painter, [halo], mapping, theme)
    at, rect = mapping.to_point(np.asarray(xy[row])), mapping.rect
    if store.gesture is not None or not rect.contains(at):
        return
    lines, pad, step = tip_lines(store, frame), theme.px(7), theme.px(17)
    width = max(text_size(line, theme, bold=not n).width() for n, line in enumerate(lines))
    box = QRectF(0, 0, width + 2 * pad, len(lines) * step + pad)
    gap = theme.px(18)
    box.moveLeft(
        at.x() + gap if at.x() + gap + box.width() < rect.right() else at.x() - gap - box.width()
    )
    box.moveTop(max(rect.top(), min(at.y() + gap, rect.bottom() - box.height())))
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(pen(theme.colour("faint"), 1))
    painter.setBrush(theme.translucent("paper", 0.94))
    painter.drawRoundedRect(box, 4, 4)
    for n, line in enumerate(lines):
        y = box.top() + pad / 2 + (n + 0.5) * step
        draw_text(painter, box.left() + pad, y, line, theme, bold=not n)
