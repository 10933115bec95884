"""Marks as pyqtgraph items, alike on the screen and in exported files; also text and formulas."""

# pyqtgraph binds to whichever Qt is loaded first.
import PySide6.QtGui  # noqa: F401
