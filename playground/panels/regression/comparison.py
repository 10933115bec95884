"""Several curves on the same points (§1.3)."""

from playground.panels.panel import Panel
from playground.panels.parts.comparison import KEY, TITLE, Options, sheet

PANEL = Panel(KEY, TITLE, "1.3", 1, sheet, Options)
