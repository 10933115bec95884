"""Every command: its place in the menus, its keys, what it does and when it applies."""

import sys
from collections.abc import Callable
from functools import partial

from playground.files.bundled import BUNDLED_LESSONS
from playground.limits import MAX_CLASSES
from playground.methods import Task
from playground.scene import choices, edits, pins, places
from playground.text import translatable
from playground.ui.controls import menus
from playground.ui.controls.tools import TOOLS
from playground.ui.look.language import has_korean_font
from playground.ui.shell.handlers import (
    CommandContext,
    about,
    advance,
    arrows_advance,
    choose_series,
    escape,
    fit_view,
    handout,
    has_choice,
    has_classes,
    has_multipliers,
    has_places,
    has_weights,
    in_lesson,
    is_presenting,
    keys_advance,
    list_earlier,
    list_recent,
    relabel,
    select_all,
    show_shortcuts,
    toggle_split,
)
from playground.ui.state.stage import InkTool
from playground.ui.state.store import Tool

# Menus show the first, and a Mac's function keys need Fn.
_PRESENT_KEYS = ["F5", "F11", "Ctrl+Shift+Return"][:: -1 if sys.platform == "darwin" else 1]
_ZOOM = 1.3


Command = menus.Command[CommandContext]
LiveMenu = menus.LiveMenu[CommandContext]
Menu = menus.Menu[CommandContext]


def _export(
    name: str, text: str, enabled: Callable[[CommandContext], bool] | None = None
) -> Command:
    return Command(name, text, lambda c: c.exporting.table(name), enabled=enabled)


def _tool(tool: Tool) -> Command:
    return Command(
        tool,
        TOOLS[tool].name,
        lambda c: c.store.choose_tool(tool),
        [TOOLS[tool].key],
        icon=tool,
        checked=lambda c: c.store.tool == tool,
    )


def _ink(tool: InkTool, text: str, key: str) -> Command:
    return Command(
        tool,
        text,
        lambda c: c.stage.take(tool),
        [key],
        icon=tool,
        checked=lambda c: c.stage.tool == tool,
    )


def _text_size(name: str, text: str, steps: int, keys: list[str]) -> Command:
    def percent(c: CommandContext) -> int:
        return c.appearance.text_after(steps) if steps else 100

    return Command(
        name,
        text,
        lambda c: c.appearance.set_text_percent(percent(c)),
        keys,
        enabled=lambda c: percent(c) != c.appearance.text_percent,
    )


def _task(task: Task, text: str, key: str) -> Command:
    return Command(
        task,
        text,
        lambda c: c.store.switch_to(task),
        [key],
        checked=lambda c: c.workspace.task == task,
    )


def _language(code: str, text: str, late_text: Callable[[], str] | None = None) -> Command:
    return Command(
        f"language_{code}",
        text,
        lambda c: c.appearance.set_language(code),
        checked=lambda c: c.appearance.language == code,
        late_text=late_text,
    )


def _lesson(name: str) -> Command:
    return Command(f"lesson_{name}", BUNDLED_LESSONS[name], lambda c: c.open_save.give(name))


def _bundled_handout(name: str) -> Command:
    title = BUNDLED_LESSONS[name]
    return Command(f"handout_{name}", title, lambda c: c.exporting.bundled_handout(name))


