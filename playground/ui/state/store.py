"""The one place that holds the scene. Views read it, edit it and listen to it, never each other."""

from collections.abc import Callable
from typing import Literal

import numpy as np
from PySide6.QtCore import QObject, QTimer, Signal

from playground.graphics.figures import Pointer
from playground.methods import Task
from playground.models.arrays import Indices
from playground.panels import check_panels
from playground.scene.edits import Edit
from playground.scene.history import History
from playground.scene.notices import Action, Notice
from playground.scene.scene import Scene, Workspace

Tool = Literal["add", "brush", "erase", "select", "pan"]
NO_ROWS: Indices = np.empty(0, np.intp)


class Store(QObject):
    # The scene changed, or a drag ended.
    changed = Signal()
    # The pointer, the selection or the tool changed.
    attended = Signal()
    # A Notice for the banner, or None to clear it.
    announced = Signal(object)

    def __init__(self, scene: Scene, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.history = History(scene)
        self.epoch = 0
        # How often the whole scene has been replaced.
        self.openings = 0
        self.gesture: object = None
        self.tool: Tool = "add"
        self.pointer = Pointer()
        self.selection = NO_ROWS

    @property
    def scene(self) -> Scene:
        return self.history.scene

    @property
    def workspace(self) -> Workspace:
        return self.scene.workspace

    def begin_gesture(self) -> object:
        """A token for the edits of one drag. Any other edit, or an undo, ends the drag."""
        self.gesture = object()
        return self.gesture

    def end_gesture(self) -> None:
        if self.gesture is not None:
            self.gesture = None
            self.changed.emit()

    def edit(self, edit: Edit, gesture: object = None) -> None:
        """Make an undoable edit, or say why it is refused."""
        if gesture is not None and gesture is not self.gesture:
            return
        before, self.gesture = self.workspace, gesture
        try:
            after = edit(before)
            if after.options is not before.options:
                check_panels(after)
            self.history.record(self.scene.showing(after), gesture)
        except ValueError as error:
            self.refuse(str(error))
        self._moved_on(before)

    def navigate(self, edit: Edit) -> None:
        """Change where the user is looking, which undo passes over."""
        before = self.workspace
        self.history.scene = self.scene.showing(edit(before))
        self._moved_on(before)

    def switch_to(self, task: Task) -> None:
        if task != self.scene.task:
            self.navigate(lambda _: self.scene.of(task))

    def open(self, scene: Scene) -> None:
        """Replace the whole scene, undoably."""
        self.history.record(scene)
        self.openings += 1
        self.begin_epoch()

    def undo(self) -> None:
        before, self.gesture = self.workspace, None
        self.history.undo()
        self._moved_on(before)

    def redo(self) -> None:
        before, self.gesture = self.workspace, None
        self.history.redo()
        self._moved_on(before)

    def begin_epoch(self) -> None:
        """Forget everything that was computed or picked for the scene before this one."""
        self.epoch += 1
        self.gesture, self.pointer, self.selection = None, Pointer(), NO_ROWS
        self.changed.emit()
        self.attended.emit()

    def _moved_on(self, before: Workspace) -> None:
        if before.task != self.scene.task:
            self.begin_epoch()
            return
        old, new = before.points, self.workspace.points
        # Another choice of classes may bring as many other rows.
        is_chosen_again = before.table is not self.workspace.table
        renumbered = len(old) != len(new) or (
            is_chosen_again and not np.array_equal(old.origins, new.origins)
        )
        if renumbered:
            self.pointer, self.selection = Pointer(self.pointer.cursor), NO_ROWS
        self.changed.emit()
        if renumbered:
            self.attended.emit()

    def point_at(self, pointer: Pointer) -> None:
        if pointer.row is not None and pointer.row >= len(self.workspace.points):
            pointer = Pointer()
        if pointer != self.pointer:
            self.pointer = pointer
            self.attended.emit()

    def select(self, rows: Indices) -> None:
        rows = np.unique(rows[rows < len(self.workspace.points)])
        if not np.array_equal(rows, self.selection):
            self.selection = rows
            self.attended.emit()

    def choose_tool(self, tool: Tool) -> None:
        self.tool = tool
        self.attended.emit()

    def refuse(self, text: str) -> None:
        self.announced.emit(Notice("refused", text))

    def offer(self, name: str, text: str, label: str, remedy: Callable[[], object]) -> None:
        """Announce a problem whose remedy is a command, and not an edit."""

        def start(workspace: Workspace) -> Workspace:
            self.announced.emit(None)
            QTimer.singleShot(0, self, remedy)
            return workspace

        self.announced.emit(Notice(name, text, [Action(name, label, start)]))

    def inform(self, text: str) -> None:
        self.announced.emit(Notice("information", text, is_problem=False))
