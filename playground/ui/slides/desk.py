"""The controls and numbers of a slide."""

from collections.abc import Collection, Mapping

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QAbstractButton, QCheckBox, QPushButton

from playground.frames.frame import Frame
from playground.frames.slides import shown_numbers
from playground.ui.canvas.weights import WeightCells
from playground.ui.classroom.course import TOOLS, model_controls
from playground.ui.controls.sidebar import Sidebar
from playground.ui.panels.view import PanelView
from playground.ui.slides.numbers import Numbers
from playground.ui.slides.pager import height_for, settle_layouts
from playground.ui.slides.tool_row import ToolRow
from playground.ui.view_context import ViewContext

_SIDEBAR_MARGINS, _BUTTON_MARGINS, _NARROWEST = 20, 22, 200


def _wrap(button: QAbstractButton, width: int) -> None:
    lines: list[str] = []
    for word in button.text().split():
        if lines and button.fontMetrics().horizontalAdvance(f"{lines[-1]} {word}") <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    button.setText("\n".join(lines))


class Desk:
    """The sidebar, with tools above it, and the panel's controls and the numbers below."""

    def __init__(
        self,
        context: ViewContext,
        sidebar: Sidebar,
        commands: Mapping[str, QAction],
        panel: PanelView,
    ) -> None:
        self._context, self.sidebar, self._panel = context, sidebar, panel
        self.tools, self._ideas = (
            ToolRow(context, commands),
            QPushButton(commands["ideas"].iconText()),
        )
        self._ideas.setObjectName("ideas")
        self._ideas.clicked.connect(commands["ideas"].trigger)
        self.numbers = Numbers(context.theme.prose)
        self.weights = WeightCells(context, wraps=True)
        sidebar.add_above(self.tools, self._ideas)
        sidebar.add_below(panel.form, panel.player, panel.buttons, self.numbers, self.weights)

    def show_controls(
        self, names: Collection[str] | None, words: str | None = None, is_free: bool = False
    ) -> None:
        """A step's controls, or all. Of the panel's, `words` keeps those that they mention.

        With `is_free`, the lecturer may also choose another idea or derivation.
        """
        self.sidebar.restrict(names)
        self.tools.setVisible(names is None or TOOLS in names)
        self._ideas.setVisible(is_free)
        self._panel.offer_derivations(is_free)
        prefix = f"{self._context.store.workspace.panel}."
        named = {name.removeprefix(prefix) for name in names or () if name.startswith(prefix)}
        if named:
            self._panel.restrict(lambda name, label: name in named)
        else:
            self._panel.restrict(lambda name, label: words is None or label in words)

    def show_model(self) -> None:
        """Without a lesson: the tools, and the model's and the panel's controls."""
        self.show_controls(model_controls(self._context.store.workspace), is_free=True)

    def show_numbers(self, names: list[str], frame: Frame | None) -> None:
        holds = self._context.store.gesture is not None
        self.numbers.show_values(shown_numbers(names, frame) if frame else [], holds)
        weights = frame.readout.weights if frame and "weights" in names else None
        self.weights.show_weights(weights)
        self.weights.setVisible(weights is not None)

    def settle_in(self, size: QSize) -> None:
        """A needless scroll bar would narrow the controls until they did need it."""
        needed, policies = self.height_for(size.width()), Qt.ScrollBarPolicy
        fits = needed is not None and needed <= size.height() and not self._ideas.isVisible()
        self.sidebar.setVerticalScrollBarPolicy(
            policies.ScrollBarAlwaysOff if fits else policies.ScrollBarAsNeeded
        )

    def _fit_to(self, width: int) -> None:
        """Qt wraps the text of no button or check box by itself."""
        px = self._context.theme.px
        room = width - px(_SIDEBAR_MARGINS)
        self._panel.buttons.fit_to(room)
        for kind in (QCheckBox, QPushButton):
            for button in self.sidebar.findChildren(kind):
                _wrap(button, max(room, px(_NARROWEST)) - px(_BUTTON_MARGINS))

    def height_for(self, width: int) -> int | None:
        """None if the controls are wider than that."""
        content = self.sidebar.widget()
        assert content
        self._fit_to(width)
        settle_layouts(content)
        return height_for(content, width) if content.minimumSizeHint().width() <= width else None
