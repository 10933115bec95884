"""What is kept from one frame to the next: cached results, and slow studies in progress."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

import numpy as np

from playground.models.runtime import Cancelled

T = TypeVar("T")


def same(a: Any, b: Any) -> bool:
    """Equality that also looks into arrays and tuples."""
    if a is b:
        return True
    if isinstance(a, np.ndarray) or isinstance(b, np.ndarray):
        return type(a) is type(b) and np.array_equal(a, b)
    if isinstance(a, tuple) and isinstance(b, tuple):
        return len(a) == len(b) and all(map(same, a, b))
    return bool(a == b)


class Cache:
    """The last result under each name."""

    def __init__(self) -> None:
        self._last: dict[object, tuple[tuple[Any, ...], Any]] = {}

    def get(self, name: object, function: Callable[..., T], *args: Any, warm: bool = False) -> T:
        """`function(*args)`, unless the arguments are as before; `warm` adds `start=` the last."""
        result: T
        last_args, result = self._last.get(name, (None, None))  # type: ignore[assignment]
        if not same(args, last_args):
            result = function(*args, start=result) if warm else function(*args)
            self._last[name] = args, result
        return result


@dataclass(frozen=True)
class Progress(Generic[T]):
    """How far a study has come. Until it is `finished`, either value may be of earlier points."""

    # What it yielded last; None before the first yield.
    latest: T | None = None
    # The last yield of the last run that reached its end.
    complete: T | None = None
    finished: bool = False


@dataclass(frozen=True, eq=False)
class Job:
    """A generator to run beside the frames; each yield is a better result."""

    function: Callable[..., Iterator[Any]]
    args: tuple[Any, ...]
    study: "Study"

    def steps(self) -> Iterator[None]:
        """Run it, pausing after each result that it publishes."""
        study = self.study
        if same(self.args, study.state[0]):
            return
        value = None
        try:
            for value in self.function(*self.args):
                study.state = (None, Progress(value, study.state[1].complete), None)
                yield
        except Cancelled:
            raise
        except Exception as error:
            study.state = (self.args, Progress(), error)
        else:
            study.state = (self.args, Progress(value, value, finished=True), None)


class Study:
    def __init__(self) -> None:
        # (arguments of the run that ended, progress, its error): one value, as threads share it.
        self.state: tuple[tuple[Any, ...] | None, Progress[Any], Exception | None]
        self.state = None, Progress(), None
        self.last_run = 0.0

    def progress(self, args: tuple[Any, ...]) -> Progress[Any]:
        ended_with, progress, error = self.state
        if not same(args, ended_with):
            return Progress(progress.latest, progress.complete)
        if error:
            raise error
        return progress


class PanelMemory:
    """Belongs to the open panel, and is dropped with it."""

    def __init__(self) -> None:
        self.cache = Cache()
        self.studies: dict[object, Study] = {}
        self.held: dict[str, Any] = {}
