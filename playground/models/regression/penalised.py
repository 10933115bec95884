"""One output's penalised problem (3.29), as the lasso and the other exponents all see it."""

from dataclasses import dataclass

import numpy as np

from playground.models.arrays import Floats, Indices
from playground.models.regression.design import Design
from playground.models.regression.lazy import lazy
from playground.models.regression.subproblem import Subproblem

# Optimality conditions hold to this relative accuracy, beyond what rounding hides.
TOLERANCE = 1e-10


@dataclass(frozen=True, eq=False)
class Minimum:
    weights: Floats
    coefficients: Floats
    converged: bool = True
    proved_global: bool = True


@dataclass(frozen=True, eq=False)
class Penalised:
    """Minimise ½‖targets − Φw‖² + Σ costⱼ|wⱼ|^q. Each cost is λ/2, or 0 for an exempt bias."""

    design: Design
    targets: Floats
    costs: Floats
    q: float

    @lazy
    def length(self) -> float:
        """The length of the part of the targets that is left to the penalised weights."""
        return float(np.linalg.norm(self.targets[0 if self.costs[0] else 1 :]))

    @lazy
    def reach(self) -> float:
        """No penalised weight is larger at the optimum: it alone would cost more than none."""
        return float((self.length**2 / (2 * self.costs.max())) ** (1 / self.q))

    @lazy
    def _least_damping(self) -> Floats:
        # It changes no gradient in float64, and turns a singular step into a very long one.
        least = np.clip(1e-10 * self.length / np.float64(self.reach), 1e-140, 1e-10)
        return np.where(self.costs > 0, least, 0.0)

    def on(self, active: Indices, precise: bool = False) -> Subproblem:
        """Plain least squares on the active weights, which need not be independent."""
        return self.design.subproblem(self.targets, active, self._least_damping[active], precise)
