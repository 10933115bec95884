"""The sidebar's choice of a table's columns and classes. Their names are the user's own text."""

from collections.abc import Sequence
from functools import partial
from itertools import takewhile

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QGridLayout, QSizePolicy, QWidget

from playground.limits import MAX_OUTPUTS
from playground.scene import choices
from playground.scene.scene import SvmWorkspace, Workspace
from playground.scene.table import distinct
from playground.text import shortened, subscript, tr
from playground.ui.controls.buttons import check_box, literal
from playground.ui.controls.inputs import ComboBox
from playground.ui.drawing.text import as_html, plain_label
from playground.ui.view_context import ViewContext

# In pixels, for a name in a list and for a row of boxes.
_LIST_ROOM, _ROW_ROOM, _TICK = 155, 236, 24
_MOST_LETTERS, _LEAD_IN = 400, 6


def has_column_choice(workspace: Workspace) -> bool:
    """Two inputs that could only change places are no choice; an input and a target are."""
    return workspace.table is not None and (
        workspace.task == "regression"
        or len(choices.number_columns(workspace)) > 2
        or len(choices.label_columns(workspace)) > 1
    )


def has_class_choice(workspace: Workspace) -> bool:
    return isinstance(workspace, SvmWorkspace) and len(choices.all_classes(workspace)) > 2


def _told_apart(names: Sequence[str], widget: QWidget, room: int) -> tuple[str, ...]:
    """Long names keep both their ends. Those that then look alike show where they differ."""
    elided, mode = widget.fontMetrics().elidedText, Qt.TextElideMode
    alike: dict[str, list[str]] = {}
    for name in names:
        text = elided(shortened(name, _MOST_LETTERS), mode.ElideMiddle, room)
        alike.setdefault(text, []).append(name)
    texts = {group[0]: text for text, group in alike.items()}
    for group in (group for group in alike.values() if len(group) > 1):
        shared = takewhile(lambda letters: len(set(letters)) == 1, zip(*group, strict=False))
        start = max(len(list(shared)) - _LEAD_IN, 0)
        for name in group:
            rest = "…" * bool(start) + shortened(name[start:], _MOST_LETTERS)
            texts[name] = elided(rest, mode.ElideRight, room)
    return distinct(texts[name] for name in names)


def _grid(owner: QWidget, spacing: int) -> QGridLayout:
    grid = QGridLayout(owner)
    grid.setContentsMargins(0, 0, 0, 0)
    grid.setVerticalSpacing(spacing)
    return grid


class ColumnChoice(QWidget):
    """A list for each coordinate, and in the SVM workspace one for the classes."""

    def __init__(self, context: ViewContext) -> None:
        super().__init__()
        self._store, self._room = context.store, context.theme.px(_LIST_ROOM)
        self.pickers = [ComboBox() for _ in range(1 + MAX_OUTPUTS)]
        self._labels = [plain_label() for _ in self.pickers]
        self._offered: list[list[str]] = [[] for _ in self.pickers]
        grid = _grid(self, context.theme.px(3))
        grid.setColumnStretch(1, 1)
        for n, (label, picker) in enumerate(zip(self._labels, self.pickers, strict=True)):
            picker.setObjectName(f"columns.{n}")
            picker.activated.connect(self._choose)
            grid.addWidget(label, n, 0)
            grid.addWidget(picker, n, 1)

    def show_workspace(self, workspace: Workspace) -> None:
        assert workspace.table is not None
        numbers, count = choices.number_columns(workspace), len(workspace.series)
        if workspace.task == "svm":
            titles = [tr("Input x₁"), tr("Input x₂"), tr("Class")]
        else:
            indices = [subscript(k + 1) for k in range(count)] if count > 1 else [""]
            titles = [tr("Input x"), *(tr("Target t") + index for index in indices)]
        rows = [(name, numbers) for name in workspace.columns]
        if workspace.table.labels:
            rows.append((workspace.table.labels, choices.label_columns(workspace)))
        for n, (label, picker) in enumerate(zip(self._labels, self.pickers, strict=True)):
            label.setVisible(n < len(rows))
            picker.setVisible(n < len(rows))
            if n < len(rows):
                chosen, offered = rows[n]
                if offered != self._offered[n]:
                    self._offered[n] = offered
                    picker.clear()
                    picker.addItems(_told_apart(offered, picker, self._room))
                picker.setCurrentIndex(offered.index(chosen))
                label.setText(titles[n])
                picker.setAccessibleName(titles[n])

    def _choose(self, index: int) -> None:
        position = next(n for n, picker in enumerate(self.pickers) if picker is self.sender())
        name = self._offered[position][index]
        if position < len(self._store.workspace.columns):
            self._store.edit(partial(choices.choose_column, position=position, name=name))
        else:
            self._store.edit(partial(choices.choose_labels, name=name))


class ClassChoice(QWidget):
    """A box to tick for each class that is to be on the canvas."""

    def __init__(self, context: ViewContext) -> None:
        super().__init__()
        self._store, self._theme = context.store, context.theme
        self._grid = _grid(self, 0)
        self._names: tuple[str, ...] = ()
        self.boxes: list[QCheckBox] = []
        self.setToolTip(tr("A class without a tick is set aside. Nothing is deleted."))

    def show_workspace(self, workspace: SvmWorkspace) -> None:
        names, shown = choices.all_classes(workspace), choices.shown_classes(workspace)
        if names != self._names:
            self._names = names
            self._arrange()
        for box, name in zip(self.boxes, names, strict=False):
            box.setChecked(name in shown)

    def _arrange(self) -> None:
        while len(self.boxes) < len(self._names):
            box = check_box("", self._theme)
            box.setObjectName(f"classes.{len(self.boxes)}")
            box.setParent(self)
            box.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            box.clicked.connect(self._choose)
            self.boxes.append(box)
        room, tick = self._theme.px(_ROW_ROOM), self._theme.px(_TICK)
        texts = _told_apart(self._names, self, room - tick)
        widest = max(map(self.fontMetrics().horizontalAdvance, texts))
        across = max(1, min((room - tick) // (widest + tick), 6))
        for n, box in enumerate(self.boxes):
            self._grid.removeWidget(box)
            box.setVisible(n < len(self._names))
            if n < len(self._names):
                box.setText(literal(texts[n]))
                name = shortened(self._names[n], _MOST_LETTERS)
                box.setAccessibleName(name)
                box.setAccessibleDescription(self.toolTip())
                box.setToolTip(as_html(f"{name}: {self.toolTip()}"))
                self._grid.addWidget(box, *divmod(n, across))

    def _choose(self) -> None:
        names = [n for n, box in zip(self._names, self.boxes, strict=False) if box.isChecked()]
        self._store.edit(partial(choices.choose_classes, names=names))
