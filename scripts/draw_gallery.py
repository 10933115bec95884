"""Draw the gallery's small picture of each panel, in both themes and without words.

python -m scripts.draw_gallery
"""

from collections.abc import Sequence
from dataclasses import replace

from PIL import Image as Pillow
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from playground.files.bundled import BUNDLED_LESSONS
from playground.files.opening import bundled_lesson
from playground.frames.canvas import point_marks
from playground.frames.frame import Frame, Request, finished_frame, viewport_of
from playground.graphics.coordinates import Box
from playground.graphics.figures import Board, Equation, Plot, Space
from playground.graphics.marks import Handle, Image, Label, Mark
from playground.methods import TASKS, Task
from playground.panels import panels_of
from playground.scene.edits import first_scene, set_value
from playground.scene.scene import Workspace
from playground.ui.drawing.chart import Chart
from playground.ui.drawing.figures import projected
from playground.ui.drawing.formulas import draw_formula, formula_size
from playground.ui.drawing.mapping import Mapping
from playground.ui.drawing.printing import on_paper, print_chart
from playground.ui.gallery.cards import PICTURE, picture_path
from playground.ui.look.theme import Theme
from playground.ui.shell.headless import Studio

# Drawn this large and then reduced, so that lines and dots keep a weight that suits a thumbnail.
SIZE = 3 * PICTURE[0], 3 * PICTURE[1]
AREA = QRectF(0, 0, *SIZE)
COLOURS = 48
# A panel's first figure stands for it, unless another one, or the canvas, says more.
CANVAS = -1
FIGURES = {
    **dict.fromkeys(["comparison", "relevance", "weights", "likelihood", "overfitting"], CANVAS),
    **dict.fromkeys(["outputs", "bias_variance", "svr", "own_line", "distance", "parzen"], CANVAS),
    **dict.fromkeys(["sparsity", "separability", "classes"], CANVAS),
    **dict.fromkeys(["locality", "posterior", "evidence", "ascent", "evaluation"], 1),
}


def workspace_for(task: Task, key: str) -> Workspace:
    """That of the first built-in step that opens the panel."""
    if key == "evaluation":
        # That step's ROC curve is perfect, and so looks like an empty box.
        return set_value(first_scene().svm, ("sample", "shape"), "overlapping").but(panel=key)
    scenes = (step.scene for name in BUNDLED_LESSONS for step in bundled_lesson(name).steps)
    return next(s.workspace for s in scenes if (s.task, s.workspace.panel) == (task, key))


def frame_for(task: Task, key: str) -> Frame:
    workspace = workspace_for(task, key)
    frame = finished_frame(Request(workspace, SIZE))
    if key == "relevance" and frame.sheet and (playback := frame.sheet.playback):
        at_the_end = workspace.with_options(key, **{playback.option: playback.last})
        return finished_frame(Request(at_the_end, SIZE))
    return frame


def marks_of(frame: Frame, index: int) -> tuple[Sequence[Mark], Box]:
    assert frame.sheet
    if index == CANVAS:
        marks = [*frame.layers.under, *point_marks(frame.request.workspace), *frame.layers.over]
        return marks, viewport_of(frame.request).box
    figure = frame.sheet.figures[index]
    if isinstance(figure, Space):
        return projected(figure, (0, 0)), Box(-0.7, 0.7, -0.7, 0.7).with_aspect(SIZE[0] / SIZE[1])
    assert isinstance(figure, Plot)
    box = Box(figure.x.low, figure.x.high, figure.y.low, figure.y.high)
    return figure.marks, box


def paint(painter: QPainter, frame: Frame, theme: Theme) -> None:
    assert frame.sheet
    if isinstance(board := frame.sheet.figures[0], Board):
        equation = Equation(min((each.latex for each in board.equations), key=len))
        box = QRectF(AREA.topLeft(), formula_size(equation, Theme(scale=4), 0.9 * AREA.width()))
        box.moveCenter(AREA.center())
        draw_formula(painter, equation.latex, box, theme.colour("ink"))
        return
    marks, view = marks_of(frame, FIGURES.get(frame.request.workspace.panel, 0))
    wordless = [
        replace(mark, numbers=False) if isinstance(mark, Image) else mark
        for mark in marks
        if not isinstance(mark, Label | Handle)
    ]
    with on_paper(Chart(theme, "bitmap"), AREA) as chart:
        chart.legend.hide()
        chart.set_plot_rect(AREA)
        chart.add_layer().set_marks(wordless, Mapping(view, AREA))
        for _ in print_chart(painter, chart):
            pass


def thumbnail(frame: Frame, theme: Theme) -> Pillow.Image:
    image = QImage(*SIZE, QImage.Format.Format_RGBX8888)
    image.fill(theme.colour("paper"))
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        paint(painter, frame, theme)
    large = Pillow.frombytes("RGBX", SIZE, bytes(image.constBits())).convert("RGB")
    small = large.resize((2 * PICTURE[0], 2 * PICTURE[1]), Pillow.Resampling.BOX)
    return small.quantize(COLOURS, Pillow.Quantize.MAXCOVERAGE, kmeans=3)


def main() -> None:
    with Studio(SIZE, dark=False, language="en"):
        for task in TASKS:
            for key in panels_of(task):
                frame = frame_for(task, key)
                for dark in (False, True):
                    thumbnail(frame, Theme(dark)).save(picture_path(task, key, dark), optimize=True)


if __name__ == "__main__":
    main()
