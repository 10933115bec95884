"""The part of a slide that is not pictures: a band above them, or a column beside them."""

from collections.abc import Iterator
from typing import NamedTuple

from PySide6.QtCore import QRect, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QLabel, QTabWidget, QVBoxLayout, QWidget

from playground.frames.slides import usual_numbers
from playground.panels import open_panel
from playground.text import tr
from playground.ui.classroom.card import LessonCard
from playground.ui.classroom.course import Course
from playground.ui.controls.equations import EquationView
from playground.ui.drawing.text import as_html
from playground.ui.look.theme import slide_scale
from playground.ui.slides.desk import Desk
from playground.ui.slides.heading import Heading
from playground.ui.slides.pager import Pager, height_for, settle_layouts
from playground.ui.view_context import ViewContext

# Just under a third, which leaves room for the dividers.
_SHARE = 0.318
# The first is for a desk with nothing on it.
_DESK_SHARES = 0.03, 0.26, 0.34, 0.42, 0.5
_MARGIN = 8
# What the words keep of a column, however many controls there are.
_LEAST_WORDS = 0.3
_FEWEST_NUMBERS = 2


class _Plan(NamedTuple):
    # The desk's share of a band's width, or 0 for a column.
    band: float
    # Only the panel's controls that the words mention, and fewer of the usual numbers.
    is_lean: bool


