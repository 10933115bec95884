"""Giving, writing and presenting lessons."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from playground.files import documents
from playground.scene.edits import first_scene
from playground.scene.lesson import Lesson, Step
from playground.ui.controls.fields import Field
from tests.scenes import regression, svm
from tests.user import LEFT

MARKUP = "<b>bold</b> & <img src='x.png'> {braces}"
LESSON = Lesson(
    "Two steps",
    (
        Step(
            title=MARKUP,
            text=MARKUP,
            to_try="Drag.",
            controls=("method.basis.degree",),
            scene=first_scene().showing(regression([0, 1], [0, 1])),
        ),
        Step(title="Margin", controls=("tools",), scene=first_scene().showing(svm())),
    ),
)


def begin(user, folder):
    (folder / "lesson.json").write_bytes(documents.encode(LESSON))
    user.menu("open_lesson")
    user.name_file(folder / "lesson.json")


def visible_fields(user):
    return [field.objectName() for field in user.window.findChildren(Field) if field.isVisible()]


def test_a_clicker_moves_through_steps_that_keep_their_edits_until_reset(user, tmp_path):
    begin(user, tmp_path)
    user.click((0.5, 1))
    user.keys("PgDown", "PgDown")
    assert (user.store.scene, user.contents.card.position.text()) == (
        LESSON.steps[1].scene,
        "2 / 2",
    )
    user.keys("PgUp")
    assert len(user.fit.x) == 3
    user.push(user.contents.card.reset)
    assert user.store.scene == LESSON.steps[0].scene
    user.keys("Ctrl+Z")
    assert len(user.fit.x) == 3


def test_a_lesson_never_costs_the_users_own_work(new_user, tmp_path):
    user = new_user()
    user.click((0.5, 1))
    work = user.store.scene
    begin(user, tmp_path)
    user.click((0.2, 1))
    user.push(user.contents.card.leave)
    assert (user.store.scene, user.store.history.can_undo) == (work, True)
    user.menu("lesson_svm")
    user.close()
    assert new_user().store.scene == work


def test_a_lessons_text_is_not_markup(user, tmp_path):
    begin(user, tmp_path)
    card = user.contents.card
    assert (card.title.text(), card.title.textFormat()) == (MARKUP, Qt.PlainText)
    assert card.text.document.toPlainText() == MARKUP


def test_presenting_is_large_and_shows_only_what_the_step_needs(user, tmp_path):
    begin(user, tmp_path)
    usual = user.contents.card.text.font().pixelSize()
    user.keys("F5")
    assert user.window.isFullScreen()
    assert user.contents.card.text.font().pixelSize() > usual
    assert visible_fields(user) == ["method.basis.degree"]
    assert not (user.contents.slide.desk.tools.isVisible() or user.window.menuBar().isVisible())
    user.push(user.contents.card.all_controls)
    assert "method.lam" in visible_fields(user)
    user.keys("Right")
    assert (user.workspace.task, user.contents.slide.desk.tools.isVisible()) == ("svm", True)
    user.keys("Esc")
    assert (user.window.isFullScreen(), user.window.theme.scale) == (False, 1)


def test_the_dark_theme_is_remembered(new_user):
    user = new_user()
    assert user.pixels().mean() > 200
    user.keys("Ctrl+D")
    assert user.pixels(user.window).mean() < 60
    assert user.sees("truth", (0.25, 1))
    user.close()
    assert new_user().window.theme.dark


@pytest.fixture
def author(new_user):
    """Has added two steps, of 20 and of 21 points."""
    user = new_user()
    for title in ("First", "Second"):
        user.keys("Ctrl+L")
        QTest.keyClicks(user.window.authoring.editor.title, title)
        QTest.keyClicks(user.window.authoring.editor.text, f"About the {title.lower()}.")
        user.click((0.5, 1.3 if title == "First" else -1.3))
    return user


def outline(lesson):
    return [(step.title, len(step.scene.workspace.points)) for step in lesson.steps]


def test_a_lecturer_writes_reorders_saves_and_gives_a_lesson(author, tmp_path):
    editor = author.window.authoring.editor
    author.push(editor.buttons["up"])
    toolbar = editor.controls.item(0)
    box = editor.controls.visualItemRect(toolbar)
    box.setWidth(20)
    QTest.mouseClick(editor.controls.viewport(), LEFT, pos=box.center())
    author.push(editor.buttons["save"])
    author.name_file(tmp_path / "mine.json")
    saved = documents.decode((tmp_path / "mine.json").read_bytes())
    assert outline(saved) == [("Second", 21), ("First", 20)]
    assert [("tools" in step.controls) for step in saved.steps] == [False, True]
    assert saved.steps[1].text == "About the first."
    author.push(editor.buttons["give"])
    assert author.contents.card.title.text() == "Second"


def test_a_removed_or_replaced_step_can_be_brought_back(author):
    buttons, course = author.window.authoring.editor.buttons, author.window.course
    author.push(buttons["remove"])
    assert outline(course.draft) == [("First", 20)]
    author.push(buttons["restore"])
    author.push(buttons["update"])
    assert outline(course.draft) == [("First", 20), ("Second", 22)]
    author.push(buttons["restore"])
    assert outline(course.draft) == [("First", 20), ("Second", 21)]
    for name in ("remove", "remove", "restore", "restore"):
        author.push(buttons[name])
    assert outline(course.draft) == [("First", 20), ("Second", 21)]


def test_the_editor_and_the_step_being_shown_follow_each_other(author):
    editor, card = author.window.authoring.editor, author.contents.card
    author.push(editor.buttons["give"])
    author.click((0.2, 0))
    author.keys("PgUp")
    assert editor.title.text() == "First"
    QTest.keyClicks(editor.title, "!")
    assert card.title.text() == "First!"
    author.push(editor.buttons["down"])
    assert card.position.text() == "2 / 2"
    QTest.keyClick(editor.steps, Qt.Key_Up)
    author.push(editor.buttons["give"])
    assert (card.title.text(), len(author.fit.x)) == ("Second", 22)


def test_an_unsaved_lesson_comes_back_and_a_replaced_one_is_kept(author, new_user):
    draft = author.window.course.draft
    author.close()
    user = new_user()
    assert user.window.course.draft == draft
    user.menu("lesson_regression")
    user.menu("adopt_lesson")
    assert len(user.window.course.draft.steps) > 10
    (entry,) = user.window.open_save.autosave.earlier()
    assert documents.decode(entry.source.read_bytes()) == draft
