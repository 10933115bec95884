"""A student's answers are written as they change, to one file for each lesson."""

import hashlib
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from playground.files import documents, earlier
from playground.files.saving import KnownFiles, stamp_of
from playground.scene.hand_in import HandIn
from playground.scene.losses import Loss
from playground.ui.background.job_queue import JobQueue
from playground.ui.classroom.progress import Progress
from playground.ui.documents.earlier_work import Unsaved


def _path(folder: Path, title: str) -> Path:
    return folder / f"answers-{hashlib.sha256(title.encode()).hexdigest()[:16]}.json"


def _read(path: Path, known: KnownFiles) -> HandIn | None:
    stamp, found = stamp_of(path), earlier.read_autosaved(path)
    known.note(path, stamp)
    return found if isinstance(found, HandIn) else None


def _write(path: Path, hand_in: HandIn, known: KnownFiles) -> None:
    earlier.make_folder(path.parent)
    data = documents.encode(hand_in)
    if not known.write(path, data, regardless=False):
        # Another window has answered the same lesson.
        if theirs := earlier.read_autosaved(path):
            earlier.keep(path.parent, Loss(theirs))
        known.write(path, data, regardless=True)


class KeptProgress(QObject):
    # Something is about to count as unsaved, for this reason.
    failing = Signal(str)

    def __init__(self, folder: Path | None, progress: Progress, queue: JobQueue) -> None:
        super().__init__(queue)
        self._folder, self._progress, self._queue = folder, progress, queue
        # Only the queue's thread uses it.
        self._known = KnownFiles()
        # Both by the lesson's title.
        self._sent: dict[str, HandIn] = {}
        self.causes: dict[str, str] = {}

    def fetch(self, title: str, then: Callable[[], None], report: Callable[[str], None]) -> None:
        """Bring in the lesson's answers from before this window, unless that has been done."""

        def arrive(found: HandIn | None) -> None:
            if title not in self._progress.lessons:
                self._sent[title] = self._progress.lessons[title] = found or HandIn(title)
            then()

        def unreadable(cause: str) -> None:
            arrive(None)
            report(cause)

        if self._folder and title not in self._progress.lessons:
            read = partial(_read, _path(self._folder, title), self._known)
            self._queue.run(read, arrive, unreadable)
        else:
            then()

    def unsaved(self) -> list[Unsaved]:
        lessons = self._progress.lessons
        return [Unsaved(Loss(lessons[title]), cause) for title, cause in self.causes.items()]

    def save(self, retrying: bool = False) -> None:
        """A retry also writes what failed before, or has been deleted since."""
        if self._folder is None:
            return
        for title, hand_in in self._progress.lessons.items():
            path = _path(self._folder, title)
            is_missing = (
                retrying and hand_in.answers and (title in self.causes or not path.exists())
            )
            if is_missing or hand_in is not self._sent.get(title):
                self._sent[title] = hand_in
                write = partial(_write, path, hand_in, self._known)
                self._queue.run(write, partial(self._ended, title), partial(self._ended, title))

    def _ended(self, title: str, cause: str | None) -> None:
        if cause is None:
            self.causes.pop(title, None)
        else:
            self.failing.emit(cause)
            self.causes[title] = cause
