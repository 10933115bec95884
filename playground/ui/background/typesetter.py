"""Typesetting equations away from the GUI thread."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QObject, Signal

from playground.graphics.figures import Equation
from playground.models.runtime import checkpoint
from playground.ui.background.job_queue import JobQueue
from playground.ui.drawing.formulas import typeset
from playground.ui.state.store import Store


def _typeset_unless_closing(latex: str) -> str:
    checkpoint()
    typeset(latex)
    return latex


class Typesetter(QObject):
    progressed = Signal()

    def __init__(self, store: Store, parent: QObject) -> None:
        super().__init__(parent)
        self.queue = JobQueue("typesetting", store.refuse, self)
        self._asked: set[str] = set()
        self._ready: set[str] = set()

    def has(self, equations: Sequence[Equation]) -> bool:
        """Whether all are ready to draw. The rest are ordered."""
        for equation in equations:
            if equation.latex not in self._asked:
                self._asked.add(equation.latex)
                self.queue.run(partial(_typeset_unless_closing, equation.latex), self._arrive)
        return all(equation.latex in self._ready for equation in equations)

    def _arrive(self, latex: str) -> None:
        self._ready.add(latex)
        self.progressed.emit()
