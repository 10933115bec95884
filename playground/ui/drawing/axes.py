"""A plot's frame, ticks and axis names."""

import math
from functools import lru_cache

from PySide6.QtCore import QLineF, QMarginsF, QRectF
from PySide6.QtGui import QPainter, QPen

from playground.graphics.figures import Axis
from playground.text import number, superscript
from playground.ui.drawing.text import draw_text, shortened
from playground.ui.theme import Theme

_TICK_SIZE = 0.88


def round_step(least: float) -> float:
    """The smallest of 1, 2 or 5 times a power of ten that is at least `least`."""
    power = 10.0 ** math.floor(math.log10(least))
    return next(factor * power for factor in (1, 2, 5, 10) if factor * power >= least * 0.999)


@lru_cache(maxsize=64)
def _ticks(axis: Axis, most: int) -> tuple[tuple[tuple[float, str], ...], str]:
    """The ticks, and the axis's name with any offset that keeps their numbers short."""
    low, high = sorted((axis.low, axis.high))
    name = shortened(axis.label, 60)
    if axis.ticks is not None:
        return tuple(tick for tick in axis.ticks if low <= tick[0] <= high), name
    step = round_step((high - low) / most)
    step = max(step, 1) if axis.whole or (axis.log and high - low >= 2) else step
    places = [k * step for k in range(math.ceil(low / step), math.floor(high / step) + 1)]
    if len(places) < 2 and most < 6:
        return _ticks(axis, most + 1)
    if axis.log:
        powers = (f"10{superscript(round(p))}" for p in places)
        texts = list(powers) if step >= 1 else [number(10 ** min(p, 300), 2) for p in places]
        return tuple(zip(places, texts, strict=True)), name
    offset = 0.0
    if places and max(-low, high) > 2e4 * step:
        offset = round(places[0] / (100 * step)) * 100 * step
        name = f"{name} {'−' if offset > 0 else '+'} {number(abs(offset), 13)}"
    texts = [number(round((place - offset) / step) * step, 5) for place in places]
    return tuple(zip(places, texts, strict=True)), name


def axis_margins(x: Axis, y: Axis, theme: Theme) -> QMarginsF:
    """Fixed, so that the frame stays still whatever the ticks say."""
    left = 4 + (18 if y.label else 0) + (0 if y.ticks == () else 40)
    bottom = 4 + (17 if x.label else 0) + (0 if x.ticks == () else 18)
    return QMarginsF(theme.px(left), theme.px(6), theme.px(12), theme.px(bottom))


def draw_axes(painter: QPainter, rect: QRectF, x: Axis, y: Axis, theme: Theme) -> None:
    margins, length = axis_margins(x, y, theme), theme.px(4)
    x_ticks, x_name = _ticks(x, min(12, max(3, int(rect.width() / theme.px(52)))))
    y_ticks, y_name = _ticks(y, min(10, max(3, int(rect.height() / theme.px(28)))))
    lines = []
    for place, text in x_ticks:
        at = round(rect.left() + (place - x.low) / (x.high - x.low) * rect.width())
        lines.append(QLineF(at, rect.bottom(), at, rect.bottom() + length))
        # A number at the very end leans inwards rather than being cut off.
        anchor = (0.5 if at < rect.right() - theme.px(10) or len(text) < 4 else 0.8, 0)
        draw_text(painter, at, rect.bottom() + length, text, theme, "muted", anchor, _TICK_SIZE)
    for place, text in y_ticks:
        at = round(rect.bottom() - (place - y.low) / (y.high - y.low) * rect.height())
        lines.append(QLineF(rect.left() - length, at, rect.left(), at))
        right = rect.left() - length - 2
        size = _TICK_SIZE * min(1, 6.5 / max(len(text), 1))
        draw_text(painter, right, at, text, theme, "muted", (1, 0.5), size)
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    painter.setPen(QPen(theme.colour("muted", 0.7), 1))
    painter.drawRect(rect)
    painter.drawLines(lines)
    bottom = rect.bottom() + margins.bottom()
    draw_text(painter, rect.center().x(), bottom - 1, x_name, theme, anchor=(0.5, 1))
    painter.translate(rect.left() - margins.left() + 2, rect.center().y())
    # A short symbol reads best upright.
    upright = len(y_name) <= 2
    painter.rotate(0 if upright else -90)
    draw_text(painter, 2 * upright, 0, y_name, theme, anchor=(0, 0.5) if upright else (0.5, 0))
    painter.restore()
