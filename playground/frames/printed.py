"""A frame as it goes on paper, where nothing can be dragged, clicked or pointed at."""

from collections.abc import Iterable
from dataclasses import replace

import numpy as np

from playground.frames.frame import Frame
from playground.graphics.figures import Axis, Board, Figure, Plot, Space
from playground.graphics.layers import Layers
from playground.graphics.marks import Dots, Handle, Image, Label, Mark
from playground.panels.sheet import Sheet
from playground.scene.notices import Notice
from playground.text import without_hint


def _marks(marks: Iterable[Mark], with_legend: bool) -> list[Mark]:
    printed: list[Mark] = []
    for mark in marks:
        if isinstance(mark, Label):
            printed.append(replace(mark, text=without_hint(mark.text)))
        elif isinstance(mark, Image):
            printed.append(mark)
        elif isinstance(mark, Handle):
            printed += [Dots(np.array([mark.at]), mark.colour, "diamond", 10.0)] * mark.is_place
        else:
            printed.append(replace(mark, label=without_hint(mark.label) if with_legend else ""))
    return printed


def _axis(axis: Axis) -> Axis:
    return replace(axis, label=without_hint(axis.label))


def _figure(figure: Figure, with_legend: bool) -> Figure:
    match figure:
        case Plot():
            marks, title = _marks(figure.marks, with_legend), without_hint(figure.title)
            return replace(figure, x=_axis(figure.x), y=_axis(figure.y), marks=marks, title=title)
        case Space():
            return replace(figure, marks=_marks(figure.marks, with_legend))
        case Board():
            return replace(figure, note=without_hint(figure.note))
    return figure


def _notice(notice: Notice | None) -> Notice | None:
    return notice and replace(notice, text=without_hint(notice.text))


def _sheet(sheet: Sheet, with_legend: bool) -> Sheet:
    return replace(
        sheet,
        figures=[_figure(figure, with_legend) for figure in sheet.figures],
        lesson=without_hint(sheet.lesson),
        notice=_notice(sheet.notice),
    )


def printed(frame: Frame, with_legend: bool = True, with_panel: bool = True) -> Frame:
    """Without handles and hints. Why there is no fit is stated, where the window invites."""
    probe = frame.sheet.probe if frame.sheet and not with_panel else ()
    under, over = (
        _marks((mark for mark in part if mark not in probe), with_legend)
        for part in (frame.layers.under, frame.layers.over)
    )
    notice, verdict = frame.notice, frame.solution and frame.solution.verdict
    return replace(
        frame,
        layers=Layers(under, over),
        notice=replace(notice, text=verdict.text) if notice and verdict else notice,
        sheet=frame.sheet and _sheet(frame.sheet, with_legend),
    )
