"""The program as a whole: starting, stalls of the GUI thread, memory and the command line.

python -m tests.benchmarks.program
"""

import gc
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

BARE_WINDOW = """
import os
from PySide6 import QtCore, QtWidgets
import pyqtgraph
class Plot(pyqtgraph.PlotWidget):
    def paintEvent(self, event):
        super().paintEvent(event)
        os._exit(0)
app = QtWidgets.QApplication([])
plot = Plot()
plot.plot([0, 1], [0, 1])
plot.resize(1280, 720)
plot.show()
app.exec()
"""
OUR_WINDOW = """
import os
from playground.cli import main
from playground.ui.canvas.canvas import Canvas
paint = Canvas.paintEvent
def paint_and_leave(canvas, event):
    paint(canvas, event)
    if canvas._pipeline.frame:
        os._exit(0)
Canvas.paintEvent = paint_and_leave
main([])
"""
PEER_COMMAND = """
import gc
import json, sys, numpy as np
from sklearn.svm import SVC
table = np.loadtxt(sys.argv[1], delimiter=",", skiprows=1)
fit = SVC(C=1, gamma=2).fit(table[:, :2], table[:, 2])
print(json.dumps(fit.dual_coef_.tolist()))
"""
MEMORY = """
import pathlib, re, sys
from tests.benchmarks.dragging import latencies
from tests.scenes import sampled, svm
from tests.user import User
user = User()
user.start_from(sampled(svm(panel="multipliers"), "moons", count=int(sys.argv[1]), noise=0.3))
latencies(user, 10)
print(int(re.search(r"VmHWM:\\s*(\\d+)", pathlib.Path("/proc/self/status").read_text())[1]) / 1024)
user.close()
"""


def seconds_to_run(*arguments, repeats=7):
    times = []
    for _ in range(repeats):
        with tempfile.TemporaryDirectory() as home:
            began = time.perf_counter()
            env = os.environ | {"PRML_PLAYGROUND_HOME": home}
            subprocess.run([sys.executable, *arguments], env=env, check=True, capture_output=True)
            times.append(time.perf_counter() - began)
    return statistics.median(times)


def write_table(path, count):
    from playground.scene.samples import CloudSample

    points = CloudSample("moons", count, noise=0.35, seed=5).draw()
    rows = zip(points.values.tolist(), points.classes.tolist(), strict=True)
    path.write_text("a,b,class\n" + "".join(f"{a:.6f},{b:.6f},{k}\n" for (a, b), k in rows))


def processes(folder):
    yield "| Whole process | Ours (s) | Peer (s) | Ours ÷ peer |\n|---|--:|--:|--:|"

    def row(name, ours, peer):
        return f"| {name} | {ours:.2f} | {peer:.2f} | {ours / peer:.2f} |"

    ours, bare = seconds_to_run("-c", OUR_WINDOW), seconds_to_run("-c", BARE_WINDOW)
    yield row("Start to first painted fit, beside a bare pyqtgraph window", ours, bare)
    for count in (200, 20_000):
        write_table(folder / "table.csv", count)
        flags = ("--sigma", "0.5", "--C", "1")
        ours = seconds_to_run("-m", "playground", "fit", folder / "table.csv", *flags, repeats=3)
        peer = seconds_to_run("-c", PEER_COMMAND, folder / "table.csv", repeats=3)
        yield row(f"`fit` on {count:,} rows, beside a scikit-learn script", ours, peer)


def longest_stall(user, begin):
    """The longest gap between ticks of a 1 ms timer, from `begin` until all is done and saved."""
    from PySide6.QtCore import Qt, QTimer

    from tests.user import wait_until

    ticks = [time.perf_counter()]
    timer = QTimer(interval=1, timerType=Qt.PreciseTimer)
    timer.timeout.connect(lambda: ticks.append(time.perf_counter()))
    timer.start()
    begin()
    wait_until(lambda: user.window.is_idle and user.window.open_save.autosave.is_idle, 600)
    timer.stop()
    return max(b - a for a, b in zip(ticks, [*ticks[1:], time.perf_counter()], strict=True))


