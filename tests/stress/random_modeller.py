"""What the random user does about models: methods, typed terms, pins and derivations."""

from PySide6.QtCore import QPointF, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication

from playground.files.samples import REAL_SAMPLES
from playground.text import tr
from playground.ui.controls.fields import ChoiceField, TextField
from playground.ui.controls.inputs import Slider
from playground.ui.panels.board import BoardView

EXPRESSIONS = (
    *("x", "x; x^2; sin(2*pi*x)", "x; x; 2x", "1", "sin 2πx", "abs(x - 0.5)", "exp(-x^2)"),
    *("1/x", "log x", "sqrt(x - 0.5)", "tan(9x)", "exp(700x)", "1/(x - 0.37)", "1e-300 x"),
    *("", "x²−", "<b>sin(x", "y", "9^9^9"),
)


def _choose(monkey, path, title=None):
    """From the sidebar's list at `path`, if it is in sight. Returns whether it was offered."""
    user = monkey.user
    for field in user.contents.sidebar.findChildren(ChoiceField, path):
        if field.isVisible() and (title is None or field.box.findText(tr(title)) >= 0):
            user.pick(field.box, tr(title) if title else monkey.rng.randrange(field.box.count()))
            monkey.log.append(f"  {path} = {field.box.currentText()}")
            return True
    return False


def _open(monkey, key):
    user = monkey.user
    if user.workspace.panel != key:
        if user.contents.gallery.isHidden():
            user.keys("I")
        if user.contents.gallery.isVisible():
            user.push(f"idea_{key}")
    user.settle()


def change_method(monkey):
    _choose(monkey, "method")
    if monkey.rng.random() < 0.4:
        _choose(monkey, monkey.rng.choice(("method.kernel", "method.basis")))


def take_real_sample(monkey):
    task = monkey.user.workspace.task
    titles = [sample.title for sample in REAL_SAMPLES.values() if sample.task == task]
    _choose(monkey, "sample.shape", monkey.rng.choice(titles))


def type_expression(monkey):
    """A basis or a true curve."""
    user, rng = monkey.user, monkey.rng
    user.keys("Ctrl+1")
    if rng.random() < 0.6:
        _choose(monkey, "method.basis", "Your own terms")
    else:
        _choose(monkey, "sample.shape", "Your own curve")
    if field := monkey.seen(TextField):
        if rng.random() < 0.25 and hasattr(field, "presets"):
            rng.choice(field.presets.menu().actions()).trigger()
        else:
            monkey.log.append(f"  {(text := rng.choice(EXPRESSIONS))}")
            user.type_into(field.box, text)


def compare(monkey):
    """Pin a few models, and press what the comparison offers for them."""
    user, rng = monkey.user, monkey.rng
    user.panel.player.pause()
    _open(monkey, "comparison")
    for _ in range(rng.randint(1, 4)):
        found = user.panel.buttons.findChildren(QAbstractButton)
        buttons = [each for each in found if each.isVisible() and each.isEnabled()]
        if buttons and rng.random() < 0.6:
            monkey.log.append(f"  {(button := rng.choice(buttons)).objectName()}")
            user.push(button)
        else:
            user.keys("P")
            change_method(monkey)


def derive(monkey):
    """Go to a line, point at its terms, and try to break it."""
    user, rng = monkey.user, monkey.rng
    user.panel.player.pause()
    _open(monkey, f"{user.workspace.task}_derivations")
    for _ in range(rng.randint(1, 6)):
        if (board := monkey.seen(BoardView)) is None:
            return
        lines, luck = board.lines, rng.random()
        if luck < 0.2 and board.chooser.isVisible():
            user.pick(board.chooser, rng.randrange(board.chooser.count()))
        elif luck < 0.4:
            user.click(rng.choice(lines.stops())[1].center(), lines)
        elif luck < 0.55:
            QTest.keyClick(lines, rng.choice((Qt.Key_Left, Qt.Key_Right, Qt.Key_End, Qt.Key_Space)))
            QApplication.processEvents()
        elif luck < 0.7 and (terms := lines.arrangement.terms()):
            user.hover(rng.choice(terms)[1].center() + QPointF(0, lines.top), lines)
        elif sliders := [s for s in user.panel.form.findChildren(Slider) if s.isVisible()]:
            monkey.stroke(rng.choice(sliders))
            user.settle()
        monkey.note_reach()
