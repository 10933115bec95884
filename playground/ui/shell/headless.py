"""Pictures of scenes and of the window, without a display."""

import os
import sys
from pathlib import Path
from typing import Self

from PySide6.QtCore import QEventLoop, Qt
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication

from playground.files.saving import write_atomically
from playground.frames.frame import Frame
from playground.scene.lesson import Lesson
from playground.scene.scene import Scene
from playground.ui.export.pictures import Lettering, Part, Picture, check_picture, encode_png
from playground.ui.look.language import NO_KOREAN_FONT, use_language
from playground.ui.look.theme import Theme
from playground.ui.shell.application import application
from playground.ui.shell.window import MainWindow
from playground.ui.state.preferences import Preferences


class Studio:
    """It reads and writes none of the user's preferences or autosaved work."""

    def __init__(self, size: tuple[int, int], dark: bool, language: str | None) -> None:
        # On Windows that platform lacks the system's fonts, and the usual one needs no display.
        if sys.platform != "win32" and QApplication.instance() is None:
            os.environ["QT_QPA_PLATFORM"] = "offscreen"
        self._app, self._size, self._theme = application(), size, Theme(dark)
        self._preferences = Preferences(None)
        self._preferences.set("theme", "dark" if dark else "light")
        self._preferences.set("language", language or "en")
        if not use_language(language or "en"):
            raise ValueError(NO_KOREAN_FONT)
        self._window: MainWindow | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        if self._window:
            self._window.close()
            self._window.deleteLater()
        use_language("en")

    def draw_part(self, scene: Scene, part: Part, path: Path, lettering: Lettering) -> Frame:
        check_picture(self._size, path.suffix)
        picture = Picture(scene.workspace, part, self._size, self._theme, lettering=lettering)
        frame = picture.frame()
        write_atomically(path, picture.encoded(frame, path.suffix))
        return frame

    def window(self, scene: Scene) -> MainWindow:
        if self._window is None:
            self._window = MainWindow(self._preferences, scene)
            self._window.resize(*self._size)
            self._window.setAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)
            self._window.show()
        return self._window

    def settle(self, window: MainWindow) -> None:
        # Twice, as the layout that a frame causes may ask for another frame.
        for _ in range(2):
            self._app.processEvents()
            while not window.is_idle:
                self._app.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)

    def _grab(self, window: MainWindow, path: Path) -> Frame:
        check_picture(self._size, path.suffix)
        if path.suffix.lower() != ".png":
            raise ValueError("A picture of the whole window must be a .png file.")
        self.settle(window)
        # Unlike a grab, this has the window's size however the screen is scaled.
        image = QImage(window.size(), QImage.Format.Format_RGB32)
        window.render(image)
        write_atomically(path, encode_png(image))
        assert window.pipeline.frame
        return window.pipeline.frame

    def draw_window(self, scene: Scene, path: Path) -> Frame:
        window = self.window(scene)
        if window.store.scene != scene:
            window.store.open(scene)
        return self._grab(window, path)

    def draw_step(self, lesson: Lesson, index: int, path: Path, is_bundled: bool) -> None:
        window = self.window(lesson.steps[index].scene)
        window.course.begin(lesson, is_bundled, index)
        self._grab(window, path)
