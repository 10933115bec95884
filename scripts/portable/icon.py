"""The program's icon, in the form that the system's executables carry."""

import sys
from pathlib import Path

from PySide6.QtCore import QSize
from PySide6.QtGui import QImageReader

from playground.files.bundled import RESOURCES


def draw_icon(folder: Path) -> str | None:
    suffix = {"win32": ".ico", "darwin": ".icns"}.get(sys.platform)
    if suffix is None:
        return None
    reader = QImageReader(str(RESOURCES / "icons" / "app.svg"))
    reader.setScaledSize(QSize(256, 256))
    path = str(folder / f"app{suffix}")
    if not reader.read().save(path):
        raise OSError(f"{path} could not be written: {reader.errorString()}")
    return path
