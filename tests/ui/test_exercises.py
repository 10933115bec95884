"""Answering, keeping, handing in and writing exercises."""

import threading

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QPointF, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel, QMessageBox

from playground.files import documents, marks
from playground.scene.exercise import Condition, Goal
from playground.scene.lesson import Lesson
from playground.solutions import goals
from playground.ui.classroom.handing_in import HandInDialog
from playground.ui.drawing.rich_text import text_document
from playground.ui.look.theme import Theme
from tests.exercises import CHOICE, GOAL, LESSON, NUMBER, SOLVED, hand_in, setting
from tests.slides import SCREENS, faults, present
from tests.user import LEFT, wait_until


@pytest.fixture
def open_file(tmp_path):
    def give(user, document=LESSON):
        (tmp_path / "given.json").write_bytes(documents.encode(document))
        user.keys("Ctrl+O")
        user.name_file(tmp_path / "given.json")
        return user

    return give


@pytest.fixture
def student(new_user, open_file):
    return open_file(new_user(size=(1024, 768)))


def said(user):
    """What can be read on the card."""
    user.settle()
    labels = user.contents.card.findChildren(QLabel)
    return " ".join(" ".join(label.text() for label in labels if label.isVisible()).split())


def press(user, *keys):
    for key in keys:
        QTest.keyClick(QApplication.focusWidget(), key)
    user.settle()


def choose(user, n):
    view = user.contents.card.prediction
    QTest.mouseClick(view.choice_labels[n], LEFT)
    user.push(view.button)


def go_to_goal(user):
    user.window.course.go_to(2)
    user.settle()


def kept(user):
    user.settle()
    return [
        documents.decode(e.source.read_bytes()) for e in user.window.open_save.autosave.earlier()
    ]


def test_nothing_gives_the_outcome_away_before_the_commitment(student):
    start, view = student.store.scene, student.contents.card.prediction
    assert not (view.button.isEnabled() or student.sheet)
    assert "Raise the degree" not in said(student)
    assert "answers are in the lesson file" in said(student)
    student.type_into("method.basis.degree", 15)
    assert "Commit" in student.message.text
    assert student.field("method.basis.degree").box.text() == "3"
    student.click((0.5, 1))
    student.keys("Ctrl+2")
    student.click((2, 2))
    assert student.workspace == start.svm
    student.keys("Ctrl+1", "R", "Ctrl+R", "Ctrl+Z", "PgDown", "PgUp")
    student.store.edit(lambda workspace: workspace.but(panel="overfitting"))
    assert student.store.scene == start

    choose(student, 0)
    assert student.store.scene == CHOICE.scene
    assert "Raise the degree" in said(student)
    assert not any(words in said(student) for words in ("It rises", "noise", "✗"))
    student.type_into("method.basis.degree", 15)
    student.push(view.button)
    assert student.workspace.method.basis.degree == 15
    assert "✗ You said: It falls" in said(student)
    assert "The answer: It rises With so many weights" in said(student)
    student.keys("Ctrl+R")
    assert (student.store.scene, student.window.course.guess) == (CHOICE.scene, 0)


def test_what_is_allowed_before_the_commitment_outlasts_it(student):
    student.keys("W")
    student.type_into(student.canvas.label_box, "here, I think")
    student.keys("P", "PgDown", "PgUp")
    labels, pins = student.workspace.labels, student.workspace.pins
    assert (len(labels), len(pins), student.workspace.panel) == (1, 1, "")
    student.window.open_save.autosave.flush()
    (edits,) = kept(student)
    assert edits.steps[0].scene.workspace.labels == labels
    student.keys("Ctrl+R")
    assert student.workspace == CHOICE.scene.workspace.but(panel="")
    student.keys("Ctrl+Z")
    choose(student, 0)
    assert student.workspace == CHOICE.scene.workspace.but(labels=labels, pins=pins)


