"""The items for text in and around a plot."""

import pyqtgraph as pg
from PySide6.QtCore import QPointF
from PySide6.QtWidgets import QGraphicsItem

from playground.graphics.marks import Label
from playground.text import one_line
from playground.ui.drawing.items import Medium
from playground.ui.drawing.mapping import Mapping
from playground.ui.drawing.text import as_html, has_subscripts
from playground.ui.look.theme import Theme

_SIDES = {"centre": (0, 0), "above": (0, -1), "below": (0, 1), "left": (-1, 0), "right": (1, 0)}


class TextItem(pg.TextItem):  # type: ignore[misc]
    def __init__(self, theme: Theme, parent: QGraphicsItem | None, size: float = 1.0) -> None:
        super().__init__()
        self._theme = theme
        self._written: tuple[str, str] | None = None
        self.textItem.document().setDocumentMargin(0)
        self.setFont(theme.font(size))
        self.setParentItem(parent)

    def write(self, text: str, colour: str = "ink") -> None:
        """One line, which stays plain text whatever it holds."""
        if (text, colour) != self._written:
            self._written = text, colour
            self.textItem.setDefaultTextColor(self._theme.colour(colour))
            # Plain text is laid out faster, and the numbers in a drag need no subscripts.
            if has_subscripts(text):
                self.textItem.setHtml(as_html(one_line(text)))
            else:
                self.textItem.setPlainText(one_line(text))

    def place(self, at: QPointF, anchor: tuple[float, float]) -> None:
        """Put this part of its box, from (0, 0) at the top left, on a whole pixel near `at`."""
        box = self.boundingRect()
        self.setPos(
            round(at.x() - anchor[0] * box.width()), round(at.y() - anchor[1] * box.height())
        )


class LabelItem(TextItem):
    def __init__(self, theme: Theme, medium: Medium) -> None:
        super().__init__(theme, None)
        self.textItem.document().setDocumentMargin(1)
        self.fill = pg.mkBrush(theme.translucent("paper", 0.65))

    def _write_as_typed(self, label: Label, room: float) -> None:
        theme, text = self._theme, self.textItem
        text.setFont(theme.prose.font(1 if theme.is_slide else 1.15, bold=True))
        text.setDefaultTextColor(theme.colour(label.colour))
        text.setPlainText(one_line(label.text))
        text.setTextWidth(-1)
        if text.boundingRect().width() > room:
            text.setTextWidth(room)

    def set_mark(self, label: Label, mapping: Mapping) -> bool:
        at, rect = mapping.to_point((label.at[0], label.at[1])), mapping.rect
        if not (label.text and mapping.shows(at)):
            return False
        if label.is_users:
            self._write_as_typed(label, rect.width() - 4)
        else:
            self.write(label.text, label.colour)
        box, (dx, dy) = self.boundingRect(), _SIDES[label.side]
        half_width, half_height = box.width() / 2 + 1, box.height() / 2 - 1
        x = at.x() + dx * (half_width + self._theme.px(6))
        y = at.y() + dy * (half_height + self._theme.px(5))
        x = min(max(x, rect.left() + half_width), rect.right() - half_width)
        y = min(max(y, rect.top() + half_height), rect.bottom() - half_height)
        self.place(QPointF(x, y), (0.5, 0.5))
        return True
