"""Slow jobs, such as files and typesetting, done in order away from the GUI thread."""

import itertools
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from threading import Event
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Signal

from playground.models.runtime import Cancelled, watched

T = TypeVar("T")


class JobQueue(QObject):
    _ended = Signal(int, object, object)

    def __init__(self, name: str, report: Callable[[str], None], parent: QObject) -> None:
        super().__init__(parent)
        self._report = report
        self._executor = ThreadPoolExecutor(1, name)
        self._tickets = itertools.count()
        # Callbacks hold widgets, and so must never be dropped on the other thread.
        self._waiting: dict[int, tuple[Callable[[Any], object], Callable[[str], None]]] = {}
        self._unwanted: dict[int, Event] = {}
        self._first_wanted = 0
        self._closing = False
        self._ended.connect(self._finish)

    @property
    def is_idle(self) -> bool:
        return not self._waiting

    def run(
        self,
        work: Callable[[], T],
        then: Callable[[T], object] = lambda result: None,
        otherwise: Callable[[str], None] | None = None,
        unwanted: Event | None = None,
    ) -> None:
        """Do `work`; back on the GUI thread pass on its result, or its error's text.

        Setting `unwanted` cancels this job alone.
        """
        if not self._closing:
            ticket = next(self._tickets)
            self._waiting[ticket] = then, otherwise or self._report
            if unwanted:
                self._unwanted[ticket] = unwanted
            self._executor.submit(self._attempt, ticket, work)

    def cancel(self) -> None:
        """Stop what has been asked for so far at its next checkpoint, and drop its result."""
        self._first_wanted = next(self._tickets)

    def _is_cancelled(self, ticket: int) -> bool:
        is_unwanted = ticket in self._unwanted and self._unwanted[ticket].is_set()
        return self._closing or ticket < self._first_wanted or is_unwanted

    def _checkpoint(self, ticket: int) -> None:
        if self._is_cancelled(ticket):
            raise Cancelled

    def _attempt(self, ticket: int, work: Callable[[], object]) -> None:
        try:
            with watched(partial(self._checkpoint, ticket)):
                self._ended.emit(ticket, work(), None)
        except Exception as error:
            self._ended.emit(ticket, None, str(error) or type(error).__name__)

    def _finish(self, ticket: int, result: object, error: str | None) -> None:
        then, otherwise = self._waiting.pop(ticket)
        is_cancelled = self._is_cancelled(ticket)
        self._unwanted.pop(ticket, None)
        if is_cancelled:
            return
        if error is None:
            then(result)
        else:
            otherwise(error)

    def close(self) -> None:
        """Reading stops at its next checkpoint; writing has none, and so is finished."""
        self._closing = True
        self._executor.shutdown()
