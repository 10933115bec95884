"""Whatever a person made is saved, or can be brought back after a restart, or they are asked."""

import os
import shutil
import subprocess
import sys
import threading
import time
from pathlib import Path

import numpy as np
import pytest
from PySide6.QtCore import QPoint, QPointF
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMenu, QMessageBox

from playground.files import documents
from playground.models.runtime import checkpoint
from playground.scene.edits import first_scene
from playground.scene.lesson import Lesson, Step
from tests.scenes import regression, sampled, svm
from tests.user import LEFT, wait_until

FORMATS = Path(__file__).parents[1] / "files" / "formats"
TABLE = "dose,effect\n1,2\n3,4\n5,7\n"


@pytest.fixture(autouse=True)
def _empty_clipboard(qapp):
    yield
    QGuiApplication.clipboard().clear()


@pytest.fixture
def full_disk(monkeypatch):
    """Fills the disk when called; `monkeypatch.undo` frees it."""

    def full(descriptor):
        raise OSError(28, "No space left on device")

    return lambda: monkeypatch.setattr("os.fsync", full)


def draw(user, count=4):
    for x in np.linspace(0.1, 0.9, count):
        user.click((x, -1.45))
    return user.store.scene


def paste(user, text=TABLE):
    QGuiApplication.clipboard().setText(text)
    user.keys("Ctrl+V")
    return user.store.scene


def earlier(user):
    """The entries of File ▸ Earlier work, with those of its submenus."""
    user.settle()
    menu = user.contents.commands.live_menus["earlier"]
    menu.parent().aboutToShow.emit()
    menus = [menu, *(action.menu() for action in menu.actions() if action.menu())]
    return [action for menu in menus for action in menu.actions() if not action.menu()]


def labels(user):
    return [entry.text().split("   ")[1] for entry in earlier(user)]


def bring_back(user, index=0):
    entry = earlier(user)[index]
    menu = next(owner for owner in entry.associatedObjects() if isinstance(owner, QMenu))
    menu.popup(QPoint())
    QTest.mouseClick(menu, LEFT, pos=menu.actionGeometry(entry).center())
    user.settle()
    return user.store.scene


def restart(user, new_user):
    assert user.window.close()
    user.close()
    return new_user()


def question(user):
    return user.visible(QMessageBox, None)


def answer(user, text):
    (button,) = (button for button in question(user).buttons() if button.text() == text)
    QTest.mouseClick(button, LEFT)
    QApplication.processEvents()


def erase_one_by_one(user):
    user.keys("E")
    for xy in user.workspace.xy[-4:]:
        user.click(xy)


LOSSES = {
    "draw again": lambda user: user.keys("R"),
    "another sample": lambda user: user.pick("sample.shape", "Line"),
    "the noise slider": lambda user: user.slide("sample.noise", 0.9),
    "a typed N": lambda user: user.type_into("sample.count", 24),
    "clear": lambda user: user.keys("Ctrl+Backspace"),
    "select all and delete": lambda user: user.keys("Ctrl+A", "Del"),
    "the eraser": erase_one_by_one,
    "undo": lambda user: user.keys(*["Ctrl+Z"] * 4),
    "new": lambda user: user.keys("Ctrl+N"),
    "paste": paste,
    "new, from the other workspace": lambda user: user.keys("Ctrl+2", "Ctrl+N"),
}


@pytest.mark.parametrize("lose", LOSSES.values(), ids=LOSSES)
def test_points_clicked_onto_a_sample_can_be_brought_back(new_user, lose):
    user = new_user()
    work = draw(user)
    lose(user)
    user = restart(user, new_user)
    assert labels(user) == ["Regression, 24 points: sin 2πx, edited"]
    assert bring_back(user) == work


def test_a_paste_that_undo_takes_back_is_kept_even_beside_one_of_its_shape(new_user):
    user = new_user()
    paste(user)
    second = paste(user, TABLE.replace(",", ",1").replace("1effect", "effect"))
    user.keys("Ctrl+Z")
    user = restart(user, new_user)
    assert labels(user) == ["Regression, 3 points: dose, effect"] * 2
    assert bring_back(user) == second


