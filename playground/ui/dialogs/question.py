"""A question that must be answered before work is lost."""

from collections.abc import Callable

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QMessageBox, QWidget

from playground.text import tr

Answer = tuple[str, Callable[[], object]]


def ask(window: QWidget, text: str, risky: Answer, careful: Answer | None = None) -> QMessageBox:
    """Returns at once. Enter, Esc and closing it all mean Cancel, which does nothing."""
    box = QMessageBox(QMessageBox.Icon.Warning, "PRML Playground", text, parent=window)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    box.setTextFormat(Qt.TextFormat.PlainText)
    roles = QMessageBox.ButtonRole
    for answer, role in ((careful, roles.AcceptRole), (risky, roles.DestructiveRole)):
        if answer:
            # Once the box has gone, as the answer may close the window or open another dialog.
            box.addButton(answer[0], role).clicked.connect(
                lambda _=False, then=answer[1]: QTimer.singleShot(0, window, then)
            )
    cancel = box.addButton(tr("Cancel"), roles.RejectRole)
    box.setDefaultButton(cancel)
    box.setEscapeButton(cancel)
    box.open()
    return box
