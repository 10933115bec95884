"""What the main canvas shows besides the fit: the points, and the sample's curve."""

from playground.graphics.layers import point_size
from playground.graphics.marks import CLASS_SHAPES, Dots, Label, Line, Mark, curve, series
from playground.graphics.viewport import Viewport
from playground.methods import BasisMethod
from playground.scene.samples import Kinship
from playground.scene.scene import RegressionWorkspace, Workspace
from playground.solutions import Solution
from playground.text import subscript, tr


def point_marks(workspace: Workspace) -> list[Dots]:
    """The points, in the user's units. Cheap enough for the window to draw them without waiting."""
    points, size = workspace.points, point_size(len(workspace.points))
    named = len(workspace.series) > 1
    marks = []
    for k, name in enumerate(workspace.series):
        is_svm = workspace.task == "svm"
        xy = points.xy(0 if is_svm else k)
        members = points.classes == (k if is_svm else 0)
        look = series(k), CLASS_SHAPES[k], size
        marks.append(Dots(xy[members & ~points.held_out], *look, label=name if named else ""))
        if (held := members & points.held_out).any():
            marks.append(Dots(xy[held], *look, filled=False, label=tr("held out")))
    return sorted(marks, key=lambda mark: not mark.filled)


def label_marks(workspace: Workspace) -> list[Label]:
    """In the user's units."""
    return [
        Label((each.x, each.y), each.text, side="centre", is_users=True)
        for each in workspace.labels
    ]


def sample_curve(workspace: RegressionWorkspace, viewport: Viewport) -> list[Mark]:
    """It is the true curve only of points that it made."""
    kinship = workspace.kinship
    if not workspace.shown.truth or kinship is Kinship.NONE:
        return []
    truth = workspace.sample.truth(workspace.units.to_user(viewport.xs[:, None])[:, 0])
    # The usual green is also the third output's colour.
    colour, width = ("truth", 1.8) if truth.shape[1] == 1 else ("muted", 1.2)
    xy = curve(viewport.xs, truth)
    if kinship is Kinship.ALL:
        return [Line(xy, colour, width, label=tr("true curve"))]
    return [Line(xy, colour, width, "dotted", label=tr("the sample's curve"))]


def weighted_basis(solution: Solution, viewport: Viewport, j: int, output: int) -> list[Mark]:
    """The term of the weight under the mouse."""
    method = solution.settings
    if not (isinstance(method, BasisMethod) and solution.ok and j < method.basis.size):
        return []
    term = method.weights(solution.fit)[j, output] * method.basis.design(viewport.xs)[:, j]
    label = f"w{subscript(j)} φ{subscript(j)}({solution.problem.scaling.symbol})"
    return [Line(curve(viewport.xs, term), "accent", 3.0, label=label)]
