"""The editor's page for what a step shows while presenting."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QCheckBox, QFormLayout, QWidget
from shiboken6 import isValid

from playground.frames.slides import SlideChoices, slide_choices
from playground.scene.lesson import Step
from playground.scene.scene import Scene
from playground.text import tr
from playground.ui.background.job_queue import JobQueue
from playground.ui.classroom.tick_list import TickList
from playground.ui.controls.inputs import ComboBox, fill_box


class SlideForm(QWidget):
    """The choices take a fit and its panel's studies, so they are found only while it is seen."""

    edited = Signal()

    def __init__(self, queue: JobQueue) -> None:
        super().__init__()
        self._queue = queue
        # The step's scene, and the one whose choices were last asked for.
        self._scene: Scene | None = None
        self._asked: Scene | None = None
        self._choices = SlideChoices({}, {})
        self.lead, self.ticks = ComboBox(), TickList()
        self.automatic = QCheckBox(tr("Automatic"))
        self.ticks.setAccessibleName(tr("Numbers"))
        form = QFormLayout(self)
        form.addRow(tr("Leading picture"), self.lead)
        form.addRow(tr("Numbers"), self.automatic)
        form.addRow("", self.ticks)
        self.automatic.toggled.connect(self.ticks.setDisabled)
        for signal in (self.lead.activated, self.automatic.clicked, self.ticks.itemChanged):
            signal.connect(self.edited)

    @property
    def numbers(self) -> tuple[str, ...] | None:
        return None if self.automatic.isChecked() else self.ticks.ticked

    def show_step(self, step: Step) -> None:
        if step.scene is not self._scene:
            self._scene, self._asked, self._choices = step.scene, None, SlideChoices({}, {})
        self.automatic.setChecked(step.numbers is None)
        self._offer(step.lead, step.numbers or ())
        self._find_choices()

    def _offer(self, lead: str, numbers: tuple[str, ...]) -> None:
        leads = {"": tr("Automatic")} | self._choices.leads
        leads.setdefault(lead, lead)
        fill_box(self.lead, leads.items(), lead)
        self.ticks.offer(self._choices.numbers, numbers)

    def showEvent(self, event: QShowEvent) -> None:
        self._find_choices()

    def _find_choices(self) -> None:
        if (scene := self._scene) and scene is not self._asked and self.isVisible():
            self._asked = scene
            self._queue.run(
                lambda: slide_choices(scene) if scene is self._asked else None,
                partial(self._arrive, scene),
            )

    def _arrive(self, scene: Scene, choices: SlideChoices | None) -> None:
        if choices and isValid(self) and scene is self._asked:
            self._choices = choices
            self._offer(self.lead.currentData(), self.ticks.ticked)
