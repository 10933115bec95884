"""Opening, saving, autosaving and exporting from the window."""

import csv
import json
import subprocess
import sys
import time

import numpy as np
import pytest
from PIL import Image
from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialogButtonBox, QFileDialog

from playground.files import documents
from playground.models.runtime import checkpoint
from playground.scene.edits import first_scene
from playground.ui.dialogs.preview import TablePreview
from playground.ui.export.picture_dialog import PictureDialog
from tests.user import LEFT, PLAIN, wait_until


@pytest.fixture(autouse=True)
def _empty_clipboard(qapp):
    yield
    QGuiApplication.clipboard().clear()


def open_file(user, path):
    user.keys("Ctrl+O")
    user.name_file(path)


def paste(user, text):
    QGuiApplication.clipboard().setText(text)
    user.keys("Ctrl+V")


def test_a_csv_in_real_units_opens_with_a_sensible_fit(user, tmp_path):
    years = np.arange(1990, 2020)
    rows = "".join(f"{year};{str(0.5 * (year - 2000) ** 2).replace('.', ',')}\n" for year in years)
    (tmp_path / "sales.csv").write_text(f"Sales\n\nYear;Tonnes\n{rows}2020;\n")
    open_file(user, tmp_path / "sales.csv")
    assert user.workspace.columns == ("Year", "Tonnes")
    assert user.field("scaling").box.isChecked()
    assert user.sees("fit", (2010.5, 0.5 * 10.5**2))
    assert "1 row has a missing value" in user.message.text
    user.keys("Ctrl+Z")
    assert user.store.scene == first_scene()


def test_grams_against_millimetres_are_classified(user):
    rng = np.random.default_rng(0)
    rows = [(rng.normal(4000, 600), rng.normal(15 + 4 * k, 0.5), "ab"[k]) for k in [0, 1] * 30]
    paste(user, "mass\tbill\tkind\n" + "\n".join("\t".join(map(str, row)) for row in rows))
    assert user.workspace.task == "svm"
    assert "0 mistakes" in user.contents.status.facts
    assert len(user.fit.support) < 25


@pytest.mark.parametrize("name", ["mcycle", "nist-filip", "nist-pontius", "ripley"])
def test_public_tables_open(user, public_data, name):
    open_file(user, public_data / f"{name}.csv")
    assert user.fit.status == "ok"
    assert len(user.workspace.points) == len((public_data / f"{name}.csv").read_text().split()) - 1


def test_iris_opens_through_the_preview(user, public_data):
    open_file(user, public_data / "iris.csv")
    preview = user.visible(TablePreview, None)
    user.pick(preview.pickers[0], "Petal.Length")
    user.pick(preview.pickers[1], "Petal.Width")
    user.push(preview.open_button)
    assert user.workspace.series == ("setosa", "versicolor", "virginica")
    assert np.mean(user.fit.predictions == user.workspace.points.classes) > 0.94


def test_the_preview_chooses_task_and_columns_and_explains_a_bad_choice(user):
    paste(user, "a,b,c,kind\n" + "".join(f"{n},{n * n}.5,{n}.25,{'xy'[n % 2]}\n" for n in range(9)))
    preview = user.visible(TablePreview, None)
    user.pick(preview.task, "Regression")
    user.pick(preview.pickers[1], "kind")
    assert "“x”" in preview.outcome.text()
    assert not preview.open_button.isEnabled()
    user.pick(preview.pickers[1], "b")
    user.pick(preview.pickers[2], "c")
    user.push(preview.open_button)
    assert user.workspace.columns == ("a", "b", "c")
    assert pytest.approx(np.array([[0.5, 0, 1], [0.25, 1, 0]]), abs=1e-9) == user.fit.weights[:3].T


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("x,t\n1,2\n3,4o\n5,6\n7,8\n", "Line 3"),
        ('{"format": "prml-playground", "version": 1, "scene": {"ta', "damaged"),
        ('{"format": "prml-playground", "version": 99, "things": []}', "newer"),
    ],
)
def test_a_bad_file_is_explained_and_the_work_stays(user, tmp_path, content, cause):
    user.click((0.5, 1))
    work = user.store.scene
    (tmp_path / "bad.txt").write_text(content)
    open_file(user, tmp_path / "bad.txt")
    assert cause in user.message.text
    assert user.store.scene == work


def test_save_open_and_recent(new_user, tmp_path):
    user, path = new_user(), tmp_path / "mine.json"
    user.open_panel("bases")
    user.keys("Ctrl+S")
    user.name_file(path)
    user.click((0.5, 1))
    user.keys("Ctrl+S")
    saved = user.store.scene
    assert documents.decode(path.read_bytes()) == saved
    user.keys("Ctrl+N")
    assert user.store.scene == first_scene()
    recent = user.contents.commands.live_menus["recent"]
    recent.parent().aboutToShow.emit()
    recent.popup(QPoint())
    (entry,) = recent.actions()
    QTest.mouseClick(recent, LEFT, pos=recent.actionGeometry(entry).center())
    assert user.settle().sheet
    assert user.store.scene == saved


def test_save_asks_for_a_name_once_undo_has_taken_back_the_opening(user, tmp_path):
    path = tmp_path / "theirs.json"
    path.write_bytes(documents.encode(first_scene().showing(first_scene().svm)))
    theirs = path.read_bytes()
    open_file(user, path)
    assert user.window.windowTitle().startswith("theirs.json")
    user.keys("Ctrl+Z", "Ctrl+S")
    assert user.window.windowTitle() == "PRML Playground"
    assert user.visible(QFileDialog, None)
    assert path.read_bytes() == theirs