@pytest.mark.parametrize(
    ("workspace", "lose"),
    [
        (
            regression(np.arange(5), np.eye(5, 2), panel="outputs"),
            lambda user: user.push("remove_output"),
        ),
        (
            svm(1.1 * svm().xy, svm().points.classes, panel="sparsity"),
            lambda user: user.push(user.sheet.actions[0].name),
        ),
        (svm(1.1 * svm().xy, svm().points.classes), lambda user: user.keys("Ctrl+A", "1")),
    ],
    ids=["an output", "a panel's button", "every label"],
)
def test_losing_a_part_of_the_points_keeps_the_whole(new_user, workspace, lose):
    user = new_user()
    user.start_from(workspace)
    lose(user)
    assert user.workspace.points != workspace.points
    assert bring_back(restart(user, new_user)).workspace == workspace


def test_even_one_clicked_point_is_kept_from_a_larger_sample(new_user):
    user = new_user()
    work = draw(user, 1)
    user.type_into("sample.count", 21)
    assert bring_back(user) == work


def test_a_sample_that_is_drawn_again_just_as_it_was_keeps_the_edits(new_user):
    user = new_user()
    clicked = draw(user, 1)
    user.pick("sample.shape", "sin 2πx")
    user.drag(user.workspace.xy[0], (0.5, 1.5))
    dragged, slider = user.store.scene, user.field("sample.noise").slider
    y = slider.height() / 2
    grip = QPointF(7 + (slider.width() - 14) * slider.value() / slider.maximum(), y)
    user.press(grip, slider)
    user.move(grip + QPointF(40, 0), slider)
    user.move(grip, slider)
    user.release(grip, slider)
    assert user.workspace == first_scene().workspace
    assert [bring_back(user, n) for n in (0, 1)] == [dragged, clicked]


def test_drags_that_are_undone_one_by_one_are_kept_once(new_user):
    user = new_user()
    for x, t in user.workspace.xy[:6]:
        user.drag((x, t), (x, -1.5))
    work = user.store.scene
    user.keys(*["Ctrl+Z"] * 6)
    assert len(earlier(user)) == 1
    assert bring_back(user) == work


def test_a_stroke_that_a_key_interrupts_is_kept(new_user):
    user = new_user()
    user.keys("B")
    user.press((0.2, 1))
    user.move((0.6, 1))
    sprayed = user.store.scene
    user.keys("R")
    assert bring_back(user) == sprayed != first_scene()


def test_corrections_drags_and_untouched_samples_leave_no_entries(new_user):
    user = new_user()
    user.keys("R", "R")
    user.slide("sample.noise", 0.2)
    user.pick("sample.shape", "Bishop's ten points")
    draw(user, 6)
    user.keys("Ctrl+Z", "Ctrl+Z", "Ctrl+A", "Up", "Up", "Ctrl+2", "Ctrl+Backspace", "Ctrl+D")
    assert labels(user) == []


def test_no_work_falls_off_the_list_however_long_it_grows(new_user):
    user = new_user()
    work = draw(user)
    for n in range(25):
        user.start_from(regression([0, 1, 2], [n, n + 1, n + 2]))
    for n in range(25):
        user.start_from(sampled(regression(), "line", count=30 + n))
    user = restart(user, new_user)
    assert (len(labels(user)), len(user.contents.commands.live_menus["earlier"].actions())) == (
        26 + 20,
        22,
    )
    assert bring_back(user, -1) == work


def test_the_first_releases_autosaves_are_listed_and_open_whole(new_user, tmp_path):
    folder = tmp_path / "home" / "autosave"
    folder.mkdir(parents=True)
    for kind, name in (
        ("scene", "earlier-1798000000000000000-svm-60.json"),
        ("lesson", "earlier-1798000000000000001-lesson-2.json"),
        ("scene", "window-1.scene"),
        ("lesson", "window-1.lesson"),
    ):
        shutil.copyfile(FORMATS / f"{kind}-1.json", folder / name)
    scene, lesson = (
        documents.decode((FORMATS / f"{kind}-1.json").read_bytes()) for kind in ("scene", "lesson")
    )
    user = new_user()
    assert (user.store.scene, user.window.course.draft) == (scene, lesson)
    assert sorted(labels(user)) == ["Classification, 60 points", "Lesson of 2 steps"]
    user.keys("Ctrl+N")
    assert bring_back(user, labels(user).index("Classification, 60 points")) == scene
    bring_back(user, labels(user).index("Lesson of 2 steps"))
    assert user.window.course.lesson == lesson


# Lessons.


def open_lesson(user, folder):
    steps = (Step(title=title, scene=first_scene()) for title in ("One", "Two"))
    (folder / "given.json").write_bytes(documents.encode(Lesson("Given", tuple(steps))))
    user.menu("open_lesson")
    user.name_file(folder / "given.json")


