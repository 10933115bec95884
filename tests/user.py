"""A user of the real window: everything here goes through mouse and key events."""

import time

import numpy as np
from PySide6.QtCore import QEvent, QEventLoop, QPoint, QPointF, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QKeySequence, QMouseEvent, QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractScrollArea,
    QApplication,
    QFileDialog,
    QGraphicsItem,
    QLineEdit,
    QWidget,
)
from shiboken6 import delete

from playground.graphics.marks import Handle
from playground.ui.shell.application import application
from playground.ui.shell.window import MainWindow
from playground.ui.state.preferences import Preferences

LEFT, RIGHT, MIDDLE = Qt.LeftButton, Qt.RightButton, Qt.MiddleButton
PLAIN = Qt.NoModifier


def wait_until(condition, seconds=60):
    deadline = time.monotonic() + seconds
    heartbeat = QTimer(interval=5)
    heartbeat.start()
    QApplication.processEvents()
    while not condition():
        assert time.monotonic() < deadline, "the window never got there"
        QApplication.processEvents(QEventLoop.WaitForMoreEvents)
    heartbeat.stop()


def _under_the_mouse(view):
    return view.viewport() if isinstance(view, QAbstractScrollArea) else view


class User:
    def __init__(self, home=None, scene=None, size=(1280, 720)):
        application()
        preferences = Preferences(home)
        if not preferences.get("language"):
            preferences.set("language", "en", keep=False)
        self.window = MainWindow(preferences, scene)
        self.window.resize(*size)
        self.window.show()
        self.activate()
        self.store = self.window.store
        self.settle()

    def activate(self):
        self.window.activateWindow()
        QApplication.processEvents()
        if QApplication.activeWindow() is not self.window:
            # Offscreen, a closed drop-down list can stay active until another window has been.
            other = QWidget()
            other.show()
            for window in (other, self.window):
                window.activateWindow()
                QApplication.processEvents()
            delete(other)

    def close(self):
        self.window.close()
        self.window.deleteLater()
        QApplication.sendPostedEvents(None, QEvent.DeferredDelete)

    def settle(self):
        for _ in range(2):
            wait_until(lambda: self.window.is_idle)
        QApplication.sendPostedEvents(None, QEvent.DeferredDelete)
        return self.frame

    def start_from(self, workspace):
        """Set the stage, as opening a saved scene would."""
        self.store.open(self.store.scene.showing(workspace))
        return self.settle()

    contents = property(lambda self: self.window.contents)
    canvas = property(lambda self: self.contents.canvas)
    panel = property(lambda self: self.contents.panel)
    workspace = property(lambda self: self.store.workspace)
    frame = property(lambda self: self.window.pipeline.frame)
    sheet = property(lambda self: self.settle().sheet)
    message = property(lambda self: self.settle() and self.contents.banners.message.notice)

    @property
    def fit(self):
        assert self.settle().solution, self.frame.notice.text
        return self.frame.solution.fit

    # The mouse. Places are in the coordinates of `view`: the canvas, or one of `panel.views`.

    def pixel(self, xy, view=None):
        return xy if isinstance(xy, QPointF) else (view or self.canvas).mapping.to_point(xy)

    def _send(self, kind, view, xy, button, buttons, modifiers=PLAIN):
        view = view or self.canvas
        at = self.pixel(xy, view)
        event = QMouseEvent(kind, at, view.mapToGlobal(at), button, buttons, modifiers)
        QApplication.sendEvent(_under_the_mouse(view), event)

    def press(self, xy, view=None, button=LEFT, modifiers=PLAIN):
        self._send(QEvent.MouseButtonPress, view, xy, button, button, modifiers)

    def move(self, xy, view=None, buttons=LEFT):
        self._send(QEvent.MouseMove, view, xy, Qt.NoButton, buttons)

    def release(self, xy, view=None, button=LEFT):
        self._send(QEvent.MouseButtonRelease, view, xy, button, Qt.NoButton)

    def hover(self, xy, view=None):
        self.move(xy, view, Qt.NoButton)
        return self.settle()

    def click(self, xy, view=None, button=LEFT, modifiers=PLAIN):
        at = self.pixel(xy, view)
        self.press(at, view, button, modifiers)
        self.release(at, view, button)
        return self.settle()

    def drag(self, start, end, view=None, button=LEFT, steps=6):
        first, last = self.pixel(start, view), self.pixel(end, view)
        self.press(first, view, button)
        for step in range(1, steps + 1):
            self.move(first + (last - first) * (step / steps), view, button)
            QApplication.processEvents()
        self.release(last, view, button)
        return self.settle()

    def drag_handle(self, key, end, view=None):
        marks = view.figure.marks if view else self.settle().layers.over
        (handle,) = (mark for mark in marks if isinstance(mark, Handle) and mark.key == key)
        at = handle.at if view else self.workspace.units.to_user(handle.at)
        return self.drag((view or self.canvas).mapping.inside(self.pixel(at, view)), end, view)

    def scroll(self, xy, notches):
        at = self.pixel(xy)
        turn, phase = QPoint(0, int(120 * notches)), Qt.NoScrollPhase
        QApplication.sendEvent(
            self.canvas.viewport(),
            QWheelEvent(at, at, QPoint(), turn, Qt.NoButton, PLAIN, phase, False),
        )
        return self.settle()

    # Keys, buttons and controls.

    def keys(self, *sequences, settle=True):
        for sequence in sequences:
            self.activate()
            self.canvas.setFocus()
            QTest.keySequence(self.canvas, QKeySequence(sequence))
        return self.settle() if settle else None

    def visible(self, kind, name):
        found = [w for w in self.window.findChildren(kind, name) if w.isVisible()]
        assert found, f"no {name} is in sight"
        return found[0]

    def push(self, button):
        """A button, or the name of a visible one, such as an Action's."""
        button = self.visible(QAbstractButton, button) if isinstance(button, str) else button
        assert button.isEnabled()
        QTest.mouseClick(
            button, LEFT, pos=QPoint(min(8, button.width() // 2), button.height() // 2)
        )
        return self.settle()

    def field(self, path):
        """Such as "method.basis.degree", or "bases.terms" for a panel's option."""
        return self.visible(QWidget, path)

    def type_into(self, box, text, settle=True):
        box = self.field(box).box if isinstance(box, str) else box
        box.selectAll()
        QTest.keyClick(box, Qt.Key_Delete)
        for letter in str(text):
            QApplication.sendEvent(box, QKeyEvent(QEvent.KeyPress, Qt.Key_unknown, PLAIN, letter))
        QTest.keyClick(box, Qt.Key_Return)
        return self.settle() if settle else None

    def pick(self, box, entry):
        """Choose from a drop-down list, by text or by index."""
        box = self.field(box).box if isinstance(box, str) else box
        index = box.findText(entry) if isinstance(entry, str) else entry
        assert 0 <= index < box.count(), f"{entry} is not offered"
        box.showPopup()
        QTest.keyClick(box.view(), Qt.Key_Home)
        for _ in range(index):
            QTest.keyClick(box.view(), Qt.Key_Down)
        QTest.keyClick(box.view(), Qt.Key_Return)
        return self.settle()

    def slide(self, path, fraction):
        slider = self.field(path).slider
        middle = slider.height() / 2
        start, end = (QPointF(part * slider.width(), middle) for part in (0.5, fraction))
        return self.drag(start, end, slider)

    def open_panel(self, key):
        """Choose it in the gallery, which also sets up what it needs."""
        self.push("ideas")
        return self.push(f"idea_{key}")

    def menu(self, name, settle=True):
        """Click a command in its menu."""
        action = self.contents.commands.named[name]
        assert action.isEnabled(), f"{name} is greyed out"
        menu = next(owner for owner in action.associatedObjects() if owner.inherits("QMenu"))
        menu.popup(self.window.pos())
        QTest.mouseClick(menu, LEFT, pos=menu.actionGeometry(action).center())
        return self.settle() if settle else None

    def name_file(self, path, settle=True):
        """Answer the open file dialog."""
        dialog = self.visible(QFileDialog, None)
        return self.type_into(dialog.findChild(QLineEdit, "fileNameEdit"), path, settle)

    # Looking.

    def items(self, kind, view=None):
        """The pyqtgraph items of this class that are in sight, each with the mark it draws."""
        view = view or self.canvas
        self.settle()
        return {
            item: mark
            for layer in view.chart.layers
            for item, mark in layer.marks.items()
            if isinstance(item, kind) and item.isVisible()
        }

    def item(self, label, view=None):
        """The item that the legend calls `label`."""
        items = self.items(QGraphicsItem, view)
        (item,) = (item for item, mark in items.items() if getattr(mark, "label", "") == label)
        return item

    def held_by(self, item, view=None):
        """A curve or scatter item's data, in the coordinates of `view`."""
        mapping = (view or self.canvas).mapping
        return np.array([mapping.to_data(QPointF(*at)) for at in np.transpose(item.getData())])

    def pixels(self, view=None):
        """What is painted, as rows of RGB."""
        image = (view or self.canvas).grab().toImage()
        image = image.convertToFormat(image.Format.Format_RGBX8888)
        rgbx = np.frombuffer(image.constBits(), np.uint8)
        return rgbx.reshape(image.height(), image.width(), 4)[..., :3].astype(int)

    def sees(self, role, xy, view=None, within=2):
        """Whether the theme's colour `role` is painted near a place."""
        at = self.pixel(xy, view).toPoint()
        near = self.pixels(view)[
            at.y() - within : at.y() + within + 1, at.x() - within : at.x() + within + 1
        ]
        wanted = self.window.theme.colour(role).getRgb()[:3]
        return bool((np.abs(near - wanted).max(axis=2) < 40).any())
