"""Painting marks, plots and formulas, alike on the screen and in exported files."""

# pyqtgraph binds to whichever Qt is loaded first.
import PySide6.QtGui  # noqa: F401