def stalls(folder):
    from playground import GaussianBasis, GaussianKernel
    from playground.methods import CSvm, LeastSquares
    from tests.scenes import regression, sampled, svm
    from tests.user import User

    yield "| Work, with the autosave after it | Longest stall (ms) |\n|---|--:|"
    user = User(home=folder / "home")
    gc.freeze()  # as the program does
    lasso = LeastSquares(GaussianBasis(100, span=(0, 1)), 0.1, 1)
    narrow = CSvm(GaussianKernel(0.25), 10)
    cases = {
        "SVM, 20,000 points, σ = 0.25": sampled(
            svm(method=narrow), "xor", count=20_000, noise=0.35
        ),
        "Lasso, 100,000 points, 100 bases": sampled(
            regression(method=lasso), "sinc", count=100_000
        ),
        "Over-fitting sweep, 20,000 points": sampled(
            regression(panel="overfitting"), "sine", count=20_000
        ),
        "Error map, 500 points": sampled(svm(panel="selection"), "moons", count=500, noise=0.35),
    }
    for name, workspace in cases.items():
        scene = user.store.scene.showing(workspace)
        yield f"| {name} | {1e3 * longest_stall(user, lambda s=scene: user.store.open(s)):.0f} |"
    user.start_from(svm())
    write_table(folder / "large.csv", 100_000)
    for name, path in (("CSV", folder / "large.csv"), ("scene", folder / "large.json")):
        stall = longest_stall(user, lambda path=path: user.window.open_save.open(path))
        yield f"| Opening and fitting a {name} of 100,000 points | {1e3 * stall:.0f} |"
        (folder / "large.json").write_bytes(next(folder.glob("home/*/*.scene")).read_bytes())
        user.start_from(svm())
    user.close()


def export_stalls(folder):
    from PySide6.QtWidgets import QDialogButtonBox, QFileDialog, QLineEdit

    from playground.ui.export.picture_dialog import PictureDialog
    from tests.scenes import sampled, svm
    from tests.user import User

    def export(suffix):
        user.menu("export_picture")
        dialog = user.visible(PictureDialog, None)
        dialog.kind.setCurrentText(suffix.upper())
        dialog.findChild(QDialogButtonBox).accepted.emit()
        user.settle()
        chooser = user.visible(QFileDialog, None)
        chooser.findChild(QLineEdit, "fileNameEdit").setText(str(folder / f"{count}.{suffix}"))
        return longest_stall(user, chooser.accept)

    yield "| Exporting an SVM's canvas: longest stall (ms) | PNG | PDF | SVG |\n|---|--:|--:|--:|"
    user = User()
    for count in (200, 20_000, 100_000):
        user.start_from(sampled(svm(), "moons", count=count, noise=0.3))
        cells = " | ".join(f"{1e3 * export(suffix):.0f}" for suffix in ("png", "pdf", "svg"))
        yield f"| {count:,} points | {cells} |"
    user.close()


def handouts(folder):
    from PySide6.QtWidgets import QFileDialog, QLineEdit

    from playground.files.opening import bundled_lesson
    from playground.scene.edits import first_scene
    from playground.scene.lesson import Lesson, Step
    from tests.scenes import regression, sampled, svm
    from tests.user import User

    def crowded(workspace, steps):
        return Lesson(
            "Crowds", (Step(title="Crowd", scene=first_scene().showing(workspace)),) * steps
        )

    cases = {
        "20 steps of the regression lesson": Lesson("", bundled_lesson("regression").steps[:20]),
        "20 steps, each a curve through 100,000 points": crowded(
            sampled(regression(), "sine", count=100_000), 20
        ),
        "One step, an SVM on 100,000 points": crowded(
            sampled(svm(), "moons", count=100_000, noise=0.3), 1
        ),
    }
    yield "| Handout | Time (s) | Longest stall (ms) | Size (MB) |\n|---|--:|--:|--:|"
    user, path = User(), folder / "handout.pdf"
    gc.freeze()  # as the program does
    for name, lesson in cases.items():
        user.window.exporting.handout(lesson)
        user.settle()
        chooser = user.visible(QFileDialog, None)
        chooser.findChild(QLineEdit, "fileNameEdit").setText(str(path))
        began = time.perf_counter()
        stall = longest_stall(user, chooser.accept)
        seconds, size = time.perf_counter() - began, path.stat().st_size / 1e6
        yield f"| {name} | {seconds:.1f} | {1e3 * stall:.0f} | {size:.1f} |"
        path.unlink()
    user.close()


def write_birds(path, count):
    """Ten columns, as a survey has them: a date, measurements with gaps, and words."""
    import numpy as np

    from playground.dates import date_texts

    rng = np.random.default_rng(count)
    kinds = rng.integers(3, size=count)
    sizes = (rng.normal(size=(count, 7)) + 4 * kinds[:, None] + 20).round(2)
    days = date_texts(1980 + np.arange(count) % 40)
    lines = ["day,a,b,c,d,e,f,g,sex,species"]
    for n, (day, row, kind) in enumerate(zip(days, sizes.tolist(), kinds.tolist(), strict=True)):
        row[2] = "" if n % 50 == 0 else row[2]
        lines.append(",".join([f"{day}-15", *map(str, row), "fm"[n % 2], "uvw"[kind]]))
    path.write_text("\n".join(lines))


