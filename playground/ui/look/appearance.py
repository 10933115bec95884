"""The choices that the window's contents are built for: theme, language, size and presenting."""

from PySide6.QtCore import QObject, QSize, Qt, Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QApplication

from playground.ui.look.language import system_language, use_language
from playground.ui.look.theme import Theme, slide_scale
from playground.ui.state.preferences import Preferences

_TEXT_PERCENTS = 80, 90, 100, 110, 125, 150


class Appearance(QObject):
    changed = Signal()
    # Each of these follows `changed`.
    language_changed = Signal()
    presenting_changed = Signal()

    def __init__(self, preferences: Preferences, parent: QObject) -> None:
        super().__init__(parent)
        self._preferences = preferences
        self.theme = Theme()
        self.is_presenting = False
        # Empty for the system's.
        self.language = preferences.get("language")

    def apply(self, screen: QSize) -> bool:
        """Set the application's look. Returns False if the language has no font."""
        has_font = use_language(self.language or system_language())
        system_is_dark = QGuiApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark
        dark = {"dark": True, "light": False}.get(self._preferences.get("theme"), system_is_dark)
        scale = self.text_percent / 100
        if self.is_presenting:
            scale *= slide_scale(screen)
        self.theme = Theme(dark, scale, self.is_presenting)
        QApplication.setPalette(self.theme.palette())
        QApplication.setFont(self.theme.font())
        return has_font

    @property
    def _size_preference(self) -> str:
        return "slide_text" if self.is_presenting else "text"

    @property
    def text_percent(self) -> int:
        """The window and the slide each have their own."""
        kept = self._preferences.get(self._size_preference)
        return next((percent for percent in _TEXT_PERCENTS if str(percent) == kept), 100)

    def text_after(self, steps: int) -> int:
        place = _TEXT_PERCENTS.index(self.text_percent) + steps
        return _TEXT_PERCENTS[min(max(place, 0), len(_TEXT_PERCENTS) - 1)]

    def set_text_percent(self, percent: int) -> None:
        if percent != self.text_percent:
            self._preferences.set(self._size_preference, str(percent))
            self.changed.emit()

    def toggle_dark(self) -> None:
        self._preferences.set("theme", "light" if self.theme.dark else "dark")
        self.changed.emit()

    def set_language(self, code: str) -> None:
        self.language = code
        self._preferences.set("language", code)
        self.changed.emit()
        self.language_changed.emit()

    def toggle_presenting(self) -> None:
        self.is_presenting = not self.is_presenting
        self.changed.emit()
        self.presenting_changed.emit()
