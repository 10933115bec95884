"""The line of facts at the foot of the window."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from playground.text import counted, number, tr
from playground.ui.controls.tools import TOOLS
from playground.ui.drawing.text import draw_text, text_size
from playground.ui.view_context import ViewContext


class StatusLine(QWidget):
    def __init__(self, context: ViewContext) -> None:
        super().__init__()
        self._context = context
        self.setAccessibleName(tr("Status"))
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setFixedHeight(context.theme.px(26))
        self._shown = "", ""
        context.pipeline.updated.connect(self._refresh)
        context.store.attended.connect(self._refresh)

    @property
    def facts(self) -> str:
        store, frame = self._context.store, self._context.pipeline.frame
        facts = [counted("{n} point", "{n} points", len(store.workspace.points))]
        if len(store.selection):
            facts.append(tr("{n} selected", n=f"{len(store.selection):,}"))
        if frame and frame.solution and frame.readout.facts:
            milliseconds = number(frame.solution.seconds * 1e3, 2)
            facts += [*frame.readout.facts, tr("solved in {time} ms", time=milliseconds)]
        return "  ·  ".join(facts)

    def _refresh(self) -> None:
        store = self._context.store
        # An exercise may forbid what the hint invites.
        shown = self.facts, "" if store.history.has_rules else tr(TOOLS[store.tool].hint)
        if shown != self._shown:
            self._shown = shown
            self.setAccessibleDescription(shown[0])
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        (facts, hint), theme, middle = self._shown, self._context.theme, self.height() / 2
        margin = theme.px(10)
        spare = self.width() - 2 * margin - text_size(facts, theme).width()
        size = 1 if spare >= 0 else round(0.95 * self.width() / (self.width() - spare), 2)
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), theme.colour("chrome"))
            draw_text(painter, margin, middle, facts, theme, size=size)
            if spare > text_size(hint, theme).width() + theme.px(40):
                draw_text(painter, self.width() - margin, middle, hint, theme, "muted", (1, 0.5))
