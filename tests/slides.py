"""What is wrong with a slide, judged from the widgets and items that are on the screen."""

from itertools import combinations

from PySide6.QtCore import QPoint, QRect, QRectF, Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractScrollArea,
    QComboBox,
    QGraphicsTextItem,
    QLabel,
    QLineEdit,
    QSlider,
    QToolButton,
    QWidget,
)

from playground.graphics.figures import Equation
from playground.ui.canvas.weights import WeightCells
from playground.ui.controls.equations import EquationView
from playground.ui.drawing.axes import AxisItem
from playground.ui.drawing.formulas import formula_size, row_share
from playground.ui.drawing.labels import LabelItem
from playground.ui.drawing.view import ChartView
from playground.ui.panels.board import BoardView
from playground.ui.panels.table import TableView
from playground.ui.slides.numbers import Numbers

SCREENS = (1280, 720), (1024, 768)
SENTENCE, TICK, PICTURES = 22, 16, 2 / 3
# The shorter side of the frame of a plot that is not one of several small ones.
PLOT = 170
# Of a formula's size on a slide, where its letters are then as large as the tick numbers.
FORMULA = 0.62
_CONTENT = (
    *(QLabel, QAbstractButton, QComboBox, QLineEdit, QSlider),
    *(EquationView, Numbers, WeightCells, ChartView, BoardView, TableView),
)


def present(user, size):
    """Without a display, full screen has a size of its own, which this replaces."""
    if not user.window.appearance.is_presenting:
        user.keys("F5")
        user.contents.banners.message.dismiss()
    user.window.resize(*size)
    user.settle()
    assert user.window.size().toTuple() == size


def _box(widget):
    return QRect(widget.mapTo(widget.window(), QPoint()), widget.size())


def _in_sight(widget):
    box = _box(widget)
    while widget := widget.parentWidget():
        box &= _box(widget)
    return box


def _name(widget):
    text = widget.text() if isinstance(widget, QLabel | QAbstractButton) else ""
    return f"{type(widget).__name__} “{text[-40:] or widget.accessibleName()}”"


def _widget_faults(widget, is_sentence):
    least = SENTENCE if is_sentence else TICK
    is_worded = isinstance(widget, QLabel | QAbstractButton | QComboBox | QLineEdit | TableView)
    is_worded &= not isinstance(widget, QAbstractButton) or bool(widget.text())
    if is_worded and widget.font().pixelSize() < least:
        yield f"has type of {widget.font().pixelSize()} px"
    if isinstance(widget, QLabel) and widget.wordWrap():
        if widget.heightForWidth(widget.width()) > widget.height():
            yield "is cut short"
    elif isinstance(widget, QLabel | QAbstractButton):
        is_icon = isinstance(widget, QToolButton) and not widget.icon().isNull()
        is_icon = is_icon and widget.toolButtonStyle() == Qt.ToolButtonIconOnly
        if (widget.iconSize() if is_icon else widget.minimumSizeHint()).width() > widget.width():
            yield "is too narrow"
    elif isinstance(widget, QComboBox):
        if widget.fontMetrics().horizontalAdvance(widget.currentText()) + 24 > widget.width():
            yield "is too narrow"
    elif isinstance(widget, Numbers):
        if not all(map(widget.rect().contains, filter(QRect.width, widget.boxes(widget.width())))):
            yield "are cut short"
    elif (
        isinstance(widget, WeightCells) and widget.cell(widget.count - 1).bottom() > widget.height()
    ):
        yield "are cut short"


def _ticks(axis):
    image = QImage(1, 1, QImage.Format_RGB32)
    with QPainter(image) as painter:
        for box, _, text in axis.generateDrawSpecs(painter)[2]:
            drawn = painter.boundingRect(box, _, text)
            yield text, axis.mapRectToScene(drawn), axis.style["tickFont"].pixelSize()