def test_a_failed_save_says_so(user, tmp_path, monkeypatch):
    path = tmp_path / "mine.json"
    user.keys("Ctrl+S")
    user.name_file(path)
    old = path.read_bytes()
    user.click((0.5, 1))

    def full(descriptor):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr("os.fsync", full)
    user.keys("Ctrl+S")
    assert "No space left" in user.message.text
    assert (path.read_bytes(), [*tmp_path.iterdir()]) == (old, [path])


def test_a_scene_travels_through_the_clipboard_and_by_dropping(user, tmp_path):
    user.click((0.5, 1))
    scene = user.store.scene
    user.keys("Ctrl+C", "Ctrl+N")
    (tmp_path / "dropped.json").write_text(QGuiApplication.clipboard().text(), "utf-8")
    user.keys("Ctrl+V")
    assert user.store.scene == scene
    user.keys("Ctrl+N")
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(tmp_path / "dropped.json")])
    QApplication.sendEvent(
        user.window, QDragEnterEvent(QPointF(600, 300), Qt.CopyAction, data, LEFT, PLAIN)
    )
    QApplication.sendEvent(
        user.window, QDropEvent(QPointF(600, 300), Qt.CopyAction, data, LEFT, PLAIN)
    )
    user.settle()
    assert user.store.scene == scene


def test_the_work_of_two_windows_comes_back(new_user):
    first, second = new_user(), new_user()
    first.click((0.2, 1.2))
    second.click((0.9, 1.2))
    scenes = [first.store.scene, second.store.scene]
    first.close()
    second.close()
    restored = [new_user().store.scene, new_user().store.scene]
    assert restored in (scenes, scenes[::-1])
    assert new_user().store.scene == first_scene()


def test_work_that_a_file_replaces_is_kept(new_user):
    user = new_user()
    user.click((0.2, 1.2))
    work = user.store.scene
    paste(user, "1,2\n3,4\n5,7\n")
    user.close()
    user = new_user()
    assert len(user.workspace.points) == 3
    (entry,) = user.window.open_save.autosave.earlier()
    assert documents.decode(entry.source.read_bytes()) == work


def test_an_unreadable_autosave_is_kept_and_reported(new_user, tmp_path):
    folder = tmp_path / "home" / "autosave"
    folder.mkdir(parents=True)
    newer = json.dumps({"format": "prml-playground", "version": 9})
    (folder / "window-1.scene").write_text(newer)
    user = new_user()
    assert "newer" in user.message.text
    user.click((0.2, 1.2))
    wait_until((folder / "window-1.scene").exists)
    assert [path.read_text() for path in folder.glob("unreadable-*")] == [newer]


def test_pictures_are_exported_at_the_chosen_size_and_copied(user, tmp_path):
    user.open_panel("bases")
    user.keys("Ctrl+E")
    dialog = user.visible(PictureDialog, None)
    user.pick(dialog.part, "The open panel")
    for box, side in zip(dialog.sides, ("700", "900"), strict=True):
        box.selectAll()
        QTest.keyClicks(box, side)
    user.push(dialog.findChild(QDialogButtonBox).button(QDialogButtonBox.Save))
    user.name_file(tmp_path / "figure")
    with Image.open(tmp_path / "figure.png") as image:
        assert image.size == (700, 900)
    user.menu("copy_canvas")
    assert QGuiApplication.clipboard().image().width() == 1800


def test_points_weights_and_multipliers_are_exported(user, tmp_path):
    def exported(command):
        user.menu(command)
        user.name_file(tmp_path / command)
        return list(csv.DictReader((tmp_path / command).read_text("utf-8-sig").splitlines()))

    assert [float(row["w"]) for row in exported("weights.csv")] == user.fit.weights.tolist()
    user.keys("Ctrl+2")
    assert [float(row["a"]) for row in exported("multipliers.csv")] == user.fit.multipliers.tolist()
    points = user.workspace.points
    for command in ("points.csv", "points.libsvm"):
        exported(command)
        user.keys("Ctrl+Backspace")
        open_file(user, tmp_path / command)
        assert user.workspace.points == points


def test_copy_as_python_runs(user):
    user.menu("copy_script")
    script = QGuiApplication.clipboard().text() + "print(fit.weights.tolist())"
    output = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, check=True
    )
    assert json.loads(output.stdout.splitlines()[-1]) == pytest.approx(user.fit.weights)


def test_a_failed_autosave_is_tried_again(new_user, monkeypatch):
    def full(descriptor):
        raise OSError(28, "No space left on device")

    user = new_user()
    with monkeypatch.context() as patch:
        patch.setattr("os.fsync", full)
        user.click((0.5, 1))
        wait_until(lambda: user.contents.banners.message.notice)
    user.close()
    assert len(new_user().workspace.points) == 21


def test_own_points_that_a_sample_replaces_are_kept(new_user):
    user = new_user()
    paste(user, "1,2\n3,4\n5,7\n")
    work = user.store.scene
    user.pick("sample.shape", "Line")
    (entry,) = user.window.open_save.autosave.earlier()
    assert documents.decode(entry.source.read_bytes()) == work
    assert entry.label.startswith("Regression, 3 points")


def test_a_slow_export_holds_up_no_save_and_can_be_cancelled(user, tmp_path, monkeypatch):
    def endless(picture):
        while not time.sleep(0.001):
            checkpoint()

    user.keys("Ctrl+S")
    user.name_file(tmp_path / "a.json")
    user.click((0.5, 1))
    monkeypatch.setattr("playground.ui.export.pictures.Picture.frame", endless)
    user.keys("Ctrl+Shift+C", "Ctrl+S", settle=False)
    wait_until(lambda: documents.decode((tmp_path / "a.json").read_bytes()) == user.store.scene)
    message = user.contents.banners.message
    wait_until(lambda: message.notice and message.notice.name == "exporting")
    user.push("cancel_exporting")
    assert user.message is None
