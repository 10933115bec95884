"""Opening, pasting and saving. The files themselves are read and written by the chores thread."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QMimeData, QObject
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from playground.files import documents
from playground.files.saving import write_atomically
from playground.methods import Task
from playground.scene.edits import first_scene
from playground.scene.lesson import Lesson
from playground.scene.scene import Scene
from playground.text import tr
from playground.ui.autosave import Autosave
from playground.ui.chores import Chores
from playground.ui.classroom.course import Course
from playground.ui.dialogs.choosers import choose_file
from playground.ui.preferences import Preferences
from playground.ui.store import Store
from playground.ui.theme import Theme

if TYPE_CHECKING:
    from playground.files.opening import Content
    from playground.files.tables import Dataset, Table


def _read(source: Path | str, task: Task) -> "tuple[Content, Dataset | None]":
    # The readers are imported here, on the chores thread, and not at start-up.
    from playground.files import opening

    content = opening.read_file(source) if isinstance(source, Path) else opening.read_text(source)
    return opening.with_evident_dataset(content, task)


def _bundled_lesson(name: str) -> Lesson:
    from playground.files.opening import bundled_lesson

    return bundled_lesson(name)


class Filing(QObject):
    def __init__(
        self,
        store: Store,
        course: Course,
        chores: Chores,
        preferences: Preferences,
        window: QWidget,
    ) -> None:
        super().__init__(window)
        self._store, self._course, self._window = store, course, window
        self._chores, self._preferences = chores, preferences
        self.autosave = Autosave(preferences.home, store, course, chores, self)
        self.theme = Theme()
        # The scene file that Save writes to.
        self._path: Path | None = None
        self._on_disk: Scene | None = None
        # The undo step that opened that file, if one did.
        self._opened: object = None
        store.changed.connect(self._show_title)

    @property
    def folder(self) -> Path:
        folders = (path.parent for path in self._preferences.recent)
        return next((folder for folder in folders if folder.is_dir()), Path.cwd())

    def choose_and_open(self) -> None:
        kinds = (
            tr("Tables, scenes and lessons") + " (*.csv *.tsv *.txt *.dat *.xlsx *.libsvm *.json)"
        )
        filters = f"{kinds};;{tr('All files')} (*)"
        choose_file(self._window, tr("Open"), filters, self.folder, self.open)

    def open(self, path: Path) -> None:
        self._open(path, path)

    def recover(self, path: Path) -> None:
        self._open(path, None)

    def paste(self) -> None:
        self.receive(QGuiApplication.clipboard().mimeData())

    def receive(self, data: QMimeData | None) -> None:
        """Something pasted or dropped: a file, or text."""
        files = [url.toLocalFile() for url in data.urls() if url.isLocalFile()] if data else []
        if files:
            self.open(Path(files[0]))
        elif data and data.text().strip():
            self._open(data.text(), None)
        else:
            self._store.refuse(tr("There is no table or scene to paste."))

    def _open(self, source: Path | str, path: Path | None) -> None:
        self._chores.run(
            partial(_read, source, self._store.scene.task), partial(self._arrive, path)
        )

    def _arrive(self, path: Path | None, found: "tuple[Content, Dataset | None]") -> None:
        content, dataset = found
        if path:
            self._preferences.remember(path)
        if isinstance(content, Lesson):
            self._course.begin(content)
        elif isinstance(content, Scene):
            self._replace_work(lambda scene: content)
            self._opened = self._store.history.last_step
            self._belong_to(path, content)
        elif dataset:
            self._load(content, dataset)
        else:
            from playground.ui.dialogs.preview import TablePreview

            task = self._store.scene.task
            TablePreview(content, task, self._chores, self.theme, self._load, self._window).open()

    def _replace_work(self, change: Callable[[Scene], Scene]) -> None:
        self._course.leave()
        before = self._store.scene
        after = change(before)
        if before not in (self._on_disk, after):
            self.autosave.set_aside(before)
        self._belong_to(None, None)
        self._store.announced.emit(None)
        self._store.open(after)

    def _belong_to(self, path: Path | None, scene: Scene | None) -> None:
        self._path, self._on_disk = path, scene if path else None
        self._show_title()

    @property
    def _own_file(self) -> Path | None:
        """Neither a lesson's step, nor the work from before a file was opened, belongs in it."""
        is_its_work = self._course.lesson is None and self._store.history.follows(self._opened)
        return self._path if is_its_work else None

    def _show_title(self) -> None:
        if self._store.gesture is None:
            path = self._own_file
            self._window.setWindowTitle(
                f"{path.name} – PRML Playground" if path else "PRML Playground"
            )

    def _load(self, table: "Table", dataset: "Dataset") -> None:
        from playground.files import opening

        try:
            self._replace_work(lambda scene: opening.with_dataset(scene, dataset))
        except ValueError as error:
            self._store.refuse(str(error))
            return
        remarks = opening.remarks(table, dataset)
        if self._store.workspace.scaling:
            remarks.append(tr("The inputs are standardised for the fit; the axes keep your units."))
        if remarks:
            self._store.inform(" ".join(remarks))

    def new(self) -> None:
        self._replace_work(lambda scene: first_scene())

    def give(self, name: str) -> None:
        begin = partial(self._course.begin, is_bundled=True)
        self._chores.run(partial(_bundled_lesson, name), begin)

    def save(self) -> None:
        if path := self._own_file:
            self._save_scene(path)
        else:
            self.save_as()

    def save_as(self) -> None:
        start = self._own_file or self.folder / "scene.json"
        choose_file(self._window, tr("Save the scene"), "JSON (*.json)", start, self._save_scene)

    def _save_scene(self, path: Path) -> None:
        scene, is_own = self._store.scene, self._course.lesson is None

        def saved() -> None:
            self._preferences.remember(path)
            if is_own and path != self._own_file:
                self._opened = None
            if is_own:
                self._belong_to(path, scene)

        self.write(path, partial(documents.encode, scene), saved)

    def save_lesson(self) -> None:
        def save(path: Path) -> None:
            encode = partial(documents.encode, self._course.draft)
            self.write(path, encode, partial(self._preferences.remember, path))

        start = self.folder / "lesson.json"
        choose_file(self._window, tr("Save the lesson"), "JSON (*.json)", start, save)

    def write(
        self, path: Path, content: Callable[[], bytes], then: Callable[[], None] = lambda: None
    ) -> None:
        def written(_: None) -> None:
            then()
            self._store.inform(tr("Saved “{name}”.", name=path.name))

        self._chores.run(lambda: write_atomically(path, content()), written)
