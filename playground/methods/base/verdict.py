"""Why there is no fit, and which settings would give one."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from playground.models.status import Status
from playground.text import tr


@dataclass(frozen=True)
class Remedy:
    """One setting of a workspace: a button in the window, and a flag on the command line."""

    name: str
    label: str
    path: tuple[str, ...]
    value: Any


@dataclass(frozen=True)
class Verdict:
    text: str
    remedies: Sequence[Remedy] = ()
    # What the window says instead, where the points are only unfinished.
    invitation: str = ""


def plain_reason(status: Status) -> str:
    if status == Status.BEYOND_PRECISION:
        return tr("The exact fit needs more digits than 64-bit numbers have.")
    return tr("The solver could not certify a fit for these settings.")


def too_many(limit: float, remedy: Remedy) -> Verdict:
    """For a limit that only some kernels have."""
    text = tr("With this kernel the method takes at most {n} points.", n=f"{limit:,}")
    return Verdict(text, [remedy])
