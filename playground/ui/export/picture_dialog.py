"""Choosing a picture to export, beside its preview."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from threading import Event

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QFormLayout,
    QHBoxLayout,
    QLineEdit,
    QSpinBox,
    QVBoxLayout,
    QWidget,
)

from playground.text import tr
from playground.ui.controls.buttons import check_box
from playground.ui.controls.inputs import fill_box
from playground.ui.export.painting import Easel
from playground.ui.export.pictures import (
    LARGEST,
    SMALLEST,
    SUFFIXES,
    TITLE_LETTERS,
    Lettering,
    Part,
    Picture,
)
from playground.ui.look.theme import Theme

FIRST_SIZES: dict[Part, tuple[int, int]] = {
    "canvas": (1800, 1200),
    "panel": (1000, 1300),
    "both": (2400, 1280),
}


class Preview(QWidget):
    """The last picture stays until the next one is ready."""

    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self._theme = theme
        self.image: QImage | None = None
        self.message = tr("Drawing the preview…")
        self.setAccessibleName(tr("Preview"))
        self.setMinimumSize(560, 420)

    def show_image(self, image: QImage | None, message: str = "") -> None:
        self.image, self.message = image, message
        self.setAccessibleDescription(message)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        room, theme = QRectF(self.rect()).adjusted(8, 8, -8, -8), self._theme
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), theme.colour("faint"))
            if self.image is None:
                painter.setPen(theme.colour("ink"))
                flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
                painter.drawText(room, flags, self.message)
                return
            # The painter's own scaling would drop thin lines.
            density = self.devicePixelRatioF()
            shown = self.image.scaled(
                (room.size() * density).toSize(),
                Qt.AspectRatioMode.KeepAspectRatio,
                Qt.TransformationMode.SmoothTransformation,
            )
            target = QRectF(room.topLeft(), QSizeF(shown.size()) / density)
            target.moveCenter(room.center())
            painter.drawImage(target.toRect(), shown)


def _choice(options: Mapping[str, str], chosen: str) -> QComboBox:
    box = QComboBox()
    fill_box(box, options.items(), chosen)
    return box


class PictureDialog(QDialog):
    """It starts from the choices of `first` and `suffix`, and passes on the user's."""

    def __init__(
        self,
        first: Picture,
        suffix: str,
        easel: Easel,
        then: Callable[[Picture, str], None],
        parent: QWidget,
    ) -> None:
        super().__init__(parent)
        self._first, self._easel, self._then = first, easel, then
        self._outdated = Event()
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(tr("Export a picture"))
        self._make_controls(suffix)
        self._lay_out()
        self.part.currentIndexChanged.connect(self._suggest_size)
        for box in (self.formulas, self.legend):
            box.currentIndexChanged.connect(self._draw_preview)
        for side in self.sides:
            side.valueChanged.connect(self._draw_preview)
        self.title.textChanged.connect(self._draw_preview)
        self.caption.toggled.connect(self._draw_preview)
        self.finished.connect(self._drop_preview)
        self._draw_preview()

    def _make_controls(self, suffix: str) -> None:
        first, lettering = self._first, self._first.lettering
        parts, formulas = {"canvas": tr("Canvas")}, {"all": tr("All formulas")}
        if first.workspace.panel:
            parts |= {"panel": tr("The open panel"), "both": tr("Canvas and panel")}
            formulas |= {"model": tr("The model's"), "panel": tr("The panel's")}
        legends = {"below": tr("Below the canvas"), "above": tr("Above the canvas")}
        self.part = _choice(parts, first.part)
        self.title = QLineEdit(lettering.title, maxLength=TITLE_LETTERS)
        self.title.setMinimumWidth(190)
        self.caption = check_box(tr("The settings as a caption"), first.theme)
        self.caption.setChecked(lettering.has_caption)
        self.formulas = _choice(formulas | {"none": tr("No formulas")}, lettering.formulas)
        self.legend = _choice(legends | {"none": tr("No legend")}, lettering.legend)
        self.kind = _choice({each: each[1:].upper() for each in SUFFIXES}, suffix)
        self.sides = [
            QSpinBox(minimum=SMALLEST, maximum=LARGEST, suffix=" px", value=side)
            for side in first.size
        ]
        self.preview = Preview(first.theme)

    def _lay_out(self) -> None:
        standard = QDialogButtonBox.StandardButton
        buttons = QDialogButtonBox(standard.Save | standard.Cancel)
        buttons.accepted.connect(self._finish)
        buttons.rejected.connect(self.reject)
        self._save = buttons.button(standard.Save)
        form = QFormLayout()
        form.addRow(tr("Picture of"), self.part)
        form.addRow(tr("Title"), self.title)
        form.addRow(tr("Formulas"), self.formulas)
        form.addRow(tr("Legend"), self.legend)
        form.addRow(self.caption)
        form.addRow(tr("Format"), self.kind)
        form.addRow(tr("Picture width"), self.sides[0])
        form.addRow(tr("Picture height"), self.sides[1])
        column, row = QVBoxLayout(), QHBoxLayout(self)
        column.addLayout(form)
        column.addStretch()
        column.addWidget(buttons)
        row.addWidget(self.preview, 1)
        row.addLayout(column)
        self.resize(960, 520)

    @property
    def picture(self) -> Picture:
        lettering = Lettering(
            self.title.text(),
            self.caption.isChecked(),
            self.formulas.currentData(),
            self.legend.currentData(),
        )
        size = self.sides[0].value(), self.sides[1].value()
        return replace(self._first, part=self.part.currentData(), size=size, lettering=lettering)

    def _suggest_size(self) -> None:
        for box, side in zip(self.sides, FIRST_SIZES[self.part.currentData()], strict=True):
            box.setValue(side)
        self._draw_preview()

    def _drop_preview(self) -> None:
        self._outdated.set()

    def _draw_preview(self) -> None:
        self._drop_preview()
        self._outdated = Event()
        self._save.setEnabled(True)
        width = round(self.preview.width() * self.devicePixelRatioF())
        painting = self.picture.paint_image(width=width)
        self._easel.paint(painting, self.preview.show_image, self._refuse, self._outdated)

    def _refuse(self, cause: str) -> None:
        self.preview.show_image(None, cause)
        self._save.setEnabled(False)

    def _finish(self) -> None:
        choice = self.picture, self.kind.currentData()
        self.accept()
        self._then(*choice)
