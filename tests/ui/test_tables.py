"""Tables that the window must ask about."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest

from playground.ui.dialogs.preview import TablePreview

LINE = "x,t\n1,3\n2,5\n3,7\n4,9\n"
GRADES = "a,b,c\n" + "".join(f"{n}.5,{n * n},{1 + n % 3}\n" for n in range(9))


@pytest.fixture(autouse=True)
def _empty_clipboard(qapp):
    yield
    QGuiApplication.clipboard().clear()


def preview_of(user, text):
    QGuiApplication.clipboard().setText(text)
    user.keys("Ctrl+V")
    return user.visible(TablePreview, None)


def retype(user, box, text):
    box.selectAll()
    QTest.keyClick(box, Qt.Key_Delete)
    QTest.keyClicks(box, text)
    user.settle()


def opened(user, preview):
    user.push(preview.open_button)
    return user.workspace.points.values.tolist()


@pytest.mark.parametrize("task", ["regression", "svm"])
def test_few_values_are_read_for_the_task_in_use(user, task):
    user.start_from(user.store.scene.of(task))
    assert len(opened(user, preview_of(user, GRADES))) == 9
    assert (user.workspace.task, user.workspace.columns) == (task, ("a", "b"))


def test_a_table_that_is_not_found_can_be_pointed_out(user):
    preview = preview_of(user, '"draft\n' + LINE)
    assert "quotation mark" in preview.outcome.text()
    assert not preview.open_button.isEnabled()
    assert preview.lines.model().index(1).data() == "x,t"
    retype(user, preview.reading.header_row, "2")
    assert preview.reading.first_row.value() == 3
    QTest.keyClick(preview.reading.first_row, Qt.Key_Up)
    user.settle()
    assert opened(user, preview) == [[2, 5], [3, 7], [4, 9]]
    assert user.workspace.columns == ("x", "t")


def test_likely_totals_are_left_out_and_can_be_taken_back(user):
    preview = preview_of(user, LINE + "10,24\n")
    assert "may be totals. 4 points" in preview.outcome.text()
    QTest.keyClick(preview.reading.last_row, Qt.Key_Up)
    user.settle()
    assert opened(user, preview)[-1] == [10, 24]


def test_a_class_called_na_can_be_kept_and_the_chosen_columns_stay(user):
    preview = preview_of(user, "a,b,c,region\n1,1,5,NA\n3,2,6,EU\n2,3,7,EU\n4,4,8,AS\n")
    assert preview.reading.missing.text() == "NA"
    user.pick(preview.pickers[1], "c")
    assert "Taken as missing: NA." in preview.outcome.text()
    retype(user, preview.reading.missing, "")
    assert opened(user, preview)[0] == [1, 5]
    assert user.workspace.series == ("AS", "EU", "NA")


def test_a_marker_and_a_decimal_mark_can_be_named(user):
    preview = preview_of(user, "x\tt\n1\t987\n2\tgone\n3\t2.941\n")
    retype(user, preview.reading.missing, "gone")
    assert "thousands or a decimal" in preview.outcome.text()
    user.pick(preview.reading.decimal, 2)
    assert opened(user, preview) == [[1, 987], [3, 2941]]


def test_the_order_in_dates_is_asked_and_outlasts_another_reading(user):
    preview = preview_of(user, "day,t\n01/01/2000,1.5\n07/02/2000,3\n07/03/2000,4\n")
    assert "could be more than one date" in preview.outcome.text()
    assert not preview.open_button.isEnabled()
    user.pick(preview.date_order, "Month, day, year")
    retype(user, preview.reading.last_row, "3")
    assert opened(user, preview) == [[2000, 1.5], [2000.5, 3]]


def test_prose_gets_a_banner_and_no_dialog(user):
    QGuiApplication.clipboard().setText("Dear reader,\nthis is a letter.")
    user.keys("Ctrl+V")
    assert "No rows of numbers" in user.message.text


@pytest.mark.parametrize(
    ("name", "task", "columns", "points"),
    [
        ("comment-header-shifted.txt", "regression", ("time", "level"), 8),
        ("sentinel.txt", "regression", ("x", "t"), 5),
        ("constant-bias-column.txt", "regression", ("Column 2", "Column 3"), 5),
        ("rooms-price.csv", "regression", ("area", "price"), 8),
        ("replicates.csv", "regression", ("dose", "response"), 12),
        ("word-column-beats-target.csv", "svm", ("Age", "Income"), 8),
        ("orange-three-row.tab", "svm", ("a", "b"), 4),
        ("three-features.libsvm", "svm", ("x₁", "x₂"), 3),
        ("na-is-a-class.csv", "svm", ("a", "b"), 4),
    ],
)
def test_the_preview_proposes_the_right_reading(user, public_data, name, task, columns, points):
    user.keys("Ctrl+O")
    user.name_file(public_data / "tables" / name)
    assert len(opened(user, user.visible(TablePreview, None))) == points
    assert (user.workspace.task, user.workspace.columns, user.fit.status) == (task, columns, "ok")
