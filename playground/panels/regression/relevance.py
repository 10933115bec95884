"""The relevance vector machine's search, for a curve (§7.2.2)."""

from playground.panels import needs
from playground.panels.panel import Panel
from playground.panels.parts.relevance import KEY, TITLE, Options, sheet

_NEEDS = needs.rvm, needs.solved

PANEL = Panel(KEY, TITLE, "7.2", 1, sheet, Options, needs=_NEEDS)
