"""How solvers share the machine: they can be interrupted, and they keep BLAS to one thread."""

import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import ContextDecorator, contextmanager
from contextvars import ContextVar
from functools import cache, wraps
from typing import Any, ParamSpec, TypeVar

import numpy as np
from threadpoolctl import OpenBLASController, ThreadpoolController

_Arguments = ParamSpec("_Arguments")
_Result = TypeVar("_Result")

_watcher: ContextVar[Callable[[], None] | None] = ContextVar("watcher", default=None)


class Cancelled(Exception):
    """Raised from a checkpoint when nobody wants the result any more."""


def checkpoint() -> None:
    """Long loops call this every few milliseconds. It may pause, or raise `Cancelled`."""
    if watcher := _watcher.get():
        watcher()


@contextmanager
def watched(watcher: Callable[[], None]) -> Iterator[None]:
    """Call `watcher` at every checkpoint that this thread passes."""
    token = _watcher.set(watcher)
    try:
        yield
    finally:
        _watcher.reset(token)


@cache
def _blas_libraries(scipy_is_loaded: bool) -> list[Any]:
    # The search takes milliseconds. It is repeated once, when scipy has brought its own BLAS.
    return list(ThreadpoolController().select(user_api="blas").lib_controllers)


def _set_threads(library: Any, threads: int) -> None:
    # threadpoolctl obeys only the thread that spoke first, but any of ours may be first or last.
    OpenBLASController.clear_controlling_thread(force=True)
    library.set_num_threads(threads)
    OpenBLASController.clear_controlling_thread()


class _OneBlasThread(ContextDecorator):
    """Threads slow problems this small. The limit is process-wide, so its users are counted."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._users = 0
        self._before: dict[str, tuple[Any, int]] = {}

    def __enter__(self) -> None:
        with self._lock:
            self._users += 1
            for library in _blas_libraries("scipy.linalg._flapack" in sys.modules):
                if library.filepath not in self._before:
                    self._before[library.filepath] = library, library.get_num_threads()
                    _set_threads(library, 1)

    def __exit__(self, *exception: object) -> None:
        with self._lock:
            self._users -= 1
            while self._before and not self._users:
                _set_threads(*self._before.popitem()[1])


one_blas_thread = _OneBlasThread()


def numerical(function: Callable[_Arguments, _Result]) -> Callable[_Arguments, _Result]:
    """Run on one BLAS thread, leaving overflow to be found in the result and told as a status."""

    @wraps(function)
    def quietly(*args: _Arguments.args, **kwargs: _Arguments.kwargs) -> _Result:
        with one_blas_thread, np.errstate(all="ignore"):
            return function(*args, **kwargs)

    return quietly
