"""Typed terms, and the frames of the panels that judge a fit.

python -m tests.benchmarks.evaluation
"""

from itertools import count

import numpy as np

from playground import CustomBasis, LinearKernel, fit_regression
from playground.frames.frame import FrameBuilder, Request
from playground.graphics.figures import Pointer
from playground.methods import CSvm, LeastSquares
from playground.scene import edits
from tests.benchmarks.timing import median_seconds
from tests.scenes import regression, sampled, svm

SIZES = 100, 100_000
CYCLE = CustomBasis("x; x^2; sin(2*pi*x); cos(2*pi*x)")
FORTY = CustomBasis("; ".join(f"sin({k}x); cos({k}x)" for k in range(1, 21)))


def panel_work(name, workspace, key):
    """The fit is made once beforehand, so each of these is the panel's own cost."""
    builder, opened, steps = FrameBuilder(), workspace.but(panel=key), count(1)
    builder.build(Request(workspace))
    yield f"{name}: open", lambda: [builder.build(Request(each)) for each in (workspace, opened)]
    pointer = Pointer(row=1, term="(0, 1)")
    yield f"{name}: hover", lambda: builder.build(Request(opened, pointer=pointer))
    if key == "evaluation":
        moved = (opened.with_options(key, threshold=step / 50) for step in steps)
        yield f"{name}: move θ", lambda: builder.build(Request(next(moved)))


def work(size):
    x = np.linspace(1975, 2020, size)
    t = x + np.sin(x)
    yield "Fit a quadratic and a cycle", lambda: fit_regression(x, t, CYCLE).rms
    yield "Fit 40 sines and cosines", lambda: fit_regression(x, t, FORTY).rms
    curve = edits.fit_view(regression(x, t, method=LeastSquares(CYCLE)))
    yield from panel_work("Residuals", curve, "residuals")
    line, tested = svm(method=CSvm(LinearKernel(), 1)), np.flatnonzero(np.arange(size) % 7 < 2)
    for classes, shape in ((2, "overlapping"), (6, "several")):
        cloud = edits.toggle_held_out(sampled(line, shape, count=size, classes=6), tested)
        yield from panel_work(f"Confusion matrix, {classes} classes", cloud, "evaluation")


if __name__ == "__main__":
    columns = [{name: median_seconds(job) for name, job in work(size)} for size in SIZES]
    print("| Milliseconds |", *(f"N = {size:,} |" for size in SIZES))
    print("|---|--:|--:|")
    for name in columns[0]:
        print(f"| {name} |", *(f"{1e3 * column[name]:.1f} |" for column in columns))
