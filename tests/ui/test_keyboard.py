"""Keys go wherever the focus is, as they do for a user."""

import cProfile
import math

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLineEdit
from shiboken6 import delete

from playground.files import documents
from tests.scenes import regression, sampled, svm
from tests.user import LEFT


def strike(user, *sequences):
    for sequence in sequences:
        QTest.keySequence(user.window.windowHandle(), QKeySequence(sequence))
    user.settle()


def begin_typing(user, path, text):
    box = user.field(path).box
    box.setFocus()
    box.selectAll()
    QTest.keyClicks(box, text)
    return box


def click_cell(user, row, column):
    tabs, table = user.contents.tabs.tabBar(), user.contents.points
    QTest.mouseClick(tabs, LEFT, pos=tabs.tabRect(1).center())
    QTest.mouseClick(
        table.viewport(), LEFT, pos=table.visualRect(table.model().index(row, column)).center()
    )
    table.setFocus()


@pytest.mark.parametrize("text", ["2.5", "-0.7"])
def test_typing_at_a_cell_is_no_shortcut(user, text):
    start = user.start_from(svm([(-1, 0), (1, 0)], [-1, 1])).request.workspace
    click_cell(user, 0, 0)
    strike(user, *text, "Return")
    assert user.workspace.xy[0].tolist() == [float(text), 0]
    assert (user.workspace.points.classes.tolist(), user.workspace.view) == ([0, 1], start.view)


def test_half_typed_text_never_reaches_another_scene(user):
    other = regression([0, 1, 2], [0, 1, 4])
    begin_typing(user, "method.basis.degree", "7")
    user.start_from(other)
    user.canvas.setFocus()
    click_cell(user, 1, 1)
    strike(user, "9", "9")
    user.start_from(other.but(active=0, panel="bases"))
    user.canvas.setFocus()
    assert (user.workspace.points, user.workspace.method) == (other.points, other.method)


def test_a_command_first_takes_in_what_is_half_typed(new_user, tmp_path):
    user = new_user()
    begin_typing(user, "sample.count", "7")
    strike(user, "Ctrl+2")
    assert [len(user.store.scene.of(task).points) for task in ("regression", "svm")] == [7, 60]
    begin_typing(user, "method.C", "3")
    strike(user, "Ctrl+S")
    user.name_file(tmp_path / "a.json")
    assert documents.decode((tmp_path / "a.json").read_bytes()).svm.method.C == 3
    user.activate()
    begin_typing(user, "method.C", "4")
    user.close()
    assert new_user().workspace.method.C == 4


@pytest.mark.parametrize("keys", [("Return", "Ctrl+Z"), ("Return", "Tab", "Ctrl+Z")])
def test_undo_works_after_a_typed_value(user, keys):
    box = begin_typing(user, "method.basis.degree", "9")
    strike(user, *keys)
    assert (user.fit.basis.degree, box.text(), user.store.history.can_redo) == (3, "3", True)


def test_a_control_that_vanishes_does_not_hand_the_keys_to_a_text_box(user):
    user.pick("method.basis", "Gaussian")
    user.field("method.basis.width").slider.setFocus()
    strike(user, "Ctrl+N")
    assert not isinstance(QApplication.focusWidget(), QLineEdit)


def test_a_typed_c_past_the_sliders_end_is_not_yet_infinity(user):
    user.keys("Ctrl+2")
    user.type_into("method.C", "1e9")
    QTest.keyClick(user.field("method.C").slider, Qt.Key_Right)
    assert user.workspace.method.C == math.inf


def value_box(user):
    return user.field("method.basis.degree").box


def cell_editor(user):
    click_cell(user, 0, 0)
    strike(user, "F2")
    return QApplication.focusWidget()


def lesson_field(name):
    return lambda user: user.keys("Ctrl+L") and getattr(user.window.authoring.editor, name)


def after_typing_and(keys, field):
    """The text, the caret, the selection and the clipboard, if a key follows some typing."""
    field.window().activateWindow()
    field.setFocus()
    QApplication.processEvents()
    QApplication.clipboard().setText("7")
    field.setText("") if isinstance(field, QLineEdit) else field.clear()
    QTest.keyClicks(field, "12 34 56 78")
    for modifier in (Qt.NoModifier, Qt.NoModifier, Qt.ShiftModifier):
        QTest.keyClick(field, Qt.Key_Left, modifier)
    QTest.keySequence(field.window().windowHandle(), keys)
    state = (Qt.ImSurroundingText, Qt.ImCursorPosition, Qt.ImAnchorPosition)
    return *map(field.inputMethodQuery, state), QApplication.clipboard().text()


@pytest.mark.parametrize(
    "find",
    [value_box, cell_editor, *map(lesson_field, ("lesson_title", "title", "text", "to_try"))],
)
def test_no_shortcut_takes_a_key_that_a_field_would_use(user, find):
    """The same kind of field, alone in a window without shortcuts, shows which keys those are."""
    field, triggered = find(user), []
    alone = QLineEdit() if isinstance(field, QLineEdit) else type(field)()
    alone.show()
    actions = user.contents.commands.named.values()
    expected = {keys: after_typing_and(keys, alone) for one in actions for keys in one.shortcuts()}
    unused = after_typing_and(QKeySequence("F9"), alone)
    delete(alone)
    used = {keys: state for keys, state in expected.items() if state != unused}
    assert {"Ctrl+Backspace", "Ctrl+Z", "Ctrl+C", "Del", "R"} <= {keys.toString() for keys in used}
    field = field if find is not cell_editor else user.activate() or find(user)
    for action in actions:
        action.setEnabled(True)
        action.triggered.connect(lambda _=False, action=action: triggered.append(action.text()))
    for keys, state in used.items():
        assert (after_typing_and(keys, field), triggered) == (state, []), keys.toString()
    QApplication.clipboard().clear()


def test_escape_drops_what_is_half_typed_and_nothing_else(user):
    user.keys("Ctrl+A")
    box = begin_typing(user, "method.basis.degree", "9")
    strike(user, "Esc")
    assert (box.text(), user.fit.basis.degree, len(user.store.selection)) == ("3", 3, 20)
    strike(user, "Esc")
    assert len(user.store.selection) == 0


def test_a_clicker_works_from_a_value_box(user):
    user.menu("lesson_regression")
    user.push(user.contents.card.all_controls)
    user.activate()
    begin_typing(user, "sample.count", "9")
    strike(user, "PgDown")
    assert user.window.course.index == 1


@pytest.mark.parametrize("panel", ["", "multipliers"])
def test_painting_a_selected_table_asks_nothing_about_lines_out_of_sight(user, panel):
    def calls(count):
        user.start_from(sampled(svm(panel=panel), "separable", count=count))
        if not panel:
            click_cell(user, 0, 0)
        user.keys("Ctrl+A")
        with cProfile.Profile() as profile:
            user.window.grab()
        asked = (one for one in profile.getstats() if "rowCount" in str(one.code))
        return sum(one.callcount for one in asked)

    assert 0 < calls(2000) < 2 * calls(100)
