"""The scene and the lesson draft are written as they change, to a slot that only this window holds.

With the keeper, whatever a person made can be brought back after a restart, or is in `unsaved`.
"""

import itertools
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QLockFile, QObject, QTimer, Signal

from playground.files import documents, earlier
from playground.files.errors import FileError
from playground.files.saving import write_atomically
from playground.scene.history import History
from playground.scene.lesson import Document, Lesson
from playground.scene.losses import Loss, changed_tasks
from playground.scene.scene import Scene
from playground.text import tr
from playground.ui.background.job_queue import JobQueue
from playground.ui.classroom.course import Course
from playground.ui.documents.earlier_work import Keeper, Unsaved
from playground.ui.documents.kept_progress import KeptProgress
from playground.ui.state.store import Store

_DELAY_MILLISECONDS, _RETRY_MILLISECONDS = 700, 30_000
# Writing more points than this would cost a drag its frames.
_MOST_POINTS_IN_A_DRAG = 2000


class Entry(NamedTuple):
    """A line of File ▸ Earlier work."""

    time: float
    label: str
    # The document itself, if it could not be written.
    source: Path | Document


class _SlotFile:
    def __init__(self, current: Callable[[], Document]) -> None:
        self.current = current
        # What a start without the file gives, what a restart would, and what was last sent.
        self.untouched = self.written = self.sent = current()
        self.is_being_read = False
        # Why `sent` was not written.
        self.cause = ""

    @property
    def is_behind(self) -> bool:
        current, written = self.current(), self.written
        if isinstance(current, Scene) and isinstance(written, Scene):
            return bool(changed_tasks(current, written))
        return current not in (written, Lesson())


def _write(path: Path, document: Document) -> None:
    earlier.make_folder(path.parent)
    write_atomically(path, documents.encode(document))


