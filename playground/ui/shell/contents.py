"""The window's contents. A change of theme or language builds a new one around the same store."""

import importlib
from typing import Any

from PySide6.QtCore import QPointF, Qt, QTimer
from PySide6.QtGui import QPalette, QResizeEvent
from PySide6.QtWidgets import QFrame, QMenu, QTabWidget, QWidget

from playground.scene.samples import OWN
from playground.text import tr
from playground.ui.background.job_queue import JobQueue
from playground.ui.canvas.banners import Banners
from playground.ui.canvas.canvas import Canvas
from playground.ui.canvas.weights import WeightStrip
from playground.ui.classroom.card import LessonCard
from playground.ui.classroom.course import Course
from playground.ui.controls.equations import EquationView
from playground.ui.controls.menus import Actions
from playground.ui.controls.places_pane import PlacesPane
from playground.ui.controls.points_table import PointsTable
from playground.ui.controls.sidebar import Sidebar
from playground.ui.controls.status import StatusLine
from playground.ui.controls.toolbar import Toolbar
from playground.ui.documents.predicting import Predicting
from playground.ui.gallery.exploring import Exploring
from playground.ui.gallery.gallery import Gallery
from playground.ui.panels.divider import Divided, stack
from playground.ui.panels.pictures import Pictures
from playground.ui.panels.view import PanelView
from playground.ui.slides.clicker import Clicker
from playground.ui.slides.desk import Desk
from playground.ui.slides.heading import Heading
from playground.ui.slides.ink import Ink
from playground.ui.slides.pager import settle_layouts
from playground.ui.slides.slide import Slide
from playground.ui.slides.steps import StepList
from playground.ui.state.stage import Stage
from playground.ui.view_context import ViewContext

_SIDEBAR_WIDTH, _NARROW_SIDEBAR_WIDTH, _ROOMY = 262, 240, 1160


def _import_solver_libraries() -> None:
    """Otherwise the first drag in the SVM workspace would wait for them."""
    for name in ("contourpy", "scipy.linalg"):
        importlib.import_module(name)


def _hairline(context: ViewContext) -> QFrame:
    line = QFrame()
    line.setAutoFillBackground(True)
    line.setPalette(QPalette(context.theme.colour("faint")))
    line.setFixedHeight(1)
    return line


