"""What Qt's wheel needs from Linux. Without it Qt aborts the process, so it is checked first.

Run as a script, this prints the Debian packages that are missing.
"""

import ctypes
import os
import sys

_ALWAYS = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libdbus-1.so.3": "libdbus-1-3",
    "libfontconfig.so.1": "libfontconfig1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libxkbcommon.so.0": "libxkbcommon0",
}
_FOR_X11 = {
    "libX11-xcb.so.1": "libx11-xcb1",
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-image.so.0": "libxcb-image0",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-randr.so.0": "libxcb-randr0",
    "libxcb-render-util.so.0": "libxcb-render-util0",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxcb-sync.so.1": "libxcb-sync1",
    "libxcb-xfixes.so.0": "libxcb-xfixes0",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
}


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def missing_packages(for_display: bool) -> list[str]:
    if sys.platform != "linux":
        return []
    needed = _ALWAYS | _FOR_X11 if for_display else _ALWAYS
    return [package for library, package in needed.items() if not _loads(library)]


def check_libraries(for_display: bool) -> None:
    if missing := missing_packages(for_display):
        raise ValueError(
            "Qt needs system libraries that are missing. On Debian or Ubuntu, run: "
            f"sudo apt-get install {' '.join(missing)}"
        )


def check_display() -> None:
    chosen = os.environ.get("QT_QPA_PLATFORM") or (
        "wayland" if os.environ.get("WAYLAND_DISPLAY") else "xcb"
    )
    if sys.platform == "linux" and chosen == "xcb" and not os.environ.get("DISPLAY"):
        raise ValueError("There is no display for the window. `fit` and `render` need none.")
    check_libraries(for_display=chosen == "xcb")


if __name__ == "__main__":
    print(*missing_packages(for_display=True))
