"""One control for each kind of parameter."""

import bisect
import math
from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QSignalBlocker
from PySide6.QtGui import QAction, QPalette, QTextCursor
from PySide6.QtWidgets import (
    QGridLayout,
    QMenu,
    QPushButton,
    QWidget,
)

from playground.dates import date_text
from playground.models.parameters import Choice, Interval, Number, Parameter, Switch, Text, Variant
from playground.scene.edits import Edit
from playground.scene.scene import Workspace
from playground.scene.tuning import walk
from playground.text import measured, tr, translatable
from playground.ui.controls import scales
from playground.ui.controls.buttons import check_box, icon_button
from playground.ui.controls.inputs import ComboBox, NumberBox, Slider, TextBox
from playground.ui.controls.typed_table import parse_coordinate
from playground.ui.drawing.text import plain_label
from playground.ui.view_context import ViewContext

# The edit that gives a parameter a value.
Setter = Callable[[Any], Edit]


class Field(QWidget):
    def __init__(self, parameter: Parameter, setter: Setter, context: ViewContext) -> None:
        super().__init__()
        self.store, self.theme, self.setter = context.store, context.theme, setter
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

    def number_box(self, *place: int) -> NumberBox:
        box = NumberBox(self.store, self.theme)
        self.add(box, *place)
        return box

    def show_value(self, value: Any, workspace: Workspace) -> None:
        raise NotImplementedError


class SwitchField(Field):
    def __init__(self, parameter: Switch, setter: Setter, context: ViewContext) -> None:
        super().__init__(parameter, setter, context)
        self.box = check_box(self.name, self.theme)
        self.add(self.box, 0, 0)
        self.box.clicked.connect(self._toggle)

    def _toggle(self, on: bool) -> None:
        self.store.edit(self.setter(on))

    def show_value(self, value: bool, workspace: Workspace) -> None:
        self.box.setChecked(value)


class ChoiceField(Field):
    def __init__(
        self,
        parameter: Choice | Variant,
        setter: Setter,
        context: ViewContext,
        flat: bool,
        labelled: bool,
    ) -> None:
        super().__init__(parameter, setter, context)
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


