"""One task's page of the gallery: the lessons, then the ideas in columns, by section."""

from collections.abc import Sequence
from itertools import count

from PySide6.QtGui import QAction, QPalette
from PySide6.QtWidgets import QWidget

from playground.methods import Task
from playground.panels import panels_of
from playground.panels.catalogue import SECTIONS, section_number
from playground.text import tr
from playground.ui.gallery.cards import CARD_HEIGHT, Card, IdeaCard, LessonButton, heading
from playground.ui.look.theme import Theme

# In pixels at the normal type size.
_MARGIN, _GUTTER, _HEADING, _LESSON = 10, 8, 24, 34
_NARROWEST, _WIDEST, _MOST_COLUMNS = 300, 400, 4


def _columns(sections: Sequence[str], height: int) -> list[list[int]]:
    """Which cards go in each column. A column, like a section, begins with a heading."""
    columns: list[list[int]] = []
    used = height
    for n, section in enumerate(sections):
        used += CARD_HEIGHT + _HEADING * (section != sections[n - 1])
        if used > height:
            columns.append([])
            used = CARD_HEIGHT + _HEADING
        columns[-1].append(n)
    return columns


class Page(QWidget):
    def __init__(self, task: Task, lessons: Sequence[QAction], theme: Theme) -> None:
        super().__init__()
        self.task, self._theme = task, theme
        self.setBackgroundRole(QPalette.ColorRole.Base)
        self._lessons_heading = heading(tr("Lessons, step by step"), theme, self)
        self.lessons = [LessonButton(action, theme, self) for action in lessons]
        self.ideas = [IdeaCard(task, panel, theme, self) for panel in panels_of(task).values()]
        self._sections = [card.panel.section for card in self.ideas]
        self._headings = [
            heading(f"{section_number(section)}  {tr(SECTIONS[section])}", theme, self)
            for section in self._sections
        ]

    @property
    def cards(self) -> list[Card]:
        return [*self.lessons, *self.ideas]

    def lay_out(self, width: int) -> None:
        """In as many columns as fit, as evenly filled as can be."""
        inner = width / self._theme.scale - 2 * _MARGIN + _GUTTER
        across = min(max(int(inner // (_NARROWEST + _GUTTER)), 1), _MOST_COLUMNS)
        pitch = min(inner / across, _WIDEST)
        left = _MARGIN + (inner - across * pitch) / 2

        def place(widget: QWidget, column: float, top: int, height: int, span: float = 1) -> int:
            box = left + column * pitch, top, span * pitch - _GUTTER, height
            widget.setGeometry(*map(self._theme.px, box))
            return top + height

        top = start = place(self._lessons_heading, 0, 2, _HEADING, across)
        # Their titles are longer than a narrow column.
        abreast = min(across, 3)
        for n, lesson in enumerate(self.lessons):
            row, column = divmod(n, abreast)
            span = across / abreast
            top = place(lesson, column * span, start + 2 + row * _LESSON, _LESSON - 4, span) + 10

        ways = (_columns(self._sections, height) for height in count(CARD_HEIGHT + _HEADING, 2))
        bottom = top
        for column, members in enumerate(next(way for way in ways if len(way) <= across)):
            y = top
            for n in members:
                is_headed = n == members[0] or self._sections[n] != self._sections[n - 1]
                self._headings[n].setVisible(is_headed)
                if is_headed:
                    y = place(self._headings[n], column, y, _HEADING)
                y = place(self.ideas[n], column, y, CARD_HEIGHT)
            bottom = max(bottom, y)
        self.resize(width, self._theme.px(bottom + 4))
