"""One control for each kind of parameter."""

import bisect
from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QEvent, QSignalBlocker, Qt
from PySide6.QtGui import QMouseEvent, QWheelEvent
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QGridLayout,
    QLineEdit,
    QSizePolicy,
    QSlider,
    QStyle,
    QWidget,
)

from playground.models.parameters import Choice, Interval, Number, Parameter, Switch, Variant
from playground.scene.edits import Edit
from playground.scene.scene import Workspace
from playground.text import number, tr
from playground.ui.controls import scales
from playground.ui.controls.buttons import icon_button
from playground.ui.drawing.text import plain_label
from playground.ui.services import Services
from playground.ui.store import Store

# The edit that gives a parameter a value.
Setter = Callable[[Any], Edit]


class Field(QWidget):
    def __init__(self, parameter: Parameter, setter: Setter, services: Services) -> None:
        super().__init__()
        self.store, self.theme, self.setter = services.store, services.theme, setter
        self.name = tr(parameter.label)
        self.setToolTip(tr(parameter.help))
        self.grid = QGridLayout(self)
        self.grid.setContentsMargins(0, 0, 0, 0)
        self.grid.setVerticalSpacing(0)
        self.inputs: list[QWidget] = []

    def add(self, widget: QWidget, *place: int) -> None:
        widget.setAccessibleName(widget.accessibleName() or self.name)
        widget.setAccessibleDescription(self.toolTip())
        self.grid.addWidget(widget, *place)
        self.inputs.append(widget)

    def number_box(self, *place: int) -> QLineEdit:
        box = QLineEdit(alignment=Qt.AlignmentFlag.AlignRight)
        box.setFixedWidth(self.theme.px(68))
        self.add(box, *place)
        return box

    def show_value(self, value: Any, workspace: Workspace) -> None:
        raise NotImplementedError


def _show_text(box: QLineEdit, text: str) -> None:
    # Never overwrite what is being typed.
    if not box.isModified() and box.text() != text:
        box.setText(text)
        box.setCursorPosition(0)


class SwitchField(Field):
    def __init__(self, parameter: Switch, setter: Setter, services: Services) -> None:
        super().__init__(parameter, setter, services)
        self.box = QCheckBox(self.name)
        self.add(self.box, 0, 0)
        self.box.clicked.connect(self._toggle)

    def _toggle(self, on: bool) -> None:
        self.store.edit(self.setter(on))

    def show_value(self, value: bool, workspace: Workspace) -> None:
        self.box.setChecked(value)


class ComboBox(QComboBox):
    def __init__(self) -> None:
        super().__init__()
        self.setMaxVisibleItems(24)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def wheelEvent(self, event: QWheelEvent) -> None:
        # Scrolling past a control must not change it.
        event.ignore()


class ChoiceField(Field):
    def __init__(
        self,
        parameter: Choice | Variant,
        setter: Setter,
        services: Services,
        flat: bool,
        labelled: bool,
    ) -> None:
        super().__init__(parameter, setter, services)
        self._options: dict[Any, str] = (
            dict(parameter.options)
            if isinstance(parameter, Choice)
            else {kind: kind.title for kind in parameter.kinds}
        )
        self.box = ComboBox()
        self.box.addItems([tr(title) for title in self._options.values()])
        label = plain_label(self.name)
        label.setMinimumWidth(self.theme.px(112) if flat else 0)
        # In the narrow sidebar, a long label and a long choice do not fit side by side.
        room = label.sizeHint().width() + self.box.sizeHint().width()
        stacked = labelled and room > self.theme.px(370 if flat else 235)
        if labelled:
            self.grid.addWidget(label, 0, 0, 1, 1 + stacked)
        self.add(self.box, *((1, 0, 1, 2) if stacked else (0, 1)))
        self.grid.setColumnStretch(1, 1)
        self.box.activated.connect(self._choose)

    def _choose(self, index: int) -> None:
        self.store.edit(self.setter(list(self._options)[index]))

    def show_value(self, value: Any, workspace: Workspace) -> None:
        key = value if isinstance(value, str) else type(value)
        self.box.setCurrentIndex(list(self._options).index(key))


