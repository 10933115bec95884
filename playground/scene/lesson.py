"""A lesson: scenes in order, each with a little text."""

from typing import Self

import msgspec
from msgspec.structs import replace

from playground.graphics.markup import escaped
from playground.limits import MAX_STEPS, MAX_TEXT
from playground.scene.exercise import Exercise, Wording
from playground.scene.hand_in import HandIn
from playground.scene.scene import Scene
from playground.scene.slides import check_slide
from playground.text import tr


def check_length(*texts: str) -> None:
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
    # Whether the texts, the title apart, are in `graphics.markup`. Otherwise they are plain.
    markup: bool = False
    exercise: Exercise | None = None
    scene: Scene

    def __post_init__(self) -> None:
        check_length(*self.texts)
        check_slide(self.lead, self.numbers)

    @property
    def texts(self) -> list[str]:
        """All that is for people to read."""
        found = [self.title, self.text, self.to_try]

        def note(text: str) -> str:
            found.append(text)
            return text

        if self.exercise:
            self.exercise.worded(note)
        return found

    def worded(self, word: Wording) -> Self:
        """With each of its texts passed through `word`."""
        return replace(
            self,
            title=word(self.title),
            text=word(self.text),
            to_try=word(self.to_try),
            exercise=self.exercise and self.exercise.worded(word),
        )

    def as_markup(self, text: str) -> str:
        """One of its texts, for `graphics.markup.parse`."""
        return text if self.markup else escaped(text)


class Lesson(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    title: str = ""
    steps: tuple[Step, ...] = ()

    def __post_init__(self) -> None:
        check_length(self.title)
        if len(self.steps) > MAX_STEPS:
            raise ValueError(tr("A lesson holds at most {limit} steps.", limit=MAX_STEPS))
        if len(self.exercises) < sum(step.exercise is not None for step in self.steps):
            raise ValueError(tr("Two exercises have the same key."))

    @property
    def exercises(self) -> dict[str, int]:
        """The place of each exercise's step, by its key."""
        return {step.exercise.key: n for n, step in enumerate(self.steps) if step.exercise}

    def worded(self, word: Wording) -> Self:
        """With each of its texts that is not empty passed through `word`, such as `tr`."""

        def reword(text: str) -> str:
            return text and word(text)

        steps = tuple(step.worded(reword) for step in self.steps)
        return replace(self, title=reword(self.title), steps=steps)


Document = Scene | Lesson | HandIn
