"""The table of marks: a row for each hand-in, and a column for each exercise."""

import os
from collections.abc import Iterable, Iterator
from pathlib import Path

from playground.files import documents
from playground.files.errors import FileError
from playground.files.exports import without_formula
from playground.files.reading import MEGABYTE, read_bytes
from playground.models.runtime import Cancelled
from playground.scene.hand_in import HandIn
from playground.scene.lesson import Lesson
from playground.solutions.goals import time_limit
from playground.solutions.marking import is_for, mark
from playground.text import one_line, shortened

MARKED = "marked"
MAX_BYTES = 20 * MEGABYTE
# A small file can name many large samples, each of which is drawn to check it.
SECONDS_TO_READ = 5
Row = list[str | int]


def as_text(words: str) -> str:
    """An apostrophe keeps a spreadsheet from reading a formula, a number or a date."""
    line = one_line(words).strip()
    return without_formula(line if not line or line[0].isalpha() else f"'{line}")


def files_in(places: Iterable[Path]) -> Iterator[Path]:
    """Folders are searched to any depth, as learning platforms give each student one."""
    for place in places:
        if not os.path.isdir(place):  # noqa: PTH112 (pathlib's raises where this says no)
            yield place
            continue
        unreadable: list[OSError] = []
        for folder, folders, names in os.walk(place, onerror=unreadable.append):
            folders[:] = sorted(name for name in folders if not name.startswith((".", "__MACOSX")))
            yield from (Path(folder, name) for name in sorted(names) if not name.startswith("."))
        yield from (Path(error.filename) for error in unreadable)


def header(lesson: Lesson) -> Row:
    titles = (f"Step {n + 1}: {lesson.steps[n].title}" for n in lesson.exercises.values())
    return ["file", "name", "status", "score", *map(as_text, titles), "notes"]


def row(lesson: Lesson, path: Path) -> Row:
    def reported(status: str, note: str, name: str = "") -> Row:
        blanks = [""] * (1 + len(lesson.exercises))
        return [as_text(str(path)), as_text(name), status, *blanks, as_text(note)]

    try:
        data = read_bytes(path, lambda head: MAX_BYTES)
        with time_limit(SECONDS_TO_READ):
            hand_in = documents.decode(data) if documents.is_document(data) else None
    except Cancelled:
        return reported("unreadable", f"Reading it takes more than {SECONDS_TO_READ} seconds.")
    except FileError as error:
        return reported("unreadable", str(error))
    if not data:
        return reported("unreadable", "The file is empty.")
    if not isinstance(hand_in, HandIn):
        return reported("not a hand-in", "Hand-ins are saved with Lessons > Hand in.")
    if not is_for(hand_in, lesson):
        note = f"It answers another lesson, titled “{shortened(hand_in.lesson)}”."
        return reported("other lesson", note, hand_in.name)
    marks = {
        n + 1: mark(lesson.steps[n], hand_in.answer_to(key)) for key, n in lesson.exercises.items()
    }
    cells: Row = ["" if one.is_right is None else int(one.is_right) for one in marks.values()]
    notes = " ".join(f"Step {n}: {one.note}" for n, one in marks.items() if one.note)
    name = as_text(hand_in.name)
    return [as_text(str(path)), name, MARKED, cells.count(1), *cells, as_text(notes)]
