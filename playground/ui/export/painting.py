"""Painting in short steps on the GUI thread, with the slow parts done on another."""

import time
from collections.abc import Callable, Generator, Iterable
from functools import partial
from threading import Event
from typing import Any, TypeVar
from weakref import WeakSet

from PySide6.QtCore import QObject

from playground.ui.background.job_queue import JobQueue

T = TypeVar("T")
# It yields None where the window may go on, or work for another thread, whose result it is sent.
Painting = Generator[Callable[[], Any] | None, Any, T]
_PAINTING_SECONDS = 0.008


def elsewhere(work: Callable[[], T]) -> Painting[T]:
    result: T = yield work
    return result


def at_once(painting: Painting[T]) -> T:
    """All on this thread, for when there is no window to keep alive."""
    result = None
    while True:
        try:
            work = painting.send(result)
        except StopIteration as end:
            value: T = end.value
            return value
        result = work() if work else None


def _abandon(paintings: Iterable[Painting[object]], *_: object) -> None:
    for painting in paintings:
        painting.close()


class Easel(QObject):
    """Runs paintings. As jobs in its queue they can be cancelled, and count as unfinished work."""

    def __init__(self, queue: JobQueue, parent: QObject) -> None:
        super().__init__(parent)
        self._queue = queue
        # A half-done painting holds a view, which must not outlive the window.
        self._paintings: WeakSet[Painting[object]] = WeakSet()
        self.destroyed.connect(partial(_abandon, self._paintings))

    def paint(
        self,
        painting: Painting[T],
        then: Callable[[T], object],
        otherwise: Callable[[str], None],
        unwanted: Event | None = None,
        result: object = None,
    ) -> None:
        """`result` is that of the work which the painting last asked for."""
        pause = time.monotonic() + _PAINTING_SECONDS
        try:
            work = painting.send(result)
            while work is None and time.monotonic() < pause:
                work = next(painting)
        except StopIteration as end:
            then(end.value)
        except Exception as error:
            otherwise(str(error) or type(error).__name__)
        else:
            self._paintings.add(painting)
            go_on = partial(self.paint, painting, then, otherwise, unwanted)
            self._queue.run(work or (lambda: None), go_on, otherwise, unwanted)
