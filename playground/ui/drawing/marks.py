"""From marks to the pyqtgraph items that draw them."""

from collections import Counter
from collections.abc import Iterable
from typing import Any

import numpy as np
import pyqtgraph as pg

from playground.graphics.marks import Area, Arrow, Dots, Handle, Image, Label, Line, Mark, Rule
from playground.ui.drawing.dots import DotsItem
from playground.ui.drawing.handles import HandleItem
from playground.ui.drawing.images import ImageItem
from playground.ui.drawing.items import MarkItem, Medium
from playground.ui.drawing.labels import LabelItem
from playground.ui.drawing.lines import AreaItem, ArrowItem, LineItem, RuleItem
from playground.ui.drawing.mapping import Mapping
from playground.ui.look.theme import Theme

ITEMS: dict[type[Mark], type[MarkItem]] = {
    Line: LineItem,  # PlotCurveItem
    Area: AreaItem,  # PlotCurveItem, filled
    Arrow: ArrowItem,  # PlotCurveItem and ArrowItem
    Rule: RuleItem,  # InfiniteLine
    Dots: DotsItem,  # ScatterPlotItem, and ImageItem for a crowd
    Image: ImageItem,  # ImageItem
    Label: LabelItem,  # TextItem
    Handle: HandleItem,  # TargetItem
}


def _equal(a: object, b: object) -> bool:
    if isinstance(a, np.ndarray) and isinstance(b, np.ndarray):
        # By their bytes, as NaN breaks a line and does not equal itself.
        return a.shape == b.shape and a.tobytes() == b.tobytes()
    return type(a) is type(b) and a == b


def _look_alike(a: Mark, b: Mark) -> bool:
    return a is b or all(map(_equal, vars(a).values(), vars(b).values()))


class Layer(pg.ItemGroup):  # type: ignore[misc]
    """Shows a list of marks, later ones on top. Its items serve from one frame to the next."""

    def __init__(self, theme: Theme, medium: Medium) -> None:
        super().__init__()
        self._theme, self._medium = theme, medium
        # The nth mark of a type always goes to the nth item of that type.
        self._items: dict[tuple[type[Mark], int], Any] = {}
        self._view: tuple[Mapping, float] | None = None
        # The items in use, from the bottom up, and the mark that each one holds.
        self.marks: dict[Any, Mark] = {}

    def set_marks(self, marks: Iterable[Mark], mapping: Mapping) -> None:
        # A crowd's image is made for one screen's density.
        view = mapping, self.getViewWidget().devicePixelRatioF()
        has_moved, self._view = view != self._view, view
        before, self.marks = self.marks, {}
        counts: Counter[type[Mark]] = Counter()
        for depth, mark in enumerate(marks):
            item = self._item(type(mark), counts[type(mark)])
            counts[type(mark)] += 1
            self.marks[item] = mark
            if item.zValue() != depth:
                item.setZValue(depth)
            if has_moved or item not in before or not _look_alike(mark, before[item]):
                is_in_sight = item.set_mark(mark, mapping)
                if is_in_sight != item.isVisible():
                    item.setVisible(is_in_sight)
        for item in before.keys() - self.marks.keys():
            item.hide()

    def _item(self, kind: type[Mark], index: int) -> Any:
        if (kind, index) not in self._items:
            self._items[kind, index] = ITEMS[kind](self._theme, self._medium)
            self.addItem(self._items[kind, index])
        return self._items[kind, index]
