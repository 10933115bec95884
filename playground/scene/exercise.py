"""What a step can ask: a prediction to commit to, or a goal to reach on the live scene."""

import math
import operator
from collections.abc import Callable
from decimal import Decimal
from typing import Literal, Self

import msgspec
from msgspec.structs import replace

from playground.limits import MAX_CHOICES, MAX_CONDITIONS, MAX_NAME
from playground.text import tr

Relation = Literal["<=", "<", "=", ">", ">="]
RELATIONS: dict[Relation, tuple[str, Callable[[float, float], bool]]] = {
    "<=": ("≤", operator.le),
    "<": ("<", operator.lt),
    "=": ("=", operator.eq),
    ">": (">", operator.gt),
    ">=": ("≥", operator.ge),
}
# Closer than this share to its bound, a measure is at the bound: fits differ in their last digits.
_SAME = 1e-9
Wording = Callable[[str], str]


def check_finite(*values: float) -> None:
    if not all(map(math.isfinite, values)):
        raise ValueError(tr("An exercise's numbers must be finite."))


class _Exercise(
    msgspec.Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, tag_field="kind"
):
    # Names it in a hand-in, whatever becomes of the step's place and words.
    key: str
    # Shown at the end: with the answer, or once the goal is met.
    reason: str = ""

    def __post_init__(self) -> None:
        if not 0 < len(self.key) <= MAX_NAME:
            raise ValueError(tr("An exercise needs a key of 1 to {limit} letters.", limit=MAX_NAME))


class Prediction(_Exercise, frozen=True, kw_only=True, tag="prediction"):
    question: str = ""
    # Without any, the answer is a number.
    choices: tuple[str, ...] = ()
    # With choices, the place of the right one, from 0.
    answer: float = 0
    tolerance: float = 0
    # Whether the step's panel is open before the commitment.
    shows_panel: bool = False

    def __post_init__(self) -> None:
        super().__post_init__()
        check_finite(self.answer, self.tolerance)
        if len(self.choices) > MAX_CHOICES:
            raise ValueError(tr("A prediction has at most {limit} choices.", limit=MAX_CHOICES))
        if not self.admits(self.answer):
            raise ValueError(tr("A prediction's answer must be one of its choices."))
        if self.tolerance < 0:
            raise ValueError(tr("A tolerance cannot be negative."))

    def admits(self, guess: float) -> bool:
        return guess in range(len(self.choices)) if self.choices else math.isfinite(guess)

    def is_right(self, guess: float) -> bool:
        if self.choices:
            return guess == self.answer
        # In decimals, as they were typed: 0.4 is within 0.1 of 0.3.
        given, right, tolerance = (Decimal(str(x)) for x in (guess, self.answer, self.tolerance))
        return abs(given - right) <= tolerance

    def worded(self, word: Wording) -> Self:
        question, choices = word(self.question), tuple(map(word, self.choices))
        return replace(self, question=question, choices=choices, reason=word(self.reason))


class Condition(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    # A key of `solutions.measures.MEASURES`.
    measure: str
    relation: Relation = msgspec.field(name="is")
    value: float
    # The name of the class, for a measure of one class.
    of: str = ""

    def __post_init__(self) -> None:
        check_finite(self.value)

    def holds_at(self, measured: float) -> bool:
        is_at_bound = math.isclose(measured, self.value, rel_tol=_SAME)
        return RELATIONS[self.relation][1](self.value if is_at_bound else measured, self.value)


class Goal(_Exercise, frozen=True, kw_only=True, tag="goal"):
    # All must hold.
    conditions: tuple[Condition, ...]
    # Dotted paths: see `scene.rules`.
    may_change: tuple[str, ...] = ()
    hint: str = ""

    def __post_init__(self) -> None:
        super().__post_init__()
        if not 0 < len(self.conditions) <= MAX_CONDITIONS:
            raise ValueError(tr("A goal has 1 to {limit} conditions.", limit=MAX_CONDITIONS))

    def worded(self, word: Wording) -> Self:
        return replace(self, hint=word(self.hint), reason=word(self.reason))


Exercise = Prediction | Goal
