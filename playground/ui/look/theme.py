"""Colours and type. The series are Okabe and Ito's colour-blind-safe set."""

from dataclasses import dataclass, replace
from functools import cache, lru_cache

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontInfo, QIcon, QPainter, QPalette, QPixmap
from PySide6.QtSvg import QSvgRenderer

from playground.files.bundled import RESOURCES

# (light, dark)
_COLOURS = {
    "paper": ("#ffffff", "#17191d"),
    "chrome": ("#f4f5f7", "#32363e"),
    "ink": ("#1f2329", "#e8eaed"),
    "muted": ("#646b76", "#a0a7b2"),
    "faint": ("#d5d9df", "#4a505a"),
    "fit": ("#d55e00", "#ff8a3d"),
    "truth": ("#009e73", "#2fc79b"),
    "accent": ("#8e44ad", "#d7a2f0"),
    "warn": ("#c62828", "#ff6b6b"),
    "highlight": ("#0072b2", "#56b4e9"),
    "series0": ("#0072b2", "#56b4e9"),
    "series1": ("#e69f00", "#f0b429"),
    "series2": ("#009e73", "#2fc79b"),
    "series3": ("#cc79a7", "#e393c0"),
    "series4": ("#d55e00", "#ff8a3d"),
    "series5": ("#56b4e9", "#7f8cff"),
    "series6": ("#9a8f00", "#f0e442"),
}
_TYPE_PIXELS = 13
# On a slide, this scale gives tick numbers 16 pixels, and its prose gives sentences 22.
_SLIDE_SCALE, _PROSE = 1.4, 22 / 18
_SMALLEST_ON_A_SLIDE = 0.88


def slide_scale(screen: QSize) -> float:
    """A slide grows with a screen larger than 1280×720."""
    return _SLIDE_SCALE * max(1, round(min(screen.width() / 1280, screen.height() / 720), 2))


@lru_cache(maxsize=2048)
def _mixed(role: str, strength: float, dark: bool) -> int:
    ink, paper = (bytes.fromhex(_COLOURS[name][dark][1:]) for name in (role, "paper"))
    share = min(max(strength, 0), 1)
    return int.from_bytes(
        round(a * share + b * (1 - share)) for a, b in zip(ink, paper, strict=True)
    )


@cache
def _family() -> str:
    """The system's font by its real name.

    Qt resolves an alias such as "Sans Serif" anew for each script, and counts symbols, digits and
    spaces to the script before them. After Hangul, the first bar of ‖w‖ would be a Korean font's.
    """
    return QFontInfo(QFont()).family()


@dataclass(frozen=True)
class Theme:
    dark: bool = False
    # Multiplies type, lines and marks.
    scale: float = 1.0
    # On a slide no type is smaller than the tick numbers.
    is_slide: bool = False

    @property
    def prose(self) -> "Theme":
        """For sentences."""
        return replace(self, scale=self.scale * _PROSE) if self.is_slide else self

    def px(self, pixels: float) -> int:
        return round(pixels * self.scale)

    def colour(self, role: str, strength: float = 1.0) -> QColor:
        """Below full strength it is mixed with the paper: opaque colours paint faster."""
        return QColor(_mixed(role, strength, self.dark))

    def translucent(self, role: str, opacity: float) -> QColor:
        colour = self.colour(role)
        colour.setAlphaF(min(1.0, opacity * (1.25 if self.dark else 1)))
        return colour

    def font(self, size: float = 1.0, bold: bool = False) -> QFont:
        font = QFont(_family())
        size = max(size, _SMALLEST_ON_A_SLIDE) if self.is_slide else size
        font.setPixelSize(self.px(_TYPE_PIXELS * size))
        font.setBold(bold)
        return font

    def palette(self) -> QPalette:
        palette, role = QPalette(self.colour("chrome")), QPalette.ColorRole
        roles = {
            "ink": (role.WindowText, role.Text, role.ButtonText, role.ToolTipText),
            "paper": (role.Base, role.ToolTipBase, role.HighlightedText),
            "chrome": (role.Window, role.Button, role.AlternateBase),
            "muted": (role.PlaceholderText,),
            "highlight": (role.Highlight, role.Accent, role.Link),
        }
        for name, members in roles.items():
            for member in members:
                palette.setColor(member, self.colour(name))
        for member in roles["ink"]:
            palette.setColor(QPalette.ColorGroup.Disabled, member, self.colour("muted", 0.55))
        return palette

    def icon(self, name: str) -> QIcon:
        source = (RESOURCES / "icons" / f"{name}.svg").read_bytes()
        # Large enough to stay sharp when presenting on a high-density screen.
        pixmap = QPixmap(96, 96)
        pixmap.fill(Qt.GlobalColor.transparent)
        ink = self.colour("ink", 0.85).name().encode()
        with QPainter(pixmap) as painter:
            QSvgRenderer(source.replace(b"currentColor", ink)).render(painter)
        return QIcon(pixmap)
