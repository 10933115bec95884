"""From a mouse move to the painted new fit, in a 1280×720 window.

    python -m tests.benchmarks.dragging [PANEL ...]

With panels named, it drags among 200 points with each open. “presenting” drags on the
lessons' slides. It uses the display if there is one.
"""

import gc
import math
import os
import sys
import time

import numpy as np

from playground.methods import GaussianProcess, Logistic, NuSvm, RvmClassifier, RvmRegression
from playground.scene import edits
from playground.scene.pins import toggle_pin

if sys.platform == "linux" and not os.environ.get("DISPLAY"):
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

from PySide6.QtCore import QEventLoop, QPointF
from PySide6.QtWidgets import QApplication

from playground import GaussianBasis, GaussianKernel, LinearKernel
from playground.files.bundled import BUNDLED_LESSONS
from playground.methods import CSvm, LeastSquares
from playground.panels import panels_of
from tests.scenes import regression, sampled, svm
from tests.slides import present
from tests.user import User, wait_until

FRAME = 1 / 60


def latencies(user, moves=90):
    """Seconds for each move of a support vector, or of any point, at 60 moves a second."""
    pipeline, canvas, workspace = user.window.pipeline, user.canvas, user.workspace
    fit = user.frame.solution.fit
    free = (
        np.setdiff1d(fit.support, np.flatnonzero(getattr(fit, "bounded", [])))
        if hasattr(fit, "support")
        else [0]
    )
    start = user.pixel(workspace.xy[free[0] if len(free) else 0])
    painted, times = [], []

    def note():
        painted.append(pipeline.frame)

    canvas.painted.connect(note)
    user.press(start)
    for move in range(moves):
        at = start + QPointF(24 * math.cos(move / 7) - 16, 24 * math.sin(move / 7))
        began = time.perf_counter()
        user.move(at)
        points = user.workspace.points
        while not (painted and painted[-1].request.workspace.points == points):
            QApplication.processEvents(QEventLoop.WaitForMoreEvents)
        times.append(time.perf_counter() - began)
        painted.clear()
        while time.perf_counter() < began + FRAME:
            QApplication.processEvents()
            time.sleep(0.0005)
    user.release(at)
    canvas.painted.disconnect(note)
    return np.array(times)


def canvas_cases(size):
    curve = sampled(regression(), "sine", count=size, seed=11)
    yield "polynomial, degree 9", curve.but(method=LeastSquares(type(curve.method.basis)(9)))
    yield (
        "lasso, 30 Gaussians",
        curve.but(method=LeastSquares(GaussianBasis(30, span=(0, 1)), 0.1, 1)),
    )
    for shape, method in (
        ("moons", CSvm(GaussianKernel(0.7), 1)),
        ("xor", CSvm(GaussianKernel(0.25), 100)),
        ("overlapping", CSvm(LinearKernel(), 1)),
    ):
        name = f"SVM, {shape}, " + (
            f"σ = {method.kernel.sigma}" if shape != "overlapping" else "linear"
        )
        yield name, sampled(svm(method=method), shape, count=size, noise=0.35, seed=11)
    cloud = sampled(svm(), "moons", count=size, noise=0.35, seed=11)
    for space, kinds in (
        (curve, (GaussianProcess, RvmRegression)),
        (cloud, (Logistic, RvmClassifier)),
    ):
        for kind in kinds if size <= 2000 else ():
            yield f"{kind.title}, {space.task}", edits.set_value(space, ("method",), kind)
    if size == 200:
        for kind in (RvmClassifier, Logistic, NuSvm):
            cloud = toggle_pin(edits.set_value(cloud, ("method",), kind), follows=True)
        yield "SVM, with three pins that follow", edits.set_value(cloud, ("method",), CSvm)


def open_on_200_points(user, task, key):
    """Take the panel's own remedies until it has something to show."""
    gaussians = LeastSquares(GaussianBasis(9, span=(0, 1)), lam=0.01)
    workspace = (
        sampled(regression(method=gaussians), "sine", count=200)
        if task == "regression"
        else sampled(svm(), "moons", count=200)
    )
    user.start_from(workspace.but(panel=key))
    for _ in range(3):
        if user.sheet.notice and user.sheet.notice.remedies:
            user.start_from(user.sheet.notice.remedies[0].edit(user.workspace))


def row(name, times):
    median, slow = 1e3 * np.percentile(times, [50, 95])
    return f"| {name} | {median:.1f} | {slow:.1f} | {np.mean(times <= FRAME):.0%} |"


def presenting():
    """Every step of the built-in lessons that lets a point be dragged, under ink."""
    user, steps = User(), []
    gc.freeze()
    for name in BUNDLED_LESSONS:
        user.menu(f"lesson_{name}")
        course = user.window.course
        for index, step in enumerate(course.lesson.steps):
            course.go_to(index)
            present(user, (1280, 720))
            if step.exercise is None and user.canvas.isVisible() and len(user.workspace.points):
                user.keys("D")
                user.drag(QPointF(100, 100), QPointF(700, 300), user.contents.ink, steps=40)
                user.keys("Esc")
                steps.append((latencies(user, 30), f"{name} {index + 1}"))
    yield row(f"Presenting, {len(steps)} steps together", np.concatenate([t for t, _ in steps]))
    times, name = max(steps, key=lambda step: np.median(step[0]))
    yield row(f"Presenting, the slowest step ({name})", times)
    user.close()


def report(sizes=(200, 2000, 20_000), panels=None):
    yield "| Dragging | Median (ms) | 95th percentile (ms) | Within one frame |\n|---|--:|--:|--:|"
    user = User()
    gc.freeze()  # as the program does
    for size in sizes:
        for name, workspace in canvas_cases(size):
            user.start_from(workspace)
            yield row(f"N = {size:,}: {name}", latencies(user))
    for task in ("regression", "svm"):
        for key in panels_of(task):
            if panels is None or key in panels:
                open_on_200_points(user, task, key)
                yield row(f"N = 200, panel `{key}`", latencies(user))
    wait_until(lambda: user.window.pipeline.is_current)
    user.close()
    if panels is None or "presenting" in panels:
        yield from presenting()


if __name__ == "__main__":
    for line in report((), sys.argv[1:]) if sys.argv[1:] else report():
        print(line, flush=True)
