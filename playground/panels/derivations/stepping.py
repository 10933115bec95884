"""The panel that shows one line of a chapter at a time."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

import msgspec
import numpy as np

from playground.graphics.figures import Board, Row
from playground.graphics.marks import Area, Arrow, Dots, Handle, Label, Line, Mark, Rule
from playground.models.parameters import declared
from playground.panels.context import Context
from playground.panels.derivations.derivation import Chapter, Statement, Term
from playground.panels.derivations.facts import Facts, Options
from playground.panels.derivations.numerals import DIGITS, kept
from playground.panels.panel import Panel
from playground.panels.sheet import Sheet
from playground.scene.notices import Action, Notice
from playground.scene.scene import Workspace
from playground.text import hint, number, tr, translatable

_MOST_IN_A_NOTE = 5


def _obstacle(line: Statement[Any], context: Context[Any, Any]) -> Notice | None:
    return next(filter(None, (need(context) for need in line.needs)), None)


def _at_rest(chapter: Chapter[Any], names: Sequence[str]) -> dict[str, Any]:
    """The defaults of those departures that are among `names`."""
    defaults = chapter.options()
    return {name: getattr(defaults, name) for name in defaults.departures if name in names}


def facts_for(
    chapter: Chapter[Any], line: Statement[Any], context: Context[Any, Any], options: Options
) -> Facts[Any, Any]:
    """A departure that the line has no control for is undone, so that nothing acts unseen."""
    unseen = [name for name in options.departures if name not in line.controls]
    rested = msgspec.structs.replace(options, **_at_rest(chapter, unseen))
    facts: Facts[Any, Any] = chapter.facts(context, rested)
    return facts


def _faded(mark: Mark) -> Mark:
    if isinstance(mark, Area):
        return replace(mark, colour="muted", opacity=mark.opacity / 3)
    return replace(mark, colour="faint") if isinstance(mark, Line | Arrow | Rule) else mark


def _lit(mark: Mark) -> Mark:
    if isinstance(mark, Area):
        return replace(mark, opacity=min(2 * mark.opacity, 0.6))
    if isinstance(mark, Line | Arrow | Rule):
        # A crowd of thick strokes would hide the points.
        is_crowd = isinstance(mark, Line) and np.isnan(mark.xy[:, 0]).sum() > 60
        return replace(mark, width=mark.width + (0.4 if is_crowd else 1.6))
    return mark


def _picture(
    chapter: Chapter[Any], line: Statement[Any], facts: Facts[Any, Any], lit: str | None
) -> Iterator[Mark]:
    for name in line.picture:
        if name != lit:
            marks = chapter.terms[name].marks(facts)
            # Pale dots and words would still lie over the points.
            strokes = (mark for mark in marks if not isinstance(mark, Dots | Label))
            yield from map(_faded, strokes) if lit else marks
    if lit:
        yield from map(_lit, chapter.terms[lit].marks(facts))


def _gloss(term: Term[Any], facts: Facts[Any, Any]) -> str:
    if term.value is None:
        return tr(term.meaning)
    values = np.asarray(term.value(facts))
    if not values.ndim:
        return f"{tr(term.meaning)}: {number(float(values), DIGITS)}"
    entries = ("…" if n is None else number(values[n]) for n in kept(len(values), _MOST_IN_A_NOTE))
    return f"{tr(term.meaning)}: ({', '.join(entries)})"


def _renamed(rows: Sequence[Row], context: Context[Any, Any]) -> list[Row]:
    return [[replace(cell, caption=context.named(cell.caption)) for cell in row] for row in rows]


class _Stepper:
    def __init__(self, key: str, chapter: Chapter[Any]) -> None:
        self._key, self._chapter = key, chapter

    def _go_to(self, workspace: Workspace, line: str) -> Workspace:
        return workspace.with_options(self._key, line=line)

    def _step(self, workspace: Workspace, lines: int) -> Workspace:
        """From the workspace's own line, which may be ahead of the one on the screen."""
        numbers = list(self._chapter.statements)
        now = workspace.options.get(self._key, {}).get("line", self._chapter.options().line)
        place = min(max(numbers.index(now) + lines, 0), len(numbers) - 1)
        return self._go_to(workspace, numbers[place])

    def _board(self, line: Statement[Any], context: Context[Any, Any]) -> Board:
        derivations = self._chapter.derivations
        (own,) = (each for each in derivations if line in each.statements)
        return Board(
            [(tr(each.title), each.statements[0].number) for each in derivations],
            derivations.index(own),
            [self._chapter.equation(each, context) for each in own.statements],
            own.statements.index(line),
            tr(line.why),
            self._go_to,
            self._step,
        )

    def _lit_term(self, board: Board, context: Context[Any, Any]) -> str | None:
        """The term under the mouse, if it is in a line in sight that holds for the scene."""
        name = context.pointer.term
        if any(cell.term == name for row in (*board.sides, *board.written) for cell in row):
            return name
        for equation in reversed(board.equations[: board.current + 1]):
            line = self._chapter.statements[equation.number]
            if f"\\class{{{name}}}" in equation.latex and not _obstacle(line, context):
                return name
        return None

    def sheet(self, context: Context[Any, Any], options: Options) -> Sheet:
        chapter = self._chapter
        line, every = chapter.statements[options.line], list(declared(chapter.options))
        board = self._board(line, context)
        if notice := _obstacle(line, context):
            return Sheet(figures=[board], notice=notice, idle_options=every)

        facts = facts_for(chapter, line, context, options)
        handles = facts.control_marks(line.controls)
        try:
            working = line.work(facts)
        except np.linalg.LinAlgError:
            # High powers of tiny inputs underflow, and leave Φ with a column of zeros.
            return Sheet(figures=[board], notice=chapter.imprecise(context), idle_options=every)
        rest = _at_rest(chapter, line.controls)
        has_departed = any(getattr(options, name) != value for name, value in rest.items())
        is_broken = not all(comparison.holds for comparison in working.comparisons)
        back = Action(
            "undo_departure",
            tr("Back to the solution"),
            partial(facts.choosing, **rest),
            has_departed,
        )
        actions = [back] if rest else []
        if "point" in line.controls:
            actions.append(Action("next_point", tr("Another point"), facts.next_point))
        idle = [name for name in every if name not in (*line.controls, "numbers")]
        if is_broken and not (has_departed and line.broken):
            notice = chapter.imprecise(context)
            return Sheet((), [board], overlay=handles, notice=notice, idle_options=idle)

        board = replace(
            board,
            sides=_renamed([comparison.row() for comparison in working.comparisons], context),
            written=_renamed(working.written, context) if options.numbers else (),
            is_broken=is_broken,
            note=tr(line.broken)
            if is_broken
            else hint(tr("Point at a term to see it on the canvas.")),
        )
        if lit := self._lit_term(board, context):
            board = replace(board, note=_gloss(chapter.terms[lit], facts), lit=lit)
        marks = [*_picture(chapter, line, facts, lit), *handles]
        on_top = Dots | Label | Arrow | Handle
        return Sheet(
            figures=[board],
            underlay=[mark for mark in marks if not isinstance(mark, on_top)],
            overlay=[mark for mark in marks if isinstance(mark, on_top)],
            actions=actions,
            idle_options=idle,
        )


def derivations_panel(key: str, section: str, chapter: Chapter[Any]) -> Panel:
    title = translatable("Derivations, line by line")
    return Panel(key, title, section, 0, _Stepper(key, chapter).sheet, chapter.options)
