"""A pinned model other than the canvas's own, and how it would fit the points as they are now."""

from collections.abc import Iterator

from msgspec.structs import replace

from playground.methods import RegressionMethod
from playground.models.arrays import Floats
from playground.panels.context import RegressionContext
from playground.scene.scene import Problem, RegressionWorkspace
from playground.solutions import CurveSolution

# Up to this many points, a linear fit is quick enough to go with the frame.
QUICK_POINTS = 2000


def rival_pin(workspace: RegressionWorkspace) -> Problem | None:
    """The newest frozen pin of another model."""
    own = workspace.method, workspace.units
    frozen = (pin for pin in reversed(workspace.pins) if not pin.follows)
    return next((pin for pin in frozen if (pin.method, pin.scaling) != own), None)


def _solving(problem: Problem) -> Iterator[CurveSolution]:
    yield CurveSolution.of(problem)


def refitted_rival(context: RegressionContext) -> CurveSolution | None:
    """None until the points differ from the pinned ones."""
    workspace = context.workspace
    pin = rival_pin(workspace)
    if pin is None or pin.points == workspace.points:
        return None
    problem = replace(pin, points=workspace.points, output=workspace.output)
    assert isinstance(pin.method, RegressionMethod)
    if pin.method.is_linear and len(context.rows) <= QUICK_POINTS:
        return context.cached("rival", CurveSolution.of, problem)
    return context.study(_solving, problem).complete


def curve_of(solution: CurveSolution | None, output: int, user_x: Floats) -> Floats | None:
    """One output's heights at inputs in the user's units, if it has been fitted."""
    if solution is None or not solution.ok or output not in solution.outputs:
        return None
    x = solution.problem.scaling.to_model(user_x)[:, 0]
    return solution.curves(x)[:, solution.outputs.index(output)]