def _chart_faults(view):
    view.fill_chart()
    texts = []
    for item in filter(lambda item: item.isVisible(), view.scene().items()):
        if isinstance(item, AxisItem):
            texts += _ticks(item)
        elif isinstance(item, QGraphicsTextItem) and item.toPlainText():
            # A label in a plot goes where the data take it.
            is_mark = isinstance(item.parentItem(), LabelItem)
            box = QRectF() if is_mark else item.sceneBoundingRect()
            size = item.document().begin().begin().fragment().charFormat().font()
            texts.append((item.toPlainText(), box, size.resolve(item.font()).pixelSize()))
    # A line's box is higher than its letters.
    texts = [(text, box and box.adjusted(1, 4, -1, -4), size) for text, box, size in texts]
    for text, box, size in texts:
        if size < TICK:
            yield f"“{text}” has type of {size} px"
        if box and not QRectF(view.rect()).contains(box):
            yield f"“{text}” is clipped"
    for (one, first, _), (other, second, _) in combinations(texts, 2):
        if first and second and first.intersects(second):
            yield f"“{one}” overlaps “{other}”"
    frame = view.chart.box.geometry()
    if view.chart.legend.sceneBoundingRect().adjusted(0, 0, 0, -4).intersects(frame):
        yield "is covered by its legend"
    side = min(frame.width(), frame.height())
    if side < PLOT / (2 if getattr(getattr(view, "figure", None), "beside", False) else 1):
        yield f"is only {side:.0f} px across"


def _formula_faults(widget, theme):
    if isinstance(widget, EquationView):
        shares = [row_share(row, widget.width(), theme) for row in widget.rows]
    else:
        equation, box = widget.lines.arrangement.current
        shares = [box.width() / formula_size(Equation(equation.latex), theme, 1e9).width()]
        if widget.lines.top + widget.lines.arrangement.card.bottom() > widget.lines.height() + 1:
            yield "is cut short"
    if min(shares, default=1) < FORMULA:
        yield f"has a formula at {min(shares):.0%} of its size"


def faults(user):
    contents, pager = user.contents, user.contents.slide.pager
    views, found = contents.pictures.views, []
    every = [each for each in contents.findChildren(QWidget) if each.isVisible()]
    area = sum(box.width() * box.height() for box in map(_in_sight, views))
    if area < PICTURES * contents.width() * contents.height():
        found.append(f"pictures take {area / contents.width() / contents.height():.1%}")
    for each in every:
        if isinstance(each, QAbstractScrollArea) and not isinstance(each, ChartView):
            # A table with a line for each point cannot but scroll through them.
            is_list = isinstance(each, TableView) and each.figure.rows is not None
            bars = [each.horizontalScrollBar(), *[each.verticalScrollBar()] * (not is_list)]
            found += [f"{_name(each)} scrolls by {b.maximum()}" for b in bars if b.maximum()]
    widgets = [each for each in every if isinstance(each, _CONTENT) and each.height()]
    widgets = [each for each in widgets if each is not contents.pictures.button]
    for each in widgets:
        is_sentence = isinstance(each, QLabel) and each.wordWrap() and each.text() != ""
        is_sentence &= not contents.sidebar.isAncestorOf(each)
        own = list(_widget_faults(each, is_sentence or pager.isAncestorOf(each)))
        if isinstance(each, ChartView):
            own += _chart_faults(each)
        elif isinstance(each, EquationView | BoardView):
            own += _formula_faults(each, user.window.theme)
        found += [f"{_name(each)} {fault}" for fault in own]
    whole = set()
    for part in sorted(range(len(pager.parts)), key=pager.index.__eq__):
        pager.turn_to(part)
        boxes = {each: _in_sight(each) for each in widgets}
        whole |= {each for each, box in boxes.items() if box == _box(each)}
        for (one, first), (other, second) in combinations(boxes.items(), 2):
            if first.intersects(second) and not (
                one.isAncestorOf(other) or other.isAncestorOf(one)
            ):
                found.append(f"{_name(one)} overlaps {_name(other)}")
    return found + [f"{_name(each)} is clipped" for each in widgets if each not in whole]
