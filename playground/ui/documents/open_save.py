"""Opening, pasting and saving. The files themselves are read and written by the files thread."""

import re
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from PySide6.QtCore import QMimeData, QObject
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from playground.files import documents
from playground.files.bundled import BUNDLED_LESSONS
from playground.files.saving import KnownFiles, stamp_of, write_atomically
from playground.methods import Task
from playground.scene.edits import first_scene
from playground.scene.hand_in import HandIn
from playground.scene.lesson import Document, Lesson
from playground.scene.scene import Scene
from playground.text import shortened, tr
from playground.ui.background.job_queue import JobQueue
from playground.ui.classroom.course import Course
from playground.ui.dialogs.choosers import choose_file
from playground.ui.dialogs.question import ask
from playground.ui.documents.autosave import Autosave
from playground.ui.look.theme import Theme
from playground.ui.state.preferences import Preferences
from playground.ui.state.store import Store

if TYPE_CHECKING:
    from playground.files.opening import Content
    from playground.files.tables import Dataset, Table

T = TypeVar("T")
TABLE_PATTERNS = "*.csv *.tsv *.txt *.dat *.xlsx *.libsvm *.arff *.tab"


def _read(source: Path | str, task: Task, known: KnownFiles) -> "tuple[Content, Dataset | None]":
    # The readers are imported here, on the files thread, and not at start-up.
    from playground.files import opening

    if isinstance(source, Path):
        stamp, content = stamp_of(source), opening.read_file(source)
        known.note(source, stamp)
    else:
        content = opening.read_text(source)
    return opening.with_evident_dataset(content, task)


def source_in(data: QMimeData | None) -> Path | str | None:
    """The file, or else the text, that was pasted or dropped."""
    files = [url.toLocalFile() for url in data.urls() if url.isLocalFile()] if data else []
    return Path(files[0]) if files else data.text() if data and data.text().strip() else None


def read_bundled_lesson(name: str) -> Lesson:
    from playground.files.opening import bundled_lesson

    return bundled_lesson(name)


