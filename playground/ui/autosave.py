"""Work is written as it changes, to a slot that only this window holds, and restored from it."""

import itertools
import time
from functools import partial
from pathlib import Path

from PySide6.QtCore import QLockFile, QObject, QTimer

from playground.files import documents
from playground.files.errors import FileError
from playground.files.reading import read_bytes
from playground.files.saving import write_atomically
from playground.scene.edits import first_scene
from playground.scene.history import History
from playground.scene.lesson import Lesson
from playground.scene.samples import OWN
from playground.scene.scene import Scene
from playground.text import counted, tr
from playground.ui.chores import Chores
from playground.ui.classroom.course import Course
from playground.ui.store import Store

_DELAY_MILLISECONDS = 700
_MOST_EARLIER = 20


def _age_order(paths: list[Path]) -> list[tuple[float, Path]]:
    """(time, path), newest first. Another window may remove a file at any moment."""
    dated = []
    for path in paths:
        try:
            dated.append((path.stat().st_mtime, path))
        except OSError:
            continue
    return sorted(dated, reverse=True)


def _write(path: Path, document: Scene | Lesson) -> None:
    write_atomically(path, documents.encode(document))


def _set_aside(folder: Path, document: Scene | Lesson) -> None:
    kind, size = (
        (document.task, len(document.workspace.points))
        if isinstance(document, Scene)
        else ("lesson", len(document.steps))
    )
    _write(folder / f"earlier-{time.time_ns()}-{kind}-{size}.json", document)
    for _, path in _age_order([*folder.glob("earlier-*.json")])[_MOST_EARLIER:]:
        path.unlink(missing_ok=True)


def describe(path: Path) -> str:
    """What one of `Autosave.earlier` holds, from its name alone."""
    *_, kind, size = path.stem.split("-")
    if kind == "window" or not size.isdecimal():
        return tr("Another window's lesson") if path.suffix == ".lesson" else tr("Another window")
    if kind == "lesson":
        return counted("Lesson of {n} step", "Lesson of {n} steps", int(size))
    task = tr("SVM") if kind == "svm" else tr("Regression")
    return f"{task}, {counted('{n} point', '{n} points', int(size))}"


def _read(path: Path) -> Scene | Lesson | None:
    if not path.exists():
        return None
    try:
        return documents.decode(read_bytes(path))
    except FileError as error:
        # It may be from a newer version, so it must not be written over.
        kept = path.rename(path.with_name(f"unreadable-{time.time_ns()}.json"))
        raise FileError(
            tr("The autosaved work is kept as “{path}”. {cause}", path=kept, cause=error)
        ) from None


class Autosave(QObject):
    def __init__(
        self, home: Path | None, store: Store, course: Course, chores: Chores, parent: QObject
    ) -> None:
        super().__init__(parent)
        self._store, self._course, self._chores = store, course, chores
        self._folder = home and home / "autosave"
        self._slot: Path | None = None
        self._lock: QLockFile | None = None
        # What each of the slot's files holds. A file is absent from this until it has been read.
        self._written: dict[str, Scene | Lesson | None] = {}
        self._seen, self._epoch = store.scene, store.epoch
        self._timer = QTimer(self, singleShot=True, interval=_DELAY_MILLISECONDS)
        self._timer.timeout.connect(self.save)
        store.changed.connect(self._schedule)
        store.changed.connect(self._keep_own_points)
        course.drafted.connect(self._schedule)
        course.discarded.connect(self.set_aside)

    @property
    def is_idle(self) -> bool:
        return not self._timer.isActive()

    def restore(self) -> None:
        """Take the newest slot that no other window holds, or else a new one."""
        if self._folder is None:
            return
        try:
            self._folder.mkdir(parents=True, exist_ok=True, mode=0o700)
        except OSError as error:
            self._store.refuse(tr("Work cannot be autosaved: {cause}.", cause=error.strerror))
            return
        used = [path for _, path in _age_order([*self._folder.glob("window-*.scene")])]
        fresh = (self._folder / f"window-{n}.scene" for n in range(1, 200))
        for slot in itertools.chain(used, fresh):
            lock = QLockFile(str(slot.with_suffix(".lock")))
            lock.setStaleLockTime(0)
            if lock.tryLock(0):
                self._slot, self._lock = slot, lock
                break
        else:
            self._store.refuse(tr("Work cannot be autosaved: its folder cannot be written to."))
            return
        for suffix, untouched in ((".scene", self._store.scene), (".lesson", Lesson())):
            self._chores.run(
                partial(_read, slot.with_suffix(suffix)),
                partial(self._restored, suffix, untouched),
                partial(self._unreadable, suffix, untouched),
            )

    def _restored(
        self, suffix: str, untouched: Scene | Lesson, document: Scene | Lesson | None
    ) -> None:
        self._written[suffix] = document or untouched
        if isinstance(document, Lesson):
            self._course.set_draft(document)
        elif document and self._course.lesson is None and not self._store.history.can_undo:
            self._store.history = History(document)
            self._store.begin_epoch()
        elif document:
            self.set_aside(document)

    def _unreadable(self, suffix: str, untouched: Scene | Lesson, message: str) -> None:
        self._written[suffix] = untouched
        self._store.refuse(message)

    def _schedule(self) -> None:
        if self._slot and not self._timer.isActive():
            self._timer.start()

    def save(self) -> None:
        self._timer.stop()
        if self._store.gesture is not None and len(self._store.workspace.points) > 2000:
            # Writing so many points would cost the drag its frames.
            self._schedule()
            return
        current: dict[str, Scene | Lesson] = {
            ".scene": self._course.own_scene,
            ".lesson": self._course.draft,
        }
        for suffix, written in list(self._written.items()):
            if self._slot and current[suffix] != written:
                self._written[suffix] = current[suffix]
                write = partial(_write, self._slot.with_suffix(suffix), current[suffix])
                self._chores.run(write, otherwise=partial(self._unwritten, suffix))

    def _unwritten(self, suffix: str, message: str) -> None:
        # The next change, or closing, tries again.
        self._written[suffix] = None
        self._store.refuse(message)

    def _keep_own_points(self) -> None:
        """One key in the list of samples replaces the user's points, and undo ends with the run."""
        before, self._seen = self._seen, self._course.own_scene
        old, new = before.of(self._seen.task), self._seen.workspace
        is_edit = self._epoch == self._store.epoch
        self._epoch = self._store.epoch
        if is_edit and len(old.points) and old.sample.shape == OWN != new.sample.shape:
            self.set_aside(before)

    def set_aside(self, document: Scene | Lesson) -> None:
        """Keep work that is about to be replaced."""
        if self._folder and self._slot and document not in (first_scene(), Lesson()):
            self._chores.run(partial(_set_aside, self._folder, document))

    def earlier(self) -> list[tuple[float, Path]]:
        """Replaced work, and other windows' work, with the time of each."""
        if self._folder is None:
            return []
        patterns = ("earlier-*.json", "window-*.scene", "window-*.lesson")
        paths = [path for pattern in patterns for path in self._folder.glob(pattern)]
        return _age_order([p for p in paths if not self._slot or p.stem != self._slot.stem])

    def release(self) -> None:
        self._timer.stop()
        self._slot = None
        if self._lock:
            self._lock.unlock()
