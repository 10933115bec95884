"""Scenes, lessons and hand-ins as JSON. docs/file-formats.md describes the format."""

import json
import math
import operator
from collections.abc import Callable, Iterator, Mapping
from functools import reduce
from typing import Any

import msgspec
import numpy as np

from playground.files import reading, stored
from playground.files.errors import FileError
from playground.files.migrations import VERSION, migrate
from playground.limits import MAX_POINTS
from playground.methods import METHODS, TASKS
from playground.models.runtime import checkpoint
from playground.panels import check_panels
from playground.scene.exercise import Goal
from playground.scene.hand_in import Answer, HandIn
from playground.scene.lesson import Document, Lesson, Step
from playground.scene.points import Points
from playground.scene.scene import Registered, Scene, Workspace
from playground.scene.split import Split
from playground.scene.table import Column, KeptTable
from playground.solutions.goals import check_goal
from playground.text import shortened, tr

_FORMAT = "prml-playground"
# For what may be stored once and used by its number: the list's name, and its entries' reader.
_SHARED: dict[type, tuple[str, Callable[[Any], Points | Column]]] = {
    Points: ("shared_points", stored.to_points),
    Column: ("shared_columns", stored.to_column),
}
# The fields of a workspace, a step or an answer that are left out while they have these values.
_OPTIONAL: dict[str, object] = {"table": None, "dates": (), "split": Split(), "places": ()}
_OPTIONAL |= {"labels": (), "lead": "", "numbers": None, "markup": False, "exercise": None}
_OPTIONAL |= {"guess": None, "revealed": False, "scene": None}
_KINDS = {Scene: "scene", Lesson: "lesson", HandIn: "hand_in"}
# The largest scene, with a table, a pin and places in both workspaces, stays within these.
MAX_BYTES = 250 * reading.MEGABYTE
_MOST_NUMBERS = 10_000_000
# In a whole file. Points that several steps or pins share count once.
_MOST_POINTS = 5 * MAX_POINTS
_ROWS_AT_ONCE = 2000


class _Header(msgspec.Struct):
    format: str = ""
    version: int = 0


class _File(_Header, forbid_unknown_fields=True):
    scene: Scene | None = None
    lesson: Lesson | None = None
    hand_in: HandIn | None = None


def _to_document(saved: dict[str, Any]) -> _File:
    shared = {
        kind: [*map(read, msgspec.convert(saved.pop(name, []), list[Any]))]
        for kind, (name, read) in _SHARED.items()
    }
    any_method = reduce(operator.or_, METHODS)

    def build(kind: type, value: Any) -> Any:
        checkpoint()
        try:
            if kind is Registered:
                return msgspec.convert(value, any_method, strict=False)
            if kind is KeptTable:
                return stored.to_table(msgspec.convert(value, stored.SavedTable, dec_hook=build))
        except msgspec.ValidationError as error:
            # A plain ValueError gets its place in the file added to it.
            raise ValueError(str(error)) from None
        if type(value) is not int:
            return _SHARED[kind][1](value)
        if not 0 <= value < len(shared[kind]):
            raise ValueError(tr("There are no shared points of number {n}.", n=value))
        return shared[kind][value]

    # Not strict, so that "inf" is a number.
    return msgspec.convert(saved, _File, strict=False, dec_hook=build)


def _scenes(document: Document) -> list[Scene]:
    if isinstance(document, HandIn):
        return [answer.scene for answer in document.answers if answer.scene]
    return [step.scene for step in document.steps] if isinstance(document, Lesson) else [document]


def _shared(document: Document) -> tuple[dict[str, Any], dict[int, int]]:
    """The points and columns that occur more than once, and each use's number by its identity."""
    spaces = [scene.of(task) for scene in _scenes(document) for task in TASKS]
    uses: dict[type, list[Points | Column]] = {
        Points: [holder.points for space in spaces for holder in (space, *space.pins)],
        Column: [column for space in spaces for column in space.stored_columns],
    }
    lists: dict[str, Any] = {}
    numbers: dict[int, int] = {}
    for kind, values in uses.items():
        groups: list[list[Points | Column]] = []
        for value in values:
            if group := next((group for group in groups if _identical(group[0], value)), None):
                group.append(value)
            else:
                groups.append([value])
        if groups := [group for group in groups if len(group) > 1 and len(group[0])]:
            lists[_SHARED[kind][0]] = tuple(stored.plain(group[0]) for group in groups)
            numbers |= {id(value): n for n, group in enumerate(groups) for value in group}
    return lists, numbers


def _identical(a: Points | Column, b: Points | Column) -> bool:
    """Equal down to the sign of a zero, and from the same rows."""
    if isinstance(a, Points) and isinstance(b, Points) and not np.array_equal(a.origins, b.origins):
        return False
    return a is b or (a == b and np.array_equal(np.signbit(a.values), np.signbit(b.values)))


def _fields(value: Any, numbers: Mapping[int, int]) -> Any:
    if isinstance(value, Points | Column | KeptTable):
        return numbers[id(value)] if id(value) in numbers else stored.plain(value)
    if isinstance(value, msgspec.Struct):
        tag = value.__struct_config__.tag
        fields = zip(value.__struct_encode_fields__, msgspec.structs.astuple(value), strict=True)
        unused = _OPTIONAL if isinstance(value, Workspace | Step | Answer) else {}
        plain = {name: item for name, item in fields if name not in unused or item != unused[name]}
        return ({"kind": tag} if tag else {}) | plain
    return value


