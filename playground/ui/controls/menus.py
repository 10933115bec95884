"""From a table of commands to Qt's actions and menus, kept in step with their predicates."""

from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass
from functools import partial
from typing import Generic, TypeVar

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QMenuBar, QWidget

from playground.text import tr
from playground.ui.controls.keys import key_name, shortcuts
from playground.ui.look.theme import Theme

# The services that commands are given.
S = TypeVar("S")


@dataclass(frozen=True)
class Command(Generic[S]):
    name: str
    # Untranslated. A command without one has only its keys, and is in no menu.
    text: str
    run: Callable[[S], object]
    keys: Sequence[str] = ()
    _: KW_ONLY
    icon: str = ""
    enabled: Callable[[S], object] | None = None
    checked: Callable[[S], object] | None = None
    # Replaces `text` when the menu opens, if it is too slow to find at the start.
    late_text: Callable[[], str] | None = None


@dataclass(frozen=True)
class LiveMenu(Generic[S]):
    """A submenu that is filled anew whenever its parent opens."""

    name: str
    title: str
    fill: Callable[[S, QMenu], None]


@dataclass(frozen=True)
class Menu(Generic[S]):
    title: str
    # None is a separator.
    items: Sequence["Command[S] | LiveMenu[S] | Menu[S] | None"]


class Actions(QObject, Generic[S]):
    about_to_run = Signal()

    def __init__(
        self, menus: Sequence[Menu[S]], services: S, theme: Theme, bar: QMenuBar, window: QWidget
    ) -> None:
        super().__init__(bar)
        self._services, self._theme, self._window = services, theme, window
        self.named: dict[str, QAction] = {}
        self.live_menus: dict[str, QMenu] = {}
        # Each predicate, with the setter of the property that it decides.
        self._bindings: list[tuple[Callable[[S], object], Callable[[bool], None]]] = []
        self._state: list[bool] = []
        for menu in menus:
            self._fill(bar.addMenu(tr(menu.title)), menu)
        self.refresh()

    def _fill(self, widget: QMenu, menu: Menu[S]) -> None:
        for item in menu.items:
            if item is None:
                widget.addSeparator()
            elif isinstance(item, Menu):
                self._fill(widget.addMenu(tr(item.title)), item)
            elif isinstance(item, LiveMenu):
                self.live_menus[item.name] = widget.addMenu(tr(item.title))
                widget.aboutToShow.connect(partial(self._list, item))
            else:
                self._add(widget, item)

    def _add(self, menu: QMenu, command: Command[S]) -> None:
        action = self.named[command.name] = QAction(command.text and tr(command.text), self)
        action.setObjectName(command.name)
        action.setShortcuts(shortcuts(command.keys))
        if command.keys:
            action.setToolTip(f"{action.iconText()} ({key_name(action.shortcut())})")
        if command.icon:
            action.setIcon(self._theme.icon(command.icon))
            action.setIconVisibleInMenu(False)
        if command.enabled:
            self._bindings.append((command.enabled, action.setEnabled))
        if command.checked:
            action.setCheckable(True)
            self._bindings.append((command.checked, action.setChecked))
        if late_text := command.late_text:
            menu.aboutToShow.connect(lambda: action.setText(late_text()))
        action.triggered.connect(lambda: self._run(command))
        # On the window too, so that keys work while the menus are hidden.
        self._window.addAction(action)
        if command.text:
            menu.addAction(action)

    def _run(self, command: Command[S]) -> None:
        self.about_to_run.emit()
        command.run(self._services)
        # Qt flips a checkable action by itself, whatever the command did.
        self._state = []
        self.refresh()

    def _list(self, live: LiveMenu[S]) -> None:
        menu = self.live_menus[live.name]
        menu.clear()
        for submenu in menu.findChildren(QMenu):
            submenu.deleteLater()
        live.fill(self._services, menu)
        menu.setEnabled(not menu.isEmpty())

    def refresh(self) -> None:
        state = [bool(predicate(self._services)) for predicate, _ in self._bindings]
        if state != self._state:
            self._state = state
            for (_, setter), value in zip(self._bindings, state, strict=True):
                setter(value)
