"""Watches what leaves the user's reach, by whatever command, and keeps it as earlier work."""

import itertools
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple
from weakref import WeakKeyDictionary

from PySide6.QtCore import QObject, Signal

from playground.files import earlier
from playground.methods import TASKS
from playground.scene.edits import first_scene
from playground.scene.history import History
from playground.scene.lesson import Document, Lesson
from playground.scene.losses import Loss, LossWatch, has_made_points, has_other_data
from playground.scene.scene import Scene
from playground.ui.background.job_queue import JobQueue
from playground.ui.classroom.course import Course
from playground.ui.state.store import Store

_MOST_FILES_REMEMBERED = 4


class Unsaved(NamedTuple):
    loss: Loss
    cause: str
    time: float = 0
    visit: str = ""

    @property
    def label(self) -> str:
        loss = self.loss
        if isinstance(scene := loss.document, Scene):
            # It goes by the points that were made, which may be the hidden workspace's.
            spaces = (scene.workspace, *map(scene.of, TASKS))
            made = next((one for one in spaces if has_made_points(one, first_scene())), None)
            loss = Loss(scene.showing(made or scene.workspace), is_minor=made is None)
        return earlier.describe(earlier.name_for(loss, "0", bool(self.visit)))


class _Sight(NamedTuple):
    """The store at one moment."""

    history: History
    scene: Scene
    gesture: object
    openings: int


def _keep(
    folder: Path, find: Callable[[], list[Loss]], saved: list[Document], visit: str
) -> list[Unsaved]:
    unsaved = []
    for found in find():
        loss = Loss(found.document, found.is_minor or found.document in saved)
        try:
            earlier.keep(folder, loss, visit)
        except (ValueError, OSError) as error:
            unsaved.append(Unsaved(loss, str(error), time.time(), visit))
    return unsaved


def _lost_edits(edits: Lesson, given: list[Scene]) -> list[Loss]:
    pairs = itertools.product(zip(edits.steps, given, strict=True), TASKS)
    is_made = any(has_made_points(step.scene.of(task), scene) for (step, scene), task in pairs)
    return [Loss(edits, is_minor=not is_made)]


class Keeper(QObject):
    # Something is about to join `unkept`, for this reason.
    failing = Signal(str)

    def __init__(self, folder: Path | None, store: Store, course: Course, queue: JobQueue) -> None:
        super().__init__(queue)
        self._folder, self._store, self._course, self._queue = folder, store, course, queue
        # What could not be written, and so is only in memory.
        self.unkept: list[Unsaved] = []
        self._saved: dict[Path, Document] = {}
        self._first = first_scene()
        self._watches = WeakKeyDictionary({store.history: LossWatch(self._first)})
        self._seen = self._watched = self._sight()
        self._edits = self._discarded = Lesson()
        store.changed.connect(self._notice_change)
        course.discarded.connect(self._keep_draft)
        course.progress.discarded.connect(self.keep)
        course.ending.connect(self._keep_last_edits)

    def note_file(self, path: Path, document: Document) -> None:
        """The user has this in a file of their own."""
        self._saved.pop(path, None)
        self._saved = dict([*self._saved.items(), (path, document)][-_MOST_FILES_REMEMBERED:])
        self.unkept = [one for one in self.unkept if one.loss.document != document]

    def is_in_a_file(self, document: Document) -> bool:
        return document in self._saved.values()

    def keep(self, document: Document) -> None:
        self._set_aside(lambda: [Loss(document)])

    def catch_up(self) -> None:
        """Judge a drag that is still going on, and keep the edits to the lesson being given."""
        self._watch(self._seen)
        self._keep_edits()

    def retry(self) -> None:
        for one in self.unkept:
            self._set_aside(partial(list, [one.loss]), one.visit, retried=one.loss)

    def _sight(self) -> _Sight:
        store = self._store
        return _Sight(store.history, store.scene, store.gesture, store.openings)

    def _notice_change(self) -> None:
        """A drag is judged as a whole, when it ends; and the judging is the other thread's."""
        last, now = self._seen, self._sight()
        self._seen = now
        if now.history not in self._watches:
            self._watches[now.history] = LossWatch(self._course.given or self._first)
        if last.gesture is not now.gesture:
            self._watch(last)
        if now.gesture is None:
            self._watch(now)

    def _watch(self, sight: _Sight) -> None:
        last, self._watched = self._watched, sight
        watch, scene = self._watches[sight.history], sight.scene
        if sight.history is not last.history or scene is last.scene:
            return
        if sight.openings != last.openings:
            self._set_aside(partial(watch.replace, last.scene, scene))
        elif any(has_other_data(last.scene.of(task), scene.of(task)) for task in TASKS):
            self._set_aside(partial(watch.edit, last.scene, scene, sight.gesture is not None))

    def _keep_draft(self, draft: Lesson) -> None:
        """Removing one step after another needs only the first, fullest draft."""
        kept = self._discarded
        if draft.title not in ("", kept.title) or any(one not in kept.steps for one in draft.steps):
            self._discarded = draft
            self.keep(draft)

    def _keep_edits(self) -> None:
        edits, given = self._course.edits()
        if edits != self._edits:
            self._edits = edits
            self._set_aside(partial(_lost_edits, edits, given), self._course.visit)

    def _keep_last_edits(self) -> None:
        self._keep_edits()
        self._edits = Lesson()

    def _set_aside(
        self, find: Callable[[], list[Loss]], visit: str = "", retried: Loss | None = None
    ) -> None:
        def done(unsaved: list[Unsaved]) -> None:
            for one in unsaved:
                self.failing.emit(one.cause)
            settled = [retried, *(one.loss for one in unsaved)]
            others = (one for one in self.unkept if not (visit and one.visit == visit))
            self.unkept = [one for one in others if one.loss not in settled] + unsaved

        if self._folder:
            self._queue.run(
                partial(_keep, self._folder, find, [*self._saved.values()], visit), done
            )
