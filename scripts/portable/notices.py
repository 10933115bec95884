"""The licences of what others wrote, found from the files that the folder holds."""

import re
import shutil
import subprocess
import sys
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path

from PySide6.QtCore import qVersion

HERE = Path(__file__).parent
_LICENCE_FILE = re.compile(r"(?i)licen[sc]e|copying|notice")
_PREFACE = """This folder holds the software below, each under its own terms.

Qt {qt} and Qt for Python (PySide6 and Shiboken6) are copyright The Qt Company Ltd. and other
contributors. They are used, unchanged, under version 3 of the GNU Lesser General Public License.
That licence follows, with the General Public License that it extends.

They are separate libraries, in the folders PySide6 and shiboken6. You may replace them with your
own compatible builds, and reverse engineer the program to debug such a change. Their source is at
  https://download.qt.io/official_releases/qt/
  https://download.qt.io/official_releases/QtForPython/
and older versions move to https://download.qt.io/archive/. The notices of the code that Qt itself
includes, such as FreeType, HarfBuzz and ICU, are at
  https://doc.qt.io/qt-6/licenses-used-in-qt.html

The fonts STIX Two Math (SIL Open Font License 1.1) and DejaVu Sans (the Bitstream Vera licence),
and latex2mathml's table of symbols (LaTeX Project Public License 1.3), hold their own notices.
The sample tables' credits are in playground/resources/data/README.md."""


def _read(path: Path) -> str:
    return path.read_text("utf-8", "replace")


def _python_packages(sources: set[Path]) -> Iterator[tuple[str, str]]:
    for package in sorted(metadata.distributions(), key=lambda package: package.name.lower()):
        files = package.files or []
        is_held = not sources.isdisjoint(Path(file.locate()) for file in files)
        if not is_held or package.name == "prml-playground":
            continue
        facts = package.metadata
        texts = [
            _read(Path(file.locate()))
            for file in files
            if file.parts[0].endswith(".dist-info")
            and _LICENCE_FILE.search(str(file))
            and "Commercial" not in file.name
        ]
        terms = facts.get("License-Expression") or facts.get("License")
        authors = facts.get("Author") or facts.get("Author-email")
        yield f"{package.name} {package.version}", "\n\n".join(texts or [f"{terms}, by {authors}"])


def _system_packages(sources: set[Path]) -> Iterator[tuple[str, str]]:
    libraries = [str(path) for path in sources if path.parts[:2] in (("/", "lib"), ("/", "usr"))]
    libraries = [path for path in libraries if re.search(r"/lib[^/]*\.so", path)]
    if not libraries or sys.platform != "linux":
        return
    if not shutil.which("dpkg-query"):
        raise SystemExit("Build on Debian or Ubuntu, whose packages carry their notices.")
    names = [f"*/{Path(path).name}" for path in libraries]
    owners = subprocess.run(["dpkg-query", "-S", *names], capture_output=True, text=True).stdout
    for name in sorted({line.split(":")[0] for line in owners.splitlines()}):
        yield name, _read(Path("/usr/share/doc", name, "copyright"))


def _python() -> tuple[str, str]:
    folders = Path(sys.base_prefix), Path(re.__file__).parents[1]
    licence = next(path for folder in folders for path in folder.glob("LICENSE*.txt"))
    return f"Python {sys.version.split()[0]}", _read(licence)


def notices(sources: list[str]) -> str:
    held = set(map(Path, sources))
    sections = [
        ("Third-party notices", _PREFACE.format(qt=qVersion())),
        ("GNU LGPL, version 3", _read(HERE / "LGPL-3.txt")),
        ("GNU GPL, version 3", _read(HERE / "GPL-3.txt")),
        _python(),
        *_python_packages(held),
        *_system_packages(held),
    ]
    return "\n\n".join(
        f"{title}\n{'=' * len(title)}\n\n{text.strip()}\n" for title, text in sections
    )