class NumberField(Field):
    def __init__(self, parameter: Number, setter: Setter, context: ViewContext, flat: bool) -> None:
        super().__init__(parameter, setter, context)
        self._parameter = parameter
        self._stops: list[float] = []
        self._pipeline, self._is_automatic = context.pipeline, False
        if parameter.optional:
            self._pipeline.updated.connect(self._show_settled)
        symbol = f"ln {parameter.symbol}" if parameter.scale == "ln" else parameter.symbol
        self.name = f"{self.name} {symbol}".strip()
        label = plain_label(self.name)
        label.setMinimumWidth(self.theme.px(112) if flat else 0 if self.theme.is_slide else 1)
        label.setWordWrap(self.theme.is_slide)
        self.grid.addWidget(label, 0, 0)
        self.slider = Slider(self.store, self.theme)
        self._add_slider(flat)
        self.box = self.number_box(0, 2)
        # The tab key goes in reading order.
        self.inputs = [self.slider, self.box] if flat else [self.box, self.slider]
        self.box.setPlaceholderText(tr("auto") if parameter.optional else "")
        self.grid.setColumnStretch(1 if flat else 0, 1)
        self.slider.valueChanged.connect(self._slide)
        self.box.typed.connect(self._type)

    def _add_slider(self, flat: bool) -> None:
        self.add(self.slider, *((0, 1) if flat else (1, 0, 1, 3)))

    def _slide(self, index: int) -> None:
        self.box.setModified(False)
        self.store.edit(self.setter(self._stops[index]), self.slider.gesture)

    def _type(self, text: str) -> None:
        parameter = self._parameter

        def typed(workspace: Workspace) -> Workspace:
            value = scales.from_text(parameter, text)
            return self.setter(parameter.checked(parameter.symbol or self.name, value))(workspace)

        self.store.edit(typed)

    def show_value(self, value: float | None, workspace: Workspace) -> None:
        parameter = self._parameter
        self.box.show_text("" if value is None else scales.as_text(parameter, value))
        if self.slider.isSliderDown():
            return
        self._stops = scales.stops(parameter, scales.unit_of(parameter, workspace))
        self._is_automatic = value is None
        if value is None:
            self._show_settled()
        else:
            self._place_slider(value)

    def _show_settled(self) -> None:
        """An empty box leaves the value to the data, and the slider shows what the fit took."""
        frame = self._pipeline.frame
        if self._is_automatic and self._stops and not self.slider.isSliderDown():
            settings = frame.solution.settings if frame and frame.solution else None
            rows = walk(settings) if settings else ()
            taken = next((value for _, kind, value in rows if kind is self._parameter), None)
            self._place_slider(taken or self._stops[len(self._stops) // 2])

    def _place_slider(self, value: float) -> None:
        stop = bisect.bisect_left(self._stops, value - 1e-9 * min(abs(value), 1e300))
        # A typed value past the last finite stop must not look like infinity.
        last = len(self._stops) - 1 - (self._stops[-1] == math.inf and value < math.inf)
        with QSignalBlocker(self.slider):
            self.slider.setMaximum(len(self._stops) - 1)
            self.slider.setValue(min(stop, last))


class ExtremeField(NumberField):
    """A number whose value past the slider's end has a name, and a check box at that end."""

    def __init__(self, parameter: Number, setter: Setter, context: ViewContext, flat: bool) -> None:
        assert parameter.extreme
        self._extreme = parameter.extreme
        self._ordinary = self._extreme.otherwise
        super().__init__(parameter, setter, context, flat)
        self.inputs.append(self.check)
        self.grid.setHorizontalSpacing(self.theme.px(8))
        self.grid.setVerticalSpacing(self.theme.px(2))

    def _add_slider(self, flat: bool) -> None:
        self.check = check_box(tr(self._extreme.label), self.theme)
        self.check.setAccessibleName(self.check.text())
        self.check.clicked.connect(self._toggle)
        self.add(self.slider, *((0, 1) if flat else (1, 0)))
        self.add(self.check, *((0, 3) if flat else (1, 1, 1, 2)))

    def _toggle(self, on: bool) -> None:
        self.store.edit(self.setter(self._parameter.beyond if on else self._ordinary))

    def show_value(self, value: float | None, workspace: Workspace) -> None:
        super().show_value(value, workspace)
        self.check.setChecked(value == self._parameter.beyond)
        # The values that a drag passes on its way to the end were never chosen.
        if not (value is None or self.check.isChecked() or self.slider.isSliderDown()):
            self._ordinary = value


class TextField(Field):
    """A text that is refused stays in its box, with the reason below it."""

    def __init__(self, parameter: Text, setter: Setter, context: ViewContext) -> None:
        super().__init__(parameter, setter, context)
        self._value, self._last_typed, self._epoch = "", "", self.store.epoch
        # Another preset, or a look at another model, must not cost the typing.
        again = {translatable("What you typed last"): self._typed_last}
        self._presets = {**parameter.presets, **again}
        self.grid.addWidget(plain_label(self.name), 0, 0)
        self.grid.setColumnStretch(0, 1)
        self.grid.setVerticalSpacing(2)
        if parameter.presets:
            self.presets = QPushButton(tr("Presets"))
            self.presets.setAccessibleName(self.presets.text())
            self.presets.setMenu(QMenu(self.presets))
            for label in self._presets:
                self.presets.menu().addAction(tr(label)).setData(label)
            self.presets.menu().triggered.connect(self._use_preset)
            self.add(self.presets, 0, 1)
        self.box = TextBox()
        self.add(self.box, 1, 0, 1, 2)
        self.slip = plain_label("")
        self.slip.setWordWrap(True)
        self.slip.setMinimumWidth(1)
        palette = self.slip.palette()
        palette.setColor(QPalette.ColorRole.WindowText, self.theme.colour("warn"))
        self.slip.setPalette(palette)
        self.grid.addWidget(self.slip, 2, 0, 1, 2)
        self.box.finished.connect(self._finish)
        self.box.abandoned.connect(self._show_text)

    def _finish(self) -> None:
        is_wanted = self.box.document().isModified() and self._epoch == self.store.epoch
        if is_wanted and self._set(str):
            self._last_typed = self._value

    def _typed_last(self, text: str, low: float, high: float) -> str:
        return self._last_typed or text

    def _use_preset(self, action: QAction) -> None:
        box = self.store.workspace.extent.box
        preset = self._presets[action.data()]
        self._set(lambda text: preset(text if text.strip() else self._value, box.left, box.right))

    def _set(self, change: Callable[[str], str]) -> bool:
        before = self.store.workspace
        try:
            after = self.setter(change(self.box.toPlainText()))(before)
        except ValueError as error:
            self.slip.setText(str(error))
            self.slip.show()
            return False
        self.store.edit(lambda _: after)
        self._show_text()
        return True

    def _show_text(self) -> None:
        self.box.setPlainText(self._value)
        self.box.moveCursor(QTextCursor.MoveOperation.End)
        self.slip.hide()

    def show_value(self, value: str, workspace: Workspace) -> None:
        if (value, self.store.epoch) != (self._value, self._epoch):
            self._value, self._epoch = value, self.store.epoch
            self._show_text()


class IntervalField(Field):
    """Shown and typed in the user's units, like the axis that it lies on."""

    def __init__(self, parameter: Interval, setter: Setter, context: ViewContext) -> None:
        super().__init__(parameter, setter, context)
        self._ends, self._is_dated = [0.0, 1.0], False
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
            box.typed.connect(self._type)
        self._number_width = self.boxes[0].width()

    def _arrange(self) -> None:
        """Dates are long, and get a row each."""
        for n, box in enumerate(self.boxes):
            self.grid.removeWidget(box)
            box.setFixedWidth(round(self._number_width * (2.4 if self._is_dated else 1)))
            self.grid.addWidget(box, *((n, 1, 1, 2) if self._is_dated else (0, 1 + n, 1, 1)))

    def _span_data(self) -> None:
        box = self.store.workspace.extent.box
        self.store.edit(self.setter((box.left, box.right)))

    def _type(self, text: str) -> None:
        end = 0 if self.sender() is self.boxes[0] else 1

        def span(workspace: Workspace) -> Workspace:
            ends = list(self._ends)
            ends[end] = workspace.units.to_model((parse_coordinate(workspace, 0, text), 0))[0]
            return self.setter(tuple(ends))(workspace)

        self.store.edit(span)

    def show_value(self, value: tuple[float, float] | None, workspace: Workspace) -> None:
        self._ends = list(value or (workspace.extent.box.left, workspace.extent.box.right))
        low, high = (float(workspace.units.to_user((end, 0))[0]) for end in self._ends)
        if workspace.is_date(0) != self._is_dated:
            self._is_dated = workspace.is_date(0)
            self._arrange()
        written = date_text if self._is_dated else measured
        for box, end in zip(self.boxes, (low, high), strict=True):
            box.show_text(written(end, high - low))
