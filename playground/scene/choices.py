"""Choosing the columns, the classes and the test set again, from the table that stays.

Each choice first writes the canvas's edits back into the table, and then takes its points afresh.
"""

from collections.abc import Iterable, Sequence
from typing import cast

import numpy as np
from msgspec.structs import replace

from playground.limits import MAX_CLASSES, MAX_KEPT_CELLS, MAX_KEPT_ROWS
from playground.models.arrays import Floats, Indices, Mask
from playground.scene import edits
from playground.scene.edits import W
from playground.scene.points import NO_ORIGIN, Points
from playground.scene.samples import OWN
from playground.scene.scene import SvmWorkspace, Workspace
from playground.scene.split import Split
from playground.scene.table import Column, KeptTable, distinct
from playground.text import shortened, tr


def shown_classes(workspace: Workspace) -> tuple[str, ...]:
    """The names that the classes on the canvas have in the table, where no two are alike."""
    return distinct(workspace.series) if workspace.task == "svm" else ()


def whole_table(workspace: Workspace) -> KeptTable:
    """All the workspace's rows, with every edit of the points. Clicked points make a table too."""
    points, table, names = workspace.points, workspace.table, distinct(workspace.columns)
    origins = points.origins if table is not None else np.full(len(points), NO_ORIGIN)
    if table is None:
        labels = distinct([*names, "class"])[-1] if workspace.task == "svm" else ""
        table = KeptTable((), np.zeros(0, bool), np.zeros(0, bool), labels)
    is_added, kept = origins == NO_ORIGIN, table.waiting.copy()
    kept[origins[~is_added]] = True
    old, added = int(kept.sum()), int(is_added.sum())
    rows = np.empty(len(points), np.intp)
    rows[~is_added], rows[is_added] = kept.cumsum()[origins[~is_added]] - 1, old + np.arange(added)

    columns = {column.name: column.resized(kept, added) for column in table.columns}
    for name in {*names, *filter(None, [table.labels])} - columns.keys():
        columns[name] = Column(name, np.full(old + added, np.nan))
    for name, values in zip(names, points.values.T, strict=True):
        columns[name] = columns[name].with_numbers(rows, values)
    if class_names := shown_classes(workspace):
        classes = points.classes.astype(np.intp)
        columns[table.labels] = columns[table.labels].with_words(rows, classes, class_names)
    waiting = np.ones(old + added, bool)
    held_out = np.append(table.held_out[kept], np.zeros(added, bool))
    waiting[rows], held_out[rows] = False, points.held_out
    order = dict.fromkeys([*table.named, *names, *columns])
    written = tuple(columns[name] for name in order)
    return table.but(
        columns=written,
        waiting=waiting,
        held_out=held_out,
        is_edited=bool(table.sample) and (table.is_edited or written != table.columns),
    )


def _values(table: KeptTable, names: Sequence[str]) -> Floats:
    return np.column_stack([cast(Floats, table.named[name].numbers) for name in names])


def _is_complete(values: Floats) -> Mask:
    return ~np.isnan(values @ np.ones(values.shape[1]))


def taken_from(
    workspace: W, table: KeptTable, names: Sequence[str], class_names: Sequence[str] = ()
) -> W:
    """The workspace with these columns and classes of a table as its points."""
    if len(table) > MAX_KEPT_ROWS or len(table) * len(table.columns) > MAX_KEPT_CELLS:
        raise ValueError(
            tr(
                "With the points that were added, the table would pass {rows} rows or {cells} "
                "cells. Erase some of them first.",
                rows=f"{MAX_KEPT_ROWS:,}",
                cells=f"{MAX_KEPT_CELLS:,}",
            )
        )
    values, classes = _values(table, names), np.zeros(len(table))
    changes: dict[str, object] = {"columns": tuple(names)}
    if class_names:
        labels = table.named[table.labels]
        places = [class_names.index(w) if w in class_names else np.nan for w in labels.words]
        classes, changes["class_names"] = labels.looked_up(places), tuple(class_names)
    shown = _is_complete(values) & ~np.isnan(classes)
    rows = np.flatnonzero(shown)
    series, edited = tuple(class_names or names[1:]), workspace.series[workspace.active]
    return edits.changed(
        workspace,
        table=table.but(waiting=~shown),
        points=Points(values.take(rows, axis=0), classes[rows], table.held_out[rows], rows),
        active=series.index(edited) if edited in series else min(workspace.active, len(series) - 1),
        **changes,
    )


def _not_empty(workspace: W) -> W:
    if not len(workspace.points):
        raise ValueError(tr("No row of the table has a value in each of these columns."))
    return workspace


def number_columns(workspace: Workspace) -> list[str]:
    """The columns that could be an input or a target."""
    table = workspace.table
    if table is None:
        return list(workspace.columns)
    usable = (c.name for c in table.columns if c.numbers is not None and c.name != table.labels)
    return list(dict.fromkeys([*usable, *workspace.columns]))


