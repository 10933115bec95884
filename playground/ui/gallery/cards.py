"""The gallery's headings and buttons."""

from pathlib import Path

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QAction, QFontMetrics, QPainter, QPaintEvent, QPalette, QPixmap
from PySide6.QtWidgets import QAbstractButton, QLabel, QWidget

from playground.files.bundled import RESOURCES
from playground.methods import Task
from playground.panels.catalogue import SUMMARIES
from playground.panels.panel import Panel
from playground.text import tr
from playground.ui.drawing.text import plain_label
from playground.ui.look.theme import Theme

# In pixels at the normal type size. The files have twice as many each way.
PICTURE = 78, 52
_PADDING, _GAP = 3, 8
CARD_HEIGHT = PICTURE[1] + 2 * _PADDING
_SUMMARY_TYPE = 0.92


def picture_path(task: Task, key: str, dark: bool) -> Path:
    return RESOURCES / "gallery" / f"{task}-{key}{'-dark' if dark else ''}.png"


def heading(text: str, theme: Theme, parent: QWidget) -> QLabel:
    label = plain_label(text)
    label.setParent(parent)
    label.setFont(theme.font(_SUMMARY_TYPE))
    label.setAlignment(Qt.AlignmentFlag.AlignBottom)
    label.setContentsMargins(theme.px(_PADDING), 0, 0, theme.px(2))
    label.setForegroundRole(QPalette.ColorRole.Link)
    return label


class Card(QAbstractButton):
    # How strongly it is coloured at rest.
    tint = 0.0

    def __init__(self, name: str, title: str, theme: Theme, parent: QWidget) -> None:
        super().__init__(parent)
        self._theme = theme
        # Its panel is open.
        self.is_current = False
        self.setObjectName(name)
        self.setAccessibleName(title)
        self.setFont(theme.font(bold=True))
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = self._theme
        strength = self.tint + 0.1 * self.underMouse() + 0.15 * (self.is_current or self.isDown())
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.setBrush(theme.colour("highlight", strength))
            painter.setPen(theme.colour("highlight", 1 if self.hasFocus() else strength))
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 5, 5)
            self._paint_face(painter)

    def _paint_face(self, painter: QPainter) -> None:
        raise NotImplementedError

    def _paint_title(self, painter: QPainter, room: QRect) -> None:
        title = self.fontMetrics().elidedText(
            self.accessibleName(), Qt.TextElideMode.ElideRight, room.width()
        )
        painter.setPen(self._theme.colour("ink"))
        painter.drawText(room, Qt.AlignmentFlag.AlignVCenter, title)


class LessonButton(Card):
    tint = 0.1

    def __init__(self, action: QAction, theme: Theme, parent: QWidget) -> None:
        super().__init__(action.objectName(), action.iconText(), theme, parent)
        self.setFont(theme.font())
        self.setIcon(theme.icon("play"))
        self.clicked.connect(action.trigger)

    @property
    def title_room(self) -> QRect:
        return self.rect().adjusted(self._theme.px(26), 0, 0, 0)

    def _paint_face(self, painter: QPainter) -> None:
        side = self._theme.px(16)
        self.icon().paint(painter, self._theme.px(5), (self.height() - side) // 2, side, side)
        self._paint_title(painter, self.title_room)


class IdeaCard(Card):
    def __init__(self, task: Task, panel: Panel, theme: Theme, parent: QWidget) -> None:
        super().__init__(f"idea_{panel.key}", tr(panel.title), theme, parent)
        self.panel = panel
        self.picture = QPixmap(picture_path(task, panel.key, theme.dark))
        self.setAccessibleDescription(tr(SUMMARIES[panel.key]))

    @property
    def title_room(self) -> QRect:
        px = self._theme.px
        left = px(_PADDING + PICTURE[0] + _GAP)
        return QRect(left, px(_PADDING), self.width() - left - px(_PADDING), px(18))

    @property
    def summary_rect(self) -> QRect:
        """What the line takes up, once it is wrapped."""
        below = self.title_room.translated(0, self.title_room.height())
        metrics = QFontMetrics(self._theme.font(_SUMMARY_TYPE))
        return metrics.boundingRect(below, Qt.TextFlag.TextWordWrap, self.accessibleDescription())

    def _paint_face(self, painter: QPainter) -> None:
        theme = self._theme
        frame = QRect(*map(theme.px, (_PADDING, _PADDING, *PICTURE)))
        painter.drawPixmap(frame, self.picture)
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.setPen(theme.colour("faint"))
        painter.drawRect(QRectF(frame).adjusted(0.5, 0.5, -0.5, -0.5))
        self._paint_title(painter, self.title_room)
        painter.setFont(theme.font(_SUMMARY_TYPE))
        painter.setPen(theme.colour("muted"))
        room = self.summary_rect
        room.setWidth(self.title_room.width())
        painter.drawText(room, Qt.TextFlag.TextWordWrap, self.accessibleDescription())
