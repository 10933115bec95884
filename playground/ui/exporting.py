"""Pictures, tables and scripts, to files or to the clipboard."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import QGuiApplication, QImage
from PySide6.QtWidgets import QWidget

from playground.files import documents
from playground.scene.notices import Action, Notice
from playground.scene.scene import Workspace
from playground.solutions import Solution, solve
from playground.text import tr
from playground.ui.chores import Chores
from playground.ui.dialogs.choosers import choose_file
from playground.ui.dialogs.picture import FIRST_SIZES, PictureDialog
from playground.ui.filing import Filing
from playground.ui.panels.figure import SpaceView
from playground.ui.pictures import Part, Picture
from playground.ui.pipeline import Pipeline
from playground.ui.store import Store
from playground.ui.theme import Theme

T = TypeVar("T")
_SLOW_MILLISECONDS = 400


class Exporting(QObject):
    """An export may refit the scene, so it has its own thread and never holds up a save."""

    def __init__(self, store: Store, pipeline: Pipeline, filing: Filing, window: QWidget) -> None:
        super().__init__(window)
        self._store, self._pipeline, self._window = store, pipeline, window
        self._filing = filing
        self.chores = Chores("exports", store.refuse, self)
        self._slow = QTimer(self, singleShot=True, interval=_SLOW_MILLISECONDS)
        self._slow.timeout.connect(self._say_slow)

    def _run(self, work: Callable[[], T], then: Callable[[T], None]) -> None:
        self.chores.run(work, then)
        self._slow.start()

    def _say_slow(self) -> None:
        def stop(workspace: Workspace) -> Workspace:
            self.cancel()
            return workspace

        if not self.chores.is_idle:
            remedy = Action("cancel_export", tr("Cancel"), stop)
            self._store.announced.emit(Notice("exporting", tr("Exporting…"), [remedy], False))

    def cancel(self) -> None:
        self.chores.cancel()
        self._slow.stop()
        self._store.announced.emit(None)

    def _solver(self) -> Callable[[], Solution]:
        """Solves the scene as it is now, however far the frame on the screen lags."""
        frame = self._pipeline.frame
        return partial(solve, self._store.workspace.problem, frame.solution if frame else None)

    def _ask(self, name: str, content: Callable[[str], bytes]) -> None:
        suffix = Path(name).suffix

        def write(path: Path) -> None:
            self._run(
                partial(content, path.suffix), lambda data: self._filing.write(path, lambda: data)
            )

        kind = f"{suffix[1:].upper()} (*{suffix})"
        choose_file(self._window, tr("Export"), kind, self._filing.folder / name, write)

    def table(self, name: str) -> None:
        from playground.files import exports

        workspace, solver = self._store.workspace, self._solver()
        contents: dict[str, Callable[[], bytes]] = {
            "points.csv": lambda: exports.points_csv(workspace),
            "points.libsvm": lambda: exports.points_libsvm(workspace),
            "weights.csv": lambda: exports.weights_csv(workspace, solver()),
            "multipliers.csv": lambda: exports.multipliers_csv(workspace, solver()),
        }
        self._ask(name, lambda suffix: contents[name]())

    def _picture(self, part: Part, size: tuple[int, int]) -> Picture:
        turns = (view.turn for view in self._window.findChildren(SpaceView) if view.isVisible())
        theme, store = Theme(self._filing.theme.dark), self._store
        return Picture(store.workspace, part, size, theme, next(turns, (0, 0)), store.pointer)

    def picture(self) -> None:
        def ask(part: Part, size: tuple[int, int], suffix: str) -> None:
            picture = self._picture(part, size)
            self._ask(part + suffix, lambda typed: picture.encoded(picture.frame(), typed))

        PictureDialog(bool(self._store.workspace.panel), ask, self._window).open()

    def copy_picture(self, part: Part) -> None:
        picture = self._picture(part, FIRST_SIZES[part])
        self._run(lambda: picture.image(picture.frame()), self._copied)

    def copy_scene(self) -> None:
        scene = self._store.scene
        self._run(lambda: documents.encode(scene).decode(), self._copied)

    def copy_script(self) -> None:
        from playground.files.script import python_script

        solver = self._solver()
        self._run(lambda: python_script(solver()), self._copied)

    def _copied(self, content: str | QImage) -> None:
        clipboard = QGuiApplication.clipboard()
        if isinstance(content, str):
            clipboard.setText(content)
        else:
            clipboard.setImage(content)
        self._store.inform(tr("Copied to the clipboard."))