class Slide(QWidget):
    # It wants to lie this way in its splitter, and to be this thick.
    placed = Signal(Qt.Orientation, int)

    def __init__(
        self,
        context: ViewContext,
        course: Course,
        heading: Heading,
        card: LessonCard,
        desk: Desk,
        tabs: QTabWidget,
    ) -> None:
        super().__init__()
        self._context, self._course, theme = context, course, context.theme
        self.heading, self._card, self.desk, self._tabs = heading, card, desk, tabs
        self._plan = _Plan(0, False)
        self._room, self._has_two_pictures = QSize(), False
        self._names: list[str] = []
        self._arranged_for: object = None
        self._is_new_step, self._place_in_lesson = True, ("", -1)
        # Once an exercise has outgrown the band, the pictures do not move back and forth.
        self._keeps_column = False
        self.equations = EquationView(context.typesetter, theme, in_a_row=True, paper="chrome")
        self.sentence = QLabel(wordWrap=True, textFormat=Qt.TextFormat.RichText)
        words = QWidget(font=theme.prose.font())
        self._words = QVBoxLayout(words)
        self._words.setContentsMargins(0, 0, 0, 0)
        self._words.addWidget(card)
        self._words.addWidget(self.sentence)
        # The heading and the menus stand in for these.
        for widget in (card.back, card.position, card.forward, card.reset, card.leave):
            widget.hide()
        card.title.hide()
        card.all_controls.hide()
        self.pager = Pager(words)
        for part in (heading, self.pager, tabs):
            part.setParent(self)
        self._due = QTimer(self, singleShot=True, interval=0)
        self._due.timeout.connect(self._arrange)
        self.pager.reflowed.connect(self._reflow)
        context.typesetter.progressed.connect(self._reflow)
        course.referee.judged.connect(self._reflow)
        self.pager.turned.connect(self._show_position)
        context.pipeline.updated.connect(self._show_frame)
        context.store.changed.connect(self._show_frame)
        course.moved.connect(self._show_step)
        card.all_controls.toggled.connect(self._due.start)
        self._show_step()

    @property
    def is_settled(self) -> bool:
        return not self._due.isActive()

    def set_room(self, room: QSize, has_two_pictures: bool) -> None:
        """`room` is that of the whole slide, with its pictures."""
        if (room, has_two_pictures) != (self._room, self._has_two_pictures):
            self._room, self._has_two_pictures = room, has_two_pictures
            self._keeps_column = False
            self._due.start()

    def _show_step(self) -> None:
        card, place = self._card, (self._course.visit, self._course.index)
        # Committing to a prediction enters its step anew.
        self._is_new_step |= place != self._place_in_lesson
        self._place_in_lesson, self._keeps_column = place, False
        column = card.layout() if self._course.step else self._words
        assert isinstance(column, QBoxLayout)
        self._words.removeWidget(self.equations)
        column.removeWidget(self.equations)
        column.insertWidget(column.indexOf(card.text) + 1, self.equations)
        self._due.start()

    def _show_position(self) -> None:
        if lesson := self._course.lesson:
            parts = self.pager.index, len(self.pager.parts)
            self.heading.show_position(self._course.index, len(lesson.steps), *parts)

    @property
    def _said(self) -> str:
        labels = self._card.findChildren(QLabel)
        step, worded = self._course.step, self._course.worded
        texts = (worded(step.text), worded(step.to_try)) if step else ()
        return " ".join([*texts, *(each.text() for each in labels if each.isVisibleTo(self))])

    def _show_frame(self) -> None:
        """Nothing changes its place during a drag."""
        frame = self._context.pipeline.frame
        self.desk.show_numbers(self._names, frame)
        sheet = frame.sheet if frame else None
        if not self._course.step:
            self.sentence.setText(as_html(sheet.lesson if sheet else ""))
        if self._context.store.gesture is None and self._shape() != self._arranged_for:
            self._due.start()

    def _shape(self) -> object:
        frame = self._context.pipeline.frame
        sheet = frame.sheet if frame else None
        return (
            frame and (frame.readout.equations, usual_numbers(frame, "")),
            sheet and (sheet.equations, bool(sheet.notice)),
            self.desk.height_for(self._tabs.width()),
            self.pager.words.height(),
        )

    def _reflow(self) -> None:
        words = self.pager.words
        settle_layouts(words)
        if height_for(words, words.width()) != words.height():
            if self._context.store.gesture is None:
                self._due.start()
            else:
                self.pager.paginate()

    def _fill(self, is_lean: bool) -> None:
        step, frame, desk = self._course.step, self._context.pipeline.frame, self.desk
        sheet, said = frame.sheet if frame else None, self._said
        if self._card.all_controls.isChecked():
            desk.show_controls(None, is_free=True)
        elif step:
            desk.show_controls(self._course.controls, said if is_lean else None)
        else:
            desk.show_model()
        if step and step.numbers is not None:
            self._names = list(step.numbers)
        else:
            usual = usual_numbers(frame, said) if frame else []
            extra = [name for name in usual if "." in name][_FEWEST_NUMBERS:] * is_lean
            self._names = [name for name in usual if name not in extra]
        desk.show_numbers(self._names, frame)
        model = frame.readout.equations if frame and "model" in self._names else ()
        own = sheet.equations if sheet and "equations" in self._names else ()
        self.equations.drops_small = step is None or step.numbers is None
        self.equations.updateGeometry()
        self.equations.show_equations([*model, *own])
        self.equations.setVisible(bool(model or own))

    def _size(self, plan: _Plan) -> QSize:
        width, height = self._room.width(), self._room.height()
        # Text that the lecturer has enlarged takes its room from the pictures.
        share = _SHARE * min(max(self._context.theme.scale / slide_scale(self._room), 1), 1.5)
        if plan.band:
            return QSize(width, round(height * share))
        return QSize(round(width * share), height)

    def _boxes(self, plan: _Plan, size: QSize) -> tuple[QRect, QRect, QRect]:
        """Of the heading, the words and the desk, whose own margins stand in for the slide's."""
        margin, width, height = self._context.theme.px(_MARGIN), size.width(), size.height()
        self.heading.set_wide(bool(plan.band))
        settle_layouts(self.heading)
        inner = width - 2 * margin
        heading = QRect(margin, 2, inner, height_for(self.heading, inner))
        top = heading.bottom() + 3
        if plan.band:
            left = width - round(width * plan.band)
            words = QRect(margin, top, left - margin, height - top - 2)
            return heading, words, QRect(left, top, width - left, height - top)
        self.pager.lay_out(inner)
        spare = height - top - (self.desk.height_for(width) or height) - margin // 2
        room = min(self.pager.words.height(), max(spare, round(height * _LEAST_WORDS)))
        below = top + room + margin // 2
        return heading, QRect(margin, top, inner, room), QRect(0, below, width, height - below)

    def _plans(self) -> Iterator[_Plan]:
        """The best first. Two pictures do best side by side, under a band."""
        is_narrow = self._card.all_controls.isChecked() or not self._course.step
        if self._has_two_pictures and not (is_narrow or self._keeps_column):
            for is_lean in (False, True):
                yield from (_Plan(share, is_lean) for share in _DESK_SHARES)
        yield _Plan(0, False)
        yield _Plan(0, True)

    def _fits(self, plan: _Plan) -> bool:
        _, words, desk = self._boxes(plan, self._size(plan))
        needed = self.desk.height_for(desk.width())
        if needed is None or needed > desk.height():
            return False
        return self.pager.tallest_block(words.width()) <= words.height()

    def _arrange(self) -> None:
        if self._room.isEmpty():
            return
        course, panel = self._course, open_panel(self._context.store.workspace)
        title = course.worded(course.step.title) if course.step else panel and tr(panel.title)
        self.heading.show_title(title or "", course.step is not None)
        self.sentence.setVisible(course.step is None and panel is not None)
        has_all = self._card.all_controls.isChecked()
        self._tabs.tabBar().setVisible(has_all)
        # The tab key would stick at a hidden bar.
        self._tabs.setFocusPolicy(Qt.FocusPolicy.TabFocus if has_all else Qt.FocusPolicy.NoFocus)
        filled = None
        for plan in self._plans():
            self._plan = plan
            if plan.is_lean != filled:
                self._fill(filled := plan.is_lean)
            if self._fits(plan):
                break
        has_exercise = course.step is not None and course.step.exercise is not None
        if has_exercise and not (self._plan.band or has_all):
            self._keeps_column = self._context.pipeline.is_current
        size = self._size(self._plan)
        if self._plan.band:
            self.placed.emit(Qt.Orientation.Vertical, size.height())
        else:
            self.placed.emit(Qt.Orientation.Horizontal, size.width())
        self._place()
        self.pager.show_news(self._card, self._is_new_step)
        self._is_new_step, self._arranged_for = False, self._shape()

    def _place(self) -> None:
        boxes = self._boxes(self._plan, self.size())
        for part, box in zip((self.heading, self.pager, self._tabs), boxes, strict=True):
            part.setGeometry(box)
        self.desk.settle_in(self._tabs.size())
        self.pager.paginate()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place()

    def turn(self, direction: int) -> bool:
        """Show the next or the previous part of the words, if there is one."""
        index = self.pager.index + direction
        if has_part := self.isVisible() and 0 <= index < len(self.pager.parts):
            self.pager.turn_to(index)
        return has_part
