"""Pictures, tables and scripts, to files or to the clipboard."""

import time
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import TypeVar
from weakref import WeakSet

from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import QGuiApplication, QImage
from PySide6.QtWidgets import QWidget

from playground.files import documents
from playground.frames.frame import Frame
from playground.scene.notices import Action, Notice
from playground.scene.scene import Workspace
from playground.solutions import Solution, solve
from playground.text import tr
from playground.ui.background.job_queue import JobQueue
from playground.ui.background.pipeline import Pipeline
from playground.ui.dialogs.choosers import choose_file
from playground.ui.documents.open_save import OpenSave
from playground.ui.export.picture_dialog import FIRST_SIZES, PictureDialog
from playground.ui.export.pictures import Painting, Part, Picture, file_content
from playground.ui.look.theme import Theme
from playground.ui.panels.figure import SpaceView
from playground.ui.state.store import Store

T = TypeVar("T")
_SLOW_MILLISECONDS = 400
_PAINTING_SECONDS = 0.008


def _abandon(paintings: Iterable[Painting[object]], *_: object) -> None:
    for painting in paintings:
        painting.close()


class Exporting(QObject):
    """An export may refit the scene, so it has its own thread and never holds up a save."""

    def __init__(
        self, store: Store, pipeline: Pipeline, open_save: OpenSave, window: QWidget
    ) -> None:
        super().__init__(window)
        self._store, self._pipeline, self._window = store, pipeline, window
        self._open_save = open_save
        self.queue = JobQueue("exports", store.refuse, self)
        self._slow = QTimer(self, singleShot=True, interval=_SLOW_MILLISECONDS)
        self._slow.timeout.connect(self._say_slow)
        # A half-done painting holds a view, which must not outlive the window.
        self._paintings: WeakSet[Painting[object]] = WeakSet()
        self.destroyed.connect(partial(_abandon, self._paintings))

    def _run(self, work: Callable[[], T], then: Callable[[T], None]) -> None:
        self.queue.run(work, then)
        self._slow.start()

    def _paint(self, painting: Painting[T], then: Callable[[T], None]) -> None:
        """Items belong to this thread, so it paints, for a moment at a time."""
        pause = time.monotonic() + _PAINTING_SECONDS
        try:
            while time.monotonic() < pause:
                next(painting)
        except StopIteration as end:
            then(end.value)
        except Exception as error:
            self._store.refuse(str(error) or type(error).__name__)
        else:
            self._paintings.add(painting)
            # As a job in the queue, the rest can be cancelled and counts as unfinished work.
            self.queue.run(lambda: None, lambda _: self._paint(painting, then))

    def _say_slow(self) -> None:
        def stop(workspace: Workspace) -> Workspace:
            self.cancel()
            return workspace

        if not self.queue.is_idle:
            remedy = Action("cancel_export", tr("Cancel"), stop)
            self._store.announced.emit(Notice("exporting", tr("Exporting…"), [remedy], False))

    def cancel(self) -> None:
        self.queue.cancel()
        self._slow.stop()
        self._store.announced.emit(None)

    def _solver(self) -> Callable[[], Solution]:
        """Solves the scene as it is now, however far the frame on the screen lags."""
        frame = self._pipeline.frame
        return partial(solve, self._store.workspace.problem, frame.solution if frame else None)

    def _ask(self, name: str, export: Callable[[Path], None]) -> None:
        suffix = Path(name).suffix
        kind = f"{suffix[1:].upper()} (*{suffix})"
        choose_file(self._window, tr("Export"), kind, self._open_save.folder / name, export)

    def _write(self, path: Path, data: bytes) -> None:
        self._open_save.write(path, lambda: data)

    def table(self, name: str) -> None:
        from playground.files import exports

        workspace, solver = self._store.workspace, self._solver()
        contents: dict[str, Callable[[], bytes]] = {
            "points.csv": lambda: exports.points_csv(workspace),
            "points.libsvm": lambda: exports.points_libsvm(workspace),
            "predictions.csv": lambda: exports.predictions_csv(workspace, solver()),
            "weights.csv": lambda: exports.weights_csv(workspace, solver()),
            "multipliers.csv": lambda: exports.multipliers_csv(workspace, solver()),
        }
        self._ask(name, lambda path: self._run(contents[name], partial(self._write, path)))

    def _picture(self, part: Part, size: tuple[int, int]) -> Picture:
        turns = (view.turn for view in self._window.findChildren(SpaceView) if view.isVisible())
        theme, store = Theme(self._open_save.theme.dark), self._store
        return Picture(store.workspace, part, size, theme, next(turns, (0, 0)), store.pointer)

    def _save_picture(self, picture: Picture, path: Path) -> None:
        def paint(frame: Frame) -> None:
            self._paint(picture.paint_file(frame, path.suffix), encode)

        def encode(painted: QImage | bytes) -> None:
            self.queue.run(partial(file_content, painted), partial(self._write, path))

        self._run(picture.frame, paint)

    def picture(self) -> None:
        def ask(part: Part, size: tuple[int, int], suffix: str) -> None:
            self._ask(part + suffix, partial(self._save_picture, self._picture(part, size)))

        PictureDialog(bool(self._store.workspace.panel), ask, self._window).open()

    def copy_picture(self, part: Part) -> None:
        picture = self._picture(part, FIRST_SIZES[part])
        self._run(
            picture.frame, lambda frame: self._paint(picture.paint_image(frame), self._copied)
        )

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
