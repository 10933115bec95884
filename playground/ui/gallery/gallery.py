"""The gallery lies over the window below the toolbar, and makes way for whatever happens there."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QAction, QKeyEvent, QPalette
from PySide6.QtWidgets import QApplication, QFrame, QScrollArea, QWidget

from playground.files.bundled import BUNDLED_LESSONS
from playground.ui.gallery.cards import Card
from playground.ui.gallery.exploring import Exploring
from playground.ui.gallery.page import Page
from playground.ui.view_context import ViewContext

_KEY = Qt.Key
_ARROWS: dict[int, tuple[int, int]] = {
    _KEY.Key_Left: (-1, 0),
    _KEY.Key_Right: (1, 0),
    _KEY.Key_Up: (0, -1),
    _KEY.Key_Down: (0, 1),
}
_ENDS: dict[int, int] = {_KEY.Key_Home: 0, _KEY.Key_End: -1}
_OWN_KEYS = {*_ARROWS, *_ENDS, _KEY.Key_Escape, _KEY.Key_Return, _KEY.Key_Enter}


def _neighbour(card: Card, cards: list[Card], dx: int, dy: int) -> Card:
    """The nearest that lies wholly in this direction, or the card itself if none does."""

    def distances(other: Card) -> tuple[int, int]:
        offset = other.geometry().center() - card.geometry().center()
        return offset.x() * dx + offset.y() * dy, abs(offset.x() * dy + offset.y() * dx)

    reach = (card.width() if dx else card.height()) // 2
    ahead = [other for other in cards if distances(other)[0] > reach]
    return min(ahead, key=lambda c: distances(c)[0] + 3 * distances(c)[1], default=card)


class Gallery(QScrollArea):
    """Empty until it is first opened, and the panels have been imported."""

    visibility_changed = Signal(bool)

    def __init__(
        self,
        context: ViewContext,
        commands: Mapping[str, QAction],
        exploring: Exploring,
        toolbar: QWidget,
        parent: QWidget,
    ) -> None:
        super().__init__(parent)
        self._store, self._theme = context.store, context.theme
        self._commands, self._exploring = commands, exploring
        self._toolbar, self._covered = toolbar, parent
        self.page: Page | None = None
        self._focus_before: QWidget | None = None
        self._opened_on: object = None
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        # Opaque, or Qt lets the covered views that paint themselves whole show through.
        self.setAutoFillBackground(True)
        self.viewport().setBackgroundRole(QPalette.ColorRole.Base)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.hide()
        exploring.toggled.connect(self._toggle)
        exploring.prepared.connect(self._fill_in)
        self._store.changed.connect(self._follow_scene)
        self._store.announced.connect(self.dismiss)
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        app.focusChanged.connect(self._follow_focus)

    def _toggle(self) -> None:
        if self.isVisible():
            self.dismiss()
            return
        self._focus_before, self._opened_on = self.window().focusWidget(), self._undo_state
        self._covered.installEventFilter(self)
        self.raise_()
        self.show()
        self.setFocus()
        self._lay_out()
        self._exploring.prepare()
        self._fill_in()
        self.visibility_changed.emit(True)

    def _fill_in(self) -> None:
        if self.isVisible() and self._exploring.is_prepared:
            self._show_page()

    def dismiss(self) -> None:
        if self.isHidden():
            return
        self._covered.removeEventFilter(self)
        had_focus = self.isAncestorOf(self.window().focusWidget())
        self.hide()
        if had_focus and self._focus_before in self._covered.findChildren(QWidget):
            assert self._focus_before
            self._focus_before.setFocus()
        self.visibility_changed.emit(False)

    @property
    def _undo_state(self) -> object:
        """Changes with an edit or a lesson's step, and not with the task."""
        return self._store.history, id(self._store.history.last_step)

    def _show_page(self) -> None:
        workspace = self._store.workspace
        if self.page is None or self.page.task != workspace.task:
            lessons = [self._commands[f"lesson_{name}"] for name in BUNDLED_LESSONS]
            # Otherwise the old page would hand its focus to what is covered.
            self.page = Page(workspace.task, lessons, self._theme)
            self.setFocus()
            self.setWidget(self.page)
            for card in self.page.cards:
                card.installEventFilter(self)
                card.clicked.connect(self.dismiss)
            for idea in self.page.ideas:
                idea.clicked.connect(partial(self._exploring.choose, idea.panel.key))
        self._lay_out()
        for idea in self.page.ideas:
            idea.is_current = idea.panel.key == workspace.panel
        cards = self.page.cards
        next((card for card in cards if card.is_current), cards[0]).setFocus()

    def _lay_out(self) -> None:
        top = 0 if self._toolbar.isHidden() else self._toolbar.geometry().bottom() + 2
        self.setGeometry(self._covered.rect().adjusted(0, top, 0, 0))
        if self.page is None:
            return
        self.page.lay_out(self.width())
        if self.page.height() > self.height():
            self.page.lay_out(self.width() - self.verticalScrollBar().sizeHint().width())

    def _follow_scene(self) -> None:
        if self.isHidden():
            return
        if self._undo_state != self._opened_on:
            self.dismiss()
        elif self.page and self.page.task != self._store.scene.task:
            self._show_page()

    def _follow_focus(self, old: QWidget | None, new: QWidget | None) -> None:
        if self.isHidden() or new is None:
            return
        if self.isAncestorOf(new):
            self.ensureWidgetVisible(new, 0, self._theme.px(30))
        elif self._covered.isAncestorOf(new) and not self._toolbar.isAncestorOf(new):
            self.dismiss()

    def focusNextPrevChild(self, forward: bool) -> bool:
        """Tab goes round the cards, as all that would come next is covered."""
        cards, focus = self.page.cards if self.page else [], self.focusWidget()
        if self.isHidden() or not isinstance(focus, Card):
            return super().focusNextPrevChild(forward)
        cards[(cards.index(focus) + (1 if forward else -1)) % len(cards)].setFocus()
        return True

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize and watched is self._covered:
            self._lay_out()
        if isinstance(event, QKeyEvent) and isinstance(watched, Card) and event.key() in _OWN_KEYS:
            # Accepting the override keeps the window's shortcuts from taking the key.
            event.accept()
            if event.type() == QEvent.Type.KeyPress:
                self._press(watched, event.key())
            return True
        return super().eventFilter(watched, event)

    def _press(self, card: Card, key: int) -> None:
        assert self.page
        if key in _ARROWS:
            _neighbour(card, self.page.cards, *_ARROWS[key]).setFocus()
        elif key in _ENDS:
            self.page.cards[_ENDS[key]].setFocus()
        elif key == _KEY.Key_Escape:
            self.dismiss()
        else:
            card.click()
