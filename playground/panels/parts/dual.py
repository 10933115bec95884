"""The primal and the dual problem, as the panels write them."""

import math

from playground.graphics.figures import Equation
from playground.models.svm import SvmFit

_DUAL = r"\max\;\sum_n a_n-\frac{1}{2}\sum_n\sum_m a_n a_m t_n t_m k(\mathbf{x}_n,\mathbf{x}_m)"
_SUBJECT = r"\text{s.t.}\;\;"
_BALANCE = r",\quad\sum_n a_n t_n=0"
_HARD_PRIMAL = Equation(
    r"\min\;\frac{1}{2}\|\mathbf{w}\|^2\quad" + _SUBJECT + r"t_ny(\mathbf{x}_n)\geq 1", "7.6, 7.5"
)
_SOFT_REST = r"\xi_n+\frac{1}{2}\|\mathbf{w}\|^2,\;\;\xi_n=[1-t_ny(\mathbf{x}_n)]_+"


def box_constraint(fit: SvmFit) -> str:
    return r"0\leq a_n\leq " + ("C_n" if fit.is_weighted else "C")


def dual_equations(fit: SvmFit) -> list[Equation]:
    """The objective, and its constraints."""
    if math.isinf(fit.C):
        return [Equation(_DUAL, "7.10"), Equation(_SUBJECT + r"a_n\geq 0" + _BALANCE, "7.11, 7.12")]
    constraints = _SUBJECT + box_constraint(fit) + _BALANCE
    return [Equation(_DUAL, "7.32"), Equation(constraints, "7.33, 7.34")]


def primal_equation(fit: SvmFit) -> Equation:
    """Without its constraint, the answer would be w = 0."""
    if math.isinf(fit.C):
        return _HARD_PRIMAL
    charge = r"\sum_nC_n" if fit.is_weighted else r"C\sum_n"
    return Equation(r"\min\;" + charge + _SOFT_REST, "7.21")