class Contents(QWidget):
    def __init__(
        self,
        context: ViewContext,
        course: Course,
        canvas: Canvas,
        commands: Actions[Any],
        queue: JobQueue,
        predicting: Predicting,
        exploring: Exploring,
        stage: Stage,
        menus: QMenu,
    ) -> None:
        super().__init__()
        self._context, self._course, self._exploring = context, course, exploring
        self.canvas, self.commands, self._stage = canvas, commands, stage
        theme = context.theme
        self.toolbar = Toolbar(context, commands.named)
        self.card = LessonCard(course, theme.prose, context.typesetter.queue)
        self.sidebar, self.points = Sidebar(context, queue), PointsTable(context)
        self.tabs = QTabWidget(documentMode=True)
        self.tabs.addTab(self.sidebar, tr("Settings"))
        self.tabs.addTab(self.points, tr("Points"))
        self.places = PlacesPane(context, commands.named, predicting.receive)
        self.tabs.addTab(self.places, tr("Predict"))
        self.tabs.tabBar().setExpanding(True)
        self.tabs.tabBar().setAccessibleName(tr("Settings or points"))
        self.equations = EquationView(context.typesetter, theme, in_a_row=True)
        self.banners = Banners(context, self.canvas)
        self.weights, self.panel = WeightStrip(context), PanelView(context)
        self.status = StatusLine(context)
        around = None if theme.is_slide else (self.equations, self.weights)
        self.pictures = Pictures(context, stage, canvas, self.panel, around)
        self.slide: Slide | None = None
        if theme.is_slide:
            desk = Desk(context, self.sidebar, commands.named, self.panel)
            heading = Heading(commands.named, menus, theme)
            self.slide = Slide(context, course, heading, self.card, desk, self.tabs)
            for unused in (self.equations, self.weights):
                unused.setParent(self)
                unused.hide()
        else:
            self.sidebar.add_above(self.card)
            course.referee.judged.connect(self._fit_card)
            self.tabs.setMinimumWidth(theme.px(_NARROW_SIDEBAR_WIDTH))
        self._side = self.slide or self.tabs
        self.divider = Divided(theme, self._side, self.pictures)
        self.divider.setCollapsible(0, True)
        self._bars = self.toolbar, _hairline(context), _hairline(context), self.status
        column = stack(self, *self._bars[:2], self.divider, *self._bars[2:])
        column.setStretchFactor(self.divider, 1)
        self.ink = Ink(stage, theme, self.pictures, self)
        self._clicker = Clicker(context, course, self.panel, self.slide, self)

        self.gallery = Gallery(context, commands.named, exploring, self.toolbar, self)
        self.gallery.visibility_changed.connect(self.toolbar.ideas.setChecked)
        # A covered canvas is never painted.
        self.gallery.visibility_changed.connect(self._notice_paint)
        self._menu = QMenu(self)
        self._menu.addActions([self.commands.named[n] for n in ("delete", "relabel", "hold_out")])
        self.canvas.menu_wanted.connect(self._show_menu)
        self._has_settled = False
        self._settle = QTimer(self, singleShot=True, interval=0)
        self._settle.timeout.connect(self._after_first_fit)
        self.canvas.painted.connect(self._notice_paint)
        context.pipeline.updated.connect(self._show_frame)
        predicting.wanted.connect(self._show_places)
        context.store.changed.connect(self._offer_places)
        self.tabs.currentChanged.connect(self._offer_places)
        self._offer_places()
        course.moved.connect(self._show_step)
        self.card.all_controls.toggled.connect(self._choose_controls)
        stage.changed.connect(self._make_way)
        stage.advanced.connect(self._advance)
        stage.steps_wanted.connect(self._list_steps)
        stage.controls_wanted.connect(self.card.all_controls.toggle)
        self.pictures.moved.connect(self._share_room)
        if self.slide:
            self.slide.placed.connect(self.divider.divide)
        self._show_step()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._share_room()

    def _share_room(self) -> None:
        px = self._context.theme.px
        if self.slide:
            self.slide.set_room(self.size(), self.pictures.are_two)
        elif not self._stage.is_filled:
            is_short = self.width() < px(_ROOMY) and self._context.store.workspace.panel
            width = _NARROW_SIDEBAR_WIDTH if is_short else _SIDEBAR_WIDTH
            self.divider.divide(Qt.Orientation.Horizontal, px(width))

    def _fit_card(self) -> None:
        """Qt would take a turn for each level of layouts, and paint cut lines meanwhile."""
        settle_layouts(self.sidebar)

    def _make_way(self) -> None:
        """For a picture that fills the window."""
        self._side.setHidden(self._stage.is_filled)
        for bar in self._bars:
            bar.setHidden(self._stage.is_filled or self.slide is not None)

    @property
    def has_settled(self) -> bool:
        return self._has_settled and (self.slide is None or self.slide.is_settled)

    def _notice_paint(self) -> None:
        pipeline = self._context.pipeline
        if not self._has_settled and (pipeline.frame or pipeline.is_slow):
            self._settle.start()

    def _after_first_fit(self) -> None:
        """What the first picture need not wait for."""
        self._has_settled = True
        self._show_frame()
        self._exploring.prepare()
        self._context.typesetter.queue.run(_import_solver_libraries)

    def _show_frame(self) -> None:
        frame = self._context.pipeline.frame
        if not self.canvas.isVisible():
            self._notice_paint()
        if frame and self._has_settled and frame.readout.equations:
            self.equations.show_equations(frame.readout.equations)

    def _offer_places(self) -> None:
        """The tab comes with the user's own points. For a sample, a command brings it."""
        workspace, index = self._context.store.workspace, self.tabs.indexOf(self.places)
        is_own = workspace.sample.shape == OWN and len(workspace.points) > 0
        is_wanted = is_own or bool(workspace.places) or self.tabs.currentIndex() == index
        if is_wanted != self.tabs.isTabVisible(index):
            self.tabs.setTabVisible(index, is_wanted)

    def _show_places(self) -> None:
        self.tabs.setTabVisible(self.tabs.indexOf(self.places), True)
        self.tabs.setCurrentWidget(self.places)
        self._stage.set_filled(False)
        if self.slide:
            self.card.all_controls.setChecked(True)
        self.places.table.start_typing()

    def _show_menu(self, position: QPointF) -> None:
        self._menu.popup(position.toPoint())

    def _show_step(self) -> None:
        step = self._course.step
        self.ink.clear()
        self.pictures.set_lead(step.lead if step and self.slide else "")
        if self.slide:
            self.card.all_controls.setChecked(False)
        self._choose_controls()

    def _choose_controls(self) -> None:
        step, has_all = self._course.step, self.card.all_controls.isChecked()
        if not self.slide:
            self.sidebar.restrict(self._course.controls if step and not has_all else None)
        if (not has_all) if self.slide else step:
            self.tabs.setCurrentIndex(0)
            self.sidebar.verticalScrollBar().setValue(0)

    def _advance(self, direction: int, by_lines: bool) -> None:
        if self.gallery.isVisible():
            self._clicker.change_step(direction)
        else:
            self._clicker.advance(direction, by_lines)

    def _list_steps(self) -> None:
        StepList(self._course, self._context.theme, self).show()
