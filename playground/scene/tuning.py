"""Changes to nested settings: one value, another kind, other data or other units."""

import math
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, TypeVar

from msgspec.structs import replace

from playground.graphics.coordinates import Box, Scaling
from playground.models.parameters import Interval, Number, Parameter, Settings, Variant, declared
from playground.text import tr

S = TypeVar("S", bound=Settings)
Path = tuple[str, ...]


def walk(settings: Settings, above: Path = ()) -> Iterator[tuple[Path, Parameter, Any]]:
    """Every parameter that applies, with its value; a variant is followed by its own."""
    for name, parameter in declared(type(settings)).items():
        if settings.applies(name):
            value = getattr(settings, name)
            yield (*above, name), parameter, value
            if isinstance(parameter, Variant):
                yield from walk(value, (*above, name))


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


def _mapped(settings: S, change: Callable[[Parameter, Any], Any]) -> S:
    for name, parameter in declared(type(settings)).items():
        value = getattr(settings, name)
        nested = isinstance(parameter, Variant)
        # Data of an extreme size may suggest a value outside the limits; the old one then stays.
        with suppress(ValueError):
            changed = _mapped(value, change) if nested else change(parameter, value)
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
    return _mapped(settings, lambda parameter, value: _start(parameter, value, extent))


def _span_in(span: tuple[float, float], old: Scaling, new: Scaling) -> tuple[float, ...]:
    return tuple(float(new.to_model(old.to_user((end, 0)))[0]) for end in span)


def restarted(settings: S, old: tuple[Extent, Scaling], new: tuple[Extent, Scaling]) -> S:
    """What is still as the old data started it starts from the new. What was set by hand stays."""
    (old_extent, old_units), (new_extent, new_units) = old, new

    def follow(parameter: Parameter, value: Any) -> Any:
        start = _start(parameter, value, old_extent)
        if isinstance(parameter, Interval) and value is not None:
            # A change of units may have cost the span its last bits.
            if math.dist(value, start) > 1e-9 * old_extent.input:
                return value if old_units == new_units else _span_in(value, old_units, new_units)
        elif value != start:
            return value
        return _start(parameter, value, new_extent)

    return _mapped(settings, follow)


def rescaled(settings: S, old: Scaling, new: Scaling, inputs: int) -> S:
    """`settings` in other units, with widths and spans covering the same data as before."""
    ratio = math.prod((old.scale[i] / new.scale[i]) ** (1 / inputs) for i in range(inputs))

    def convert(parameter: Parameter, value: Any) -> Any:
        if value is not None and isinstance(parameter, Interval):
            return _span_in(value, old, new)
        if value is not None and isinstance(parameter, Number) and parameter.unit == "input":
            return value * ratio
        return value

    return _mapped(settings, convert)