class Autosave(QObject):
    """Without a `home` the window is a throwaway one, and nothing is kept."""

    # Something could not be written, for this reason.
    failed = Signal(str)

    def __init__(self, home: Path | None, store: Store, course: Course, parent: QObject) -> None:
        super().__init__(parent)
        self._store, self._course = store, course
        # A thread of its own, so that no long reading holds it up.
        self.queue = JobQueue("autosave", self.failed.emit, self)
        self._folder = home and home / "autosave"
        self._slot: Path | None = None
        self._why_no_slot = ""
        self._lock: QLockFile | None = None
        self._files = {
            ".scene": _SlotFile(lambda: course.own_scene),
            ".lesson": _SlotFile(lambda: course.draft),
        }
        self.keeper = Keeper(self._folder, store, course, self.queue)
        self.answers = KeptProgress(self._folder, course.progress, self.queue)
        self.keeper.failing.connect(self._fail)
        self.answers.failing.connect(self._fail)
        self._timer = QTimer(self, singleShot=True, interval=_DELAY_MILLISECONDS)
        self._retry = QTimer(self, singleShot=True, interval=_RETRY_MILLISECONDS)
        self._timer.timeout.connect(self._save_between_drags)
        self._retry.timeout.connect(self.flush)
        if self._folder:
            store.changed.connect(self._schedule)
            course.drafted.connect(self._schedule)
            course.progress.changed.connect(self._schedule)

    @property
    def is_writing(self) -> bool:
        return not self.queue.is_idle or any(file.is_being_read for file in self._files.values())

    @property
    def is_idle(self) -> bool:
        return not (self._timer.isActive() or self.is_writing)

    def unsaved(self) -> list[Unsaved]:
        """What quitting would lose, once `flush` has finished."""
        files = (file for file in self._files.values() if file.cause and file.is_behind)
        found = [Unsaved(Loss(file.current()), file.cause) for file in files] + self.keeper.unkept
        found += self.answers.unsaved()
        at_risk = (one for one in found if not one.loss.is_minor)
        return [one for one in at_risk if not self.keeper.is_in_a_file(one.loss.document)]

    def earlier(self) -> list[Entry]:
        """Replaced work, and other windows' work, newest first."""
        if self._folder is None:
            return []
        slots = (path for suffix in self._files for path in self._folder.glob(f"window-*{suffix}"))
        others = (path for path in slots if not self._slot or path.stem != self._slot.stem)
        dated = earlier.newest_first([*earlier.kept_in(self._folder), *others])
        entries = [Entry(seconds, earlier.describe(path.name), path) for seconds, path in dated]
        entries += [Entry(one.time, one.label, one.loss.document) for one in self.keeper.unkept]
        return sorted(entries, key=lambda entry: -entry.time)

    def restore(self, reader: JobQueue) -> None:
        """Take the newest slot that no other window holds, or else a new one.

        `reader` also opens files, so a file that is named at the start comes after this.
        """
        if self._folder is None:
            return
        try:
            slot = self._slot = self._claim(self._folder)
        except FileError as error:
            self._why_no_slot = str(error)
            self.failed.emit(str(error))
            return
        for suffix, file in self._files.items():
            file.is_being_read = True
            read = partial(earlier.read_autosaved, slot.with_suffix(suffix))
            reader.run(read, partial(self._restored, file), partial(self._unreadable, file))

    def _claim(self, folder: Path) -> Path:
        earlier.make_folder(folder)
        used = [path for _, path in earlier.newest_first(folder.glob("window-*.scene"))]
        fresh = (folder / f"window-{n}.scene" for n in range(1, 200))
        for slot in itertools.chain(used, fresh):
            self._lock = QLockFile(str(slot.with_suffix(".lock")))
            self._lock.setStaleLockTime(0)
            if self._lock.tryLock(0):
                return slot
        raise FileError(tr("The folder “{path}” cannot be written to.", path=folder))

    def _restored(self, file: _SlotFile, document: Document | None) -> None:
        file.is_being_read = False
        file.written = file.sent = document or file.written
        is_untouched = self._course.lesson is None and not self._store.history.can_undo
        if isinstance(document, Lesson):
            self._course.set_outline(document)
        elif isinstance(document, Scene) and is_untouched:
            self._store.history = History(document)
            self._store.begin_epoch()
        elif document:
            self.keeper.keep(document)
        self._save()

    def _unreadable(self, file: _SlotFile, message: str) -> None:
        self._restored(file, None)
        self._store.refuse(message)

    def _schedule(self) -> None:
        if not self._timer.isActive():
            self._timer.start()

    def _save_between_drags(self) -> None:
        store, workspace = self._store, self._store.workspace
        rows = max([len(workspace.points), *map(len, workspace.stored_columns)])
        if store.gesture is not None and rows > _MOST_POINTS_IN_A_DRAG:
            self._schedule()
        else:
            self._save()

    def _save(self) -> None:
        self._timer.stop()
        # What the slot is about to lose is written first, in case of a kill between the two.
        self.keeper.catch_up()
        self.answers.save()
        for suffix, file in self._files.items():
            if self._why_no_slot and file.is_behind:
                self._fail(self._why_no_slot)
                file.cause = self._why_no_slot
            elif self._slot and not file.is_being_read and file.current() != file.sent:
                self._send(file, self._slot.with_suffix(suffix))

    def _send(self, file: _SlotFile, path: Path) -> None:
        document = file.sent = file.current()

        def written(_: None) -> None:
            file.written, file.cause = document, ""

        def unwritten(cause: str) -> None:
            self._fail(cause)
            file.cause = cause

        self.queue.run(partial(_write, path, document), written, unwritten)

    def _fail(self, cause: str) -> None:
        """One banner for a spell of failures, and not one for each edit."""
        if not self._retry.isActive():
            self._retry.start()
        causes = (file.cause for file in self._files.values())
        if not (self.keeper.unkept or self.answers.causes or any(causes)):
            self.failed.emit(cause)

    def flush(self) -> None:
        """Write everything now, including what failed before or has been deleted since."""
        self.keeper.retry()
        self._save()
        self.answers.save(retrying=True)
        for suffix, file in self._files.items():
            if self._slot and not file.is_being_read:
                path = self._slot.with_suffix(suffix)
                is_deleted = file.written != file.untouched and not path.exists()
                if is_deleted:
                    file.written = file.untouched
                if file.cause or is_deleted:
                    self._send(file, path)

    def close(self) -> None:
        self._timer.stop()
        self._retry.stop()
        self.queue.close()
        self._slot = None
        if self._lock:
            self._lock.unlock()
