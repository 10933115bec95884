"""Words that the user has written on the canvas."""

import msgspec

from playground.limits import MAX_LABEL_LETTERS, MAX_LABELS, MAX_MAGNITUDE
from playground.text import one_line, tr


class CanvasLabel(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """One line of plain text, with its middle at a place in the user's units."""

    text: str
    x: float
    y: float

    def __post_init__(self) -> None:
        is_line = one_line(self.text) == self.text
        if not (is_line and self.text.strip() and len(self.text) <= MAX_LABEL_LETTERS):
            raise ValueError(
                tr("A label is one line of 1 to {limit} letters.", limit=MAX_LABEL_LETTERS)
            )
        if not (abs(self.x) <= MAX_MAGNITUDE and abs(self.y) <= MAX_MAGNITUDE):
            raise ValueError(tr("A label lies too far out to draw."))


def check_labels(labels: tuple[CanvasLabel, ...]) -> None:
    if len(labels) > MAX_LABELS:
        raise ValueError(tr("A canvas holds at most {limit} labels.", limit=MAX_LABELS))


def with_label(
    labels: tuple[CanvasLabel, ...], index: int, label: CanvasLabel | None
) -> tuple[CanvasLabel, ...]:
    """Replace or remove the one at `index`, or add one past the last."""
    return (*labels[:index], *([label] if label else []), *labels[index + 1 :])