class Slider(QSlider):
    """Jumps to a click, and makes everything from press to release one gesture."""

    def __init__(self, store: Store) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self._store = store
        self.gesture: object = None

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.gesture = self._store.begin_gesture()
        grip = self.style().pixelMetric(QStyle.PixelMetric.PM_SliderLength, None, self)
        x, span = round(event.position().x() - grip / 2), self.width() - grip
        here = QStyle.sliderPositionFromValue(0, self.maximum(), self.value(), span)
        if abs(x - here) > grip / 2:
            self.setValue(QStyle.sliderValueFromPosition(0, self.maximum(), x, span))
        self._grab = x - here if abs(x - here) <= grip / 2 else 0
        self.setSliderDown(True)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self.isSliderDown():
            grip = self.style().pixelMetric(QStyle.PixelMetric.PM_SliderLength, None, self)
            x, span = round(event.position().x() - grip / 2) - self._grab, self.width() - grip
            self.setValue(QStyle.sliderValueFromPosition(0, self.maximum(), x, span))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._let_go()

    def hideEvent(self, event: QEvent) -> None:
        self._let_go()

    def _let_go(self) -> None:
        self.setSliderDown(False)
        gesture, self.gesture = self.gesture, None
        if gesture is self._store.gesture:
            self._store.end_gesture()

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


class NumberField(Field):
    def __init__(self, parameter: Number, setter: Setter, services: Services, flat: bool) -> None:
        super().__init__(parameter, setter, services)
        self._parameter = parameter
        self._stops: list[float] = []
        symbol = f"ln {parameter.symbol}" if parameter.scale == "ln" else parameter.symbol
        self.name = f"{self.name} {symbol}".strip()
        label = plain_label(self.name)
        label.setMinimumWidth(self.theme.px(112) if flat else 1)
        self.grid.addWidget(label, 0, 0)
        self.slider = Slider(self.store)
        self.add(self.slider, *((0, 1) if flat else (1, 0, 1, 3)))
        self.box = self.number_box(0, 2)
        # The tab key goes in reading order.
        self.inputs = [self.slider, self.box] if flat else [self.box, self.slider]
        self.box.setPlaceholderText(tr("auto") if parameter.optional else "")
        self.grid.setColumnStretch(1 if flat else 0, 1)
        self.slider.valueChanged.connect(self._slide)
        self.box.editingFinished.connect(self._type)

    def _slide(self, index: int) -> None:
        self.box.setModified(False)
        self.store.edit(self.setter(self._stops[index]), self.slider.gesture)

    def _type(self) -> None:
        if self.box.isModified():
            self.box.setModified(False)
            parameter, text = self._parameter, self.box.text()
            name = parameter.symbol or self.name

            def typed(workspace: Workspace) -> Workspace:
                value = parameter.checked(name, scales.from_text(parameter, text))
                return self.setter(value)(workspace)

            self.store.edit(typed)

    def show_value(self, value: float | None, workspace: Workspace) -> None:
        parameter = self._parameter
        _show_text(self.box, "" if value is None else scales.as_text(parameter, value))
        if self.slider.isSliderDown():
            return
        self._stops = scales.stops(parameter, scales.unit_of(parameter, workspace))
        if value is None:
            basis = getattr(workspace.method, "basis", None)
            width = getattr(basis and basis.placed(()), "width", None) if parameter.unit else None
            value = width or self._stops[len(self._stops) // 2]
        with QSignalBlocker(self.slider):
            self.slider.setMaximum(len(self._stops) - 1)
            self.slider.setValue(
                bisect.bisect_left(self._stops, value - 1e-9 * min(abs(value), 1e300))
            )


class IntervalField(Field):
    """Shown and typed in the user's units, like the axis that it lies on."""

    def __init__(self, parameter: Interval, setter: Setter, services: Services) -> None:
        super().__init__(parameter, setter, services)
        self._ends = [0.0, 1.0]
        self.grid.addWidget(plain_label(self.name), 0, 0)
        self.grid.setColumnStretch(0, 1)
        self.grid.setHorizontalSpacing(3)
        self.boxes = [self.number_box(0, 1), self.number_box(0, 2)]
        self.from_data = icon_button(
            self.theme, "fit", tr("Span the points as they are now"), self._span_data
        )
        self.add(self.from_data, 0, 3)
        for box, name in zip(self.boxes, (tr("Span from"), tr("Span to")), strict=True):
            box.setAccessibleName(name)
            box.editingFinished.connect(self._type)

    def _span_data(self) -> None:
        box = self.store.workspace.extent.box
        self.store.edit(self.setter((box.left, box.right)))

    def _type(self) -> None:
        typed = {n: box.text() for n, box in enumerate(self.boxes) if box.isModified()}
        for box in self.boxes:
            box.setModified(False)

        def span(workspace: Workspace) -> Workspace:
            ends = list(self._ends)
            for n, text in typed.items():
                ends[n] = workspace.units.to_model((scales.parse_number(text), 0))[0]
            return self.setter(tuple(ends))(workspace)

        if typed:
            self.store.edit(span)

    def show_value(self, value: tuple[float, float] | None, workspace: Workspace) -> None:
        self._ends = list(value or (workspace.extent.box.left, workspace.extent.box.right))
        for box, end in zip(self.boxes, self._ends, strict=True):
            _show_text(box, number(workspace.units.to_user((end, 0))[0], 4))