# fmt: off
MENUS = (
    Menu(translatable("&File"), [
        Command("new", translatable("New"), lambda c: c.open_save.new(), ["Ctrl+N"]),
        Command("open", translatable("Open…"), lambda c: c.open_save.choose_and_open(), ["Ctrl+O"]),
        Command("open_places", translatable("Open places to predict at…"),
                lambda c: c.predicting.choose_and_open()),
        LiveMenu("recent", translatable("Open recent"), list_recent),
        LiveMenu("earlier", translatable("Earlier work"), list_earlier),
        Command("save", translatable("Save"), lambda c: c.open_save.save(), ["Ctrl+S"]),
        Command("save_as", translatable("Save as…"),
                lambda c: c.open_save.save_as(), ["Ctrl+Shift+S"]),
        None,
        Command("export_picture", translatable("Export a picture…"),
                lambda c: c.exporting.picture(), ["Ctrl+E"]),
        _export("points.csv", translatable("Export the points as CSV…")),
        _export("points.libsvm", translatable("Export the points as LIBSVM text…")),
        _export("predictions.csv", translatable("Export the predictions…"), has_places),
        _export("weights.csv", translatable("Export the weights…"), has_weights),
        _export("multipliers.csv", translatable("Export the multipliers…"), has_multipliers),
        None,
        Command("quit", translatable("Quit"), lambda c: c.window.close(), ["Ctrl+Q"]),
    ]),
    Menu(translatable("&Edit"), [
        Command("undo", translatable("Undo"), lambda c: c.store.undo(), ["Ctrl+Z"],
                icon="undo", enabled=lambda c: c.store.history.can_undo),
        Command("redo", translatable("Redo"), lambda c: c.store.redo(), ["Ctrl+Shift+Z", "Ctrl+Y"],
                icon="redo", enabled=lambda c: c.store.history.can_redo),
        None,
        Command("copy_scene", translatable("Copy the scene"),
                lambda c: c.exporting.copy_scene(), ["Ctrl+C"]),
        Command("copy_canvas", translatable("Copy the canvas"),
                lambda c: c.exporting.copy_picture("canvas"), ["Ctrl+Shift+C"]),
        Command("copy_panel", translatable("Copy the panel"),
                lambda c: c.exporting.copy_picture("panel"), enabled=lambda c: c.workspace.panel),
        Command("copy_script", translatable("Copy as Python"), lambda c: c.exporting.copy_script()),
        Command("paste", translatable("Paste a table or scene"),
                lambda c: c.open_save.paste(), ["Ctrl+V"]),
        Command("paste_places", translatable("Paste places to predict at"),
                lambda c: c.predicting.paste(), ["Ctrl+Shift+V"]),
        None,
        Command("select_all", translatable("Select all"), select_all, ["Ctrl+A"]),
        Command("delete", translatable("Delete"),
                lambda c: c.store.edit(partial(edits.remove_points, rows=c.chosen)),
                ["Del", "Backspace"], enabled=has_choice),
        Command("relabel", translatable("Change to the next class"), relabel, ["L"],
                enabled=lambda c: has_choice(c) and has_classes(c)),
        Command("hold_out", translatable("Hold out for testing, or put back"),
                lambda c: c.store.edit(partial(edits.toggle_held_out, rows=c.chosen)),
                ["T"], enabled=has_choice),
        None,
        Command("label", translatable("Write a label"), lambda c: c.canvas.write_label(), ["W"]),
        Command("clear_labels", translatable("Remove all labels"),
                lambda c: c.store.edit(lambda workspace: workspace.but(labels=())),
                enabled=lambda c: c.workspace.labels),
        Command("escape", "", escape, ["Esc"]),
    ]),
    Menu(translatable("&Data"), [
        *map(_tool, TOOLS),
        None,
        Command("again", translatable("Draw again"), lambda c: c.store.edit(edits.draw_again),
                ["R"], enabled=lambda c: c.workspace.sample.applies("seed")),
        Command("split", translatable("Hold out a share for testing"), toggle_split,
                enabled=lambda c: len(c.workspace.points) > 1,
                checked=lambda c: c.workspace.split.percent),
        Command("split_again", translatable("Hold out other points"),
                lambda c: c.store.edit(choices.split_again), ["Shift+R"],
                enabled=lambda c: c.workspace.split.percent),
        Command("add_class", translatable("Add a class"), lambda c: c.store.edit(edits.add_class),
                icon="plus",
                enabled=lambda c: has_classes(c) and len(c.workspace.series) < MAX_CLASSES),
        Command("clear", translatable("Clear all points"), lambda c: c.store.edit(edits.clear),
                ["Ctrl+Backspace"], icon="clear"),
        None,
        Command("predict", translatable("Type places to predict at"),
                lambda c: c.predicting.wanted.emit(), ["Ctrl+T"]),
        Command("clear_places", translatable("Clear the places to predict at"),
                lambda c: c.store.edit(partial(places.set_places, columns=())),
                enabled=has_places),
        *(Command(f"series{k}", "", partial(choose_series, k), [str(k + 1)])
          for k in range(MAX_CLASSES)),
    ]),
    Menu(translatable("&View"), [
        _task("regression", translatable("Regression"), "Ctrl+1"),
        _task("svm", translatable("Classification"), "Ctrl+2"),
        None,
        Command("ideas", translatable("Lessons and ideas"),
                lambda c: c.exploring.toggled.emit(), ["I"], icon="book"),
        Command("close_panel", translatable("Close the panel"),
                lambda c: c.store.edit(partial(edits.changed, panel="")), ["Shift+I"],
                icon="close", enabled=lambda c: c.workspace.panel),
        None,
        Command("fit", translatable("Fit the view to the points"),
                fit_view, ["F"], icon="fit"),
        Command("zoom_in", translatable("Zoom in"), lambda c: c.canvas.zoom(_ZOOM), ["+", "="]),
        Command("zoom_out", translatable("Zoom out"), lambda c: c.canvas.zoom(1 / _ZOOM), ["-"]),
        Command("pin", translatable("Pin this fit to compare"),
                lambda c: c.store.edit(pins.toggle_pin), ["P"], icon="pin",
                checked=lambda c: pins.is_pinned(c.workspace)),
        Command("unpin", translatable("Remove all pins"),
                lambda c: c.store.edit(partial(edits.changed, pins=())), ["Shift+P"],
                enabled=lambda c: c.workspace.pins),
        None,
        Command("present", translatable("Present"), lambda c: c.appearance.toggle_presenting(),
                _PRESENT_KEYS, checked=is_presenting),
        Command("fill", translatable("Fill the window, or return"),
                lambda c: c.stage.fill_wanted.emit(), ["Z"], checked=lambda c: c.stage.is_filled),
        Command("next_picture", translatable("Next picture"),
                lambda c: c.stage.picture_wanted.emit(), ["V"],
                enabled=lambda c: c.workspace.panel and (is_presenting(c) or c.stage.is_filled)),
        Command("all_controls", translatable("Show all controls"),
                lambda c: c.stage.controls_wanted.emit(), ["K"],
                enabled=lambda c: is_presenting(c) or in_lesson(c)),
        Menu(translatable("Draw and point"), [
            _ink("pen", translatable("Pen"), "D"),
            _ink("highlighter", translatable("Highlighter"), "M"),
            _ink("pointer", translatable("Large pointer"), "O"),
            Command("clear_ink", translatable("Clear the ink"), lambda c: c.stage.clear(), ["C"]),
        ]),
        Menu(translatable("Text size"), [
            _text_size("larger", translatable("Larger text"), 1, ["Ctrl++", "Ctrl+="]),
            _text_size("smaller", translatable("Smaller text"), -1, ["Ctrl+-"]),
            _text_size("usual_size", translatable("Usual text size"), 0, ["Ctrl+0"]),
        ]),
        Command("dark", translatable("Dark theme"), lambda c: c.appearance.toggle_dark(),
                ["Ctrl+D"], checked=lambda c: c.appearance.theme.dark),
        Menu(translatable("Language"), [
            _language("", translatable("As the system")),
            _language("en", "English"),
            _language("ko", "Korean", lambda: "한국어" if has_korean_font() else "Korean"),
        ]),
    ]),
    Menu(translatable("&Lessons"), [
        *map(_lesson, BUNDLED_LESSONS),
        Command("open_lesson", translatable("Open a lesson…"),
                lambda c: c.open_save.choose_and_open()),
        Menu(translatable("Save a handout as PDF"), [
            Command("handout", translatable("This lesson"), handout, enabled=in_lesson),
            Command("handout_draft", translatable("My lesson"),
                    lambda c: c.exporting.handout(c.course.draft),
                    enabled=lambda c: c.course.outline.steps),
            None,
            *map(_bundled_handout, BUNDLED_LESSONS),
        ]),
        None,
        Command("next_step", translatable("Next step"),
                lambda c: c.stage.advanced.emit(1, False), ["PgDown"], enabled=in_lesson),
        Command("previous_step", translatable("Previous step"),
                lambda c: c.stage.advanced.emit(-1, False), ["PgUp"], enabled=in_lesson),
        Command("steps", translatable("Go to a step…"),
                lambda c: c.stage.steps_wanted.emit(), ["G"], enabled=in_lesson),
        Command("reset_step", translatable("Reset this step"),
                lambda c: c.course.reset_step(), ["Ctrl+R"], enabled=in_lesson),
        Command("leave", translatable("Leave the lesson"),
                lambda c: c.course.leave(), enabled=in_lesson),
        *(Command(name, "", partial(advance, direction), [key], enabled=enabled)
          for name, direction, key, enabled in (
              ("click_forward", 1, "Right", arrows_advance),
              ("click_back", -1, "Left", arrows_advance),
              ("space_forward", 1, "Space", keys_advance),
              ("space_back", -1, "Shift+Space", keys_advance),
          )),
        None,
        Command("answer", translatable("Commit, reveal or hint"),
                lambda c: c.course.proceeding.emit(), ["Q"],
                enabled=lambda c: c.course.step and c.course.step.exercise),
        Command("hand_in", translatable("Hand in…"), lambda c: c.open_save.hand_in(),
                enabled=lambda c: c.course.has_exercises),
        Command("clear_answers", translatable("Start the exercises again"),
                lambda c: c.course.clear_answers(), enabled=lambda c: c.course.has_exercises),
        None,
        Command("add_step", translatable("Add this scene as a step"),
                lambda c: c.authoring.add_step(), ["Ctrl+L"]),
        Command("edit_lesson", translatable("Edit my lesson…"),
                lambda c: c.authoring.open_editor()),
        Command("adopt_lesson", translatable("Edit a copy of this lesson…"),
                lambda c: c.authoring.adopt_lesson(), enabled=in_lesson),
    ]),
    Menu(translatable("&Help"), [
        Command("shortcuts", translatable("Keyboard and mouse"), show_shortcuts, ["?", "F1"]),
        Command("about", translatable("About"), about),
    ]),
)
# fmt: on
