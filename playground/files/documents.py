"""Scenes and lessons as JSON. docs/file-formats.md describes the format."""

import json
import math
from collections.abc import Iterator
from typing import Any

import msgspec
import numpy as np

from playground.files.errors import FileError
from playground.files.reading import check_bytes
from playground.frames.panels import check_panels
from playground.scene.lesson import Lesson
from playground.scene.limits import MAX_OUTPUTS, MAX_POINTS
from playground.scene.points import Points
from playground.scene.scene import Scene
from playground.text import tr

VERSION = 1
_FORMAT = "prml-playground"
# In a whole file, pinned fits and all of a lesson's steps included.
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


def _to_points(kind: type, saved: Any) -> Points:
    table = msgspec.convert(saved, _SavedPoints)
    count, width = len(table.values), table.coordinates
    if not 2 <= width <= 1 + MAX_OUTPUTS or set(map(len, table.values)) - {width}:
        raise ValueError(tr("Every point must have the stated number of coordinates."))
    if len(table.classes) not in (0, count) or not all(0 <= n < count for n in table.held_out):
        raise ValueError(tr("The classes and held-out rows do not match the points."))
    held_out = np.zeros(count, bool)
    held_out[table.held_out] = True
    return Points(np.reshape(table.values, (count, width)), table.classes or 0, held_out)


def _fields(value: Any) -> Any:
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
        return ({"kind": tag} if tag else {}) | dict(fields)
    return value


def _is_nested(value: Any) -> bool:
    first = value[0] if isinstance(value, tuple) and value else value
    return isinstance(first, msgspec.Struct | Points | dict | np.ndarray)


def _pretty(value: Any, indent: str = "") -> Iterator[str]:
    """JSON with a point to a line, and "inf" for the hard margin's C.

    It comes in small pieces, so that the window gets the interpreter back in between.
    """
    value, inner = _fields(value), indent + " "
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
            yield from _pretty(item, inner)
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
    pieces = _pretty({"format": _FORMAT, "version": VERSION, name: document})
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
        # Not strict, so that "inf" is a number.
        file = msgspec.json.decode(text, type=_File, strict=False, dec_hook=_to_points)
        document = file.scene or file.lesson
        if document is None or (file.scene and file.lesson):
            raise ValueError(tr("It must hold either one scene or one lesson."))
        scenes = (
            [step.scene for step in document.steps] if isinstance(document, Lesson) else [document]
        )
        for scene in scenes:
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
