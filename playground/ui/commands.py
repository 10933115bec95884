"""Every command, with its menu and its shortcut."""

import time
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

import numpy as np
from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QMenuBar

from playground.files.bundled import BUNDLED_LESSONS
from playground.models.arrays import Indices
from playground.scene import edits
from playground.scene.limits import MAX_CLASSES
from playground.text import tr, translatable
from playground.ui.language import has_korean_font
from playground.ui.store import NO_ROWS, Tool

if TYPE_CHECKING:
    from playground.ui.window import MainWindow

_ENTRIES_A_MENU = 20
# Name, key and the hint in the status bar.
TOOLS: dict[Tool, tuple[str, str, str]] = {
    "add": (
        translatable("Add"),
        "A",
        translatable("Click to add a point, or drag one to move it."),
    ),
    "brush": (translatable("Brush"), "B", translatable("Drag to spray points.")),
    "erase": (translatable("Erase"), "E", translatable("Click or drag over points to erase them.")),
    "select": (
        translatable("Select"),
        "S",
        translatable("Drag a box, then move, delete or relabel."),
    ),
    "pan": (translatable("Pan"), "H", translatable("Drag to pan, and scroll to zoom.")),
}


def literal(text: str) -> str:
    """For a menu or a button, where & would mark a key."""
    return text.replace("&", "&&")


