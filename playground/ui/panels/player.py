"""Play, pause, step and reset for a panel that unfolds in steps."""

import time
from collections.abc import Callable

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QHBoxLayout, QToolButton, QWidget

from playground.panels import open_panel
from playground.panels.sheet import Playback
from playground.scene.edits import Edit
from playground.text import tr
from playground.ui.controls.buttons import icon_button
from playground.ui.view_context import ViewContext


class Player(QWidget):
    def __init__(self, context: ViewContext) -> None:
        super().__init__()
        self._context, self._store = context, context.store
        self._playback: Playback | None = None
        # The panel and the epoch that the playback belongs to.
        self._owner = ("", -1)
        self._clock = 0.0
        self._has_recorded = False
        self._timer = QTimer(self, interval=16, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._tick)
        self._row = QHBoxLayout(self)
        self._row.setContentsMargins(0, 0, 0, 0)
        self._row.setSpacing(4)
        self._icons = {name: context.theme.icon(name) for name in ("play", "pause")}
        self.reset = self._button("reset", tr("Reset"), self._reset)
        self.back = self._button("back", tr("Step back"), self._step_back)
        self.play = self._button("play", tr("Play"), self.toggle)
        self.forward = self._button("forward", tr("Step"), self._step_forward)
        self.hide()

    def _button(self, icon: str, text: str, slot: Callable[[], None]) -> QToolButton:
        button = icon_button(self._context.theme, icon, text, slot)
        button.setAutoRaise(False)
        if icon == "play" or not self._context.theme.is_slide:
            button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        button.setSizePolicy(button.sizePolicy().Policy.Expanding, button.sizePolicy().Policy.Fixed)
        self._row.addWidget(button)
        return button

    @property
    def is_playing(self) -> bool:
        return self._timer.isActive()

    def show_playback(self, playback: Playback | None) -> None:
        owner = self._store.workspace.panel, self._store.epoch
        if playback is None or owner != self._owner:
            self.pause()
        self._playback, self._owner = playback, owner
        self.setVisible(playback is not None)
        if playback:
            self.back.setEnabled(self._position > 0)
            self.forward.setEnabled(self._position < playback.last)

    @property
    def _is_live(self) -> bool:
        return bool(self._playback) and self._owner == (
            self._store.workspace.panel,
            self._store.epoch,
        )

    @property
    def _position(self) -> int:
        panel = open_panel(self._store.workspace)
        if not (panel and self._playback and self._is_live):
            return 0
        position: int = getattr(panel.options_in(self._store.workspace), self._playback.option)
        return min(position, self._playback.last)

    def _moving_to(self, position: int) -> Edit:
        playback = self._playback
        if not (playback and self._is_live):
            return lambda workspace: workspace
        change = {playback.option: min(max(position, 0), playback.last)}
        return lambda workspace: workspace.with_options(workspace.panel, **change)

    def _jump(self, position: int) -> None:
        self.pause()
        self._store.edit(self._moving_to(position))

    def _reset(self) -> None:
        self._jump(0)

    def _step_back(self) -> None:
        self._jump(self._position - 1)

    def _step_forward(self) -> None:
        self._jump(self._position + 1)

    def pause(self) -> None:
        if self.is_playing:
            self._timer.stop()
            self._show_state()

    def toggle(self) -> None:
        if self.is_playing:
            self.pause()
        elif self._playback:
            if self._position >= self._playback.last:
                self._reset()
            # The first tick takes a step at once.
            self._clock, self._has_recorded = time.monotonic() - 1 / self._playback.speed, False
            self._timer.start()
            self._show_state()

    def _show_state(self) -> None:
        self.play.setIcon(self._icons["pause" if self.is_playing else "play"])
        self.play.setText(tr("Pause") if self.is_playing else tr("Play"))
        self.play.setAccessibleName(self.play.text())
        self.play.setToolTip(self.play.text())

    def _tick(self) -> None:
        playback, store = self._playback, self._store
        is_undone = self._has_recorded and store.history.can_redo
        if not (playback and self._is_live) or is_undone or self._position >= playback.last:
            self.pause()
            return
        # A slow frame slows the playing; it does not make it leap.
        now = time.monotonic()
        self._clock = max(self._clock, now - max(0.1, 1.01 / playback.speed))
        steps = int((now - self._clock) * playback.speed)
        if steps and (self._context.pipeline.is_current or store.gesture):
            self._clock += steps / playback.speed
            # One run of playing is one undo step.
            is_first = not self._has_recorded and store.gesture is None
            (store.edit if is_first else store.navigate)(self._moving_to(self._position + steps))
            self._has_recorded |= is_first
