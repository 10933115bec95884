"""What belongs to the user rather than to a scene."""

import os
from pathlib import Path

from PySide6.QtCore import QSettings, QStandardPaths

_MOST_RECENT = 8


def default_home() -> Path:
    data = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.GenericDataLocation)
    return Path(os.environ.get("PRML_PLAYGROUND_HOME") or Path(data, "prml-playground"))


class Preferences:
    """Kept in `home`, or only in memory without one."""

    def __init__(self, home: Path | None) -> None:
        self.home = home
        self._file = home and QSettings(str(home / "preferences.ini"), QSettings.Format.IniFormat)
        self._memory: dict[str, str] = {}

    def get(self, name: str) -> str:
        stored = self._file.value(name, "") if self._file else ""
        return self._memory.get(name, stored if isinstance(stored, str) else "")

    def set(self, name: str, value: str, keep: bool = True) -> None:
        self._memory.pop(name, None)
        if self._file and keep:
            self._file.setValue(name, value)
        else:
            self._memory[name] = value

    @property
    def recent(self) -> list[Path]:
        return [Path(line) for line in self.get("recent").splitlines()]

    def remember(self, path: Path) -> None:
        paths = dict.fromkeys([path.absolute(), *self.recent])
        self.set("recent", "\n".join(map(str, list(paths)[:_MOST_RECENT])))
