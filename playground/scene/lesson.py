"""A lesson: scenes in order, each with a little text."""

import msgspec

from playground.limits import MAX_STEPS, MAX_TEXT
from playground.scene.scene import Scene
from playground.scene.slides import check_slide
from playground.text import tr


def _check_length(*texts: str) -> None:
    if any(len(text) > MAX_TEXT for text in texts):
        raise ValueError(tr("A lesson's text may have at most {limit} letters.", limit=MAX_TEXT))


class Step(msgspec.Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    title: str
    text: str = ""
    to_try: str = msgspec.field(default="", name="try")
    # Dotted paths of the controls that the step needs, such as "method.lam", and "tools".
    controls: tuple[str, ...] = ()
    # While presenting: the picture that gets most of the room, and the numbers that are shown.
    lead: str = ""
    numbers: tuple[str, ...] | None = None
    scene: Scene

    def __post_init__(self) -> None:
        _check_length(self.title, self.text, self.to_try)
        check_slide(self.lead, self.numbers)


class Lesson(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    title: str = ""
    steps: tuple[Step, ...] = ()

    def __post_init__(self) -> None:
        _check_length(self.title)
        if len(self.steps) > MAX_STEPS:
            raise ValueError(tr("A lesson holds at most {limit} steps.", limit=MAX_STEPS))


Document = Scene | Lesson
