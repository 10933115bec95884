"""Changes to nested settings: one value, another kind, other data or other units."""

import math
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, TypeVar

from msgspec.structs import replace

from playground.models.parameters import Interval, Number, Parameter, Settings, Variant, declared
from playground.scene.view import Box, Scaling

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


def with_value(holder: Any, path: Path, value: Any) -> Any:
    """A copy of any frozen struct, with the field at `path` replaced."""
    if not path:
        return value
    return replace(holder, **{path[0]: with_value(getattr(holder, path[0]), path[1:], value)})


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

    def unit(self, parameter: Number) -> float:
        """What a slider's range is multiplied by: coarse, so that it rarely shifts in a drag."""
        size = {"input": self.input, "target": self.target}.get(parameter.unit or "", 1.0)
        return float(2.0 ** round(math.log2(size)))


def suited(settings: S, extent: Extent) -> S:
    """`settings`, with all that depends on the size of the data started afresh."""
    largest_target = max(abs(extent.box.bottom), abs(extent.box.top))
    first = {
        "sigma": 0.17 * extent.input,
        "epsilon": 0.06 * extent.target,
        "C": 4 * extent.target,
        "alpha": 0.02 / largest_target**2,
        "beta": 100 / extent.target**2,
    }

    def start(name: str, parameter: Parameter, value: Any) -> Any:
        if isinstance(parameter, Interval):
            return extent.box.left, extent.box.right
        if isinstance(parameter, Number) and parameter.optional:
            return None
        is_classifier_c = name == "C" and extent.inputs == 2
        return rounded(first[name]) if name in first and not is_classifier_c else value

    return _mapped(settings, start)


def rescaled(settings: S, old: Scaling, new: Scaling, inputs: int) -> S:
    """`settings` in other units, with widths and spans covering the same data as before."""
    ratio = math.prod((old.scale[i] / new.scale[i]) ** (1 / inputs) for i in range(inputs))

    def convert(name: str, parameter: Parameter, value: Any) -> Any:
        if value is not None and isinstance(parameter, Interval):
            return tuple(float(new.to_model(old.to_user((end, 0)))[0]) for end in value)
        if value is not None and isinstance(parameter, Number) and parameter.unit == "input":
            return value * ratio
        return value

    return _mapped(settings, convert)
