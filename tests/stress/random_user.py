"""A seeded random user of the real window.

    python -m tests.stress.random_user ACTIONS [SEED]

Whenever it goes idle, what is shown must equal a cold computation of the scene; undoing everything
must restore the start; and threads, widgets and memory must not grow. After each restart, whatever
it made must be in the window or in a file: tests/stress/ledger.py is the judge.
"""

import gc
import os
import random
import shutil
import sys
import tempfile
import threading
import time
import traceback
from collections import defaultdict
from pathlib import Path
from unittest.mock import patch

import numpy as np

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QComboBox, QDialog, QLineEdit

from playground.files import documents
from playground.files.bundled import BUNDLED_LESSONS
from playground.frames.frame import finished_frame
from playground.graphics.figures import Board, Plot
from playground.graphics.marks import Handle
from playground.methods import TASKS
from playground.models.runtime import Cancelled
from playground.scene.history import History
from playground.scene.lesson import Lesson
from playground.ui.background.job_queue import JobQueue
from playground.ui.controls.inputs import Slider
from playground.ui.dialogs.preview import TablePreview
from playground.ui.panels.figure import PlotView, SpaceView
from playground.ui.panels.table import TableView
from tests.stress import random_lecturer as lecturer
from tests.stress import random_modeller as modeller
from tests.stress import random_student as student
from tests.stress.ledger import Ledger, records_of
from tests.user import LEFT, MIDDLE, RIGHT, User, wait_until

KEYS = (
    *"AAAABESHFPRTLI123+-",
    *("Del", "Esc", "Left", "Up", "Ctrl+A", "Ctrl+1", "Ctrl+2", "PgDown", "PgDown", "PgUp"),
    *("Ctrl+Z", "Ctrl+Z", "Ctrl+Shift+Z", "Ctrl+R", "Shift+R", "Shift+I"),
    *("Z", "Z", "V", "K", "G", "W", "D", "O", "C", "Space"),
)
RARE_COMMANDS = (
    *("new", "dark", "present", "language_ko", "language_en", "lesson_regression", "lesson_svm"),
    *("leave", "leave", "copy_scene", "copy_script", "paste", "add_step", "shortcuts", "clear"),
    *("adopt_lesson", "add_step", "split", "split", "clear_places"),
    *("present", "larger", "usual_size", "clear_labels"),
    *("smaller", "unpin", "close_panel", "copy_canvas", "copy_panel", "leave", "leave", "leave"),
)
TYPED = ("0", "1", "2", "3", "7", "0.5", "0,05", "-3", "40", "1e-9", "1e6", "inf", "", "abc")
TYPED_PLACES = (*TYPED, "2025-01", "1e100", "nan")
TABLES = (
    "year;kg\n" + "".join(f"{1990 + n};{n * n},5\n" for n in range(25)),
    "g\tmm\tkind\n"
    + "".join(f"{3000 + 97 * n}\t{15 + n % 7}\t{'abc'[n % 3]}\n" for n in range(30)),
    "a,b,c,d\n1,2,3,4\n2,5,1,0.5\n3,1,4,1.5\n",
    "day,rain,wind\n" + "".join(f"2020-03-{n + 1:02},{n % 7 or ''},{n * n}\n" for n in range(20)),
    "a,b,c,year,sex,class\n"
    + "".join(
        f"{n},{n * n % 11},{n % 5 or ''},{2007 + n % 3},{'fm'[n % 2]},{n % 4}\n" for n in range(30)
    ),
    "x,t\n1,2\n3,oops\n4,5\n5,6\n",
)
# Beyond this the user soon clears up, to keep each action quick.
MOST_POINTS = 400
EPISODE = 250


def without_navigation(scene):
    """Undo passes over the view, the task and the chosen class."""
    view = scene.regression.view.__class__(0, 1, 0, 1)
    return [scene.of(task).but(view=view, active=0) for task in TASKS]


def between(fit):
    """y half-way from each point to the next, where no data pin it down."""
    inputs = fit.points if hasattr(fit, "points") else fit.x
    middles = (inputs[1:] + inputs[:-1]) / 2
    return fit.decision(middles) if hasattr(fit, "decision") else fit.predict(middles.ravel())