class OpenSave(QObject):
    def __init__(
        self,
        store: Store,
        course: Course,
        queue: JobQueue,
        preferences: Preferences,
        window: QWidget,
    ) -> None:
        super().__init__(window)
        self._store, self._course, self._window = store, course, window
        self._queue, self._preferences = queue, preferences
        self.autosave = Autosave(preferences.home, store, course, self)
        self.autosave.failed.connect(self._offer_to_save)
        # Only the files thread uses it, so it is always as the last reading or writing left it.
        self._known = KnownFiles()
        self._writes = 0
        self.theme = Theme()
        # The scene file that Save writes to.
        self._path: Path | None = None
        # The undo step that opened that file, if one did.
        self._opened: object = None
        store.changed.connect(self._show_title)
        course.hand_in_wanted.connect(self.hand_in)

    @property
    def is_writing(self) -> bool:
        return self._writes > 0

    @property
    def recent(self) -> list[Path]:
        return self._preferences.recent

    @property
    def folder(self) -> Path:
        folders = (path.parent for path in self.recent)
        return next((folder for folder in folders if folder.is_dir()), Path.cwd())

    def choose_and_open(self) -> None:
        kinds = tr("Tables, scenes and lessons") + f" ({TABLE_PATTERNS} *.json)"
        filters = f"{kinds};;{tr('All files')} (*)"
        choose_file(self._window, tr("Open"), filters, self.folder, self.open)

    def open(self, path: Path) -> None:
        self._open(path, path)

    def recover(self, source: Path | Document) -> None:
        if isinstance(source, Path):
            self._open(source, None)
        else:
            self._arrive(None, (source, None))

    def paste(self) -> None:
        self.receive(QGuiApplication.clipboard().mimeData())

    def receive(self, data: QMimeData | None) -> None:
        """Something pasted or dropped: a file, or text."""
        if source := source_in(data):
            self._open(source, source if isinstance(source, Path) else None)
        else:
            self._store.refuse(tr("There is no table or scene to paste."))

    def _open(self, source: Path | str, path: Path | None) -> None:
        self._queue.run(
            partial(_read, source, self._store.scene.task, self._known), partial(self._arrive, path)
        )

    def _arrive(self, path: Path | None, found: "tuple[Content, Dataset | None]") -> None:
        content, dataset = found
        if path:
            self._preferences.remember(path)
            self._give_up(path)
        if isinstance(content, Lesson):
            self._begin(content)
        elif isinstance(content, HandIn):
            self._take_up(content)
        elif isinstance(content, Scene):
            self._replace_work(lambda scene: content)
            self._opened = self._store.history.last_step
            self._belong_to(path)
        elif dataset:
            self._load(content, dataset)
        else:
            from playground.ui.dialogs.preview import TablePreview

            task = self._store.scene.task
            TablePreview(content, task, self._queue, self.theme, self._load, self._window).open()
        if path and isinstance(content, Document):
            self.autosave.keeper.note_file(path, content)

    def _replace_work(self, change: Callable[[Scene], Scene]) -> None:
        self._course.leave()
        after = change(self._store.scene)
        self._belong_to(None)
        self._store.announced.emit(None)
        self._store.open(after)

    def _belong_to(self, path: Path | None) -> None:
        self._path = path
        self._show_title()

    def _give_up(self, path: Path) -> None:
        """The file now holds something else, which Save must not write over."""
        if path == self._path:
            self._belong_to(None)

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
        if dataset.unkept:
            remarks.append(
                tr(
                    "Columns of free text or faulty numbers are not kept: {names}.",
                    names=shortened(", ".join(dataset.unkept), 80),
                )
            )
        if self._store.workspace.scaling:
            remarks.append(tr("The inputs are standardised for the fit; the axes keep your units."))
        if remarks:
            self._store.inform(" ".join(remarks))

    def new(self) -> None:
        self._replace_work(lambda scene: first_scene())

    def give(self, name: str) -> None:
        self._queue.run(partial(read_bundled_lesson, name), partial(self._begin, is_bundled=True))

    def _begin(self, lesson: Lesson, is_bundled: bool = False) -> None:
        begin = partial(self._course.begin, lesson, is_bundled)
        if lesson.exercises:
            self.autosave.answers.fetch(lesson.title, begin, self._store.refuse)
        else:
            begin()

    def _take_up(self, hand_in: HandIn) -> None:
        """Its answers replace those here, which become earlier work."""
        course, title = self._course, hand_in.lesson

        def replace() -> None:
            course.replace_answers(hand_in)
            if course.is_answering(title):
                self._store.inform(tr("The lesson now shows the answers in this file."))
            elif names := [name for name, known in BUNDLED_LESSONS.items() if known == title]:
                self.give(names[0])
            else:
                text = tr(
                    "These are answers. Open the lesson “{title}” to see them.",
                    title=shortened(title, 60),
                )
                self._store.inform(text)

        self.autosave.answers.fetch(title, replace, self._store.refuse)

    def save(self) -> None:
        if path := self._own_file:
            self._save_scene(path)
        else:
            self.save_as()

    def save_as(self) -> None:
        self._choose(self._store.scene, self._save_scene, self._own_file)

    def _offer_to_save(self, cause: str) -> None:
        text = tr("Your work cannot be autosaved. {cause}", cause=cause)
        is_draft = self._course.is_giving_draft
        self._store.offer(
            "unsaved", text, tr("Save as…"), self.save_lesson if is_draft else self.save_as
        )

    def _choose(
        self, document: Document, then: Callable[[Path], None], start: Path | None = None
    ) -> None:
        if isinstance(document, HandIn):
            words = re.findall(r"\w+", f"{document.name[:40]} hand-in")
            title, name = tr("Save the hand-in"), f"{'-'.join(words)}.json"
        elif isinstance(document, Lesson):
            title, name = tr("Save the lesson"), "lesson.json"
        else:
            title, name = tr("Save the scene"), "scene.json"
        choose_file(self._window, title, "JSON (*.json)", start or self.folder / name, then)

    def _save_scene(self, path: Path) -> None:
        is_own, openings = self._course.lesson is None, self._store.openings
        own_file = self._own_file

        def saved(path: Path) -> None:
            # What was opened during a slow save does not belong in that file.
            if is_own and openings == self._store.openings:
                if path != own_file:
                    self._opened = None
                self._belong_to(path)

        self._save(self._store.scene, saved, path)

    def save_lesson(self) -> None:
        self.save_copy(self._course.draft, self._course.settle_draft)

    def hand_in(self) -> None:
        from playground.ui.classroom.handing_in import HandInDialog

        HandInDialog(self._course, self.save_copy, self._window).open()

    def save_copy(self, document: Document, then: Callable[[], object] = lambda: None) -> None:
        self._choose(document, partial(self._save, document, lambda path: then()))

    def _save(
        self,
        document: Document,
        then: Callable[[Path], object],
        path: Path,
        regardless: bool = False,
    ) -> None:
        save = partial(self._save, document, then)

        def ended(is_written: bool) -> None:
            if is_written:
                self._preferences.remember(path)
                self.autosave.keeper.note_file(path, document)
                self._say_saved(path)
                self._give_up(path)
                then(path)
                return
            self._store.refuse(tr("“{name}” was not saved.", name=path.name))
            ask(
                self._window,
                tr(
                    "“{name}” has been changed by another window or program since it was "
                    "opened or saved here. Replacing it loses those changes.",
                    name=path.name,
                ),
                (tr("Replace it"), partial(save, path, regardless=True)),
                (tr("Save as…"), partial(self._choose, document, save)),
            )

        self._run_write(
            lambda: self._known.write(path, documents.encode(document), regardless), ended
        )

    def write(self, path: Path, content: Callable[[], bytes]) -> None:
        self._run_write(lambda: write_atomically(path, content()), lambda _: self._say_saved(path))

    def _say_saved(self, path: Path) -> None:
        self._store.inform(tr("Saved “{name}”.", name=path.name))

    def _run_write(self, work: Callable[[], T], then: Callable[[T], None]) -> None:
        def end(report: Callable[[Any], None], outcome: object) -> None:
            self._writes -= 1
            report(outcome)

        self._writes += 1
        self._queue.run(work, partial(end, then), partial(end, self._store.refuse))