@pytest.mark.parametrize("is_presenting", [False, True])
def test_the_keyboard_alone_answers(student, is_presenting):
    student.keys(*["F5"] * is_presenting, "Q")
    press(student, Qt.Key_Down, Qt.Key_Down, Qt.Key_Space, Qt.Key_Return)
    student.keys("Q")
    assert "✓ Right: It rises" in said(student)
    student.window.course.forward()
    student.keys("Q")
    student.type_into(QApplication.focusWidget(), "nan")
    assert student.window.course.guess is None
    student.type_into(QApplication.focusWidget(), "0,4")
    student.keys("Q")
    assert "You said: 0.4 ✓ Right: 0.3 ± 0.1" in said(student)


def test_a_goal_is_judged_live_and_off_the_gui_thread(student, monkeypatch):
    threads, judge = set(), goals.judge
    monkeypatch.setattr(
        goals, "judge", lambda *case: threads.add(threading.current_thread()) or judge(*case)
    )
    go_to_goal(student)
    assert "✗ Support vectors ≤ 12 (now 54)" in said(student)
    assert "large C" not in said(student)
    student.push(student.contents.card.goal.button)
    assert "large C" in said(student)
    student.type_into("method.C", 1000)
    assert "✓ Support vectors ≤ 12 (now 11)" in said(student)
    assert "Goal met. A narrow margin" in said(student)
    student.keys("Ctrl+Z")
    assert "Goal met" not in said(student)
    assert threads
    assert threading.main_thread() not in threads


def test_the_numbers_follow_a_drag_and_the_slider_stays_under_the_mouse(student):
    go_to_goal(student)
    slider = student.field("method.C").slider
    place, end = slider.mapToGlobal(QPointF()), QPointF(0.85 * slider.width(), 5)
    student.press(QPointF(0.3 * slider.width(), 5), slider)
    student.move(end, slider)
    wait_until(lambda: "✓ Support vectors" in said(student))
    assert slider.mapToGlobal(QPointF()) == place
    student.release(end, slider)
    assert "Goal met" in said(student)


def test_what_may_not_be_changed_is_refused_with_a_reason(student):
    go_to_goal(student)
    student.push(student.contents.card.all_controls)
    point = student.workspace.xy[0]
    for attempt, reason in (
        (lambda: student.drag(point, point + 0.5), "moved"),
        (lambda: student.keys("R"), "drawn again"),
        (lambda: student.slide("method.kernel.sigma", 0.9), "σ"),
        (lambda: student.keys("Ctrl+A", "Del"), "removed"),
        (lambda: student.keys("Ctrl+A", "T"), "held-out"),
    ):
        attempt()
        assert reason in student.message.text
        assert student.store.scene == GOAL.scene
    student.keys("Esc")
    student.click((2, 2))
    assert len(student.workspace.points) == 61


def answer_all(user):
    choose(user, 2)
    user.window.course.forward()
    user.type_into(user.contents.card.prediction.number, 0.4)
    go_to_goal(user)
    user.type_into("method.C", 1000)


def test_progress_survives_a_restart_and_is_handed_in(student, new_user, open_file, tmp_path):
    answer_all(student)
    student.keys("P")
    student.close()
    user = open_file(new_user())
    assert "You said: It rises" in said(user)
    go_to_goal(user)
    assert "Goal met" in said(user)
    assert user.workspace.pins
    user.push(user.contents.card.hand_in)
    dialog = user.visible(HandInDialog, None)
    rows = [dialog.exercises.item(n).text().split(" – ")[1] for n in range(3)]
    assert (rows, dialog.save_button.isEnabled()) == (["answered", "answered", "goal met"], False)
    user.type_into(dialog.name, "Ada")
    user.name_file(tmp_path / "ada.json")
    assert documents.decode((tmp_path / "ada.json").read_bytes()) == hand_in()
    assert marks.row(LESSON, tmp_path / "ada.json")[1:4] == ["Ada", "marked", 3]
    user.keys("Ctrl+R")
    assert user.store.scene == GOAL.scene