class RandomUser:
    def __init__(self, seed, folder, errors):
        self.rng, self.folder = random.Random(seed), folder
        self.errors, self.log, self.ledger = errors, [], Ledger()
        self.reached = defaultdict(set)
        self.open_window()

    def open_window(self):
        self.user = User(home=self.folder / "home")
        self.user.store.announced.connect(self.hear)
        self.ledger.follow(self.user.window)
        self.start = self.user.store.scene
        # Each of these threads starts with its first job.
        self.user.menu("copy_scene")
        self.user.window.course.queue.run(lambda: None)

    def hear(self, notice):
        self.log.append(f"  told: {notice and notice.text}")

    def seen(self, kind):
        found = [
            w for w in self.user.contents.findChildren(kind) if w.isVisible() and w.isEnabled()
        ]
        return self.rng.choice(found) if found else None

    def somewhere(self, view, marks=()):
        """Anywhere in a view, but often on a handle or a point."""
        rng, user = self.rng, self.user
        handles = [mark.at for mark in marks if isinstance(mark, Handle)]
        if handles and rng.random() < 0.4:
            return view.mapping.inside(user.pixel(rng.choice(handles), view))
        if view is user.canvas and len(user.workspace.points) and rng.random() < 0.5:
            return view.mapping.inside(user.pixel(rng.choice(user.workspace.xy)))
        return QPointF(rng.random() * view.width(), rng.random() * view.height())

    def stroke(self, view, marks=(), buttons=(LEFT,)):
        """A click or a drag that does not wait for the worker, and is sometimes interrupted."""
        user, rng, button = self.user, self.rng, self.rng.choice(buttons)
        at, contents = self.somewhere(view, marks), user.contents
        user.move(at, view, Qt.NoButton)
        user.press(at, view, button)
        for _ in range(rng.choice((0, 0, 1, 3, 6))):
            at += QPointF(rng.gauss(0, 30), rng.gauss(0, 30))
            user.move(at, view, button)
            if rng.random() < 0.03:
                self.key()
            QApplication.processEvents()
            # Leaving the presentation builds the window's contents anew.
            if user.contents is not contents:
                return
        user.release(at, view, button)

    def canvas(self):
        frame = self.user.frame
        self.stroke(
            self.user.canvas, frame.layers.over if frame else (), (LEFT,) * 5 + (RIGHT, MIDDLE)
        )

    def hover(self):
        view = self.rng.choice(
            [self.user.canvas, self.user.contents.weights.cells, *self.user.panel.views]
        )
        self.user.move(self.somewhere(view), view, Qt.NoButton)

    def wheel(self):
        self.user.scroll(self.somewhere(self.user.canvas), self.rng.choice((-9, -2, -1, 1, 2, 9)))

    def figure(self):
        view = self.seen(self.rng.choice((PlotView, PlotView, SpaceView, TableView)))
        if isinstance(view, TableView):
            self.stroke(self.rng.choice((view, view.horizontalHeader())).viewport())
        elif view:
            self.stroke(view, view.figure.marks if isinstance(view.figure, Plot) else ())

    def slider(self):
        if slider := self.seen(Slider):
            self.stroke(slider)

    def typing(self):
        box = self.seen(QLineEdit)
        text = self.rng.choice(TYPED)
        if box and not (text == "1e6" and box.parent().objectName().endswith("steps")):
            self.log.append(f"  {box.parent().objectName()} = {text}")
            self.user.type_into(box, text)

    def choice(self):
        if (box := self.seen(QComboBox)) and box.count():
            self.user.pick(box, self.rng.randrange(box.count()))

    def panel(self):
        gallery = self.user.contents.gallery
        if gallery.isHidden():
            self.user.keys("I", settle=False)
        wait_until(lambda: self.user.window.exploring.is_prepared)
        if gallery.isVisible():
            card = self.rng.choice(gallery.page.ideas)
            self.log.append(f"  {card.objectName()}")
            QTest.mouseClick(card, LEFT)

    def button(self):
        area = self.rng.choice((self.user.contents, self.user.panel, self.user.canvas))
        buttons = [b for b in area.findChildren(QAbstractButton) if b.isVisible()]
        if buttons:
            button = self.rng.choice(buttons)
            self.log.append(f"  {button.objectName()} {button.text()}")
            QTest.mouseClick(button, LEFT, pos=button.rect().center())

    def key(self):
        key = self.rng.choice(KEYS)
        self.log.append(f"  {key}")
        self.user.keys(key, settle=False)

    def table(self):
        tabs, table = self.user.contents.tabs.tabBar(), self.user.contents.points
        QTest.mouseClick(tabs, LEFT, pos=tabs.tabRect(1).center())
        if table.isVisible():
            self.stroke(table.viewport())
            tabs, table = self.user.contents.tabs.tabBar(), self.user.contents.points
            QTest.keyClick(table, Qt.Key_F2)
            if editor := table.findChild(QLineEdit):
                self.user.type_into(editor, self.rng.choice(TYPED))
        QTest.mouseClick(tabs, LEFT, pos=tabs.tabRect(0).center())

    def choose(self):
        """Another column, class or share leaves every row somewhere in the workspace."""
        user, rng, sidebar = self.user, self.rng, self.user.contents.sidebar
        user.panel.player.pause()
        user.settle()
        widgets = [w for w in (*sidebar.columns.pickers, *sidebar.classes.boxes) if w.isVisible()]
        if not widgets:
            QGuiApplication.clipboard().setText(rng.choice(TABLES))
            user.keys("Ctrl+V")
            return
        before, widget = records_of(user.workspace), rng.choice(widgets)
        if isinstance(widget, QComboBox):
            user.pick(widget, rng.randrange(widget.count()))
        else:
            user.push(widget)
        assert records_of(user.workspace) == before

    def predict(self):
        user, rng, table = self.user, self.rng, self.user.contents.places.table
        points = user.workspace.points
        user.menu("predict")
        for _ in range(rng.randrange(4)):
            QTest.keyClick(table, Qt.Key_F2)
            if editor := next((e for e in table.findChildren(QLineEdit) if e.isVisible()), None):
                user.type_into(editor, rng.choice(TYPED_PLACES))
        if rng.random() < 0.4:
            rows = (",".join(rng.choices(TYPED[:6], k=user.workspace.inputs)) for _ in range(4))
            QGuiApplication.clipboard().setText(rng.choice(("\n".join(rows), *TABLES)))
            user.menu("paste_places")
        elif rng.random() < 0.3:
            table.selectRow(rng.randrange(table.lines.count))
            QTest.keyClick(table, Qt.Key_Delete)
        assert user.workspace.points is points
        if rng.random() < 0.8:
            user.contents.tabs.setCurrentIndex(0)

    def command(self):
        name = self.rng.choice(RARE_COMMANDS)
        self.log.append(f"  {name}")
        if name == "paste" and self.rng.random() < 0.7:
            QGuiApplication.clipboard().setText(self.rng.choice(TABLES))
        if self.user.contents.commands.named[name].isEnabled():
            self.user.menu(name, settle=name in ("paste", "add_step"))

    def file(self):
        user, path = self.user, self.folder / f"{self.rng.randrange(3)}.json"
        user.panel.player.pause()
        if path.exists() and self.rng.random() < 0.6:
            user.keys("Ctrl+O")
            user.name_file(path)
        else:
            path.unlink(missing_ok=True)
            user.keys("Ctrl+Shift+S")
            user.name_file(path)
        assert documents.decode(path.read_bytes()) == user.store.scene

    def author(self):
        editor = self.user.window.authoring.open_editor()
        name = self.rng.choice(
            ("give", "give", "give", "add", "update", "remove", "restore", "new")
        )
        self.log.append(f"  {name}")
        editor.title.end(False)
        QTest.keyClicks(editor.title, self.rng.choice("abc"))
        self.ledger.note_draft()
        QTest.mouseClick(editor.buttons[name], LEFT)

    def restart(self):
        """By quitting; or by a kill, which leaves the files as the last autosave did."""
        user, home, copy = self.user, self.folder / "home", self.folder / "at the kill"
        user.panel.player.pause()
        is_killed = self.rng.random() < 0.4
        if is_killed:
            user.window.finish_typing()
            wait_until(lambda: user.window.is_idle and user.window.open_save.autosave.is_idle)
            shutil.copytree(home, copy, ignore=shutil.ignore_patterns("*.lock"))
        user.window.close()
        wait_until(lambda: not user.window.isVisible())
        self.ledger.close()
        user.close()
        if is_killed:
            shutil.rmtree(home)
            copy.rename(home)
        self.open_window()
        self.ledger.check(self.user.window, self.folder.glob("*.json"), home)

    def resize(self):
        self.user.window.resize(self.rng.randint(960, 1500), self.rng.randint(540, 900))

    WEIGHTS = (
        *((canvas, 22), (hover, 6), (wheel, 2), (figure, 10), (slider, 14), (typing, 5)),
        *((choice, 8), (panel, 8), (button, 12), (key, 12), (table, 1), (choose, 5), (predict, 2)),
        *((command, 3), (file, 0.3), (author, 1.5), (restart, 0.6), (resize, 0.7)),
        *((student.study, 2), (student.set_exercise, 1)),
        *((modeller.change_method, 4), (modeller.take_real_sample, 1.5), (modeller.compare, 2)),
        *((modeller.type_expression, 3), (modeller.derive, 4)),
        *((lecturer.present, 1.5), (lecturer.jump, 1.5), (lecturer.draw, 1.5), (lecturer.label, 2)),
        *((lecturer.fill, 1), (lecturer.divide, 1)),
        *((lecturer.export_picture, 1), (lecturer.write_handout, 0.5)),
    )

    def note_reach(self):
        user, course = self.user, self.user.window.course
        workspace, sheet = user.workspace, user.panel.sheet
        boards = [figure for figure in sheet.figures if isinstance(figure, Board)]
        lines = [(board, board.equations[board.current].number) for board in boards]
        for kind, things in {
            "methods": [type(workspace.method)],
            "panels": [(workspace.task, workspace.panel)] if sheet.figures else [],
            "lessons": {course.lesson and course.lesson.title} & {*BUNDLED_LESSONS.values()},
            "real samples": {workspace.table and workspace.table.sample} - {None, ""},
            "lines": [number for _, number in lines],
            "broken lines": [number for board, number in lines if board.is_broken],
            "lit terms": [board.lit for board in boards if board.lit],
            "kinds of pin": [pin.follows for pin in workspace.pins],
        }.items():
            self.reached[kind].update(things)

    def act(self):
        rng = self.rng
        (action,) = rng.choices(*zip(*self.WEIGHTS, strict=True))
        self.log.append(action.__name__)
        action(self)
        user = self.user
        QApplication.processEvents()
        for dialog in user.window.findChildren(QDialog):
            if isinstance(dialog, TablePreview) and dialog.open_button.isEnabled():
                user.push(dialog.open_button)
            elif dialog.isVisible():
                dialog.close()
        if popup := QApplication.activePopupWidget():
            popup.close()
        QApplication.sendPostedEvents(None, QEvent.DeferredDelete)
        self.note_reach()
        if len(user.workspace.points) > MOST_POINTS and rng.random() < 0.3:
            user.keys("Ctrl+Backspace", settle=False)
        if rng.random() < 0.1:
            self.check_against_cold()
        assert not self.errors, self.errors

    def check_against_cold(self):
        self.user.panel.player.pause()
        shown = self.user.settle()
        assert shown.request.workspace == self.user.workspace
        student.check_exercise(self.user.window)
        if shown.notice and shown.notice.name == "cancelled":
            return
        cold = finished_frame(shown.request)
        for frame in (shown, cold):
            for notice in (frame.notice, frame.sheet and frame.sheet.notice):
                assert not (notice and notice.name == "failure"), notice.text
        warm, fresh = shown.solution.fit, cold.solution.fit
        assert warm.status == fresh.status, (warm.status, fresh.status)
        if shown.solution.ok:
            machines = [
                [m.fit for m in getattr(fit, "machines", [])] or [fit] for fit in (warm, fresh)
            ]
            for ours, theirs in zip(*machines, strict=True):
                for a, b in ((ours.values, theirs.values), (between(ours), between(theirs))):
                    assert np.abs(a - b).max(initial=0) <= 1e-4 * max(1, np.abs(b).max(initial=0))
        assert [type(mark) for mark in shown.layers.under] == [
            type(mark) for mark in cold.layers.under
        ]
        if cold.predictions and shown.request.gesture is None:
            assert np.array_equal(shown.predictions.known, cold.predictions.known)
        if shown.sheet:
            assert self.user.panel.sheet is shown.sheet
            assert [name for name, _ in shown.sheet.values] == [
                name for name, _ in cold.sheet.values
            ]

    def episode(self, actions):
        self.start = self.user.store.scene
        for _ in range(actions):
            self.act()
        user = self.user
        user.panel.player.pause()
        user.settle()
        user.window.course.leave()
        end = user.store.scene
        while user.store.history.can_undo:
            step = user.store.history.last_step
            user.keys("Ctrl+Z", settle=False)
            assert user.store.history.last_step is not step
        assert without_navigation(user.store.scene) == without_navigation(self.start)
        self.check_against_cold()
        # Carry on from the end, with nothing that is meant to accumulate.
        user.store.open(end)
        user.window.course.replace_draft(Lesson())
        self.restart()

    def footprint(self):
        """Threads, widgets and megabytes, with the window in one standard state."""
        user = self.user
        history, user.store.history = user.store.history, History(documents.decode(self.first))
        user.window.authoring.open_editor().close()
        user.keys("Ctrl+D")
        gc.collect()
        pages = (
            int(Path("/proc/self/statm").read_text().split()[1]) if sys.platform == "linux" else 0
        )
        counts = threading.active_count(), len(QApplication.allWidgets()), round(pages * 4096 / 1e6)
        user.store.history = history
        user.store.begin_epoch()
        return counts


