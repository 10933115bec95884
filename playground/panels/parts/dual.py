"""The dual problem, as the panels on it write it."""

import math

from playground.graphics.figures import Equation

_DUAL = r"\max\;\sum_n a_n-\frac{1}{2}\sum_n\sum_m a_n a_m t_n t_m k(\mathbf{x}_n,\mathbf{x}_m)"


def dual_equation(C: float) -> Equation:
    return Equation(_DUAL, "7.10" if math.isinf(C) else "7.32")
