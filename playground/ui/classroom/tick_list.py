"""A list of boxes to tick, whose entries have a key and a name."""

from collections.abc import Collection, Mapping

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QListWidget, QListWidgetItem


class TickList(QListWidget):
    def offer(self, names: Mapping[str, str], ticked: Collection[str]) -> None:
        """`names` by key. A ticked key that has none is shown as it is."""
        with QSignalBlocker(self):
            self.clear()
            for key, name in (
                {key: key for key in ticked if key not in names} | dict(names)
            ).items():
                item = QListWidgetItem(name, self)
                item.setData(Qt.ItemDataRole.UserRole, key)
                item.setCheckState(
                    Qt.CheckState.Checked if key in ticked else Qt.CheckState.Unchecked
                )

    @property
    def ticked(self) -> tuple[str, ...]:
        items = map(self.item, range(self.count()))
        checked = (item for item in items if item.checkState() == Qt.CheckState.Checked)
        return tuple(item.data(Qt.ItemDataRole.UserRole) for item in checked)
