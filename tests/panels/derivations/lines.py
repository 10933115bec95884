"""Evaluating one line of a derivation, without a window."""

import math
import re

import numpy as np
from scipy.special import expit
from scipy.stats import norm

from playground.graphics.figures import Pointer
from playground.graphics.viewport import Viewport
from playground.panels.context import RegressionContext, SvmContext
from playground.panels.derivations.stepping import facts_for
from playground.panels.memory import PanelMemory
from playground.panels.regression import derivations as regression_panel
from playground.panels.svm import derivations as svm_panel
from playground.solutions import solve
from tests.scenes import sheet_of

PANELS = {"regression": regression_panel, "svm": svm_panel}
LINES = [(task, number) for task, panel in PANELS.items() for number in panel.CHAPTER.statements]


def shown(workspace, line, term=None, **options):
    key = PANELS[workspace.task].PANEL.key
    return sheet_of(workspace, key, Pointer(term=term), line=line, **options)


def working(workspace, line, **options):
    """The line's own numbers, before they are rounded for the board."""
    assert shown(workspace, line, **options).notice is None
    chapter = PANELS[workspace.task].CHAPTER
    kind = SvmContext if workspace.task == "svm" else RegressionContext
    viewport = Viewport(workspace.visible(600, 500), 600, 500)
    solution, nothing = solve(workspace.problem), np.empty(0, int)
    context = kind(workspace, solution, viewport, Pointer(), nothing, PanelMemory())
    statement = chapter.statements[line]
    return statement.work(facts_for(chapter, statement, context, chapter.options(**options)))


_NOTATION = {
    "−": "-",
    "·": "*",
    "×": "*",
    "²": "**2",
    "^": "**",
    "½": "(0.5)",
    "[": "(",
    "]": ")",
    "ln 2π": "ln(2π)",
    "2π": "(2*pi)",
    "√": "sqrt",
    "E∞": "wall",
    "∞": "inf",
    "σ": "expit",
}
_FUNCTIONS = {
    "ln": np.log,
    "exp": np.exp,
    "sqrt": np.sqrt,
    "pi": math.pi,
    "inf": math.inf,
    "expit": expit,
    "wall": lambda z: 0 if z >= 0 else math.inf,
    "N": lambda t, mean, variance: norm.pdf(t, mean, math.sqrt(variance)),
}


def worked_out(row):
    """What a reader would get for each member of a written row, apart from bare symbols."""
    names, text, was_matrix = dict(_FUNCTIONS), "", False
    for n, cell in enumerate(row):
        if cell.content == "⁻¹":
            names[f"m{n - 1}"] = np.linalg.inv(names[f"m{n - 1}"])
        elif isinstance(cell.content, str):
            text, was_matrix = f"{text} {cell.content}", False
        else:
            entries = [[float(x.replace("−", "-")) for x in column] for column in cell.content]
            names[f"m{n}"] = np.transpose(entries)
            text, was_matrix = f"{text} {'@' * was_matrix} m{n}", True
    for symbol, python in _NOTATION.items():
        text = text.replace(symbol, python)
    text = re.sub(r"\|(\S+?)\|", r"abs(\1)", text).replace(" | ", ", ")
    text = re.sub(r"ln ([\d.e-]+)", r"ln(\1)", text)
    # Two things side by side are multiplied.
    text = re.sub(r"(?<=[\d)])\s+(?=[\d(a-zI])", "*", text)
    if "I" in text:
        names["I"] = np.eye(len(names[f"m{len(row) - 1}"]))
    members = (member for member in re.split("[=≥≤<>≱≰]", text) if re.search(r"\d", member))
    return [np.squeeze(eval(member.strip(), names)) for member in members]
