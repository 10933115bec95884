"""A lesson as a PDF: its steps in order, and at the end the answers to its exercises."""

from collections.abc import Callable, Iterator
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QBuffer
from PySide6.QtGui import QPainter

from playground.frames.derivations import WrittenDerivation, derivations_on
from playground.graphics.markup import escaped, parse
from playground.scene.exercise import Goal, Prediction, Wording
from playground.scene.lesson import Lesson, Step
from playground.scene.rules import freedoms
from playground.solutions.goals import demand
from playground.text import counted, number, tr
from playground.ui.drawing.formulas import typeset
from playground.ui.drawing.rich_text import typeset_texts
from playground.ui.export.painting import Painting, elsewhere
from playground.ui.handout.blocks import (
    BODY_TYPE,
    SMALL_TYPE,
    bold,
    boxed,
    displayed,
    heading,
    kept,
    text,
)
from playground.ui.handout.figures import StepFigure
from playground.ui.handout.pages import Block, Pages, pdf_writer

_TITLE_TYPE, _STEP_TYPE = 2.5, 1.65
_LETTERS = "abcdefghijklmnopqrstuvwxyz"


def _withholds_panel(step: Step) -> bool:
    asked = step.exercise
    return (
        isinstance(asked, Prediction) and not asked.shows_panel and bool(step.scene.workspace.panel)
    )


def _named(name: str, markup: str) -> str:
    """A list keeps its first line to itself."""
    is_list = markup and parse(markup)[0].marker
    return markup and bold(name) + ("\n" if is_list else " ") + markup


def _try_it(step: Step) -> str:
    return _named(tr("Try it."), step.as_markup(step.to_try))


def _choice(step: Step, prediction: Prediction, index: int) -> str:
    return f"({_LETTERS[index]})  {step.as_markup(prediction.choices[index])}"


def _task(step: Step) -> list[Block]:
    """A prediction's “Try it” waits with its answer, as on the screen it waits for the guess."""
    match asked := step.exercise:
        case Prediction():
            question = _named(tr("Predict."), step.as_markup(asked.question)) or bold(
                tr("Predict.")
            )
            choices = [_choice(step, asked, n) for n in range(len(asked.choices))]
            blank = escaped(tr("Your number:")) + " " + "_" * 14
            return boxed([question, *(choices or [blank])], "highlight")
        case Goal():
            names = freedoms(step.scene.workspace)
            free = ", ".join(names.get(path, path) for path in asked.may_change)
            return boxed(
                [
                    _named(tr("Goal."), step.as_markup(step.to_try)) or bold(tr("Goal.")),
                    "\n".join(f"- {escaped(demand(each))}" for each in asked.conditions),
                    free and escaped(tr("You may change: {what}", what=free)),
                ],
                "highlight",
            )
    return boxed([_try_it(step)], "truth")


def _answer(step: Step) -> Iterator[str]:
    match asked := step.exercise:
        case Prediction():
            value = " ± ".join(
                number(x, 12) for x in (asked.answer, asked.tolerance)[: 1 + bool(asked.tolerance)]
            )
            right = _choice(step, asked, int(asked.answer)) if asked.choices else value
            yield from (_try_it(step), _named(tr("Answer."), right), step.as_markup(asked.reason))
        case Goal():
            yield _named(tr("Hint."), step.as_markup(asked.hint))
            yield _named(tr("Why it works."), step.as_markup(asked.reason))


def _prepare(step: Step, with_panel: bool) -> tuple[StepFigure, list[WrittenDerivation]]:
    """All that is slow, for another thread."""
    typeset_texts(map(step.as_markup, step.texts[1:]))
    workspace = step.scene.workspace
    figure = StepFigure(workspace if with_panel else workspace.but(panel=""))
    derivations = derivations_on(figure.sheet, workspace.task)
    for _, equation in (line for each in derivations for line in each.lines):
        typeset(equation.latex)
    return figure, derivations


class _Writer:
    def __init__(self, pages: Pages) -> None:
        self._pages = pages
        # The figure that each derivation follows, by its title.
        self._derived: dict[str, str] = {}

    def _illustrated(
        self, step: Step, with_panel: bool, label: str, words: Callable[[], list[Block]]
    ) -> Painting[None]:
        """`words` are laid out once their formulas have been typeset."""
        figure, derivations = yield from elsewhere(partial(_prepare, step, with_panel))
        blocks = words()
        yield None
        blocks += figure.blocks(tr("Figure {n}.", n=label))
        for title, _ in derivations:
            if n := self._derived.get(title):
                where = tr("The whole derivation, “{title}”, follows Figure {n}.", title=title, n=n)
                blocks += text(escaped(where), SMALL_TYPE, "highlight", 2)
        yield from self._pages.add(blocks)
        for title, lines in derivations:
            if self._derived.setdefault(title, label) == label:
                above = heading(tr("Derivation: {title}", title=title), BODY_TYPE, 20, "highlight")
                for why, equation in lines:
                    yield None
                    line = [*kept(text(escaped(why))), displayed(equation, 2)]
                    yield from self._pages.add([*above, *line])
                    above = []

    def step(self, step: Step, n: int) -> Painting[None]:
        def words() -> list[Block]:
            title = heading(f"{n}  {step.title}", _STEP_TYPE, 30)
            return [*title, *text(step.as_markup(step.text), space_above=4), *_task(step)]

        yield from self._illustrated(step, not _withholds_panel(step), str(n), words)

    def answer(self, step: Step, n: int) -> Painting[None]:
        def words() -> list[Block]:
            title = heading(f"{n}  {step.title}", BODY_TYPE, 22)
            return [
                *title,
                *(block for each in _answer(step) for block in text(each, space_above=3)),
            ]

        if _withholds_panel(step):
            yield from self._illustrated(step, True, f"A{n}", words)
        else:
            yield from self._pages.add(words())


def worded(lesson: Lesson, word: Wording) -> Lesson:
    """With every text that is not empty passed through `word`, such as `tr`."""

    def reword(written: str) -> str:
        return written and word(written)

    steps = tuple(step.worded(reword) for step in lesson.steps)
    return replace(lesson, title=reword(lesson.title), steps=steps)


def paint_handout(
    lesson: Lesson, progress: Callable[[int, int], None] = lambda *_: None
) -> Painting[bytes]:
    """`progress` is told which part is begun, from 1, and of how many."""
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
            progress(n, total)
            yield from writer.step(step, n)
        if answered:
            yield from pages.finish_page()
            yield from pages.add(heading(tr("Answers and hints"), _TITLE_TYPE, 0))
        for done, (n, step) in enumerate(answered, len(steps) + 1):
            progress(done, total)
            yield from writer.answer(step, n)
        yield from pages.finish_page()
    return bytes(buffer.data().data())