def _is_nested(value: Any) -> bool:
    first = value[0] if isinstance(value, tuple) and value else value
    return isinstance(first, msgspec.Struct | Points | Column | KeptTable | dict | np.ndarray)


def _listed(values: np.ndarray) -> Iterator[str]:
    """On one line, with null for a gap and whole numbers written as such."""
    yield "["
    for first in range(0, len(values), _ROWS_AT_ONCE):
        numbers = msgspec.json.encode(values[first : first + _ROWS_AT_ONCE].tolist()).decode()
        # "-0" would be read back as 0.
        short = f"{numbers[1:-1]},".replace(".0,", ",").replace("-0,", "-0.0,")
        yield f"{',' if first else ''}{short[:-1]}"
    yield "]"


def _pretty(value: Any, numbers: Mapping[int, int], indent: str = "") -> Iterator[str]:
    """JSON with a point to a line, and "inf" for the hard margin's C.

    It comes in small pieces, so that the window gets the interpreter back in between.
    """
    value, inner = _fields(value, numbers), indent + " "
    if isinstance(value, np.ndarray) and value.ndim == 1:
        yield from _listed(value)
    elif isinstance(value, np.ndarray):
        yield "["
        for first in range(0, len(value), _ROWS_AT_ONCE):
            rows = msgspec.json.encode(value[first : first + _ROWS_AT_ONCE].tolist()).decode()
            lines = rows[1:-1].replace(",", ", ").replace("], [", f"],\n{inner}[")
            yield f"{',' if first else ''}\n{inner}{lines}"
        yield f"\n{indent}]"
    elif _is_nested(value):
        is_object = isinstance(value, dict)
        items = list(value.items() if is_object else enumerate(value))
        is_tall = any(_is_nested(item) for _, item in items)
        yield "{" if is_object else "["
        for n, (key, item) in enumerate(items):
            yield ("," if n else "") + (f"\n{inner}" if is_tall else " " if n else "")
            yield f"{json.dumps(key)}: " if is_object else ""
            yield from _pretty(item, numbers, inner)
        yield (f"\n{indent}" if is_tall else "") + ("}" if is_object else "]")
    else:
        yield '"inf"' if value == math.inf else json.dumps(value, ensure_ascii=False)


def _count(data: bytes, mark: bytes) -> int:
    step = reading.MEGABYTE
    return sum(data.count(mark, first, first + step) for first in range(0, len(data), step))


def _check_size(data: bytes) -> None:
    """Before parsing, as each list and number costs far more in memory than in the file."""
    reading.check_bytes(len(data), MAX_BYTES)
    if _count(data, b"[") + _count(data, b"{") > 1.1 * _MOST_POINTS:
        raise FileError(tr("A file holds at most {limit} points.", limit=f"{_MOST_POINTS:,}"))
    if _count(data, b",") > _MOST_NUMBERS:
        raise FileError(tr("A file holds at most {limit} numbers.", limit=f"{_MOST_NUMBERS:,}"))


def encode(document: Document) -> bytes:
    shared, numbers = _shared(document)
    file = {"format": _FORMAT, "version": VERSION, _KINDS[type(document)]: document}
    pieces = _pretty(file | shared, numbers)
    data = b"".join([*map(str.encode, pieces), b"\n"])
    # Never write what could not be read back.
    _check_size(data)
    return data


def is_document(data: bytes) -> bool:
    head = data[:512].decode(json.detect_encoding(data), "ignore")
    return head.lstrip().startswith("{") or f'"{_FORMAT}"' in head


def size_limit(head: bytes) -> int:
    """A scene keeps its tables, and so may be larger than any one of them."""
    return MAX_BYTES if is_document(head) else reading.MAX_BYTES


def decode(data: bytes) -> Document:
    _check_size(data)
    try:
        text = data.decode(json.detect_encoding(data))
        # A scene pasted from a message may come with a code fence or a line of greeting.
        text = text[max(text.find("{"), 0) : text.rfind("}") + 1 or None]
        header = msgspec.json.decode(text, type=_Header)
        if header.format != _FORMAT or header.version < 1:
            raise FileError(tr("This JSON file is not a PRML Playground scene or lesson."))
        if header.version > VERSION:
            raise FileError(
                tr(
                    "This file is from a newer PRML Playground (format {version}). "
                    "Update to open it.",
                    version=header.version,
                )
            )
        saved = msgspec.json.decode(text)
        migrate(saved, header.version)
        file = _to_document(saved)
        held = [each for each in (file.scene, file.lesson, file.hand_in) if each]
        if len(held) != 1:
            raise ValueError(tr("It must hold one scene, one lesson or one hand-in."))
        document = held[0]
        for scene in _scenes(document):
            check_panels(scene.regression)
            check_panels(scene.svm)
        for step in document.steps if isinstance(document, Lesson) else ():
            if isinstance(step.exercise, Goal):
                check_goal(step.exercise)
    except FileError:
        raise
    except RecursionError:
        raise FileError(tr("The file is damaged: it is nested too deeply.")) from None
    except (ValueError, OverflowError) as error:
        cause = shortened(str(error), 300)
        raise FileError(tr("The file is damaged: {cause}", cause=cause)) from None
    return document
