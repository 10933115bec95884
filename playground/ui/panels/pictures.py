"""The canvas and the panel: which of their pictures are in sight, and how much room each has."""

from PySide6.QtCore import QEvent, QObject, QPoint, QSize, Qt, Signal
from PySide6.QtGui import QCursor, QMoveEvent, QPalette, QResizeEvent
from PySide6.QtWidgets import QWidget

from playground.frames.slides import Shown, shown_pictures
from playground.graphics.figures import Board, Listing
from playground.text import tr
from playground.ui.canvas.canvas import Canvas
from playground.ui.controls.buttons import icon_button
from playground.ui.drawing.view import ChartView
from playground.ui.panels.divider import Divided, stack
from playground.ui.panels.view import PanelView
from playground.ui.state.stage import Stage
from playground.ui.view_context import ViewContext

# Beside the canvas, the panel is at least this wide, and narrower in a small window.
_PANEL_WIDTH, _NARROW_PANEL_WIDTH, _PANEL_SHARE = 400, 372, 0.365
_ROOMY = 900
# On a slide: the leading picture's share, and that of text or of several pictures.
_LEADING, _CROWDED = 0.56, 0.64
# Below this shape, a slide's two pictures lie one above the other.
_WIDE = 1.4


class Pictures(QWidget):
    # Its place in the window, or what it shows.
    moved = Signal()

    def __init__(
        self,
        context: ViewContext,
        stage: Stage,
        canvas: Canvas,
        panel: PanelView,
        around_canvas: tuple[QWidget, QWidget] | None,
    ) -> None:
        super().__init__()
        self._context, self._stage, self._canvas, self._panel = context, stage, canvas, panel
        self._lead, self._key = "", context.store.workspace.panel
        # The canvas, or the place of one of the panel's figures.
        self._filling: Canvas | int | None = None
        self._around = around_canvas or ()
        self._state: object = None
        self._centre = QWidget(autoFillBackground=True)
        self._centre.setBackgroundRole(QPalette.ColorRole.Base)
        # Filled first, so that the tab key reaches the canvas before the panel.
        stack(self._centre, *self._around[:1], canvas, *self._around[1:])
        self.divider = Divided(context.theme, self._centre, panel)
        stack(self, self.divider)
        self._hovered: QWidget = canvas
        self.button = icon_button(context.theme, "fill", "", self._press)
        self.button.setParent(self)
        self.button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.button.setAccessibleName(tr("Fill the window, or return"))
        self.button.setToolTip(f"{self.button.accessibleName()} (Z)")
        self.button.setAutoFillBackground(True)
        self.button.hide()
        canvas.installEventFilter(self)
        panel.view_made.connect(self._watch)
        panel.choose = lambda sheet: self._figures()
        panel.shown.connect(self.arrange)
        stage.fill_wanted.connect(self._fill_under_mouse)
        stage.picture_wanted.connect(self._show_next)
        stage.changed.connect(self._follow_stage)
        context.store.changed.connect(self._follow_scene)

    @property
    def views(self) -> list[QWidget]:
        """Those in sight."""
        return [view for view in (self._canvas, *self._panel.views) if view.isVisible()]

    @property
    def shown(self) -> Shown:
        return shown_pictures(self._lead, self._panel.sheet)

    @property
    def are_two(self) -> bool:
        """Whether a slide has more than one picture, or will have once its panel is computed."""
        shown = self.shown
        if not self._panel.sheet.figures:
            return bool(self._key) and not self._lead.endswith("alone")
        return shown.has_canvas + len(shown.pictures) > 1

    def view_at(self, on_screen: QPoint) -> QWidget | None:
        under = (each for each in self.views if each.rect().contains(each.mapFromGlobal(on_screen)))
        return next(under, None)

    def set_lead(self, lead: str) -> None:
        self._lead, self.divider.dragged = lead, None
        self._stage.set_filled(False)
        self._panel.refresh()

    def _show_next(self) -> None:
        """The panel's pictures take turns, on a slide or in a filled window."""
        sheet = self._panel.sheet
        if self._filling is not None:
            order: list[Canvas | int] = [self._canvas, *range(len(sheet.figures))]
            self._filling = order[(order.index(self._filling) + 1) % len(order)]
        elif sheet.pictures:
            following = (max(self.shown.pictures, default=-1) + 1) % len(sheet.pictures)
            self._lead = f"panel.{following + 1}"
        self._panel.refresh()

    def _figures(self) -> list[int]:
        sheet = self._panel.sheet
        if isinstance(self._filling, int) and self._filling < len(sheet.figures):
            return [self._filling]
        if self._context.theme.is_slide:
            return [n for picture in self.shown.pictures for n in sheet.pictures[picture]]
        return list(range(len(sheet.figures)))

    # Filling the window.

    def _fill(self, view: QWidget) -> None:
        if self._filling is None:
            is_canvas = view is self._canvas
            self._filling = self._canvas if is_canvas else self._panel.place_of(view)
            self._stage.set_filled(True)
        else:
            self._stage.set_filled(False)

    def _press(self) -> None:
        self._fill(self._hovered)

    def _fill_under_mouse(self) -> None:
        """Or else the picture that leads."""
        views = self.views
        is_panels = self._context.theme.is_slide and not self.shown.canvas_leads
        self._fill(self.view_at(QCursor.pos()) or views[min(is_panels, len(views) - 1)])

    def _follow_stage(self) -> None:
        if not self._stage.is_filled:
            self._filling = None
        self._panel.refresh()

    def _follow_scene(self) -> None:
        if self._key != (key := self._context.store.workspace.panel):
            self._key = key
            self._stage.set_filled(False)

    def _watch(self, view: QWidget) -> None:
        view.installEventFilter(self)

    def eventFilter(self, view: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Enter and isinstance(view, QWidget):
            self._hovered = view
            self._place_button()
        elif event.type() == QEvent.Type.Resize and view is self._hovered:
            self._place_button()
        return False

    def leaveEvent(self, event: QEvent) -> None:
        self.button.setVisible(self._filling is not None)

    def _place_button(self) -> None:
        """In the corner between the axes. The canvas on its own has room enough, and no button."""
        is_filled, views = self._filling is not None, self.views
        view = self._hovered = views[0] if is_filled and views else self._hovered
        size = self.button.sizeHint()
        # Without axes, that corner is where a line of text begins.
        left = 1 if isinstance(view, ChartView) else view.width() - size.width() - 1
        corner = view.mapTo(self, QPoint(left, view.height() - size.height() - 1))
        self.button.setGeometry(corner.x(), corner.y(), size.width(), size.height())
        self.button.setVisible(
            is_filled or (bool(self._key) and view in views and view.underMouse())
        )
        self.button.raise_()

    # Sharing the room.

    def arrange(self) -> None:
        theme, panel, shown = self._context.theme, self._panel, self.shown
        if isinstance(self._filling, int) and self._filling >= len(panel.sheet.figures):
            self._stage.set_filled(False)
            return
        has_panel = bool(self._context.store.workspace.panel)
        filling, notice = self._filling, panel.sheet.notice
        state = has_panel, shown, filling, self.size(), panel.views, notice is None, self._lead
        if state == self._state:
            return
        self._state = state
        if filling is not None:
            has_canvas, has_panel = filling is self._canvas, filling is not self._canvas
        elif theme.is_slide:
            has_canvas = shown.has_canvas
            has_panel &= self._lead != "canvas alone"
        else:
            has_canvas = True
        panel.set_filling(filling is not None)
        self._centre.setVisible(has_canvas)
        panel.setVisible(has_panel)
        for widget in self._around:
            widget.setVisible(filling is None)
        if has_canvas and has_panel:
            (self._share_slide if theme.is_slide else self._share_window)()
        self._place_button()
        self.moved.emit()

    def _share_window(self) -> None:
        px, width = self._context.theme.px, self.width()
        least = px(_PANEL_WIDTH if width >= px(_ROOMY) else _NARROW_PANEL_WIDTH)
        panel = max(least, round(_PANEL_SHARE * width))
        self.divider.divide(Qt.Orientation.Horizontal, width - panel - 1)

    def _share_slide(self) -> None:
        figures = [self._panel.sheet.figures[n] for n in self._figures()]
        is_crowded = len(figures) > 1 or any(isinstance(each, Board | Listing) for each in figures)
        is_wide = self.width() > _WIDE * self.height()
        share = _CROWDED if is_crowded and (is_wide or len(figures) > 1) else _LEADING
        if self.shown.canvas_leads:
            share = 0.5 if is_crowded else 1 - _LEADING
        way = Qt.Orientation.Horizontal if is_wide else Qt.Orientation.Vertical
        self.divider.divide(way, round((1 - share) * (self.width() if is_wide else self.height())))

    def minimumSizeHint(self) -> QSize:
        # A slide must never make the window larger than the screen.
        return QSize(240, 180) if self._context.theme.is_slide else super().minimumSizeHint()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.arrange()
        self.moved.emit()

    def moveEvent(self, event: QMoveEvent) -> None:
        self.moved.emit()