@pytest.mark.parametrize(
    "end",
    [
        lambda user: None,
        lambda user: user.menu("leave"),
        lambda user: user.keys("Ctrl+R"),
        lambda user: user.menu("lesson_svm"),
        paste,
    ],
    ids=["quit", "leave", "reset", "another lesson", "a table"],
)
@pytest.mark.parametrize("is_built_in", [True, False])
def test_edits_to_a_lessons_step_can_be_brought_back(new_user, tmp_path, end, is_built_in):
    user = new_user()
    user.menu("lesson_regression") if is_built_in else open_lesson(user, tmp_path)
    user.keys("PgDown")
    work = draw(user)
    end(user)
    user = restart(user, new_user)
    assert len(earlier(user)) == 1
    assert bring_back(user) == work


def test_a_lesson_that_was_only_read_leaves_no_entry(new_user):
    user = new_user()
    user.menu("lesson_svm")
    user.keys("PgDown", "+", "PgDown", "Ctrl+R", "PgUp")
    assert labels(restart(user, new_user)) == []


def test_a_kill_in_a_lesson_finds_its_edits_on_disk(new_user, tmp_path):
    user = new_user()
    open_lesson(user, tmp_path)
    work = draw(user)
    wait_until(lambda: user.window.open_save.autosave.is_idle)
    user.settle()
    other = new_user()
    assert labels(other) == ["Your edits to 1 step: Given"]
    assert bring_back(other) == work


@pytest.fixture
def author(new_user):
    """Is looking at the one step of their draft, and has added four points to it."""
    user = new_user()
    user.keys("Ctrl+L")
    QTest.keyClicks(user.window.authoring.editor.lesson_title, "Week 3: ridge")
    user.push(user.window.authoring.editor.buttons["give"])
    draw(user)
    return user


def sizes(lesson):
    return [len(step.scene.workspace.points) for step in lesson.steps]


def test_edits_to_a_shown_step_belong_to_the_draft(author, new_user, tmp_path):
    author.push(author.window.authoring.editor.buttons["save"])
    author.name_file(tmp_path / "mine.json")
    assert sizes(documents.decode((tmp_path / "mine.json").read_bytes())) == [24]
    author.click((0.5, 1))
    author.keys("Ctrl+R")
    assert len(author.workspace.points) == 24
    author.keys("Ctrl+Z")
    paste(author)
    assert sizes(restart(author, new_user).window.course.draft) == [25]


def test_edits_after_edit_a_copy_go_to_the_copy(user, tmp_path):
    open_lesson(user, tmp_path)
    user.keys("PgDown")
    user.click((0.5, 1))
    user.menu("adopt_lesson")
    user.click((0.2, -1))
    assert sizes(user.window.course.draft) == [20, 22]


@pytest.mark.parametrize("button", ["remove", "new"])
def test_removed_steps_come_back_at_a_click_and_after_a_restart(author, new_user, button):
    draft, buttons = author.window.course.draft, author.window.authoring.editor.buttons
    author.push(buttons[button])
    assert author.window.course.draft.steps == ()
    if button == "new":
        assert "Earlier work" in author.window.authoring.editor.warning.text()
    author.push(buttons["restore"])
    assert author.window.course.draft == draft
    author.push(buttons[button])
    user = restart(author, new_user)
    assert labels(user) == ["Lesson of 1 step: Week 3 ridge"]
    bring_back(user)
    assert user.window.course.lesson == draft


def test_a_step_carries_only_the_workspace_that_is_shown(user):
    paste(user)
    user.keys("Ctrl+2", "Ctrl+L")
    user.push(user.window.authoring.editor.buttons["add"])
    user.push(user.window.authoring.editor.buttons["update"])
    assert b"dose" not in documents.encode(user.window.course.draft)


# Quitting.


def test_quit_asks_about_each_thing_that_the_autosave_could_not_write(
    new_user, tmp_path, monkeypatch
):
    user = new_user()
    (tmp_path / "home").rename(tmp_path / "unplugged")
    (tmp_path / "home").touch()
    lost, last = draw(user), paste(user)
    user.keys("Ctrl+Q")
    assert "Regression, 3 points: dose, effect" in question(user).text()
    QTest.keyClick(question(user), "\r")
    assert labels(user) == ["Regression, 24 points: sin 2πx, edited"]
    user.keys("Ctrl+Q")
    # A closed window never settles.
    monkeypatch.setattr(user, "settle", lambda: None)
    for name in ("a.json", "b.json"):
        assert user.window.isVisible()
        answer(user, "Save as…")
        user.name_file(tmp_path / name)
        wait_until(lambda: not user.window.open_save.is_writing)
    assert not user.window.isVisible()
    saved = [documents.decode((tmp_path / name).read_bytes()) for name in ("a.json", "b.json")]
    assert saved == [last, lost]


