"""The choices that the window's contents are built for: theme, language and presenting."""

from PySide6.QtCore import QObject, QSize, Qt, Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QApplication

from playground.ui.look.language import system_language, use_language
from playground.ui.look.theme import Theme
from playground.ui.state.preferences import Preferences

# Presenting enlarges everything until the screen holds a window of this size.
_PRESENTING_LAYOUT = 1080, 610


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
        wide, high = _PRESENTING_LAYOUT
        enlarged = max(1.15, round(min(screen.width() / wide, screen.height() / high), 2))
        self.theme = Theme(dark, enlarged if self.is_presenting else 1.0)
        QApplication.setPalette(self.theme.palette())
        QApplication.setFont(self.theme.font())
        return has_font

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
