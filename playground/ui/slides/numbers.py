"""A slide's few numbers, in large type."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import chain

from PySide6.QtCore import QPoint, QRect, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from playground.text import tr
from playground.ui.drawing.text import draw_text, text_size
from playground.ui.look.theme import Theme

_ROW, _SPACE, _GAP, _NARROWEST = 17, 4, 10, 120


@dataclass(frozen=True)
class _Word:
    text: str
    colour: str
    is_bold: bool
    width: int


def _words(name: str, value: str, theme: Theme) -> list[_Word]:
    """A value without a caption is a phrase that explains itself."""
    looks = [(text, "muted", False) for text in name.split()]
    looks += [(text, "ink", bool(name)) for text in value.split()]
    return [
        _Word(text, colour, bold, round(text_size(text, theme, bold=bold).width()))
        for text, colour, bold in looks
    ]


class Numbers(QWidget):
    """They flow like words. In a drag each keeps the most room it has needed, so none jumps."""

    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self._theme = theme
        self.values: Sequence[tuple[str, str]] = ()
        # For each number, the words of its caption and then its value.
        self._words: list[list[_Word]] = []
        self.setAccessibleName(tr("Current values"))
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        policy = QSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    def show_values(self, values: Sequence[tuple[str, str]], holds: bool) -> None:
        theme, before = self._theme, self.heightForWidth(self.width())
        words = [_words(name, value, theme) for name, value in values]
        if holds and list(map(len, words)) == list(map(len, self._words)):
            words = [
                [
                    replace(new, width=max(new.width, old.width))
                    for new, old in zip(*pair, strict=True)
                ]
                for pair in zip(words, self._words, strict=True)
            ]
        if words != self._words:
            self.values, self._words = values, words
            self.setAccessibleDescription("; ".join(" ".join(pair).strip() for pair in values))
            self.update()
            if not holds or self.heightForWidth(self.width()) != before:
                self.updateGeometry()

    def boxes(self, width: int) -> list[QRect]:
        """Each word's. A number stays on one line, unless it is longer than a line."""
        boxes, at, row = [], QPoint(), self._theme.px(_ROW)
        space = self._theme.px(_SPACE)
        for words in self._words:
            whole = sum(word.width + space for word in words) - space
            for n, word in enumerate(words):
                if at.x() and at.x() + (word.width if n else whole) > width:
                    at = QPoint(0, at.y() + row)
                boxes.append(QRect(at.x(), at.y(), word.width, row))
                at += QPoint(word.width + space, 0)
            at += QPoint(self._theme.px(_GAP), 0)
        return boxes

    def minimumSizeHint(self) -> QSize:
        """Room for a short caption beside its value."""
        widest = max((word.width for word in chain(*self._words)), default=0)
        return QSize(widest and max(widest, self._theme.px(_NARROWEST)), 0)

    def heightForWidth(self, width: int) -> int:
        return max((box.bottom() + 1 for box in self.boxes(width)), default=0)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = self._theme
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), theme.colour("chrome"))
            for word, box in zip(chain(*self._words), self.boxes(self.width()), strict=True):
                x, y = box.left(), box.center().y()
                draw_text(painter, x, y, word.text, theme, word.colour, bold=word.is_bold)