def test_quit_anyway_drops_nothing_that_it_has_not_named(new_user, tmp_path):
    (tmp_path / "home").touch()
    user = new_user()
    draw(user)
    user.keys("R", "Ctrl+Q")
    listed = question(user).text().split("\n\n")[1].splitlines()
    assert listed == ["Regression, 20 points: sin 2πx", "Regression, 24 points: sin 2πx, edited"]


def test_quit_asks_about_a_lesson_past_the_size_limit(author, monkeypatch):
    monkeypatch.setattr(documents, "MAX_BYTES", len(documents.encode(Lesson())) + 99)
    author.click((0.5, 1))
    assert not author.window.close()
    assert "Week 3 ridge" in question(author).text()
    assert "larger than the limit" in question(author).text()


def test_without_an_autosave_folder_quit_asks_only_about_unsaved_work(new_user, tmp_path):
    (tmp_path / "home").mkdir()
    (tmp_path / "home" / "autosave").touch()
    idle, saver, quitter = new_user(), new_user(), new_user()
    assert "cannot be autosaved" in idle.message.text
    idle.keys("+", "Ctrl+2")
    assert idle.window.close()
    draw(saver)
    saver.keys("Ctrl+S")
    saver.name_file(tmp_path / "a.json")
    assert saver.window.close()
    draw(quitter)
    assert not quitter.window.close()
    answer(quitter, "Quit anyway")
    wait_until(lambda: not quitter.window.isVisible())


def test_what_a_full_disk_refused_is_written_at_quit(new_user, full_disk, monkeypatch):
    user = new_user()
    full_disk()
    work = draw(user)
    user.keys("R")
    assert "No space left" in user.message.text
    assert not user.window.close()
    answer(user, "Cancel")
    monkeypatch.undo()
    assert bring_back(restart(user, new_user)) == work


def test_a_deleted_autosave_folder_is_made_again(new_user, tmp_path):
    user = new_user()
    work = draw(user)
    wait_until(lambda: user.window.open_save.autosave.is_idle)
    user.settle()
    # Windows keeps the lock, which is open, and with it the folder.
    shutil.rmtree(tmp_path / "home" / "autosave", ignore_errors=True)
    assert not list(tmp_path.glob("home/autosave/*.scene"))
    assert restart(user, new_user).store.scene == work


def test_quit_asks_if_the_autosave_has_gone_and_cannot_be_made_again(new_user, tmp_path):
    user = new_user()
    draw(user)
    user = restart(user, new_user)
    (tmp_path / "home").rename(tmp_path / "unplugged")
    (tmp_path / "home").touch()
    assert not user.window.close()
    assert "24 points" in question(user).text()


@pytest.fixture
def slow_export(user, tmp_path, monkeypatch):
    """An export to points.csv that runs until this event is set."""
    finish = threading.Event()

    def slowly(workspace):
        while not finish.is_set():
            time.sleep(0.001)
            checkpoint()
        return b"whole"

    monkeypatch.setattr("playground.files.exports.points_csv", slowly)
    user.menu("points.csv")
    with monkeypatch.context() as patch:
        patch.setattr(user, "settle", lambda: None)
        user.name_file(tmp_path / "points.csv")
    return finish


def test_quit_waits_for_a_running_export(user, slow_export, tmp_path):
    user.keys("Ctrl+Q", settle=False)
    assert user.window.isVisible() and question(user)
    slow_export.set()
    wait_until(lambda: not user.window.isVisible())
    assert (tmp_path / "points.csv").read_bytes() == b"whole"


def test_a_cancelled_quit_stays_cancelled_when_the_export_ends(user, slow_export, tmp_path):
    user.keys("Ctrl+Q", settle=False)
    answer(user, "Cancel")
    slow_export.set()
    wait_until((tmp_path / "points.csv").exists)
    QTest.qWait(200)
    assert user.window.isVisible()


def test_an_export_that_fails_while_quit_waits_keeps_the_window(user, slow_export, full_disk):
    user.keys("Ctrl+Q", settle=False)
    full_disk()
    slow_export.set()
    assert "No space left" in user.message.text
    QTest.qWait(200)
    assert user.window.isVisible()


