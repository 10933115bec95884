"""Scenes and lessons as JSON. docs/file-formats.md describes the format."""

import json
import math
import operator
from collections.abc import Iterator, Mapping
from functools import reduce
from typing import Any

import msgspec
import numpy as np

from playground.files.errors import FileError
from playground.files.migrations import VERSION, migrate
from playground.files.reading import check_bytes
from playground.limits import MAX_OUTPUTS, MAX_POINTS
from playground.methods import METHODS, TASKS
from playground.panels import check_panels
from playground.scene.lesson import Lesson
from playground.scene.points import Points
from playground.scene.scene import Registered, Scene
from playground.text import tr

_FORMAT = "prml-playground"
_SHARED = "shared_points"
# In a whole file. Points that several steps or pins share count once.
_MOST_POINTS = 5 * MAX_POINTS
_ROWS_AT_ONCE = 2000


class _Header(msgspec.Struct):
    format: str = ""
    version: int = 0


class _File(_Header, forbid_unknown_fields=True):
    scene: Scene | None = None
    lesson: Lesson | None = None


class _SavedPoints(msgspec.Struct, forbid_unknown_fields=True):
    coordinates: int
    values: list[list[float]]
    classes: list[int] = []
    held_out: list[int] = []


def _to_points(saved: Any) -> Points:
    table = msgspec.convert(saved, _SavedPoints)
    count, width = len(table.values), table.coordinates
    if not 2 <= width <= 1 + MAX_OUTPUTS or set(map(len, table.values)) - {width}:
        raise ValueError(tr("Every point must have the stated number of coordinates."))
    if len(table.classes) not in (0, count) or not all(0 <= n < count for n in table.held_out):
        raise ValueError(tr("The classes and held-out rows do not match the points."))
    held_out = np.zeros(count, bool)
    held_out[table.held_out] = True
    return Points(np.reshape(table.values, (count, width)), table.classes or 0, held_out)


def _to_document(saved: dict[str, Any]) -> _File:
    shared = [*map(_to_points, msgspec.convert(saved.pop(_SHARED, []), list[Any]))]
    any_method = reduce(operator.or_, METHODS)

    def build(kind: type, value: Any) -> Any:
        if kind is Registered:
            try:
                return msgspec.convert(value, any_method, strict=False)
            except msgspec.ValidationError as error:
                # A plain ValueError gets the method's place in the file added to it.
                raise ValueError(str(error)) from None
        if type(value) is not int:
            return _to_points(value)
        if not 0 <= value < len(shared):
            raise ValueError(tr("There are no shared points of number {n}.", n=value))
        return shared[value]

    # Not strict, so that "inf" is a number.
    return msgspec.convert(saved, _File, strict=False, dec_hook=build)


def _scenes(document: Scene | Lesson) -> list[Scene]:
    return [step.scene for step in document.steps] if isinstance(document, Lesson) else [document]


def _shared_points(document: Scene | Lesson) -> tuple[list[Points], dict[int, int]]:
    """The sets of points that occur more than once, and each use's number by its identity."""
    spaces = [scene.of(task) for scene in _scenes(document) for task in TASKS]
    groups: list[list[Points]] = []
    for points in (holder.points for space in spaces for holder in (space, *space.pins)):
        if group := next((group for group in groups if _identical(group[0], points)), None):
            group.append(points)
        else:
            groups.append([points])
    groups = [group for group in groups if len(group) > 1 and len(group[0])]
    numbers = {id(points): n for n, group in enumerate(groups) for points in group}
    return [group[0] for group in groups], numbers


def _identical(a: Points, b: Points) -> bool:
    """Equal down to the sign of a zero."""
    return a is b or (a == b and np.array_equal(np.signbit(a.values), np.signbit(b.values)))


def _fields(value: Any, numbers: Mapping[int, int]) -> Any:
    if isinstance(value, Points):
        return {
            "coordinates": value.values.shape[1],
            "values": value.values,
            "classes": value.classes.tolist() if value.classes.any() else [],
            "held_out": np.flatnonzero(value.held_out).tolist(),
        }
    if isinstance(value, msgspec.Struct):
        tag = value.__struct_config__.tag
        fields = zip(value.__struct_encode_fields__, msgspec.structs.astuple(value), strict=True)
        plain = {name: numbers.get(id(item), item) for name, item in fields}
        return ({"kind": tag} if tag else {}) | plain
    return value


def _is_nested(value: Any) -> bool:
    first = value[0] if isinstance(value, tuple) and value else value
    return isinstance(first, msgspec.Struct | Points | dict | np.ndarray)


def _pretty(value: Any, numbers: Mapping[int, int], indent: str = "") -> Iterator[str]:
    """JSON with a point to a line, and "inf" for the hard margin's C.

    It comes in small pieces, so that the window gets the interpreter back in between.
    """
    value, inner = _fields(value, numbers), indent + " "
    if isinstance(value, np.ndarray):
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


def _check_size(data: bytes) -> None:
    """Before parsing, as each list and number costs far more in memory than in the file."""
    check_bytes(len(data))
    if (
        data.count(b"[") + data.count(b"{") > 1.1 * _MOST_POINTS
        or data.count(b",") > 6 * _MOST_POINTS
    ):
        raise FileError(tr("A file holds at most {limit} points.", limit=f"{_MOST_POINTS:,}"))


def encode(document: Scene | Lesson) -> bytes:
    name = "scene" if isinstance(document, Scene) else "lesson"
    shared, numbers = _shared_points(document)
    file = {"format": _FORMAT, "version": VERSION, name: document}
    pieces = _pretty(file | {_SHARED: tuple(shared)} if shared else file, numbers)
    data = b"".join([*map(str.encode, pieces), b"\n"])
    # Never write what could not be read back.
    _check_size(data)
    return data


def is_document(data: bytes) -> bool:
    head = data[:512].decode(json.detect_encoding(data), "ignore")
    return head.lstrip().startswith("{") or f'"{_FORMAT}"' in head


def decode(data: bytes) -> Scene | Lesson:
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
        document = file.scene or file.lesson
        if document is None or (file.scene and file.lesson):
            raise ValueError(tr("It must hold either one scene or one lesson."))
        for scene in _scenes(document):
            check_panels(scene.regression)
            check_panels(scene.svm)
    except FileError:
        raise
    except RecursionError:
        raise FileError(tr("The file is damaged: it is nested too deeply.")) from None
    except (ValueError, OverflowError) as error:
        cause = " ".join(str(error).split())[:300]
        raise FileError(tr("The file is damaged: {cause}", cause=cause)) from None
    return document
