"""Whatever a user opens or pastes, told apart by its content."""

from pathlib import Path

from playground.files import documents
from playground.files.bundled import RESOURCES
from playground.files.errors import excerpt
from playground.files.reading import read_bytes
from playground.files.tables import (
    Dataset,
    Table,
    Unclear,
    choose_columns,
    extract,
    has_choice,
    parse_table,
)
from playground.methods import Task
from playground.scene import edits
from playground.scene.lesson import Lesson
from playground.scene.points import Points
from playground.scene.scene import Scene
from playground.text import counted, tr

Content = Scene | Lesson | Table


def read_file(path: Path) -> Content:
    data = read_bytes(path)
    return documents.decode(data) if documents.is_document(data) else parse_table(data)


def read_text(text: str) -> Content:
    data = text.encode(errors="replace")
    return documents.decode(data) if documents.is_document(data) else parse_table(text)


def with_evident_dataset(content: Content, preferred: Task) -> tuple[Content, Dataset | None]:
    """A table's points too, unless something about it is the user's to choose or confirm."""
    if not isinstance(content, Table) or has_choice(content, preferred):
        return content, None
    try:
        dataset = extract(content, choose_columns(content, preferred=preferred))
    except Unclear:
        return content, None
    return content, None if dataset.markers else dataset


def bundled_lesson(name: str) -> Lesson:
    lesson = read_file(RESOURCES / "lessons" / f"{name}.json")
    assert isinstance(lesson, Lesson)
    return lesson


def with_dataset(scene: Scene, dataset: Dataset, standardized: bool | None = None) -> Scene:
    points = Points(dataset.values, dataset.classes, dataset.held_out)
    return scene.showing(
        edits.load_points(
            scene.of(dataset.task), points, dataset.names, dataset.class_names, standardized
        )
    )


def remarks(table: Table, dataset: Dataset) -> list[str]:
    """What the user should know about how a table was read."""
    lines = dataset.skipped_lines
    if not lines:
        return list(table.notes)
    listed = ", ".join(map(str, lines[:8])) + (", …" if len(lines) > 8 else "")
    skipped = counted(
        "{n} row has a missing value and was left out.",
        "{n} rows have missing values and were left out.",
        len(lines),
    )
    said = [skipped, tr("Lines: {lines}.", lines=listed)]
    if dataset.markers:
        markers = ", ".join(map(excerpt, dataset.markers))
        said.append(tr("Taken as missing: {markers}.", markers=markers))
    return [*said, *table.notes]
