"""The tools that the mouse can be on the canvas."""

from typing import NamedTuple

from playground.text import translatable
from playground.ui.state.store import Tool


class ToolWords(NamedTuple):
    name: str
    key: str
    # For the status line.
    hint: str


TOOLS: dict[Tool, ToolWords] = {
    "add": ToolWords(
        translatable("Add"), "A", translatable("Click to add a point, or drag one to move it.")
    ),
    "brush": ToolWords(translatable("Brush"), "B", translatable("Drag to spray points.")),
    "erase": ToolWords(
        translatable("Erase"), "E", translatable("Click or drag over points to erase them.")
    ),
    "select": ToolWords(
        translatable("Select"), "S", translatable("Drag a box, then move, delete or relabel.")
    ),
    "pan": ToolWords(translatable("Pan"), "H", translatable("Drag to pan, and scroll to zoom.")),
}
