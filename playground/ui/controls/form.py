"""A column of controls for any settings, made from their declared parameters."""

from collections.abc import Callable, Iterable
from functools import partial
from itertools import pairwise
from typing import Any

from PySide6.QtWidgets import QVBoxLayout, QWidget

from playground.models.parameters import Choice, Interval, Number, Parameter, Switch, Text, Variant
from playground.scene.edits import Edit
from playground.scene.tuning import Path
from playground.ui.controls.fields import (
    ChoiceField,
    ExtremeField,
    Field,
    IntervalField,
    NumberField,
    SwitchField,
    TextField,
)
from playground.ui.view_context import ViewContext

Row = tuple[Path, Parameter, Any]
_UNLABELLED = (("method",), ("sample", "shape"))


class Form(QWidget):
    """Fields are made once and then only hidden, so one can never vanish under the mouse."""

    def __init__(
        self, context: ViewContext, setter: Callable[[Path, Any], Edit], flat: bool = False
    ) -> None:
        super().__init__()
        self._context, self._setter, self._flat = context, setter, flat
        self._fields: dict[tuple[Path, Parameter], Field] = {}
        self._shown: list[Field] = []
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(0, 0, 0, 0)
        self._column.setSpacing(context.theme.px(3))

    def _field(self, path: Path, parameter: Parameter) -> Field:
        if (path, parameter) not in self._fields:
            common = partial(self._setter, path), self._context
            field: Field
            match parameter:
                case Number():
                    kind = ExtremeField if parameter.extreme else NumberField
                    field = kind(parameter, *common, self._flat)
                case Choice() | Variant():
                    field = ChoiceField(parameter, *common, self._flat, path not in _UNLABELLED)
                case Interval():
                    field = IntervalField(parameter, *common)
                case Text():
                    field = TextField(parameter, *common)
                case Switch():
                    field = SwitchField(parameter, *common)
            field.setObjectName(".".join(path))
            field.setParent(self)
            self._fields[path, parameter] = field
        return self._fields[path, parameter]

    def show_rows(self, rows: Iterable[Row]) -> bool:
        """Returns whether the set of controls has changed."""
        fields = []
        for path, parameter, value in rows:
            fields.append(self._field(path, parameter))
            fields[-1].show_value(value, self._context.store.workspace)
        if fields == self._shown:
            return False
        before, self._shown = self._shown, fields
        for field in before:
            self._column.removeWidget(field)
            if field not in fields:
                # Otherwise the keyboard would pass to the next box, and shortcuts would type in it.
                for widget in field.inputs:
                    widget.clearFocus()
                field.hide()
        for field in fields:
            self._column.addWidget(field)
            field.show()
        return True

    @property
    def inputs(self) -> list[QWidget]:
        return [widget for field in self._shown for widget in field.inputs]


def chain_tab_order(widgets: Iterable[QWidget]) -> None:
    for first, second in pairwise(widgets):
        QWidget.setTabOrder(first, second)
