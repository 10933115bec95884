"""What a panel shows, as plain data."""

from collections.abc import Sequence
from dataclasses import dataclass

from playground.graphics.figures import Board, Equation, Figure, Plot
from playground.graphics.marks import Mark
from playground.scene.notices import Action, Notice


@dataclass(frozen=True)
class Playback:
    """Buttons to play, pause, step and reset a whole-number option of the panel."""

    option: str
    # Steps a second.
    speed: float
    # Playing stops here.
    last: int


@dataclass(frozen=True, eq=False)
class Sheet:
    """One panel, for one scene."""

    equations: Sequence[Equation] = ()
    figures: Sequence[Figure] = ()
    # (symbol, current value) pairs.
    values: Sequence[tuple[str, str]] = ()
    # One sentence on what to notice.
    lesson: str = ""
    # Drawn on the main canvas, in the model's units: under the points, and over them.
    underlay: Sequence[Mark] = ()
    overlay: Sequence[Mark] = ()
    # Those of them that only show where the figures' numbers are taken, under the mouse.
    probe: Sequence[Mark] = ()
    # The panel is not about the points, and takes the canvas's room too.
    hides_canvas: bool = False
    # Leave the main fit off the canvas, as for a quiz.
    hides_fit: bool = False
    hides_pins: bool = False
    actions: Sequence[Action] = ()
    playback: Playback | None = None
    # Replaces the sentence when something needs saying.
    notice: Notice | None = None
    # Options that have no effect on this scene; their controls hide.
    idle_options: Sequence[str] = ()

    @property
    def rows(self) -> list[list[Figure]]:
        """The figures from the top, with those that lie side by side together."""
        rows: list[list[Figure]] = []
        for figure in self.figures:
            pair = [*(rows[-1] if rows else ()), figure]
            if len(pair) == 2 and all(isinstance(each, Plot) and each.beside for each in pair):
                rows[-1] = pair
            else:
                rows.append([figure])
        return rows

    @property
    def pictures(self) -> list[list[int]]:
        """The places of the figures, with a run of small plots side by side as one picture."""
        pictures: list[list[int]] = []
        follows = False
        for n, figure in enumerate(self.figures):
            is_small = isinstance(figure, Plot) and figure.beside
            if is_small and follows:
                pictures[-1].append(n)
            else:
                pictures.append([n])
            follows = is_small
        return pictures

    @property
    def formulas(self) -> list[Equation]:
        """All that must be typeset before the sheet can be drawn."""
        boards = (figure for figure in self.figures if isinstance(figure, Board))
        return [*self.equations, *(each for board in boards for each in board.equations)]