def lab_in_the_window(folder, count):
    """For each ability, the seconds until it is drawn and the longest stall until it is saved."""
    from functools import partial

    from PySide6.QtCore import Qt

    from playground.files import opening, tables
    from playground.scene import choices, edits, places
    from playground.scene.split import Split
    from tests.user import User, wait_until

    user, path = User(home=folder / f"home{count}"), folder / f"birds{count}.csv"
    window, store = user.window, user.store
    gc.freeze()  # as the program does

    def read(task, inputs, target):
        table = opening.read_file(path)
        return tables.extract(table, tables.choose_columns(table, task, inputs, [target]))

    def load(*choice):
        arrive = lambda dataset: store.open(opening.with_dataset(store.scene, dataset))  # noqa: E731
        window.queue.run(partial(read, *choice), arrive)

    def drag():
        rows, gesture = user.workspace.points.training_rows[:1], store.begin_gesture()
        store.edit(lambda w: edits.move_points(w, rows, w.xy[rows] + 0.1), gesture)
        store.end_gesture()

    def export():
        from playground.files.exports import predictions_csv

        window.exporting.queue.run(partial(predictions_csv, user.workspace, user.frame.solution))

    def edit(function, **arguments):
        return partial(store.edit, partial(function, **arguments))

    slot = partial(next, (folder / f"home{count}").glob("*/*.scene"))
    steps = {
        "Open the table and fit three classes": partial(load, "svm", "ab", "species"),
        "Move a point": drag,
        "Choose another input": edit(choices.choose_column, position=1, name="c"),
        "Keep two classes": edit(choices.choose_classes, names="uv"),
        "Hold out 30%": edit(choices.hold_out, split=Split(30)),
        "Hover": lambda: user.move((19, 27), buttons=Qt.NoButton),
        "Open as many places to predict at": partial(window.predicting.open, path),
        "Type a place's input": edit(places.type_place, row=0, position=0, value=21),
        "Export the predictions": export,
        "Open the saved scene": lambda: window.open_save.recover(slot()),
        "Open the table with dates as x": partial(load, "regression", ["day"], "a"),
        "Show the Points table": partial(user.contents.tabs.setCurrentIndex, 1),
    }
    for name, step in steps.items():
        drawn = []

        def timed(step=step, drawn=drawn):
            began = time.perf_counter()
            step()
            queues = window.queue, window.exporting.queue, window.pipeline
            wait_until(lambda: all(each.is_idle for each in queues), 600)
            drawn.append(time.perf_counter() - began)

        stall = longest_stall(user, timed)
        assert user.frame.solution.ok, name
        yield name, f"{1e3 * drawn[0]:,.0f} | {1e3 * stall:.0f}"
    user.close()


def lab(folder):
    counts = (100, 100_000)
    for count in counts:
        write_birds(folder / f"birds{count}.csv", count)
    yield "| Ten columns (ms) | 100 rows | Longest stall | 100,000 rows | Longest stall |"
    yield "|---|--:|--:|--:|--:|"
    small, large = (dict(lab_in_the_window(folder, count)) for count in counts)
    yield from (f"| {name} | {small[name]} | {large[name]} |" for name in small)
    yield "\n| `fit` on that table, whole process (s) | 100 rows | 100,000 rows |\n|---|--:|--:|"
    pair = "--inputs a,b --targets species --classes u,v"
    for name, flags in {
        "`--classes`": pair,
        "and `--test-share 0.3`": f"{pair} --test-share 0.3",
        "and `--predict` at as many places": f"{pair} --test-share 0.3 --predict FILE",
        "Dates as x, with both": "--inputs day --targets a --test-share 0.3 --predict FILE",
    }.items():
        cells = []
        for path in (folder / f"birds{count}.csv" for count in counts):
            words = (path if word == "FILE" else word for word in flags.split())
            cells.append(
                f"{seconds_to_run('-m', 'playground', 'fit', path, *words, repeats=3):.2f}"
            )
        yield f"| {name} | {' | '.join(cells)} |"


def memory():
    yield "| Window with an SVM and its table, after a drag | Peak memory (MB) |\n|---|--:|"
    for count in (200, 20_000, 50_000, 100_000) if sys.platform == "linux" else ():
        output = subprocess.run(
            [sys.executable, "-c", MEMORY, str(count)], capture_output=True, check=True
        )
        yield f"| {count:,} points | {json.loads(output.stdout):.0f} |"


def report():
    with tempfile.TemporaryDirectory() as folder:
        for table in (processes, stalls, export_stalls, handouts, lab):
            yield from (*table(Path(folder)), "")
        yield from memory()


if __name__ == "__main__":
    if sys.platform == "linux" and not os.environ.get("DISPLAY"):
        os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    print(*report(), sep="\n")
