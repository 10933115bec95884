"""The relevance vector machine's search, for two classes (§7.2.3)."""

from playground.panels import needs
from playground.panels.panel import Panel
from playground.panels.parts.relevance import KEY, TITLE, Options, sheet

_NEEDS = needs.two_classes, needs.rvm_classifier, needs.solved

PANEL = Panel(KEY, TITLE, "7.2", 1, sheet, Options, needs=_NEEDS)
