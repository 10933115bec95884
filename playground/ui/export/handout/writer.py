"""A lesson as a PDF: its steps in order, and at the end the answers to its exercises."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QBuffer
from PySide6.QtGui import QPainter

from playground.frames.derivations import WrittenDerivation, derivations_on
from playground.graphics.markup import escaped
from playground.scene.exercise import Goal, Prediction
from playground.scene.lesson import Lesson, Step
from playground.solutions.goals import demand
from playground.text import counted, tr
from playground.ui.classroom.feedback import answer_text, freedoms_line, headed
from playground.ui.drawing.formulas import typeset
from playground.ui.drawing.rich_text import in_bold, typeset_texts
from playground.ui.export.handout.blocks import (
    BODY_TYPE,
    SMALL_TYPE,
    boxed,
    displayed,
    heading,
    kept,
    text,
)
from playground.ui.export.handout.figures import StepFigure
from playground.ui.export.handout.pages import Block, Pages, pdf_writer
from playground.ui.export.painting import Painting, elsewhere

_TITLE_TYPE, _STEP_TYPE = 2.5, 1.65
_LETTERS = "abcdefghijklmnopqrstuvwxyz"


def _named(name: str, step: Step, written: str) -> str:
    return written and headed(name, step.as_markup(written))


def _letter(choice: int) -> str:
    return f"({_LETTERS[choice]})  "


def _task(step: Step) -> list[Block]:
    """A prediction's “Try it” waits with its answer, as on the screen it waits for the guess."""
    match asked := step.exercise:
        case Prediction():
            question = headed(tr("Predict."), step.as_markup(asked.question))
            choices = [_letter(n) + step.as_markup(each) for n, each in enumerate(asked.choices)]
            blank = f"{escaped(tr('Your number:'))} {'_' * 14}"
            return boxed([question, *(choices or [blank])], "highlight")
        case Goal():
            task = headed(tr("Goal."), step.as_markup(step.to_try))
            conditions = "\n".join(f"- {escaped(demand(each))}" for each in asked.conditions)
            return boxed(
                [task, conditions, freedoms_line(asked, step.scene.workspace)], "highlight"
            )
    return boxed([_named(tr("Try it."), step, step.to_try)], "truth")


def _answer(step: Step) -> Iterator[str]:
    match asked := step.exercise:
        case Prediction():
            letter = _letter(int(asked.answer)) if asked.choices else ""
            yield _named(tr("Try it."), step, step.to_try)
            yield f"{in_bold(tr('Answer.'))} {letter}{answer_text(step, asked)}"
            yield step.as_markup(asked.reason)
        case Goal():
            yield _named(tr("Hint."), step, asked.hint)
            yield _named(tr("Why it works."), step, asked.reason)


class _Prepared(NamedTuple):
    figure: StepFigure | None
    # Of the panel, where that opens only once a prediction has been made.
    withheld: StepFigure | None
    derivations: list[WrittenDerivation]


def _prepare(step: Step) -> _Prepared:
    """All that is slow, for another thread."""
    typeset_texts(map(step.as_markup, step.texts[1:]))
    workspace, asked = step.scene.workspace, step.exercise
    whole = StepFigure(workspace)
    derivations = derivations_on(whole.sheet, workspace.task)
    for _, equation in (line for each in derivations for line in each.lines):
        typeset(equation.latex)
    if isinstance(asked, Prediction) and workspace.panel and not asked.shows_panel:
        # A fit that the panel hides is either beside the point or the answer.
        bare = None if whole.sheet.hides_fit else StepFigure(workspace.but(panel=""))
        return _Prepared(bare, whole, derivations)
    return _Prepared(whole, None, derivations)


class _Writer:
    def __init__(self, pages: Pages) -> None:
        self._pages = pages
        # The step under which each derivation stands, by its title.
        self._derived: dict[str, int] = {}
        # What each prediction's step has left for its answer.
        self._left: dict[int, _Prepared] = {}

    def _derive(self, derivations: list[WrittenDerivation], n: int) -> Painting[None]:
        for title, lines in derivations:
            if self._derived.setdefault(title, n) == n:
                above = heading(tr("Derivation: {title}", title=title), BODY_TYPE, 22, "highlight")
                for why, equation in lines:
                    yield None
                    line = [*kept(text(escaped(why), space_above=12)), displayed(equation, 3)]
                    yield from self._pages.add([*above, *line])
                    above = []

    def step(self, step: Step, n: int) -> Painting[None]:
        figure, withheld, derivations = yield from elsewhere(partial(_prepare, step))
        blocks = heading(f"{n}  {step.title}", _STEP_TYPE, 30)
        blocks += [*text(step.as_markup(step.text), space_above=4), *_task(step)]
        yield None
        blocks += figure.blocks(tr("Figure {n}.", n=n)) if figure else []
        for title, _ in derivations:
            if first := self._derived.get(title):
                where = tr("The whole derivation, “{title}”, is in step {n}.", title=title, n=first)
                blocks += text(escaped(where), SMALL_TYPE, "highlight", 2)
        yield from self._pages.add(blocks)
        if isinstance(step.exercise, Prediction):
            # A derivation's later lines may be the answer.
            self._left[n] = _Prepared(None, withheld, derivations)
        else:
            yield from self._derive(derivations, n)

    def answer(self, step: Step, n: int) -> Painting[None]:
        _, figure, derivations = self._left.pop(n, _Prepared(None, None, []))
        blocks = heading(f"{n}  {step.title}", BODY_TYPE, 22)
        blocks += [block for each in _answer(step) for block in text(each, space_above=3)]
        yield None
        blocks += figure.blocks(tr("Figure {n}.", n=f"A{n}")) if figure else []
        yield from self._pages.add(blocks)
        yield from self._derive(derivations, n)


def paint_handout(
    lesson: Lesson, progress: Callable[[float], None] = lambda _: None
) -> Painting[bytes]:
    """`progress` is told what share of the steps and answers is done."""
    if not lesson.steps:
        raise ValueError(tr("This lesson has no steps yet."))

    steps = list(enumerate(lesson.steps, 1))
    answered = [(n, step) for n, step in steps if any(_answer(step))]
    title, total = lesson.title.strip() or tr("Lesson"), len(steps) + len(answered)
    about = ["PRML Playground", counted("{n} step", "{n} steps", len(steps))]
    about += [tr("The answers are at the end")] * bool(answered)

    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    pdf = pdf_writer(buffer, title)
    with QPainter(pdf) as painter:
        pages = Pages(pdf, painter, title)
        writer, subtitle = _Writer(pages), text("  ·  ".join(about), SMALL_TYPE, "muted", 0)
        yield from pages.add([*heading(title, _TITLE_TYPE, 0), *subtitle])
        for n, step in steps:
            progress((n - 1) / total)
            yield from writer.step(step, n)
        if answered:
            yield from pages.finish_page()
            yield from pages.add(heading(tr("Answers and hints"), _TITLE_TYPE, 0))
        for done, (n, step) in enumerate(answered, len(steps)):
            progress(done / total)
            yield from writer.answer(step, n)
        yield from pages.finish_page()
    return bytes(buffer.data().data())
