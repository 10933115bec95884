"""Seeded sample data. Raising N keeps the earlier points, and noise only scales their scatter."""

from collections.abc import Callable
from enum import Enum, auto
from functools import lru_cache
from typing import Annotated

import numpy as np

from playground.limits import MAX_CLASSES, MAX_OUTPUTS, MAX_POINTS
from playground.models.arrays import Floats, Indices
from playground.models.expressions import read_curve
from playground.models.parameters import Choice, Number, Settings, Text
from playground.scene.points import Points
from playground.text import translatable

OWN = "own"
TYPED = "custom"

_BISHOP_T = (
    *(0.349486, 0.830839, 1.007332, 0.971507, 0.133066),
    *(0.166823, -0.848307, -0.445686, -0.563567, 0.261502),
)
_BISHOP_NOISE = 0.3

_CURVES: dict[str, tuple[str, Callable[[Floats], Floats]]] = {
    "sine": (translatable("sin 2πx"), lambda x: np.sin(2 * np.pi * x)),
    "bishop": (translatable("Bishop's ten points"), lambda x: np.sin(2 * np.pi * x)),
    "line": (translatable("Line"), lambda x: 1.6 * x - 0.8),
    "step": (translatable("Step function"), lambda x: np.where(x < 0.5, -0.7, 0.7)),
    "sinc": (translatable("sinc"), lambda x: 1.5 * np.sinc(8 * (x - 0.5)) - 0.4),
    "outliers": (translatable("Line with outliers"), lambda x: 1.6 * x - 0.8),
}

# A cloud places each point from its class, a uniform number u and a standard normal pair z.
_Cloud = Callable[[Indices, Floats, Floats], Floats]


def _polar(radius: Floats | float, angle: Floats) -> Floats:
    return np.column_stack([radius * np.cos(angle), radius * np.sin(angle)])


def _separable(label: Indices, u: Floats, z: Floats) -> Floats:
    # However large the noise, each blob stays inside a disc that does not reach the other's.
    spread = 2 * np.hypot(*z.T)
    xy: Floats = np.outer(2 * label - 1, [1.1, 0.6]) + _polar(1.1 * np.tanh(spread), 2 * np.pi * u)
    return xy


def _overlapping(label: Indices, u: Floats, z: Floats) -> Floats:
    return np.outer(2 * label - 1, [0.6, 0.3]) + 3 * z


def _xor(label: Indices, u: Floats, z: Floats) -> Floats:
    side = np.where(u < 0.5, -1.0, 1.0)
    corners: Floats = np.column_stack([side, side * (1 - 2 * label)])
    return corners + 1.5 * z


def _circles(label: Indices, u: Floats, z: Floats) -> Floats:
    return _polar(1.6 - 1.05 * label, 2 * np.pi * u) + 0.6 * z


def _moons(label: Indices, u: Floats, z: Floats) -> Floats:
    upper: Floats = _polar(1.4, np.pi * u) - [0.7, 0.35]
    return np.where(label[:, None] == 0, upper + z, z - upper)


def _spirals(label: Indices, u: Floats, z: Floats) -> Floats:
    turn = np.sqrt(0.02 + 0.98 * u)
    return _polar(1.9 * turn, 3 * np.pi * turn + np.pi * label) + 0.3 * z


_CLOUDS: dict[str, tuple[str, _Cloud]] = {
    "separable": (translatable("Separable blobs"), _separable),
    "overlapping": (translatable("Overlapping blobs"), _overlapping),
    "xor": (translatable("XOR"), _xor),
    "circles": (translatable("Circles"), _circles),
    "moons": (translatable("Moons"), _moons),
    "spirals": (translatable("Spirals"), _spirals),
}


def _shapes(titles: dict[str, str]) -> Choice:
    return Choice(
        translatable("Sample"),
        translatable("Replace the points with a sample. Undo brings them back."),
        {OWN: translatable("Your own points"), **titles},
    )


_COUNT = Number(
    translatable("Points"),
    translatable("How many points to draw."),
    symbol="N",
    slider=(2, 200),
    limits=(1, MAX_POINTS),
    scale="whole",
)
_NOISE = Number(
    translatable("Noise"),
    translatable("How widely the points scatter."),
    slider=(0, 0.6),
    limits=(0, 10),
)
_SEED = Number(
    translatable("Seed"),
    translatable("The same seed gives the same points."),
    slider=(0, 2**31),
    scale="whole",
)
_OUTPUTS = Number(
    translatable("Outputs"),
    translatable("How many targets share each x."),
    symbol="K",
    slider=(1, MAX_OUTPUTS),
    scale="whole",
)
_CLASSES = Number(
    translatable("Classes"),
    translatable("How many classes to draw."),
    symbol="K",
    slider=(3, MAX_CLASSES),
    scale="whole",
)
_CURVE = Text(
    translatable("True curve h(x)"),
    translatable("The curve that the points scatter around, for x from 0 to 1."),
    read_curve,
)
_CURVE_SHAPE = _shapes(
    {key: title for key, (title, _) in _CURVES.items()} | {TYPED: translatable("Your own curve")}
)
_CLOUD_SHAPE = _shapes(
    {key: title for key, (title, _) in _CLOUDS.items()}
    | {"several": translatable("Several classes")}
)


