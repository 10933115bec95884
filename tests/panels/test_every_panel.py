"""The checks that every panel must pass, on every awkward scene."""

import math
from contextlib import suppress
from dataclasses import replace

import numpy as np
import pytest
from PySide6.QtSvg import QSvgRenderer

from playground import (
    CustomBasis,
    ExponentialKernel,
    GaussianBasis,
    GaussianKernel,
    LinearKernel,
    PolynomialBasis,
    PolynomialKernel,
    SplineBasis,
)
from playground.frames.frame import Request, finished_frame
from playground.graphics.coordinates import Box
from playground.graphics.figures import Board, Plot, Pointer
from playground.graphics.marks import Handle
from playground.methods import METHODS, Bayesian, CSvm, LeastSquares, SupportVectorRegression
from playground.panels import check_panels, panels_of
from playground.scene import edits
from playground.ui.drawing.formulas import typeset
from playground.ui.export.pictures import Picture
from playground.ui.look.theme import Theme
from tests.scenes import regression, sampled, svm
from tests.toys import TOYS

YEARS = np.arange(1990.0, 2010)
WAVE = np.sin(YEARS / 3)
HARD_LINE = CSvm(LinearKernel(), math.inf)
CORNERS = [(0, 0), (1, 1), (0, 1), (1, 0)]


def held_out(workspace, rows):
    return edits.toggle_held_out(workspace, np.array(rows))


REGRESSION_DATA = {
    "sample": regression(),
    "no points": regression([], []),
    "one point": regression([0.5], [1]),
    "twins": regression([0.5] * 3, [1, 1, -1]),
    "flat": regression([0, 0.3, 0.6, 1], [0] * 4),
    "raw years": edits.fit_view(regression(YEARS, 1e5 * WAVE)),
    "standardised": edits.standardize(edits.fit_view(regression(YEARS, WAVE)), True),
    "three outputs": sampled(regression(), "sine", outputs=3).but(active=2),
    "held out": held_out(regression(), [0, 3, 4]),
    "far view": regression(view=Box(1e6, 1e9, -1e-3, 1e-3)),
}
REGRESSION_METHODS = {
    "constant": LeastSquares(PolynomialBasis(0)),
    "degree 20": LeastSquares(PolynomialBasis(20)),
    "lasso": LeastSquares(GaussianBasis(9, span=(0, 1)), 0.1, 1, penalize_bias=False),
    "ridge": LeastSquares(SplineBasis(30, span=(0, 1)), math.exp(-30)),
    "local bayesian": Bayesian(GaussianBasis(9, span=(0, 1)), 2, 25),
    "typed": LeastSquares(CustomBasis("x; 2x; sin 2πx; 1/(x - 0.41) # log(x - 0.2)"), 1e-3, 1),
    "typed with gaps": LeastSquares(CustomBasis("log x; sqrt(x)")),
    "typed bayesian": Bayesian(CustomBasis("x^2; x; log x; 1/(x - 0.41)")),
    "exponential tube": SupportVectorRegression(ExponentialKernel(0.3)),
}
SVM_DATA = {
    "sample": sampled(svm(), "moons", count=24),
    "separable": sampled(svm(), "separable", count=12),
    "no points": svm([], []),
    "one class": svm(CORNERS, [1] * 4),
    "two points": svm([(0, 0), (1, 0)], [-1, 1]),
    "one place": svm([(1, 1), (1, 1)], [-1, 1]),
    "xor": svm(CORNERS, [-1, -1, 1, 1]),
    "collinear": svm([(0, 0), (1, 1), (1, 1), (2, 2), (3, 3)], [-1, -1, -1, 1, 1]),
    "offset": edits.fit_view(svm([(1, 99999), (2, 99999), (2, 99998)], [-1, 1, 1])),
    "standardised": edits.standardize(sampled(svm(), "circles", count=16), True),
    "four classes": sampled(svm(), "several", classes=4, count=20),
    "held out": held_out(sampled(svm(), "overlapping", count=20), [0, 3, 4]),
}
SVM_METHODS = {
    "hard line": HARD_LINE,
    "soft line": CSvm(LinearKernel(), 0.01, strategy="one_vs_rest"),
    "hard quadratic": CSvm(PolynomialKernel(2, 1), math.inf),
    "hard narrow": CSvm(GaussianKernel(0.08), math.inf),
    "hard exponential": CSvm(ExponentialKernel(0.5), math.inf),
}
SCENES = {"regression": (REGRESSION_DATA, REGRESSION_METHODS), "svm": (SVM_DATA, SVM_METHODS)}
PANELS = [(task, key) for task in SCENES for key in ("", *panels_of(task))]


def edits_offered(sheet):
    """Everything that one click or drag in the panel could do."""
    yield from (action.edit for action in sheet.actions if action.enabled)
    yield from (remedy.edit for remedy in (sheet.notice.remedies if sheet.notice else ()))
    plots = [figure for figure in sheet.figures if isinstance(figure, Plot)]
    for mark in (*sheet.overlay, *(mark for plot in plots for mark in plot.marks)):
        if isinstance(mark, Handle):
            yield lambda workspace, mark=mark: mark.drag(workspace, 0.25, 0.5)
    for plot in plots:
        for x, y in ((plot.x.low, plot.y.low), (plot.x.high, plot.y.high)) if plot.press else ():
            yield lambda workspace, plot=plot, x=x, y=y: plot.press(workspace, x, y)


@pytest.mark.parametrize(("task", "key"), PANELS)
def test_a_panel_shows_something_true_or_says_why_not(qapp, task, key):
    datasets, corners = SCENES[task]
    methods = {kind.kind(): kind() for kind in (*METHODS, *TOYS) if kind.task == task} | corners
    shown = 0
    for data_name, data in datasets.items():
        for method_name, method in methods.items():
            case = f"{data_name}, {method_name}"
            workspace = data.but(method=method, panel=key)
            pointer = Pointer((0.4, 0.2), 0 if len(data.points) else None, 1)
            picture = Picture(workspace, "panel", (400, 600), Theme())
            frame = finished_frame(Request(workspace, (400, 300), pointer), picture.builder)
            picture.image(frame)
            if not key:
                shown += frame.solution.ok
                assert frame.solution.ok or frame.notice.text, case
                continue
            sheet = frame.sheet
            replace(picture, part="canvas", size=(400, 300)).image(frame)
            assert sheet.notice is None or sheet.notice.name != "failure", (case, sheet.notice.text)
            boards = [figure for figure in sheet.figures if isinstance(figure, Board)]
            is_worked_out = boards and all(board.why and board.sides for board in boards)
            is_told = sheet.equations and sheet.lesson and sheet.values
            assert sheet.notice or is_told or is_worked_out, case
            shown += sheet.notice is None
            assert not any("nan" in text.split() for _, text in sheet.values), case
            for figure in sheet.figures:
                for axis in (figure.x, figure.y) if isinstance(figure, Plot) else ():
                    assert 0 < abs(axis.high - axis.low) < math.inf, case
            for equation in sheet.formulas:
                assert QSvgRenderer(typeset(equation.latex)).isValid()
            for edit in edits_offered(sheet):
                check_panels(edit(workspace))
                # A frame that lags may still offer it once another method has been chosen.
                for other in methods.values() if data_name == "sample" else ():
                    with suppress(ValueError):
                        check_panels(edit(workspace.but(method=other)))
    assert shown
