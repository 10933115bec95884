"""What PyInstaller would take that the program never loads."""

import re
import sys
from pathlib import Path

# fmt: off
UNUSED_MODULES = [
    # Libraries that others use if they are installed.
    "cupy", "h5py", "IPython", "jinja2", "matplotlib", "mpmath", "numba", "OpenGL", "pandas", "PIL",
    "sklearn", "yaml", "_pytest", "hypothesis", "mypy", "pygments", "pytest", "rich", "setuptools",
    "_hashlib", "_ssl", "curses", "readline", "sqlite3", "ssl", "tkinter",
    "PySide6.QtDBus", "PySide6.QtNetwork", "PySide6.QtTest", "PySide6.QtUiTools",
    "pyqtgraph.examples", "pyqtgraph.opengl",
    "scipy.cluster", "scipy.fft", "scipy.integrate", "scipy.interpolate", "scipy.ndimage",
    "scipy.optimize", "scipy.signal", "scipy.sparse.linalg", "scipy.stats",
    "scipy.io._fast_matrix_market._fmm_core",
]
# fmt: on
_PLUGINS = re.compile(
    r"platforms/(lib)?q(windows|cocoa|xcb|wayland|offscreen)|platforminputcontexts/.*(compose|ibus)"
    r"|platformthemes/.*xdg|wayland-(decoration|shell.*xdg)|(imageformats|iconengines)/(lib)?qsvg"
)
# Linux desktops differ in whether they have Qt's X11 helpers, and in the names of Python's.
_FROM_LINUX = re.compile(
    r"libxcb-(cursor|icccm|image|keysyms|render-util|util)|libxkbcommon-x11|lib(ffi|bz2|lzma|expat)"
)
_UNUSED_FILES = re.compile(
    # Windows supplies the first five, and the sixth is a software OpenGL.
    r"(api-ms-win.*|ucrtbase|icu.*|mscms|bcryptprimitives|opengl32sw)\.dll"
    r"|(lib)?Qt6(Network|Egl|WlShell).*"
    # These name folders of the machine that builds.
    r"|direct_url\.json|RECORD",
    re.IGNORECASE,
)


def is_needed(name: str, source: str) -> bool:
    """`name` is a file's place in the folder, and `source` is where it comes from."""
    path = Path(name)
    if "PySide6" in path.parts and "plugins" in path.parts:
        return bool(_PLUGINS.search(path.as_posix()))
    if "PySide6" in path.parts and "translations" in path.parts:
        return path.name == "qtbase_ko.qm"
    if sys.platform == "linux" and re.match(r"(/usr)?/lib(?!.*python)", source):
        return bool(_FROM_LINUX.match(name))
    return not _UNUSED_FILES.fullmatch(path.name)
