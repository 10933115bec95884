"""Whatever a user opens or pastes, told apart by its content."""

from dataclasses import replace
from pathlib import Path

from playground.files import documents
from playground.files.bundled import BUNDLED_LESSONS, RESOURCES
from playground.files.reading import read_bytes
from playground.files.samples import REAL_SAMPLES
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
from playground.scene import choices
from playground.scene.lesson import Document, Lesson
from playground.scene.scene import Scene, Workspace
from playground.text import counted, listed, shortened, tr

Content = Document | Table


def read_file(path: Path) -> Content:
    data = read_bytes(path, documents.size_limit)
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


def is_bundled(source: Path) -> bool:
    """Whether this names a built-in lesson. A file of that name comes first."""
    return str(source) in BUNDLED_LESSONS and not source.is_file()


def read_lesson(source: Path) -> Lesson:
    lesson = bundled_lesson(str(source)) if is_bundled(source) else read_file(source)
    if not isinstance(lesson, Lesson):
        raise ValueError(f"“{shortened(source.name)}” is not a lesson.")
    return lesson


def real_sample(key: str) -> Dataset:
    sample, table = REAL_SAMPLES[key], parse_table(read_bytes(RESOURCES / "data" / f"{key}.csv"))
    dataset = extract(table, choose_columns(table, sample.task, sample.inputs, [sample.target]))
    return replace(dataset, table=dataset.table.but(sample=key))


def with_dataset(scene: Scene, dataset: Dataset, standardized: bool | None = None) -> Scene:
    return scene.showing(loaded(scene.of(dataset.task), dataset, standardized))


def loaded(workspace: Workspace, dataset: Dataset, standardized: bool | None = None) -> Workspace:
    names = dataset.names, dataset.class_names
    filled = choices.load_table(workspace, dataset.table, *names, dataset.split, standardized)
    return filled.but(dates=dataset.dates)


def remarks(table: Table, dataset: Dataset) -> list[str]:
    """What the user should know about how a table was read."""
    lines = dataset.skipped_lines
    if not lines:
        return list(table.notes)
    skipped = counted(
        "{n} row has a missing value and was left out.",
        "{n} rows have missing values and were left out.",
        len(lines),
    )
    said = [skipped, tr("Lines: {lines}.", lines=listed(lines, 8))]
    if dataset.markers:
        markers = ", ".join(map(shortened, dataset.markers))
        said.append(tr("Taken as missing: {markers}.", markers=markers))
    return [*said, *table.notes]
