"""Two constrained problems that fit in a plane (Appendix E), solved in closed form."""

import math
from dataclasses import dataclass
from typing import Self

import numpy as np

from playground.models.arrays import Floats, Indices


def height(x: Floats) -> float:
    """The book's f(x) = 1 − x₁² − x₂²."""
    return float(1 - x @ x)


def slope(x: Floats) -> Floats:
    """∇f."""
    return -2 * x


@dataclass(frozen=True, eq=False)
class Constraint:
    """g(x) = normal · x − level, which must be zero, or at least zero."""

    # ∇g.
    normal: Floats
    level: float
    is_inequality: bool

    @classmethod
    def at(cls, degrees: float, level: float, is_inequality: bool) -> Self:
        """At 45° and level 1 it is the book's x₁ + x₂ − 1."""
        angle = math.radians(degrees)
        normal = math.sqrt(2) * np.array([math.cos(angle), math.sin(angle)])
        # So that 45° and 90° give whole numbers.
        return cls(normal.round(14), level, is_inequality)

    def __call__(self, x: Floats) -> float:
        return float(self.normal @ x - self.level)

    def foot(self, x: Floats) -> Floats:
        """The nearest place where g = 0."""
        return x - self(x) * self.normal / float(self.normal @ self.normal)

    def nearest_allowed(self, x: Floats) -> Floats:
        return x if self.is_inequality and self(x) >= 0 else self.foot(x)

    @property
    def optimum(self) -> Floats:
        """Where f is greatest: f falls with the distance from the origin."""
        return self.nearest_allowed(np.zeros(2))

    @property
    def multiplier(self) -> float:
        """The λ that solves (E.3) at the optimum."""
        return float(-slope(self.optimum) @ self.normal / (self.normal @ self.normal))


@dataclass(frozen=True, eq=False)
class Corner:
    """The least ½w² subject to tₙ(w xₙ + b) ≥ 1: the hard margin of one input."""

    w: float
    b: float
    # The nearest x of t = −1, and of t = +1.
    edges: Floats
    # Points that share an edge share its multiplier equally.
    multipliers: Floats


def lowest_corner(x: Floats, labels: Floats) -> Corner | None:
    """None if no (w, b) meets every constraint. Both classes must be present."""
    for sign in (1, -1):
        low, high = (sign * x[labels < 0]).max(), (sign * x[labels > 0]).min()
        if low < high:
            edges, w = sign * np.array([low, high]), 2 / (sign * (high - low))
            multipliers = np.zeros(len(x))
            for label, edge in zip((-1, 1), edges, strict=True):
                on_edge = (labels == label) & (x == edge)
                multipliers[on_edge] = w * w / 2 / np.count_nonzero(on_edge)
            return Corner(float(w), float(-w * edges.mean()), edges, multipliers)
    return None


def conflict(x: Floats, labels: Floats) -> Indices:
    """Why there is no corner: a point and two of the other class around it, or one at its place."""
    for label in (1, -1):
        own, others = np.flatnonzero(labels == label), np.flatnonzero(labels != label)
        left, right = others[x[others].argmin()], others[x[others].argmax()]
        between = own[(x[left] <= x[own]) & (x[own] <= x[right])]
        if len(between):
            n = between[np.abs(x[between] - (x[left] + x[right]) / 2).argmin()]
            twins = others[x[others] == x[n]]
            return np.array([n, twins[0]] if len(twins) else [n, left, right])
    return np.empty(0, np.intp)
