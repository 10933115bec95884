"""A student's answers to one lesson: their progress, and what they hand in. It holds no marks."""

from collections.abc import Collection
from typing import Self

import msgspec
from msgspec.structs import replace

from playground.limits import MAX_NAME, MAX_TEXT
from playground.scene.edits import first_scene
from playground.scene.exercise import check_finite
from playground.scene.scene import Scene
from playground.text import tr


class Answer(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    # The exercise's.
    key: str
    # Of a prediction: the place of a choice, or a number.
    guess: float | None = None
    revealed: bool = False
    # Of a goal: as the student left it.
    scene: Scene | None = None

    def __post_init__(self) -> None:
        check_finite(self.guess or 0)


class HandIn(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    # The lesson's title; for a built-in one, in English.
    lesson: str
    name: str = ""
    answers: tuple[Answer, ...] = ()

    def __post_init__(self) -> None:
        if len(self.name) > MAX_NAME or len(self.lesson) > MAX_TEXT:
            raise ValueError(tr("A hand-in's name or title is too long."))
        if len({answer.key for answer in self.answers}) < len(self.answers):
            raise ValueError(tr("An exercise has two answers."))

    def answer_to(self, key: str) -> Answer:
        return next((answer for answer in self.answers if answer.key == key), Answer(key))

    def with_answer(self, answer: Answer) -> Self:
        others = (other for other in self.answers if other.key != answer.key)
        return replace(self, answers=(*others, answer))

    def only(self, keys: Collection[str]) -> Self:
        return replace(self, answers=tuple(one for one in self.answers if one.key in keys))


def for_marking(answer: Answer, start: Scene) -> Answer:
    """Without what else the student has put in the scene, which may be large or private."""
    if answer.scene is None:
        return answer
    workspace = answer.scene.of(start.task).but(pins=(), places=())
    return replace(answer, scene=first_scene().showing(workspace))
