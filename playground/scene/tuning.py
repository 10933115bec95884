"""Changes to nested settings: one value, another kind, other data or other units."""

import math
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, TypeVar

from msgspec.structs import replace

from playground.graphics.coordinates import Box, Scaling
from playground.models.parameters import (
    Choice,
    Interval,
    Number,
    Parameter,
    Settings,
    Switch,
    Variant,
    declared,
)
from playground.text import number, tr

S = TypeVar("S", bound=Settings)
Path = tuple[str, ...]
Measured = dict[str, float | tuple[float, float]]


def walk(settings: Settings, above: Path = ()) -> Iterator[tuple[Path, Parameter, Any]]:
    """Every parameter that applies, with its value; a variant is followed by its own."""
    for name, parameter in declared(type(settings)).items():
        if settings.applies(name):
            value = getattr(settings, name)
            yield (*above, name), parameter, value
            if isinstance(parameter, Variant):
                yield from walk(value, (*above, name))


def in_words(parameter: Parameter, value: Any, digits: int = 3) -> tuple[str, str]:
    """A setting's name and its value. The name is empty where the value says all."""
    name = tr(parameter.label)
    match parameter:
        case Variant():
            return name, tr(value.title)
        case Choice():
            return name, tr(parameter.options[value])
        case Number() if parameter.extreme and value == parameter.beyond:
            return "", tr(parameter.extreme.label)
        case Number():
            written = str(value) if parameter.scale == "whole" else number(value, digits)
            return "", f"{parameter.symbol or name} = {written}"
        case Switch():
            return "", name if value else ""
        case Interval():
            return name, f"[{', '.join(number(end, digits) for end in value)}]"
    return name, value


def value_at(holder: Any, path: Path) -> Any:
    """A button of a frame that lags may name a setting of the method before this one."""
    for name in path:
        if name not in holder.__struct_fields__:
            raise ValueError(tr("That setting belongs to another method than the one in use."))
        holder = getattr(holder, name)
    return holder


def with_value(holder: Any, path: Path, value: Any) -> Any:
    """A copy of any frozen struct, with the field at `path` replaced."""
    if not path:
        return value
    return replace(holder, **{path[0]: with_value(value_at(holder, path[:1]), path[1:], value)})


def carried_over(old: Settings, new: S) -> S:
    """`new`, with the values of the parameters that `old` shares with it."""
    before = declared(type(old))
    shared = [name for name, kind in declared(type(new)).items() if before.get(name) is kind]
    return replace(new, **{name: getattr(old, name) for name in shared})


def _mapped(settings: S, change: Callable[[str, Parameter, Any], Any]) -> S:
    for name, parameter in declared(type(settings)).items():
        value = getattr(settings, name)
        nested = isinstance(parameter, Variant)
        # Data of an extreme size may suggest a value outside the limits; the old one then stays.
        with suppress(ValueError):
            changed = _mapped(value, change) if nested else change(name, parameter, value)
            settings = replace(settings, **{name: changed})
    return settings


def rounded(value: float, digits: int = 2) -> float:
    return float(f"{value:.{digits}g}")


@dataclass(frozen=True)
class Extent:
    """How large the data are, in the model's units."""

    box: Box
    inputs: int

    @property
    def input(self) -> float:
        return self.box.width if self.inputs == 1 else max(self.box.width, self.box.height)

    @property
    def target(self) -> float:
        return self.box.height

    def size(self, parameter: Number) -> float:
        """The parameter's unit."""
        match parameter.unit:
            case "input":
                return self.input
            case "target":
                return self.target
            case "noise":
                return self.target**-2
            case "prior":
                return max(abs(self.box.bottom), abs(self.box.top)) ** -2
            case "power":
                return max(abs(self.box.bottom), abs(self.box.top)) ** 2
        return 1.0

    def unit(self, parameter: Number) -> float:
        """What a slider's range is multiplied by: coarse, so that it rarely shifts in a drag."""
        return float(2.0 ** round(math.log2(self.size(parameter))))


def _start(parameter: Parameter, value: Any, extent: Extent) -> Any:
    if isinstance(parameter, Interval):
        return extent.box.left, extent.box.right
    if isinstance(parameter, Number) and parameter.optional:
        return None
    if isinstance(parameter, Number) and parameter.start:
        return rounded(parameter.start * extent.size(parameter))
    return value


def suited(settings: S, extent: Extent) -> S:
    """`settings`, with all that depends on the size of the data started afresh."""
    return _mapped(settings, lambda _, parameter, value: _start(parameter, value, extent))


def _span_in(span: tuple[float, float], old: Scaling, new: Scaling) -> tuple[float, ...]:
    return tuple(float(new.to_model(old.to_user((end, 0)))[0]) for end in span)


def sized(settings: Settings) -> Measured:
    """The values that `suited` takes from the data, whether or not they apply."""
    found: Measured = {}
    for name, parameter in declared(type(settings)).items():
        value = getattr(settings, name)
        is_started = isinstance(parameter, Number) and parameter.start and not parameter.optional
        if isinstance(parameter, Variant):
            found |= sized(value)
        elif value is not None and (is_started or isinstance(parameter, Interval)):
            found[name] = value
    return found


def measured_in(settings: Settings, extent: Extent, known: Measured) -> Measured:
    """Those that the data give now, or are `known` to have given before some edit."""
    starts = sized(suited(settings, extent))

    def is_measured(name: str, value: Any) -> bool:
        if value in (known.get(name), starts[name]):
            return True
        # A change of units may have cost a span its last bits.
        ends = extent.box.left, extent.box.right
        return isinstance(value, tuple) and math.dist(value, ends) <= 1e-9 * extent.input

    return {name: value for name, value in sized(settings).items() if is_measured(name, value)}


def restarted(settings: S, measured: Measured, extent: Extent, old: Scaling, new: Scaling) -> S:
    """What was `measured` starts afresh from the `extent`. What was set by hand stays."""

    def follow(name: str, parameter: Parameter, value: Any) -> Any:
        if name in measured or value is None:
            return _start(parameter, value, extent)
        return (
            _span_in(value, old, new) if isinstance(parameter, Interval) and old != new else value
        )

    return _mapped(settings, follow)


def rescaled(settings: S, old: Scaling, new: Scaling, inputs: int) -> S:
    """`settings` in other units, with widths and spans covering the same data as before."""
    ratio = math.prod((old.scale[i] / new.scale[i]) ** (1 / inputs) for i in range(inputs))

    def convert(_: str, parameter: Parameter, value: Any) -> Any:
        if value is not None and isinstance(parameter, Interval):
            return _span_in(value, old, new)
        if value is not None and isinstance(parameter, Number) and parameter.unit == "input":
            return value * ratio
        return value

    return _mapped(settings, convert)
