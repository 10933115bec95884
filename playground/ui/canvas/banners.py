"""Messages over the canvas. None of them is modal."""

from PySide6.QtCore import QRectF, Qt, QTimer
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QHBoxLayout,
    QProgressBar,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from playground.scene.notices import Notice
from playground.text import shortened, tr
from playground.ui.canvas.canvas import Canvas
from playground.ui.controls.buttons import ActionButtons, icon_button
from playground.ui.drawing.text import plain_label
from playground.ui.view_context import ViewContext

# How long news stays: a moment to notice it, and time to read it.
_NOTICE_MILLISECONDS, _MILLISECONDS_A_LETTER = 2500, 120


class Banner(QWidget):
    def __init__(self, context: ViewContext, closable: bool = False) -> None:
        super().__init__()
        self.notice: Notice | None = None
        self._theme = context.theme
        self.label = plain_label(wrap=True)
        self.remedies = ActionButtons(context.store, columns=3)
        self.row = QHBoxLayout(self)
        self.row.setContentsMargins(12, 5, 6, 5)
        self.row.addWidget(self.label, 1)
        self.row.addWidget(self.remedies)
        if closable:
            self.closer = icon_button(self._theme, "close", tr("Close"), self.dismiss)
            self.row.addWidget(self.closer)
        # A click on a banner must not add a point beneath it.
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self.hide()

    def dismiss(self) -> None:
        self.show_notice(None)

    def show_notice(self, notice: Notice | None) -> None:
        self.notice = notice
        if notice:
            self.label.setText(shortened(notice.text, 600))
            self.remedies.show_actions(notice.remedies)
            self.update()
        self.setVisible(notice is not None)

    def paintEvent(self, event: QPaintEvent) -> None:
        role = "warn" if self.notice and self.notice.is_problem else "highlight"
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(self._theme.colour(role, 0.5))
            painter.setBrush(self._theme.colour(role, 0.1))
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 5, 5)


class Banners(QWidget):
    """Lays itself over the top of `canvas`: the fit's verdict, its progress, and other news."""

    def __init__(self, context: ViewContext, canvas: Canvas) -> None:
        super().__init__()
        self._pipeline = context.pipeline
        self.verdict, self.progress = Banner(context), Banner(context)
        self.message = Banner(context, closable=True)
        bar = QProgressBar(maximum=0, textVisible=False)
        bar.setAccessibleName(tr("Fitting…"))
        self.cancel = QPushButton(tr("Cancel"))
        self.cancel.clicked.connect(self._pipeline.cancel)
        self.progress.row.addWidget(bar, 2)
        self.progress.row.addWidget(self.cancel)
        self._expiry = QTimer(self, singleShot=True)
        self._expiry.timeout.connect(self.message.dismiss)

        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        for banner in (self.message, self.progress, self.verdict):
            column.addWidget(banner)
        overlay, px = QVBoxLayout(canvas), context.theme.px
        overlay.setSizeConstraint(QVBoxLayout.SizeConstraint.SetNoConstraint)
        overlay.setContentsMargins(px(74), px(14), px(24), 0)
        overlay.addWidget(self, alignment=Qt.AlignmentFlag.AlignTop)
        canvas.headroom_changed.connect(self._keep_below)
        self.setCursor(Qt.CursorShape.ArrowCursor)
        self._pipeline.updated.connect(self._show_frame)
        self._store = context.store
        self._step: object = None
        self._store.announced.connect(self._announce)
        self._store.changed.connect(self._make_way)

    def _keep_below(self, headroom: int) -> None:
        """A slide has its legend there."""
        self.setContentsMargins(0, headroom, 0, 0)

    def _make_way(self) -> None:
        """A message goes with the next edit that succeeds, unless it has a button to press."""
        notice = self.message.notice
        if notice and not notice.remedies and self._store.history.last_step is not self._step:
            self._announce(None)

    def _show_frame(self) -> None:
        frame, is_slow = self._pipeline.frame, self._pipeline.is_slow
        self.verdict.show_notice(frame.notice if frame and not is_slow else None)
        waiting = Notice("progress", tr("Fitting…"), is_problem=False)
        self.progress.show_notice(waiting if is_slow else None)

    def _announce(self, notice: Notice | None) -> None:
        self._step = self._store.history.last_step
        self.message.show_notice(notice)
        if notice and not (notice.is_problem or notice.remedies):
            self._expiry.start(_NOTICE_MILLISECONDS + _MILLISECONDS_A_LETTER * len(notice.text))
        else:
            self._expiry.stop()