def unmasking(errors):
    """The window shows any job's error as a refusal, but only these kinds are meant as one."""
    attempt = JobQueue._attempt

    def attempt_openly(queue, ticket, work):
        def watched_work():
            try:
                return work()
            except (Cancelled, ValueError, OSError):
                raise
            except Exception:
                errors.append(traceback.format_exc())
                raise

        attempt(queue, ticket, watched_work)

    return patch.object(JobQueue, "_attempt", attempt_openly)


def run(actions, seed=0, report=lambda line: None):
    errors = []
    with tempfile.TemporaryDirectory() as folder, unmasking(errors):
        monkey, hook = RandomUser(seed, Path(folder), errors), sys.excepthook
        monkey.first = documents.encode(monkey.user.store.scene)
        sys.excepthook = lambda *failure: (monkey.errors.append(failure[1]), hook(*failure))
        try:
            first, began = monkey.footprint(), time.monotonic()
            for done in range(0, actions, EPISODE):
                monkey.episode(min(EPISODE, actions - done))
                threads, widgets, megabytes = monkey.footprint()
                report(
                    f"{min(done + EPISODE, actions)} actions, {time.monotonic() - began:.0f} s: "
                    f"{threads} threads, {widgets} widgets, {megabytes} MB; "
                    f"{monkey.ledger.checked} losses found again"
                )
                assert threads <= first[0]
                assert widgets <= first[1] + 5
                monkey.log.clear()
            report(", ".join(f"{len(each)} {kind}" for kind, each in monkey.reached.items()))
        except Exception as error:
            kept = Path(tempfile.gettempdir(), f"random-user-{seed}.json")
            kept.write_bytes(documents.encode(monkey.user.store.scene))
            error.add_note("\n".join([f"The scene is in {kept}. Last actions:", *monkey.log[-12:]]))
            raise
        finally:
            sys.excepthook = hook
            QGuiApplication.clipboard().clear()
            monkey.user.close()


if __name__ == "__main__":
    run(*map(int, sys.argv[1:]), report=lambda line: print(line, flush=True))
