"""The folder of earlier work. A file's name says what it holds, so listing reads none of them."""

import hashlib
import re
import time
from collections.abc import Iterable
from pathlib import Path

from playground.files import documents
from playground.files.errors import FileError
from playground.files.reading import read_bytes
from playground.files.saving import write_atomically
from playground.models.parameters import Choice, declared
from playground.scene.hand_in import HandIn
from playground.scene.lesson import Document, Lesson
from playground.scene.losses import Loss
from playground.scene.samples import OWN, CloudSample, CurveSample
from playground.text import counted, tr

# Only minor losses are ever deleted, and only past this many.
_MOST_MINOR = 20
_HINT_LETTERS = 36
# The first release wrote "earlier", without the last two parts.
_NAME = re.compile(r"(earlier|work|minor)-\w+-([a-z]+)-(\d+)(?:-([a-z]*)-(.*))?")


def newest_first(paths: Iterable[Path]) -> list[tuple[float, Path]]:
    """(time, path). Another window may remove a file at any moment."""
    dated = []
    for path in paths:
        try:
            dated.append((path.stat().st_mtime, path))
        except OSError:
            continue
    return sorted(dated, reverse=True)


def name_for(loss: Loss, key: str, is_edits: bool = False) -> str:
    document, shape = loss.document, ""
    if isinstance(document, HandIn):
        kind, size, words = "answers", len(document.answers), [document.name, document.lesson]
        words = list(filter(None, words))
    elif isinstance(document, Lesson):
        kind, size = "edits" if is_edits else "lesson", len(document.steps)
        words = [document.title or "".join(step.title for step in document.steps[:1])]
    else:
        workspace = document.workspace
        kind, size, words = document.task, len(workspace.points), list(workspace.columns)
        if workspace.sample.shape != OWN:
            shape, words = workspace.sample.shape, []
    hint = ", ".join(re.sub(r"\W+", " ", word).strip() for word in words)[:_HINT_LETTERS]
    return f"{'minor' if loss.is_minor else 'work'}-{key}-{kind}-{size}-{shape}-{hint}.json"


def describe(name: str) -> str:
    parts = _NAME.fullmatch(name.removesuffix(".json"))
    if not parts:
        return tr("Another window's lesson") if name.endswith(".lesson") else tr("Another window")
    rank, kind, size, shape, hint = parts.groups()
    if kind == "lesson":
        what = counted("Lesson of {n} step", "Lesson of {n} steps", int(size))
    elif kind == "answers":
        what = counted("Answers to {n} exercise", "Answers to {n} exercises", int(size))
    elif kind == "edits":
        what = counted("Your edits to {n} step", "Your edits to {n} steps", int(size))
    else:
        task = tr("Classification") if kind == "svm" else tr("Regression")
        what = f"{task}, {counted('{n} point', '{n} points', int(size))}"
    shapes = declared(CloudSample if kind == "svm" else CurveSample)["shape"]
    if isinstance(shapes, Choice) and shape in shapes.options:
        sample = tr(shapes.options[shape])
        hint = tr("{sample}, edited", sample=sample) if rank == "work" else sample
    return f"{what}: {hint}" if hint else what


def make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True, mode=0o700)
    except OSError as error:
        raise FileError(
            tr("The folder “{path}” cannot be made: {cause}.", path=folder, cause=error.strerror)
        ) from None


def read_autosaved(path: Path) -> Document | None:
    if not path.exists():
        return None
    try:
        return documents.decode(read_bytes(path, documents.size_limit))
    except FileError as error:
        # It may be from a newer version, so it must not be written over.
        kept = path.rename(path.with_name(f"unreadable-{time.time_ns()}.json"))
        raise FileError(
            tr("The autosaved work is kept as “{path}”. {cause}", path=kept, cause=error)
        ) from None


def keep(folder: Path, loss: Loss, visit: str = "") -> None:
    """The same content is kept once. The edits of one `visit` to a lesson replace each other."""
    data = documents.encode(loss.document)
    path = folder / name_for(loss, visit or hashlib.sha256(data).hexdigest()[:16], bool(visit))
    make_folder(folder)
    superseded = set(folder.glob(f"*-{visit}-edits-*.json")) if visit else set()
    if loss.document != Lesson():
        write_atomically(path, data)
        superseded.discard(path)
    surplus = (old for _, old in newest_first(folder.glob("minor-*.json"))[_MOST_MINOR:])
    for old in (*superseded, *surplus):
        old.unlink(missing_ok=True)


def kept_in(folder: Path) -> list[Path]:
    return [path for path in folder.glob("*.json") if _NAME.fullmatch(path.stem)]
