"""What a step's `lead` and `numbers` may say. Pictures and numbers are counted from 1."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from playground.text import shortened, tr

_PLACE = r"\.([1-9][0-9]?)"
_LEAD = re.compile(rf"(?:(canvas)|panel(?:{_PLACE})?)( alone)?")
_NUMBER = re.compile(rf"(?:fit|panel)(?:{_PLACE})?|points|weights|model|equations")


class Lead(NamedTuple):
    is_canvas: bool = False
    # One of the panel's pictures, from 0, or None for all of them.
    picture: int | None = None
    is_alone: bool = False


def read_lead(lead: str) -> Lead:
    match = _LEAD.fullmatch(lead)
    if match is None:
        raise ValueError(
            tr(
                "“{name}” cannot lead a step. Write canvas, panel or one of its pictures, such "
                "as panel.2, and after it “alone” to leave out the rest.",
                name=shortened(lead),
            )
        )
    canvas, place, alone = match.groups()
    return Lead(bool(canvas), int(place) - 1 if place else None, bool(alone))


def check_slide(lead: str, numbers: Sequence[str] | None) -> None:
    """Only the spelling: which pictures and numbers there are changes as the scene is edited."""
    if lead:
        read_lead(lead)
    for name in numbers or ():
        if not _NUMBER.fullmatch(name):
            raise ValueError(
                tr(
                    "“{name}” is not one of a step's numbers. They are points, weights, model, "
                    "equations, fit, panel, and single ones such as fit.1 or panel.2.",
                    name=shortened(name),
                )
            )