def test_an_endless_export_can_be_left_behind(user, slow_export, tmp_path):
    user.keys("Ctrl+Q", settle=False)
    answer(user, "Quit anyway")
    wait_until(lambda: not user.window.isVisible())
    assert [*tmp_path.iterdir()] == []


def test_a_save_that_fails_as_the_user_quits_keeps_the_window(user, tmp_path, full_disk):
    user.keys("Ctrl+S")
    user.name_file(tmp_path / "a.json")
    full_disk()
    user.contents.commands.named["save"].trigger()
    assert not user.window.close()
    assert "No space left" in user.message.text


# Two writers.


def test_saving_over_another_windows_save_asks_first(new_user, tmp_path):
    first, second, path = new_user(), new_user(), tmp_path / "shared.json"
    first.keys("Ctrl+S")
    first.name_file(path)
    second.keys("Ctrl+O")
    second.name_file(path)
    theirs, ours = draw(first, 2), draw(second, 3)
    first.keys("Ctrl+S", "Ctrl+S")
    second.keys("Ctrl+S")
    QTest.keyClick(question(second), "\r")
    assert "not saved" in second.message.text
    assert documents.decode(path.read_bytes()) == theirs
    second.keys("Ctrl+S")
    answer(second, "Replace it")
    assert "Saved" in second.message.text
    assert documents.decode(path.read_bytes()) == ours
    first.keys("Ctrl+S")
    answer(first, "Save as…")
    first.name_file(tmp_path / "other.json")
    assert documents.decode((tmp_path / "other.json").read_bytes()) == theirs


def test_save_does_not_write_over_a_lesson_that_took_the_scenes_file(user, tmp_path, monkeypatch):
    path, asked = tmp_path / "mine.json", []
    with monkeypatch.context() as patch:
        patch.setattr(
            "playground.ui.documents.open_save.choose_file", lambda *given: given[-1](path)
        )
        user.keys("Ctrl+S", "Ctrl+L")
        user.push(user.window.authoring.editor.buttons["save"])
    monkeypatch.setattr(
        "playground.ui.documents.open_save.choose_file", lambda *given: asked.append(given)
    )
    user.keys("Ctrl+S")
    assert asked and isinstance(documents.decode(path.read_bytes()), Lesson)


def test_saving_over_a_lesson_that_changed_asks_first(author, tmp_path, monkeypatch):
    path = tmp_path / "mine.json"
    monkeypatch.setattr(
        "playground.ui.documents.open_save.choose_file",
        lambda parent, title, kinds, start, then: then(path),
    )
    author.push(author.window.authoring.editor.buttons["save"])
    path.write_bytes(theirs := path.read_bytes().replace(b"ridge", b"lasso!"))
    author.push(author.window.authoring.editor.buttons["save"])
    assert "mine.json" in question(author).text()
    assert path.read_bytes() == theirs


# The system ends the program.

ENDED = """
import os, signal, sys, time
import numpy as np
from PySide6.QtCore import QTimer
from playground.models.runtime import checkpoint
from playground.scene import edits
from playground.ui.shell import application

def endless():
    while not time.sleep(0.01):
        checkpoint()

def work_and_be_ended():
    (window,) = (w for w in app.topLevelWidgets() if isinstance(w, application.MainWindow))
    window.store.edit(lambda w: edits.add_points(w, np.eye(2), 0))
    window.store.edit(edits.draw_again)
    window.store.edit(lambda w: edits.add_points(w, np.eye(2)[:1], 0))
    if sys.argv[2] == "asking":
        window.exporting.queue.run(endless)
        assert not window.close()
    os.kill(os.getpid(), getattr(signal, sys.argv[1]))

app = application.application()
QTimer.singleShot(0, work_and_be_ended)
sys.exit(application.run_window(None, "en"))
"""


@pytest.mark.skipif(sys.platform == "win32", reason="needs signals")
@pytest.mark.parametrize(("name", "state"), [("SIGINT", "working"), ("SIGTERM", "asking")])
def test_a_signal_saves_and_ends_the_program(new_user, tmp_path, name, state):
    env = os.environ | {"PRML_PLAYGROUND_HOME": str(tmp_path / "home")}
    command = [sys.executable, "-c", ENDED, name, state]
    ended = subprocess.run(command, env=env, capture_output=True, text=True, timeout=60)
    assert (ended.returncode, "Traceback" in ended.stderr) == (0, False), ended.stderr
    user = new_user()
    assert len(user.workspace.points) == 21
    assert len(bring_back(user).workspace.points) == 22
