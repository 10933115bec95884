"""What the lines of either task are evaluated on: the scene, one place x and one point n."""

import math
from abc import ABC, abstractmethod
from functools import cached_property
from typing import Annotated, Any, ClassVar, Generic, TypeVar

import numpy as np
from msgspec import Meta

from playground.graphics.layers import point_size
from playground.graphics.marks import Dots, Handle, Label, Line, Mark
from playground.graphics.thinning import scattered
from playground.limits import MAX_MAGNITUDE, MAX_POINTS
from playground.models.arrays import Floats, Indices, position_among
from playground.models.parameters import Settings, Switch
from playground.panels.context import Context
from playground.scene.scene import Workspace
from playground.text import translatable

_NUMBERS = Switch(
    translatable("Write it out in numbers"),
    translatable("Put the scene's numbers in place of the symbols. Long sums keep their ends."),
)
_Coordinate = Annotated[float, Meta(ge=-1e3 * MAX_MAGNITUDE, le=1e3 * MAX_MAGNITUDE)]
# The tag stands this far from its point, in pixels, so that the point can still be dragged.
_TAG_OFFSET = np.array([-26.0, 26.0])


class Options(Settings, frozen=True):
    # The settings that take the scene off its solution. They act only on lines that offer them.
    departures: ClassVar[tuple[str, ...]] = ()

    # The book's number of the current line, which also says which derivation is open.
    line: str = ""
    numbers: Annotated[bool, _NUMBERS] = True
    # The place x, in the user's units.
    at: tuple[_Coordinate, _Coordinate] | None = None
    # The point n, counted from 1 as in the table of points.
    point: Annotated[int, Meta(ge=1, le=MAX_POINTS)] | None = None


C = TypeVar("C", bound=Context[Any, Any])
P = TypeVar("P", bound=Options)


class Facts(ABC, Generic[C, P]):
    """Everything is worked out when first asked for, in the model's units."""

    def __init__(self, context: C, options: P) -> None:
        self.context, self.options = context, options
        self.viewport, self.count = context.viewport, len(context.rows)
        self._panel = context.workspace.panel

    @property
    @abstractmethod
    def xy(self) -> Floats:
        """Where the training points are on the canvas."""

    @abstractmethod
    def _telling_point(self) -> int:
        """The point n until one is chosen."""

    @property
    def probe(self) -> Floats:
        """Where the handle of the place x is drawn."""
        return self.place

    @cached_property
    def pixel(self) -> Floats:
        """The width and height of one."""
        view = self.viewport
        return np.array([view.box.width / view.width, view.box.height / view.height])

    @cached_property
    def place(self) -> Floats:
        """The chosen place, or a round one if that is out of view."""
        box = self.viewport.box
        low, size = np.array([box.left, box.bottom]), np.array([box.width, box.height])
        if self.options.at:
            chosen: Floats = self.context.workspace.units.to_model(self.options.at)
            if (np.abs((chosen - low) / size - 0.5) < 0.51).all():
                return chosen
        places = zip((low + 0.63 * size).tolist(), size, strict=True)
        return np.array([round(at, 1 - math.floor(math.log10(side))) for at, side in places])

    @cached_property
    def n(self) -> int:
        """The chosen point, as an index into the fit's own rows."""
        point = self.options.point
        chosen = position_among(self.context.rows, point - 1) if point else None
        return self.context.held("point", self._telling_point()) if chosen is None else chosen

    @cached_property
    def drawn(self) -> Indices:
        """The points that get a stroke each: all, unless there are very many."""
        return scattered(self.count, [self.n])

    def rings(self, rows: Indices | list[int], label: str = "", colour: str = "accent") -> Dots:
        rows = np.asarray(rows, np.intp)
        xy = self.xy[rows[scattered(len(rows))]]
        return Dots(xy, colour, "circle", point_size(self.count) + 17, False, label)

    def choosing(self, workspace: Workspace, **changes: Any) -> Workspace:
        return workspace.with_options(self._panel, **changes)

    def next_point(self, workspace: Workspace) -> Workspace:
        return self.choosing(workspace, point=self.context.rows[(self.n + 1) % self.count] + 1)

    def probe_marks(self) -> list[Mark]:
        units = self.context.workspace.units

        def move(workspace: Workspace, x: float, y: float) -> Workspace:
            return self.choosing(workspace, at=units.to_user((x, y)))

        beside = tuple(self.probe + (8, 12) * self.pixel)
        return [
            Handle("at", tuple(self.probe), move, is_place=True),
            Label(beside, units.symbol, "accent"),
        ]

    def tag_marks(self) -> list[Mark]:
        """A tag on the point n, which can be dragged to another."""
        xy, rows, pixel = self.xy, self.context.rows, self.pixel
        tag = xy[self.n] + _TAG_OFFSET * pixel

        def move(workspace: Workspace, x: float, y: float) -> Workspace:
            distances = np.square((xy - (x, y)) / pixel + _TAG_OFFSET).sum(axis=1)
            return self.choosing(workspace, point=rows[distances.argmin()] + 1)

        return [
            Line(np.array([xy[self.n], tag]), "accent", 1.2),
            Handle("point", tuple(tag), move),
            Label(tuple(tag + (0, 7) * pixel), f"n = {rows[self.n] + 1}", "accent", "above"),
        ]

    def control_marks(self, controls: tuple[str, ...]) -> list[Mark]:
        """The handles of a line's controls, and what has been moved with them."""
        probe = self.probe_marks() if "at" in controls else []
        return probe + (self.tag_marks() if "point" in controls else [])
