"""What the random user does in front of a class, and on paper."""

from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QSplitterHandle

from playground.files.bundled import BUNDLED_LESSONS
from playground.ui.export.picture_dialog import PictureDialog
from playground.ui.slides.steps import StepList
from tests.user import LEFT, RIGHT, wait_until

LABELS = ("here", "<b>a & b</b>", "E_RMS", "여기", "w" * 300, " ", "")
SIGNATURES = {".png": b"\x89PNG", ".pdf": b"%PDF", ".svg": b"<?xml"}


def present(monkey):
    """Mostly of a lesson, with the keys of a clicker."""
    user, rng = monkey.user, monkey.rng
    if rng.random() < 0.3:
        user.menu(f"lesson_{rng.choice(list(BUNDLED_LESSONS))}")
    if not user.window.appearance.is_presenting or rng.random() < 0.4:
        user.keys("F5", settle=False)
    for key in rng.choices(("Space", "Space", "Right", "Left", "PgDown", "V", "K"), k=3):
        user.keys(key, settle=rng.random() < 0.5)


def jump(monkey):
    user, rng, course = monkey.user, monkey.rng, monkey.user.window.course
    if course.lesson is None:
        user.menu(f"lesson_{rng.choice(list(BUNDLED_LESSONS))}")
    user.menu("steps", settle=False)
    steps = user.visible(StepList, None)
    item = steps.item(row := rng.randrange(steps.count()))
    steps.scrollToItem(item)
    QTest.mouseClick(steps.viewport(), LEFT, pos=steps.visualItemRect(item).center())
    assert course.index == row


def draw(monkey):
    user, rng = monkey.user, monkey.rng
    user.keys(rng.choice("DDMO"), settle=False)
    for _ in range(rng.randrange(3)):
        if user.contents.ink.isVisible():
            monkey.stroke(user.contents.ink)
    if user.window.stage.tool and rng.random() < 0.8:
        user.menu(user.window.stage.tool, settle=False)


def label(monkey):
    """Write one, or else carry, reword or remove one."""
    user, rng, canvas = monkey.user, monkey.rng, monkey.user.canvas
    user.panel.player.pause()
    if not canvas.isVisible():
        return
    if user.workspace.labels and rng.random() < 0.5:
        chosen = rng.choice(user.workspace.labels)
        at = canvas.mapping.inside(user.pixel((chosen.x, chosen.y)))
        end = at + QPointF(rng.gauss(0, 99), rng.gauss(0, 99)) * rng.randrange(2)
        user.drag(at, end, button=rng.choice((LEFT, LEFT, RIGHT)))
    else:
        user.move(monkey.somewhere(canvas), canvas, Qt.NoButton)
        user.keys("W")
    if canvas.label_box.isVisible():
        user.type_into(canvas.label_box, rng.choice(LABELS))


def fill(monkey):
    user, rng, pictures = monkey.user, monkey.rng, monkey.user.contents.pictures
    if pictures.views and rng.random() < 0.7:
        QApplication.sendEvent(rng.choice(pictures.views), QEvent(QEvent.Enter))
        QTest.mouseClick(pictures.button, LEFT)
    else:
        user.keys("Z", settle=False)
    user.keys(*"V" * rng.randrange(3), *["Z"] * rng.randrange(2), settle=False)


def divide(monkey):
    if handle := monkey.seen(QSplitterHandle):
        start, rng = QPointF(handle.rect().center()), monkey.rng
        monkey.user.panel.player.pause()
        monkey.user.drag(start, start + QPointF(1, 1) * rng.gauss(0, 250), handle, steps=1)


def export_picture(monkey):
    """The choices change faster than the preview can follow."""
    user, rng = monkey.user, monkey.rng
    user.panel.player.pause()
    user.menu("export_picture", settle=False)
    dialog = user.visible(PictureDialog, None)
    for box in rng.sample((dialog.part, dialog.formulas, dialog.legend, dialog.kind), 3):
        QTest.keyClick(box, rng.choice((Qt.Key_Down, Qt.Key_Up, Qt.Key_End)))
        QApplication.processEvents()
    if rng.random() < 0.4:
        QTest.keyClick(dialog.caption, Qt.Key_Space)
        QTest.keyClicks(dialog.title, "<b>&")
    if rng.random() < 0.4:
        QTest.keyClick(dialog, Qt.Key_Escape)
        return
    user.settle()
    assert dialog.preview.image, dialog.preview.message
    path = monkey.folder / f"picture{dialog.kind.currentData()}"
    path.unlink(missing_ok=True)
    QTest.keyClick(dialog, Qt.Key_Return)
    user.settle()
    user.name_file(path)
    assert path.read_bytes().startswith(SIGNATURES[path.suffix])


def write_handout(monkey):
    """That of the user's own short lesson is finished, and any other is cancelled."""
    user, rng, path = monkey.user, monkey.rng, monkey.folder / "handout.pdf"
    user.panel.player.pause()
    path.unlink(missing_ok=True)
    if 0 < len(user.window.course.draft.steps) < 5 and rng.random() < 0.7:
        user.menu("handout_draft")
        user.name_file(path)
        assert path.read_bytes().startswith(SIGNATURES[".pdf"])
        return
    user.menu(f"handout_{rng.choice(list(BUNDLED_LESSONS))}")
    user.name_file(path, settle=False)
    turns = iter(range(rng.randrange(12)))
    wait_until(lambda: next(turns, None) is None)
    if rng.random() < 0.5:
        monkey.canvas()
    user.keys("Esc")
    assert not path.exists()