class Commands(QObject):
    def __init__(self, window: "MainWindow", owner: QObject, bar: QMenuBar) -> None:
        super().__init__(owner)
        self._window, self._store, self._course = window, window.store, window.course
        self.named: dict[str, QAction] = {}
        self._state: object = None
        self._menu: QMenu | None = None
        for title, fill in (
            (tr("&File"), self._file_menu),
            (tr("&Edit"), self._edit_menu),
            (tr("&Data"), self._data_menu),
            (tr("&View"), self._view_menu),
            (tr("&Lessons"), self._lessons_menu),
            (tr("&Help"), self._help_menu),
        ):
            menu = self._menu = bar.addMenu(title)
            fill(menu)
        self._menu = None
        for k in range(MAX_CLASSES):
            self._add(f"series{k}", "", partial(self.choose_series, k), str(k + 1))
        self._add("escape", "", self._escape, "Esc")
        # Some clickers send arrows.
        self._add("click_forward", "", self._course.forward, "Right")
        self._add("click_back", "", self._course.back, "Left")
        for signal in (self._store.changed, self._store.attended, self._course.moved):
            signal.connect(self._show_state)
        self._show_state()

    def _add(
        self, name: str, text: str, slot: Callable[[], object], *keys: str, icon: str = ""
    ) -> QAction:
        action = self.named[name] = QAction(text, self)
        action.setObjectName(name)
        action.setShortcuts([QKeySequence(key) for key in keys])
        if keys:
            shortcut = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
            action.setToolTip(f"{action.iconText()} ({shortcut})")
        if icon:
            action.setIcon(self._window.theme.icon(icon))
            action.setIconVisibleInMenu(False)
        action.triggered.connect(self._window.finish_typing)
        action.triggered.connect(lambda: slot())
        # Qt flips a checkable action by itself, whatever the command did.
        action.triggered.connect(self._restate)
        # On the window too, so that keys work while the menus are hidden.
        self._window.addAction(action)
        if self._menu:
            self._menu.addAction(action)
        return action

    def _file_menu(self, menu: QMenu) -> None:
        filing, exporting = self._window.filing, self._window.exporting
        self._add("new", tr("New"), filing.new, "Ctrl+N")
        self._add("open", tr("Open…"), filing.choose_and_open, "Ctrl+O")
        self.recent, self.earlier = (
            menu.addMenu(tr("Open recent")),
            menu.addMenu(tr("Earlier work")),
        )
        menu.aboutToShow.connect(self._list_files)
        self._add("save", tr("Save"), filing.save, "Ctrl+S")
        self._add("save_as", tr("Save as…"), filing.save_as, "Ctrl+Shift+S")
        menu.addSeparator()
        self._add("export_picture", tr("Export a picture…"), exporting.picture, "Ctrl+E")
        for name, text in (
            ("points.csv", tr("Export the points as CSV…")),
            ("points.libsvm", tr("Export the points as LIBSVM text…")),
            ("weights.csv", tr("Export the weights…")),
            ("multipliers.csv", tr("Export the multipliers…")),
        ):
            self._add(name, text, partial(exporting.table, name))
        menu.addSeparator()
        self._add("quit", tr("Quit"), self._window.close, "Ctrl+Q")

    def _list_files(self) -> None:
        filing = self._window.filing
        self.recent.clear()
        for path in self._window.preferences.recent:
            self.recent.addAction(literal(path.name), partial(filing.open, path))
        self.earlier.clear()
        for older in self.earlier.findChildren(QMenu):
            older.deleteLater()
        page = self.earlier
        for n, entry in enumerate(filing.autosave.earlier()):
            when = time.strftime("%Y-%m-%d %H:%M:%S", time.localtime(entry.time))
            if n and n % _ENTRIES_A_MENU == 0:
                page = self.earlier.addMenu(tr("{time} and before", time=when))
            page.addAction(
                literal(f"{when}   {entry.label}"), partial(filing.recover, entry.source)
            )
        for menu in (self.recent, self.earlier):
            menu.setEnabled(not menu.isEmpty())

    def _edit_menu(self, menu: QMenu) -> None:
        store, exporting = self._store, self._window.exporting
        self._add("undo", tr("Undo"), store.undo, "Ctrl+Z", icon="undo")
        self._add("redo", tr("Redo"), store.redo, "Ctrl+Shift+Z", "Ctrl+Y", icon="redo")
        menu.addSeparator()
        self._add("copy_scene", tr("Copy the scene"), exporting.copy_scene, "Ctrl+C")
        copy_canvas = partial(exporting.copy_picture, "canvas")
        self._add("copy_canvas", tr("Copy the canvas"), copy_canvas, "Ctrl+Shift+C")
        self._add("copy_panel", tr("Copy the panel"), partial(exporting.copy_picture, "panel"))
        self._add("copy_script", tr("Copy as Python"), exporting.copy_script)
        self._add("paste", tr("Paste a table or scene"), self._window.filing.paste, "Ctrl+V")
        menu.addSeparator()
        self._add("select_all", tr("Select all"), self._select_all, "Ctrl+A")
        self._add("delete", tr("Delete"), self._delete, "Del", "Backspace")
        self._add("relabel", tr("Change to the next class"), self._relabel, "L")
        self._add("hold_out", tr("Hold out for testing, or put back"), self._hold_out, "T")

    def _data_menu(self, menu: QMenu) -> None:
        store = self._store
        for tool, (name, key, _) in TOOLS.items():
            action = self._add(tool, tr(name), partial(store.choose_tool, tool), key, icon=tool)
            action.setCheckable(True)
        menu.addSeparator()
        self._add("again", tr("Draw again"), partial(store.edit, edits.draw_again), "R")
        self._add("add_class", tr("Add a class"), partial(store.edit, edits.add_class), icon="plus")
        clear = partial(store.edit, edits.clear)
        self._add("clear", tr("Clear all points"), clear, "Ctrl+Backspace", icon="clear")

    def _view_menu(self, menu: QMenu) -> None:
        store, window = self._store, self._window
        self._add("regression", tr("Regression"), partial(store.switch_to, "regression"), "Ctrl+1")
        self._add("svm", tr("SVM"), partial(store.switch_to, "svm"), "Ctrl+2")
        menu.addSeparator()
        self._add(
            "fit",
            tr("Fit the view to the points"),
            partial(store.navigate, edits.fit_view),
            "F",
            icon="fit",
        )
        self._add("zoom_in", tr("Zoom in"), partial(window.zoom, 1.3), "+", "=")
        self._add("zoom_out", tr("Zoom out"), partial(window.zoom, 1 / 1.3), "-")
        pin = partial(store.edit, edits.toggle_pin)
        self._add("pin", tr("Pin this fit to compare"), pin, "P", icon="pin")
        menu.addSeparator()
        self._add("present", tr("Present"), window.toggle_presenting, "F5", "F11")
        self._add("dark", tr("Dark theme"), window.toggle_dark, "Ctrl+D")
        self._menu = menu.addMenu(tr("Language"))
        self._menu.aboutToShow.connect(self._name_korean)
        for code, name in (("", tr("As the system")), ("en", "English"), ("ko", "Korean")):
            action = self._add(f"language_{code}", name, partial(window.set_language, code))
            action.setCheckable(True)
        for name in ("regression", "svm", "pin", "present", "dark"):
            self.named[name].setCheckable(True)

    def _name_korean(self) -> None:
        if has_korean_font():
            self.named["language_ko"].setText("한국어")

    def _lessons_menu(self, menu: QMenu) -> None:
        window, course = self._window, self._course
        for name, title in BUNDLED_LESSONS.items():
            self._add(f"lesson_{name}", tr(title), partial(window.filing.give, name))
        self._add("open_lesson", tr("Open a lesson…"), window.filing.choose_and_open)
        menu.addSeparator()
        self._add("next_step", tr("Next step"), course.forward, "PgDown")
        self._add("previous_step", tr("Previous step"), course.back, "PgUp")
        self._add("reset_step", tr("Reset this step"), course.reset_step, "Ctrl+R")
        self._add("leave", tr("Leave the lesson"), course.leave)
        menu.addSeparator()
        self._add("add_step", tr("Add this scene as a step"), window.add_step, "Ctrl+L")
        self._add("edit_lesson", tr("Edit my lesson…"), window.edit_lesson)
        self._add("adopt_lesson", tr("Edit a copy of this lesson…"), self._adopt_lesson)

    def _help_menu(self, menu: QMenu) -> None:
        self._add("shortcuts", tr("Keyboard and mouse"), self._show_shortcuts, "F1")
        self._add("about", tr("About"), self._about)

    def _show_shortcuts(self) -> None:
        from playground.ui.dialogs.shortcuts import ShortcutSheet

        ShortcutSheet(self.named.values(), self._window.theme, self._window).show()

    def _about(self) -> None:
        from importlib.metadata import version

        self._store.inform(
            tr(
                "PRML Playground {version}. Symbols and equation numbers follow C. M. Bishop, "
                "Pattern Recognition and Machine Learning (2006).",
                version=version("prml-playground"),
            )
        )

    def _adopt_lesson(self) -> None:
        self._course.adopt_lesson()
        self._window.edit_lesson()

    @property
    def _chosen(self) -> Indices:
        """The selection, or else the point under the mouse."""
        store = self._store
        hovered = NO_ROWS if store.pointer.row is None else np.array([store.pointer.row])
        return store.selection if len(store.selection) else hovered

    def _select_all(self) -> None:
        self._store.select(np.arange(len(self._store.workspace.points)))
        # So that the arrow keys nudge the selection, not the last control used.
        self._window.bench.canvas.setFocus()

    def _delete(self) -> None:
        self._store.edit(partial(edits.remove_points, rows=self._chosen))

    def _hold_out(self) -> None:
        self._store.edit(partial(edits.toggle_held_out, rows=self._chosen))

    def _relabel(self) -> None:
        workspace, rows = self._store.workspace, self._chosen
        label = (int(workspace.points.classes[rows[0]]) + 1) % len(workspace.series)
        self._store.edit(partial(edits.relabel, rows=rows, label=label))

    def choose_series(self, index: int) -> None:
        """Choose the class or output to edit. Selected points take that class."""
        store = self._store
        if index < len(store.workspace.series):
            store.navigate(lambda workspace: workspace.but(active=index))
            if store.workspace.task == "svm" and len(store.selection):
                store.edit(partial(edits.relabel, rows=store.selection, label=index))

    def _escape(self) -> None:
        if not self._window.exporting.chores.is_idle:
            self._window.exporting.cancel()
        elif self._window.pipeline.is_slow:
            self._window.pipeline.cancel()
        elif len(self._store.selection):
            self._store.select(NO_ROWS)
        elif self._window.is_presenting:
            self._window.toggle_presenting()
        self._store.announced.emit(None)

    def _restate(self) -> None:
        self._state = None
        self._show_state()

    def _show_state(self) -> None:
        store, window, workspace = self._store, self._window, self._store.workspace
        is_svm, in_lesson = workspace.task == "svm", self._course.lesson is not None
        has_basis, has_choice = hasattr(workspace.method, "basis"), len(self._chosen) > 0
        clicking = in_lesson and window.is_presenting and not len(store.selection)
        enabled = {
            "undo": store.history.can_undo,
            "redo": store.history.can_redo,
            "delete": has_choice,
            "hold_out": has_choice,
            "relabel": has_choice and is_svm,
            "again": workspace.sample.applies("seed"),
            "add_class": is_svm and len(workspace.series) < MAX_CLASSES,
            "copy_panel": bool(workspace.panel),
            "weights.csv": has_basis or (is_svm and workspace.method.kernel.kind() != "gaussian"),  # type: ignore[union-attr]
            "multipliers.csv": not has_basis,
            **dict.fromkeys(("next_step", "previous_step", "reset_step", "leave"), in_lesson),
            "adopt_lesson": in_lesson,
            **dict.fromkeys(("click_forward", "click_back"), clicking),
        }
        checked = {store.tool, workspace.task, f"language_{window.preferences.get('language')}"}
        flags = {
            "pin": workspace.pinned,
            "present": window.is_presenting,
            "dark": window.theme.dark,
        }
        checked |= {name for name, on in flags.items() if on}
        if (enabled, checked) != self._state:
            self._state = enabled, checked
            for name, action in self.named.items():
                action.setEnabled(enabled.get(name, True))
                action.setChecked(name in checked)