def label_columns(workspace: Workspace) -> list[str]:
    """The columns that could give the classes."""
    table = workspace.table
    if table is None or workspace.task != "svm":
        return []
    others = {*workspace.columns, *workspace.dates}
    usable = (c for c in table.columns if c.name not in others)
    return [c.name for c in usable if c.name == table.labels or c.could_be_labels]


def all_classes(workspace: SvmWorkspace) -> tuple[str, ...]:
    """Those on the canvas and those set aside."""
    table = workspace.table
    words = table.named[table.labels].words if table is not None else ()
    return tuple(dict.fromkeys([*words, *shown_classes(workspace)]))


def _check_offered(name: str, offered: Sequence[str]) -> None:
    if name not in offered:
        raise ValueError(
            tr("The table has no column “{column}” that can be used so.", column=shortened(name))
        )


def choose_column(workspace: W, position: int, name: str) -> W:
    """Make a column an input or a target. If it is in use, the two change places."""
    names = list(workspace.columns)
    if workspace.table is None or names[position] == name:
        return workspace
    _check_offered(name, number_columns(workspace))
    if name in names:
        names[names.index(name)] = names[position]
    names[position] = name
    chosen = taken_from(workspace, whole_table(workspace), names, shown_classes(workspace))
    return edits.begun(_not_empty(chosen))


def choose_labels(workspace: SvmWorkspace, name: str) -> SvmWorkspace:
    """Take the classes from another column. Those after the sixth are set aside."""
    if workspace.table is None or workspace.table.labels == name:
        return workspace
    _check_offered(name, label_columns(workspace))
    table = whole_table(workspace)
    labels = table.named[name].as_words()
    columns = tuple(labels if column.name == name else column for column in table.columns)
    table = table.but(columns=columns, labels=name)
    chosen = taken_from(workspace, table, workspace.columns, labels.words[:MAX_CLASSES])
    return _reframed(workspace, _not_empty(chosen).but(pins=()))


def choose_classes(workspace: SvmWorkspace, names: Iterable[str]) -> SvmWorkspace:
    """Keep these classes on the canvas, in the table's order. The others wait."""
    wanted = set(names)
    kept = tuple(name for name in all_classes(workspace) if name in wanted)
    if len(kept) < 2:
        raise ValueError(tr("At least two classes must stay. Tick another one first."))
    if len(kept) > MAX_CLASSES:
        raise ValueError(tr("A scene holds at most {limit} classes.", limit=MAX_CLASSES))
    if kept == workspace.class_names:
        return workspace
    chosen = taken_from(workspace, whole_table(workspace), distinct(workspace.columns), kept)
    if chosen.sample.shape != OWN:
        # The sample's further points would be of every class.
        chosen = chosen.but(sample=replace(chosen.sample, shape=OWN))
    return _reframed(workspace, chosen)


def _reframed(before: SvmWorkspace, after: SvmWorkspace) -> SvmWorkspace:
    """The axes stay, unless their scales change or points would arrive out of sight."""
    after = edits.retrained(before, after)
    is_hidden = before.view.holds(before.xy) and not after.view.holds(after.xy)
    return edits.fit_view(after) if is_hidden or after.scaling != before.scaling else after


def _strata(table: KeptTable, names: Sequence[str]) -> Indices:
    """Rows that wait are split too, so that a later choice of classes finds its share held out."""
    classes = table.named[table.labels].codes + 1 if table.labels else np.zeros(len(table), np.intp)
    return 2 * classes + _is_complete(_values(table, names))


def with_split(table: KeptTable, names: Sequence[str], split: Split) -> KeptTable:
    return table.but(held_out=split.held_out(_strata(table, names)))


def hold_out(workspace: W, split: Split) -> W:
    """Hold out a seeded share, in place of whatever was held out."""
    if workspace.table is None:
        after = edits.changed(workspace, points=workspace.points.split_by(split))
    else:
        table = with_split(whole_table(workspace), workspace.columns, split)
        after = taken_from(workspace, table, workspace.columns, shown_classes(workspace))
    return edits.retrained(workspace, edits.changed(after, split=split))


def load_table(
    workspace: W,
    table: KeptTable,
    names: tuple[str, ...],
    class_names: tuple[str, ...],
    split: Split | None = None,
    standardized: bool | None = None,
) -> W:
    """Replace the points with a table's. A `split` comes first, so no choice sees its rows."""
    table = table if split is None else with_split(table, names, split)
    emptied = edits.load_points(workspace, Points(np.empty((0, len(names)))), names, class_names)
    taken = taken_from(edits.changed(emptied, split=split or Split()), table, names, class_names)
    return edits.begun(edits.changed(taken, method=workspace.method), standardized)


def split_again(workspace: W) -> W:
    return hold_out(workspace, replace(workspace.split, seed=(workspace.split.seed + 1) % 2**31))


def is_as_split(workspace: Workspace, table: KeptTable) -> bool:
    """Whether the share and seed would hold out the same rows of its `whole_table` again."""
    again = with_split(table, distinct(workspace.columns), workspace.split)
    return np.array_equal(again.held_out, table.held_out)
