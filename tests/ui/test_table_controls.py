"""The sidebar shows a table's own dates and names so that they can be read."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QComboBox

from playground import GaussianBasis
from playground.files.opening import loaded, real_sample
from playground.methods import LeastSquares
from playground.scene import choices, places
from tests.files.tables.reading import load
from tests.scenes import regression, svm
from tests.ui.test_lab import show_tab, type_on
from tests.user import LEFT

BUMPS = regression(method=LeastSquares(GaussianBasis(5)))
HOURS = "at,t\n" + "".join(f"2024-03-01 {hour:02}:30,{hour % 5}\n" for hour in range(6, 20))


def span_texts(user):
    boxes = user.field("method.basis.span").boxes
    for box in boxes:
        assert box.fontMetrics().horizontalAdvance(box.text()) + 6 <= box.width()
    return [box.text() for box in boxes]


def test_a_span_of_dates_is_shown_and_typed_as_dates(user):
    user.start_from(loaded(BUMPS, real_sample("mauna-loa")))
    assert span_texts(user) == ["1975-01", "2019-12"]
    user.type_into(user.field("method.basis.span").boxes[0], "2000-07-02")
    workspace = user.workspace
    assert workspace.units.to_user((workspace.method.basis.span[0], 0))[0] == pytest.approx(2000.5)
    assert span_texts(user) == ["2000-07", "2019-12"]
    user.start_from(loaded(BUMPS, load(HOURS)))
    assert span_texts(user) == ["2024-03-01 06:30", "2024-03-01 19:30"]
    user.start_from(loaded(BUMPS, real_sample("cars")))
    assert span_texts(user) == ["4", "25"]


@pytest.mark.parametrize(
    "pattern",
    [
        "{} is the site of these penguins of the Palmer Archipelago",
        "Penguins of the Palmer Archipelago, at the site {}",
        "Penguins of the Palmer Archipelago, site {}, as counted in the austral summer",
    ],
)
def test_long_names_show_where_they_differ(user, pattern):
    names = [pattern.format(mark) for mark in "XYZ"]
    lines = [";".join([*names, "kind"]), *(f"{n};{n * n};{-n};{names[n % 3]}" for n in range(9))]
    user.start_from(loaded(svm(), load("\n".join(lines), inputs=names[:2], targets=["kind"])))
    assert choices.all_classes(user.workspace) == tuple(names)
    boxes, picker = user.contents.sidebar.classes.boxes, user.visible(QComboBox, "columns.0")
    for n, mark in enumerate("XYZ"):
        assert mark in boxes[n].text()
        assert mark in picker.itemText(n)
        assert boxes[n].sizeHint().width() <= boxes[n].width()
        assert names[n] in boxes[n].toolTip()


def test_a_click_below_the_places_starts_a_new_one(user):
    user.start_from(places.type_place(loaded(BUMPS, real_sample("mauna-loa")), 0, 0, 2020))
    show_tab(user, 2)
    for year in ("2025", "2030"):
        QTest.mouseClick(user.contents.places.table.viewport(), LEFT, pos=QPoint(40, 250))
        type_on(user, year)
    assert places.place_inputs(user.workspace).ravel().tolist() == [2020, 2025, 2030]
