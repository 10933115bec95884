"""Classes and outputs are named in full wherever there is room."""

import pytest
from PySide6.QtCore import Qt

from playground.ui.drawing.sheet import TABLE_TYPE
from playground.ui.drawing.text import text_size
from playground.ui.look.theme import Theme
from tests.scenes import regression, sampled, svm

SPECIES = ("Iris-versicolor", "Iris-virginica", "Iris-setosa")
# Alike for their first forty letters.
LONG = tuple(f"Penguins of the Palmer Archipelago, site {k}" for k in "ABC")


def legend_of(view):
    view.grab()
    labels = (label for _, label in view.chart.legend.items if label.isVisible())
    return [label.item.toPlainText() for label in labels]


@pytest.mark.parametrize("names", [SPECIES, LONG])
def test_classes_are_whole_in_the_legends_and_the_panel(user, names):
    user.start_from(sampled(svm(), "several").but(class_names=names, panel="classes"))
    assert legend_of(user.canvas)[:3] == legend_of(user.panel.views[1]) == list(names)
    assert user.panel.views[0].figure.y.ticks == ()
    assert dict(user.sheet.values)["class at x"] in names


def test_a_name_wider_than_the_legend_keeps_both_its_ends(user):
    names = tuple(f"{'very ' * 30}long {k}" for k in "ABC")
    user.start_from(sampled(svm(), "several").but(class_names=names, panel="classes"))
    view = user.panel.views[1]
    assert [(text[:4], text[-6:]) for text in legend_of(view)] == [("very", n[-6:]) for n in names]
    assert view.chart.legend.boundingRect().width() <= view.width()


def test_the_toolbar_shows_whole_names_or_none(user):
    toolbar = user.contents.toolbar
    for names, shown in ((SPECIES, SPECIES), (LONG, ("",) * 3)):
        user.start_from(sampled(svm(), "several").but(class_names=names))
        buttons = [toolbar.buttons[f"series{k}"] for k in range(3)]
        named = [button.toolButtonStyle() != Qt.ToolButtonIconOnly for button in buttons]
        assert tuple(b.text() if n else "" for b, n in zip(buttons, named, strict=True)) == shown
        assert all(button.width() >= button.sizeHint().width() for button in buttons)
        assert all(name in button.toolTip() for name, button in zip(names, buttons, strict=True))


def test_a_panels_table_scrolls_rather_than_cut_a_name(user):
    three = sampled(regression(), "sine", outputs=3)
    user.start_from(three.but(columns=("x", *LONG), panel="outputs"))
    table = user.panel.views[0]
    assert table.lines.headers[1:] == legend_of(user.panel.views[1]) == list(LONG)
    for column, name in enumerate(LONG, 1):
        assert table.columnWidth(column) > text_size(name, Theme(), TABLE_TYPE).width()


def test_the_points_table_has_room_for_every_class(user):
    user.start_from(sampled(svm(), "several").but(class_names=LONG))
    table = user.contents.points
    user.contents.tabs.setCurrentWidget(table)
    user.settle()
    width = table.columnWidth(table.lines.headers.index("Class"))
    assert width > table.fontMetrics().horizontalAdvance(LONG[0])
