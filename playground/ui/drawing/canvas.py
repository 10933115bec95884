"""The main plot: the scene's points between the layers of its frame."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtWidgets import QGraphicsRectItem

from playground.frames.canvas import label_marks, point_marks
from playground.frames.frame import Frame
from playground.graphics.figures import Axis
from playground.graphics.layers import Layers
from playground.graphics.marks import Dots, Line, Mark
from playground.scene.scene import Workspace
from playground.ui.drawing.axes import axis_margins
from playground.ui.drawing.chart import FramedChart
from playground.ui.drawing.items import Medium
from playground.ui.drawing.legend import legend_size
from playground.ui.drawing.mapping import Mapping
from playground.ui.look.theme import Theme

_ANY_AXIS = Axis("x", 0, 1)
_CROWD = 500


def _is_curve(mark: Mark) -> bool:
    # Thinner lines are guides, such as residuals, and may stay buried.
    return isinstance(mark, Line) and mark.width > 1.3


def legend_entries(points: list[Dots], layers: Layers) -> list[Mark]:
    return [*points, *reversed(layers.under), *reversed(layers.over)]


def plot_rect(area: QRectF, theme: Theme) -> QRectF:
    rect = area.marginsRemoved(axis_margins(_ANY_AXIS, _ANY_AXIS, theme))
    return QRectF(rect.left(), rect.top(), max(rect.width(), 16), max(rect.height(), 16))


def user_mapping(workspace: Workspace, area: QRectF, theme: Theme) -> Mapping:
    rect = plot_rect(area, theme)
    return Mapping(workspace.visible(int(rect.width()), int(rect.height())), rect)


def model_mapping(user: Mapping, frame: Frame) -> Mapping:
    return Mapping(frame.request.workspace.units.box_to_model(user.box), user.rect)


class CanvasChart(FramedChart):
    def __init__(self, theme: Theme, medium: Medium = "screen") -> None:
        super().__init__(theme, medium)
        self.under = self.add_layer()
        # Pales a fit that is out of date.
        self.veil = QGraphicsRectItem(self.add_layer())
        self.veil.setPen(Qt.PenStyle.NoPen)
        self.veil.setBrush(theme.translucent("paper", 0.6))
        self.points, self.over = self.add_layer(), self.add_layer()
        self.labels = self.add_layer()
        self.legend.setBrush(theme.translucent("paper", 0.75))
        # Pixels above the plot for the legend. With none, it lies in the plot's corner.
        self.headroom = 0

    @property
    def area(self) -> QRectF:
        """Of the plot and its axes."""
        area: QRectF = self.rect().adjusted(0, self.headroom, 0, 0)
        return area

    @property
    def _headroom_width(self) -> float:
        return float(self.rect().width() - self.theme.px(8))

    def legend_height(self, workspace: Workspace, frame: Frame) -> int:
        """Above the plot."""
        entries = legend_entries(point_marks(workspace), frame.layers)
        return round(legend_size(entries, self._headroom_width, self.theme).height())

    def _place_legend(self, entries: list[Mark], plot: QRectF) -> None:
        px = self.theme.px
        if self.headroom:
            size = self.legend.set_marks(entries, self._headroom_width)
            self.legend.setPos(round(self.rect().center().x() - size.width() / 2), 2)
        else:
            size = self.legend.set_marks(entries, plot.width() - px(12))
            self.legend.setPos(plot.left() + px(4), plot.bottom() - size.height() - px(4))

    def set_scene(self, workspace: Workspace, frame: Frame | None, is_stale: bool = False) -> None:
        """The points are the workspace's own, so they follow the mouse even while a fit lags."""
        theme, points = self.theme, point_marks(workspace)
        mapping = user_mapping(workspace, self.area, theme)
        rect, box = mapping.rect, mapping.box
        several = len(workspace.columns) > 2
        y_name = ", ".join(workspace.series) if several else workspace.columns[1]
        x = Axis(workspace.columns[0], box.left, box.right, dates=workspace.is_date(0))
        y = Axis(y_name, box.bottom, box.top, dates=workspace.is_date(1 + workspace.output))
        self.set_axes(x, y, rect)

        layers = frame.layers if frame else Layers()
        under, over = layers.under, layers.over
        self._place_legend(legend_entries(points, layers), rect)

        if len(workspace.points) > _CROWD:
            # So many points would bury the curves.
            over = sorted([*filter(_is_curve, under), *over], key=lambda m: not isinstance(m, Dots))
            under = [mark for mark in under if not _is_curve(mark)]
        fitted = model_mapping(mapping, frame) if frame else mapping
        self.under.set_marks(under, fitted)
        self.veil.setRect(rect)
        self.veil.setVisible(is_stale)
        self.points.set_marks(points, mapping)
        self.over.set_marks(() if is_stale else over, fitted)
        self.labels.set_marks(label_marks(workspace), mapping)
