"""What became of a fit."""

from enum import StrEnum


class Status(StrEnum):
    OK = "ok"
    EMPTY = "empty"
    ONE_CLASS = "one_class"
    # More than the method takes.
    TOO_MANY_POINTS = "too_many_points"
    # A typed basis function has no value at one of the points.
    UNDEFINED = "undefined"
    # The classes' convex hulls meet in feature space, so the hard margin has no solution.
    NOT_SEPARABLE = "not_separable"
    # The classes can be parted, so the likelihood rises for ever as w grows.
    SEPARABLE = "separable"
    # The answer needs more digits or more range than float64 has.
    BEYOND_PRECISION = "beyond_precision"
    INFEASIBLE_NU = "infeasible_nu"
    # ν is so small that the best margin has no width, and w = 0.
    ZERO_MARGIN = "zero_margin"
    # No line has less error under the Parzen density than calling everything one class.
    NO_BOUNDARY = "no_boundary"
    DIVERGED = "diverged"
    NOT_CONVERGED = "not_converged"
