"""Words that are too long for their place, shown a part at a time."""

import numpy as np
from PySide6.QtCore import QEvent, QPoint, QRect, Signal
from PySide6.QtGui import QImage, QResizeEvent
from PySide6.QtWidgets import QApplication, QLabel, QLayout, QWidget


def settle_layouts(widget: QWidget) -> None:
    """Qt would do this later, and until then give stale size hints."""
    for layout in reversed(widget.findChildren(QLayout)):
        layout.activate()


def height_for(widget: QWidget, width: int) -> int:
    wraps = widget.hasHeightForWidth()
    return widget.heightForWidth(width) if wraps else max(widget.sizeHint().height(), 0)


class Pager(QWidget):
    """A part ends between the widgets of `words`; failing that, inside one; at worst, at a line."""

    # The part, or how many there are.
    turned = Signal()
    # The words need another amount of room.
    reflowed = Signal()

    def __init__(self, words: QWidget) -> None:
        super().__init__()
        self.words, self._window = words, QWidget(self)
        words.setParent(self._window)
        # The top and bottom of each part.
        self.parts = [(0, 0)]
        self.index = 0
        self._blocks: list[QWidget] = []
        # It stays in sight however the words reflow, until the user turns to another part.
        self._news: QWidget | None = None
        self._window.installEventFilter(self)
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        app.focusChanged.connect(self._follow_focus)

    def eventFilter(self, watched: object, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self.reflowed.emit()
        return False

    def _box(self, widget: QWidget) -> QRect:
        return QRect(widget.mapTo(self.words, QPoint()), widget.size())

    def _inside(self, widget: QWidget) -> list[QWidget]:
        children = widget.children() if widget.layout() else ()
        shown = (each for each in children if isinstance(each, QWidget) and not each.isHidden())
        return [each for each in shown if each.height() and not each.isWindow()]

    def _levels(self) -> list[list[QWidget]]:
        """The words as ever smaller pieces."""
        levels = [self._inside(self.words)]
        while any(map(self._inside, levels[-1])):
            levels.append([each for whole in levels[-1] for each in self._inside(whole) or [whole]])
        return levels

    def lay_out(self, width: int) -> None:
        settle_layouts(self.words)
        self.words.resize(width, height_for(self.words, width))
        # From the outside in, as a hidden widget hears of its new size only when it is shown.
        for layout in self.words.findChildren(QLayout):
            layout.invalidate()
            layout.activate()

    def tallest_block(self, width: int) -> int:
        """The least height at which no paragraph or exercise is split."""
        self.lay_out(width)
        return max((each.height() for each in self._levels()[:2][-1]), default=0)

    def _gap_above(self, limit: int, top: int) -> int:
        """The middle of the widest blank band among the last lines before `limit`."""
        start = max(top + 1, limit - 2 * self.words.fontMetrics().lineSpacing())
        strip = self.words.grab(QRect(0, start, self.words.width(), max(limit - start, 1)))
        image = strip.toImage().convertToFormat(QImage.Format.Format_RGBX8888)
        pixels = np.frombuffer(image.constBits(), np.uint32).reshape(image.height(), -1)
        blank = np.ptp(pixels[:, 2:-2], axis=1) == 0
        runs = np.flatnonzero(np.diff(np.r_[False, blank, False])).reshape(-1, 2)
        if not len(runs):
            return limit
        widest = runs[::-1][np.diff(runs[::-1]).argmax()]
        return start + int(widest.mean() / strip.devicePixelRatio())

    def _split(self, height: int) -> list[tuple[int, int]]:
        levels = [[self._box(each) for each in level] for level in self._levels()]
        end = max((box.bottom() + 1 for box in levels[-1]), default=0)
        parts, top = [], min((box.top() for box in levels[-1]), default=0)
        while end - top > height:
            cuts = (
                cut
                for boxes in levels
                for cut in sorted((box.bottom() + 1 for box in boxes), reverse=True)
                if top < cut <= top + height
                and not any(box.top() < cut <= box.bottom() for box in boxes)
            )
            cut = next(cuts, None) or self._gap_above(top + height, top)
            parts.append((top, cut))
            top = max(cut, min(box.top() for box in levels[-1] if box.bottom() >= cut))
        return [*parts, (top, end)]

    def paginate(self) -> None:
        if self.size().isEmpty():
            return
        self.lay_out(self.width())
        news = self._news
        top = self._box(news).top() if news and news.isVisible() else self.parts[self.index][0]
        self.parts = self._split(max(self.height(), self.words.fontMetrics().lineSpacing() * 3))
        self.turn_to(self._part_at(top))
        self._news = news

    def _part_at(self, y: int) -> int:
        return next((n for n, part in enumerate(self.parts) if y < part[1]), len(self.parts) - 1)

    def show_news(self, among: QWidget, is_new_step: bool) -> None:
        """Turn to what has just appeared in `among`, such as the answer to an exercise."""
        before, self._blocks = self._blocks, self._levels()[-1]
        fresh = [
            each
            for each in self._blocks
            if each not in before
            and isinstance(each, QLabel)
            and among.isAncestorOf(each)
            and each.parent() is not among
        ]
        if is_new_step:
            self.turn_to(0)
        elif fresh:
            self._news = max(fresh, key=lambda each: self._box(each).top())
            self.paginate()

    def turn_to(self, index: int) -> None:
        self.index, (top, bottom), self._news = index, self.parts[index], None
        self._window.setGeometry(0, 0, self.width(), bottom - top)
        self.words.move(0, -top)
        self.turned.emit()

    def _follow_focus(self, old: QWidget | None, new: QWidget | None) -> None:
        if new and self.words.isAncestorOf(new):
            self.turn_to(self._part_at(self._box(new).top()))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.paginate()