def _randomness(seed: int, stream: int, count: int, columns: int) -> tuple[Floats, Floats]:
    # A generator for each column keeps earlier columns and rows as they were when more are drawn.
    uniform, *normal = np.random.default_rng([seed, stream]).spawn(1 + columns)
    return uniform.random(count), np.column_stack([z.standard_normal(count) for z in normal])


class CurveSample(Settings, frozen=True):
    shape: Annotated[str, _CURVE_SHAPE] = OWN
    count: Annotated[int, _COUNT] = 20
    noise: Annotated[float, _NOISE] = 0.2
    seed: Annotated[int, _SEED] = 0
    outputs: Annotated[int, _OUTPUTS] = 1
    curve: Annotated[str, _CURVE] = "x*sin(4*pi*x)"

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.shape == TYPED:
            # Panels draw further points anywhere in the interval.
            self._check_curve_at(np.arange(0.0005, 1, 0.001))
            self._check_curve_at(_randomness(self.seed, 0, self.count, 1)[0])

    def _check_curve_at(self, x: Floats) -> None:
        if fault := read_curve(self.curve).fault(x, numbered=False):
            raise ValueError(fault)

    def applies(self, name: str) -> bool:
        if name == "curve":
            return self.shape == TYPED
        return name == "shape" or self.shape not in (OWN, "bishop")

    def truth(self, x: Floats) -> Floats:
        """The noiseless targets, one column for each output."""
        outputs = self.outputs if self.applies("outputs") else 1
        if self.shape == TYPED:
            # Not shifted, as it may be undefined outside the interval.
            return np.outer(read_curve(self.curve)(x), (-0.8) ** np.arange(outputs))
        curve = _CURVES[self.shape][1]
        return np.column_stack([(-0.8) ** k * curve(x - 0.12 * k) for k in range(outputs)])

    def draw(self) -> Points:
        if self.shape == "bishop":
            return Points(np.column_stack([np.arange(10) / 9, _BISHOP_T]))
        return self.draw_more(self.count, stream=0)

    def draw_more(self, count: int, stream: int) -> Points:
        """Points from the same source; every `stream` above 0 is independent of the sample."""
        x, z = _randomness(self.seed, stream, count, 1 + MAX_OUTPUTS)
        if self.shape == TYPED:
            self._check_curve_at(x)
        truth = self.truth(x)
        noise = _BISHOP_NOISE if self.shape == "bishop" else self.noise
        t = truth + noise * z[:, 1 : 1 + truth.shape[1]]
        if self.shape == "outliers":
            t[3::7] -= (np.sign(x - 0.5) * (1.2 + 0.3 * np.tanh(z[:, 0])))[3::7, None]
        return Points(np.column_stack([x, t]))


class CloudSample(Settings, frozen=True):
    shape: Annotated[str, _CLOUD_SHAPE] = OWN
    count: Annotated[int, _COUNT] = 60
    noise: Annotated[float, _NOISE] = 0.2
    seed: Annotated[int, _SEED] = 0
    classes: Annotated[int, _CLASSES] = 3

    def applies(self, name: str) -> bool:
        if name == "classes":
            return self.shape == "several"
        return name == "shape" or self.shape != OWN

    @property
    def class_count(self) -> int:
        return self.classes if self.applies("classes") else 2

    def draw(self) -> Points:
        return self.draw_more(self.count, stream=0)

    def draw_more(self, count: int, stream: int) -> Points:
        """Points from the same source; every `stream` above 0 is independent of the sample."""
        u, z = _randomness(self.seed, stream, count, 2)
        label = np.arange(count) % self.class_count
        if self.shape == "several":
            centres = _polar(1.3, 2 * np.pi * label / self.classes + 0.4)
            return Points(centres + 1.8 * self.noise * z, label)
        return Points(_CLOUDS[self.shape][1](label, u, self.noise * z), label)


class Kinship(Enum):
    """How many of a workspace's points its sample drew."""

    # Only then are the sample's curve and its further points true of them.
    ALL = auto()
    MOST = auto()
    NONE = auto()


# Another machine's sine may differ in the last bits.
_SAME_POINT = 1e-11


def _fingerprints(points: Points) -> Floats:
    """One number for each point, which any change of it alters."""
    mixture = np.sqrt([2, 3, 5, 7, 11][: points.values.shape[1]])
    return points.values @ mixture + np.pi * points.classes


@lru_cache(maxsize=4)
def _drawn(sample: CurveSample | CloudSample) -> Floats:
    return np.append(np.sort(_fingerprints(sample.draw())), np.inf)


def kinship_of(points: Points, sample: CurveSample | CloudSample) -> Kinship:
    if sample.shape == OWN or not len(points):
        return Kinship.NONE
    drawn, own = _drawn(sample), np.sort(_fingerprints(points))
    kept = np.count_nonzero(drawn[drawn.searchsorted(own - _SAME_POINT)] <= own + _SAME_POINT)
    return (
        Kinship.ALL if kept == len(own) else Kinship.MOST if 2 * kept > len(own) else Kinship.NONE
    )


def is_as_drawn(points: Points, sample: CurveSample | CloudSample) -> bool:
    """Whether drawing the sample again would give these points back."""
    if sample.shape == OWN or points.held_out.any():
        return False
    drawn, own = _drawn(sample)[:-1], np.sort(_fingerprints(points))
    return len(drawn) == len(own) and np.allclose(drawn, own, rtol=0, atol=_SAME_POINT)
