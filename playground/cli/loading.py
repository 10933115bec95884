"""The scene that a command works on: its file and settings, and which rows are used for what."""

import argparse

from playground.cli import settings
from playground.cli.columns import asked_split
from playground.files.errors import FileError
from playground.files.places import read_places
from playground.files.tables.kept import classes_named
from playground.scene import choices, edits
from playground.scene.places import set_places
from playground.scene.scene import SvmWorkspace, Workspace
from playground.scene.tuning import walk


def _with_rows(workspace: Workspace, arguments: argparse.Namespace) -> Workspace:
    """A table has its classes and its test set as it is read; a saved scene gets them here."""
    chosen = workspace
    if arguments.classes:
        if not isinstance(chosen, SvmWorkspace):
            raise ValueError("--classes does not apply to a regression.")
        names = classes_named(choices.all_classes(chosen), arguments.classes)
        chosen = choices.choose_classes(chosen, names)
        _check_classes(chosen, names)
    split = asked_split(arguments)
    if split and (
        split != chosen.split or not choices.is_as_split(chosen, choices.whole_table(chosen))
    ):
        chosen = choices.hold_out(chosen, split)
    if split and split.percent and not chosen.points.held_out.any():
        raise ValueError("There are too few rows for --test-share to hold out any.")
    # What the flags set is not measured again with the rest.
    if arguments.standardize not in (None, chosen.scaling is not None):
        chosen = edits.standardize(chosen, arguments.standardize)
    for path, _, value in walk(workspace.method, ("method",)):
        if len(path) > 1 and getattr(arguments, path[-1], None) == _as_given(value):
            chosen = edits.set_value(chosen, path, value)
    return chosen


def _as_given(value: object) -> object:
    return list(value) if isinstance(value, tuple) else value


def _check_classes(workspace: SvmWorkspace, names: list[str]) -> None:
    present = {workspace.class_names[k] for k in set(workspace.points.classes.tolist())}
    if absent := [name for name in names if name not in present]:
        raise ValueError(f"No row of class “{absent[0]}” has a value in each input column.")


def load(arguments: argparse.Namespace) -> settings.Loaded:
    loaded = settings.load(arguments)
    workspace = _with_rows(loaded.scene.workspace, arguments)
    if arguments.predict is not None:
        try:
            places = read_places(arguments.predict, workspace)
        except FileError as error:
            raise ValueError(f"--predict: {error}") from None
        workspace = set_places(workspace, places.columns)
        loaded.notes.extend(f"--predict: {note}" for note in places.notes)
    return loaded._replace(scene=loaded.scene.showing(workspace))
