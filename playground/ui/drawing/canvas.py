"""The main plot: the scene's points between the layers of its frame."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from playground.frames.canvas import point_marks
from playground.frames.frame import Frame
from playground.graphics.figures import Axis
from playground.graphics.marks import Dots, Line, Mark
from playground.scene.scene import Workspace
from playground.ui.drawing.axes import axis_margins, draw_axes
from playground.ui.drawing.legend import Legend
from playground.ui.drawing.mapping import Mapping
from playground.ui.drawing.marks import draw_marks
from playground.ui.theme import Theme

_ANY_AXIS = Axis("x", 0, 1)
_CROWD = 500


def _is_curve(mark: Mark) -> bool:
    # Thinner lines are guides, such as residuals, and may stay buried.
    return isinstance(mark, Line) and mark.width > 1.3


def plot_rect(area: QRectF, theme: Theme) -> QRectF:
    rect = area.marginsRemoved(axis_margins(_ANY_AXIS, _ANY_AXIS, theme))
    return QRectF(rect.left(), rect.top(), max(rect.width(), 16), max(rect.height(), 16))


def user_mapping(workspace: Workspace, area: QRectF, theme: Theme) -> Mapping:
    rect = plot_rect(area, theme)
    return Mapping(workspace.visible(int(rect.width()), int(rect.height())), rect)


def model_mapping(user: Mapping, frame: Frame) -> Mapping:
    return Mapping(frame.request.workspace.units.box_to_model(user.box), user.rect)


def draw_canvas(
    painter: QPainter,
    workspace: Workspace,
    frame: Frame | None,
    area: QRectF,
    theme: Theme,
    is_stale: bool = False,
) -> None:
    """The points are the workspace's own, so they follow the mouse even while a fit lags."""
    mapping = user_mapping(workspace, area, theme)
    rect, box = mapping.rect, mapping.box
    points = point_marks(workspace)
    marks: list[Mark] = [*points]
    if frame is None:
        draw_marks(painter, points, mapping, theme)
    else:
        under, over = frame.layers.under, frame.layers.over
        marks += [*reversed(under), *reversed(over)]
        if len(workspace.points) > _CROWD:
            # So many points would bury the curves.
            over = sorted([*filter(_is_curve, under), *over], key=lambda m: not isinstance(m, Dots))
            under = [mark for mark in under if not _is_curve(mark)]
        draw_marks(painter, under, model_mapping(mapping, frame), theme)
        if is_stale:
            painter.fillRect(rect, theme.translucent("paper", 0.6))
        draw_marks(painter, points, mapping, theme)
        draw_marks(painter, () if is_stale else over, model_mapping(mapping, frame), theme)
    legend = Legend(marks, rect.width() - theme.px(12), theme)
    corner = QPointF(rect.left() + theme.px(4), rect.bottom() - legend.height - theme.px(4))
    backing = QRectF(corner.x(), corner.y(), legend.width - theme.px(4), legend.height)
    painter.fillRect(backing, theme.translucent("paper", 0.75))
    legend.draw(painter, corner)
    several = len(workspace.columns) > 2
    x = Axis(workspace.columns[0], box.left, box.right)
    y = Axis(", ".join(workspace.series) if several else workspace.columns[1], box.bottom, box.top)
    draw_axes(painter, rect, x, y, theme)
