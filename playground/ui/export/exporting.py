"""Pictures, tables and scripts, to files or to the clipboard."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QObject
from PySide6.QtGui import QGuiApplication, QImage
from PySide6.QtWidgets import QWidget

from playground.files import documents
from playground.scene.lesson import Lesson
from playground.solutions import Solution, solve
from playground.text import tr
from playground.ui.background.busy_notice import BusyNotice
from playground.ui.background.job_queue import JobQueue
from playground.ui.background.pipeline import Pipeline
from playground.ui.dialogs.choosers import choose_file
from playground.ui.documents.open_save import OpenSave, read_bundled_lesson
from playground.ui.export.painting import Easel, Painting
from playground.ui.export.picture_dialog import FIRST_SIZES, PictureDialog
from playground.ui.export.pictures import SUFFIXES, Lettering, Part, Picture
from playground.ui.look.theme import Theme
from playground.ui.panels.figure import SpaceView
from playground.ui.state.store import Store

T = TypeVar("T")


class Exporting(QObject):
    """An export may refit the scene, so it has its own thread and never holds up a save."""

    def __init__(
        self, store: Store, pipeline: Pipeline, open_save: OpenSave, window: QWidget
    ) -> None:
        super().__init__(window)
        self._store, self._pipeline, self._window = store, pipeline, window
        self._open_save = open_save
        self.queue = JobQueue("exports", store.refuse, self)
        self._busy = BusyNotice("exporting", store, self.cancel, self)
        self._easel = Easel(self.queue, self)
        # The dialog opens as it was last left.
        self._chosen: tuple[Part, tuple[int, int], Lettering, str] | None = None

    def _run(self, work: Callable[[], T], then: Callable[[T], None]) -> None:
        self._busy.expect(tr("Exporting…"))
        self.queue.run(work, partial(self._finish, then))

    def _paint(self, painting: Painting[T], then: Callable[[T], None]) -> None:
        self._busy.expect(tr("Exporting…"))
        self._easel.paint(painting, partial(self._finish, then), self._store.refuse)

    def _finish(self, then: Callable[[T], None], result: T) -> None:
        self._busy.end()
        then(result)

    def cancel(self) -> None:
        self.queue.cancel()
        self._busy.withdraw()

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

    def _picture(self, part: Part) -> Picture:
        turns = (view.turn for view in self._window.findChildren(SpaceView) if view.isVisible())
        theme = Theme(self._open_save.theme.dark)
        return Picture(self._store.workspace, part, FIRST_SIZES[part], theme, next(turns, (0, 0)))

    def picture(self) -> None:
        def ask(picture: Picture, suffix: str) -> None:
            def save(path: Path) -> None:
                self._paint(picture.paint_file(path.suffix), partial(self._write, path))

            self._chosen = picture.part, picture.size, picture.lettering, suffix
            self._ask(("figure" if picture.part == "both" else picture.part) + suffix, save)

        first, suffix = self._picture("canvas"), SUFFIXES[0]
        if self._chosen:
            part, size, lettering, suffix = self._chosen
            first = replace(first, lettering=lettering)
            if part == "canvas" or first.workspace.panel:
                first = replace(first, part=part, size=size)
        PictureDialog(first, suffix, self._easel, ask, self._window).open()

    def handout(self, lesson: Lesson, name: str = "handout") -> None:
        """The file is written only when all of it has been painted."""
        from playground.ui.export.handout.writer import paint_handout

        def progress(share: float) -> None:
            self._busy.say(tr("Writing the handout: {percent}%", percent=int(100 * share)))

        def save(path: Path) -> None:
            if path.suffix.lower() != ".pdf":
                self._store.refuse(tr("A handout's name must end in .pdf."))
                return
            self._paint(paint_handout(lesson, progress), partial(self._write, path))

        self._ask(f"{name}.pdf", save)

    def bundled_handout(self, name: str) -> None:
        read = partial(read_bundled_lesson, name)
        self.queue.run(read, lambda lesson: self.handout(lesson.worded(tr), name))

    def copy_picture(self, part: Part) -> None:
        self._paint(self._picture(part).paint_image(), self._copied)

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
