"""What the lecturer asks of the screen. None of it is saved. Commands set it, and views listen."""

from typing import Literal

from PySide6.QtCore import QObject, Signal

InkTool = Literal["pen", "highlighter", "pointer"]


class Stage(QObject):
    # The tool, or whether a picture fills the window.
    changed = Signal()
    # Forwards (1) or back (−1), and whether a derivation's lines count as stops.
    advanced = Signal(int, bool)
    fill_wanted = Signal()
    picture_wanted = Signal()
    controls_wanted = Signal()
    steps_wanted = Signal()
    ink_cleared = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.tool: InkTool | None = None
        self.is_filled = False

    def take(self, tool: InkTool | None) -> None:
        """Taking the tool in hand puts it down."""
        self.tool = None if tool == self.tool else tool
        self.changed.emit()

    def clear(self) -> None:
        self.take(None)
        self.ink_cleared.emit()

    def set_filled(self, is_filled: bool) -> None:
        self.is_filled = is_filled
        self.changed.emit()
