"""Marking hand-ins."""

import argparse
import csv
import io
import sys
from pathlib import Path

from playground.files import marks
from playground.files.opening import read_lesson


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.description = (
        "Print CSV with a row for each hand-in and a column for each exercise. The answers are in "
        "the lesson file, where students can read them, so these marks are for practice."
    )
    parser.add_argument("lesson", type=Path, metavar="LESSON", help="a file or a built-in name")
    parser.add_argument("hand_ins", type=Path, nargs="+", metavar="HANDIN", help="files or folders")


def check(arguments: argparse.Namespace) -> None:
    source: Path = arguments.lesson
    lesson = read_lesson(source)
    if not lesson.exercises:
        raise ValueError("This lesson has no exercises.")
    paths = [path for path in dict.fromkeys(marks.files_in(arguments.hand_ins)) if path != source]
    if not paths:
        raise ValueError("There are no hand-ins in that folder.")
    if isinstance(sys.stdout, io.TextIOWrapper):
        # The system's own encoding may lack a name's letters. Excel needs the mark to read UTF-8.
        sys.stdout.reconfigure(encoding="utf-8-sig" if sys.platform == "win32" else "utf-8")
    writer, unmarked = csv.writer(sys.stdout, lineterminator="\n"), 0
    writer.writerow(marks.header(lesson))
    for path in paths:
        row = marks.row(lesson, path)
        writer.writerow(row)
        unmarked += row[2] != marks.MARKED
    if unmarked:
        told = f"{unmarked} of {len(paths)} files could not be marked; their rows say why."
        print("prml-playground:", told, file=sys.stderr)
