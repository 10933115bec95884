"""The window's contents. A change of theme or language builds a new one around the same store."""

import importlib
from typing import Any

from PySide6.QtCore import QPointF, QTimer
from PySide6.QtGui import QPalette, QResizeEvent
from PySide6.QtWidgets import QFrame, QHBoxLayout, QMenu, QTabWidget, QVBoxLayout, QWidget

from playground.methods import TASKS
from playground.panels import panels_of
from playground.scene.samples import OWN
from playground.text import tr
from playground.ui.background.job_queue import JobQueue
from playground.ui.canvas.banners import Banners
from playground.ui.canvas.canvas import Canvas
from playground.ui.canvas.weights import WeightStrip
from playground.ui.classroom.card import LessonCard
from playground.ui.classroom.course import TOOLS, Course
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
from playground.ui.panels.view import PanelView
from playground.ui.view_context import ViewContext

# Usual widths, and those for presenting, which enlarges everything and so leaves less room.
_SIDEBAR_WIDTHS, _PANEL_WIDTHS = (262, 236), (400, 372)
_PANEL_SHARE = 0.29


def _import_panels() -> None:
    for task in TASKS:
        panels_of(task)


def _import_solver_libraries() -> None:
    """Otherwise the first drag in the SVM workspace would wait for them."""
    for name in ("contourpy", "scipy.linalg"):
        importlib.import_module(name)


def _hairline(context: ViewContext, is_upright: bool) -> QFrame:
    line = QFrame()
    line.setAutoFillBackground(True)
    line.setPalette(QPalette(context.theme.colour("faint")))
    (line.setFixedWidth if is_upright else line.setFixedHeight)(1)
    return line


def _tight(layout: QVBoxLayout | QHBoxLayout, *widgets: QWidget) -> None:
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setSpacing(0)
    for widget in widgets:
        layout.addWidget(widget)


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
        is_presenting: bool,
    ) -> None:
        super().__init__()
        self._context, self._course, self._queue = context, course, queue
        self.canvas, self.commands, self._is_presenting = canvas, commands, is_presenting
        self.toolbar = Toolbar(context, commands.named)
        self.card = LessonCard(course, context.theme)
        self.sidebar, self.points = Sidebar(context, self.card, queue), PointsTable(context)
        self.tabs = QTabWidget(documentMode=True)
        self.tabs.addTab(self.sidebar, tr("Settings"))
        self.tabs.addTab(self.points, tr("Points"))
        self.places = PlacesPane(context, commands.named, predicting.receive)
        self.tabs.addTab(self.places, tr("Predict"))
        self.tabs.tabBar().setExpanding(True)
        self.tabs.tabBar().setAccessibleName(tr("Settings or points"))
        self.tabs.setFixedWidth(context.theme.px(_SIDEBAR_WIDTHS[is_presenting]))
        self.equations = EquationView(context.typesetter, context.theme, in_a_row=True)
        self.banners = Banners(context, self.canvas)
        self.weights, self.panel = WeightStrip(context), PanelView(context)
        self.status = StatusLine(context)

        centre, middle = QWidget(autoFillBackground=True), QWidget()
        centre.setBackgroundRole(QPalette.ColorRole.Base)
        _tight(QVBoxLayout(centre), self.equations, self.canvas, self.weights)
        row = QHBoxLayout(middle)
        _tight(
            row, self.tabs, _hairline(context, True), centre, _hairline(context, True), self.panel
        )
        row.setStretchFactor(centre, 1)
        column = QVBoxLayout(self)
        _tight(column, self.toolbar, _hairline(context, False), middle, _hairline(context, False))
        column.addWidget(self.status)
        column.setStretchFactor(middle, 1)

        self.gallery = Gallery(context, commands.named, exploring, self.toolbar, self)
        self.gallery.visibility_changed.connect(self.toolbar.ideas.setChecked)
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
        course.moved.connect(self._choose_controls)
        self.card.all_controls.toggled.connect(self._choose_controls)
        self._choose_controls()

    def resizeEvent(self, event: QResizeEvent) -> None:
        least = self._context.theme.px(_PANEL_WIDTHS[self._is_presenting])
        self.panel.setFixedWidth(max(least, round(_PANEL_SHARE * self.width())))

    @property
    def has_settled(self) -> bool:
        return self._has_settled

    def _notice_paint(self) -> None:
        pipeline = self._context.pipeline
        if not self._has_settled and (pipeline.frame or pipeline.is_slow):
            self._settle.start()

    def _after_first_fit(self) -> None:
        """What the first picture need not wait for."""
        self._has_settled = True
        self._show_frame()
        self._queue.run(_import_panels)
        self._context.typesetter.queue.run(_import_solver_libraries)

    def _show_frame(self) -> None:
        frame = self._context.pipeline.frame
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
        self.tabs.tabBar().show()
        self.places.table.start_typing()

    def _show_menu(self, position: QPointF) -> None:
        self._menu.popup(position.toPoint())

    def _choose_controls(self) -> None:
        step, is_presenting = self._course.step, self._is_presenting
        needed = step.controls if step and not self.card.all_controls.isChecked() else None
        self.sidebar.restrict(needed)
        self.toolbar.setHidden(is_presenting and needed is not None and TOOLS not in needed)
        self.tabs.tabBar().setHidden(is_presenting)
        if step:
            self.tabs.setCurrentIndex(0)
            self.sidebar.verticalScrollBar().setValue(0)
