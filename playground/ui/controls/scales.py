"""The values that a slider stops at, and numbers as people type and read them."""

import math
import re
from functools import lru_cache

from playground.models.parameters import Number
from playground.scene.scene import Workspace
from playground.scene.tuning import rounded
from playground.text import number, tr
from playground.ui.drawing.axes import round_step


def unit_of(parameter: Number, workspace: Workspace) -> float:
    """What the slider's range is multiplied by."""
    if parameter.unit is None:
        return 1.0
    if parameter.unit == "weights":
        return max(workspace.method.weight_count - 1, 1)
    return workspace.extent.unit(parameter)


@lru_cache(maxsize=128)
def stops(parameter: Number, unit: float) -> list[float]:
    """Round numbers, in order, with the value past the end if there is one."""
    low, high = (end * unit for end in parameter.slider)
    convert = {"log": math.log10, "ln": math.log}.get(parameter.scale, float)
    low, high = convert(low), convert(high)
    step = 0.25 if parameter.scale == "ln" else round_step((high - low) / 170)
    step = max(step, 1) if parameter.scale == "whole" else step
    places = range(math.ceil(low / step - 1e-6), math.floor(high / step + 1e-6) + 1)
    values = {rounded(k * step, 10) for k in places}
    if parameter.scale == "log":
        values = {rounded(10**value, 2) for value in values}
    elif parameter.scale == "ln":
        values = {math.exp(value) for value in values}
    least, most = parameter.limits or parameter.slider
    allowed = {value for value in values if least <= value <= most} or {least}
    return sorted(allowed if parameter.beyond is None else allowed | {parameter.beyond})


def as_text(parameter: Number, value: float) -> str:
    if value == parameter.beyond == 0:
        return tr("off")
    if parameter.scale == "whole":
        return number(value, 12)
    return number(math.log(value) if parameter.scale == "ln" else value, 4)


def parse_number(text: str) -> float:
    """Accepts a true minus sign, ∞ and a decimal comma."""
    typed = text.strip().replace("−", "-").replace("∞", "inf")
    if re.fullmatch(r"[-+]?[1-9]\d{0,2},\d{3}", typed):
        raise ValueError(tr("“{text}” is ambiguous. Type it without the comma.", text=text))
    try:
        return float(typed.replace(",", "."))
    except ValueError:
        raise ValueError(tr("“{text}” is not a number.", text=text)) from None


def from_text(parameter: Number, text: str) -> float | None:
    word = text.strip().casefold()
    if parameter.optional and word in ("", "auto"):
        return None
    if parameter.beyond == 0 and word in ("", "off", tr("off")):
        return 0.0
    value = parse_number(word.removesuffix("%") if "%" in parameter.label else text)
    return math.exp(min(value, 700)) if parameter.scale == "ln" else value
