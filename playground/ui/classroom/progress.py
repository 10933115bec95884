"""The student's answers, for each lesson that this window has given."""

from PySide6.QtCore import QObject, Signal

from playground.scene.hand_in import HandIn


class Progress(QObject):
    changed = Signal()
    # The answers as they are, before some are dropped or replaced.
    discarded = Signal(object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        # By the lesson's title.
        self.lessons: dict[str, HandIn] = {}

    def of(self, title: str) -> HandIn:
        return self.lessons.get(title) or HandIn(title)

    def update(self, hand_in: HandIn) -> None:
        self.lessons[hand_in.lesson] = hand_in
        self.changed.emit()

    def replace(self, hand_in: HandIn) -> None:
        old = self.of(hand_in.lesson)
        if any(answer not in hand_in.answers for answer in old.answers):
            self.discarded.emit(old)
        self.update(hand_in)