def test_answers_that_are_cleared_or_replaced_can_be_brought_back(student, open_file):
    answer_all(student)
    mine = student.window.course.answers
    student.menu("clear_answers")
    assert (student.store.scene, kept(student)) == (GOAL.scene, [mine])
    (entry,) = student.window.open_save.autosave.earlier()
    assert entry.label == "Answers to 3 exercises: Week 1"
    student.window.open_save.recover(entry.source)
    assert "Goal met" in said(student)
    open_file(student, hand_in("Bo", scene=setting(SOLVED, "method.C", 2.0)))
    assert (student.workspace.method.C, kept(student)) == (2, [mine])


def test_an_attempt_at_an_earlier_edition_is_set_aside(student, open_file):
    answer_all(student)
    mine, scene = student.window.course.answers, setting(GOAL.scene, "sample.seed", 9)
    open_file(student, replace(LESSON, steps=(replace(GOAL, scene=scene),)))
    assert (student.store.scene, kept(student)) == (scene, [mine])


def test_two_windows_lose_neither_ones_answers(student, new_user, open_file):
    other = open_file(new_user())
    for user, n in ((student, 0), (other, 1)):
        choose(user, n)
        wait_until(lambda user=user: user.window.open_save.autosave.is_idle)
    assert student.window.course.answers in kept(other)


def test_answers_that_cannot_be_autosaved_stop_a_quit(student, tmp_path):
    choose(student, 0)
    wait_until(lambda: student.window.open_save.autosave.is_idle)
    (path,) = (tmp_path / "home").rglob("answers-*.json")
    path.unlink()
    (path.parent).rename(tmp_path / "moved")
    path.parent.touch()
    student.window.close()
    assert "Answers to 1 exercise" in student.visible(QMessageBox, None).text()


def test_a_copy_of_the_lesson_starts_from_its_goals_and_not_their_solutions(student):
    answer_all(student)
    student.menu("adopt_lesson")
    assert student.window.course.draft == LESSON


@pytest.mark.parametrize("language", ["en", "ko"])
def test_every_state_fits_a_slide(student, language):
    def look(wanted):
        for size in SCREENS:
            present(student, size)
            assert not faults(student)
        assert wanted.isVisible()

    student.menu(f"language_{language}")
    present(student, SCREENS[1])
    view, goal = student.contents.card.prediction, student.contents.card.goal
    look(view.choices[2])
    choose(student, 0)
    assert not view.to_try.visibleRegion().isEmpty()
    look(view.to_try)
    student.keys("Q")
    look(view.outcome)
    go_to_goal(student)
    student.keys("Q")
    look(goal.hint)
    student.type_into("method.C", 1000)
    look(goal.success)


def test_formulas_are_typeset_and_bad_ones_and_old_texts_stay_text(student):
    assert student.contents.card.text.document.toPlainText().endswith("minimising \ufffc.")
    student.keys("PgDown")
    assert student.contents.card.text.document.toPlainText() == NUMBER.text
    for bad in (r"$\frac{1}$", "$x^$", "$" + "w" * 200 + "$"):
        assert text_document(bad, Theme()).toPlainText() == bad


@pytest.fixture
def editor(user):
    user.keys("Ctrl+2", "Ctrl+L")
    editor = user.window.authoring.editor
    editor.pages.setCurrentWidget(editor.exercise)
    return editor


def tick(user, ticks, name):
    (item,) = ticks.findItems(name, Qt.MatchExactly)
    ticks.setCurrentItem(item)
    QTest.keyClick(ticks, Qt.Key_Space)
    user.settle()


