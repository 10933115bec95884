"""What can be tried here of the ways of macOS and Windows."""

import os
import subprocess
import sys

from PIL import Image
from PySide6.QtCore import Qt, qVersion
from PySide6.QtGui import QInputMethodQueryEvent, QKeySequence
from PySide6.QtWidgets import QApplication

from playground.files import documents
from playground.scene.edits import first_scene
from playground.scene.lesson import Lesson, Step
from playground.ui.controls import keys


def test_letters_work_while_the_korean_layout_is_on(user):
    for letter, tool in (("ㅠ", "brush"), ("ㄷ", "erase"), ("ㄴ", "select"), ("ㅁ", "add")):
        user.keys(letter)
        assert user.store.tool == tool
    user.keys("ㅔ")
    assert user.workspace.pins
    user.keys("Shift+ㅔ")
    assert not user.workspace.pins


def test_the_canvas_does_not_hand_its_keys_to_an_input_method(user):
    user.click((0.5, 0))
    query = QInputMethodQueryEvent(Qt.ImEnabled)
    QApplication.sendEvent(QApplication.focusWidget(), query)
    assert not query.value(Qt.ImEnabled)


def test_no_command_needs_a_function_key(user):
    for name, action in user.contents.commands.named.items():
        names = [each.toString() for each in action.shortcuts()]
        assert not names or any(not (n[0] == "F" and n[1:].isdigit()) for n in names), name


def test_a_lesson_names_keys_as_the_platform_does(user, monkeypatch):
    def as_on_a_mac(chord: QKeySequence):
        return chord.toString().replace("Ctrl+", "⌘").replace("Shift+", "⇧")

    monkeypatch.setattr(keys, "key_name", as_on_a_mac)
    text = "Ctrl+A를 누르고, press Shift+P. Shift+click and Ctrl+Alpha stay."
    expected = "⌘A를 누르고, press ⇧P. Shift+click and Ctrl+Alpha stay."
    user.window.course.begin(Lesson("", (Step(title="", text=text, scene=first_scene()),)))
    assert user.contents.card.text.text() == expected


DROP = """
import sys
from PySide6.QtCore import QTimer
from PySide6.QtGui import QFileOpenEvent
from playground.ui.shell.application import MainWindow, application, run_window

def look():
    (window,) = (each for each in app.topLevelWidgets() if isinstance(each, MainWindow))
    if window.store.workspace.panel == "design":
        window.end()

app = application()
QTimer.singleShot(0, lambda: app.sendEvent(app, QFileOpenEvent(sys.argv[1])))
timer = QTimer(interval=50, timeout=look)
timer.start()
sys.exit(run_window(None, "en"))
"""


def test_a_file_dropped_on_the_icon_opens(tmp_path):
    scene = first_scene()
    path = tmp_path / "dropped.json"
    path.write_bytes(documents.encode(scene.showing(scene.workspace.but(panel="design"))))
    home = os.environ | {"PRML_PLAYGROUND_HOME": str(tmp_path)}
    subprocess.run([sys.executable, "-c", DROP, path], env=home, check=True, timeout=120)


def test_a_picture_of_the_window_has_its_size_on_a_scaled_screen(tmp_path):
    (tmp_path / "t.csv").write_text("0,1\n1,3\n2,2\n")
    words = "render", tmp_path / "t.csv", "--window", "--size", "1000x600", "--output"
    command = [sys.executable, "-m", "playground", *words, tmp_path / "w.png"]
    subprocess.run(command, env=os.environ | {"QT_SCALE_FACTOR": "1.5"}, check=True)
    with Image.open(tmp_path / "w.png") as picture:
        assert picture.size == (1000, 600)


def test_about_names_qt_and_its_licence(user):
    user.menu("about")
    assert f"Qt {qVersion()}" in user.message.text and "LGPL" in user.message.text
