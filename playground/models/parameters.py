"""Declared parameters. One declaration gives a setting its control, its flag and its validation."""

import math
import numbers
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import (
    Annotated,
    Any,
    ClassVar,
    Literal,
    NamedTuple,
    get_args,
    get_origin,
    get_type_hints,
)

import msgspec
import numpy as np
from msgspec.structs import force_setattr

from playground.text import number, tr


@dataclass(frozen=True, eq=False)
class Parameter:
    """`label` and `help` are `translatable` English."""

    label: str
    help: str

    def checked(self, name: str, value: Any) -> Any:
        """The value in its plain Python type, or a ValueError that says what is allowed."""
        raise NotImplementedError


class Extreme(NamedTuple):
    """A name for a number's value `beyond` its slider, which gets a check box of its own."""

    label: str
    # What unchecking it gives, if the number has had no other value.
    otherwise: float


@dataclass(frozen=True, eq=False, kw_only=True)
class Number(Parameter):
    symbol: str = ""
    slider: tuple[float, float]
    # What may be typed, ends included; the slider's range unless given.
    limits: tuple[float, float] | None = None
    scale: Literal["whole", "linear", "log", "ln"] = "linear"  # "ln" also shows the logarithm
    # The slider's range is a multiple of the data's extent along an axis, of one over the square of
    # the targets' range ("noise") or size ("prior"), of that square ("power"), or of the last j.
    unit: Literal["input", "target", "noise", "prior", "power", "weights"] | None = None
    # The multiple of the unit that it starts from for new data.
    start: float | None = None
    # One value past the slider's end: 0 for "off" on the left, infinity on the right.
    beyond: float | None = None
    extreme: Extreme | None = None
    # None is allowed, and means "take it from the data".
    optional: bool = False

    def allows(self, *values: float) -> bool:
        low, high = self.limits or self.slider
        return all(low <= value <= high for value in values)

    def checked(self, name: str, value: Any) -> float | None:
        if value is None and self.optional:
            return None
        low, high = self.limits or self.slider
        if isinstance(value, numbers.Real) and not isinstance(value, bool):
            given: Any = value
            if given == self.beyond:
                return float(given)
            if low <= given <= high and self.scale != "whole":
                return float(given)
            if low <= given <= high and given == int(given):
                return int(given)
        values = {"name": name, "low": number(low), "high": number(high), "value": value}
        if self.scale == "whole":
            raise ValueError(
                tr("{name} must be a whole number from {low} to {high}, not {value}.", **values)
            )
        if self.beyond is None:
            raise ValueError(
                tr("{name} must be a number from {low} to {high}, not {value}.", **values)
            )
        raise ValueError(
            tr(
                "{name} must be {beyond} or a number from {low} to {high}, not {value}.",
                beyond="inf" if math.isinf(self.beyond) else number(self.beyond),
                **values,
            )
        )


@dataclass(frozen=True, eq=False)
class Interval(Parameter):
    """A (low, high) pair along the input axis, or None for "take it from the data"."""

    def checked(self, name: str, value: Any) -> tuple[float, float] | None:
        if value is None:
            return None
        try:
            low, high = (float(end) for end in value)
        except (TypeError, ValueError):
            low = high = math.nan
        if not 0 < high - low < math.inf:
            raise ValueError(tr("{name} must be two numbers, the smaller first.", name=name))
        return low, high


@dataclass(frozen=True, eq=False)
class Switch(Parameter):
    def checked(self, name: str, value: Any) -> bool:
        if not isinstance(value, bool | np.bool_):
            raise ValueError(tr("{name} must be true or false.", name=name))
        return bool(value)


@dataclass(frozen=True, eq=False)
class Choice(Parameter):
    options: Mapping[str, str]  # value → translatable label

    def checked(self, name: str, value: Any) -> str:
        if not isinstance(value, str) or value not in self.options:
            raise _not_among(name, list(self.options))
        return value


@dataclass(frozen=True, eq=False)
class Text(Parameter):
    # Raises a ValueError that says what is wrong with a text.
    read: Callable[[str], object]
    # Translatable label → a new text, from the present one and the ends of the points' range.
    presets: Mapping[str, Callable[[str, float, float], str]] = field(default_factory=dict)

    def checked(self, name: str, value: Any) -> str:
        if not isinstance(value, str):
            raise ValueError(tr("{name} must be text.", name=name))
        self.read(value)
        return value.strip()


@dataclass(frozen=True, eq=False)
class Variant(Parameter):
    """One of several kinds of `Settings`, each with parameters of its own."""

    kinds: tuple[type["Settings"], ...]

    def checked(self, name: str, value: Any) -> "Settings":
        if not isinstance(value, self.kinds):
            raise _not_among(name, [f"{kind.__name__}(…)" for kind in self.kinds])
        return value


def _not_among(name: str, options: list[str]) -> ValueError:
    return ValueError(
        tr("{name} must be one of: {options}.", name=name, options=", ".join(options))
    )


class Settings(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """A frozen group of fields, each `Annotated` with its `Parameter` and checked on creation.

    Members of a union also give `tag_field="kind"`, a `tag` and a translatable `title`.
    """

    title: ClassVar[str] = ""

    def __post_init__(self) -> None:
        for name, parameter in declared(type(self)).items():
            force_setattr(self, name, parameter.checked(name, getattr(self, name)))

    def applies(self, name: str) -> bool:
        """Whether a parameter has any effect, given the others; its control hides otherwise."""
        return True

    @classmethod
    def kind(cls) -> str:
        return str(cls.__struct_config__.tag)


@cache
def declared(settings: type[Settings]) -> dict[str, Parameter]:
    hints = get_type_hints(settings, include_extras=True)
    return {
        name: note
        for name in settings.__struct_fields__
        if get_origin(hints[name]) is Annotated
        for note in get_args(hints[name])[1:]
        if isinstance(note, Parameter)
    }