def test_an_author_writes_a_goal_and_hears_whether_it_is_met_at_the_start(user, editor):
    form, course = editor.exercise, user.window.course
    first, second = form.conditions[:2]
    user.pick(form.kind, "A goal")
    user.pick(first.measure, "Support vectors")
    user.type_into(first.value, 20)
    assert "Already met at the start (11)" in form.verdict.text()
    user.type_into(first.value, "5x")
    assert "“5x” is not a number" in editor.warning.text()
    user.pick(second.measure, "Recall of … (%)")
    user.pick(second.relation, ">")
    user.type_into(second.value, "90%")
    user.type_into(first.value, 5)
    tick(user, form.may_change, "remove points")
    assert form.verdict.text().startswith("Not met at the start (11, ")
    goal = course.draft.steps[0].exercise
    assert goal.may_change == ("points.remove",)
    assert goal.conditions == (
        Condition("support_vectors", "<=", 5),
        Condition("recall", ">", 90, "+1"),
    )
    user.push(editor.buttons["rehearse"])
    user.type_into("method.C", 5)
    assert "may not be changed" in user.message.text
    user.hover(user.workspace.xy[0])
    user.keys("Del")
    assert len(user.workspace.points) == 59
    assert (len(course.draft.steps[0].scene.workspace.points), course.progress.lessons) == (60, {})


def test_an_author_writes_a_prediction_and_a_slide(user, editor):
    form, course = editor.exercise, user.window.course
    user.pick(form.kind, "A prediction, with choices")
    QTest.keyClicks(form.question, "Will it?")
    user.type_into(form.choices[4], "Maybe")
    user.push(form.right.button(4))
    editor.pages.setCurrentWidget(editor.slide)
    user.push(editor.slide.automatic)
    tick(user, editor.slide.ticks, "11 support vectors")
    (step,) = documents.decode(documents.encode(course.draft)).steps
    assert (step.exercise.choices, step.exercise.answer) == (("Yes", "No", "Maybe"), 2)
    assert step.exercise.question == "Will it?"
    assert (step.numbers, step.markup) == (("fit.1",), True)


def test_the_editor_keeps_all_that_it_is_not_asked_to_change(user, editor):
    steps = (replace(CHOICE, lead="panel.2 alone", numbers=("panel", "fit.1")), NUMBER, GOAL)
    course = user.window.course
    course.replace_draft(Lesson("A", steps))
    editor.pages.setCurrentWidget(editor.slide)
    for row, step in enumerate(steps):
        editor.steps.setCurrentRow(row)
        user.type_into(editor.title, step.title)
    assert course.draft.steps == steps
    editor.steps.setCurrentRow(0)
    user.settle()
    user.pick(editor.slide.lead, "Canvas")
    assert course.draft.steps[0].lead == "canvas"


@pytest.mark.parametrize("language", ["en", "ko"])
def test_no_line_of_a_goals_card_is_cut_in_a_small_window(new_user, language):
    user = new_user(home=None, size=(1024, 768))
    user.menu(f"language_{language}")
    user.menu("lesson_models")
    course, cut = user.window.course, []

    def look():
        labels = user.contents.card.findChildren(QLabel)
        wrapped = (each for each in labels if each.isVisible() and each.wordWrap())
        cut.extend(e.text() for e in wrapped if e.height() < e.heightForWidth(e.width()))

    # At once, as a paint or an exported picture may come next.
    course.referee.judged.connect(lambda: course.referee.judgement and look())
    for n in [n for n, step in enumerate(course.lesson.steps) if isinstance(step.exercise, Goal)]:
        course.go_to(n)
        user.settle()
        user.keys("Q")
        look()
    assert cut == []


def test_the_end_of_a_drag_is_judged_at_once_though_an_earlier_place_still_is(student, monkeypatch):
    go_to_goal(student)
    released, judge = threading.Event(), goals.judge
    monkeypatch.setattr(goals, "judge", lambda *case: released.wait(30) and judge(*case))
    slider, referee, shown = student.field("method.C").slider, student.window.course.referee, []
    referee.judged.connect(lambda: shown.append(referee.judgement))
    early, late = (QPointF(share * slider.width(), 5) for share in (0.1, 0.8))
    student.press(early, slider)
    student.move(late, slider)
    student.release(late, slider)
    released.set()
    student.settle()
    assert [*filter(None, shown)] == [judge(GOAL.exercise, GOAL.scene, student.store.scene)]


def test_an_idea_that_a_goal_forbids_is_not_said_to_be_set_up(student):
    go_to_goal(student)
    student.open_panel("relevance")
    assert "may not be changed" in student.message.text
    assert student.store.scene == GOAL.scene
