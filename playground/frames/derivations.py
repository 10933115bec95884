"""The whole derivation behind a panel's line."""

from typing import Any, NamedTuple

from playground.graphics.figures import Board, Equation
from playground.methods import Task
from playground.panels.derivations.derivation import Chapter
from playground.panels.regression import derivations as regression
from playground.panels.sheet import Sheet
from playground.panels.svm import derivations as svm
from playground.text import tr

_CHAPTERS: dict[Task, Chapter[Any]] = {"regression": regression.CHAPTER, "svm": svm.CHAPTER}


class WrittenDerivation(NamedTuple):
    title: str
    # Why each line follows, and the line as the book has it.
    lines: list[tuple[str, Equation]]


def derivations_on(sheet: Sheet, task: Task) -> list[WrittenDerivation]:
    chapter = _CHAPTERS[task]
    boards = (figure for figure in sheet.figures if isinstance(figure, Board))
    return [
        WrittenDerivation(
            tr(each.title), [(tr(line.why), chapter.equation(line)) for line in each.statements]
        )
        for each in (chapter.derivations[board.derivation] for board in boards)
    ]
