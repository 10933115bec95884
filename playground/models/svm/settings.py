"""The declared settings of the machines, other than the kernel's."""

import math

from playground.models.parameters import Extreme, Number
from playground.text import translatable

C_PARAMETER = Number(
    translatable("Penalty"),
    translatable("The price of a point inside the margin. At ∞ none is allowed: the hard margin."),
    symbol="C",
    slider=(0.01, 1e4),
    limits=(1e-100, 1e100),
    scale="log",
    beyond=math.inf,
    extreme=Extreme(translatable("Hard margin"), otherwise=10.0),
)
FINITE_C_PARAMETER = Number(
    translatable("Penalty"),
    translatable("The price of a point outside the tube."),
    symbol="C",
    slider=(0.01, 1e4),
    limits=(1e-100, 1e100),
    scale="log",
    unit="target",
    start=4,
)
NU_PARAMETER = Number(
    translatable("Fraction"),
    translatable(
        "At most this fraction of the points are margin errors, and at least this fraction are "
        "support vectors."
    ),
    symbol="ν",
    slider=(0.01, 1.0),
    limits=(1e-9, 1.0),
)
EPSILON_PARAMETER = Number(
    translatable("Tube"),
    translatable("Errors smaller than this cost nothing."),
    symbol="ε",
    slider=(0.0, 0.5),
    limits=(0.0, 1e100),
    unit="target",
    start=0.06,
)
