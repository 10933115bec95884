"""What the random user does about exercises."""

import numpy as np
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QComboBox, QLineEdit, QListWidget, QPlainTextEdit

from playground.files import documents
from playground.files.bundled import BUNDLED_LESSONS
from playground.scene.exercise import Goal, Prediction
from playground.scene.rules import breach, is_untried
from playground.solutions.goals import judge
from playground.ui.classroom.handing_in import HandInDialog
from playground.ui.classroom.rich_label import RichLabel
from tests.user import LEFT

TYPED = ("0", "3", "0,5", "-1", "", "abc", "1e999", "**a** $x^2$", r"$\frac$")


def study(monkey):
    """Go to an exercise and answer it; now and then hand in, or start again."""
    user, rng, course = monkey.user, monkey.rng, monkey.user.window.course
    user.panel.player.pause()
    if not course.has_exercises:
        user.menu(f"lesson_{rng.choice(list(BUNDLED_LESSONS))}")
    if rng.random() < 0.6:
        course.go_to(rng.choice(list(course.lesson.exercises.values())))
    view = user.contents.card.prediction
    if view.number.isVisible():
        user.type_into(view.number, rng.choice(TYPED))
    elif choices := [label for label in view.choice_labels if label.isVisible()]:
        QTest.mouseClick(rng.choice(choices), LEFT)
    user.keys(*"Q" * rng.randrange(3))
    path, luck = monkey.folder / f"hand-in-{rng.randrange(2)}.json", rng.random()
    if luck < 0.1:
        user.menu("clear_answers")
    elif luck < 0.2 and path.exists():
        user.keys("Ctrl+O")
        user.name_file(path)
    elif luck < 0.35 and not path.exists():
        user.menu("hand_in")
        user.type_into(user.visible(HandInDialog, None).name, "Ada")
        user.name_file(path)
        assert documents.decode(path.read_bytes()) == course.hand_in


def set_exercise(monkey):
    """Fill in the editor's pages at random."""
    user, rng = monkey.user, monkey.rng
    editor = user.window.authoring.open_editor()
    if not editor.pages.isEnabled():
        editor.add_step()
    editor.pages.setCurrentIndex(rng.choice((1, 1, 2)))
    for _ in range(6):
        kinds = QComboBox, QLineEdit, QPlainTextEdit, QAbstractButton, QListWidget
        every = (each for kind in kinds for each in editor.pages.currentWidget().findChildren(kind))
        widget = rng.choice([each for each in every if each.isVisible() and each.isEnabled()])
        if isinstance(widget, QComboBox):
            user.pick(widget, rng.randrange(widget.count()))
        elif isinstance(widget, QLineEdit | QPlainTextEdit):
            user.type_into(widget, rng.choice(TYPED))
        elif isinstance(widget, QAbstractButton):
            user.push(widget)
        elif widget.count():
            widget.setCurrentRow(rng.randrange(widget.count()))
            QTest.keyClick(widget, " ")
    draft = user.window.course.draft
    assert documents.decode(documents.encode(draft)) == draft
    if rng.random() < 0.4:
        user.push(editor.buttons["rehearse"])


def check_exercise(window):
    """In an idle window no rule is broken, and the card is whole and judges the scene rightly."""
    course, scene = window.course, window.store.scene
    step = course.step
    if step is None or course.is_giving_draft:
        return
    for label in window.contents.card.findChildren(RichLabel):
        assert not label.isVisible() or label.height() >= label.heightForWidth(label.width())
    start, now = step.scene.workspace, scene.of(step.scene.task)
    if isinstance(step.exercise, Prediction) and course.guess is None:
        assert is_untried(start if step.exercise.shows_panel else start.but(panel=""), now)
    if isinstance(step.exercise, Goal) and window.store.gesture is None:
        assert breach(start, now, step.exercise.may_change) is None
        cold, shown = judge(step.exercise, step.scene, scene), course.referee.judgement
        assert np.array_equal(cold.values, shown.values, equal_nan=True), (cold, shown)
