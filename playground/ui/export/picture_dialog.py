"""Which picture to export, and how large."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QDialog, QDialogButtonBox, QFormLayout, QSpinBox, QWidget

from playground.text import tr
from playground.ui.export.pictures import LARGEST, SMALLEST, SUFFIXES, Part

FIRST_SIZES: dict[Part, tuple[int, int]] = {"canvas": (1800, 1200), "panel": (1000, 1300)}


class PictureDialog(QDialog):
    def __init__(
        self, has_panel: bool, then: Callable[[Part, tuple[int, int], str], None], parent: QWidget
    ) -> None:
        super().__init__(parent)
        self._then = then
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(tr("Export a picture"))
        self.part, self.kind = QComboBox(), QComboBox()
        self.part.addItems([tr("Canvas"), tr("The open panel")][: 1 + has_panel])
        self.kind.addItems([suffix[1:].upper() for suffix in SUFFIXES])
        self.sides = [QSpinBox(minimum=SMALLEST, maximum=LARGEST, suffix=" px") for _ in range(2)]
        standard = QDialogButtonBox.StandardButton
        buttons = QDialogButtonBox(standard.Save | standard.Cancel)
        form = QFormLayout(self)
        form.addRow(tr("Picture of"), self.part)
        form.addRow(tr("Format"), self.kind)
        form.addRow(tr("Picture width"), self.sides[0])
        form.addRow(tr("Picture height"), self.sides[1])
        form.addRow(buttons)
        buttons.accepted.connect(self._finish)
        buttons.rejected.connect(self.reject)
        self.part.currentIndexChanged.connect(self._suggest_size)
        self._suggest_size()

    @property
    def _part(self) -> Part:
        return list(FIRST_SIZES)[self.part.currentIndex()]

    def _suggest_size(self) -> None:
        for box, side in zip(self.sides, FIRST_SIZES[self._part], strict=True):
            box.setValue(side)

    def _finish(self) -> None:
        size = self.sides[0].value(), self.sides[1].value()
        choice = self._part, size, SUFFIXES[self.kind.currentIndex()]
        self.accept()
        self._then(*choice)
