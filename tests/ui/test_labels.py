"""Labels that stay with the scene."""

import json
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from playground.cli import main
from playground.files import documents
from playground.limits import MAX_LABELS
from playground.scene import edits
from playground.scene.edits import first_scene
from playground.scene.labels import CanvasLabel
from playground.scene.losses import LossWatch, has_made_points
from tests.user import LEFT, RIGHT

FIRST, PLACE = first_scene(), (0.75, 1.2)
MARKUP = "<b>E_D</b> & {x}"


def labelled(*texts):
    return FIRST.showing(FIRST.workspace.but(labels=tuple(CanvasLabel(t, *PLACE) for t in texts)))


def write(user, text):
    user.hover(PLACE)
    user.keys("W")
    return user.type_into(user.canvas.label_box, text)


def texts(user):
    return [label.text for label in user.workspace.labels]


def test_a_label_is_written_moved_reworded_removed_and_undone(user):
    write(user, "peak")
    user.drag(PLACE, (0.3, -1))
    user.keys("-")
    (label,), (item,) = user.workspace.labels, user.canvas.chart.labels.marks
    assert (label.x, label.y) == pytest.approx((0.3, -1))
    assert (item.sceneBoundingRect().center() - user.pixel((0.3, -1))).manhattanLength() < 2
    user.click((0.3, -1))
    user.type_into(user.canvas.label_box, "trough")
    user.click((0.3, -1), button=RIGHT)
    history = [texts(user)] + [user.keys("Ctrl+Z") and texts(user) for _ in range(4)]
    assert history == [[], ["trough"], ["peak"], ["peak"], []]
    assert user.workspace.points == FIRST.workspace.points


def test_escape_gives_up_the_typing_and_a_click_elsewhere_only_finishes_it(user):
    box = user.canvas.label_box
    user.keys("W")
    QTest.keyClicks(box, "no")
    QTest.keyClick(box, Qt.Key_Escape)
    assert (texts(user), box.isVisible()) == ([], False)
    user.keys("W")
    QTest.keyClicks(box, "a draw  zoom")
    at = user.canvas.mapTo(user.window, user.pixel(PLACE).toPoint())
    QTest.mouseClick(user.window.windowHandle(), LEFT, pos=at)
    assert (texts(user), len(user.workspace.points)) == (["a draw zoom"], 20)
    user.click(PLACE)
    assert len(user.workspace.points) == 21


def test_one_label_too_many_is_refused(user):
    user.store.open(labelled(*"x" * MAX_LABELS))
    user.hover((0.2, -1))
    user.keys("W")
    user.type_into(user.canvas.label_box, "more")
    assert f"at most {MAX_LABELS} labels" in user.message.text
    user.menu("clear_labels")
    assert texts(user) == []


def test_labels_are_saved_and_exported_as_plain_text(user, tmp_path):
    assert b"labels" not in documents.encode(FIRST)
    write(user, MARKUP)
    saved, picture = tmp_path / "scene.json", tmp_path / "picture.svg"
    saved.write_bytes(documents.encode(user.store.scene))
    assert documents.decode(saved.read_bytes()) == user.store.scene
    assert main(["render", str(saved), "--output", str(picture)]) == 0
    assert MARKUP in "".join(ElementTree.parse(picture).getroot().itertext())


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"text": " "}, "one line"),
        ({"text": "a\nb"}, "one line"),
        ({"text": "x" * 61}, "60 letters"),
        ({"x": 1e200}, "too far"),
    ],
)
def test_a_bad_label_in_a_file_is_refused(change, cause):
    written = json.loads(documents.encode(labelled("good")))
    written["scene"]["regression"]["labels"][0] |= change
    with pytest.raises(ValueError, match=cause):
        documents.decode(json.dumps(written).encode())


def test_labels_count_as_work():
    scene, watch = labelled("one", "two"), LossWatch(FIRST)
    assert has_made_points(scene.workspace, FIRST)
    for losses in (watch.edit(scene, labelled("one"), False), watch.replace(scene, FIRST)):
        assert [(loss.document, loss.is_minor) for loss in losses] == [(scene, False)]
    redrawn = scene.showing(edits.draw_again(scene.workspace))
    assert redrawn.workspace.labels == scene.workspace.labels
    assert not watch.edit(scene, redrawn, False)
    assert not watch.edit(scene, labelled("one", "too"), False)
    assert not LossWatch(scene).edit(scene, FIRST, False)


def test_removed_labels_are_in_earlier_work(new_user):
    user = new_user()
    write(user, "peak")
    user.menu("clear_labels")
    (entry,) = user.window.open_save.autosave.earlier()
    assert documents.decode(entry.source.read_bytes()).workspace.labels[0].text == "peak"
